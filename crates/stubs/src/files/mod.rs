//! `jdk.internal.vm.Files`, `StrictFiles` and `Jars`: the embedded library's way to the file system. The
//! Java classes give each method's contract.
//!
//! A system call may wait, so it runs while the thread counts as blocked. Arrays can move
//! meanwhile, which is why bytes are copied through a buffer outside the heap.

pub mod descriptors;
pub mod jars;
pub mod paths;
pub mod strict;

use std::io;

use runtime::{Thread, Thrown};

const FILES: &str = "jdk/internal/vm/Files";

/// The system's reason, as the JDK's messages have it.
fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    // Windows ends its reasons with a full stop.
    text.split_once(" (os error").map_or(text.as_str(), |(reason, _)| reason.trim_end_matches('.')).to_owned()
}

fn throw_io(thread: &mut Thread, error: &io::Error) -> Thrown {
    thread.throw("java/io/IOException", reason(error))
}

/// Makes a call that may wait, and turns its failure into an `IOException`.
fn attempt<T>(thread: &mut Thread, call: impl FnOnce() -> io::Result<T> + Send) -> runtime::Result<T> {
    thread.blocking(call).map_err(|error| throw_io(thread, &error))
}
