//! A thread at one moment: its stack, the locks that it holds and waits for, and how much it has waited.

use natives::fields;
use natives::lang::backtrace;
use natives::table::{Table, checked};
use natives::thread::dump::{self, Obstacle};
use natives::thread::locks::{as_shown, held_locks};
use natives::thread::{live_threads, record_of};
use runtime::thread::statistics::{Wait, are_waits_timed};
use runtime::thread::{Status, Stopped};
use runtime::{Activation, Class, Handle, Kind, KnownClass, Object, Result, Thread, Value};
use runtime::{known_classes, native, strings};

use super::threads::with_id;
use crate::inspect::synchronizers;

static INFO: KnownClass = KnownClass::new("java/lang/management/ThreadInfo");

pub static NATIVES: Table = checked(&[
    (
        "sun/management/ThreadImpl",
        &[
            ("getThreadInfo1", "([JI[Ljava/lang/management/ThreadInfo;)V", native!(fill_infos)),
            ("dumpThreads0", "([JZZI)[Ljava/lang/management/ThreadInfo;", native!(infos)),
        ],
    ),
    (
        "jdk/internal/vm/ThreadSnapshot",
        &[("create", "(Ljava/lang/Thread;)Ljdk/internal/vm/ThreadSnapshot;", native!(snapshot_for_file))],
    ),
]);

/// A thread as it was while it was stopped.
struct Snapshot<'s> {
    object: Handle<'s>,
    status: Status,
    awaited: Option<Handle<'s>>,
    owner: Option<Handle<'s>>,
    /// How often it has been blocked and for how many milliseconds, and the same for waiting.
    waits: [i64; 4],
    frames: Vec<Activation>,
    /// Each with the depth of the frame that locked it.
    monitors: Vec<(Handle<'s>, i32)>,
    synchronizers: Vec<Handle<'s>>,
}

impl<'s> Snapshot<'s> {
    /// `all` are the threads that are stopped.
    fn take(thread: &Thread<'s>, object: Handle<'s>, depth: usize, all: &[Stopped]) -> Option<Self> {
        let by_index = |index: u32| all.iter().find(|record| record.index == index);
        let record = by_index(record_of(object)?.index)?;
        let (mut frames, mut monitors) = (Vec::new(), Vec::new());
        // The counts alone are asked for often, and need no look at the stack.
        let locks = if depth == 0 { Vec::new() } else { held_locks(thread, record) };
        let stack = record.activations().zip(locks);
        for (activation, locks) in stack.filter(|(it, _)| !backtrace::is_hidden(&it.method)).take(depth) {
            activation.method.class.home.keep_loaded(thread);
            monitors.extend(locks.into_iter().map(|lock| (lock, frames.len() as i32)));
            frames.push(as_shown(activation));
        }
        let obstacle = dump::obstacle(thread, record);
        let owner = |it: Obstacle| Some(thread.root(thread.object_of(by_index(it.owner?)?)?));
        let (awaited, owner) = (obstacle.map(|it| it.object), obstacle.and_then(owner));
        let count = |wait| record.waits.count(wait) as i64;
        let time = |wait| if are_waits_timed() { record.waits.time(wait).as_millis() as i64 } else { -1 };
        let waits = [count(Wait::Blocked), time(Wait::Blocked), count(Wait::Waiting), time(Wait::Waiting)];
        let status = thread.status_of(record);
        Some(Self { object, status, awaited, owner, waits, frames, monitors, synchronizers: Vec::new() })
    }

    /// A new `ThreadInfo`.
    fn describe<'t>(&self, thread: &mut Thread<'t>, with_monitors: bool) -> Result<Handle<'t>> {
        const DESCRIPTOR: &str = "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ\
                                  [Ljava/lang/StackTraceElement;[Ljava/lang/Object;[I[Ljava/lang/Object;)V";
        let monitors = if with_monitors { &self.monitors[..] } else { &[] };
        let (class, any) = (INFO.get(thread)?, known_classes::OBJECT.get(thread)?);
        let trace = backtrace::elements(thread, &self.frames)?;
        let locked = thread.new_array_from(any, monitors, |thread, monitor| Ok(Some(thread.root(monitor.0))))?;
        let depths = thread.new_array_of(Class::primitive(Kind::Int), monitors.len())?;
        monitors.iter().enumerate().for_each(|(index, monitor)| depths.set_element(index, monitor.1));
        let owned = thread.new_array_from(any, &self.synchronizers, |thread, &it| Ok(Some(thread.root(it))))?;

        let mut arguments =
            vec![self.object.into(), (self.status as i32).into(), self.awaited.into(), self.owner.into()];
        arguments.extend(self.waits.map(Value::Long));
        arguments.extend([trace, locked, depths, owned].map(Value::from));
        thread.construct(class, DESCRIPTOR, &arguments)
    }
}

