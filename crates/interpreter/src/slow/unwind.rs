//! Finding the handler of an exception (JVMS 2.10).

use runtime::thread::Position;
use runtime::{CodeRef, Handle, Object, Result, Thread, Thrown, UNIT, debugging};

use super::debug;
use crate::instruction::{Handler, Ip};
use crate::machine::Machine;
use crate::tables::Tables;

/// Pops frames until one catches the pending exception. It stays pending if it reaches a boundary.
pub fn unwind(thrown: Thrown, m: &mut Machine, thread: &mut Thread) -> Result<Handler> {
    let mut exception = thread.catch(thrown);
    // A handler may lead back into its own range, with no branch that would poll.
    thread.poll();
    // `Thread.stop` ends a wait with an interrupt, and takes the place of that exception as of any other.
    exception = thread.take_stop_request().unwrap_or(exception);
    let debugger = debugging::follower();
    if debugger.is_some_and(|debugger| debug::at_throw(debugger, exception, m, thread)) {
        return Ok(m.ip.handler());
    }
    let mut position = m.position();
    while let Some(code) = position.frame.code() {
        let handler = search(m, code, position, &mut exception, thread);
        if let Some(debugger) = debugger {
            debug::after_search(debugger, exception, handler, position, m, thread);
        }
        if let Some(unit) = handler {
            let start = Ip::at(code.entry()).after(unit);
            *m = Machine::new(thread, Position { pc: start.offset(), ..position }, [exception.raw().bits().into(), 0]);
            return Ok(start.handler());
        }
        position = position.frame.caller_position();
    }
    Err(thread.throw_object(exception))
}

/// The first unit of the frame's handler for the exception.
///
/// If a catch type fails to resolve, that failure takes the exception's place. As in HotSpot, it counts
/// as thrown by the first instruction of the handler that names the type.
fn search<'s>(
    m: &Machine,
    code: CodeRef,
    position: Position,
    exception: &mut Handle<'s>,
    thread: &mut Thread<'s>,
) -> Option<usize> {
    let tables = Tables::of(code);
    let thrower = (position.pc - code.entry()) as usize / UNIT;
    let mut candidates = tables.catches(thrower).iter();
    loop {
        let catch = candidates.next()?;
        let unit = catch.unit as usize;
        if catch.catch_type == 0 {
            return Some(unit);
        }
        m.set_position(position);
        match loader::resolve_class(thread, tables.scope_method(catch.scope).edition, catch.catch_type) {
            Ok(class) if exception.is_instance_of(class) => return Some(unit),
            Ok(_) => {}
            Err(failure) => {
                *exception = thread.catch(failure);
                candidates = tables.catches(unit).iter();
                // A handler that covers itself makes this an endless loop, as it is in HotSpot.
                thread.poll();
            }
        }
    }
}
