//! Random expressions. Each has exactly the type asked for, and throws only now and then.

use super::program::Type::{self, *};
use super::program::{Generator, LATE, NUMBERS};

impl Generator {
    pub fn expression(&mut self, ty: Type, depth: usize) -> String {
        if depth == 0 || self.one_in(6) {
            return self.leaf(ty);
        }
        let depth = depth - 1;
        match (self.below(12), ty) {
            (0, _) => {
                let condition = self.expression(Boolean, depth);
                format!("({condition} ? {} : {})", self.expression(ty, depth), self.expression(ty, depth))
            }
            (1, _) => format!("({})", self.assignment(ty, depth)),
            (2, _) => self.place(ty, depth),
            (3 | 4, _) if self.methods.iter().any(|method| method.result == ty) => self.call(ty, depth),
            (_, Boolean) => self.condition(depth),
            (_, Box) => self.object(depth),
            (_, Array) => self.array(depth),
            (5..=7, Int) => self.feature(depth),
            _ => self.arithmetic(ty, depth),
        }
    }

    fn variable(&mut self, ty: Type, to_assign: bool) -> Option<String> {
        let fitting = self.variables.iter().filter(|variable| variable.ty == ty && !(to_assign && variable.is_final));
        let names: Vec<_> = fitting.map(|variable| variable.name.clone()).collect();
        (!names.is_empty()).then(|| self.pick(&names))
    }

    fn leaf(&mut self, ty: Type) -> String {
        let converts = NUMBERS.contains(&ty) && self.one_in(4);
        let source = if converts { self.pick(NUMBERS) } else { ty };
        match self.variable(source, false) {
            Some(name) if converts => format!("(({}) {name})", ty.name()),
            Some(name) if !self.one_in(4) => name,
            _ => self.literal(ty),
        }
    }

    fn literal(&mut self, ty: Type) -> String {
        const EDGES: &[i64] = &[0, 1, -1, 2, 31, 32, 63, 64, 127, 128, 255, 32767, -32768, 65535, 65536];
        const EXTREMES: &[i64] = &[i32::MIN as i64, i32::MAX as i64, 1 << 31, 1 << 32, i64::MIN, i64::MAX];
        const REALS: &[&str] = &["0.0", "-0.0", "0.5", "-1.5", "0.1", "3e9", "1e19", "1e-42", "0.0 / 0", "-1.0 / 0"];
        let whole = match self.below(8) {
            0 => self.pick(EXTREMES),
            1 => self.bits() as i64,
            2 | 3 => self.pick(EDGES),
            _ => self.below(20) as i64 - 4,
        };
        match ty {
            Boolean => self.pick(&["true", "false", "z", "rarely()"]).into(),
            Box => self.pick(&["escaped", "new Box(1, 2)", "new Box(i, 3)"]).into(),
            Array => self.pick(&["is", "new int[8]"]).into(),
            Float | Double if self.one_in(2) => format!("(({}) ({}))", ty.name(), self.pick(REALS)),
            Int => format!("({})", whole as i32),
            _ => format!("(({}) {whole}L)", ty.name()),
        }
    }

    fn index(&mut self, depth: usize) -> String {
        match self.below(30) {
            0 => format!("{} % 9", self.expression(Int, depth)),
            1..=10 => self.below(8).to_string(),
            _ => format!("{} & 7", self.expression(Int, depth)),
        }
    }

    /// A local variable, a field or an element. Boxes and arrays are shared freely, so places alias.
    fn place(&mut self, ty: Type, depth: usize) -> String {
        let local = if self.one_in(2) { self.variable(ty, true) } else { None };
        local.unwrap_or_else(|| match (self.below(4), ty) {
            (0, Box) => "escaped".into(),
            (_, Box) => format!("{}.next", self.expression(Box, depth)),
            (_, Array) => "is".into(),
            (0, _) => ty.field().to_string(),
            (1, Int) => format!("({})[{}]", self.expression(Array, depth), self.index(depth)),
            (1, _) => format!("{}s[{}]", ty.field(), self.index(depth)),
            _ => format!("{}.{}", self.expression(Box, depth), ty.field()),
        })
    }

    pub fn assignment(&mut self, ty: Type, depth: usize) -> String {
        let place = self.place(ty, depth);
        match self.below(5) {
            0 if NUMBERS.contains(&ty) => format!("{place}{}", self.pick(&["++", "--"])),
            1 if NUMBERS.contains(&ty) && self.one_in(2) => format!("{}{place}", self.pick(&["++", "--"])),
            2 | 3 if NUMBERS.contains(&ty) => {
                let (operator, operand) = self.operation(ty, depth);
                format!("{place} {operator}= {operand}")
            }
            _ => format!("{place} = {}", self.expression(ty, depth)),
        }
    }

    /// A binary operator and its right operand.
    fn operation(&mut self, ty: Type, depth: usize) -> (&'static str, String) {
        let operators = ["+", "-", "*", "/", "%", "+", "-", "&", "|", "^", "<<", ">>", ">>>"];
        let operator = self.pick(&operators[..if ty.is_integral() { 13 } else { 5 }]);
        let operand_type = if operator.len() > 1 { self.pick(&[Int, Int, Long]) } else { ty };
        let operand = self.expression(operand_type, depth);
        let guarded = ty.is_integral() && matches!(operator, "/" | "%") && !self.one_in(6);
        (operator, if guarded { format!("({operand} | 1)") } else { operand })
    }

