//! A thread at one moment: its stack, the locks that it holds and waits for, and how much it has waited.

use natives::lang::backtrace;
use natives::table::{Table, checked};
use natives::thread::dump::{self, Obstacle};
use natives::thread::{live_threads, record_of};
use runtime::thread::statistics::{Wait, are_waits_timed};
use runtime::thread::{Status, Stopped};
use runtime::{Class, Handle, Kind, KnownClass, Object, Result, Thread, Value};
use runtime::{known_classes, native};

use super::stack::Stack;
use super::threads::live_by_id;
use crate::inspect::synchronizers;

static INFO: KnownClass = KnownClass::new("java/lang/management/ThreadInfo");

pub static NATIVES: Table = checked(&[(
    "sun/management/ThreadImpl",
    &[
        ("getThreadInfo1", "([JI[Ljava/lang/management/ThreadInfo;)V", native!(fill_infos)),
        ("dumpThreads0", "([JZZI)[Ljava/lang/management/ThreadInfo;", native!(infos)),
    ],
)]);

/// What the library takes from a thread's state, besides its status.
const IS_SUSPENDED: i32 = 0x10_0000;
const IS_IN_NATIVE: i32 = 0x40_0000;

/// A thread as it was while it was stopped.
struct Snapshot<'s> {
    object: Handle<'s>,
    state: i32,
    awaited: Option<Handle<'s>>,
    owner: Option<Handle<'s>>,
    /// How often it has been blocked and for how many milliseconds, and the same for waiting.
    waits: [i64; 4],
    stack: Stack<'s>,
    synchronizers: Vec<Handle<'s>>,
}

impl<'s> Snapshot<'s> {
    /// `all` are the threads that are stopped.
    fn take(thread: &Thread<'s>, object: Handle<'s>, depth: usize, all: &[Stopped]) -> Option<Self> {
        let by_index = |index: u32| all.iter().find(|record| record.index == index);
        let record = by_index(record_of(object)?.index)?;
        // The counts alone are asked for often, and need no look at the stack.
        let stack = if depth == 0 { Stack::default() } else { Stack::of_platform_thread(thread, record, depth) };
        let obstacle = dump::obstacle(thread, record);
        let owner = |it: Obstacle| Some(thread.root(thread.object_of(by_index(it.owner?)?)?));
        let (status, awaited, owner) = match thread.mounted_on(record).map(|mounted| thread.root(mounted)) {
            // As on HotSpot, a carrier counts as waiting for the virtual thread that it carries.
            Some(mounted) => (Status::Waiting, Some(mounted), Some(mounted)),
            None => (thread.status_of(record), obstacle.map(|it| it.object), obstacle.and_then(owner)),
        };
        let is_in_c = record.frames().next().is_some_and(|top| top.code().method.foreign() != 0);
        let in_native = if is_in_c && status == Status::Runnable { IS_IN_NATIVE } else { 0 };
        let suspended = if record.is_suspended() { IS_SUSPENDED } else { 0 };
        let state = status as i32 | in_native | suspended;
        let count = |wait| record.waits.count(wait) as i64;
        let time = |wait| if are_waits_timed() { record.waits.time(wait).as_millis() as i64 } else { -1 };
        let waits = [count(Wait::Blocked), time(Wait::Blocked), count(Wait::Waiting), time(Wait::Waiting)];
        Some(Self { object, state, awaited, owner, waits, stack, synchronizers: Vec::new() })
    }

    /// A new `ThreadInfo`.
    fn describe<'t>(&self, thread: &mut Thread<'t>, with_monitors: bool) -> Result<Handle<'t>> {
        const DESCRIPTOR: &str = "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ\
                                  [Ljava/lang/StackTraceElement;[Ljava/lang/Object;[I[Ljava/lang/Object;)V";
        let monitors = if with_monitors { &self.stack.monitors[..] } else { &[] };
        let (class, any) = (INFO.get(thread)?, known_classes::OBJECT.get(thread)?);
        let trace = backtrace::elements(thread, &self.stack.frames)?;
        let locked = thread.new_array_from(any, monitors, |thread, monitor| Ok(Some(thread.root(monitor.0))))?;
        let depths = thread.new_array_of(Class::primitive(Kind::Int), monitors.len())?;
        monitors.iter().enumerate().for_each(|(index, monitor)| depths.set_element(index, monitor.1));
        let owned = thread.new_array_from(any, &self.synchronizers, |thread, &it| Ok(Some(thread.root(it))))?;

        let mut arguments = vec![self.object.into(), self.state.into(), self.awaited.into(), self.owner.into()];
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
        let chosen: Vec<_> = match ids {
            Some(ids) => {
                let live = live_by_id(thread);
                ids.elements::<i64>(thread).iter().map(|id| live.get(id).copied()).collect()
            }
            None => live_threads(thread).into_iter().map(Some).collect(),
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
