//! The thread dump that SIGQUIT and `jstack` print: each thread's stack and locks, then any deadlock, in HotSpot's layout.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::ops::Range;
use std::time::SystemTime;

use platform::clock::DateTime;
use runtime::thread::status::{DAEMON, PRIORITY};
use runtime::thread::{Status, Stopped};
use runtime::{Activation, Class, ClassRef, Handle, Obj, Object, Thread, ThreadRecord, access};

use super::census;
pub use super::locks::held_locks;
use super::locks::{as_shown, entered_locks};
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
            let parked = thread.mounted_on(record).or(thread.object_of(record))?;
            let object = parked.handle_named(thread, "parkBlocker")?;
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

/// Finds, for the index of each thread, the ownable synchronizers that it holds.
pub type FindSynchronizers = for<'s> fn(&Thread<'s>, &[Stopped]) -> HashMap<u32, Vec<Handle<'s>>>;

/// What a dump may show besides stacks and monitors.
#[derive(Default)]
pub struct Extras {
    pub allocated_bytes: bool,
    /// It takes a walk of the heap, which the core does not have.
    pub synchronizers: Option<FindSynchronizers>,
}

/// Stops the world, and describes every thread.
pub fn thread_dump(thread: &mut Thread, extras: &Extras) -> String {
    let mut text = String::new();
    thread
        .scope(|thread| thread.stop_world(|thread, records| write_dump(&mut text, thread, records, extras)))
        .expect("a String takes any text");
    text
}

fn write_dump(out: &mut String, thread: &Thread, records: &[Stopped], extras: &Extras) -> fmt::Result {
    let DateTime { year, month, day, hour, minute, second, .. } = DateTime::local(SystemTime::now());
    writeln!(out, "{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")?;
    writeln!(out, "Full thread dump demitasse ({} interpreted mode):\n", env!("CARGO_PKG_VERSION"))?;
    let synchronizers = extras.synchronizers.map(|find| find(thread, records));
    for record in records {
        let status = thread.status_of(record);
        let Some(object) = thread.object_of(record).filter(|_| status != Status::Terminated) else { continue };
        write_heading(out, thread, record, object, extras)?;
        if let Some(mounted) = thread.mounted_on(record) {
            let (id, depth) = (id_of(thread, mounted), virtual_depth(record));
            writeln!(out, "   Carrying virtual thread #{id}")?;
            write_stack(out, thread, record, depth..usize::MAX)?;
            writeln!(out, "   Mounted virtual thread #{id}")?;
            write_stack(out, thread, record, 0..depth)?;
        } else {
            writeln!(out, "   java.lang.Thread.State: {}", describe_status(status))?;
            write_stack(out, thread, record, 0..usize::MAX)?;
        }
        if let Some(synchronizers) = &synchronizers {
            writeln!(out, "\n   Locked ownable synchronizers:")?;
            match synchronizers.get(&record.index) {
                Some(owned) => owned.iter().try_for_each(|&object| writeln!(out, "\t- {}", describe(object)))?,
                None => writeln!(out, "\t- None")?,
            }
        }
        writeln!(out)?;
    }
    write_deadlocks(out, thread, records)
}

/// How many of a stopped thread's activations, from the top, are those of the virtual thread that it carries.
pub fn virtual_depth(record: &Stopped) -> usize {
    record.virtual_frames().flat_map(|frame| frame.activations()).count()
}

fn id_of(thread: &Thread, object: Obj) -> i64 {
    THREAD.loaded().and_then(|it| it.field_named("tid")).map_or(0, |it| object.field(thread, &it).long())
}

/// The tools that read dumps look for `tid` and `nid`. The second is the number that `top -H` shows.
fn write_heading(out: &mut String, thread: &Thread, record: &Stopped, object: Obj, extras: &Extras) -> fmt::Result {
    let id = id_of(thread, object);
    let daemon = if DAEMON.get(thread, object) { " daemon" } else { "" };
    write!(out, "\"{}\" #{id}{daemon} prio={} os_prio=0", thread.name_of(record), PRIORITY.get(thread, object))?;
    let identity = census::identity(record.index);
    if let (Some(identity), Some(nanoseconds)) = (identity, census::cpu_time(record.index, false)) {
        let elapsed = runtime::uptime().saturating_sub(identity.started);
        write!(out, " cpu={:.2}ms elapsed={:.2}s", nanoseconds as f64 / 1e6, elapsed.as_secs_f64())?;
    }
    if extras.allocated_bytes {
        write!(out, " allocated={}K", record.allocated_bytes() >> 10)?;
    }
    let activity = match thread.status_of(record) {
        Status::Blocked => "waiting for monitor entry",
        Status::Waiting | Status::TimedWaiting => "in Object.wait()",
        Status::Sleeping | Status::Parked | Status::TimedParked => "waiting on condition",
        _ => "runnable",
    };
    let address = std::sync::Arc::as_ptr(record).addr();
    writeln!(out, " tid={address:#018x} nid={:#x} {activity}", identity.map_or(0, |identity| identity.system_id))
}

fn write_deadlocks(out: &mut String, thread: &Thread, records: &[Stopped]) -> fmt::Result {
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
            write_stack(out, thread, record, 0..usize::MAX)?;
        }
        writeln!(out)?;
    }
    match cycles.len() {
        0 => Ok(()),
        1 => writeln!(out, "Found 1 deadlock.\n"),
        count => writeln!(out, "Found {count} deadlocks.\n"),
    }
}

/// Writes the activations at these depths.
fn write_stack(out: &mut String, thread: &Thread, record: &Stopped, depths: Range<usize>) -> fmt::Result {
    let mut awaited = obstacle(thread, record).filter(|_| depths.start == 0);
    let frames = record.activations().zip(entered_locks(thread, record)).take(depths.end).skip(depths.start);
    for (activation, locks) in frames.filter(|(frame, locks)| !is_hidden(&frame.method) || !locks.is_empty()) {
        let Activation { method, .. } = activation;
        writeln!(out, "\tat {}", describe_frame(as_shown(activation)))?;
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

/// As in a stack trace, but with the module inside the parentheses.
fn describe_frame(activation: Activation) -> String {
    let events::Location { class, method, file, line, .. } = activation.location();
    let place = match (file, line) {
        _ if activation.method.is(access::NATIVE) => "Native Method".into(),
        (Some(file), Some(line)) => format!("{file}:{line}"),
        (Some(file), None) => file,
        (None, _) => "Unknown Source".into(),
    };
    match module_of(activation.method.class) {
        Some(module) => format!("{class}.{method}({module}/{place})"),
        None => format!("{class}.{method}({place})"),
    }
}

/// The name of a class's module with its version, as in `java.base@17`. `None` for an unnamed one.
pub fn module_of(class: ClassRef) -> Option<String> {
    let module = loader::modules::of_class(class.element())?;
    Some(module.version.as_ref().map_or_else(|| module.name.clone(), |version| format!("{}@{version}", module.name)))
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
