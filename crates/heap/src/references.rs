//! Soft, weak, final and phantom references, handled alike by both collectors.
//!
//! Tracing does not follow a referent; it notes the `Reference` instead. Once everything strongly reachable is known,
//! the notes are settled from the strongest kind to the weakest, as the `java.lang.ref` package specifies.

// Referents are read and cleared in place.
#![allow(unsafe_code)]

use crate::object::{Ref, Slot};
use crate::world::Strength;

/// A `Reference` whose referent has not been followed.
pub(crate) struct Discovered {
    pub reference: Ref,
    pub referent: Slot,
    pub strength: Strength,
}

/// A collection that has traced everything strongly reachable.
///
/// # Safety
/// Each unsafe method needs a slot that holds a reference, in a live object.
pub(crate) trait Tracer {
    fn discovered(&mut self) -> &mut Vec<Discovered>;

    /// Whether the object in `slot` has been found alive.
    unsafe fn is_alive(&self, slot: Slot) -> bool;

    /// Keeps the object in `slot` alive, with all that it reaches.
    unsafe fn keep_alive(&mut self, slot: Slot);
}

/// Settles every discovered reference, and returns those that Java code must be told of.
///
/// # Safety
/// The world is stopped, and the tracer's notes name live objects.
pub(crate) unsafe fn process(tracer: &mut impl Tracer) -> Vec<Ref> {
    let mut pending = Vec::new();
    let mut phantoms = Vec::new();
    // Bringing objects back for their finalizers can discover more references, and so need another round.
    while !tracer.discovered().is_empty() {
        let mut kept = Vec::new();
        for found in std::mem::take(tracer.discovered()) {
            // SAFETY: the slot is the referent of a live `Reference`.
            unsafe {
                match found.strength {
                    _ if tracer.is_alive(found.referent) => kept.push(found.referent),
                    Strength::Soft | Strength::Weak => {
                        found.referent.store(Ref::NULL);
                        pending.push(found.reference);
                    }
                    Strength::Final => {
                        kept.push(found.referent);
                        pending.push(found.reference);
                    }
                    Strength::Phantom => phantoms.push(found),
                }
            }
        }
        // Only now, so that every verdict above was reached before any finalizable object came back.
        for slot in kept {
            // SAFETY: as above.
            unsafe { tracer.keep_alive(slot) };
        }
    }
    for found in phantoms {
        // SAFETY: as above.
        unsafe {
            if tracer.is_alive(found.referent) {
                tracer.keep_alive(found.referent);
            } else {
                found.referent.store(Ref::NULL);
                pending.push(found.reference);
            }
        }
    }
    pending
}
