//! What the file system knows of a path.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::strings;
use crate::rights::{Right, Whom};

/// What stands between the entries of a list of paths.
pub const LIST_SEPARATOR: &str = ":";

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
    pub fn of(file: &File) -> io::Result<FileVersion> {
        let status = file.metadata()?;
        Ok(FileVersion {
            device: status.dev(),
            inode: status.ino(),
            size: status.len(),
            changed_seconds: status.ctime(),
            changed_nanoseconds: status.ctime_nsec(),
        })
    }

    /// The file's size in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }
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

/// Whether listings leave the file out.
pub fn is_hidden(path: &Path) -> bool {
    let name = path.as_os_str().as_encoded_bytes().rsplit(|&byte| byte == b'/').next();
    name.is_some_and(|name| name.starts_with(b"."))
}

/// Removes a file, a link or an empty folder.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|_| fs::remove_dir(path))
}

/// Sets when a file or a folder was last changed.
pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    File::open(path)?.set_modified(time)
}

/// Renames as the system's own programs do: on Unix, over any file that has the new name.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// The absolute path with no links or dots, as users write it.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path)
}

/// An absolute path as a `file:` URL has it, before escapes.
pub fn url_path(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// The inverse of [`url_path`].
pub fn from_url_path(path: &str) -> PathBuf {
    path.into()
}

/// Makes `link` a symbolic link to a file or a folder.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// Makes a true symbolic link, where the system allows the user that. The original need not exist.
pub fn symbolic_link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// Makes a new, empty file to which other users have no right.
pub fn create_file_for_owner(path: &Path) -> io::Result<()> {
    File::options().write(true).create_new(true).mode(0o600).open(path).map(drop)
}

/// The same for a folder.
pub fn create_folder_for_owner(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new().mode(0o700).create(path)
}

/// The system's own error for a folder that is used as a file.
pub fn is_a_folder_error() -> io::Error {
    io::Error::from_raw_os_error(libc::EISDIR)
}
