//! Files that no other user can have written, for a cache whose contents are trusted.
#![allow(unsafe_code)] // Asking who the user is.

pub use system::{create_file, create_folder, is_private, open, user_cache_folder};

#[cfg(unix)]
mod system {
    use std::fs::{DirBuilder, File, Metadata};
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
    use std::path::{Path, PathBuf};
    use std::{env, io};

    use crate::os::limits::Limit;

    const OWNER_WRITES: u32 = 0o200;
    const OTHERS_WRITE: u32 = 0o022;
    const EVERYBODY_WRITES: u32 = 0o002;

    /// Where the user's programs keep their caches. It need not exist yet.
    pub fn user_cache_folder() -> Option<PathBuf> {
        let folder_in = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
        let below_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
        // Some accounts name a home that is meant not to exist.
        let home = || folder_in("HOME").filter(|home| home.is_dir());
        folder_in("XDG_CACHE_HOME").or_else(|| Some(home()?.join(below_home)))
    }

    /// Whether a file or a folder is this user's, and nobody else may write it.
    pub fn is_private(status: &Metadata) -> bool {
        is_ours(status) && status.mode() & OTHERS_WRITE == 0
    }

    fn is_ours(status: &Metadata) -> bool {
        // SAFETY: it has no precondition.
        status.uid() == unsafe { libc::geteuid() }
    }

    /// Opens a file to read. It follows no link, and does not wait for the writer of a pipe.
    pub fn open(path: &Path) -> io::Result<File> {
        File::options().read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK).open(path)
    }

    /// Makes a private folder with its parents, unless it exists, and fails unless files may be made in it.
    pub fn create_folder(path: &Path) -> io::Result<()> {
        // The system would let root write in a folder that is read-only, or in the home of whoever ran `sudo`.
        let nearest = path.ancestors().find_map(|folder| folder.metadata().ok()).ok_or(io::ErrorKind::NotFound)?;
        let needed = if is_ours(&nearest) { OWNER_WRITES } else { EVERYBODY_WRITES };
        if nearest.mode() & needed == 0 {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        DirBuilder::new().recursive(true).mode(0o700).create(path)
    }

    /// Makes a new private file that is to hold `size` bytes. It fails where writing them would raise a signal.
    pub fn create_file(path: &Path, size: usize) -> io::Result<File> {
        if Limit::FileSize.soft().is_some_and(|limit| size > limit) {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        File::options().write(true).create_new(true).mode(0o600).open(path)
    }
}

/// Windows keeps other users out of the whole of a user's profile, and what is made there inherits that.
#[cfg(windows)]
mod system {
    use std::fs::{self, File, Metadata};
    use std::path::{Path, PathBuf};
    use std::{env, io};

    pub fn user_cache_folder() -> Option<PathBuf> {
        env::var_os("LOCALAPPDATA").map(PathBuf::from).filter(|path| path.is_absolute())
    }

    pub fn is_private(_: &Metadata) -> bool {
        true
    }

    pub fn open(path: &Path) -> io::Result<File> {
        File::open(path)
    }

    pub fn create_folder(path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    pub fn create_file(path: &Path, _size: usize) -> io::Result<File> {
        File::create_new(path)
    }
}
