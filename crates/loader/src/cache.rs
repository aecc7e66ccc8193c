//! The seam for an edge that remembers, from one run to the next, what parsing and checking class files has found.

use std::sync::OnceLock;

use classfile::{ClassFile, FormatError, Options};
use runtime::Verify;

/// None of its methods may collect.
pub trait ClassCache: Sync {
    /// Gives what parsing a class of `java.base` from the JDK's image would, if it has that class.
    fn base_class(&self, name: &str) -> Option<ClassFile>;

    /// Gives what [`ClassFile::parse_named`] would, for bytes that a loader has read from `source`.
    fn parse(
        &self,
        bytes: Vec<u8>,
        name: Option<&str>,
        options: Options,
        source: &str,
    ) -> Result<ClassFile, FormatError>;

    /// What it has of the file's verification.
    fn proof(&self, file: &ClassFile) -> Proof;

    /// Follows [`Proof::Wanted`], if the file is then verified.
    fn keep_proof(&self, file: &ClassFile, transcript: &[u8]);
}

pub enum Proof {
    /// What [`verifier::verify_and_record`] gave for a file of the same bytes.
    Kept(&'static [u8]),
    Wanted,
    NotWanted,
}

static CACHE: OnceLock<&dyn ClassCache> = OnceLock::new();

/// From now on, `cache` is asked. Under `-Xverify:all` it is not, since that is to check everything.
pub fn take_classes_from(cache: &'static dyn ClassCache) {
    if runtime::options().verify != Verify::All {
        CACHE.get_or_init(|| cache);
    }
}

pub(crate) fn cache() -> Option<&'static dyn ClassCache> {
    CACHE.get().copied()
}
