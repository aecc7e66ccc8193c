//! Where code goes: constants in front of their loops, and the likely block right after each branch.

use classfile::Kind;

use super::tails;
use crate::emit::fits;
use crate::graph::{BytecodeSite, Graph, Instruction, Operand, Reg};
use crate::isa::{Format, Op};

/// Each costs an instruction on entry, whether or not its loop runs.
const MAX_HOISTED: usize = 6;

/// A constant that no immediate can hold takes an instruction each time. In a loop it gets a slot instead.
pub fn hoist_constants(graph: &mut Graph) {
    let cold = graph.cold_blocks();
    let mut hoisted: Vec<(u64, Reg)> = Vec::new();
    for id in (0..graph.order.len()).map(|position| graph.order[position] as usize) {
        let block = &mut graph.blocks[id];
        let wanted = |instruction: &&mut Instruction| {
            !matches!(instruction.op, Op::Move | Op::Return) && instruction.op.spec().format != Format::Switch
        };
        for instruction in block.code.iter_mut().filter(wanted).filter(|_| block.looping && !cold[id]) {
            for (index, input) in instruction.inputs.iter_mut().enumerate() {
                let Operand::Const(bits) = *input else { continue };
                if fits(instruction.op, index, bits) {
                    continue;
                }
                if hoisted.len() < MAX_HOISTED && hoisted.iter().all(|known| known.0 != bits) {
                    hoisted.push((bits, graph.registers));
                    graph.registers += 1;
                }
                *input = hoisted.iter().find(|known| known.0 == bits).map_or(*input, |known| Operand::Reg(known.1));
            }
        }
    }
    // As a long, which no map covers: a constant reference is null or pinned.
    let load = |(bits, reg)| {
        Instruction::new(Op::Move, &[Operand::Const(bits)], BytecodeSite::default()).giving(Some(reg), Kind::Long)
    };
    let entry = graph.order[0];
    graph[entry].code.splice(..0, hoisted.into_iter().map(load));
}

/// Orders the blocks: a branch falls through to the side that stays in its loop, and cold blocks go last.
pub fn arrange(graph: &mut Graph) {
    tails::straighten(graph, false);
    let mut depths = vec![0u32; graph.blocks.len()];
    graph.loops(&graph.predecessors()).iter().flat_map(|(_, body)| body.ones()).for_each(|id| depths[id] += 1);
    for &id in &graph.order {
        let block = &mut graph.blocks[id as usize];
        if let (&[taken, other], Some(last)) = (&block.targets[..], block.code.last_mut())
            && let Some(negated) = last.op.negated().filter(|_| depths[taken as usize] > depths[other as usize])
        {
            last.op = negated;
            block.targets.reverse();
        }
    }
    graph.sort();
    let cold = graph.cold_blocks();
    graph.order.sort_by_key(|&id| cold[id as usize]);
}
