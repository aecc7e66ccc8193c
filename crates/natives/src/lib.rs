//! What `java.lang`, reflection and `Unsafe` need of a VM: their native methods, written in Rust.
//!
//! A [`Table`] is keyed by class, name and descriptor. This crate's tables serve the embedded library and
//! every JDK, and win over a JDK's own C functions. The edges bring tables of their own, which `vm` adds.

#[macro_use]
mod macros;

mod catalog;
mod class_loader;
pub mod invoke;
pub mod jdk;
pub mod lang;
mod reference;
pub mod reflect;
pub mod signals;
pub mod table;
pub mod text;
pub mod thread;
mod unsafe_access;

pub use catalog::{NATIVES, REPLACEMENTS, polymorphic_body};
pub use table::{Catalog, Table};
