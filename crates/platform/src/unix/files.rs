//! What the file system knows of a path.

use std::fs::{self, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use super::strings;

/// Tells a file from every other, and from itself before it was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileVersion {
    device: u64,
    inode: u64,
    size: u64,
    changed_seconds: i64,
    changed_nanoseconds: i64,
}

impl FileVersion {
    pub fn of(status: &Metadata) -> FileVersion {
        FileVersion {
            device: status.dev(),
            inode: status.ino(),
            size: status.len(),
            changed_seconds: status.ctime(),
            changed_nanoseconds: status.ctime_nsec(),
        }
    }
}

/// What may be done with a file.
#[derive(Clone, Copy, Debug)]
pub enum Right {
    Read,
    Write,
    Execute,
}

impl Right {
    /// Its bit for `access`, which is also its bit in each third of a mode.
    fn bit(self) -> i32 {
        match self {
            Right::Read => libc::R_OK,
            Right::Write => libc::W_OK,
            Right::Execute => libc::X_OK,
        }
    }
}

/// Who gains or loses a right.
#[derive(Clone, Copy, Debug)]
pub enum Whom {
    Owner,
    Everybody,
}

/// Whether this process has the right.
pub fn permits(path: &Path, right: Right) -> bool {
    // SAFETY: the path is terminated.
    strings::to_c(path).is_ok_and(|path| unsafe { libc::access(path.as_ptr(), right.bit()) } == 0)
}

/// Grants a right, or takes it away.
pub fn set_right(path: &Path, right: Right, whom: Whom, granted: bool) -> io::Result<()> {
    let thirds = match whom {
        Whom::Owner => 0o100,
        Whom::Everybody => 0o111,
    };
    let bits = right.bit() as u32 * thirds;
    let mode = fs::metadata(path)?.mode();
    fs::set_permissions(path, Permissions::from_mode(if granted { mode | bits } else { mode & !bits }))
}

/// Makes `link` a symbolic link to a file or a folder.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// The system's own error for a folder that is used as a file.
pub fn is_a_folder_error() -> io::Error {
    io::Error::from_raw_os_error(libc::EISDIR)
}
