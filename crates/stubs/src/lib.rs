//! The natives that only the embedded class library has: its way to files, text, big numbers and the process.
//!
//! Where a JDK would call its C libraries, the embedded library calls the classes of `jdk.internal.vm`.
//! Their Java sources, in `jdk-stubs`, give each method's contract.
//!
//! # Invariants
//!
//! - **This is an edge.** No crate of the core names it: `vm` adds [`NATIVES`] to the core's tables.
//! - What a JDK needs too belongs in `natives`.
//! - A call that may wait, or compute for long, runs while its thread counts as blocked, so it never holds up a collection.

mod bignums;
mod files;
mod first_forms;
mod host;
mod proxy;
mod strict_math;
mod text;

pub use first_forms::first_form;

use natives::Table;

/// One table for each module.
pub static NATIVES: &[Table] = &[
    bignums::NATIVES,
    files::descriptors::NATIVES,
    files::jars::NATIVES,
    files::paths::NATIVES,
    files::strict::NATIVES,
    host::NATIVES,
    proxy::NATIVES,
    strict_math::NATIVES,
    text::NATIVES,
    text::properties::NATIVES,
];
