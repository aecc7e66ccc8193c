//! The calls that the standard library does not offer for a descriptor that Java owns.
#![allow(unsafe_code)] // Descriptors cross into Java as plain numbers.

use std::ffi::CString;
use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, FromRawFd, RawFd};

/// The open file of this number, which stays open afterwards.
pub fn borrow(descriptor: RawFd) -> ManuallyDrop<File> {
    assert!(descriptor >= 0, "FileDescriptor refuses a closed stream");
    // SAFETY: it is never dropped. If Java has closed the number meanwhile, calls on it only fail.
    ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
}

/// A standard stream is pointed at `/dev/null` instead, so that no later file can take its number.
pub fn close(descriptor: RawFd) -> io::Result<()> {
    if descriptor > libc::STDERR_FILENO {
        // SAFETY: Java owns the descriptor, and has forgotten its number.
        return checked(unsafe { libc::close(descriptor) });
    }
    let null = File::options().write(true).open("/dev/null")?;
    // SAFETY: both numbers stay open.
    checked(unsafe { libc::dup2(null.as_raw_fd(), descriptor) })
}

/// The bytes that wait in a pipe or a terminal.
pub fn waiting_bytes(descriptor: RawFd) -> io::Result<u64> {
    let mut count: libc::c_int = 0;
    // SAFETY: FIONREAD writes one int.
    checked(unsafe { libc::ioctl(descriptor, libc::FIONREAD, &mut count) }).map(|()| count as u64)
}

/// `right` is `R_OK`, `W_OK` or `X_OK`.
pub fn permits(path: &str, right: i32) -> bool {
    // SAFETY: the path ends in a zero byte.
    CString::new(path).is_ok_and(|path| unsafe { libc::access(path.as_ptr(), right) } == 0)
}

fn checked(result: libc::c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

pub fn map(file: &File) -> io::Result<memmap2::Mmap> {
    // SAFETY: the bytes change only if the jar is rewritten while it is in use, which `java` does not survive either.
    unsafe { memmap2::Mmap::map(file) }
}
