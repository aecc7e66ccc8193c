//! Tracing spends most of its time waiting for memory, so it asks for an object as soon as it has a reference to it.

// The hint is an intrinsic, or an instruction of its own.
#![allow(unsafe_code)]

use crate::object::Ref;

/// Starts to load an object's header into the cache, on the processors for which we know how.
#[inline(always)]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(unused_variables))]
pub(crate) fn prefetch(object: Ref) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch changes nothing and never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(object.address() as *const i8);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: as above.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) object.address(), options(nostack, readonly, preserves_flags));
    }
}
