//! File descriptors as the numbers of open files.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd};

pub fn number_of(file: &File) -> i32 {
    file.as_raw_fd()
}

pub fn standard_stream(number: i32) -> io::Result<ManuallyDrop<File>> {
    // SAFETY: a standard stream is open for as long as the process lives, and this `File` is never dropped.
    Ok(ManuallyDrop::new(unsafe { File::from_raw_fd(number) }))
}

/// The stream is pointed at `/dev/null` instead, so that no later file can take its number.
pub fn close_standard_stream(number: i32) -> io::Result<()> {
    let null = File::options().write(true).open("/dev/null")?;
    // SAFETY: both numbers stay open.
    checked(unsafe { libc::dup2(null.as_raw_fd(), number) })
}

/// Dropping the file would lose the error.
pub fn close(file: File) -> io::Result<()> {
    // SAFETY: the descriptor was the file's, which has given it up.
    checked(unsafe { libc::close(file.into_raw_fd()) })
}

pub fn size_if_regular(file: &File) -> io::Result<Option<u64>> {
    let status = file.metadata()?;
    Ok(status.is_file().then_some(status.len()))
}

pub fn waiting_bytes(file: &File) -> io::Result<u64> {
    let mut count: c_int = 0;
    // SAFETY: FIONREAD writes one int.
    checked(unsafe { libc::ioctl(file.as_raw_fd(), libc::FIONREAD, &mut count) })?;
    Ok(count as u64)
}

pub fn not_open() -> io::Error {
    io::Error::from_raw_os_error(libc::EBADF)
}

fn checked(result: c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
