//! What a stepped method shows before each bytecode.

use classfile::Kind;

use crate::build::{Built, balance};
use crate::flow::{assign, holding};
use crate::graph::{Graph, Reg, Typed};
use crate::payload::Payload;

/// The five kinds of value that a slot can hold.
const SLOT_KINDS: [Kind; 5] = [Kind::Int, Kind::Long, Kind::Float, Kind::Double, Kind::Reference];

/// The frame before one bytecode, as slots with their kinds.
#[derive(Clone, Debug, Default)]
pub struct StepState {
    /// `None` for a variable whose kind is not the same on every path.
    pub locals: Vec<Option<Typed>>,
    pub stack: Vec<Typed>,
    /// The objects whose monitors the method has entered, in that order.
    pub locks: Vec<Reg>,
    /// The list of those, in a method that keeps one. Then `locks` is empty.
    pub lock_list: Option<Reg>,
}

/// The state at each `Step`. The builder has found the register of each variable, and the operand stacks.
pub fn states(built: Built) -> Vec<StepState> {
    let Built { graph, locals, stacks, lock_list, .. } = built;
    let with_no_locals = |stack| StepState { locals: vec![None; locals.len()], stack, locks: Vec::new(), lock_list };
    let mut states: Vec<_> = stacks.into_iter().map(with_no_locals).collect();
    for kind in SLOT_KINDS {
        show_locals_of_kind(&graph, &locals, kind, &mut states);
    }
    for (state, locks) in states.iter_mut().zip(balance::locks_at_steps(&graph)) {
        state.locks = locks;
    }
    states
}

fn show_locals_of_kind(graph: &Graph, locals: &[Option<Reg>], kind: Kind, states: &mut [StepState]) {
    let mut starts = holding(graph, kind);
    for &id in &graph.order {
        let held = &mut starts[id as usize];
        for instruction in &graph[id].code {
            // A native method has a step, but no state unless it is debugged.
            if let Payload::Step(number) = instruction.payload
                && let Some(state) = states.get_mut(number as usize)
            {
                for (shown, &local) in state.locals.iter_mut().zip(locals) {
                    if let Some(reg) = local
                        && held[reg as usize]
                    {
                        *shown = Some(Typed { reg, kind });
                    }
                }
            }
            assign(instruction, kind, held);
        }
    }
}
