//! Windows 10 and later.
#![allow(unsafe_code)] // Calls of the Win32 API.

pub mod account;
pub mod allocator;
pub mod arguments;
pub mod calendar;
pub mod clock;
pub mod console;
pub mod descriptors;
pub mod event;
pub mod fault;
pub mod files;
// Windows refuses to shorten a file that is mapped.
#[path = "../unguarded.rs"]
pub mod guarded;
pub mod library;
pub mod limits;
pub mod memory;
pub mod signals;
pub mod strings;
pub mod system;
pub mod thread;

/// The result of a function that gives zero when it fails.
fn checked(status: windows_sys::core::BOOL) -> std::io::Result<()> {
    if status == 0 { Err(std::io::Error::last_os_error()) } else { Ok(()) }
}
