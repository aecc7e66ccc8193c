//! What the loader and the interpreter take from the shelves, and put there. All of it depends on a class file alone.

use std::sync::OnceLock;

use classfile::{ClassFile, FormatError, Options};
use loader::{ClassCache, Proof};
use translator::{Source, Translation, Untranslatable};

use crate::boot_classes;
use crate::cache::Cache;
use crate::jars::Jars;
use crate::keys::{self, Origin};
use crate::shelf::Shelf;

pub struct Shelves {
    pub boot_classes: Shelf,
    /// For the classes in the JDK's image.
    pub jdk: Shelf,
    /// Opened for the first class that comes from a jar.
    pub jars: OnceLock<Jars>,
    /// That of the JDK's snapshot.
    cache: Cache,
}

impl Shelves {
    pub fn new(boot_classes: Shelf, jdk: Shelf, cache: Cache) -> Self {
        Self { boot_classes, jdk, jars: OnceLock::new(), cache }
    }

    /// The shelf for a class file, and the class's number there.
    fn place_of(&self, file: &ClassFile) -> Option<(&Shelf, u64)> {
        match Origin::of(file)? {
            Origin::Image(place) => Some((&self.jdk, place.into())),
            Origin::Jar(class) => Some((&self.jars.get()?.shelf, class)),
        }
    }

    /// Takes a method's first form from its shelf, or translates the method and notes the result.
    pub fn first_form(&self, source: Source<'_>, threshold: Option<u32>) -> Result<Translation, Untranslatable> {
        let place = self.place_of(source.file);
        let place = place.and_then(|(shelf, class)| Some((shelf, keys::first_form(class, source, threshold)?)));
        let Some((shelf, key)) = place else { return translator::translate(source, threshold) };
        if let Some(form) = shelf.find(key) {
            return Ok(Translation::load(form, source.id));
        }
        let translation = translator::translate(source, threshold)?;
        if !crate::is_replaced(source.file.name()) {
            shelf.add(key, |out| translation.save(out));
        }
        Ok(translation)
    }
}

impl ClassCache for Shelves {
    fn base_class(&self, name: &str) -> Option<ClassFile> {
        boot_classes::find(&self.boot_classes, name)
    }

    fn parse(
        &self,
        bytes: Vec<u8>,
        name: Option<&str>,
        options: Options,
        source: &str,
    ) -> Result<ClassFile, FormatError> {
        // A class in a folder is being worked on, and one with no source may never come again.
        if !is_jar(source) {
            return ClassFile::parse_named(bytes.into(), name, options);
        }
        self.jars.get_or_init(|| Jars::open(self.cache.for_jars())).parse(bytes, name, options)
    }

    fn proof(&self, file: &ClassFile) -> Proof {
        let Some((shelf, class)) = self.place_of(file) else { return Proof::NotWanted };
        shelf.find(keys::proof(class)).map_or(Proof::Wanted, Proof::Kept)
    }

    fn keep_proof(&self, file: &ClassFile, transcript: &[u8]) {
        if let Some((shelf, class)) = self.place_of(file) {
            shelf.add_bytes(keys::proof(class), transcript);
        }
    }
}

/// A source is the URL of a jar, or of something in one.
fn is_jar(source: &str) -> bool {
    source.ends_with(".jar") || source.contains(".jar!") || source.contains(".jar/!")
}
