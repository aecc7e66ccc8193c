//! Threads that C has started. One is attached as a daemon at its first upcall, and stays so until it ends.

use runtime::Attached;

use crate::hosted::{creation, invocation};

struct DetachAtExit;

impl Drop for DetachAtExit {
    fn drop(&mut self) {
        // It does nothing if C has detached the thread itself.
        if !creation::is_destroyed() {
            invocation::detach();
        }
    }
}

thread_local! {
    static VISIT: DetachAtExit = const { DetachAtExit };
}

/// Runs `body` on the calling thread, attached.
pub fn attached(body: impl FnOnce()) {
    platform::image::on_any_thread(|| {
        if Attached::current_record().is_some() {
            return body();
        }
        if invocation::attach::<true>(0, std::ptr::null_mut(), None) != jni_sys::JNI_OK {
            super::upcall::fail("a thread of C's could not be attached for an upcall");
        }
        body();
        // C may call from a destructor that runs after ours.
        if VISIT.try_with(|_| ()).is_err() {
            invocation::detach();
        }
    });
}
