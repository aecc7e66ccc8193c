//! `malloc` and its kin.

use std::ops::Range;

/// A new block, which is not zeroed; null if there is no room.
#[inline]
pub fn allocate(bytes: usize) -> *mut u8 {
    // SAFETY: `malloc` has no precondition.
    unsafe { libc::malloc(bytes).cast() }
}

/// A block of the new size with the old contents; null, and the old block stays, if there is no room.
///
/// # Safety
/// As for [`free`].
#[inline]
pub unsafe fn reallocate(block: *mut u8, bytes: usize) -> *mut u8 {
    // SAFETY: the caller's promise.
    unsafe { libc::realloc(block.cast(), bytes).cast() }
}

/// # Safety
/// `block` must be null, or a live block of C's allocator that nothing uses again.
#[inline]
pub unsafe fn free(block: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe { libc::free(block.cast()) }
}

/// Saves address space: glibc would reserve 64 MB for each thread that allocates. Call it before any thread starts.
pub fn keep_one_arena() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a parameter of the allocator, under the allocator's lock.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Saves system calls: glibc would grow a thread's arena by a page at a time. Blocks up to half a step come from there.
#[cfg_attr(not(all(target_os = "linux", target_env = "gnu")), allow(unused_variables))]
pub fn grow_in_steps(step: u32) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if let Ok(step) = i32::try_from(step) {
        // SAFETY: it only sets parameters of the allocator, under the allocator's lock.
        unsafe {
            libc::mallopt(libc::M_TOP_PAD, step);
            libc::mallopt(libc::M_MMAP_THRESHOLD, step / 2);
        }
    }
}

/// Puts the next so many bytes that the process's first thread allocates on huge pages, and gives their addresses.
/// On any other thread it does nothing. Either way, [`grow_in_steps`] must follow.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn move_to_huge_pages(bytes: usize) -> Option<Range<usize>> {
    use crate::reservation::HUGE_PAGE;
    /// More than glibc's first arena starts with, so it comes from the arena's end, and makes it grow.
    const PROBE: usize = 256 << 10;

    let step = i32::try_from(bytes + HUGE_PAGE).ok()?;
    // SAFETY: only the allocator's own functions are used, and the block is never read or written.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, step);
        let probe = libc::malloc(PROBE);
        let (start, end) = (probe.addr(), libc::sbrk(0).addr());
        let has_grown = start < end && (bytes..2 * bytes).contains(&(end - start));
        if !has_grown {
            libc::free(probe);
            return None;
        }
        // Otherwise the next `free` would give the addresses back, and the advice with them.
        libc::mallopt(libc::M_TRIM_THRESHOLD, step.saturating_add(2 * HUGE_PAGE as i32));
        let first_page = (start + PROBE + super::memory::page_size()).next_multiple_of(HUGE_PAGE);
        super::memory::prefer_huge_pages(&(first_page..end));
        // The block grows in place, and so fills the addresses before that page for good, with no memory.
        std::hint::black_box(libc::realloc(probe, first_page - start));
        Some(first_page..end)
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn move_to_huge_pages(_bytes: usize) -> Option<Range<usize>> {
    None
}
