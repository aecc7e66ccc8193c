//! The keys of a shelf's records: a number for the class, the index of a method, and a variant.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use classfile::ClassFile;
use translator::Source;

const VARIANT_BITS: u32 = 3;
const METHOD_BITS: u32 = 16;
/// No class has so many methods that one has this index.
const WHOLE_CLASS: u64 = 0xFFFF;

/// Of an empty record, which says that no handler of this build misses a tail call. No class file lies at 0.
pub const FIT_HANDLERS: u64 = key(0, WHOLE_CLASS, 0);

const fn key(class: u64, method: u64, variant: u64) -> u64 {
    (class << METHOD_BITS | method) << VARIANT_BITS | variant
}

/// Where a class file has come from, with its number there.
#[derive(Clone, Copy)]
pub enum Origin {
    /// The place of the file in the JDK's image.
    Image(u32),
    /// See [`class_of_digest`].
    Jar(u64),
}

impl Origin {
    const IS_JAR: u64 = 1 << 63;

    pub fn of(file: &ClassFile) -> Option<Self> {
        match file.cache_key {
            Some(key) if key & Self::IS_JAR != 0 => Some(Self::Jar(key & !Self::IS_JAR)),
            Some(place) => Some(Self::Image(place as u32)),
            None => place_in_image(file).map(Self::Image),
        }
    }

    /// For a file whose bytes do not lie in the image.
    pub fn note_in(self, file: &mut ClassFile) {
        file.cache_key = Some(match self {
            Self::Image(place) => place.into(),
            Self::Jar(class) => class | Self::IS_JAR,
        });
    }
}

fn place_in_image(file: &ClassFile) -> Option<u32> {
    let (image, class) = (loader::boot_image_bytes()?.as_ptr_range(), file.bytes().as_ptr());
    if image.contains(&class) { u32::try_from(class.addr() - image.start.addr()).ok() } else { None }
}

/// The boot's class files have a shelf of their own, and are found by name.
pub fn boot_class(name: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(name)
}

/// The number of a class from a jar is the start of its file's digest.
pub fn class_of_digest(&[a, b, c, d, e, f, g, h, ..]: &[u8; 32]) -> u64 {
    u64::from_be_bytes([a, b, c, d, e, f, g, h]) >> (METHOD_BITS + VARIANT_BITS)
}

pub fn digest(class: u64) -> u64 {
    key(class, WHOLE_CLASS, 0)
}

pub fn proof(class: u64) -> u64 {
    key(class, WHOLE_CLASS, 1)
}

/// `None` for a translation that options have changed.
pub fn first_form(class: u64, source: Source<'_>, threshold: Option<u32>) -> Option<u64> {
    let Source { id: _, file, member, trusted, unverified, replaced, stepped, debugged: _, stoppable: _ } = source;
    let counts_as_usual = threshold.is_none_or(|threshold| threshold == runtime::DEFAULT_COMPILE_THRESHOLD);
    if !counts_as_usual || unverified || stepped {
        return None;
    }
    let method_index = (std::ptr::from_ref(member).addr() - file.methods.as_ptr().addr()) / size_of_val(member);
    let variant = u64::from(trusted) << 2 | u64::from(replaced) << 1 | u64::from(threshold.is_some());
    Some(key(class, method_index as u64, variant))
}
