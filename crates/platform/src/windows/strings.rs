//! On Windows a path or an argument is UTF-16. C code takes it in the system's code page, such as GBK.

use std::ffi::{CStr, CString, OsStr, OsString};
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::ptr::{null, null_mut};

use windows_sys::Win32::Globalization::{CP_ACP, MultiByteToWideChar, WideCharToMultiByte};

/// Whether arguments and paths are bytes, whose charset only the locale tells.
pub const ARE_BYTES: bool = false;

/// The text as the system's C functions take it. It fails for text that holds a zero.
pub fn to_c(text: impl AsRef<OsStr>) -> io::Result<CString> {
    let wide = to_wide(text.as_ref())?;
    // No code page takes more than four bytes for a unit.
    let mut bytes = vec![0; 4 * wide.len()];
    // SAFETY: the text is terminated, and the call is told how much room there is.
    unsafe {
        WideCharToMultiByte(CP_ACP, 0, wide.as_ptr(), -1, bytes.as_mut_ptr(), bytes.len() as i32, null(), null_mut())
    };
    Ok(CStr::from_bytes_until_nul(&bytes).map_err(io::Error::other)?.to_owned())
}

/// The inverse of [`to_c`].
pub fn from_c(text: &CStr) -> OsString {
    from_code_page(text.to_bytes())
}

/// Bytes that are not UTF-8 come from a file that was saved in the system's code page.
pub fn from_bytes(bytes: &[u8]) -> OsString {
    str::from_utf8(bytes).map_or_else(|_| from_code_page(bytes), OsString::from)
}

fn from_code_page(bytes: &[u8]) -> OsString {
    let mut wide = vec![0; bytes.len()];
    let room = bytes.len() as i32;
    // SAFETY: the call is told how many bytes there are, and how much room.
    let length = unsafe { MultiByteToWideChar(CP_ACP, 0, bytes.as_ptr(), room, wide.as_mut_ptr(), room) };
    OsString::from_wide(&wide[..length as usize])
}

/// The text as the system's own functions take it, with a terminator. It fails for text that holds a zero.
pub(super) fn to_wide(text: &OsStr) -> io::Result<Vec<u16>> {
    if text.as_encoded_bytes().contains(&0) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    Ok(text.encode_wide().chain([0]).collect())
}

/// # Safety
/// The text must be terminated.
pub(super) unsafe fn from_wide(text: *const u16) -> OsString {
    // SAFETY: the caller's promise.
    let units = (0..).map(|index| unsafe { text.add(index).read() });
    OsString::from_wide(&units.take_while(|&unit| unit != 0).collect::<Vec<_>>())
}
