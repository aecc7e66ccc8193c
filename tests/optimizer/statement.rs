//! Random statements. Every loop counts to a small bound, and every jump is conditional, so nothing is unreachable.

use super::program::Type::*;
use super::program::{Generator, TYPES};

impl Generator {
    /// What the statements declare stays in scope.
    pub fn statements(&mut self, count: usize, depth: usize) -> String {
        (0..count).map(|_| self.statement(depth) + "\n").collect()
    }

    fn block(&mut self, depth: usize) -> String {
        let (outer, count) = (self.variables.len(), 1 + self.below(3));
        let body = self.statements(count, depth);
        self.variables.truncate(outer);
        format!("{{\n{body}}}")
    }

    fn statement(&mut self, depth: usize) -> String {
        if depth == 0 || self.below(5) < 3 {
            return self.simple();
        }
        let depth = depth - 1;
        match self.below(10) {
            0 => format!("if ({}) {}", self.expression(Boolean, 2), self.block(depth)),
            1 => format!("if ({}) {} else {}", self.expression(Boolean, 2), self.block(depth), self.block(depth)),
            2..=4 => self.repetition(depth),
            5 => self.switch(depth),
            6 => format!("synchronized ({}) {}", self.expression(Box, 1), self.block(depth)),
            7 => format!("try {} finally {}", self.block(depth), self.block(0)),
            _ => {
                let class =
                    self.pick(&["RuntimeException", "Throwable", "IllegalStateException | ArithmeticException"]);
                let name = self.fresh("e");
                format!("try {} catch ({class} {name}) {{\nsee({name});\n{}\n}}", self.block(depth), self.block(0))
            }
        }
    }

    fn simple(&mut self) -> String {
        let (ty, depth) = (self.pick(TYPES), 1 + self.below(3));
        match self.below(22) {
            20.. => {
                let value = format!("new Box({}, {})", self.expression(Int, 1), self.expression(Long, 0));
                format!("Box {} = {value};", self.declare(Box, false))
            }
            0..=5 => {
                let (value, is_final) = (self.expression(ty, depth), self.one_in(4));
                let modifier = if is_final { "final " } else { "" };
                format!("{modifier}{} {} = {value};", ty.name(), self.declare(ty, is_final))
            }
            6..=10 => self.assignment(ty, depth - 1) + ";",
            11 => format!("if (rarely()) escaped = {};", self.expression(Box, 0)),
            12 => format!("boxes[{}] = {};", self.below(8), self.thing(1)),
            13 | 14 => format!("if ({}) {};", self.expression(Boolean, 2), self.jump()),
            15 | 16 if !self.variables.is_empty() => {
                let variables = self.variables.clone();
                format!("see({});", self.pick(&variables).name)
            }
            _ => format!("see({});", self.expression(ty, depth)),
        }
    }

    fn jump(&mut self) -> String {
        let loops = self.loops.clone();
        match self.below(6) {
            0 => "if (rarely()) throw new IllegalStateException()".into(),
            2.. if !loops.is_empty() => format!("{} {}", self.pick(&["break", "continue"]), self.pick(&loops)),
            _ => format!("return {}", self.expression(self.result, 1)),
        }
    }

    fn repetition(&mut self, depth: usize) -> String {
        let (label, counter, bound) = (self.fresh("loop"), self.fresh("k"), 1 + self.below(6));
        let (limit, array) = (self.expression(Int, 1), self.expression(Array, 0));
        let value = self.declare(Int, true);
        self.loops.push(label.clone());
        let block = self.block(depth);
        self.loops.pop();
        self.variables.pop();
        let body = format!("{{\nfinal int {value} = (int) {counter};\n{block}\n}}");
        match self.below(7) {
            5.. => format!("{label}: for (Integer {counter} : numbers({bound})) {body}"),
            0 => format!("{label}: for (int {counter} : {array}) {body}"),
            1 => format!("{label}: for (long {counter} = {bound}; {counter} > 0; {counter} -= 2) {body}"),
            2 => format!("int {counter} = 0;\n{label}: do {body} while (++{counter} < {bound});"),
            3 => format!("{label}: for (int {counter} = 0; {counter} < ({limit} & 7); {counter}++) {body}"),
            _ => format!("{label}: for (int {counter} = 0; {counter} < {bound}; {counter}++) {body}"),
        }
    }

    /// A stride of one makes a `tableswitch`, and a larger one a `lookupswitch`.
    fn switch(&mut self, depth: usize) -> String {
        let stride = self.pick(&[1, 1000]);
        let mut text = format!("switch ({} % 4 * {stride}) {{\n", self.expression(Int, 2));
        for case in -1..3 {
            let label = if case == 1 && self.one_in(2) { "default".into() } else { format!("case {}", case * stride) };
            text += &format!("{label}: {} {}\n", self.block(depth.min(1)), self.pick(&["", "break;", "break;"]));
        }
        text + "}"
    }
}
