//! A place in memory that Java code has named.
#![allow(unsafe_code)] // This is what the name `Unsafe` warns of.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicU32, AtomicU64};

use runtime::{Handle, Obj, Object, Primitive, RawObject, Ref, Thread};

/// It borrows the thread, so its object cannot move. That it exists is the Java caller's promise.
#[derive(Clone, Copy)]
pub struct Place<'t> {
    base: Option<Handle<'t>>,
    offset: usize,
    thread: PhantomData<&'t Thread<'t>>,
}

impl<'t> Place<'t> {
    #[inline(always)]
    pub fn new(_: &'t Thread, base: Option<Handle<'t>>, offset: i64) -> Self {
        Self { base, offset: offset as usize, thread: PhantomData }
    }

    #[inline(always)]
    fn address(self) -> usize {
        self.base.map_or(0, |base| base.raw().address()).wrapping_add(self.offset)
    }

    /// Atomic if the place is aligned.
    #[inline(always)]
    pub fn load<T: Primitive>(self) -> T {
        let pointer = self.address() as *const T;
        // SAFETY: the place exists, and the atomic path is taken only if it is aligned.
        unsafe { if pointer.is_aligned() { T::load(pointer as usize) } else { pointer.read_unaligned() } }
    }

    #[inline(always)]
    pub fn store<T: Primitive>(self, value: T) {
        let pointer = self.address() as *mut T;
        // SAFETY: as in `load`.
        unsafe { if pointer.is_aligned() { value.store(pointer as usize) } else { pointer.write_unaligned(value) } }
    }

    #[inline(always)]
    pub fn word(self) -> &'t AtomicU32 {
        // SAFETY: the place exists, and `Unsafe` demands an aligned one for an atomic update.
        unsafe { &*(self.address() as *const AtomicU32) }
    }

    #[inline(always)]
    pub fn double_word(self) -> &'t AtomicU64 {
        // SAFETY: as in `word`.
        unsafe { &*(self.address() as *const AtomicU64) }
    }

    /// The reference that this word of the place stands for.
    #[inline(always)]
    pub fn referent(self, bits: u32) -> Option<Obj<'t>> {
        // SAFETY: the Java caller says that the place holds a reference.
        unsafe { Obj::from_bits(bits) }
    }

    /// The object whose full address the place holds.
    pub fn uncompressed_referent(self) -> Option<Obj<'t>> {
        let address = Some(self.load::<u64>() as usize).filter(|&address| address != 0)?;
        // SAFETY: the Java caller says that an object is there.
        unsafe { Obj::new(Ref::from_address(address)) }
    }

    /// The write barrier, after a reference has been stored.
    #[inline(always)]
    pub fn mark_card(self) {
        if let Some(base) = self.base {
            // SAFETY: the place exists, so it is in its object.
            unsafe { base.mark_cards(self.offset, size_of::<Ref>()) };
        }
    }

    /// The two ranges may overlap.
    pub fn copy_to(self, target: Self, bytes: usize) {
        // SAFETY: both ranges exist.
        unsafe { std::ptr::copy(self.address() as *const u8, target.address() as *mut u8, bytes) }
    }

    pub fn with_bytes(self, count: usize, change: impl FnOnce(&mut [u8])) {
        if count > 0 {
            // SAFETY: the range exists and holds no references. A racing Java thread may see any mix of bytes.
            change(unsafe { std::slice::from_raw_parts_mut(self.address() as *mut u8, count) });
        }
    }
}
