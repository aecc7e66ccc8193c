//! The outline of a random program: layers of methods, each calling only the layers below it, so that all end soon.

use std::fmt::Write;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
    Box,
    Array,
}

use Type::*;

/// The common types are repeated, so that they are chosen more often.
pub const NUMBERS: &[Type] = &[Byte, Short, Char, Int, Int, Int, Int, Long, Long, Float, Double, Double];
pub const TYPES: &[Type] = &[Boolean, Byte, Short, Char, Int, Int, Int, Long, Long, Float, Double, Box, Box, Array];

/// How many classes of each kind are loaded late.
pub const LATE: usize = 8;

impl Type {
    pub fn name(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double", "Box", "int[]"][self as usize]
    }

    /// The field of this primitive type in `Support` and in `Box`.
    pub fn field(self) -> char {
        char::from(b"zbscijfd"[self as usize])
    }

    pub fn is_integral(self) -> bool {
        matches!(self, Byte | Short | Char | Int | Long)
    }
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub ty: Type,
    /// Only a final variable may be captured, and only the others assigned.
    pub is_final: bool,
}

#[derive(Clone)]
pub struct Method {
    pub name: String,
    pub parameters: Vec<Type>,
    pub result: Type,
}

/// The random state, and what is in scope where code is being written.
pub struct Generator {
    state: u64,
    names: usize,
    pub variables: Vec<Variable>,
    pub methods: Vec<Method>,
    /// The labels of the enclosing loops.
    pub loops: Vec<String>,
    pub result: Type,
}

impl Generator {
    /// SplitMix64.
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn fresh(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    /// Brings a new variable into scope.
    pub fn declare(&mut self, ty: Type, is_final: bool) -> String {
        let name = self.fresh("v");
        self.variables.push(Variable { name: name.clone(), ty, is_final });
        name
    }

    fn method(&mut self, parameters: Vec<Type>, statements: usize, depth: usize, out: &mut String) -> Method {
        let (name, result) = (self.fresh("m"), self.pick(TYPES));
        self.result = result;
        self.variables.clear();
        let declared: Vec<_> =
            parameters.iter().map(|&ty| format!("{} {}", ty.name(), self.declare(ty, false))).collect();
        let lock = if self.one_in(12) { "synchronized " } else { "" };
        let body = self.statements(statements, depth);
        let value = self.expression(result, 2);
        let head = format!("static {lock}{} {name}({})", result.name(), declared.join(", "));
        writeln!(out, "{head} {{\n{body}return {value};\n}}").unwrap();
        Method { name, parameters, result }
    }

    /// `Base.of` starts to give a subclass at some call, and `Lazy` is initialized when first touched.
    fn late_classes(&mut self, index: usize, out: &mut String) {
        self.variables.clear();
        let constant = self.expression(Int, 1);
        let x = self.declare(Int, false);
        let (early, late, calls) = (self.expression(Int, 1), self.expression(Int, 2), 1 + self.below(120));
        let failure = if self.one_in(4) { "check(7);" } else { "" };
        writeln!(
            out,
            "static class Base{index} {{
            static int calls;
            static Base{index} shared = new Base{index}();
            static Base{index} of() {{ return ++calls == {calls} ? shared = Late{index}.make() : shared; }}
            int f(int {x}) {{ return {early}; }}
            }}
            static class Late{index} extends Base{index} {{
            static Base{index} make() {{ return new Late{index}(); }}
            int f(int {x}) {{ return {late}; }}
            }}
            static class Lazy{index} {{
            static final int VALUE = tick + ({constant} & 0xffff);
            static {{ see({index}); {failure} }}
            static int get() {{ return {index}; }}
            }}"
        )
        .unwrap();
    }
}

/// The text of `Main.java`. It prints one digest for each method of the top layer.
pub fn generate(seed: u64) -> String {
    let mut generator =
        Generator { state: seed, names: 0, variables: Vec::new(), methods: Vec::new(), loops: Vec::new(), result: Int };
    let mut out = format!("{}\npublic class Main extends Support {{\n", include_str!("Support.java"));
    (0..LATE).for_each(|index| generator.late_classes(index, &mut out));
    for (count, statements, depth) in [(20, 0, 0), (12, 1, 0), (12, 2, 1)] {
        let mut layer = Vec::new();
        for _ in 0..count {
            let parameters = (0..=generator.below(3)).map(|_| generator.pick(TYPES)).collect();
            layer.push(generator.method(parameters, statements, depth, &mut out));
        }
        generator.methods.extend(layer);
    }
    let mut main = String::new();
    for _ in 0..30 {
        let statements = 2 + generator.below(7);
        let name = generator.method(vec![Int, Long, Double, Box, Array], statements, 3, &mut out).name;
        writeln!(
            main,
            "for (int n = 0; n < 24; n++) {{
            try {{ see({name}(n * n - 40, n * 0x123456789abL, n / 4.0 - 2, n % 3 == 0 ? escaped : new Box(n, -n), is)); }}
            catch (RuntimeException | LinkageError e) {{ see(e); }}
            }}
            report(\"{name}\");"
        )
        .unwrap();
    }
    out + "public static void main(String[] args) {\n" + &main + "}\n}\n"
}
