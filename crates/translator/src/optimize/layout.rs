//! Where code goes: constants in front of their loops, and the likely block right after each branch.

use classfile::Kind;

use super::tails::{self, Copying};
use crate::emit::fits;
use crate::graph::{Block, BytecodeSite, Graph, Instruction, Operand, Reg};
use crate::isa::{Format, Op};

/// Each costs an instruction on entry, whether or not its loop runs.
const MAX_HOISTED: usize = 6;

/// A constant that no immediate can hold takes an instruction each time. In a loop it gets a slot instead.
pub fn hoist_constants(graph: &mut Graph) {
    let cold = graph.cold_blocks();
    let mut hoisted = Hoisted { first: graph.registers, constants: Vec::new() };
    for &id in &graph.order {
        let block = &mut graph.blocks[id as usize];
        if block.looping && !cold[id as usize] {
            block.code.iter_mut().for_each(|instruction| hoisted.take_from(instruction));
        }
    }

    graph.registers += hoisted.constants.len() as u32;
    // As a long, which no map covers: a constant reference is null or pinned.
    let load = |(bits, reg)| Instruction::copy(reg, Kind::Long, Operand::Const(bits), BytecodeSite::default());
    let entry = graph.entry();
    graph[entry].code.splice(..0, hoisted.constants.into_iter().zip(hoisted.first..).map(load));
}

/// Constants, each with a register from `first` on.
struct Hoisted {
    first: Reg,
    constants: Vec<u64>,
}

impl Hoisted {
    fn take_from(&mut self, instruction: &mut Instruction) {
        // A move is as cheap as a copy, a return runs once, and a switch's constants are its keys.
        let op = instruction.op;
        if matches!(op, Op::Move | Op::Return) || op.spec().format == Format::Switch {
            return;
        }
        for (index, input) in instruction.inputs.iter_mut().enumerate() {
            if let Operand::Const(bits) = *input
                && !fits(op, index, bits)
                && let Some(reg) = self.register_for(bits)
            {
                *input = Operand::Reg(reg);
            }
        }
    }

    fn register_for(&mut self, bits: u64) -> Option<Reg> {
        if !self.constants.contains(&bits) && self.constants.len() < MAX_HOISTED {
            self.constants.push(bits);
        }
        let index = self.constants.iter().position(|&known| known == bits)?;
        Some(self.first + index as Reg)
    }
}

/// Orders the blocks: a branch falls through to the side that stays in its loop, and cold blocks go last.
pub fn arrange(graph: &mut Graph) {
    tails::straighten(graph, Copying::OnlyTests);
    let mut depths = vec![0u32; graph.blocks.len()];
    for found in graph.loops() {
        found.body.ones().for_each(|id| depths[id] += 1);
    }
    for &id in &graph.order {
        choose_the_fall(&mut graph.blocks[id as usize], &depths);
    }
    // Sorting puts the side of a branch that is not taken first.
    graph.sort();
    let cold = graph.cold_blocks();
    graph.order.sort_by_key(|&id| cold[id as usize]);
}

/// Negates a branch that is taken to the side which is in more loops. Guards that expect no class more than another
/// are negated too, so that they stand in a row.
fn choose_the_fall(block: &mut Block, depths: &[u32]) {
    let ([taken, other], Some(branch)) = (&block.targets[..], block.code.last_mut()) else { return };
    let leaves_a_loop = depths[*taken as usize] > depths[*other as usize];
    let is_one_of_many = branch.op == Op::IfNotClass && branch.seen.is_empty();
    if let Some(negated) = branch.op.negated().filter(|_| leaves_a_loop || is_one_of_many) {
        branch.op = negated;
        block.targets.reverse();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::check;

    #[test]
    fn a_large_constant_in_a_loop_is_loaded_once() {
        check(
            hoist_constants,
            "b0:
                Goto -> b1
            b1 looping:
                r0:long = LongMul r0 6364136223846793005
                r0:long = LongAdd r0 1
                Goto -> b1",
            "b0:
                r1:long = Move 6364136223846793005
                Goto -> b1
            b1 looping:
                r0:long = LongMul r0 r1
                r0:long = LongAdd r0 1
                Goto -> b1",
        );
    }

    #[test]
    fn a_loop_falls_through_and_cold_code_goes_last() {
        check(
            arrange,
            "b0:
                IfIntNe r0 0 -> b2 b1
            b1 cold:
                Throw r1
            b2:
                IfIntLt r0 10 -> b4 b3
            b3:
                Return r0
            b4:
                r0 = IntAdd r0 1
                Goto -> b2",
            "b0:
                IfIntEq r0 0 -> b1 b2
            b2:
                IfIntGe r0 10 -> b3 b4
            b4:
                r0 = IntAdd r0 1
                Goto -> b2
            b3:
                Return r0
            b1 cold:
                Throw r1",
        );
    }
}
