//! The instruction that a stepped method has before each of its bytecodes.

use events::Topics;
use runtime::{Thread, recording};
use translator::isa::{self, From, Op, Opcode};

use crate::choice::handler_for;
use crate::machine::Machine;

/// Lets the recorder see the frame. An instruction in which it has no more interest does nothing from then on.
pub fn report(m: &mut Machine, thread: &mut Thread) {
    let is_wanted = recording::recorder(Topics::STEP | Topics::LINES).is_some_and(|recorder| recorder.step(thread));
    if !is_wanted {
        m.ip.set_handler(handler_for(Opcode(Op::Nop, isa::form(From::Slot, From::Slot))));
    }
    m.ip = m.ip.after(1);
}
