//! The facts behind the events of loading and initialization. They are looked for only if a listener wants reasons,
//! and looking loads nothing and runs no Java code.

pub mod constructors;
pub mod definitions;
pub mod initializers;
pub mod unused_entries;
