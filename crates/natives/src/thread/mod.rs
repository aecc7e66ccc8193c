//! `java.lang.Thread`. Each Java thread is an OS thread, and its `eetop` field holds its index while it is alive.
//!
//! There are no continuations, so from JDK 21 on the library gives each virtual thread an OS thread too.

pub mod census;
mod control;
pub mod dump;
mod life;
pub mod locks;
mod roster;
pub(crate) mod waiting;

use runtime::{Handle, KnownClass, KnownField, NativeFn, Object, Result, Thread, native};

pub use life::{construct, dispatch_uncaught, exit, native_stack_size, spawn_daemon, start};
pub use roster::{await_non_daemons, live_threads, main_group, record_of, set_main_group};
pub use waiting::on_interrupt;

use self::roster::THREAD;
use crate::lang::backtrace;
use crate::table::{Table, checked};

static BINDINGS: KnownField = KnownField::new("java/lang/Thread", "scopedValueBindings");
static CACHE: KnownField = KnownField::new("java/lang/Thread", "scopedValueCache");

const NOTHING: NativeFn = pure!(|| ());

pub(crate) static NATIVES: Table = checked(&[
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
            ("getNextThreadIdOffset", "()J", pure!(|| roster::next_id_address())),
            ("scopedValueCache", "()[Ljava/lang/Object;", native!(|thread: &mut Thread| own(thread, &CACHE))),
            ("setScopedValueCache", "([Ljava/lang/Object;)V", native!(set_cache)),
            // HotSpot drops the bindings when the stack overflows, and finds them again in frames. We never drop them.
            ("findScopedValueBindings", "()Ljava/lang/Object;", native!(|thread: &mut Thread| own(thread, &BINDINGS))),
            ("ensureMaterializedForStackWalk", "(Ljava/lang/Object;)V", NOTHING),
            ("registerNatives", "()V", NOTHING),
            ("setNativeName", "(Ljava/lang/String;)V", native!(set_native_name)),
            // Only Windows has the event.
            ("clearInterruptEvent", "()V", NOTHING),
            ("stop0", "(Ljava/lang/Object;)V", native!(control::stop)),
            ("suspend0", "()V", native!(control::suspend)),
            ("resume0", "()V", native!(control::resume)),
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
]);

fn current<'s>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    Ok(thread.object())
}

pub fn all_threads<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let (class, objects) = (THREAD.get(thread)?, live_threads(thread));
    thread.new_array_from(class, &objects, |thread, &object| Ok(Some(thread.root(object))))
}

/// The frames of a thread, if it is alive. Only that thread is stopped for it.
fn stack_trace<'s>(thread: &mut Thread<'s>, this: Handle) -> Result<Option<Handle<'s>>> {
    let Some(record) = record_of(this) else { return Ok(None) };
    let frames = thread.stop_one(record.index, |thread, stopped| {
        // The thread may have ended meanwhile, and left its index to another.
        let stopped = stopped.filter(|stopped| thread.object_of(stopped).is_some_and(|object| object.is_same(this)))?;
        let frames = backtrace::visible_frames(stopped);
        frames.iter().for_each(|frame| frame.method.class.home.keep_loaded(thread));
        Some(frames)
    });
    frames.map(|frames| backtrace::elements(thread, &frames)).transpose()
}

fn stack_traces<'s>(thread: &mut Thread<'s>, threads: Handle) -> Result<Handle<'s>> {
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

/// A daemon of the library waits here for virtual threads that were unmounted at a monitor. None ever is.
fn await_unmounted<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    loop {
        thread.park(|record| &record.wakeup, None);
    }
}

fn own<'s>(thread: &mut Thread<'s>, field: &KnownField) -> Result<Option<Handle<'s>>> {
    Ok(thread.object().and_then(|object| object.handle(thread, field)))
}

fn set_cache(thread: &mut Thread, cache: Option<Handle>) -> Result<()> {
    thread.object().inspect(|object| object.set_reference(&CACHE, cache));
    Ok(())
}

/// The system lets a thread name only itself.
fn set_native_name(thread: &mut Thread, object: Handle, name: Handle) -> Result<()> {
    if record_of(object).is_some_and(|record| record.index == thread.index) {
        platform::thread::set_name(&runtime::strings::to_string(thread, name));
    }
    Ok(())
}
