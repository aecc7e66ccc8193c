//! A VM whose main thread is a C program's, and which outlives the call that creates it. It is for the launcher alone.

use runtime::{Attached, Options, Settings};

use crate::{Error, boot};

/// Boots on the calling thread, which stays attached.
pub fn create(options: Options, settings: Settings) -> Result<(), Error> {
    let native_stack = platform::thread::free_stack();
    let native_stack = native_stack.ok_or_else(|| Error::Start("The size of the thread's stack is unknown".into()))?;
    boot::start(options, settings, native_stack).map(drop)
}

/// Does what follows the end of `main`.
pub fn destroy(thread: Attached) {
    boot::shut_down(thread, 0);
    runtime::listeners().iter().for_each(|listener| listener.finish());
}
