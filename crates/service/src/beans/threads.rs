//! The thread bean: counts, processor times, allocated bytes and deadlocks.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hashbrown::HashMap;
use natives::table::{Table, checked};
use natives::thread::{census, dump, live_threads, record_of};
use natives::{fields, pure};
use runtime::thread::status::DAEMON;
use runtime::thread::{Status, Stopped, statistics};
use runtime::{Handle, KnownClass, Object, Result, Thread, native};

fields!("java/lang/Thread": ID: i64 = "tid");
static THREAD: KnownClass = KnownClass::new("java/lang/Thread");
static CPU_TIME_ENABLED: AtomicBool = AtomicBool::new(true);
/// The bytes are counted either way. It only tells the library whether to ask.
static ALLOCATION_ENABLED: AtomicBool = AtomicBool::new(true);

const GET_THREADS: &str = "()[Ljava/lang/Thread;";

pub static NATIVES: Table = checked(&[
    (
        "sun/management/VMManagementImpl",
        &[
            ("isThreadCpuTimeEnabled", "()Z", pure!(|| CPU_TIME_ENABLED.load(Relaxed))),
            ("isThreadAllocatedMemoryEnabled", "()Z", pure!(|| ALLOCATION_ENABLED.load(Relaxed))),
            ("isThreadContentionMonitoringEnabled", "()Z", pure!(|| statistics::are_waits_timed())),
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
            ("setThreadAllocatedMemoryEnabled0", "(Z)V", pure!(|on: bool| ALLOCATION_ENABLED.store(on, Relaxed))),
            ("getThreadAllocatedMemory0", "(J)J", native!(allocated_bytes)),
            ("getThreadAllocatedMemory1", "([J[J)V", native!(fill_allocated_bytes)),
            ("getTotalThreadAllocatedMemory", "()J", native!(total_allocated_bytes)),
            ("setThreadContentionMonitoringEnabled0", "(Z)V", pure!(|on: bool| statistics::time_waits(on))),
            ("resetContentionTimes0", "(J)V", native!(reset_waiting_times)),
            ("findMonitorDeadlockedThreads0", GET_THREADS, native!(deadlocked::<true>)),
            ("findDeadlockedThreads0", GET_THREADS, native!(deadlocked::<false>)),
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

/// For a question about many threads, which would otherwise search them all for each.
pub fn live_by_id<'s>(thread: &Thread<'s>) -> HashMap<i64, Handle<'s>> {
    live_threads(thread).into_iter().map(|object| (object.get(&ID), object)).collect()
}

fn with_id<'s>(live: &[Handle<'s>], id: i64) -> Option<Handle<'s>> {
    live.iter().copied().find(|object| object.get(&ID) == id)
}

/// In nanoseconds, or -1 if there is no such thread. Zero is the id of the current one.
fn cpu_time<const USER: bool>(thread: &mut Thread, id: i64) -> Result<i64> {
    let object = if id == 0 { thread.object() } else { with_id(&live_threads(thread), id) };
    Ok(cpu_time_of(object, USER))
}

fn cpu_time_of(object: Option<Handle>, in_user_mode: bool) -> i64 {
    object.and_then(record_of).and_then(|record| census::cpu_time(record.index, in_user_mode)).unwrap_or(-1)
}

fn cpu_times<const USER: bool>(thread: &mut Thread, ids: Handle, times: Handle) -> Result<()> {
    let live = live_by_id(thread);
    for index in 0..ids.length().min(times.length()) {
        let id: i64 = ids.element(index);
        times.set_element(index, cpu_time_of(live.get(&id).copied(), USER));
    }
    Ok(())
}

/// -1 if there is no such thread. Zero is the id of the current one.
fn allocated_bytes(thread: &mut Thread, id: i64) -> Result<i64> {
    if id == 0 {
        return Ok(thread.allocated_bytes() as i64);
    }
    let object = with_id(&live_threads(thread), id);
    Ok(allocated_by(thread, object))
}

fn allocated_by(thread: &mut Thread, object: Option<Handle>) -> i64 {
    let Some(object) = object else { return -1 };
    let Some(record) = record_of(object) else { return -1 };
    thread.stop_one(record.index, |thread, stopped| {
        // The thread may have ended meanwhile, and left its index to another.
        let stopped = stopped.filter(|it| thread.object_of(it).is_some_and(|its| its.is_same(object)));
        stopped.map_or(-1, |it| it.allocated_bytes() as i64)
    })
}

fn fill_allocated_bytes(thread: &mut Thread, ids: Handle, sizes: Handle) -> Result<()> {
    let live = live_by_id(thread);
    for index in 0..ids.length().min(sizes.length()) {
        let id: i64 = ids.element(index);
        let bytes = allocated_by(thread, live.get(&id).copied());
        sizes.set_element(index, bytes);
    }
    Ok(())
}

fn total_allocated_bytes(thread: &mut Thread) -> Result<i64> {
    Ok(thread.stop_world(|_, all| {
        let by_live_threads: u64 = all.iter().map(Stopped::allocated_bytes).sum();
        (by_live_threads + statistics::allocated_by_ended_threads()) as i64
    }))
}

/// Zero stands for every thread.
fn reset_waiting_times(thread: &mut Thread, id: i64) -> Result<()> {
    let chosen = live_threads(thread).into_iter().filter(|object| id == 0 || object.get(&ID) == id);
    chosen.filter_map(record_of).for_each(|record| record.waits.reset_times());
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
