//! What is left of `image` where the executable cannot be made a library.

use std::io;
use std::path::PathBuf;

/// Runs `body`.
#[inline]
pub fn on_any_thread<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// The file that this code was loaded from.
pub fn path() -> io::Result<PathBuf> {
    std::env::current_exe()
}
