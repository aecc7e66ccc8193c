//! `uname`, the machine's load, and its shell.

use std::ffi::{OsStr, c_char, c_int};
use std::process::Command;

/// How a command is given to the shell, as messages show it.
pub const SHELL: &str = "/bin/sh -c";

/// The name by which users know the operating system.
pub fn name() -> Option<String> {
    if cfg!(target_os = "macos") { Some("Mac OS X".into()) } else { Some(text(&uname()?.sysname)) }
}

/// The version by which users know it, which is its kernel's.
#[cfg(target_os = "linux")]
pub fn version() -> Option<String> {
    Some(text(&uname()?.release))
}

/// The version by which users know it, which is not its kernel's.
#[cfg(target_os = "macos")]
pub fn version() -> Option<String> {
    let mut version = [0; 64];
    let mut room = version.len();
    let name = c"kern.osproductversion".as_ptr();
    // SAFETY: the name is terminated, and the call writes no more than there is room for.
    let status = unsafe { libc::sysctlbyname(name, version.as_mut_ptr().cast(), &mut room, std::ptr::null_mut(), 0) };
    (status == 0).then(|| text(&version))
}

/// The machine's own name.
pub fn host_name() -> Option<String> {
    Some(text(&uname()?.nodename))
}

fn uname() -> Option<libc::utsname> {
    // SAFETY: the structure is arrays of characters, for which zero is valid, and `uname` only fills it.
    unsafe {
        let mut names = std::mem::zeroed();
        (libc::uname(&mut names) == 0).then_some(names)
    }
}

fn text(field: &[c_char]) -> String {
    field.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte.to_ne_bytes()[0])).collect()
}

/// Fills in how many threads were ready to run over the last 1, 5 and 15 minutes, and says how many of these it gave.
pub fn load_averages(averages: &mut [f64]) -> Option<usize> {
    let room = averages.len().min(3) as c_int;
    // SAFETY: it writes at most `room` numbers.
    let count = unsafe { libc::getloadavg(averages.as_mut_ptr(), room) };
    count.try_into().ok()
}

/// The folder for temporary files that all programs share.
pub fn temporary_folder() -> String {
    "/tmp".into()
}

/// A command that has the shell run this line.
pub fn shell(line: &OsStr) -> Command {
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(line);
    command
}

/// Only Windows has a registry.
pub fn registry_text(_key: &str, _name: &str) -> Option<String> {
    None
}

/// Has C's library read the files of the environment's locale, so that a later `setlocale` finds them ready. The
/// process's locale stays as it is.
pub fn load_locale() {
    // SAFETY: the name is a C string. The result is never freed, which is what keeps the files.
    unsafe { libc::newlocale(libc::LC_ALL_MASK, c"".as_ptr(), std::ptr::null_mut()) };
}
