//! JNI proper. `downcall` goes from Java to C, and `upcall` from C to the `functions` of a `JNIEnv`.
#![allow(unsafe_code)] // All of this is the border with C, whose pointers are taken on trust as JNI defines them.

mod abi;
#[cfg_attr(not(all(unix, target_arch = "x86_64")), path = "creation/unsupported.rs")]
mod creation;
mod downcall;
#[cfg(unix)]
mod elf;
mod env;
mod exports;
mod foreign;
mod functions;
#[cfg(windows)]
mod interrupt_events;
mod invocation;
mod libjvm;
mod linking;
mod locals;
#[cfg(windows)]
mod pe;
mod platform_text;
mod printf;
mod references;
mod state;
mod table;
#[cfg(unix)]
mod takeover;
pub mod tools;
mod upcall;
mod versions;

pub use creation::shared_library;
pub use downcall::{bind, call};
pub use exports::jvm_functions;
pub use foreign::{NATIVES, link_to_native};
pub use libjvm::start;
pub use platform_text::command_line_string;

/// Why this platform cannot run a JDK's C libraries, if it cannot.
pub const REFUSAL: Option<&str> = None;