/// Of the threads with these ids, or of all. A negative depth is no limit.
fn infos<'s>(
    thread: &mut Thread<'s>,
    ids: Option<Handle>,
    with_monitors: bool,
    with_synchronizers: bool,
    depth: i32,
) -> Result<Handle<'s>> {
    let snapshots: Vec<_> = thread.stop_world(|thread, all| {
        let live = live_threads(thread);
        let chosen: Vec<_> = match ids {
            Some(ids) => ids.elements(thread).iter().map(|&id| with_id(&live, id)).collect(),
            None => live.into_iter().map(Some).collect(),
        };
        let owned = if with_synchronizers { synchronizers::by_owner(thread, all) } else { Default::default() };
        let take = |object: Handle<'s>| {
            let synchronizers = owned.get(&record_of(object)?.index).cloned().unwrap_or_default();
            Some(Snapshot { synchronizers, ..Snapshot::take(thread, object, depth as usize, all)? })
        };
        chosen.into_iter().map(|object| take(object?)).collect()
    });
    let class = INFO.get(thread)?;
    thread.new_array_from(class, &snapshots, |thread, snapshot| {
        snapshot.as_ref().map(|snapshot| snapshot.describe(thread, with_monitors)).transpose()
    })
}

fn fill_infos(thread: &mut Thread, ids: Handle, depth: i32, result: Handle) -> Result<()> {
    let infos = infos(thread, Some(ids), false, false, depth)?;
    for index in 0..infos.length().min(result.length()) {
        result.set_reference_element(index, infos.reference_element(thread, index));
    }
    Ok(())
}

/// A new `ThreadSnapshot`, from which JDK 25 writes a thread to a file. `None` if the thread is not alive.
fn snapshot_for_file<'s>(thread: &mut Thread<'s>, object: Handle) -> Result<Option<Handle<'s>>> {
    static SNAPSHOT: KnownClass = KnownClass::new("jdk/internal/vm/ThreadSnapshot");
    static LOCK: KnownClass = KnownClass::new("jdk/internal/vm/ThreadSnapshot$ThreadLock");
    fields!("jdk/internal/vm/ThreadSnapshot": NAME = "name", STATUS: i32 = "threadStatus", TRACE = "stackTrace",
        LOCKS = "locks", BLOCKER_KIND: i32 = "blockerTypeOrdinal", BLOCKER = "blockerObject");
    fields!("jdk/internal/vm/ThreadSnapshot$ThreadLock": DEPTH: i32 = "depth", LOCKED = "obj");
    fields!("java/lang/Thread": THREAD_NAME = "name");

    let (object, Some(record)) = (thread.root(object), record_of(object)) else { return Ok(None) };
    let snapshot = thread.stop_one(record.index, |thread, stopped| {
        Snapshot::take(thread, object, usize::MAX, std::slice::from_ref(stopped?))
    });
    let Some(snapshot) = snapshot else { return Ok(None) };

    let (class, lock_class) = (SNAPSHOT.initialized(thread)?, LOCK.initialized(thread)?);
    let result = thread.new_instance(class)?;
    let name = object.handle(thread, &THREAD_NAME).map_or_else(|| strings::new(thread, ""), Ok)?;
    result.set_reference(&NAME, Some(name));
    result.set(&STATUS, snapshot.status as i32);
    result.set_reference(&TRACE, Some(backtrace::elements(thread, &snapshot.frames)?));
    let locks = thread.new_array_from(lock_class, &snapshot.monitors, |thread, &(locked, depth)| {
        let lock = thread.new_instance(lock_class)?;
        lock.set(&DEPTH, depth);
        lock.set_reference(&LOCKED, Some(locked));
        Ok(Some(lock))
    })?;
    result.set_reference(&LOCKS, Some(locks));
    // The library numbers them so.
    let blocker_kind = match snapshot.status {
        Status::Parked | Status::TimedParked => 0,
        Status::Blocked => 1,
        _ => 2,
    };
    result.set(&BLOCKER_KIND, blocker_kind);
    result.set_reference(&BLOCKER, snapshot.awaited);
    Ok(Some(result))
}
