//! Jar files: zip archives with a manifest, and perhaps with entries for particular Java releases.

mod manifest;

pub use manifest::{Manifest, ManifestError, Section};

use hashbrown::HashMap;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use zip::ZipArchive;

/// The most that one entry may inflate to. An entry is read whole, and a few kilobytes can inflate to gigabytes.
pub const MAX_ENTRY_SIZE: u64 = 256 << 20;

/// The limit that `java` puts on a manifest.
const MAX_MANIFEST_SIZE: u64 = 16_000_000;

const MANIFEST_NAME: &str = "META-INF/MANIFEST.MF";

#[derive(Clone)]
struct SharedBytes(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

/// An open jar. Many threads may read from it at once.
pub struct Jar {
    /// Cloned for each read, which copies a cursor and shares the rest.
    archive: ZipArchive<Cursor<SharedBytes>>,
    /// The entries whose names are not ASCII. Java reads every name as UTF-8; the zip format only those marked so.
    unicode_names: OnceLock<HashMap<Box<str>, usize>>,
    /// The releases that have entries of their own, newest first.
    releases: OnceLock<Vec<u16>>,
}

impl Jar {
    /// Reads the whole file into memory. To read only what is used, give [`Jar::new`] a mapping of it.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Jar> {
        Jar::new(std::fs::read(path)?)
    }

    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> io::Result<Jar> {
        let archive = ZipArchive::new(Cursor::new(SharedBytes(Arc::new(bytes))))?;
        Ok(Jar { archive, unicode_names: OnceLock::new(), releases: OnceLock::new() })
    }

    /// The name of each entry, in the order of the archive's directory.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.archive.file_names()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.index_of(name).is_some()
    }

    /// The contents of the entry with exactly this name, if there is one.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.index_of(name).map(|index| self.inflate(index, MAX_ENTRY_SIZE)).transpose()
    }

    /// Like [`read`](Self::read), but a multi-release jar gives the entry that is meant for Java `release`.
    pub fn read_for_release(&self, name: &str, release: u16) -> io::Result<Option<Vec<u8>>> {
        self.read(self.versioned_name(name, release).as_deref().unwrap_or(name))
    }

    /// The entry under `META-INF/versions` that takes the place of `name` on Java `release`.
    pub fn versioned_name(&self, name: &str, release: u16) -> Option<String> {
        let releases = self.releases.get_or_init(|| self.find_releases());
        releases
            .iter()
            .filter(|&&candidate| candidate <= release && !name.starts_with("META-INF/"))
            .map(|candidate| format!("META-INF/versions/{candidate}/{name}"))
            .find(|versioned| self.contains(versioned))
    }

    /// A malformed manifest is an error of kind `InvalidData` that wraps a [`ManifestError`].
    pub fn manifest(&self) -> io::Result<Option<Manifest>> {
        let in_any_case = || self.names().position(|name| name.eq_ignore_ascii_case(MANIFEST_NAME));
        let Some(index) = self.index_of(MANIFEST_NAME).or_else(in_any_case) else { return Ok(None) };
        let manifest = Manifest::parse(&self.inflate(index, MAX_MANIFEST_SIZE)?);
        manifest.map(Some).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
    }

    fn find_releases(&self) -> Vec<u16> {
        let release = |name: &str| name.strip_prefix("META-INF/versions/")?.split_once('/')?.0.parse().ok();
        let mut releases: Vec<u16> = self.names().filter_map(release).filter(|&release| release >= 8).collect();
        if releases.is_empty() || !matches!(self.manifest(), Ok(Some(manifest)) if manifest.is_multi_release()) {
            return Vec::new();
        }
        releases.sort_unstable_by(|a, b| b.cmp(a));
        releases.dedup();
        releases
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        if name.is_ascii() {
            return self.archive.index_for_name(name);
        }
        let names = self.unicode_names.get_or_init(|| {
            let mut archive = self.archive.clone();
            let mut as_utf8 = |index| Some(str::from_utf8(archive.by_index_raw(index).ok()?.name_raw()).ok()?.into());
            let indexes = self.names().enumerate().filter(|(_, name)| !name.is_ascii());
            indexes.filter_map(|(index, _)| Some((as_utf8(index)?, index))).collect()
        });
        names.get(name).copied()
    }

    fn inflate(&self, index: usize, limit: u64) -> io::Result<Vec<u8>> {
        let mut archive = self.archive.clone();
        let mut entry = archive.by_index(index)?;
        let size = entry.size();
        if size > limit {
            let message = format!("{} inflates to {size} bytes, and the limit is {limit}", entry.name());
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        // The stated size may be a lie. One byte more is enough to find that out.
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize)?;
        entry.by_ref().take(size + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 != size {
            let message = format!("{} does not inflate to its stated size of {size} bytes", entry.name());
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        Ok(bytes)
    }
}
