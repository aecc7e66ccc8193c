//! Linux and macOS.
#![allow(unsafe_code)] // Calls of the C library.

pub mod account;
pub mod allocator;
pub mod calendar;
pub mod clock;
pub mod descriptors;
pub mod fault;
pub mod files;
pub mod library;
pub mod memory;
pub mod signals;
pub mod strings;
pub mod system;
pub mod thread;

mod limits;
