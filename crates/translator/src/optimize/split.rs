//! Keeps a new object apart from the other values of its variable, so that escape analysis can take it.
//!
//! `list.iterator()` gives a new object where it was inlined, and an unknown one where its guard
//! failed; `Integer.valueOf` gives a new box or a cached one. The blocks in which the variable is
//! live are copied, and the path with the new object gets the copies to itself.

use hashbrown::HashMap;

use super::escape;
use crate::flow::Liveness;
use crate::graph::{BlockId, Graph, Instruction, Operand, Reg};
use crate::isa::Op;

/// The instructions that may be copied in one pass.
const BUDGET: usize = 400;

/// Whether it has copied anything.
pub fn around_new_objects(graph: &mut Graph) -> bool {
    let mut budget = BUDGET;
    for (id, variable) in meetings(graph) {
        if let Some(region) = region(graph, id, variable).filter(|region| is_worth_it(graph, region, variable)) {
            let size: usize = region.iter().map(|&id| graph[id].code.len()).sum();
            if size <= budget {
                budget -= size;
                copy(graph, id, &region);
            }
        }
    }
    budget < BUDGET
}

/// The blocks that leave a new object in a variable with other values, where that is the object's only escape.
fn meetings(graph: &Graph) -> Vec<(BlockId, Reg)> {
    let (definitions, cold) = (graph.definitions(), graph.cold_blocks());
    let is_shared = |reg: Reg| definitions[reg as usize] > 1 && !graph.pinned.contains(&reg);
    let mut escaped = vec![false; graph.registers as usize];
    let mut is_new = escaped.clone();
    for &id in graph.order.iter().filter(|&&id| !cold[id as usize]) {
        for instruction in &graph[id].code {
            instruction.result.inspect(|&reg| is_new[reg as usize] |= instruction.op == Op::New);
            for (index, input) in instruction.inputs.iter().enumerate() {
                input.reg().inspect(|&reg| escaped[reg as usize] |= !is_harmless(instruction, index));
            }
        }
    }
    let meeting = |instruction: &Instruction| {
        let variable = instruction.result.filter(|&reg| is_shared(reg) && !escaped[reg as usize])?;
        let fresh = |reg: Reg| is_new[reg as usize] && !is_shared(reg) && !escaped[reg as usize];
        (instruction.op == Op::New || (instruction.op == Op::Move && instruction.uses().any(fresh))).then_some(variable)
    };
    let warm = graph.order.iter().copied().filter(|&id| !cold[id as usize]);
    warm.flat_map(|id| graph[id].code.iter().filter_map(meeting).map(move |variable| (id, variable))).collect()
}

/// Whether a use would do no harm once the object's class is known.
fn is_harmless(instruction: &Instruction, index: usize) -> bool {
    match instruction.op {
        Op::IfIntEq | Op::IfIntNe => instruction.inputs[1] == Operand::Const(0),
        Op::Move | Op::NullCheck | Op::IfNotClass | Op::IfNotMethod | Op::RegisterFinalizer => true,
        Op::CheckCast | Op::CheckCastShallow | Op::InstanceOf | Op::InstanceOfShallow => true,
        op if op.is_selecting_call() => index == 0,
        _ => escape::escapes(instruction, index, true).is_none(),
    }
}

/// The blocks after `start` in which the variable is live. `None` if one of them assigns it.
fn region(graph: &Graph, start: BlockId, variable: Reg) -> Option<Vec<BlockId>> {
    let liveness = Liveness::of(graph);
    let (mut region, mut work) = (Vec::new(), graph[start].targets.to_vec());
    while let Some(id) = work.pop() {
        if liveness.at_start(id).contains(variable as usize) && !region.contains(&id) {
            if id == start || graph[id].code.iter().any(|instruction| instruction.result == Some(variable)) {
                return None;
            }
            region.push(id);
            work.extend(graph[id].successors());
        }
    }
    Some(region)
}

/// Not if the object would only go on to meet others in the next variable.
fn is_worth_it(graph: &Graph, region: &[BlockId], variable: Reg) -> bool {
    let definitions = graph.definitions();
    let passes_on = |instruction: &Instruction| {
        let shared = instruction.result.is_some_and(|reg| definitions[reg as usize] > 1);
        instruction.op == Op::Move && shared && instruction.inputs[0] == Operand::Reg(variable)
    };
    !region.is_empty() && !region.iter().flat_map(|&id| &graph[id].code).any(passes_on)
}

fn copy(graph: &mut Graph, start: BlockId, region: &[BlockId]) {
    let copies: HashMap<BlockId, BlockId> = region.iter().map(|&id| (id, graph.add_block(graph[id].clone()))).collect();
    let redirect = |to: &mut BlockId| *to = copies.get(to).copied().unwrap_or(*to);
    graph[start].targets.iter_mut().for_each(redirect);
    for &copy in copies.values() {
        graph[copy].targets.iter_mut().for_each(redirect);
        graph[copy].handlers.iter_mut().for_each(|handler| redirect(&mut handler.block));
    }
    graph.sort();
}
