//! The two ways to hold an object: bare, and rooted by a thread. Neither can be sent to another thread.
#![allow(unsafe_code)] // A handle is a pointer to a root.

use std::cell::{Cell, UnsafeCell};
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};

use heap::Ref;

use super::Object;
use crate::Thread;

/// A bare reference. It borrows the thread, so no collection can happen while it exists:
///
/// ```compile_fail,E0502
/// use demitasse_runtime::{Handle, Object, Thread};
/// fn stale(thread: &mut Thread, array: Handle) -> usize {
///     let bare = array.obj(thread);
///     thread.collect(events::GcCause::Explicit);
///     bare.length()
/// }
/// ```
///
/// Safe code cannot make one from a number or from a `Ref` that it has kept:
///
/// ```compile_fail,E0133
/// use demitasse_runtime::{Obj, Ref};
/// fn forge(kept: Ref) -> Option<Obj<'static>> {
///     Obj::new(kept)
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obj<'t>(NonZeroU32, PhantomData<&'t Thread<'t>>);

impl Obj<'_> {
    /// # Safety
    /// The reference must be null or name a live object, and no collection may happen during the chosen lifetime.
    #[inline(always)]
    pub unsafe fn new(reference: Ref) -> Option<Self> {
        NonZeroU32::new(reference.bits()).map(|bits| Self(bits, PhantomData))
    }

    /// # Safety
    /// As for `new`.
    #[inline(always)]
    pub unsafe fn from_bits(bits: u32) -> Option<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::new(Ref::from_bits(bits)) }
    }
}

// SAFETY: its maker promised a live object, and the borrowed thread can neither collect nor block.
unsafe impl Object for Obj<'_> {
    #[inline(always)]
    fn raw(self) -> Ref {
        // SAFETY: these are the bits of the reference that it was made of.
        unsafe { Ref::from_bits(self.0.get()) }
    }
}

/// A reference that survives collections: a pointer to a root, which the collector updates.
///
/// `'s` is the native call or [`Thread::scope`] in which it was made.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Handle<'s>(NonNull<AtomicU32>, PhantomData<&'s AtomicU32>);

impl Handle<'_> {
    /// # Safety
    /// `root` must point to a root of the current thread that is not null, for all of the chosen lifetime.
    #[inline(always)]
    pub unsafe fn from_root(root: NonNull<Ref>) -> Self {
        Self(root.cast(), PhantomData)
    }

    pub fn root(self) -> NonNull<Ref> {
        self.0.cast()
    }

    #[inline(always)]
    pub fn obj<'t>(self, _: &'t Thread) -> Obj<'t> {
        // SAFETY: the root names a live object, which cannot move while the thread is borrowed.
        unsafe { Obj::new(self.raw()).unwrap_unchecked() }
    }
}

// SAFETY: the root is kept up to date. A handle is not `Send`, so `Thread::blocking` cannot take it along.
unsafe impl Object for Handle<'_> {
    #[inline(always)]
    fn raw(self) -> Ref {
        // SAFETY: the root lasts for the handle's lifetime, and holds a reference.
        unsafe { Ref::from_bits(self.0.as_ref().load(Ordering::Relaxed)) }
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
    pub fn push(&self, object: Ref) -> NonNull<Ref> {
        let index = self.top.replace(self.top.get() + 1);
        // SAFETY: only the owning thread gets here, and the collector reads only while it is stopped.
        let blocks = unsafe { &mut *self.blocks.get() };
        if index / BLOCK == blocks.len() {
            blocks.push(Box::new([const { AtomicU32::new(0) }; BLOCK]));
        }
        let root = &blocks[index / BLOCK][index % BLOCK];
        root.store(object.bits(), Ordering::Relaxed);
        NonNull::from(root).cast()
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
