//! `jdk.internal.misc.Unsafe`, on which a JDK builds its atomics, buffers and reflection, and the
//! few natives that only a VM can give beside it.
//!
//! `Unsafe` names memory by an object and an offset, or by null and an address. The two stay apart
//! until the moment of the access, because the object can move at any safepoint. A static field's
//! object is its class's mirror. As in HotSpot, the library is trusted to name memory that exists.

pub mod access;
pub mod classes;
pub mod memory;
mod place;
pub mod platform;

const UNSAFE: &str = "jdk/internal/misc/Unsafe";
