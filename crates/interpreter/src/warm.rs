//! Superinstructions for a first form that is warm.
//!
//! A large program spends more time in first forms than in optimized code. They start with no superinstructions, since
//! their instructions are overwritten as they are linked. Those that have been can share a handler, and only the word
//! for the handler changes, so threads may go on running the code meanwhile.

use std::ops::Range;

use runtime::CodeRef;
use translator::Placed;
use translator::isa::{Family, Opcode};

use crate::choice::handler_for;
use crate::fusion;
use crate::instruction::Ip;
use crate::tables::Tables;

/// What each instruction of a first form is by now, at its first unit.
pub struct Opcodes {
    by_unit: Box<[Option<Opcode>]>,
    unlinked: usize,
}

impl Opcodes {
    pub fn of(instructions: &[Placed], units: usize) -> Self {
        let mut opcodes = vec![None; units];
        for instruction in instructions {
            opcodes[instruction.unit as usize] = Some(instruction.opcode);
        }
        let unlinked = instructions.iter().filter(|placed| placed.opcode.0.family() == Family::Link).count();
        Self { by_unit: opcodes.into(), unlinked }
    }

    /// How many are still `Link` instructions.
    pub fn unlinked(&self) -> usize {
        self.unlinked
    }

    /// Notes that a `Link` instruction has been overwritten. No superinstruction has it.
    pub fn note_linked(&mut self, unit: usize, opcode: Opcode) {
        self.by_unit[unit] = Some(opcode);
        self.unlinked -= 1;
    }

    /// Notes that a call has lost its inline cache, and takes away the superinstructions that may end with it.
    pub fn note_uncached(&mut self, first: CodeRef, unit: usize, opcode: Opcode) {
        self.by_unit[unit] = Some(opcode);
        let before = self.within(0..unit).rev().take(fusion::LONGEST - 1);
        for Placed { unit, opcode, .. } in before.take_while(|placed| fusion::may_lead(placed.opcode.0)) {
            Ip::at(first.entry()).after(unit as usize).set_handler(handler_for(opcode));
        }
    }

    fn within(&self, units: Range<usize>) -> impl DoubleEndedIterator<Item = Placed> {
        let placed = |unit: usize| Some(Placed { unit: unit as u32, opcode: self.by_unit[unit]?, is_transient: false });
        (units.start..units.end.min(self.by_unit.len())).filter_map(placed)
    }
}

/// Gives these units of a first form the best superinstructions for what they are now.
pub fn fuse(first: CodeRef, units: Range<usize>) {
    // The lock keeps the instructions as they are.
    let profile = Tables::of(first).profile.lock();
    let Some(opcodes) = &profile.opcodes else { return };
    let instructions: Vec<_> = opcodes.within(units).collect();
    let start = Ip::at(first.entry());
    let mut fused = 0;
    for (instruction, handler) in instructions.iter().zip(fusion::choose(&instructions)) {
        if let Some(handler) = handler {
            start.after(instruction.unit as usize).set_handler(handler);
            fused += 1;
        }
    }
    #[cfg(feature = "count")]
    crate::count::note_code(start, &instructions);
    log::debug!("{:?} is warm, and gets {fused} superinstructions", first.method);
}
