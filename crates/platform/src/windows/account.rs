//! The user's account.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

pub struct Account {
    pub name: OsString,
    pub home: PathBuf,
}

/// The account of the user who runs the process. Windows puts it in the environment of every session.
pub fn account() -> Option<Account> {
    Some(Account { name: env::var_os("USERNAME")?, home: env::home_dir()? })
}
