//! How accesses to a lock word are ordered. `monitor/tests/orderings` checks the protocol with these.

use std::sync::atomic::Ordering;

/// It sees the monitor that the word names as the inflating thread prepared it.
pub const LOAD: Ordering = Ordering::Acquire;

/// A revocation passes on what the bias's owner wrote to whichever thread enters next.
pub const STORE: Ordering = Ordering::Release;

/// Entering acquires, leaving releases, and inflating does both.
pub const SWAP: Ordering = Ordering::AcqRel;
