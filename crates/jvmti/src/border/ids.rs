//! Method IDs. One names a method in whatever edition of its class is in force. Only a method that a redefinition has
//! made obsolete, and that a frame still runs, gets an ID of its own.

use runtime::{Meta, MethodRef};

/// Set in the ID of an obsolete method. JNI looks only at the bits below it.
const OBSOLETE: u64 = 1 << 32;

/// The `jmethodID`.
pub fn method_id(method: MethodRef) -> u64 {
    if method.is_obsolete() { u64::from(method.bits()) | OBSOLETE } else { method.original().bits().into() }
}

/// # Safety
/// The ID must be null, or that of a method whose class is still loaded.
pub(super) unsafe fn method_of(id: u64) -> Option<MethodRef> {
    // SAFETY: the caller's promise.
    let method: MethodRef = unsafe { Meta::from_bits(id as u32) }?;
    Some(if id & OBSOLETE != 0 { method } else { method.newest() })
}
