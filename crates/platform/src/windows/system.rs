//! The version of Windows, and its shell.

use std::env;
use std::ffi::OsStr;
use std::os::windows::process::CommandExt;
use std::process::Command;

use windows_version::OsVersion;

/// How a command is given to the shell, as messages show it.
pub const SHELL: &str = "cmd /C";

/// The name by which users know the operating system. Since Windows 10 only the number of the build tells it.
pub fn name() -> Option<String> {
    let edition = match (windows_version::is_server(), OsVersion::current().build) {
        (false, 22_000..) => "11",
        (false, _) => "10",
        (true, 26_100..) => "Server 2025",
        (true, 20_348..) => "Server 2022",
        (true, 17_763..) => "Server 2019",
        (true, _) => "Server 2016",
    };
    Some(format!("Windows {edition}"))
}

/// The version of its kernel.
pub fn version() -> Option<String> {
    let OsVersion { major, minor, .. } = OsVersion::current();
    Some(format!("{major}.{minor}"))
}

/// The machine's own name.
pub fn host_name() -> Option<String> {
    env::var("COMPUTERNAME").ok()
}

/// The folder for temporary files.
pub fn temporary_folder() -> String {
    env::temp_dir().to_string_lossy().into_owned()
}

/// Windows keeps no such averages.
pub fn load_averages(_averages: &mut [f64]) -> Option<usize> {
    None
}

/// A command that has the shell run this line.
pub fn shell(line: &OsStr) -> Command {
    let mut command = Command::new("cmd");
    // The shell reads the line by its own rules, so it must not be quoted as an argument is.
    command.arg("/C").raw_arg(line);
    command
}

/// A value that an installer has left in the machine's registry.
pub fn registry_text(key: &str, name: &str) -> Option<String> {
    windows_registry::LOCAL_MACHINE.open(key).ok()?.get_string(name).ok()
}

/// A locale has no files to read.
pub fn load_locale() {}
