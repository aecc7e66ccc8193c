//! Who holds a monitor and who waits for it, and the events of contention and waiting.

use runtime::debugging::AtMonitor;
use runtime::thread::Status;
use runtime::{Handle, Object, Thread, ThreadRecord};

use super::frames::{self, Stack};
use super::info;
use super::state::{self, ThreadId};
use crate::border::{Array, JObject, JThread, Out, c_array, local};
use crate::debug::kept::Kept;
use crate::environment::Env;
use crate::error::Result;
use crate::event::{self, Argument, Event};
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { table;
        10 LIVE GET_OWNED_MONITOR_INFO => owned_monitors;
        11 LIVE GET_CURRENT_CONTENDED_MONITOR => contended_monitor;
        59 LIVE GET_MONITOR_INFO => usage;
        153 LIVE GET_OWNED_MONITOR_STACK_DEPTH_INFO => owned_monitors_with_depths;
    }
}

/// The thread that a lock knows by this id. The specification leaves virtual threads out.
fn platform_thread<'s>(thread: &Thread<'s>, id: u32) -> Option<Handle<'s>> {
    let record = ThreadRecord::by_index(id).filter(|record| !record.is_carrying() || record.lock_id() != id)?;
    thread.object_of(&record).map(|object| thread.root(object))
}

/// The object whose monitor a thread is entering or waiting on.
fn awaited<'s>(thread: &Thread<'s>, JThread(object): JThread, stack: &Stack) -> Option<Handle<'s>> {
    let can_unmount = frames::is_virtual(object) && runtime::profile().virtual_threads_own_monitors;
    let awaited = match stack.running_on {
        Some(stopped) => thread.awaited_by(stopped),
        None if can_unmount => monitor::awaited_by_unmounted(thread, object),
        None => None,
    };
    awaited.map(|object| thread.root(object))
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Owned {
    monitor: JObject,
    depth: i32,
}

/// From the top down. A monitor that was entered more than once is listed with the frame that did so last.
fn owned(thread: &mut Thread, target: JThread) -> Result<Vec<Owned>> {
    frames::inspect(thread, target, |thread, stack| {
        // A thread has let go of the monitor that it waits on.
        let mut seen = Vec::from_iter(awaited(thread, target, &stack));
        let mut owned = Vec::new();
        let mut just_entered = state::look(ThreadId::of(target.0), |state| state.just_entered.as_ref()?.get(thread));
        for (frame, depth) in stack.frames.iter().zip(0..) {
            for object in frame.locked(thread).into_iter().chain(just_entered.take()) {
                if !seen.iter().any(|it| it.is_same(object)) {
                    seen.push(object);
                    owned.push(Owned { monitor: local(thread, object), depth });
                }
            }
        }
        Ok(owned)
    })
}

fn owned_monitors(thread: &mut Thread, _: &Env, of: JThread, count: Out<i32>, list: Out<Array<JObject>>) -> Result<()> {
    let monitors: Vec<JObject> = owned(thread, of)?.iter().map(|owned| owned.monitor).collect();
    list.give_list(count, &monitors)
}

fn owned_monitors_with_depths(
    thread: &mut Thread,
    _: &Env,
    target: JThread,
    count: Out<i32>,
    list: Out<Array<Owned>>,
) -> Result<()> {
    list.give_list(count, &owned(thread, target)?)
}

fn contended_monitor(thread: &mut Thread, _: &Env, target: JThread, place: Out<JObject>) -> Result<()> {
    let object = frames::inspect(thread, target, |thread, stack| {
        let is_blocked = info::status_of(thread, target.0) == Status::Blocked as i32;
        let counts = is_blocked || runtime::profile().waiters_contend;
        Ok(awaited(thread, target, &stack).filter(|_| counts))
    })?;
    place.give(local(thread, object))
}

#[repr(C)]
struct Usage {
    owner: JObject,
    entry_count: i32,
    waiter_count: i32,
    waiters: Array<JObject>,
    notify_waiter_count: i32,
    notify_waiters: Array<JObject>,
}

fn usage(thread: &mut Thread, _: &Env, object: Handle, place: Out<Usage>) -> Result<()> {
    thread.stop_world(|thread, _| {
        let holders = monitor::holders(object);
        let list = |ids: &[u32]| -> Vec<JObject> {
            ids.iter().filter_map(|&id| platform_thread(thread, id)).map(|object| local(thread, object)).collect()
        };
        let owner = holders.as_ref().and_then(|holders| platform_thread(thread, holders.owner?));
        let mut entering = holders.as_ref().map(|holders| list(&holders.entering)).unwrap_or_default();
        let waiting = holders.as_ref().map(|holders| list(&holders.waiting)).unwrap_or_default();
        if runtime::profile().waiters_contend {
            entering.extend(&waiting);
        }
        place.give(Usage {
            owner: local(thread, owner),
            entry_count: holders.filter(|_| owner.is_some()).map_or(0, |holders| holders.count as i32),
            waiter_count: entering.len() as i32,
            waiters: c_array(&entering)?,
            notify_waiter_count: waiting.len() as i32,
            notify_waiters: c_array(&waiting)?,
        })
    })
}

pub fn report(thread: &mut Thread, object: Handle, what: AtMonitor) {
    let monitor = Argument::Object(Some(object));
    match what {
        AtMonitor::Contends => event::post(thread, Event::MonitorContendedEnter, &[monitor]),
        AtMonitor::HasEntered => {
            yield_while_suspended(thread, object);
            if event::is_wanted(Event::MonitorContendedEntered) {
                let id = ThreadId::current(thread);
                state::update(id, |state| state.just_entered = Some(Kept::new(Some(object))));
                event::post(thread, Event::MonitorContendedEntered, &[monitor]);
                state::look(id, |state| state.just_entered = None);
            }
        }
        AtMonitor::Waits { millis } => {
            event::post(thread, Event::MonitorWait, &[monitor, Argument::Word(millis as u64)])
        }
        AtMonitor::HasWaited { timed_out } => {
            yield_while_suspended(thread, object);
            event::post(thread, Event::MonitorWaited, &[monitor, Argument::Word(timed_out.into())]);
        }
    }
}

/// A thread that was suspended as it waited for a monitor must not keep others out, so it gives that back until it
/// is resumed.
fn yield_while_suspended(thread: &mut Thread, object: Handle) {
    while thread.is_suspended() && monitor::holds_lock(thread, object) {
        let count = monitor::holders(object).map_or(0, |holders| holders.count);
        (0..count).for_each(|_| monitor::exit(thread, object).expect("the thread holds it so many times"));
        thread.set_awaited(Some(object));
        thread.set_status(Status::Blocked);
        thread.poll();
        (0..count).for_each(|_| monitor::enter_unreported(thread, object));
        thread.set_awaited(None::<Handle>);
        thread.set_status(Status::Runnable);
    }
}
