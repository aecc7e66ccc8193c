//! `java.lang.Thread`. Each Java thread is an OS thread, and its `eetop` field holds its index while it is alive.
//!
//! There are no continuations, so from JDK 21 on the library gives each virtual thread an OS thread too.

pub mod census;
pub mod dump;
mod life;
pub(crate) mod waiting;

use std::sync::Arc;
use std::sync::LazyLock;
use std::sync::atomic::AtomicI64;

use runtime::thread::threads;
use runtime::{
    Handle, KnownClass, KnownField, NativeFn, Object, Result, Thread, ThreadRecord, errors, native, profile,
};

pub use life::{
    await_non_daemons, construct, dispatch_uncaught, exit, main_group, native_stack_size, set_main_group, spawn_daemon,
};

use crate::Table;
use crate::lang::backtrace;

static THREAD: KnownClass = KnownClass::new("java/lang/Thread");
static EETOP: KnownField = KnownField::new("java/lang/Thread", "eetop");
static BINDINGS: KnownField = KnownField::new("java/lang/Thread", "scopedValueBindings");
static CACHE: KnownField = KnownField::new("java/lang/Thread", "scopedValueCache");

const NOTHING: NativeFn = |_, _| Ok(0);

pub(crate) static NATIVES: Table = &[
    (
        "java/lang/Thread",
        &[
            ("currentThread", "()Ljava/lang/Thread;", native!(current)),
            ("currentCarrierThread", "()Ljava/lang/Thread;", native!(current)),
            ("start0", "()V", native!(life::start)),
            ("getThreads", "()[Ljava/lang/Thread;", native!(all_threads)),
            ("dumpThreads", "([Ljava/lang/Thread;)[[Ljava/lang/StackTraceElement;", native!(stack_traces)),
            ("getStackTrace0", "()Ljava/lang/Object;", native!(stack_trace)),
            ("holdsLock", "(Ljava/lang/Object;)Z", native!(holds_lock)),
            ("setPriority0", "(I)V", native!(set_priority)),
            ("getNextThreadIdOffset", "()J", native!(next_id_address)),
            ("scopedValueCache", "()[Ljava/lang/Object;", native!(|thread: &mut Thread| own(thread, &CACHE))),
            ("setScopedValueCache", "([Ljava/lang/Object;)V", native!(set_cache)),
            // HotSpot drops the bindings when the stack overflows, and finds them again in frames. We never drop them.
            ("findScopedValueBindings", "()Ljava/lang/Object;", native!(|thread: &mut Thread| own(thread, &BINDINGS))),
            ("ensureMaterializedForStackWalk", "(Ljava/lang/Object;)V", NOTHING),
            ("registerNatives", "()V", NOTHING),
            ("setNativeName", "(Ljava/lang/String;)V", NOTHING),
            // Only Windows has the event.
            ("clearInterruptEvent", "()V", NOTHING),
            ("stop0", "(Ljava/lang/Object;)V", native!(stop)),
            ("suspend0", "()V", native!(|thread: &mut Thread| unsupported(thread, "Thread.suspend"))),
            ("resume0", "()V", native!(|thread: &mut Thread| unsupported(thread, "Thread.resume"))),
        ],
    ),
    ("jdk/internal/vm/ContinuationSupport", &[("isSupported0", "()Z", native!(|_: &mut Thread| Ok(false)))]),
    // With no continuation to unmount, there is nothing to pin.
    (
        "jdk/internal/vm/Continuation",
        &[("registerNatives", "()V", NOTHING), ("pin", "()V", NOTHING), ("unpin", "()V", NOTHING)],
    ),
    (
        "java/lang/VirtualThread",
        &[
            ("registerNatives", "()V", NOTHING),
            ("takeVirtualThreadListToUnblock", "()Ljava/lang/VirtualThread;", native!(await_unmounted)),
        ],
    ),
];

/// The thread that a `java.lang.Thread` stands for, while it is alive.
pub fn record_of(object: impl Object) -> Option<Arc<ThreadRecord>> {
    ThreadRecord::by_index(object.get::<i64>(EETOP.offset()) as u32)
}

