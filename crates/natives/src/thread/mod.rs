//! `java.lang.Thread`. Each platform thread is an OS thread, and its `eetop` field holds its index while it is alive.

pub mod census;
pub mod continuation;
mod control;
pub mod dump;
pub mod early;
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

pub(crate) static NATIVES: Table = checked(&[(
    "java/lang/Thread",
    &[
        ("currentThread", "()Ljava/lang/Thread;", native!(|thread: &mut Thread| Ok(thread.current()))),
        ("currentCarrierThread", "()Ljava/lang/Thread;", native!(|thread: &mut Thread| Ok(thread.object()))),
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
)]);

pub fn all_threads<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let (class, objects) = (THREAD.get(thread)?, live_threads(thread));
    thread.new_array_from(class, &objects, |thread, &object| Ok(Some(thread.root(object))))
}

/// The frames of a thread, if it is alive, or of a virtual one if it is mounted. Only that thread is stopped for it.
fn stack_trace<'s>(thread: &mut Thread<'s>, this: Handle) -> Result<Option<Handle<'s>>> {
    let is_virtual = continuation::is_virtual(this);
    let record = if is_virtual { continuation::carrier_of(thread, this).and_then(record_of) } else { record_of(this) };
    let Some(record) = record else { return Ok(None) };
    let frames = thread.stop_one(record.index, |thread, stopped| {
        let stopped = stopped?;
        // The thread may have ended or unmounted meanwhile, and left its place to another.
        let running = if is_virtual { thread.mounted_on(stopped) } else { thread.object_of(stopped) };
        running.filter(|running| running.is_same(this))?;
        let frames = match is_virtual {
            true => backtrace::visible(stopped.virtual_frames()),
            false => backtrace::visible_frames(stopped),
        };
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

fn own<'s>(thread: &mut Thread<'s>, field: &KnownField) -> Result<Option<Handle<'s>>> {
    Ok(thread.current().and_then(|object| object.handle(thread, field)))
}

fn set_cache(thread: &mut Thread, cache: Option<Handle>) -> Result<()> {
    thread.current().inspect(|object| object.set_reference(&CACHE, cache));
    Ok(())
}

/// The system lets a thread name only itself.
fn set_native_name(thread: &mut Thread, object: Handle, name: Handle) -> Result<()> {
    if record_of(object).is_some_and(|record| record.index == thread.index) {
        platform::thread::set_name(&runtime::strings::to_string(thread, name));
    }
    Ok(())
}
