//! Suspending, resuming, stopping and interrupting.
//!
//! It is a `java.lang.Thread` that is suspended. The record of an OS thread says so for as long as that is its current
//! thread, and the OS thread then waits at its next poll or step. One that is in C goes on until it returns, uses JNI,
//! or takes a raw monitor.

use runtime::{Handle, KnownMethod, Object, Thread, ThreadRecord, known_classes};

use super::frames;
use super::info::live_id;
use super::state::{self, STATES, States, ThreadId};
use crate::border::{In, JObject, JThread, Out};
use crate::capabilities::Can;
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { table;
        5 LIVE SUSPEND => suspend_one;
        6 LIVE SUSPEND => |thread: &mut Thread, _: &Env, target: JThread| resume(thread, target);
        7 LIVE SIGNAL_THREAD => stop;
        8 LIVE SIGNAL_THREAD => interrupt;
        92 LIVE SUSPEND => set_each::<true>;
        93 LIVE SUSPEND => set_each::<false>;
        118 LIVE SUSPEND => set_all_virtual::<true>;
        119 LIVE SUSPEND => set_all_virtual::<false>;
    }
}

fn is_marked(states: &States, object: impl Object) -> bool {
    let own = states.by_thread.get(&ThreadId::of(object)).and_then(|state| state.is_suspended);
    own.unwrap_or_else(|| states.virtual_threads_are_suspended && frames::is_virtual(object))
}

pub fn is_suspended(thread: &Thread, object: Handle) -> bool {
    match frames::running(thread, object) {
        // It may also have been suspended or resumed by JDK 17's own methods.
        Some(record) if !frames::is_virtual(object) => record.is_suspended(),
        _ => is_marked(&STATES.lock(), object),
    }
}

/// For functions that work on the current thread, or on one that is suspended.
pub fn require_suspended(thread: &Thread, target: JThread) -> Result<ThreadId> {
    let id = live_id(thread, target)?;
    let stands_still = id == ThreadId::current(thread) || is_suspended(thread, target.0);
    if stands_still { Ok(id) } else { Err(Error::ThreadNotSuspended) }
}

/// Makes a record say whether its current thread is suspended.
pub fn update_record(thread: &Thread, record: &ThreadRecord) {
    // The lock orders this with a change of the mark, and with the same call for the record's next thread.
    let states = STATES.lock();
    if thread.current_of(record).is_some_and(|object| is_marked(&states, object)) {
        record.begin_suspension();
    } else if record.is_suspended() {
        record.end_suspension();
    }
}

fn mark(thread: &Thread, object: Handle, is_suspended: bool) {
    state::update(ThreadId::of(object), |state| state.is_suspended = Some(is_suspended));
    if let Some(record) = frames::running(thread, object) {
        update_record(thread, &record);
    }
}

/// The current thread only gets its mark here, and must then poll.
fn suspend(thread: &mut Thread, target: JThread) -> Result<()> {
    live_id(thread, target)?;
    if is_suspended(thread, target.0) {
        return Err(Error::ThreadSuspended);
    }
    mark(thread, target.0, true);
    if let Some(record) = frames::running(thread, target.0) {
        // Once it has stopped for a moment, it cannot run on without seeing the mark.
        thread.stop_one(record.index, |_, _| ());
    }
    Ok(())
}

fn suspend_one(thread: &mut Thread, _: &Env, target: JThread) -> Result<()> {
    suspend(thread, target)?;
    wait_if_among(thread, &[target.0]);
    Ok(())
}

/// An agent may hold its own locks while it suspends others, so it waits only if it has suspended itself.
fn wait_if_among(thread: &mut Thread, objects: &[Handle]) {
    if objects.iter().any(|&object| ThreadId::of(object) == ThreadId::current(thread)) {
        thread.poll();
    }
}

fn resume(thread: &Thread, target: JThread) -> Result<()> {
    live_id(thread, target)?;
    if !is_suspended(thread, target.0) {
        return Err(Error::ThreadNotSuspended);
    }
    mark(thread, target.0, false);
    Ok(())
}

