//! What the file system knows of a path.

use std::fs::{self, File};
use std::io;
use std::os::windows::fs::{OpenOptionsExt, symlink_dir, symlink_file};
use std::os::windows::io::AsRawHandle;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use windows_sys::Win32::Foundation::{ERROR_ACCESS_DENIED, ERROR_ALREADY_EXISTS};
use windows_sys::Win32::Storage::FileSystem::{
    BY_HANDLE_FILE_INFORMATION, FILE_ATTRIBUTE_HIDDEN, FILE_FLAG_BACKUP_SEMANTICS, FILE_WRITE_ATTRIBUTES,
    GetFileAttributesW, GetFileInformationByHandle, INVALID_FILE_ATTRIBUTES,
};

use super::checked;
use super::clock::ticks;
use super::strings::to_wide;
use crate::rights::{Right, Whom};

/// What stands between the entries of a list of paths.
pub const LIST_SEPARATOR: &str = ";";

/// Tells a file from every other, and from itself before it was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileVersion {
    volume: u32,
    index: [u32; 2],
    size: u64,
    written: u64,
}

impl FileVersion {
    pub fn of(file: &File) -> io::Result<FileVersion> {
        let mut status = BY_HANDLE_FILE_INFORMATION::default();
        // SAFETY: the handle is open, and the call writes only to `status`.
        checked(unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut status) })?;
        Ok(FileVersion {
            volume: status.dwVolumeSerialNumber,
            index: [status.nFileIndexHigh, status.nFileIndexLow],
            size: u64::from(status.nFileSizeHigh) << 32 | u64::from(status.nFileSizeLow),
            written: ticks(status.ftLastWriteTime),
        })
    }

    /// The file's size in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }
}

/// Whether this process has the right. All that Windows keeps with a file is whether it is read-only, and on a folder
/// that means nothing.
pub fn permits(path: &Path, right: Right) -> bool {
    let Ok(status) = fs::metadata(path) else { return false };
    !matches!(right, Right::Write) || status.is_dir() || !status.permissions().readonly()
}

/// Grants a right, or takes it away. Only the right to write can be taken away.
pub fn set_right(path: &Path, right: Right, _: Whom, granted: bool) -> io::Result<()> {
    let status = fs::metadata(path)?;
    match right {
        Right::Write if !status.is_dir() => {
            let mut permissions = status.permissions();
            permissions.set_readonly(!granted);
            fs::set_permissions(path, permissions)
        }
        Right::Read | Right::Execute if granted => Ok(()),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}

/// Whether listings leave the file out.
pub fn is_hidden(path: &Path) -> bool {
    let Ok(path) = to_wide(path.as_os_str()) else { return false };
    // SAFETY: the path is terminated.
    let attributes = unsafe { GetFileAttributesW(path.as_ptr()) };
    attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_HIDDEN != 0
}

/// Removes a file, even one that is read-only, or a link or an empty folder.
pub fn remove(path: &Path) -> io::Result<()> {
    if fs::symlink_metadata(path)?.is_file() && !permits(path, Right::Write) {
        set_right(path, Right::Write, Whom::Owner, true)?;
    }
    fs::remove_file(path).or_else(|_| fs::remove_dir(path))
}

/// Sets when a file or a folder was last changed.
pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    // Without the flag no folder can be opened.
    let file =
        File::options().access_mode(FILE_WRITE_ATTRIBUTES).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(path)?;
    file.set_modified(time)
}

/// Renames as the system's own programs do: on Windows, never over another file.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // A name that differs only in case is the same file's.
    if to.exists() && real_path(to)? != real_path(from)? {
        return Err(io::Error::from_raw_os_error(ERROR_ALREADY_EXISTS as i32));
    }
    fs::rename(from, to)
}

/// The absolute path with no links or dots, as users write it: the system's own starts with `\\?\`.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    let real = fs::canonicalize(path)?;
    Ok(match real.to_str().and_then(|real| real.strip_prefix(r"\\?\")) {
        Some(share) if share.starts_with(r"UNC\") => share.replacen("UNC", r"\", 1).into(),
        Some(local) if local.get(1..2) == Some(":") => local.into(),
        _ => real,
    })
}

/// An absolute path as a `file:` URL has it, before escapes: `/C:/Users`.
pub fn url_path(path: &Path) -> String {
    let path = path.to_string_lossy().replace('\\', "/");
    // A share's two slashes follow an empty host.
    if path.starts_with("//") { format!("//{path}") } else { format!("/{path}") }
}

/// The inverse of [`url_path`].
pub fn from_url_path(path: &str) -> PathBuf {
    let is_share = path.starts_with("//");
    let names = path.trim_start_matches('/').replace('/', r"\");
    if is_share { format!(r"\\{names}").into() } else { names.into() }
}

/// Makes `link` stand for a file or a folder. A symbolic link takes a privilege that users lack, so a folder gets a
/// junction, and a file is copied.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    if original.is_dir() { junction::create(original, link) } else { fs::copy(original, link).map(drop) }
}

/// Makes a true symbolic link, where the system allows the user that. The original need not exist.
pub fn symbolic_link(original: &Path, link: &Path) -> io::Result<()> {
    let is_folder = link.parent().is_some_and(|folder| folder.join(original).is_dir());
    if is_folder { symlink_dir(original, link) } else { symlink_file(original, link) }
}

/// Makes a new, empty file. It inherits its folder's rights, and a user's temporary folder is private.
pub fn create_file_for_owner(path: &Path) -> io::Result<()> {
    File::create_new(path).map(drop)
}

/// The same for a folder.
pub fn create_folder_for_owner(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}

/// The system's own error for a folder that is used as a file.
pub fn is_a_folder_error() -> io::Error {
    io::Error::from_raw_os_error(ERROR_ACCESS_DENIED as i32)
}
