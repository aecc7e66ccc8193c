//! The events of one step, in the order that the specification gives them ("Multiple Co-located Events").
//!
//! A callback may suspend the thread for any time, during which events come and go. So whether each event is wanted
//! is asked only when its turn has come.

use classfile::bytecode::{self, Bytecode};
use runtime::debugging::Points;
use runtime::{Activation, Kind, Result, Thread, Value};

use super::{breakpoints, exceptions, orders, returns, watches};
use crate::event::{self, Argument, Event};
use crate::threads::frames::{self, Location, Stack};
use crate::threads::state::{self, ThreadId};

pub fn report(thread: &mut Thread, points: Points) -> Result<()> {
    let Some(at) = reported_place(thread) else { return Ok(()) };
    if points.contains(Points::ENTRY) {
        post(thread, Event::MethodEntry, &[Argument::Word(Location::of(at).method)]);
    }
    let mut may_step = true;
    if points.contains(Points::HANDLER) {
        // As on HotSpot, stepping that begins in this event begins with the next bytecode.
        may_step = event::is_wanted_on(ThreadId::current(thread), Event::SingleStep);
        exceptions::report_catch(thread, at);
    }
    if points.contains(Points::BYTECODE) {
        report_bytecode(thread, at, points, may_step);
    }
    if points.intersects(Points::FIELD_READ | Points::FIELD_WRITE) && goes_on(thread) {
        watches::report(thread, at)?;
    }
    if points.contains(Points::RETURN) && goes_on(thread) {
        let result = if at.method.return_kind() == Kind::Void { Some(Value::Void) } else { operand(thread, 0) };
        returns::report(thread, at.method, result);
    }
    Ok(())
}

/// Where the thread is, unless an agent is not to see that.
pub fn reported_place(thread: &Thread) -> Option<Activation> {
    let at = thread.activations().next().filter(|at| !frames::is_glue(at.method))?;
    (!thread.is_carrying() || Stack::own(thread).shows_top).then_some(at)
}

/// Whether the current bytecode is still going to run.
fn goes_on(thread: &Thread) -> bool {
    !thread.is_asked_to_stop() && !orders::is_due(thread)
}

/// Sends an event, and waits if that has got the thread suspended.
pub fn post(thread: &mut Thread, event: Event, arguments: &[Argument]) {
    event::post(thread, event, arguments);
    thread.poll();
}

/// The arguments with which most events begin.
pub fn place(at: Activation) -> [Argument<'static>; 2] {
    let Location { method, index } = Location::of(at);
    [Argument::Word(method), Argument::Word(index as u64)]
}

/// A `jvalue`.
pub fn argument(value: Value<'_>) -> Argument<'_> {
    if let Value::Reference(object) = value { Argument::Object(object) } else { Argument::Word(value.slot()) }
}

pub fn bytecode_at(at: Activation) -> Option<Bytecode<'static>> {
    bytecode::decode(at.method.code()?.bytes, at.bci.into()).ok().map(|(bytecode, _)| bytecode)
}

/// The value that is so many below the top of the operand stack, in the top frame.
pub fn operand<'s>(thread: &Thread<'s>, depth: usize) -> Option<Value<'s>> {
    let frame = thread.frames().next()?;
    let layout = frame.code().tables.layout(frame.unit())?;
    frame.value(thread, *layout.stack.iter().nth_back(depth)?)
}

fn report_bytecode(thread: &mut Thread, at: Activation, points: Points, may_step: bool) {
    let id = ThreadId::current(thread);
    let is_stepping = || event::is_wanted_on(id, Event::SingleStep);
    let mut is_seen = false;
    if may_step && is_stepping() && goes_on(thread) && !is_linking(thread, id) {
        post(thread, Event::SingleStep, &place(at));
        is_seen = true;
    }
    // One may have been set here during that event.
    if (is_seen || points.contains(Points::BREAKPOINT)) && goes_on(thread) {
        is_seen |= breakpoints::report(thread, at);
    }
    if is_seen && is_stepping() {
        let height = bytecode_at(at).is_some_and(names_a_member).then(|| Stack::own(thread).height());
        state::update(id, |state| state.linking_height = height);
    }
}

fn names_a_member(bytecode: Bytecode<'_>) -> bool {
    use Bytecode::*;
    let uses_field = matches!(bytecode, GetField(_) | PutField(_) | GetStatic(_) | PutStatic(_));
    let calls = matches!(bytecode, InvokeVirtual(_) | InvokeSpecial(_) | InvokeStatic(_) | InvokeInterface(_));
    uses_field || calls || matches!(bytecode, InvokeDynamic(_))
}

/// Whether the thread is loading or initializing a class for the field or method that it last stepped up to. As on
/// HotSpot that is not stepped through, so that a step into a call ends in the method that is called.
fn is_linking(thread: &Thread, id: ThreadId) -> bool {
    let Some(height) = state::look(id, |state| state.linking_height) else { return false };
    let stack = Stack::own(thread);
    stack.frames.iter().nth_back(height).is_some_and(|above| above.is_called_by_vm())
}
