//! The keys of a shelf's records: a number for the class, the index of a method, and a variant.

use classfile::ClassFile;
use translator::Source;

const VARIANT_BITS: u32 = 3;
const METHOD_BITS: u32 = 16;
/// No class has so many methods that one has this index.
const WHOLE_CLASS: u64 = 0xFFFF;

fn key(class: u64, method: u64, variant: u64) -> u64 {
    (class << METHOD_BITS | method) << VARIANT_BITS | variant
}

/// The number of one of the JDK's classes is the place of its file in the image.
pub fn class_in_image(file: &ClassFile) -> Option<u64> {
    let (image, class) = (loader::boot_image_bytes()?.as_ptr_range(), file.bytes().as_ptr());
    image.contains(&class).then(|| (class.addr() - image.start.addr()) as u64)
}

/// That of any other is the start of its file's digest.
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