#[allow(unsafe_code)] // The results go to the agent's buffer.
fn set_each<const SUSPEND: bool>(
    thread: &mut Thread,
    _: &Env,
    count: i32,
    list: In<JObject>,
    results: Out<i32>,
) -> Result<()> {
    let mut suspended = Vec::new();
    for (index, reference) in list.list(count)?.into_iter().enumerate() {
        let result = frames::listed(thread, reference).and_then(|target| match SUSPEND {
            true => suspend(thread, target).map(|()| suspended.push(target.0)),
            false => resume(thread, target),
        });
        // SAFETY: there is room for as many results as the list has threads.
        unsafe { results.item(index) }.set(result.map_or_else(|error| error as i32, |()| 0));
    }
    wait_if_among(thread, &suspended);
    Ok(())
}

/// It holds for those that start later too. The exceptions stay as they are.
fn set_all_virtual<const SUSPEND: bool>(
    thread: &mut Thread,
    env: &Env,
    count: i32,
    list: Option<In<JObject>>,
) -> Result<()> {
    if !env.can(Can::SUPPORT_VIRTUAL_THREADS) {
        return Err(Error::MustPossessCapability);
    }
    let references = if count == 0 { Vec::new() } else { list.ok_or(Error::NullPointer)?.list(count)? };
    let mut exceptions = Vec::new();
    for reference in references {
        let JThread(object) = frames::listed(thread, reference)?;
        if !frames::is_virtual(object) {
            return Err(Error::InvalidThread);
        }
        exceptions.push((ThreadId::of(object), is_suspended(thread, object)));
    }
    thread.stop_world(|thread, records| {
        // While the world stands still, no platform thread starts or ends.
        let platform: Vec<ThreadId> = natives::thread::live_threads(thread).into_iter().map(ThreadId::of).collect();
        let mut states = STATES.lock();
        states.virtual_threads_are_suspended = SUSPEND;
        for (_, state) in states.by_thread.iter_mut().filter(|(id, _)| !platform.contains(id)) {
            state.is_suspended = None;
        }
        for (id, is_suspended) in exceptions {
            states.by_thread.entry(id).or_default().is_suspended = Some(is_suspended);
        }
        drop(states);
        records.iter().filter(|record| record.is_carrying()).for_each(|record| update_record(thread, record));
    });
    if thread.is_carrying() {
        thread.poll();
    }
    Ok(())
}

fn stop(thread: &mut Thread, _: &Env, target: Option<JThread>, exception: Handle) -> Result<()> {
    let target = target.ok_or(Error::InvalidThread)?;
    if !exception.is_instance_of(known_classes::THROWABLE.get(thread)?) {
        return Err(Error::InvalidObject);
    }
    if frames::is_virtual(target.0) {
        require_suspended(thread, target)?;
    }
    frames::inspect(thread, target, |thread, stack| {
        let is_virtual = frames::is_virtual(target.0);
        let stopped = stack.running_on.filter(|_| stack.shows_top || !is_virtual).ok_or(Error::OpaqueFrame)?;
        stopped.ask_to_throw(exception);
        if is_virtual {
            return Ok(());
        }
        // As on HotSpot, an interrupt ends whatever wait the thread is in.
        thread.set_interrupt_of(stopped);
        stopped.wakeup.unpark();
        stopped.permit.unpark();
        Ok(())
    })
}

fn interrupt(thread: &mut Thread, _: &Env, target: Option<JThread>) -> Result<()> {
    static INTERRUPT: KnownMethod = KnownMethod::new("java/lang/VirtualThread", "interrupt", "()V");
    let target = target.ok_or(Error::InvalidThread)?;
    live_id(thread, target)?;
    if frames::is_virtual(target.0) {
        // Only the library can have it scheduled again.
        INTERRUPT.call(thread, &[target.0.into()])?;
        return Ok(());
    }
    let record = target.record()?;
    target.0.set(&super::info::INTERRUPTED, true);
    std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
    record.wakeup.unpark();
    record.permit.unpark();
    crate::general::raw_monitors::stir(&record);
    Ok(())
}
