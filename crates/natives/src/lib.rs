//! Native methods, written in Rust. One table, keyed by class, name and descriptor, serves the
//! embedded library and every JDK, and it wins over a JDK's own C functions.

#[macro_use]
mod macros;

mod call_site;
mod class_loader;
mod files;
mod host;
mod intrinsics;
pub mod invoke;
pub mod jdk;
pub mod lang;
mod reference;
pub mod reflect;
pub mod signals;
mod table;
mod text;
pub mod thread;
mod unsafe_access;

pub use call_site::link_call_site;
pub use table::{Table, find, implements, replacement};
