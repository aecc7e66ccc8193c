//! Handles as the numbers of open files.

use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::os::windows::io::{AsRawHandle, FromRawHandle, IntoRawHandle};
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{CloseHandle, ERROR_INVALID_HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, GetFileSizeEx, GetFileType};
use windows_sys::Win32::System::Console::{
    GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;

use super::checked;

const STANDARD: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

/// A handle is a multiple of four that fits in 32 bits, so it is never a standard stream's number.
pub fn number_of(file: &File) -> i32 {
    file.as_raw_handle().addr() as i32
}

pub fn standard_stream(number: i32) -> io::Result<ManuallyDrop<File>> {
    // SAFETY: it has no precondition.
    let handle = unsafe { GetStdHandle(STANDARD[number as usize]) };
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(not_open());
    }
    // SAFETY: a standard stream is open until the program closes it, and this `File` is never dropped.
    Ok(ManuallyDrop::new(unsafe { File::from_raw_handle(handle) }))
}

/// The stream leads to `NUL` from now on.
pub fn close_standard_stream(number: i32) -> io::Result<()> {
    let stream = standard_stream(number)?;
    let null = File::options().read(true).write(true).open("NUL")?;
    // SAFETY: the new handle is never closed but here.
    checked(unsafe { SetStdHandle(STANDARD[number as usize], null.into_raw_handle()) })?;
    // A parent may give the output and the error stream one handle, which the other still needs.
    let is_shared = (0..3).flat_map(standard_stream).any(|other| other.as_raw_handle() == stream.as_raw_handle());
    if is_shared { Ok(()) } else { close(ManuallyDrop::into_inner(stream)) }
}

/// Dropping the file would lose the error.
pub fn close(file: File) -> io::Result<()> {
    // SAFETY: the handle was the file's, which has given it up.
    checked(unsafe { CloseHandle(file.into_raw_handle()) })
}

/// The size of a file on a disk. Windows refuses a console's metadata, and takes a pipe for a file by its own.
pub fn size_if_regular(file: &File) -> io::Result<Option<u64>> {
    // SAFETY: the handle is open.
    if unsafe { GetFileType(file.as_raw_handle()) } != FILE_TYPE_DISK {
        return Ok(None);
    }
    let mut size = 0;
    // SAFETY: it writes only to `size`.
    checked(unsafe { GetFileSizeEx(file.as_raw_handle(), &mut size) })?;
    Ok(Some(size as u64))
}

pub fn waiting_bytes(file: &File) -> io::Result<u64> {
    let mut count = 0;
    // SAFETY: it writes only to `count`, and refuses a handle that is no pipe's.
    checked(unsafe { PeekNamedPipe(file.as_raw_handle(), null_mut(), 0, null_mut(), &mut count, null_mut()) })?;
    Ok(count.into())
}

pub fn not_open() -> io::Error {
    io::Error::from_raw_os_error(ERROR_INVALID_HANDLE as i32)
}
