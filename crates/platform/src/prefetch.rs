//! Asking for memory before it is needed, where a thread would otherwise spend its time waiting for it.

// The hint is an intrinsic, or an instruction of its own.
#![allow(unsafe_code)]

use std::ops::Range;

/// Starts to load the line at this address into the cache, on the processors for which we know how.
#[inline(always)]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(unused_variables))]
pub fn prefetch(address: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch changes nothing and never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address as *const i8);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: as above.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
}

/// The same for a range of addresses.
#[inline]
pub fn prefetch_range(addresses: Range<usize>) {
    const LINE: usize = 64;
    (addresses.start / LINE * LINE..addresses.end).step_by(LINE).for_each(prefetch);
}

/// The same for all of these values.
#[inline]
pub fn prefetch_all<T>(values: &[T]) {
    let Range { start, end } = values.as_ptr_range();
    prefetch_range(start.addr()..end.addr());
}
