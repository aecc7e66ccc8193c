//! Gives each *web* a register of its own: the assignments that reach a common use, and those uses.
//!
//! A compiler reuses one variable for unrelated values. After this pass most registers are
//! assigned once, and what is known of such a register is true wherever it is used.
//!
//! Each assignment gets a number, and so does each register that is live at the start of each block.
//! Numbers are joined along the edges of the graph, and the sets that result are the webs.

use super::sets::Sets;
use crate::flow::Liveness;
use crate::graph::{Block, BlockId, Graph, Operand, Reg};

pub fn split(graph: &mut Graph) {
    let mut webs = Webs::new(graph);
    for reg in &mut graph.pinned {
        *reg = webs.pin(*reg);
    }
    for parameter in &mut graph.parameters {
        parameter.reg = webs.assign(parameter.reg);
    }
    webs.flow_to(graph.entry());
    for &id in &graph.order {
        webs.number_block(id, &mut graph.blocks[id as usize]);
    }
    renumber(graph, webs.sets);
}

struct Webs {
    liveness: Liveness,
    sets: Sets,
    /// The number of each block's first live register. The others follow it.
    firsts: Vec<u32>,
    /// The number of the value that each register has at the current instruction.
    current: Vec<u32>,
    /// The one number of each pinned register, which is not split.
    pinned: Vec<Option<u32>>,
}

impl Webs {
    fn new(graph: &Graph) -> Self {
        let liveness = Liveness::of(graph);
        let mut firsts = vec![0; graph.blocks.len()];
        let mut count = 0;
        for &id in &graph.order {
            firsts[id as usize] = count;
            count += liveness.at_start(id).count_ones(..) as u32;
        }
        let mut sets = Sets::new(count);
        let unassigned = sets.add();
        let registers = graph.registers as usize;
        Self { liveness, sets, firsts, current: vec![unassigned; registers], pinned: vec![None; registers] }
    }

    fn pin(&mut self, reg: Reg) -> u32 {
        *self.pinned[reg as usize].insert(self.sets.add())
    }

    /// The number for a new value of a register.
    fn assign(&mut self, reg: Reg) -> u32 {
        let number = self.pinned[reg as usize].unwrap_or_else(|| self.sets.add());
        self.current[reg as usize] = number;
        number
    }

    /// Joins the current values with those that a block starts with.
    fn flow_to(&mut self, block: BlockId) {
        let first = self.firsts[block as usize];
        for (reg, number) in self.liveness.at_start(block).ones().zip(first..) {
            self.sets.join(number, self.current[reg]);
        }
    }

    /// Replaces each register of a block by the number of its value.
    fn number_block(&mut self, id: BlockId, block: &mut Block) {
        let first = self.firsts[id as usize];
        for (reg, number) in self.liveness.at_start(id).ones().zip(first..) {
            self.current[reg] = number;
        }
        for instruction in &mut block.code {
            if !block.handlers.is_empty() && instruction.throws() {
                block.handlers.iter().for_each(|handler| self.flow_to(handler.block));
            }
            for input in &mut instruction.inputs {
                if let Operand::Reg(reg) = input {
                    *reg = self.current[*reg as usize];
                }
            }
            if let Some(reg) = &mut instruction.result {
                *reg = self.assign(*reg);
            }
        }
        block.targets.iter().for_each(|&target| self.flow_to(target));
    }
}

/// Gives each set a register, in the order in which the code names them.
fn renumber(graph: &mut Graph, mut sets: Sets) {
    let mut registers = vec![None; sets.members()];
    let mut count = 0;
    graph.rename(|number| {
        let leader = sets.leader(number);
        *registers[leader as usize].get_or_insert_with(|| {
            count += 1;
            count - 1
        })
    });
    graph.registers = count;
}

#[cfg(test)]
mod tests {
    use super::split;
    use crate::text::{check, check_unchanged};

    #[test]
    fn unrelated_values_of_a_variable_are_parted() {
        check(
            split,
            "parameters r0
            b0:
                r0 = IntAdd r0 1
                r0 = IntMul r0 r0
                Return r0",
            "parameters r0
            b0:
                r1 = IntAdd r0 1
                r2 = IntMul r1 r1
                Return r2",
        );
    }

    #[test]
    fn assignments_that_reach_one_use_stay_together() {
        check_unchanged(
            split,
            "b0:
                r0 = Move 0
                Goto -> b1
            b1:
                r0 = IntAdd r0 1
                IfIntLt r0 10 -> b1 b2
            b2:
                Return r0",
        );
    }

    #[test]
    fn a_handler_sees_each_value_that_was_there_when_something_could_throw() {
        check(
            split,
            "parameters r1:ref
            b0 catch b1:
                r0 = Move 1
                NullCheck r1
                r0 = Move 2
                NullCheck r1
                r0 = Move 3
                Return r0
            b1:
                Return r0",
            "parameters r1:ref
            b0 catch b1:
                r0 = Move 1
                NullCheck r1
                r0 = Move 2
                NullCheck r1
                r2 = Move 3
                Return r2
            b1:
                Return r0",
        );
    }
}
