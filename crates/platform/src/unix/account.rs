//! The user's entry in the system's database of accounts.

use std::ffi::{CStr, OsString, c_char};
use std::path::PathBuf;

use super::strings::from_c;

/// Room for the texts of an entry. Real ones take a hundredth of it.
const ROOM: usize = 16 << 10;

pub struct Account {
    pub name: OsString,
    pub home: PathBuf,
}

/// The account of the user who runs the process. In a container there may be none.
pub fn account() -> Option<Account> {
    let mut texts = vec![0 as c_char; ROOM];
    let mut found = std::ptr::null_mut();
    // SAFETY: zeros are a valid `passwd`. If the call finds the user, it points the entry's fields at terminated
    // strings in `texts`, and they are copied while that lives.
    unsafe {
        let mut entry: libc::passwd = std::mem::zeroed();
        libc::getpwuid_r(libc::getuid(), &mut entry, texts.as_mut_ptr(), texts.len(), &mut found);
        if found.is_null() || entry.pw_name.is_null() || entry.pw_dir.is_null() {
            return None;
        }
        Some(Account { name: from_c(CStr::from_ptr(entry.pw_name)), home: from_c(CStr::from_ptr(entry.pw_dir)).into() })
    }
}
