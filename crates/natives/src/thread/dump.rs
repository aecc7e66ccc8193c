//! The thread dump that SIGQUIT prints: each thread's stack and locks, then any deadlock, in HotSpot's layout.

use std::collections::HashMap;
use std::fmt::{self, Write};

use runtime::thread::status::{DAEMON, PRIORITY};
use runtime::thread::{Status, Stopped};
use runtime::{Activation, Class, Handle, Object, Thread, ThreadRecord, access};

use super::roster::{THREAD, record_of};
use crate::lang::backtrace::is_hidden;

/// What keeps a thread from running.
#[derive(Clone, Copy)]
pub struct Obstacle<'s> {
    /// The object whose monitor it wants or waits on, or the blocker that it is parked on.
    pub object: Handle<'s>,
    /// The index of the thread that has to let go of it, if there is one.
    pub owner: Option<u32>,
}

/// What a stopped thread is waiting for.
pub fn obstacle<'s>(thread: &Thread<'s>, record: &ThreadRecord) -> Option<Obstacle<'s>> {
    match thread.status_of(record) {
        Status::Parked | Status::TimedParked => {
            let object = thread.object_of(record)?.handle_named(thread, "parkBlocker")?;
            let ownable =
                object.class().ancestry().find(|class| class.name.ends_with("locks/AbstractOwnableSynchronizer"));
            let owner = ownable.and_then(|class| class.field_named("exclusiveOwnerThread"));
            let owner = owner.and_then(|field| object.field(thread, &field).reference());
            Some(Obstacle { object, owner: owner.and_then(record_of).map(|owner| owner.index) })
        }
        _ => {
            let object = thread.root(thread.awaited_by(record)?);
            let owner = monitor::owner(object).filter(|&owner| owner != record.index);
            Some(Obstacle { object, owner })
        }
    }
}

/// The cycles of stopped threads in which each waits for a lock that the next one holds.
pub fn deadlocks<'r>(thread: &Thread, records: &'r [Stopped]) -> Vec<Vec<&'r Stopped>> {
    let waits_for = |record: &Stopped| Some((record.index, obstacle(thread, record)?.owner?));
    // A thread in `wait` does not want its monitor yet.
    let wants =
        |record: &&Stopped| matches!(thread.status_of(record), Status::Blocked | Status::Parked | Status::TimedParked);
    let mut edges: HashMap<u32, u32> = records.iter().filter(wants).filter_map(waits_for).collect();
    // A thread waits for one lock at most, so a walk that uses up its edges either ends or meets itself.
    let cycle_from = |record: &Stopped| {
        let path: Vec<u32> = std::iter::successors(Some(record.index), |index| edges.remove(index)).collect();
        let (last, before) = path.split_last()?;
        let cycle = &before[before.iter().position(|index| index == last)?..];
        Some(cycle.iter().filter_map(|&index| records.iter().find(|record| record.index == index)).collect())
    };
    records.iter().filter_map(cycle_from).collect()
}

/// Stops the world, and describes every other thread.
pub fn thread_dump(thread: &mut Thread) -> String {
    let mut text = String::new();
    thread
        .scope(|thread| thread.stop_world(|thread, records| write_dump(&mut text, thread, records)))
        .expect("a String takes any text");
    text
}

fn write_dump(out: &mut String, thread: &Thread, records: &[Stopped]) -> fmt::Result {
    writeln!(out, "Full thread dump demitasse ({} interpreted mode):\n", env!("CARGO_PKG_VERSION"))?;
    for record in records.iter().filter(|record| record.index != thread.index) {
        let status = thread.status_of(record);
        let Some(object) = thread.object_of(record).filter(|_| status != Status::Terminated) else { continue };
        let id = THREAD.loaded().and_then(|it| it.field_named("tid")).map_or(0, |it| object.field(thread, &it).long());
        let daemon = if DAEMON.get(thread, object) { " daemon" } else { "" };
        writeln!(out, "\"{}\" #{id}{daemon} prio={}", thread.name_of(record), PRIORITY.get(thread, object))?;
        writeln!(out, "   java.lang.Thread.State: {}", describe_status(status))?;
        write_stack(out, thread, record)?;
        writeln!(out)?;
    }
    let cycles = deadlocks(thread, records);
    for cycle in &cycles {
        writeln!(out, "Found one Java-level deadlock:\n=============================")?;
        for (record, owner) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            let Some(Obstacle { object, .. }) = obstacle(thread, record) else { continue };
            let is_monitor = thread.status_of(record) == Status::Blocked;
            let verb = if is_monitor { "waiting to lock monitor" } else { "waiting for ownable synchronizer" };
            let (name, owner) = (thread.name_of(record), thread.name_of(owner));
            writeln!(out, "\"{name}\":\n  {verb} {},\n  which is held by \"{owner}\"\n", describe(object))?;
        }
        writeln!(out, "Java stack information for the threads listed above:\n{}", "=".repeat(51))?;
        for record in cycle {
            writeln!(out, "\"{}\":", thread.name_of(record))?;
            write_stack(out, thread, record)?;
        }
        writeln!(out)?;
    }
    match cycles.len() {
        0 => Ok(()),
        1 => writeln!(out, "Found 1 deadlock.\n"),
        count => writeln!(out, "Found {count} deadlocks.\n"),
    }
}

