//! The two polls, at which a thread heeds a safepoint, a suspension, or `Thread.stop` (JLS 11.1.3).

use runtime::{Activation, Result, Thread, access, debugging};

use super::debug;
use crate::machine::Machine;
use crate::tables::Tables;

/// A call has found the frame past the limit. It may throw, as any call may.
pub fn at_call(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    if m.frame.address() > thread.stack_limit() {
        return Err(thread.throw_stack_overflow());
    }
    thread.poll();
    if debugging::follower().is_some_and(|debugger| debug::obey(debugger, m, thread)) {
        return Ok(());
    }
    throw_if_asked(thread)
}

/// A backward branch has been taken. If no handler could be entered from here, the request waits for the next poll.
pub fn at_loop(m: &Machine, thread: &mut Thread) -> Result<()> {
    thread.poll();
    // Debugged code has a step here, which sees to it.
    if !thread.is_asked_to_stop() || debugging::follower().is_some() {
        return Ok(());
    }
    if Tables::of(m.code()).stop_points.contains(&(m.unit() as u32)) {
        return throw_if_asked(thread);
    }
    if is_outside_all_handlers(m, thread) {
        // Optimized code may list handlers here that belong to a later instruction, so the frame is not searched.
        m.set_position(m.frame.caller_position());
        return throw_if_asked(thread);
    }
    Ok(())
}

fn is_outside_all_handlers(m: &Machine, thread: &Thread) -> bool {
    let code = m.code();
    if code.method.first_form() == Some(code) {
        return Tables::of(code).catches(m.unit()).is_empty();
    }
    thread.frames().take(1).flat_map(|frame| frame.activations()).all(|activation| !has_handler(activation))
}

fn has_handler(Activation { method, bci }: Activation) -> bool {
    let mut entries = method.code().into_iter().flat_map(|code| code.handlers());
    method.is(access::SYNCHRONIZED) || entries.any(|entry| (entry.start_pc..entry.end_pc).contains(&bci))
}

fn throw_if_asked(thread: &Thread) -> Result<()> {
    thread.take_stop_request().map_or(Ok(()), |exception| Err(thread.throw_object(exception)))
}
