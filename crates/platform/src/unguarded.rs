//! Guarded accesses where the guard is not implemented: a lost page is a fault like any other.

use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, fence};

use crate::access::{LostPage, Size, WordSize};

/// A value at any address. `read_unaligned` would do, but in a build with assertions it takes the address of a local,
/// and a handler that does so cannot tail-call.
#[repr(C, packed)]
struct Unaligned<T>(T);

pub fn prepare() {}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn load(address: usize, size: Size) -> Result<u64, LostPage> {
    macro_rules! load {
        ($atomic:ty, $plain:ty) => {{
            let place = address as *mut $plain;
            if place.is_aligned() {
                <$atomic>::from_ptr(place).load(Acquire)
            } else {
                (*place.cast::<Unaligned<$plain>>()).0
            }
        }};
    }
    // SAFETY: the caller's promise, and only an aligned place is taken for an atomic.
    Ok(unsafe {
        match size {
            Size::One => load!(AtomicU8, u8).into(),
            Size::Two => load!(AtomicU16, u16).into(),
            Size::Four => load!(AtomicU32, u32).into(),
            Size::Eight => load!(AtomicU64, u64),
        }
    })
}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn store(address: usize, size: Size, value: u64) -> Result<(), LostPage> {
    macro_rules! store {
        ($atomic:ty, $plain:ty) => {{
            let place = address as *mut $plain;
            if place.is_aligned() {
                <$atomic>::from_ptr(place).store(value as $plain, Release);
            } else {
                fence(Release);
                (*place.cast::<Unaligned<$plain>>()).0 = value as $plain;
            }
        }};
    }
    // SAFETY: as in `load`.
    unsafe {
        match size {
            Size::One => store!(AtomicU8, u8),
            Size::Two => store!(AtomicU16, u16),
            Size::Four => store!(AtomicU32, u32),
            Size::Eight => store!(AtomicU64, u64),
        }
    }
    Ok(())
}

/// Stores `new` if the word holds `expected`, and gives what it held.
///
/// # Safety
/// See the module. The address must be aligned.
#[inline(always)]
pub unsafe fn compare_exchange(address: usize, size: WordSize, expected: u64, new: u64) -> Result<u64, LostPage> {
    Ok(match size {
        WordSize::Four => {
            // SAFETY: the caller's promise.
            let word = unsafe { AtomicU32::from_ptr(address as *mut u32) };
            word.compare_exchange(expected as u32, new as u32, SeqCst, SeqCst).unwrap_or_else(|found| found).into()
        }
        WordSize::Eight => {
            // SAFETY: the caller's promise.
            let word = unsafe { AtomicU64::from_ptr(address as *mut u64) };
            word.compare_exchange(expected, new, SeqCst, SeqCst).unwrap_or_else(|found| found)
        }
    })
}

/// Adds to the word, and gives what it held.
///
/// # Safety
/// See the module. The address must be aligned.
#[inline(always)]
pub unsafe fn fetch_add(address: usize, size: WordSize, value: u64) -> Result<u64, LostPage> {
    // SAFETY: the caller's promise.
    Ok(unsafe {
        match size {
            WordSize::Four => AtomicU32::from_ptr(address as *mut u32).fetch_add(value as u32, SeqCst).into(),
            WordSize::Eight => AtomicU64::from_ptr(address as *mut u64).fetch_add(value, SeqCst),
        }
    })
}

/// The ranges may overlap.
///
/// # Safety
/// See the module.
#[inline]
pub unsafe fn copy(source: usize, target: usize, bytes: usize) -> Result<(), LostPage> {
    // SAFETY: the caller's promise.
    unsafe { std::ptr::copy(source as *const u8, target as *mut u8, bytes) };
    Ok(())
}

/// # Safety
/// See the module.
#[inline]
pub unsafe fn fill(target: usize, bytes: usize, value: u8) -> Result<(), LostPage> {
    // SAFETY: the caller's promise.
    unsafe { (target as *mut u8).write_bytes(value, bytes) };
    Ok(())
}
