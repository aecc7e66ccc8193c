//! The seam between the collector and the VM: what the collector asks, and how it reads the answers.

// A `ObjectShape` reads an object's header.
#![allow(unsafe_code)]

use std::ops::Range;

use crate::object::layout::{CLASS, ELEMENTS, LENGTH};
use crate::object::{REFERENCE_SIZE, Ref, Slot, WORD};

/// How weakly a `java.lang.ref.Reference` holds its referent, strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Cleared when memory runs short, or when it has long gone unused.
    Soft,
    /// Cleared once the referent is neither strongly nor softly reachable.
    Weak,
    /// Never cleared: the referent is brought back for its finalizer.
    Final,
    /// Cleared once not even a finalizer can reach the referent.
    Phantom,
}

/// What the collector needs to know of an object's class.
#[derive(Clone, Copy, Debug)]
pub enum Layout<'a> {
    /// An object with fields.
    Instance {
        /// In bytes, with the header.
        size: u32,
        /// The byte offsets of the strong reference fields.
        references: &'a [u32],
        /// For a `Reference`, its strength and the offset of its referent, which is not among `references`.
        strength: Option<(Strength, u32)>,
    },
    /// An object with a length and elements.
    Array {
        /// The base-2 logarithm of an element's size.
        shift: u8,
        /// Whether the elements are references.
        references: bool,
    },
}

/// The rest of the VM, as a collection sees it. Several threads may call the methods that take `&self` at once.
pub trait World: Sync {
    /// The most threads that may share the collection, with the caller's. It is asked only during a long one.
    fn most_threads(&self) -> usize;

    /// The layout of `object`, whose class word is `class`. Its primitive fields may be read.
    fn layout(&self, object: Ref, class: u32) -> Layout<'_>;

    /// Visits each strong root, exactly once. A collection calls this twice: to find the live objects, and to update
    /// the roots. Roots may be null. Unless `full`, those that name pinned objects may be left out, and so may those
    /// that have named the same tenured object since the last collection.
    fn roots(&mut self, full: bool, visit: &mut dyn FnMut(&mut Ref));

    /// Visits each weak root, exactly once, after the live objects are known. `visit` returns false for a dead
    /// object, and updates the root of a live one. Objects must not be read here: they may be between two places.
    fn weak_roots(&mut self, full: bool, visit: &mut dyn FnMut(&mut Ref) -> bool);

    /// Called once for each object that a full collection finds alive. What is passed to `keep` stays alive too, and
    /// must be pinned, since nothing will update it.
    fn marked(&self, object: Ref, class: u32, keep: impl FnMut(Ref));

    /// Whether this [`Strength::Final`] reference still waits for its referent to die. If not, it is strong.
    fn is_active(&self, reference: Ref) -> bool;

    /// Whether this [`Strength::Soft`] reference has gone unused for so long that it counts as weak.
    fn is_neglected(&self, reference: Ref) -> bool;

    /// Receives the references that were cleared or whose referents need finalizing, once every object is in place.
    fn pending(&mut self, references: Vec<Ref>);
}

/// One object's size and reference slots.
pub(crate) struct ObjectShape<'a> {
    pub size: usize,
    pub weak: Option<(Strength, u32)>,
    fields: &'a [u32],
    /// The number of elements, if they are references.
    elements: usize,
}

impl<'a> ObjectShape<'a> {
    /// # Safety
    /// `object` is an intact object and the world is stopped.
    #[inline(always)]
    pub unsafe fn of(world: &'a impl World, object: Ref) -> Self {
        // SAFETY: every object has a class word.
        match world.layout(object, unsafe { object.slot(CLASS).read() }) {
            Layout::Instance { size, references, strength } => {
                ObjectShape { size: padded(size as usize), weak: strength, fields: references, elements: 0 }
            }
            Layout::Array { shift, references } => {
                // SAFETY: every array has a length.
                let length = unsafe { object.slot(LENGTH).read() } as usize;
                let elements = if references { length } else { 0 };
                ObjectShape { size: padded(ELEMENTS + (length << shift)), weak: None, fields: &[], elements }
            }
        }
    }

    /// The addresses of the elements, if they are references.
    #[inline(always)]
    pub fn elements(&self, object: Ref) -> Range<usize> {
        let first = object.address() + ELEMENTS;
        first..first + self.elements * REFERENCE_SIZE
    }

    /// Visits the strong slots, last first: a stack then gives them back in the order of their addresses.
    #[inline(always)]
    pub fn strong_slots(&self, object: Ref, mut visit: impl FnMut(Slot)) {
        for &offset in self.fields.iter().rev() {
            visit(object.slot(offset as usize));
        }
        for index in (0..self.elements).rev() {
            visit(object.slot(ELEMENTS + index * REFERENCE_SIZE));
        }
    }

    /// Visits the strong slots and the referent's.
    #[inline(always)]
    pub fn all_slots(&self, object: Ref, mut visit: impl FnMut(Slot)) {
        self.strong_slots(object, &mut visit);
        if let Some((_, offset)) = self.weak {
            visit(object.slot(offset as usize));
        }
    }

    /// Visits those of [`Self::all_slots`] that lie in `window`, in time that does not depend on an array's length.
    #[inline]
    pub fn slots_within(&self, object: Ref, window: &Range<usize>, mut visit: impl FnMut(Slot)) {
        let offsets = self.fields.iter().copied().chain(self.weak.map(|(_, offset)| offset));
        offsets.map(|offset| object.slot(offset as usize)).filter(|slot| window.contains(&slot.0)).for_each(&mut visit);
        let elements = self.elements(object);
        let within = elements.start.max(window.start)..elements.end.min(window.end);
        within.step_by(REFERENCE_SIZE).map(Slot).for_each(visit);
    }
}

/// `size` rounded up to whole words.
#[inline(always)]
pub(crate) fn padded(size: usize) -> usize {
    (size + WORD - 1) & !(WORD - 1)
}
