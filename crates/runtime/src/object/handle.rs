//! The three ways to hold an object: bare, rooted by a thread, and rooted by a loader.
#![allow(unsafe_code)] // A handle is a pointer to a root.

use std::cell::{Cell, UnsafeCell};
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};

use heap::{Ref, layout};

use super::{Object, mark_cards};
use crate::Thread;

/// A bare reference. It borrows the thread, so no collection can happen while it exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obj<'t>(NonZeroU32, PhantomData<&'t Thread>);

impl Obj<'_> {
    /// The caller chooses the lifetime, and so vouches that no collection happens in it.
    #[inline(always)]
    pub fn new(reference: Ref) -> Option<Self> {
        NonZeroU32::new(reference.0).map(|bits| Self(bits, PhantomData))
    }
}

impl Object for Obj<'_> {
    #[inline(always)]
    fn raw(self) -> Ref {
        Ref(self.0.get())
    }
}

/// A reference that survives collections: a pointer to a root, which the collector updates.
///
/// It is valid until the native method or [`Thread::scope`] in which it was made returns.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Handle(NonNull<AtomicU32>);

impl Handle {
    #[inline(always)]
    pub(crate) fn of_word(word: &AtomicU32) -> Self {
        Self(NonNull::from(word))
    }

    /// # Safety
    /// `root` must point to a root that is not null, for as long as the handle is used.
    #[inline(always)]
    pub unsafe fn from_root(root: NonNull<Ref>) -> Self {
        Self(root.cast())
    }

    pub fn root(self) -> NonNull<Ref> {
        self.0.cast()
    }

    #[inline(always)]
    pub fn obj(self, _: &Thread) -> Obj<'_> {
        Obj::new(self.raw()).expect("a handle is used after its scope")
    }
}

impl Object for Handle {
    #[inline(always)]
    fn raw(self) -> Ref {
        // SAFETY: roots are in memory that stays mapped for as long as their thread or loader.
        Ref(unsafe { self.0.as_ref() }.load(Ordering::Relaxed))
    }
}

/// A place for a reference, at a fixed address, that lives as long as a loader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConstantCell {
    array: Ref,
    index: u32,
}

impl ConstantCell {
    pub(crate) fn element(array: Ref, index: u32) -> Self {
        Self { array, index }
    }

    /// A word that is not zero and has its top 16 bits clear.
    pub fn bits(self) -> u64 {
        u64::from(self.array.0) | u64::from(self.index) << 32
    }

    pub fn from_bits(bits: u64) -> Self {
        Self { array: Ref(bits as u32), index: u32::from((bits >> 32) as u16) }
    }

    fn offset(self) -> usize {
        layout::ELEMENTS + 4 * self.index as usize
    }

    pub fn address(self) -> usize {
        self.array.address() + self.offset()
    }

    fn word(self) -> &'static AtomicU32 {
        // SAFETY: the array is pinned, and its loader keeps it alive.
        unsafe { &*(self.address() as *const AtomicU32) }
    }

    /// The cell is itself the handle's root, so the handle follows a later `set`.
    pub fn handle(self) -> Option<Handle> {
        (self.word().load(Ordering::Acquire) != 0).then(|| Handle::of_word(self.word()))
    }

    pub fn set(self, value: Option<impl Object>) {
        self.word().store(value.map_or(0, |value| value.raw().0), Ordering::Release);
        if let Some(array) = Obj::new(self.array) {
            mark_cards(array, self.offset(), 4);
        }
    }
}

const BLOCK: usize = 256;

/// A thread's stack of roots. It grows by blocks, so that a root never moves.
#[derive(Default)]
pub(crate) struct Handles {
    #[allow(clippy::vec_box)]
    blocks: UnsafeCell<Vec<Box<[AtomicU32; BLOCK]>>>,
    pub top: Cell<usize>,
}

impl Handles {
    #[inline]
    pub fn push(&self, object: Ref) -> Handle {
        let index = self.top.replace(self.top.get() + 1);
        // SAFETY: only the owning thread gets here, and the collector reads only while it is stopped.
        let blocks = unsafe { &mut *self.blocks.get() };
        if index / BLOCK == blocks.len() {
            blocks.push(Box::new([const { AtomicU32::new(0) }; BLOCK]));
        }
        let root = &blocks[index / BLOCK][index % BLOCK];
        root.store(object.0, Ordering::Relaxed);
        Handle::of_word(root)
    }

    pub fn has_since(&self, mark: usize, address: usize) -> bool {
        // SAFETY: as in `push`.
        let blocks = unsafe { &*self.blocks.get() };
        let in_use = self.top.get().div_ceil(BLOCK);
        (mark / BLOCK..in_use).rev().any(|number| {
            let place = address.wrapping_sub(blocks[number].as_ptr().addr()) / size_of::<AtomicU32>();
            place < BLOCK && number * BLOCK + place >= mark
        })
    }

    /// # Safety
    /// The owning thread must be stopped.
    pub unsafe fn visit(&self, visit: &mut dyn FnMut(&mut Ref)) {
        // SAFETY: the caller's promise.
        let blocks = unsafe { &*self.blocks.get() };
        for root in blocks.iter().flat_map(|block| block.iter()).take(self.top.get()) {
            // SAFETY: as above; a `Ref` is a `u32`.
            visit(unsafe { &mut *root.as_ptr().cast() });
        }
    }
}
