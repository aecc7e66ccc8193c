//! A virtual thread that has to wait at a monitor gives up its carrier (JEP 491).
//!
//! It takes the steps of any other thread, and stands in the same queues. But where that would park, it unmounts, and
//! where that would be unparked, the library's scheduler is asked to mount it again. The library learns what the thread
//! waits for from its `state`, and sees to time-outs and interrupts.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::fence;

use events::{Finding, Unmounting};
use parking_lot::{Condvar, Mutex};
use runtime::debugging::{self, AtMonitor};
use runtime::thread::{Pause, Transfer};
use runtime::{Handle, KnownField, Obj, Object, Result, Thread};

use crate::java::{self, Lock, MONITORS, Queued};
use crate::word::Word;
use crate::{debugged, owners, protocol};

const VIRTUAL_THREAD: &str = "java/lang/VirtualThread";
static STATE: KnownField<i32> = KnownField::new(VIRTUAL_THREAD, "state");
static NOTIFIED: KnownField<bool> = KnownField::new(VIRTUAL_THREAD, "notified");
static TIMEOUT: KnownField<i64> = KnownField::new(VIRTUAL_THREAD, "timeout");
static IS_LISTED: KnownField<bool> = KnownField::new(VIRTUAL_THREAD, "onWaitingList");
static NEXT: KnownField = KnownField::new(VIRTUAL_THREAD, "next");
static AWAITED: KnownField = KnownField::new(VIRTUAL_THREAD, "vmAwaited");
/// How often it had entered the monitor when it called `wait`; zero if it is at a `monitorenter`.
static ENTRIES: KnownField<i32> = KnownField::new(VIRTUAL_THREAD, "vmEntries");
/// Whether it has called `wait`, and has not run since.
static IS_WAITING: KnownField<bool> = KnownField::new(VIRTUAL_THREAD, "vmIsWaiting");

/// Values of `state`. The library turns each that ends in "ing" into the next one once the thread is unmounted.
mod state {
    pub const RUNNING: i32 = 2;
    pub const BLOCKING: i32 = 12;
    pub const BLOCKED: i32 = 13;
    pub const WAITING: i32 = 15;
    pub const WAIT: i32 = 16;
    pub const TIMED_WAITING: i32 = 17;
    pub const TIMED_WAIT: i32 = 18;
}

/// The ids of the threads that are to try their monitors again.
static WOKEN: Mutex<Vec<u32>> = Mutex::new(Vec::new());
static HAS_WOKEN: Condvar = Condvar::new();

/// `monitorenter`. A virtual thread that cannot enter now is frozen, and has entered when it is thawed.
pub fn enter_or_unmount(thread: &mut Thread, object: Handle) -> Result<Option<Transfer>> {
    let Some(this) = running_virtual_thread(thread) else { return java::enter(thread, object).map(|()| None) };
    let is_reported = debugged::contends(thread, object);
    thread.count_monitors(1);
    let transfer = enter_as_virtual(thread, this, object);
    if is_reported && transfer.is_none() {
        debugged::report(thread, object, AtMonitor::HasEntered);
    }
    thread.checkpoint();
    Ok(transfer)
}

fn enter_as_virtual(thread: &mut Thread, this: Handle, object: Handle) -> Option<Transfer> {
    let id = thread.lock_id();
    if protocol::enter_or_inflate(&mut Lock { thread: &mut *thread, object })?.enter_soon(id) {
        return None;
    }
    if !freeze(thread, this, Pause::AtMonitor) {
        protocol::enter(&mut Lock { thread, object });
        return None;
    }
    // Freezing may have collected, and so reclaimed the monitor.
    if let Some(monitor) = protocol::enter_or_inflate(&mut Lock { thread: &mut *thread, object }) {
        monitor.join_queue(Queued::Unmounted(id));
        if !monitor.try_from_queue(id, 1) {
            this.set_reference(&AWAITED, Some(object));
            this.set(&ENTRIES, 0);
            this.set(&STATE, state::BLOCKING);
            return Some(Transfer::Unmount);
        }
    }
    owners::clear_queued(thread);
    thread.discard_frozen();
    None
}

/// Begins `Object.wait` for a virtual thread that can unmount. Otherwise it does nothing. Zero `millis` are for ever.
#[must_use]
pub fn unmount_to_wait(thread: &mut Thread, object: Handle, millis: i64) -> Option<Transfer> {
    let this = running_virtual_thread(thread)?;
    if !java::holds_lock(thread, object) || thread.is_interrupted() {
        return None;
    }
    // One that has to keep its carrier is reported as any other thread is.
    if debugging::debugger().is_some() && thread.pin(1, owners::virtual_threads_keep_monitors()).is_none() {
        debugged::report(thread, object, AtMonitor::Waits { millis });
    }
    if !freeze(thread, this, Pause::InNative) {
        return None;
    }
    this.set(&NOTIFIED, false);
    let id = thread.lock_id();
    let entries = protocol::monitor_to_wait_on(&Lock { thread, object }).begin_wait(Queued::Unmounted(id));
    this.set_reference(&AWAITED, Some(object));
    this.set(&ENTRIES, entries as i32);
    this.set(&IS_WAITING, true);
    this.set(&TIMEOUT, millis);
    this.set(&STATE, if millis > 0 { state::TIMED_WAITING } else { state::WAITING });
    Some(Transfer::Unmount)
}

