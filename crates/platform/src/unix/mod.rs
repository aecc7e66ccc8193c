//! Linux and macOS.
#![allow(unsafe_code)] // Calls of the C library.

pub mod account;
pub mod allocator;
pub mod arguments;
pub mod calendar;
pub mod clock;
pub mod console;
pub mod descriptors;
pub mod fault;
pub mod files;
#[cfg_attr(
    any(not(target_os = "linux"), not(any(target_arch = "x86_64", target_arch = "aarch64")), feature = "as-on-macos"),
    path = "../unguarded.rs"
)]
pub mod guarded;
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
pub mod image;
pub mod library;
pub mod limits;
pub mod memory;
pub mod signals;
pub mod strings;
pub mod system;
pub mod thread;

/// Whether memory and threads are handled in Linux's own ways. Otherwise it is in those that macOS allows.
const AS_ON_LINUX: bool = cfg!(all(target_os = "linux", not(feature = "as-on-macos")));
