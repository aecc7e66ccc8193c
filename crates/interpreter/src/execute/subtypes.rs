//! Tests of an object's type, as far as the fast path can decide them (JVMS 6.5, `checkcast`).
#![allow(unsafe_code)] // An instruction names its class as a bare number.

use runtime::{Class, ClassRef, Obj, Object};

use crate::machine::Machine;

/// Tests an object against the instruction's class.
#[inline(always)]
pub fn is_instance(object: Obj<'_>, shallow: bool, m: &Machine) -> Option<bool> {
    // SAFETY: linking stored a class here.
    let target = unsafe { ClassRef::from_bits(m.ip.c()).unwrap_unchecked() };
    if shallow {
        Some(object.class().displayed(target.depth as usize) == m.ip.c())
    } else {
        is_subtype(&object.class(), target)
    }
}

/// `None` if it takes a search of the superclasses, or of an array's element type.
#[inline(always)]
pub fn is_subtype(class: &Class, target: ClassRef) -> Option<bool> {
    if class.displayed(target.depth as usize) == target.bits() || class.last_supertype() == target.bits() {
        Some(true)
    } else if target.is_interface() {
        #[allow(clippy::manual_contains)] // `contains` is a call, or vector code too large for a handler.
        Some(class.all_interfaces.iter().any(|&interface| interface == target))
    } else {
        (class.this() == target).then_some(true)
    }
}
