//! The instruction that a stepped method has before each of its bytecodes.

use std::sync::atomic::Ordering::SeqCst;

use events::Topics;
use runtime::debugging::{self, Points};
use runtime::{Result, Thread, recording};

use super::debug;
use crate::machine::Machine;
use crate::steps;

/// Lets the recorder and the debugger see the frame.
#[inline(never)]
pub fn report(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    if steps::points_at(m.ip).contains(Points::RECORDED) {
        let recorder = recording::recorder(Topics::STEP | Topics::LINES);
        if !recorder.is_some_and(|recorder| recorder.step(thread)) {
            // It has no more interest in this instruction.
            m.ip.counter().fetch_and(!Points::RECORDED.bits(), SeqCst);
        }
    }
    match debugging::follower() {
        Some(debugger) => debug::at_step(debugger, m, thread)?,
        None => m.ip = m.ip.after(1),
    }
    Ok(())
}
