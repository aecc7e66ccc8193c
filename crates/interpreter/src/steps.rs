//! Where a stepped method's frame has its local variables and its operand stack, at each unit of its code.

use std::sync::OnceLock;

use runtime::{FrameLayout, Slot};
use translator::isa::Op;
use translator::{Placed, Source, StepState, Typed, UnitSite};

pub struct Steps {
    /// The unit of each `Step` instruction. They lie in the order of their numbers.
    units: Vec<u32>,
    /// By the same numbers. They are worked out when a frame is first looked at.
    states: OnceLock<Vec<StepState>>,
}

impl Steps {
    pub fn of(instructions: &[Placed]) -> Steps {
        let steps = instructions.iter().filter(|placed| placed.opcode.0 == Op::Step);
        Steps { units: steps.map(|placed| placed.unit).collect(), states: OnceLock::new() }
    }

    /// `None` in code that belongs to no bytecode, such as a handler's prologue.
    pub fn layout(&self, source: Source<'_>, sites: &[UnitSite], unit: usize) -> Option<FrameLayout> {
        // What comes before the first step has the frame of the first bytecode.
        let number = self.units.partition_point(|&step| step as usize <= unit).saturating_sub(1);
        let step = *self.units.get(number)? as usize;
        if sites[step].site.bci != sites[unit].site.bci {
            return None;
        }
        let states = self.states.get_or_init(|| translator::step_states(source).expect("it was translated"));
        let state = states.get(number)?;
        let slot = |value: &Typed| Slot { index: value.reg as usize, kind: value.kind };
        Some(FrameLayout {
            locals: state.locals.iter().map(|local| local.as_ref().map(slot)).collect(),
            stack: state.stack.iter().map(slot).collect(),
            has_begun: unit > step,
        })
    }
}
