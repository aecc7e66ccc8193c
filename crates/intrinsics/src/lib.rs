//! Loops of the class library that are much quicker in Rust: much the same ones that HotSpot's compilers replace.
//!
//! # Invariants
//!
//! - **This is an edge.** No crate of the core names it, and every program runs without it, only more slowly.
//! - A replacement gives what the bytecode would, bit for bit.
//! - It throws nothing but `OutOfMemoryError`. Given a null, a bad range or a rare case it *declines*, and the method's
//!   own bytecode runs, so exceptions and their stack traces are the library's.
//! - It does not hold up a collection. What is slower than a pass over memory is done a piece at a time, with a poll
//!   after each, or on a copy while the thread counts as blocked.

#[macro_use]
extern crate natives;

#[macro_use]
mod access;
mod arrays;
mod base64;
mod big_integer;
mod checksums;
mod ciphers;
#[cfg(target_arch = "x86_64")]
mod crc32c_folding;
#[cfg(target_arch = "x86_64")]
mod crc32c_lanes;
mod digests;
mod image_names;
mod letter_case;
mod numbers;
mod searching;
mod sorting;
mod strings;
mod utf8;

use natives::{Catalog, Table};
use runtime::{MethodRef, NativeFn};

/// Methods that are declared `native`, and whose C functions are slower than these.
pub static NATIVES: &[Table] = &[checksums::NATIVES];

/// Methods whose contracts are public, and so hold on every library.
pub static PUBLIC: Catalog = Catalog::of(&[arrays::PUBLIC, numbers::PUBLIC, strings::PUBLIC]);

/// Methods that are private to OpenJDK, or whose replacements use its private fields.
pub static INTERNAL: Catalog = Catalog::of(&[
    arrays::INTERNAL,
    base64::INTERNAL,
    big_integer::INTERNAL,
    checksums::INTERNAL,
    ciphers::INTERNAL,
    digests::INTERNAL,
    image_names::INTERNAL,
    letter_case::INTERNAL,
    numbers::INTERNAL,
    searching::INTERNAL,
    sorting::INTERNAL,
    strings::INTERNAL,
    utf8::INTERNAL,
]);

/// See [`runtime::services::Binding::replacement`].
pub fn replacement(method: MethodRef) -> Option<NativeFn> {
    PUBLIC.find(method).or_else(|| if runtime::profile().has_jdk_internals { INTERNAL.find(method) } else { None })
}
