//! Tests of an object's type (JVMS 6.5, `checkcast`).
#![allow(unsafe_code)] // An instruction names its class as a bare number.

use runtime::{ClassRef, Obj, Object};

use crate::machine::Machine;

/// Tests an object against the instruction's class.
#[inline(always)]
pub fn is_instance(object: Obj<'_>, shallow: bool, m: &Machine) -> bool {
    // SAFETY: linking stored a class here.
    let target = unsafe { ClassRef::from_bits(m.ip.c()).unwrap_unchecked() };
    if shallow {
        object.class().displayed(target.depth as usize) == m.ip.c()
    } else {
        object.class().is_subtype_with_no_call(target)
    }
}

/// Whether `aastore` may put the value in the array.
#[inline(always)]
pub fn can_store(array: Obj<'_>, value: Obj<'_>) -> bool {
    array.class().component.is_some_and(|component| value.class().is_subtype_with_no_call(component))
}
