//! The calling thread and its stack.

use std::ffi::OsStr;
use std::thread::JoinHandle;

use windows_sys::Win32::System::Threading::{
    GetCurrentThread, GetCurrentThreadId, GetCurrentThreadStackLimits, SetThreadDescription,
};

/// Windows starts a new thread on an idle processor by itself.
pub fn move_away(_thread: &JoinHandle<()>) {}

/// A number that no other live thread has, and that is not zero. A fault's handler may ask for it.
pub fn current_id() -> usize {
    system_id() as usize
}

/// The number by which the system's tools know the calling thread.
pub fn system_id() -> u64 {
    // SAFETY: it has no precondition.
    unsafe { GetCurrentThreadId() }.into()
}

/// The first thread's stack has the size that the linker gave it, which is too small.
pub fn can_grow_stack(_bytes: usize) -> bool {
    false
}

/// Gives the calling thread the name that debuggers show.
pub fn set_name(name: &str) {
    if let Ok(name) = super::strings::to_wide(OsStr::new(name)) {
        // SAFETY: the name is terminated.
        unsafe { SetThreadDescription(GetCurrentThread(), name.as_ptr()) };
    }
}

/// How much of the calling thread's stack is left, if the system tells.
pub fn free_stack() -> Option<usize> {
    /// The guard pages, and the room that handlers of exceptions need below any frame.
    const KEPT: usize = 32 << 10;
    let (mut lowest, mut highest) = (0, 0);
    // SAFETY: it writes only to the two numbers.
    unsafe { GetCurrentThreadStackLimits(&mut lowest, &mut highest) };
    (&raw const lowest).addr().checked_sub(lowest + KEPT)
}
