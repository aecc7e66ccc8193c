//! How an instruction says what is to follow it.

use crate::exit::Exit;
use crate::instruction::Ip;
use crate::machine::Machine;

/// What follows an instruction.
pub enum Flow {
    /// The next one, so many units on.
    Next(usize),
    /// The one that `ip` has been set to.
    Jump,
    Exit(Exit),
}

pub const NEXT: Flow = Flow::Next(1);
pub const OUT_OF_BOUNDS: Flow = Flow::Exit(Exit::OutOfBounds);

/// The object of a reference, or else an exit to throw `NullPointerException`.
macro_rules! object {
    ($bits:expr) => {
        match crate::machine::object_of($bits.into()) {
            Some(object) => object,
            None => return Flow::Exit(Exit::NullPointer),
        }
    };
}
pub(super) use object;

/// Jumps to an offset in metaspace. A jump that may close a loop polls for a safepoint.
#[inline(always)]
pub fn goto(m: &mut Machine, target: u32, polls: bool) -> Flow {
    m.ip = Ip::at(target);
    if polls && m.is_past_limit() { Flow::Exit(Exit::Poll) } else { Flow::Jump }
}
