//! The process's heap, which is where every C runtime's `malloc` takes its blocks.

use std::ops::Range;

use windows_sys::Win32::System::Memory::{GetProcessHeap, HeapAlloc, HeapFree, HeapReAlloc};

/// A new block, which is not zeroed; null if there is no room.
#[inline]
pub fn allocate(bytes: usize) -> *mut u8 {
    // SAFETY: the process's heap lives as long as the process.
    unsafe { HeapAlloc(GetProcessHeap(), 0, bytes).cast() }
}

/// A block of the new size with the old contents; null, and the old block stays, if there is no room.
///
/// # Safety
/// As for [`free`].
#[inline]
pub unsafe fn reallocate(block: *mut u8, bytes: usize) -> *mut u8 {
    if block.is_null() {
        return allocate(bytes);
    }
    // SAFETY: the caller's promise.
    unsafe { HeapReAlloc(GetProcessHeap(), 0, block.cast(), bytes).cast() }
}

/// # Safety
/// `block` must be null, or a live block of C's allocator that nothing uses again.
#[inline]
pub unsafe fn free(block: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe { HeapFree(GetProcessHeap(), 0, block.cast()) };
}

/// All threads share one heap already.
pub fn keep_one_arena() {}

/// The heap chooses its own steps.
pub fn grow_in_steps(_step: u32) {}

/// The heap chooses its own pages.
pub fn move_to_huge_pages(_bytes: usize) -> Option<Range<usize>> {
    None
}
