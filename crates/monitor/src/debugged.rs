//! What a debugger is told of monitors. It may keep the thread for any time, so that is in no queue when it is told.

use runtime::debugging::{self, AtMonitor};
use runtime::thread::Status;
use runtime::{Handle, Thread};

use crate::java::{holds_lock, owner};

#[inline]
pub(crate) fn report(thread: &mut Thread, object: Handle, what: AtMonitor) {
    if let Some(debugger) = debugging::debugger() {
        debugger.at_monitor(thread, object, what);
    }
}

/// Tells of a thread that is about to enter a monitor which another holds, and says whether it has.
#[inline]
pub(crate) fn contends(thread: &mut Thread, object: Handle) -> bool {
    let is_contended = debugging::debugger().is_some() && owner(object).is_some() && !holds_lock(thread, object);
    if is_contended {
        report_contention(thread, object);
    }
    is_contended
}

/// The debugger is to find the thread blocked already.
#[cold]
fn report_contention(thread: &mut Thread, object: Handle) {
    thread.set_awaited(Some(object));
    thread.set_status(Status::Blocked);
    report(thread, object, AtMonitor::Contends);
    thread.set_awaited(None::<Handle>);
    thread.set_status(Status::Runnable);
}
