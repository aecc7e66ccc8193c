//! References, and the header that every object starts with.
//!
//! ```text
//! 0           4           8            12                16
//! | hash half | lock half | class word | length or field | elements or fields ...
//! ```
//!
//! The two halves make up the mark word. The hash half holds, from its low end, 26 bits of identity hash, four bits
//! of age, a spare bit, and a bit that is set in the husk that a young collection leaves behind.

// The collector reads and writes objects through raw addresses.
#![allow(unsafe_code)]

/// The address that references count from. It is a constant so that a reference becomes an address by a shift.
pub const BASE: usize = platform::memory::BASE;

/// The bits of the hash half that hold the identity hash.
pub const HASH_MASK: u32 = (1 << AGE_SHIFT) - 1;

/// The most young collections that an object can survive without being promoted.
pub const MAX_AGE: u8 = 15;

pub(crate) const AGE_SHIFT: u32 = 26;
pub(crate) const FORWARDED: u32 = 1 << 31;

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

/// The age in a hash half.
#[inline(always)]
pub(crate) fn age(hash_half: u32) -> u8 {
    (hash_half >> AGE_SHIFT) as u8 & MAX_AGE
}

/// The address of a header word, a reference field or an element of a reference array.
///
/// # Safety
/// Each method needs a slot within the heap and a stopped world, in which no other thread touches objects.
#[derive(Clone, Copy)]
pub(crate) struct Slot(pub usize);

impl Slot {
    #[inline(always)]
    pub unsafe fn read(self) -> u32 {
        // SAFETY: the heap is mapped, slots are aligned, and the caller excludes races.
        unsafe { *(self.0 as *const u32) }
    }

    #[inline(always)]
    pub unsafe fn write(self, value: u32) {
        // SAFETY: as for `read`.
        unsafe { *(self.0 as *mut u32) = value }
    }

    #[inline(always)]
    pub unsafe fn load(self) -> Ref {
        // SAFETY: the caller's promise is the same.
        Ref(unsafe { self.read() })
    }

    #[inline(always)]
    pub unsafe fn store(self, value: Ref) {
        // SAFETY: the caller's promise is the same.
        unsafe { self.write(value.0) }
    }
}
