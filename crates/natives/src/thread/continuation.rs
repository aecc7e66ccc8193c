//! `Continuation` and `VirtualThread`, from JDK 21 on. The library schedules virtual threads itself, and asks the VM
//! only to move their frames (`runtime::thread::continuation`) and to say which thread is the current one.

use events::{Finding, Unmounting};
use runtime::thread::Transfer;
use runtime::{Diversion, Diverted, Handle, NativeFn, Obj, Object, Result, Thread, diverting, native};

use crate::table::{Table, checked};

const CONTINUATION: &str = "jdk/internal/vm/Continuation";
const VIRTUAL_THREAD: &str = "java/lang/VirtualThread";
const NOTHING: NativeFn = pure!(|| ());

fields!(CONTINUATION: SCOPE = "scope", PARENT = "parent", IS_DONE: bool = "done");
fields!(VIRTUAL_THREAD: OWN_CONTINUATION = "cont", CARRIER = "carrierThread");

pub(crate) static NATIVES: Table = checked(&[
    ("jdk/internal/vm/ContinuationSupport", &[("isSupported0", "()Z", pure!(|| true))]),
    (
        CONTINUATION,
        &[
            ("registerNatives", "()V", NOTHING),
            ("enterSpecial", "(Ljdk/internal/vm/Continuation;ZZ)V", diverting!(enter)),
            ("doYield", "()I", diverting!(yield_now)),
            ("isPinned0", "(Ljdk/internal/vm/ContinuationScope;)I", native!(pin_within)),
            ("pin", "()V", native!(|thread: &mut Thread| thread.add_pins(1))),
            ("unpin", "()V", native!(|thread: &mut Thread| thread.add_pins(-1))),
        ],
    ),
    ("java/lang/Thread", &[("setCurrentThread", "(Ljava/lang/Thread;)V", native!(set_current))]),
    (
        VIRTUAL_THREAD,
        &[
            ("registerNatives", "()V", NOTHING),
            (
                "takeVirtualThreadListToUnblock",
                "()Ljava/lang/VirtualThread;",
                native!(|thread: &mut Thread| Ok(monitor::take_woken(thread))),
            ),
            ("notifyJvmtiStart", "()V", native!(report_start)),
            ("notifyJvmtiEnd", "()V", native!(report_end)),
            // A debugger tells these from the frames, and there is no flight recorder.
            ("notifyJvmtiMount", "(Z)V", NOTHING),
            ("notifyJvmtiUnmount", "(Z)V", NOTHING),
            ("notifyJvmtiHideFrames", "(Z)V", NOTHING),
            ("notifyJvmtiDisableSuspend", "(Z)V", NOTHING),
            ("postPinnedEvent", "(Ljava/lang/String;)V", NOTHING),
        ],
    ),
]);

/// Whether it is a virtual thread's object.
pub fn is_virtual(object: impl Object) -> bool {
    object.class().name == VIRTUAL_THREAD
}

/// The continuation of a virtual thread.
pub fn continuation_of<'t>(thread: &'t Thread, virtual_thread: impl Object) -> Obj<'t> {
    virtual_thread.reference(thread, &OWN_CONTINUATION).expect("a virtual thread has a continuation")
}

/// The platform thread on which a virtual thread is mounted.
pub fn carrier_of<'t>(thread: &'t Thread, virtual_thread: impl Object) -> Option<Obj<'t>> {
    virtual_thread.reference(thread, &CARRIER)
}

/// It returns when the continuation ends or yields.
fn enter(thread: &mut Thread, _: Handle, has_yielded: bool, is_virtual: bool) -> Diverted<()> {
    let transfer = match (has_yielded, is_virtual) {
        (false, _) => Some(Transfer::Start),
        (true, false) => Some(Transfer::Resume { is_interrupted: false }),
        (true, true) => monitor::resume(thread),
    };
    transfer.map_or(Ok(()), |transfer| Err(Diversion::Transfer(transfer)))
}

/// It returns zero when the continuation goes on, or at once the reason why it cannot yield.
fn yield_now(thread: &mut Thread) -> Diverted<i32> {
    if let Some(pin) = thread.pin(1, monitor::virtual_threads_keep_monitors()) {
        thread.report_pin(pin);
        return Ok(pin as i32);
    }
    thread.freeze(runtime::thread::Pause::InNative)?;
    Err(Diversion::Transfer(Transfer::Unmount))
}

/// Why the continuations down to the one of this scope could not yield, or zero.
fn pin_within(thread: &mut Thread, scope: Handle) -> Result<i32> {
    let mut count = 0;
    let mut next = thread.continuation();
    while let Some(continuation) = next {
        count += 1;
        let is_last = continuation.reference(thread, &SCOPE).is_some_and(|own| own.is_same(scope));
        next = if is_last { None } else { continuation.reference(thread, &PARENT) };
    }
    Ok(thread.pin(count, monitor::virtual_threads_keep_monitors()).map_or(0, |pin| pin as i32))
}

fn set_current(thread: &mut Thread, _: Handle, next: Handle) -> Result<()> {
    thread.report_virtual(|carrier| {
        let has_ended = continuation_of(thread, thread.mounted_on(thread)?).get(&IS_DONE);
        has_ended.then_some(Finding::Unmounted { carrier, cause: Unmounting::End, frames: 0, size: 0 })
    });
    monitor::switch_thread(thread, next);
    runtime::debugging::debugger().inspect(|debugger| debugger.thread_switched(thread));
    Ok(())
}

fn report_start(thread: &mut Thread) -> Result<()> {
    runtime::debugging::debugger().inspect(|debugger| _ = debugger.thread_starts(thread));
    Ok(())
}

fn report_end(thread: &mut Thread) -> Result<()> {
    runtime::debugging::debugger().inspect(|debugger| debugger.thread_ends(thread));
    Ok(())
}
