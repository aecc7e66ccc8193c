//! Reports the exception that ends a virtual thread. The library catches that one itself, so it never reaches the VM.

use events::Topics;
use runtime::{Handle, MethodRef, NativeFn, Replaced, Thread, Unfinished, replacement};

/// What to run before `method`, if it hands an uncaught exception to its handler and someone wants to know.
pub fn watch(method: MethodRef) -> Option<NativeFn> {
    let is_watched = runtime::listening(Topics::END)
        && method.class.name == "java/lang/Thread"
        && method.has_name("dispatchUncaughtException");
    is_watched.then_some(replacement!(report_and_decline))
}

fn report_and_decline(thread: &mut Thread, _: Handle, exception: Handle) -> Replaced<()> {
    // A platform thread's has been reported by now.
    if thread.is_carrying() {
        thread.report_uncaught(exception);
    }
    Err(Unfinished::Declined)
}
