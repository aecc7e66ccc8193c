//! The orderings of the lock protocol and of the safepoint handshake, under `loom`.
//!
//! The real files are compiled here with `loom`'s atomics, whose loads may see any value that a weakly ordered processor
//! could give. What a lock or a safepoint protects is a cell, and `loom` fails if two accesses to it are not ordered.
#![allow(dead_code)] // The scenarios leave out some of what the real files offer.

#[path = "../../../runtime/src/thread/handshake.rs"]
mod handshake;
#[path = "../../src/inflated.rs"]
mod inflated;
mod locks;
mod model;
#[path = "../../src/protocol.rs"]
mod protocol;
mod safepoints;
#[path = "../../src/table.rs"]
mod table;
#[path = "../../src/word.rs"]
mod word;

use model::{AtomicBool, AtomicUsize};
