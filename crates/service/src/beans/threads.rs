//! The thread bean: counts, processor times, stacks with their locks, and deadlocks.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use natives::lang::backtrace;
use natives::table::{Table, checked};
use natives::thread::dump::{self, Obstacle};
use natives::thread::{census, live_threads, record_of};
use natives::{fields, pure};
use runtime::thread::status::DAEMON;
use runtime::thread::{Status, Stopped};
use runtime::{Activation, Class, Handle, Kind, KnownClass, Object, Result, Thread, Value};
use runtime::{known_classes, native};

fields!("java/lang/Thread": ID: i64 = "tid");
static THREAD: KnownClass = KnownClass::new("java/lang/Thread");
static INFO: KnownClass = KnownClass::new("java/lang/management/ThreadInfo");
static CPU_TIME_ENABLED: AtomicBool = AtomicBool::new(true);

const GET_THREADS: &str = "()[Ljava/lang/Thread;";

pub static NATIVES: Table = checked(&[
    (
        "sun/management/VMManagementImpl",
        &[
            ("isThreadCpuTimeEnabled", "()Z", pure!(|| CPU_TIME_ENABLED.load(Relaxed))),
            ("getTotalThreadCount", "()J", pure!(|| census::started())),
            ("getPeakThreadCount", "()I", pure!(|| census::peak())),
            ("getLiveThreadCount", "()I", native!(|thread: &mut Thread| Ok(live_threads(thread).len() as i32))),
            ("getDaemonThreadCount", "()I", native!(count_daemons)),
        ],
    ),
    (
        "sun/management/ThreadImpl",
        &[
            ("resetPeakThreadCount0", "()V", pure!(|| census::reset_peak())),
            ("setThreadCpuTimeEnabled0", "(Z)V", pure!(|on: bool| CPU_TIME_ENABLED.store(on, Relaxed))),
            ("getThreadTotalCpuTime0", "(J)J", native!(cpu_time::<false>)),
            ("getThreadUserCpuTime0", "(J)J", native!(cpu_time::<true>)),
            ("getThreadTotalCpuTime1", "([J[J)V", native!(cpu_times::<false>)),
            ("getThreadUserCpuTime1", "([J[J)V", native!(cpu_times::<true>)),
            ("findMonitorDeadlockedThreads0", GET_THREADS, native!(deadlocked::<true>)),
            ("findDeadlockedThreads0", GET_THREADS, native!(deadlocked::<false>)),
            ("getThreadInfo1", "([JI[Ljava/lang/management/ThreadInfo;)V", native!(fill_infos)),
            ("dumpThreads0", "([JZZI)[Ljava/lang/management/ThreadInfo;", native!(infos)),
        ],
    ),
]);

fn count_daemons(thread: &mut Thread) -> Result<i32> {
    Ok(live_threads(thread).into_iter().filter(|&object| DAEMON.get(thread, object)).count() as i32)
}

fn thread_array<'s>(thread: &mut Thread<'s>, objects: &[Handle]) -> Result<Handle<'s>> {
    let class = THREAD.get(thread)?;
    thread.new_array_from(class, objects, |thread, &object| Ok(Some(thread.root(object))))
}

fn with_id<'s>(live: &[Handle<'s>], id: i64) -> Option<Handle<'s>> {
    live.iter().copied().find(|object| object.get(&ID) == id)
}

/// In nanoseconds, or -1 if there is no such thread. Zero is the id of the current one.
fn cpu_time<const USER: bool>(thread: &mut Thread, id: i64) -> Result<i64> {
    let object = if id == 0 { thread.object() } else { with_id(&live_threads(thread), id) };
    Ok(object.and_then(record_of).and_then(|record| census::cpu_time(record.index, USER)).unwrap_or(-1))
}

fn cpu_times<const USER: bool>(thread: &mut Thread, ids: Handle, times: Handle) -> Result<()> {
    for index in 0..ids.length().min(times.length()) {
        times.set_element(index, thread.scope(|thread| cpu_time::<USER>(thread, ids.element(index)))?);
    }
    Ok(())
}

fn deadlocked<'s, const MONITORS_ONLY: bool>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    let objects = thread.stop_world(|thread, records| {
        let on_monitors = |cycle: &Vec<&Stopped>| cycle.iter().all(|it| thread.status_of(it) == Status::Blocked);
        let cycles = dump::deadlocks(thread, records).into_iter().filter(|cycle| !MONITORS_ONLY || on_monitors(cycle));
        Vec::from_iter(cycles.flatten().filter_map(|record| thread.object_of(record).map(|object| thread.root(object))))
    });
    (!objects.is_empty()).then(|| thread_array(thread, &objects)).transpose()
}

