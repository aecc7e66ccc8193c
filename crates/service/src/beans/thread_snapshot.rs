//! `ThreadSnapshot`, from which JDK 25 writes each platform thread and each virtual one to a file.

use natives::fields;
use natives::lang::backtrace;
use natives::table::{Table, checked};
use natives::thread::continuation::{carrier_of, continuation_of, is_virtual};
use natives::thread::{dump, record_of};
use runtime::thread::{Status, Stopped};
use runtime::{Handle, KnownClass, KnownMethod, Object, Result, Thread, native};

use super::stack::Stack;

static SNAPSHOT: KnownClass = KnownClass::new("jdk/internal/vm/ThreadSnapshot");
static LOCK: KnownClass = KnownClass::new("jdk/internal/vm/ThreadSnapshot$ThreadLock");
fields!("jdk/internal/vm/ThreadSnapshot": NAME = "name", STATUS: i32 = "threadStatus", CARRIER = "carrierThread",
    TRACE = "stackTrace", LOCKS = "locks", BLOCKER_KIND: i32 = "blockerTypeOrdinal", BLOCKER = "blockerObject");
fields!("jdk/internal/vm/ThreadSnapshot$ThreadLock": DEPTH: i32 = "depth", LOCKED = "obj");
fields!("java/lang/Thread": THREAD_NAME = "name", PARK_BLOCKER = "parkBlocker");
fields!("java/lang/Enum": ORDINAL: i32 = "ordinal");

static GET_STATE: KnownMethod = KnownMethod::new("java/lang/Thread", "getState", "()Ljava/lang/Thread$State;");
/// It leaves the names of the JDK's own loaders, and the versions of its modules, out of the elements' text.
static FORMAT: KnownMethod = KnownMethod::new(
    "java/lang/StackTraceElement",
    "of",
    "([Ljava/lang/StackTraceElement;)[Ljava/lang/StackTraceElement;",
);

pub static NATIVES: Table = checked(&[(
    "jdk/internal/vm/ThreadSnapshot",
    &[("create", "(Ljava/lang/Thread;)Ljdk/internal/vm/ThreadSnapshot;", native!(create))],
)]);

struct Moment<'s> {
    status: Status,
    awaited: Option<Handle<'s>>,
    carrier: Option<Handle<'s>>,
    stack: Stack<'s>,
}

/// `None` if the thread is not alive.
fn create<'s>(thread: &mut Thread<'s>, object: Handle) -> Result<Option<Handle<'s>>> {
    let moment = match running(thread, object) {
        None if is_virtual(object) => unmounted(thread, object)?,
        moment => moment,
    };
    moment.map(|moment| describe(thread, object, &moment)).transpose()
}

/// A platform thread, or a virtual one that is mounted.
fn running<'s>(thread: &mut Thread<'s>, object: Handle) -> Option<Moment<'s>> {
    let carrier = if is_virtual(object) { Some(thread.root(carrier_of(thread, object)?)) } else { None };
    let record = carrier.map_or_else(|| record_of(object), record_of)?;
    thread.stop_one(record.index, |thread, stopped| {
        let stopped: &Stopped = stopped?;
        let mounted = thread.mounted_on(stopped);
        // It may have ended or moved meanwhile, and left its place to another.
        let found = if carrier.is_some() { mounted } else { thread.object_of(stopped) };
        found.filter(|found| found.is_same(object))?;
        let stack = match carrier {
            Some(_) => Stack::of_mounted(thread, stopped),
            None => Stack::of_platform_thread(thread, stopped, usize::MAX),
        };
        if carrier.is_none() && mounted.is_some() {
            // Whatever it waits for is the virtual thread's business.
            return Some(Moment { status: Status::Runnable, awaited: None, carrier, stack });
        }
        let awaited = dump::obstacle(thread, stopped).map(|obstacle| obstacle.object);
        Some(Moment { status: thread.status_of(stopped), awaited, carrier, stack })
    })
}

/// Its frames are in the heap and never change there, so nothing need stand still. It has none on its way to a carrier.
fn unmounted<'s>(thread: &mut Thread<'s>, object: Handle) -> Result<Option<Moment<'s>>> {
    let state = GET_STATE.call(thread, &[object.into()])?.reference().map_or(0, |state| state.get(&ORDINAL));
    let monitor = monitor::awaited_by_unmounted(thread, object).map(|monitor| thread.root(monitor));
    let blocker = object.handle(thread, &PARK_BLOCKER);
    // In the order of `Thread.State`.
    let (status, awaited) = match (state, monitor) {
        (1, _) => (Status::Runnable, None),
        (2, _) => (Status::Blocked, monitor),
        (3, Some(_)) => (Status::Waiting, monitor),
        (3, None) => (Status::Parked, blocker),
        (4, Some(_)) => (Status::TimedWaiting, monitor),
        (4, None) => (Status::TimedParked, blocker),
        _ => return Ok(None),
    };
    let frozen = thread.frozen_frames(continuation_of(thread, object));
    let stack = frozen.map(|frozen| Stack::of_unmounted(thread, object, &frozen)).unwrap_or_default();
    Ok(Some(Moment { status, awaited, carrier: None, stack }))
}

fn describe<'s>(thread: &mut Thread<'s>, object: Handle, moment: &Moment) -> Result<Handle<'s>> {
    let (class, lock_class) = (SNAPSHOT.initialized(thread)?, LOCK.initialized(thread)?);
    let snapshot = thread.new_instance(class)?;
    snapshot.set_reference(&NAME, object.handle(thread, &THREAD_NAME));
    snapshot.set(&STATUS, moment.status as i32);
    snapshot.set_reference(&CARRIER, moment.carrier);
    let trace = backtrace::elements(thread, &moment.stack.frames)?;
    snapshot.set_reference(&TRACE, FORMAT.call(thread, &[trace.into()])?.reference());
    let locks = thread.new_array_from(lock_class, &moment.stack.monitors, |thread, &(locked, depth)| {
        let lock = thread.new_instance(lock_class)?;
        lock.set(&DEPTH, depth);
        lock.set_reference(&LOCKED, Some(locked));
        Ok(Some(lock))
    })?;
    snapshot.set_reference(&LOCKS, Some(locks));
    // In the order of the library's `BlockerLockType`.
    let blocker_kind = match moment.status {
        Status::Parked | Status::TimedParked => 0,
        Status::Blocked => 1,
        _ => 2,
    };
    snapshot.set(&BLOCKER_KIND, blocker_kind);
    snapshot.set_reference(&BLOCKER, moment.awaited);
    Ok(snapshot)
}
