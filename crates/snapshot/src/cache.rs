//! The place of a snapshot in the user's cache folder.
//!
//! A file there is never changed. A writer makes a new one under a name of its own and then renames it, so a reader
//! gets the whole of the old file or the whole of the new one, however many write and whenever they are killed.
#![allow(unsafe_code)] // Mapping the file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, process};

use platform::files::{FileVersion, MappedFile};
use platform::private_files;

use crate::layout::Parts;

/// The folder keeps this many files of each kind. The newest stay.
const MAX_FILES: usize = 16;
/// Linux may cache all of one write as a unit, and give it to a reader whole, who would then hold far more than it reads.
const LARGEST_WRITE: usize = 128 << 10;
/// How the names of the two kinds of file start.
const JDK: &str = "jdk";
const JARS: &str = "jars";
const FINISHED: &str = ".snapshot";
const PARTIAL: &str = ".partial";

#[derive(Clone)]
pub struct Cache {
    folder: PathBuf,
    kind: &'static str,
    /// It comes from the paths of the executable and the JDK, so a snapshot takes the place of its stale forerunner.
    stem: String,
    /// What a file must say of its maker to be used.
    key: String,
}

impl Cache {
    pub fn of_this_vm() -> Result<Self, String> {
        let folder = private_files::user_cache_folder().ok_or("the user has no cache folder")?.join("demitasse");
        let unknown = |error| format!("the executable cannot be identified: {error}");
        let executable = platform::image::path().map_err(unknown)?;
        let build = fs::File::open(&executable).and_then(|file| FileVersion::of(&file)).map_err(unknown)?;
        let (home, image) = runtime::java_home().zip(loader::boot_image_version()).ok_or("there is no JDK")?;
        let release = runtime::profile().release;

        let paths = format!("{} on {}", executable.display(), home.display());
        let stem = format!("{JDK}{release}-{:08x}", crc32fast::hash(paths.as_bytes()));
        Ok(Self { folder, kind: JDK, stem, key: format!("{paths}: {build:?}, JDK {release}, {image:?}") })
    }

    /// The file beside this one that is for the jars of this run's class path and main module.
    pub fn for_jars(&self) -> Self {
        let property = |name| runtime::options().property(name).unwrap_or_default();
        let program = [&self.stem, property("java.class.path"), property("jdk.module.main")].join("\n");
        Self { kind: JARS, stem: format!("{JARS}-{:08x}", crc32fast::hash(program.as_bytes())), ..self.clone() }
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join(format!("{}{FINISHED}", self.stem))
    }

    /// The file's parts and the file itself, for as long as the process lives, if it is good.
    pub fn read(&self) -> Result<(Parts<'static>, &'static MappedFile), String> {
        let file = self.map()?;
        Ok((Parts::of(file, &self.key)?, file))
    }

    /// Fails unless only this user can have written it.
    fn map(&self) -> Result<&'static MappedFile, String> {
        let map = || {
            self.check_folder()?;
            let file = private_files::open(&self.file())?;
            let status = file.metadata()?;
            if !status.is_file() || !private_files::is_private(&status) {
                return Err(io::Error::other("it is not a file that only this user can write"));
            }
            // SAFETY: no VM changes a finished file, and no other user can.
            unsafe { MappedFile::new(&file) }
        };
        let mapped = map().map_err(|error| error.to_string())?;
        Ok(Box::leak(Box::new(mapped)))
    }

    /// Fails unless there is a folder for `write`, which it makes if need be.
    pub fn prepare(&self) -> Result<(), String> {
        let prepared = private_files::create_folder(&self.folder).and_then(|()| self.check_folder());
        prepared.map_err(|error| located(&self.folder, error))
    }

    fn check_folder(&self) -> io::Result<()> {
        if private_files::is_private(&self.folder.metadata()?) {
            Ok(())
        } else {
            Err(io::Error::other("another user can write in the folder"))
        }
    }

    /// Replaces the file with one that has these parts. It does not wait for the disk: a reader checks what it gets.
    pub fn write(&self, parts: Parts) -> Result<(), String> {
        self.prepare()?;
        let head = parts.head(&self.key);
        let pieces = Vec::from_iter([head.as_slice()].into_iter().chain(parts.pieces()));
        // Processes in two containers may have one id.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let partial = self.folder.join(format!("{}-{}-{now}{PARTIAL}", self.stem, process::id()));
        let write = || {
            let mut file = private_files::create_file(&partial, pieces.iter().map(|piece| piece.len()).sum())?;
            pieces.iter().flat_map(|piece| piece.chunks(LARGEST_WRITE)).try_for_each(|chunk| file.write_all(chunk))?;
            match fs::rename(&partial, self.file()) {
                // Another writer has finished first, and has tidied up.
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                renamed => renamed,
            }
        };
        let written = write();
        // A cache may stay untidy.
        _ = if written.is_ok() { self.tidy() } else { fs::remove_file(&partial) };
        written.map_err(|error| located(&self.file(), error))
    }

    /// Removes what killed writers of this snapshot have left, and the oldest files if there are too many.
    fn tidy(&self) -> io::Result<()> {
        let mut kept = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let name = entry.file_name();
            let name = name.to_string_lossy();
            if name.starts_with(&self.stem) && name.ends_with(PARTIAL) {
                fs::remove_file(entry.path())?;
            } else if name.starts_with(self.kind) && (name.ends_with(FINISHED) || name.ends_with(PARTIAL)) {
                kept.push((entry.metadata()?.modified()?, entry.path()));
            }
        }
        kept.sort_unstable();
        kept.iter().rev().skip(MAX_FILES).try_for_each(|(_, path)| fs::remove_file(path))
    }
}

fn located(path: &Path, error: io::Error) -> String {
    format!("{}: {error}", path.display())
}
