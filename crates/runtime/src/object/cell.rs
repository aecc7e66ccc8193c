//! References that the method area holds.
#![allow(unsafe_code)] // A cell is a bare pointer to a pinned array.

use heap::{Ref, layout};

use super::{Handle, Obj, Object};
use crate::Thread;

/// A place for a reference, at a fixed address, that lives as long as a loader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConstantCell {
    array: Ref,
    index: u16,
}

impl ConstantCell {
    /// # Safety
    /// The array must be pinned, and stay alive for as long as the cell is used.
    pub(crate) unsafe fn element(array: Ref, index: u16) -> Self {
        Self { array, index }
    }

    /// The array, and the index in it.
    pub(crate) fn parts(self) -> (Ref, u16) {
        (self.array, self.index)
    }

    pub fn address(self) -> usize {
        self.array.address() + layout::ELEMENTS + size_of::<Ref>() * usize::from(self.index)
    }

    fn array<'t>(self, _: &'t Thread) -> Obj<'t> {
        // SAFETY: the array is pinned, and its loader keeps it alive.
        unsafe { Obj::new(self.array) }.expect("a cell is in an array")
    }

    #[inline]
    pub fn get<'t>(self, thread: &'t Thread) -> Option<Obj<'t>> {
        self.array(thread).reference_element(thread, self.index.into())
    }

    /// What the cell holds now, rooted in the current scope.
    #[inline]
    pub fn handle<'s>(self, thread: &Thread<'s>) -> Option<Handle<'s>> {
        self.get(thread).map(|object| thread.root(object))
    }

    pub fn set(self, thread: &Thread, value: Option<impl Object>) {
        self.array(thread).set_reference_element(self.index.into(), value);
    }
}
