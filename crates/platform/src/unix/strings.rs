//! On Unix a path or an argument is bytes already.

use std::ffi::{CStr, CString, OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;

/// Whether arguments and paths are bytes, whose charset only the locale tells.
pub const ARE_BYTES: bool = true;

/// The text as the system's C functions take it. It fails for text that holds a zero.
pub fn to_c(text: impl AsRef<OsStr>) -> io::Result<CString> {
    Ok(CString::new(text.as_ref().as_bytes())?)
}

/// The inverse of [`to_c`].
pub fn from_c(text: &CStr) -> OsString {
    OsStr::from_bytes(text.to_bytes()).to_owned()
}

pub fn from_bytes(bytes: &[u8]) -> OsString {
    OsStr::from_bytes(bytes).to_owned()
}