/// How the virtual thread that has just been mounted again goes on. `None` if the monitor that it needs is still taken.
#[must_use]
pub fn resume(thread: &Thread) -> Option<Transfer> {
    let this = thread.mounted_on(thread).filter(|_| runtime::profile().virtual_threads_own_monitors);
    let Some((this, object)) = this.and_then(|this| Some((this, this.reference(thread, &AWAITED)?))) else {
        return Some(Transfer::Resume { is_interrupted: false });
    };
    let index = Word(object.lock_word()).monitor().expect("a monitor with a user is not reclaimed");
    let (monitor, id) = (MONITORS.get(index), thread.lock_id());
    // The flag spares a thread that was notified the search of a wait set that it is no longer in.
    if this.get(&IS_WAITING) && !this.get(&NOTIFIED) {
        monitor.give_up_waiting(id);
    }
    this.set(&IS_WAITING, false);

    let entries = this.get(&ENTRIES) as u32;
    if !monitor.try_from_queue(id, entries.max(1)) {
        this.set(&STATE, state::BLOCKING);
        thread.report_virtual(|carrier| Some(Finding::Mounted { carrier, is_start: false, frames: 0 }));
        thread.report_virtual(|carrier| {
            Some(Finding::Unmounted { carrier, cause: Unmounting::Monitor, frames: 0, size: 0 })
        });
        return None;
    }
    this.set_reference(&AWAITED, None::<Obj>);
    owners::clear_queued(thread);
    let was_given_up = entries > 0 && !this.get(&NOTIFIED);
    Some(Transfer::Resume { is_interrupted: was_given_up && thread.take_interrupt() })
}

/// Tells a debugger that the current thread, which has just been thawed, has this object's monitor.
pub fn report_thawed(thread: &mut Thread, object: Handle, has_waited: bool, is_interrupted: bool) {
    let is_notified = thread.mounted_on(thread).is_some_and(|this| this.get(&NOTIFIED));
    let timed_out = !is_notified && !is_interrupted;
    debugged::report(
        thread,
        object,
        if has_waited { AtMonitor::HasWaited { timed_out } } else { AtMonitor::HasEntered },
    );
}

/// The object at whose monitor an unmounted virtual thread waits.
pub fn awaited_by_unmounted<'t>(thread: &'t Thread, virtual_thread: impl Object) -> Option<Obj<'t>> {
    virtual_thread.reference(thread, &AWAITED)
}

/// The current thread, if it is a virtual one that owns its monitors, and is in none of the library's transitions.
#[inline]
fn running_virtual_thread<'s>(thread: &Thread<'s>) -> Option<Handle<'s>> {
    let this = thread.mounted_on(thread).filter(|_| runtime::profile().virtual_threads_own_monitors)?;
    let is_innermost = thread.continuation() == this.reference(thread, &owners::CONTINUATION);
    (is_innermost && this.get(&STATE) == state::RUNNING).then(|| thread.root(this))
}

/// Does all that may fail before the thread joins a queue. Returns false if it has to stay on its carrier.
fn freeze(thread: &mut Thread, this: Handle, pause: Pause) -> bool {
    if let Some(pin) = thread.pin(1, owners::virtual_threads_keep_monitors()) {
        thread.report_pin(pin);
        return false;
    }
    let Err(thrown) = owners::set_queued(thread, this).and_then(|()| thread.freeze(pause)) else { return true };
    // With no room for its frames, it can still wait.
    thread.catch(thrown);
    owners::clear_queued(thread);
    false
}

/// The counterpart of unparking. It takes no `Thread`, since the fast path of `monitorexit` calls it.
pub(crate) fn wake(id: u32) {
    WOKEN.lock().push(id);
    HAS_WOKEN.notify_one();
}

/// A thread has been moved from a wait set to the entry queue, so neither a time-out nor an interrupt is to mount it.
pub(crate) fn notified(thread: &Thread, id: u32) {
    let waiter = owners::queued(thread, id).expect("a thread in a wait set is held");
    waiter.set(&NOTIFIED, true);
    // The library sets the state and then reads the flag, so one of the two sees the other.
    fence(SeqCst);
    for waiting in [state::WAIT, state::TIMED_WAIT] {
        waiter.compare_and_set(&STATE, waiting, state::BLOCKED);
    }
}

/// Waits until threads are woken, and gives them as a list that is linked through `next`. One daemon of the library
/// calls this, and hands them to their schedulers.
pub fn take_woken<'s>(thread: &mut Thread<'s>) -> Option<Handle<'s>> {
    let ids = thread.blocking(|| {
        let mut woken = WOKEN.lock();
        HAS_WOKEN.wait_while(&mut woken, |woken| woken.is_empty());
        std::mem::take(&mut *woken)
    });
    let mut head = None;
    // A thread may have got its monitor meanwhile, or have been woken twice.
    for woken in ids.into_iter().rev().filter_map(|id| owners::queued(thread, id)) {
        if !woken.get(&IS_LISTED) {
            woken.set(&IS_LISTED, true);
            woken.set_reference(&NEXT, head);
            head = Some(woken);
        }
    }
    head
}
