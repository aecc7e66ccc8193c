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
#[cfg_attr(all(target_os = "linux", target_arch = "x86_64"), path = "guarded_x86_64.rs")]
#[cfg_attr(not(all(target_os = "linux", target_arch = "x86_64")), path = "../unguarded.rs")]
pub mod guarded;
pub mod library;
pub mod limits;
pub mod memory;
pub mod signals;
pub mod strings;
pub mod system;
pub mod thread;