/// A thread as it was while the world was stopped.
struct Snapshot<'s> {
    object: Handle<'s>,
    status: Status,
    awaited: Option<Handle<'s>>,
    owner: Option<Handle<'s>>,
    frames: Vec<Activation>,
    /// Each with the depth of the frame that locked it.
    monitors: Vec<(Handle<'s>, i32)>,
    /// Those that it owns and another thread is parked on. To find the rest would take a walk of the heap.
    synchronizers: Vec<Handle<'s>>,
}

impl<'s> Snapshot<'s> {
    fn take(thread: &Thread<'s>, object: Handle<'s>, depth: usize, all: &[Stopped]) -> Option<Self> {
        let by_index = |index: u32| all.iter().find(|record| record.index == index);
        let record = by_index(record_of(object)?.index)?;
        let (mut frames, mut monitors) = (Vec::new(), Vec::new());
        let stack = record.activations().zip(dump::held_locks(thread, record));
        for (activation, locks) in stack.filter(|(it, _)| !backtrace::is_hidden(&it.method)).take(depth) {
            // The mirror keeps the method loaded once the frame is gone.
            activation.method.class.existing_mirror(thread).map(|mirror| thread.root(mirror));
            monitors.extend(locks.into_iter().map(|lock| (lock, frames.len() as i32)));
            frames.push(activation);
        }
        let parked = all.iter().filter(|other| thread.status_of(other) != Status::Blocked);
        let owned =
            parked.filter_map(|other| dump::obstacle(thread, other)).filter(|it| it.owner == Some(record.index));
        let mut synchronizers: Vec<_> = owned.map(|obstacle| obstacle.object).collect();
        synchronizers.sort_by_key(|it| it.raw().bits());
        synchronizers.dedup_by_key(|it| it.raw());
        let obstacle = dump::obstacle(thread, record);
        let owner = |it: Obstacle| Some(thread.root(thread.object_of(by_index(it.owner?)?)?));
        let (awaited, owner) = (obstacle.map(|it| it.object), obstacle.and_then(owner));
        Some(Self { object, status: thread.status_of(record), awaited, owner, frames, monitors, synchronizers })
    }

    fn describe<'t>(
        &self,
        thread: &mut Thread<'t>,
        with_monitors: bool,
        with_synchronizers: bool,
    ) -> Result<Handle<'t>> {
        const DESCRIPTOR: &str = "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ\
                                  [Ljava/lang/StackTraceElement;[Ljava/lang/Object;[I[Ljava/lang/Object;)V";
        let monitors = if with_monitors { &self.monitors[..] } else { &[] };
        let synchronizers = if with_synchronizers { &self.synchronizers[..] } else { &[] };
        let (class, any) = (INFO.get(thread)?, known_classes::OBJECT.get(thread)?);
        let depths = thread.new_array_of(Class::primitive(Kind::Int), monitors.len())?;
        monitors.iter().enumerate().for_each(|(index, monitor)| depths.set_element(index, monitor.1));
        let mut arguments =
            vec![self.object.into(), (self.status as i32).into(), self.awaited.into(), self.owner.into()];
        // How often and how long it has been blocked, and has waited, is not measured.
        arguments.extend([Value::Long(-1); 4]);
        arguments.push(backtrace::elements(thread, &self.frames)?.into());
        arguments
            .push(thread.new_array_from(any, monitors, |thread, monitor| Ok(Some(thread.root(monitor.0))))?.into());
        arguments.push(depths.into());
        arguments.push(thread.new_array_from(any, synchronizers, |thread, &it| Ok(Some(thread.root(it))))?.into());
        thread.construct(class, DESCRIPTOR, &arguments)
    }
}

/// Of the threads with these ids, or of all. A negative depth is no limit.
fn infos<'s>(
    thread: &mut Thread<'s>,
    ids: Option<Handle>,
    monitors: bool,
    synchronizers: bool,
    depth: i32,
) -> Result<Handle<'s>> {
    let snapshots: Vec<_> = thread.stop_world(|thread, all| {
        let live = live_threads(thread);
        let chosen: Vec<_> = match ids {
            Some(ids) => ids.elements(thread).iter().map(|&id| with_id(&live, id)).collect(),
            None => live.into_iter().map(Some).collect(),
        };
        chosen.into_iter().map(|object| Snapshot::take(thread, object?, depth as usize, all)).collect()
    });
    let class = INFO.get(thread)?;
    thread.new_array_from(class, &snapshots, |thread, snapshot| {
        snapshot.as_ref().map(|snapshot| snapshot.describe(thread, monitors, synchronizers)).transpose()
    })
}

fn fill_infos(thread: &mut Thread, ids: Handle, depth: i32, result: Handle) -> Result<()> {
    let infos = infos(thread, Some(ids), false, false, depth)?;
    for index in 0..infos.length().min(result.length()) {
        result.set_reference_element(index, infos.reference_element(thread, index));
    }
    Ok(())
}