    fn arithmetic(&mut self, ty: Type, depth: usize) -> String {
        let source = if self.one_in(4) { self.pick(NUMBERS) } else { ty };
        let left = self.expression(source, depth);
        let value = match self.below(14) {
            0 | 1 => left,
            2 => format!("- {left}"),
            3 if source.is_integral() => format!("~{left}"),
            4 => format!("Math.{}({left}, {})", self.pick(&["min", "max"]), self.expression(source, depth)),
            5 => format!("Math.{}({left})", self.pick(&["abs", "sqrt", "floor"])),
            _ => {
                let (operator, right) = self.operation(source, depth);
                format!("{left} {operator} {right}")
            }
        };
        format!("(({}) ({value}))", ty.name())
    }

    fn condition(&mut self, depth: usize) -> String {
        let (ty, operator) = match self.below(10) {
            0 => return format!("!{}", self.expression(Boolean, depth)),
            1 => return format!("({} instanceof {})", self.thing(depth), self.pick(&["Heavy", "Weighed", "Object[]"])),
            2 => (Box, self.pick(&["==", "!="])),
            3 | 4 => (Boolean, self.pick(&["&&", "||", "^", "&", "=="])),
            _ => (self.pick(NUMBERS), self.pick(&["==", "!=", "<", "<=", ">", ">="])),
        };
        format!("({} {operator} {})", self.expression(ty, depth), self.expression(ty, depth))
    }

    /// An `Object`, which is a box most of the time.
    pub fn thing(&mut self, depth: usize) -> String {
        match self.below(12) {
            0 => format!("things[{}]", self.index(depth)),
            1..=3 => format!("(rarely() ? things[tick & 7] : {})", self.expression(Box, depth)),
            _ => format!("((Object) {})", self.expression(Box, depth)),
        }
    }

    fn object(&mut self, depth: usize) -> String {
        match self.below(16) {
            0 => format!("((Box) {})", self.thing(depth)),
            1 => format!("(rarely() ? null : {})", self.expression(Box, depth)),
            2 | 3 => format!("((Box) new Heavy({}))", self.expression(Int, depth)),
            4..=8 => {
                let method = self.pick(&["plus", "link"]);
                format!("{}.{method}({})", self.expression(Box, depth), self.expression(Box, depth))
            }
            _ => format!("new Box({}, {})", self.expression(Int, depth), self.expression(Long, depth)),
        }
    }

    fn array(&mut self, depth: usize) -> String {
        match self.below(4) {
            0 => format!("({}).clone()", self.expression(Array, depth)),
            1 => "new int[rarely() ? -1 : 8]".into(),
            _ => format!("new int[] {{{}, 1, 2, 3, 4, 5, 6, {}}}", self.expression(Int, depth), self.leaf(Int)),
        }
    }

    fn call(&mut self, ty: Type, depth: usize) -> String {
        let candidates: Vec<_> = self.methods.iter().filter(|method| method.result == ty).cloned().collect();
        let method = self.pick(&candidates);
        let arguments: Vec<_> = method.parameters.iter().map(|&ty| self.expression(ty, depth)).collect();
        format!("{}({})", method.name, arguments.join(", "))
    }

    fn lambda(&mut self, depth: usize) -> String {
        let outer = self.variables.clone();
        self.variables.retain(|variable| variable.is_final);
        let lambda = format!("{} -> {}", self.declare(Int, true), self.expression(Int, depth + 1));
        self.variables = outer;
        lambda
    }

    /// An `int` that comes out of something an optimizer treats specially.
    fn feature(&mut self, depth: usize) -> String {
        let (value, late) = (self.expression(Int, depth), self.below(LATE));
        // The late classes themselves are written before there are methods, and must not call one another.
        match self.below(if self.methods.is_empty() { 17 } else { 21 }) {
            0 => format!("check({value})"),
            1 => format!("{}.{}()", self.expression(Box, depth), self.pick(&["weight", "twice"])),
            2 => format!("{}.add({value})", self.expression(Box, depth)),
            3 => format!("{}.risky({value})", self.expression(Box, depth)),
            4 => format!("apply({}, {value})", self.lambda(depth)),
            5 => format!("((IntUnaryOperator) {}).applyAsInt({value})", self.lambda(depth)),
            6 => format!("apply({}::add, {value})", self.expression(Box, depth)),
            7 => format!(
                "Support.<Integer, Integer>map({}, {value}).intValue()",
                self.pick(&["Support::check", "x -> x + 1"])
            ),
            8 => {
                format!("new Pair({value}, {}).{}()", self.expression(Double, depth), self.pick(&["twice", "hashCode"]))
            }
            9 => format!("((Weighed) (z ? new Pair({value}, 1) : {})).weight()", self.expression(Box, depth)),
            10 => format!("(\"<\" + {value} + {} + {}).hashCode()", self.leaf(Char), self.leaf(Long)),
            11 => format!("depth({value} & 3, {})", self.expression(Box, depth)),
            12 => format!(
                "(switch ({value} & 3) {{ case 0 -> {}; case 2 -> 5; default -> {}; }})",
                self.leaf(Int),
                self.leaf(Int)
            ),
            13 => format!("(boxed({value}) == boxed({}) ? 1 : boxed({}) + 2)", self.leaf(Byte), self.leaf(Int)),
            14 => {
                let method = self.pick(&["bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros", "reverseBytes"]);
                let (class, ty) = self.pick(&[("Integer", Int), ("Long", Long)]);
                format!("((int) {class}.rotateLeft({class}.{method}({}), {value}))", self.expression(ty, depth))
            }
            15 => format!("Long.compare({}, Double.doubleToLongBits({value} / 3.0))", self.expression(Long, depth)),
            16 => format!("Float.compare(Float.intBitsToFloat({value}), {})", self.expression(Float, depth)),
            17 => format!("(rarely() ? Lazy{late}.{} : {value})", self.pick(&["VALUE", "get()"])),
            _ => format!("Base{late}.of().f({value})"),
        }
    }
}
