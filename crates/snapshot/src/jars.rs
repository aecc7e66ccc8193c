//! The shelf for the classes that a program loads from jars, in a file for each class path.
//!
//! A class is known by the SHA-256 digest of its bytes, so nothing is stale, whatever becomes of the jars. Keys have room
//! for only the start of it. So a class's first record is the whole digest, which also says that its format is right.

use classfile::{ClassFile, FormatError, Options};
use hashbrown::HashMap;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use crate::cache::Cache;
use crate::keys::{self, Origin};
use crate::layout::Parts;
use crate::shelf::Shelf;

/// A program that gains less than so many bytes of records would save a millisecond, and gets no file.
const LEAST: usize = 128 << 10;

pub struct Jars {
    cache: Cache,
    pub shelf: Shelf,
    /// The digests that this run has added, by the numbers of their classes.
    added: Mutex<HashMap<u64, [u8; 32]>>,
}

impl Jars {
    pub fn open(cache: Cache) -> Self {
        let shelf = cache.read().map(|(parts, file)| Shelf::new(parts.shelf, Some(file)));
        Self { shelf: shelf.unwrap_or_default(), cache, added: Mutex::default() }
    }

    /// Skips the format checks if an earlier run has made them. The file gets a key if the shelf has it, or takes it.
    pub fn parse(&self, bytes: Vec<u8>, name: Option<&str>, options: Options) -> Result<ClassFile, FormatError> {
        let digest: [u8; 32] = Sha256::digest(&bytes).into();
        let class = keys::class_of_digest(&digest);
        let earlier = self.shelf.find(keys::digest(class));
        let is_known = earlier == Some(&digest);
        let mut file = ClassFile::parse_named(bytes.into(), name, Options { trusted: is_known, ..options })?;
        if is_known || earlier.is_none() && self.claim(class, digest) {
            Origin::Jar(class).note_in(&mut file);
        }
        Ok(file)
    }

    /// Says whether the number is this digest's from now on.
    fn claim(&self, class: u64, digest: [u8; 32]) -> bool {
        let mut added = self.added.lock();
        if let Some(&earlier) = added.get(&class) {
            return earlier == digest;
        }
        let has_room = self.shelf.add_bytes(keys::digest(class), &digest);
        if has_room {
            added.insert(class, digest);
        }
        has_room
    }

    /// Writes the file, if this run has added enough.
    pub fn save(&self) {
        if !self.shelf.is_worth_writing(LEAST..=usize::MAX) {
            return;
        }
        let shelf = self.shelf.gather();
        match self.cache.write(Parts { shelf: shelf.part(), ..Parts::default() }) {
            Ok(()) => log::info!("kept the jars' classes in {}", self.cache.file().display()),
            Err(why) => log::info!("the jars' classes are not kept: {why}"),
        }
    }
}