fn write_stack(out: &mut String, thread: &Thread, record: &Stopped) -> fmt::Result {
    let mut awaited = obstacle(thread, record);
    let frames = record.activations().zip(held_locks(thread, record));
    for (activation, locks) in frames.filter(|(frame, locks)| !is_hidden(&frame.method) || !locks.is_empty()) {
        let Activation { method, .. } = activation;
        if method.is(access::NATIVE) {
            writeln!(out, "\tat {}.{}(Native Method)", method.class.binary_name(), method.name())?;
        } else {
            writeln!(out, "\tat {}", activation.location())?;
        }
        if let Some(Obstacle { object, .. }) = awaited.take() {
            let verb = match thread.status_of(record) {
                Status::Blocked if method.name().starts_with("wait") && method.is(access::NATIVE) => {
                    "waiting to re-lock in wait()"
                }
                Status::Blocked => "waiting to lock",
                Status::Parked | Status::TimedParked => "parking to wait for ",
                _ => "waiting on",
            };
            writeln!(out, "\t- {verb} {}", describe(object))?;
        }
        locks.into_iter().try_for_each(|object| writeln!(out, "\t- locked {}", describe(object)))?;
    }
    Ok(())
}

/// For each activation of a stopped thread, from the top down, the objects that it has locked.
///
/// Locking keeps no list, so they are found among the frames' references. An object goes to the outermost activation
/// that can reach it and that takes locks at all.
pub fn held_locks<'s>(thread: &Thread<'s>, record: &Stopped) -> Vec<Vec<Handle<'s>>> {
    let takes_locks = |Activation { method, .. }: &Activation| {
        const MONITORENTER: u8 = 0xc2;
        method.is(access::SYNCHRONIZED) || method.code().is_some_and(|code| code.bytes.contains(&MONITORENTER))
    };
    let mut seen = std::collections::HashSet::new();
    let mut locks = Vec::new();
    for frame in record.frames().collect::<Vec<_>>().into_iter().rev() {
        for activation in frame.activations().collect::<Vec<_>>().into_iter().rev() {
            let mut objects = Vec::new();
            if takes_locks(&activation) {
                objects
                    .extend(activation.method.class.existing_mirror(thread).filter(|_| activation.method.is_static()));
                frame.references(|_, object| objects.extend(object));
            }
            objects.retain(|&object| monitor::owner(object) == Some(record.index) && seen.insert(object.raw()));
            locks.push(objects.into_iter().map(|object| thread.root(object)).collect());
        }
    }
    locks.reverse();
    locks
}

fn describe(object: Handle) -> String {
    let class = object.class();
    let mirrored = class.traits.is_mirror.then(|| format!(" for {}", Class::of_mirror(object).binary_name()));
    format!("<{:#018x}> (a {}{})", object.raw().address(), class.binary_name(), mirrored.unwrap_or_default())
}

fn describe_status(status: Status) -> &'static str {
    match status {
        Status::New => "NEW",
        Status::Terminated => "TERMINATED",
        Status::Runnable => "RUNNABLE",
        Status::Sleeping => "TIMED_WAITING (sleeping)",
        Status::Waiting => "WAITING (on object monitor)",
        Status::TimedWaiting => "TIMED_WAITING (on object monitor)",
        Status::Parked => "WAITING (parking)",
        Status::TimedParked => "TIMED_WAITING (parking)",
        Status::Blocked => "BLOCKED (on object monitor)",
    }
}
