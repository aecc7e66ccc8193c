//! `/tmp/hsperfdata_USER/PID`. A VM holds a lock on its file for as long as it lives, as HotSpot does. That tells a
//! live VM's file from a killed one's even where containers share `/tmp`, and so have process ids in common.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use memmap2::{MmapMut, MmapOptions};

use super::SHARED_FOLDER;
use super::leftovers::{self, OwnFile};
use crate::private_files;

const FOLDER_PREFIX: &str = "hsperfdata_";

/// Lists this process under its user's name until it ends, and removes what killed VMs have left there.
pub fn publish_listing(contents: &[u8]) -> io::Result<()> {
    let mut name = OsString::from(FOLDER_PREFIX);
    name.push(crate::system::account().ok_or(io::ErrorKind::NotFound)?.name);
    let folder = Path::new(SHARED_FOLDER).join(name);
    prepare_folder(&folder)?;
    let path = folder.join(std::process::id().to_string());
    let file = leftovers::make(OwnFile::Listing, &path, || create(&path, contents))?;
    // The lock lasts while the file is open.
    let _ = file.into_raw_fd();
    remove_stale_files(&folder)
}

/// Only its owner can replace a name in `/tmp`, so a folder that passes this test stays the same folder.
fn prepare_folder(folder: &Path) -> io::Result<()> {
    let status = fs::symlink_metadata(folder).or_else(|_| {
        // Another VM may be making it too.
        let _ = crate::files::create_folder_for_owner(folder);
        fs::symlink_metadata(folder)
    })?;
    let is_safe = status.is_dir() && private_files::is_private(&status);
    if is_safe { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
}

fn create(path: &Path, contents: &[u8]) -> io::Result<File> {
    let mut file = private_files::create_file(path, contents.len()).or_else(|_| {
        remove_unless_locked(path)?;
        private_files::create_file(path, contents.len())
    })?;
    // Whoever holds the lock on a new file is a VM that is looking for stale ones. It will find this one alive.
    for _ in (0..100).take_while(|_| !try_lock(&file)) {
        std::thread::yield_now();
    }
    file.write_all(contents).inspect_err(|_| drop(fs::remove_file(path)))?;
    Ok(file)
}

fn remove_stale_files(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        let process = entry.file_name().to_str().and_then(|name| name.parse().ok());
        if process.is_some_and(has_ended) {
            let _ = remove_unless_locked(&entry.path());
        }
    }
    Ok(())
}

fn remove_unless_locked(path: &Path) -> io::Result<()> {
    // What cannot be opened, such as a link, is no VM's file.
    let file = private_files::open(path);
    if file.as_ref().is_ok_and(|file| !try_lock(file)) {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    fs::remove_file(path)
}

/// A file system that has no locks refuses none.
fn try_lock(file: &File) -> bool {
    // SAFETY: the descriptor is open.
    let status = unsafe { libc::flock(file.as_raw_fd(), libc::LOCK_EX | libc::LOCK_NB) };
    status == 0 || io::Error::last_os_error().kind() != io::ErrorKind::WouldBlock
}

fn has_ended(process: libc::pid_t) -> bool {
    // SAFETY: signal 0 is not sent. The call only says whether it could be.
    process > 0
        && unsafe { libc::kill(process, 0) } != 0
        && io::Error::last_os_error().raw_os_error() == Some(libc::ESRCH)
}

/// The file of another VM, as a tool that runs on this one reads it. It shows what that VM writes later too.
pub struct ForeignListing(MmapMut);

impl ForeignListing {
    pub fn open(process: i32) -> io::Result<ForeignListing> {
        if process <= 0 || has_ended(process) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let owner = fs::metadata(format!("/proc/{process}"))?.uid();
        let is_candidate = |folder: &fs::DirEntry| {
            let is_named_so = folder.file_name().as_encoded_bytes().starts_with(FOLDER_PREFIX.as_bytes());
            is_named_so && folder.metadata().is_ok_and(|status| status.is_dir() && status.uid() == owner)
        };
        let folders = fs::read_dir(SHARED_FOLDER)?.flatten().filter(is_candidate);
        let mut paths = folders.map(|folder| folder.path().join(process.to_string()));
        let path: PathBuf = paths.find(|path| path.is_file()).ok_or(io::ErrorKind::NotFound)?;
        let file = private_files::open(&path)?;
        // SAFETY: no Rust reference to the bytes is used to read them, and the mapping is a private one.
        Ok(ForeignListing(unsafe { MmapOptions::new().map_copy(&file) }?))
    }

    pub fn address(&self) -> usize {
        self.0.as_ptr().expose_provenance()
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_folder_that_is_a_link_or_that_others_may_write_is_refused() {
        let root = tempfile::tempdir().unwrap();
        let [folder, link] = ["folder", "link"].map(|name| root.path().join(name));
        prepare_folder(&folder).unwrap();
        symlink(&folder, &link).unwrap();
        assert!(prepare_folder(&link).is_err());
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
        assert!(prepare_folder(&folder).is_err());
    }

    #[test]
    fn a_link_in_the_place_of_the_file_is_replaced_and_not_followed() {
        let root = tempfile::tempdir().unwrap();
        let [target, path] = ["target", "7"].map(|name| root.path().join(name));
        fs::write(&target, "precious").unwrap();
        symlink(&target, &path).unwrap();
        create(&path, b"new").unwrap();
        assert_eq!([target, path.clone()].map(|path| fs::read_to_string(path).unwrap()), ["precious", "new"]);
        assert_eq!(fs::symlink_metadata(path).unwrap().mode() & 0o777, 0o600);
    }

    #[test]
    fn only_the_file_of_a_process_that_has_ended_and_holds_no_lock_is_removed() {
        let root = tempfile::tempdir().unwrap();
        // No process has an id this large.
        let names = [i32::MAX.to_string(), (i32::MAX - 1).to_string(), std::process::id().to_string()];
        let [killed, in_a_container, alive] = names.map(|name| root.path().join(name));
        [&killed, &alive].iter().for_each(|path| fs::write(path, "old").unwrap());
        let _locked = create(&in_a_container, b"theirs").unwrap();
        remove_stale_files(root.path()).unwrap();
        assert_eq!([&killed, &in_a_container, &alive].map(|path| path.exists()), [false, true, true]);
        assert!(create(&in_a_container, b"ours").is_err());
    }
}
