//! References, and the header that every object starts with.
//!
//! ```text
//! 0           4           8            12                16
//! | hash half | lock half | class word | length or field | elements or fields ...
//! ```
//!
//! The two halves make up the mark word. The hash half holds, from its low end, 26 bits of identity hash, four bits
//! of age, a spare bit, and a bit that is set where there is no object: see `MarkWord`.

// The collector reads and writes objects through raw addresses.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crossbeam::utils::Backoff;

/// The address that references count from. It is a constant so that a reference becomes an address by a shift.
pub const BASE: usize = platform::memory::BASE;

/// The bits of the hash half that hold the identity hash.
pub const HASH_MASK: u32 = (1 << AGE_SHIFT) - 1;

/// The most young collections that an object can survive without being promoted.
pub const MAX_AGE: u8 = 15;

const AGE_SHIFT: u32 = 26;

/// Objects start on, and are padded to, a multiple of this.
pub(crate) const WORD: usize = 8;
pub(crate) const REFERENCE_SIZE: usize = size_of::<Ref>();

/// Byte offsets within an object.
pub mod layout {
    /// The hash half of the mark word.
    pub const HASH: usize = 0;
    /// The lock half of the mark word.
    pub const LOCK: usize = 4;
    /// The class word.
    pub const CLASS: usize = 8;
    /// The first field of an instance.
    pub const FIELDS: usize = 12;
    /// The length of an array.
    pub const LENGTH: usize = 12;
    /// The first element of an array.
    pub const ELEMENTS: usize = 16;
}

/// A compressed reference: an object's distance from [`BASE`], in 8-byte words.
///
/// Outside this crate, safe code cannot make one up:
///
/// ```compile_fail,E0423
/// let forged = demitasse_heap::Ref(42);
/// ```
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ref(pub(crate) u32);

impl Ref {
    /// Java's `null`.
    pub const NULL: Ref = Ref(0);

    /// The reference to the object that starts at `address`.
    #[inline(always)]
    pub(crate) const fn at(address: usize) -> Ref {
        Ref(((address - BASE) / WORD) as u32)
    }

    /// # Safety
    /// An object must start at `address`.
    #[inline(always)]
    pub const unsafe fn from_address(address: usize) -> Ref {
        Ref::at(address)
    }

    /// # Safety
    /// The bits must be zero, or those of a reference.
    #[inline(always)]
    pub const unsafe fn from_bits(bits: u32) -> Ref {
        Ref(bits)
    }

    /// The reference as a field or a slot holds it.
    #[inline(always)]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Whether this is `null`.
    #[inline(always)]
    pub const fn is_null(self) -> bool {
        self.0 == 0
    }

    /// Where the object starts.
    #[inline(always)]
    pub const fn address(self) -> usize {
        BASE + self.0 as usize * WORD
    }

    /// The four bytes at `offset` in the object.
    #[inline(always)]
    pub(crate) const fn slot(self, offset: usize) -> Slot {
        Slot(self.address() + offset)
    }
}

/// A mark word, as the collector reads it. With the bit `NO_OBJECT`, the lock half has another use:
///
/// - In a young space the object has been copied and left a *husk*, and the lock half names the copy. It is null for
///   the moment in which a worker has claimed the object and is finding room.
/// - In the old space this is a *filler*, and the lock half has its size.
#[derive(Clone, Copy)]
pub(crate) struct MarkWord(u64);

const _: () = assert!(cfg!(target_endian = "little"), "the hash half is the low one");

impl MarkWord {
    const NO_OBJECT: u64 = 1 << 31;

    #[inline(always)]
    pub fn husk(copy: Ref) -> MarkWord {
        MarkWord(Self::NO_OBJECT | u64::from(copy.0) << 32)
    }

    pub fn filler(size: usize) -> MarkWord {
        MarkWord(Self::NO_OBJECT | (size as u64) << 32)
    }

    #[inline(always)]
    pub fn is_object(self) -> bool {
        self.0 & Self::NO_OBJECT == 0
    }

    /// Where a young object has been copied to.
    #[inline(always)]
    pub fn copy(self) -> Option<Ref> {
        let copy = Ref((self.0 >> 32) as u32);
        (!self.is_object() && !copy.is_null()).then_some(copy)
    }

    #[inline(always)]
    pub fn filler_size(self) -> Option<usize> {
        (!self.is_object()).then_some((self.0 >> 32) as usize)
    }

    /// The young collections that the object has survived.
    #[inline(always)]
    pub fn age(self) -> u8 {
        (self.0 >> AGE_SHIFT) as u8 & MAX_AGE
    }

    /// The age must be less than [`MAX_AGE`].
    #[inline(always)]
    pub fn older(self) -> MarkWord {
        MarkWord(self.0 + (1 << AGE_SHIFT))
    }
}

/// # Safety
/// Each method needs a stopped world, and the address of an object, a husk or a filler.
impl Ref {
    #[inline(always)]
    unsafe fn atomic_mark_word<'a>(self) -> &'a AtomicU64 {
        // SAFETY: the heap is mapped, objects are aligned, and workers that share a mark word all come this way.
        unsafe { AtomicU64::from_ptr(self.address() as *mut u64) }
    }

    #[inline(always)]
    pub(crate) unsafe fn mark_word(self) -> MarkWord {
        // SAFETY: the caller's promise is the same.
        MarkWord(unsafe { self.atomic_mark_word() }.load(Relaxed))
    }

    #[inline(always)]
    pub(crate) unsafe fn set_mark_word(self, mark_word: MarkWord) {
        // SAFETY: the caller's promise is the same.
        unsafe { self.atomic_mark_word() }.store(mark_word.0, Relaxed);
    }

    /// Tries to become the one worker that copies this object, whose mark word was `seen`.
    #[inline(always)]
    pub(crate) unsafe fn claim(self, seen: MarkWord) -> bool {
        let claimed = MarkWord::husk(Ref::NULL);
        // SAFETY: the caller's promise is the same.
        let word = unsafe { self.atomic_mark_word() };
        seen.is_object() && word.compare_exchange(seen.0, claimed.0, Relaxed, Relaxed).is_ok()
    }

    /// Waits for the worker that has claimed this object to find room for it.
    #[cold]
    pub(crate) unsafe fn await_copy(self) -> Ref {
        let backoff = Backoff::new();
        loop {
            // SAFETY: the caller's promise is the same.
            match unsafe { self.mark_word() }.copy() {
                Some(copy) => return copy,
                None => backoff.snooze(),
            }
        }
    }
}

/// The address of a header word, a reference field or an element of a reference array.
///
/// # Safety
/// Each method needs a slot within the heap and a stopped world, in which no other worker writes to that slot.
#[derive(Clone, Copy)]
pub(crate) struct Slot(pub usize);

impl Slot {
    #[inline(always)]
    pub unsafe fn read(self) -> u32 {
        // SAFETY: the heap is mapped, slots are aligned, and the caller excludes races.
        unsafe { *(self.0 as *const u32) }
    }

    #[inline(always)]
    pub unsafe fn load(self) -> Ref {
        // SAFETY: the caller's promise is the same.
        Ref(unsafe { self.read() })
    }

    #[inline(always)]
    pub unsafe fn store(self, value: Ref) {
        // SAFETY: as for `read`.
        unsafe { *(self.0 as *mut Ref) = value }
    }
}
