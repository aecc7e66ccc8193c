//! Keeps a new object apart from the other values of its variable, so that escape analysis can take it.
//!
//! `list.iterator()` gives a new object where it was inlined, and an unknown one where its guard
//! failed; `Integer.valueOf` gives a new box or a cached one. The blocks in which the variable is
//! live are copied, and the path with the new object gets the copies to itself.

use hashbrown::HashMap;

use super::escape;
use crate::flow::Liveness;
use crate::graph::{BlockId, Graph, Instruction, Operand, Reg};
use crate::isa::{Family, Op};

/// The instructions that may be copied in one pass.
const BUDGET: usize = 400;

/// A block that leaves a new object in a variable which has other values too.
#[derive(Clone, Copy)]
struct Meeting {
    block: BlockId,
    variable: Reg,
}

/// Whether it has copied anything.
pub fn around_new_objects(graph: &mut Graph) -> bool {
    let mut budget = BUDGET;
    for meeting in meetings(graph) {
        let Some(region) = region(graph, meeting) else { continue };
        let size: usize = region.iter().map(|&id| graph[id].code.len()).sum();
        if !region.is_empty() && size <= budget && !is_passed_on(graph, &region, meeting.variable) {
            budget -= size;
            copy(graph, meeting.block, &region);
        }
    }
    budget < BUDGET
}

/// What the warm code does with a register.
#[derive(Clone, Copy, Default)]
struct Usage {
    /// It is assigned more than once.
    is_shared: bool,
    is_new: bool,
    escapes: bool,
}

/// The meetings that are their object's only escape.
fn meetings(graph: &Graph) -> Vec<Meeting> {
    let cold = graph.cold_blocks();
    let warm: Vec<BlockId> = graph.order.iter().copied().filter(|&id| !cold[id as usize]).collect();
    let usages = usages(graph, &warm);
    let is_lone_object = |reg: Reg| {
        let usage = usages[reg as usize];
        usage.is_new && !usage.is_shared && !usage.escapes
    };

    let mut meetings = Vec::new();
    for &block in &warm {
        for instruction in &graph[block].code {
            let Some(variable) = instruction.result else { continue };
            let usage = usages[variable as usize];
            let copies_new_object = instruction.moved().and_then(Operand::reg).is_some_and(is_lone_object);
            if usage.is_shared && !usage.escapes && (instruction.op == Op::New || copies_new_object) {
                meetings.push(Meeting { block, variable });
            }
        }
    }
    meetings
}

fn usages(graph: &Graph, warm: &[BlockId]) -> Vec<Usage> {
    let assigned = |count: &u8| Usage { is_shared: *count > 1, ..Usage::default() };
    let mut usages: Vec<Usage> = graph.definitions().iter().map(assigned).collect();
    // Copying code would not part the values of a pinned variable.
    for &reg in &graph.pinned {
        usages[reg as usize].is_shared = false;
    }
    for instruction in warm.iter().flat_map(|&id| &graph[id].code) {
        if let (Op::New, Some(reg)) = (instruction.op, instruction.result) {
            usages[reg as usize].is_new = true;
        }
        for (index, input) in instruction.inputs.iter().enumerate() {
            if let Some(reg) = input.reg() {
                usages[reg as usize].escapes |= !is_harmless(instruction, index);
            }
        }
    }
    usages
}

/// Whether a use would do no harm once the object's class is known.
fn is_harmless(instruction: &Instruction, index: usize) -> bool {
    match instruction.op {
        Op::IfIntEq | Op::IfIntNe => instruction.inputs[1] == Operand::ZERO,
        Op::Move | Op::NullCheck | Op::IfNotClass | Op::IfNotMethod | Op::RegisterFinalizer => true,
        Op::CheckCast | Op::CheckCastShallow | Op::InstanceOf | Op::InstanceOfShallow => true,
        op if op.family() == Family::SelectingCall => index == 0,
        op => escape::reason(op, index, true).is_none(),
    }
}

/// The blocks after the meeting in which its variable is live. `None` if one of them assigns it.
fn region(graph: &Graph, Meeting { block, variable }: Meeting) -> Option<Vec<BlockId>> {
    let liveness = Liveness::of(graph);
    let mut region = Vec::new();
    let mut work = graph[block].targets.to_vec();
    while let Some(id) = work.pop() {
        if !liveness.at_start(id).contains(variable as usize) || region.contains(&id) {
            continue;
        }
        if id == block || graph[id].code.iter().any(|instruction| instruction.result == Some(variable)) {
            return None;
        }
        region.push(id);
        work.extend(graph[id].successors());
    }
    Some(region)
}

/// Whether the object would only go on to meet others in the next variable.
fn is_passed_on(graph: &Graph, region: &[BlockId], variable: Reg) -> bool {
    let definitions = graph.definitions();
    let passes_on = |instruction: &Instruction| {
        let is_shared = instruction.result.is_some_and(|reg| definitions[reg as usize] > 1);
        is_shared && instruction.moved() == Some(Operand::Reg(variable))
    };
    region.iter().flat_map(|&id| &graph[id].code).any(passes_on)
}

/// Makes `start` lead into a copy of the region.
fn copy(graph: &mut Graph, start: BlockId, region: &[BlockId]) {
    let mut copies = HashMap::new();
    for &id in region {
        copies.insert(id, graph.add_block(graph[id].clone()));
    }
    let redirect = |to: &mut BlockId| *to = copies.get(to).copied().unwrap_or(*to);
    graph[start].targets.iter_mut().for_each(redirect);
    for &copy in copies.values() {
        graph[copy].targets.iter_mut().for_each(redirect);
        graph[copy].handlers.iter_mut().for_each(|handler| redirect(&mut handler.block));
    }
    graph.sort();
}

#[cfg(test)]
mod tests {
    use super::around_new_objects;
    use crate::text::{check, check_unchanged};

    const NEW_OR_CACHED: &str = "
        b0:
            IfIntEq r0 0 -> b2 b1
        b1:
            r1:ref = New class=8
            Goto -> b3
        b2:
            r1:ref = GetStaticInt static@64
            Goto -> b3
        b3:
            r2 = GetFieldInt r1 @12";

    #[test]
    fn the_path_with_the_new_object_gets_its_own_copy() {
        let copied = check(
            around_new_objects,
            &format!("{NEW_OR_CACHED}\n Return r2"),
            "b0:
                IfIntEq r0 0 -> b2 b1
            b1:
                r1:ref = New class=8
                Goto -> b4
            b4:
                r2 = GetFieldInt r1 @12
                Return r2
            b2:
                r1:ref = GetStaticInt static@64
                Goto -> b3
            b3:
                r2 = GetFieldInt r1 @12
                Return r2",
        );
        assert!(copied);
    }

    #[test]
    fn nothing_is_copied_for_an_object_that_escapes_anyway() {
        assert!(!check_unchanged(around_new_objects, &format!("{NEW_OR_CACHED}\n Return r1")));
    }
}
