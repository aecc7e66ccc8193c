//! The events of an exception: one where it is thrown, and one where it is caught.

use classfile::bytecode::Bytecode;
use runtime::{Activation, Handle, Object, Thread, Value, WeakTable};

use super::steps;
use crate::event::{self, Argument, Event};
use crate::threads::frames::{self, Stack};
use crate::threads::state::ThreadId;

/// The exception that is on its way down each OS thread's stack, by the thread's index.
static IN_FLIGHT: WeakTable = WeakTable::new();

pub fn set_in_flight(thread: &Thread, exception: Handle) {
    IN_FLIGHT.set(thread.index as usize, exception);
}

fn is_in_flight(thread: &Thread, exception: Handle) -> bool {
    IN_FLIGHT.get(thread, thread.index as usize).is_some_and(|flying| flying.is_same(exception))
}

pub fn thrown(thread: &mut Thread, exception: Handle) {
    if !event::is_wanted_on(ThreadId::current(thread), Event::Exception) {
        return;
    }
    // What glue throws, its caller seems to.
    let activations: Vec<Activation> = Stack::own(thread).frames.into_iter().map(frames::activation).collect();
    let Some(&at) = activations.first() else { return };
    // One that has only passed through the VM or through C has been reported.
    if is_in_flight(thread, exception) && !matches!(steps::bytecode_at(at), Some(Bytecode::Throw)) {
        return;
    }
    let catcher = activations.into_iter().find_map(|frame| handler_in(thread, frame, exception));
    let [method, location] = steps::place(at);
    let [catch_method, catch_location] = catcher.map_or([Argument::Word(0); 2], steps::place);
    let arguments = [method, location, Argument::Object(Some(exception)), catch_method, catch_location];
    steps::post(thread, Event::Exception, &arguments);
}

/// The start of a frame's handler for the exception (JVMS 2.10).
fn handler_in(thread: &mut Thread, Activation { method, bci }: Activation, exception: Handle) -> Option<Activation> {
    let mut covering = method.code()?.handlers().filter(|entry| (entry.start_pc..entry.end_pc).contains(&bci));
    let entry = covering.find(|entry| {
        if entry.catch_type == 0 {
            return true;
        }
        // A failure is kept with the reference, and so comes up again when the frame is searched.
        let class =
            loader::resolve_class(thread, method.edition, entry.catch_type).map_err(|thrown| thread.catch(thrown));
        class.is_ok_and(|class| exception.is_instance_of(class))
    })?;
    Some(Activation { method, bci: entry.handler_pc })
}

/// The top frame is at the start of a handler, which code may also reach with nothing thrown.
pub fn report_catch(thread: &mut Thread, at: Activation) {
    if !event::is_wanted(Event::ExceptionCatch) {
        return;
    }
    let operand = steps::operand(thread, 0).and_then(Value::reference);
    let Some(exception) = operand.filter(|&object| is_in_flight(thread, object)) else { return };
    IN_FLIGHT.clear(thread.index as usize);
    let [method, location] = steps::place(at);
    steps::post(thread, Event::ExceptionCatch, &[method, location, Argument::Object(Some(exception))]);
}