/// The live platform threads.
pub fn live_threads(thread: &Thread) -> Vec<Handle> {
    let is_virtual = |object: &Handle| object.class().ancestry().any(|it| it.name == "java/lang/BaseVirtualThread");
    let is_alive = |object: &Handle| object.get::<i64>(EETOP.offset()) != 0;
    let objects = threads().into_iter().filter_map(|record| record.object().map(|object| thread.root(object)));
    objects.filter(|object| is_alive(object) && !is_virtual(object)).collect()
}

fn current(thread: &mut Thread) -> Result<Option<Handle>> {
    Ok(thread.object())
}

pub fn all_threads(thread: &mut Thread) -> Result<Handle> {
    let (class, objects) = (THREAD.get(thread)?, live_threads(thread));
    thread.new_array_from(class, &objects, |_, &object| Ok(Some(object)))
}

/// The frames of a thread, if it is alive. Only that thread is stopped for it.
fn stack_trace(thread: &mut Thread, this: Handle) -> Result<Option<Handle>> {
    let Some(record) = record_of(this) else { return Ok(None) };
    let frames = thread.stop_one(record.index, |thread, stopped| {
        // The thread may have ended meanwhile, and left its index to another.
        let stopped = stopped.filter(|stopped| stopped.object().is_some_and(|object| object.is_same(this)))?;
        let frames = backtrace::visible_frames(stopped);
        frames.iter().for_each(|frame| frame.method.class.home.keep_loaded(thread));
        Some(frames)
    });
    frames.map(|frames| backtrace::elements(thread, &frames)).transpose()
}

fn stack_traces(thread: &mut Thread, threads: Handle) -> Result<Handle> {
    static ELEMENT: KnownClass = KnownClass::new("java/lang/StackTraceElement");
    let trace_class = ELEMENT.get(thread)?.array_class(thread)?;
    let threads: Vec<_> = (0..threads.length()).map(|index| threads.element_handle(thread, index)).collect();
    thread.new_array_from(trace_class, &threads, |thread, other| other.map_or(Ok(None), |it| stack_trace(thread, it)))
}

fn holds_lock(thread: &mut Thread, object: Handle) -> Result<bool> {
    Ok(monitor::holds_lock(thread, object))
}

/// As on HotSpot for Linux, a priority is recorded and does not affect scheduling.
fn set_priority(thread: &mut Thread, this: Handle, priority: i32) -> Result<()> {
    runtime::thread::status::PRIORITY.set(thread, this, priority);
    Ok(())
}

/// The library counts thread ids here. Those below the first are reserved for the main thread.
fn next_id_address(_: &mut Thread) -> Result<i64> {
    static NEXT_ID: LazyLock<AtomicI64> = LazyLock::new(|| AtomicI64::new(profile().first_thread_id));
    Ok(NEXT_ID.as_ptr() as i64)
}

/// A daemon of the library waits here for virtual threads that were unmounted at a monitor. None ever is.
fn await_unmounted(thread: &mut Thread) -> Result<()> {
    loop {
        thread.park(|record| &record.wakeup, None);
    }
}

fn own(thread: &mut Thread, field: &KnownField) -> Result<Option<Handle>> {
    Ok(thread.object().and_then(|object| object.handle(thread, field.offset())))
}

fn set_cache(thread: &mut Thread, cache: Option<Handle>) -> Result<()> {
    thread.object().inspect(|object| object.set_reference(CACHE.offset(), cache));
    Ok(())
}

fn stop(thread: &mut Thread, this: Handle, error: Handle) -> Result<()> {
    match record_of(this) {
        None => Ok(()),
        Some(record) if record.index == thread.index => Err(thread.throw_object(error)),
        Some(_) => unsupported(thread, "Thread.stop of another thread"),
    }
}

fn unsupported(thread: &mut Thread, what: &str) -> Result<()> {
    Err(thread.throw(errors::UNSUPPORTED_OPERATION, format!("demitasse does not support {what}")))
}
