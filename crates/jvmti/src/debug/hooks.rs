//! Where the core tells the debugger what a thread is doing.

use natives::Catalog;
use runtime::debugging::{self, AtMonitor, Debugger, Order, Points};
use runtime::{FieldRef, Handle, MethodRef, Result, Thread, Value};

use super::{breakpoints, exceptions, orders, returns, steps, watches};
use crate::event::{self, Event, is_wanted_on};
use crate::threads::state::{self, ThreadId};
use crate::threads::{agent_threads, control, monitors};

struct Hooks;

pub fn install() {
    debugging::install(&Hooks);
}

impl Debugger for Hooks {
    fn thread_starts(&self, thread: &mut Thread) -> bool {
        let event = if thread.is_carrying() { Event::VirtualThreadStart } else { Event::ThreadStart };
        event::post(thread, event, &[]);
        agent_threads::run(thread)
    }

    fn thread_ends(&self, thread: &mut Thread) {
        let event = if thread.is_carrying() { Event::VirtualThreadEnd } else { Event::ThreadEnd };
        event::post(thread, event, &[]);
        thread.poll();
        forget(ThreadId::current(thread));
    }

    fn thread_switched(&self, thread: &mut Thread) {
        control::update_record(thread, thread);
        thread.reconsider_points();
    }

    fn at_monitor(&self, thread: &mut Thread, object: Handle, what: AtMonitor) {
        monitors::report(thread, object, what);
    }

    fn points_to_watch(&self, thread: &Thread) -> Points {
        let id = ThreadId::current(thread);
        let wants = |event| is_wanted_on(id, event);
        let mut points = Points::empty();
        points.set(Points::BYTECODE, wants(Event::SingleStep));
        points.set(Points::ENTRY, wants(Event::MethodEntry));
        points.set(Points::RETURN, wants(Event::MethodExit));
        points.set(Points::FIELD_READ, wants(Event::FieldAccess) && watches::exist(Event::FieldAccess));
        points.set(Points::FIELD_WRITE, wants(Event::FieldModification) && watches::exist(Event::FieldModification));
        // What a replacement does in one go, its bytecode and the methods that it calls would have reported.
        points.set(Points::REPLACEMENT, !points.is_empty() || breakpoints::exist_in_library());

        points.set(Points::HANDLER, wants(Event::ExceptionCatch));
        points.set(Points::EVERY, thread.is_suspended() || thread.is_asked_to_stop());
        state::look(id, |state| {
            points.set(Points::AWAITED_RETURN, !state.awaited_pops.is_empty());
            if state.order.is_some() {
                points |= Points::EVERY;
            }
            if !points.contains(Points::BYTECODE) {
                state.linking_height = None;
            }
        });
        points
    }

    fn reached(&self, thread: &mut Thread, points: Points) -> Result<()> {
        steps::report(thread, points)
    }

    /// The core's replacements change what the library does, or are HotSpot's too. The others are only quicker.
    fn may_run_bytecode(&self, method: MethodRef) -> bool {
        static NEEDED: Catalog = Catalog::of(natives::REPLACEMENTS);
        NEEDED.find(method).is_none()
    }

    fn thrown(&self, thread: &mut Thread, exception: Handle) {
        exceptions::thrown(thread, exception);
    }

    fn searched(&self, thread: &mut Thread, exception: Handle, is_caught: bool) {
        if !is_caught && let Some(at) = steps::reported_place(thread) {
            returns::report(thread, at.method, None);
        }
        exceptions::set_in_flight(thread, exception);
    }

    fn c_uses_field(&self, thread: &mut Thread, object: Handle, field: FieldRef, value: Option<Value>) {
        watches::report_use_by_c(thread, object, field, value);
    }

    fn take_order<'s>(&self, thread: &mut Thread<'s>) -> Option<Order<'s>> {
        orders::take(thread)
    }
}

fn forget(id: ThreadId) {
    state::forget(id);
    event::forget_thread(id);
}
