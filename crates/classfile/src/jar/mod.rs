//! Jar files: zip archives with a manifest, and perhaps with entries for particular Java releases.

mod archive;
mod manifest;

pub use manifest::{Manifest, ManifestError, Section};

use archive::Archive;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

/// The most that one entry may inflate to. An entry is read whole, and a few kilobytes can inflate to gigabytes.
pub const MAX_ENTRY_SIZE: u64 = 256 << 20;

/// The limit that `java` puts on a manifest.
const MAX_MANIFEST_SIZE: u64 = 16_000_000;

const MANIFEST_NAME: &str = "META-INF/MANIFEST.MF";

/// An open jar. Many threads may read from it at once.
pub struct Jar {
    archive: Archive,
    /// The releases that have entries of their own, newest first.
    releases: OnceLock<Vec<u16>>,
}

impl Jar {
    /// Reads the whole file into memory. To read only what is used, give [`Jar::new`] a mapping of it.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Jar> {
        Jar::new(std::fs::read(path)?)
    }

    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> io::Result<Jar> {
        Ok(Jar { archive: Archive::new(bytes)?, releases: OnceLock::new() })
    }

    /// The name of each entry, in no particular order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.archive.names()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.archive.contains(name)
    }

    /// The contents of the entry with exactly this name, if there is one.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.archive.read(name, MAX_ENTRY_SIZE)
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
        let in_any_case = || self.names().filter(|name| name.eq_ignore_ascii_case(MANIFEST_NAME)).min();
        let name = if self.contains(MANIFEST_NAME) { MANIFEST_NAME } else { in_any_case().unwrap_or(MANIFEST_NAME) };
        let Some(text) = self.archive.read(name, MAX_MANIFEST_SIZE)? else { return Ok(None) };
        let manifest = Manifest::parse(&text);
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
}
