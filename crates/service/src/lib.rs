//! What the VM offers to those who watch it run: the management beans.
//!
//! # Invariants
//!
//! - **This is an edge.** No crate of the core names it: `vm` adds [`NATIVES`] to the core's tables, if its
//!   Cargo feature `service` is on.
//! - **It costs a program that does not use it nothing**: no thread, no file and no time at the start.
//! - It reads what the core counts anyway. What is not measured is reported as unsupported, never made up.

mod beans;

use natives::Table;

/// One table for each module.
pub static NATIVES: &[Table] = &[beans::NATIVES, beans::memory::NATIVES, beans::threads::NATIVES];
