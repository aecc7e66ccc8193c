//! The first half of a full collection: find every live object, and set its bits in the bitmap.

// Objects are read in place. Every private function here relies on the promise made to `mark`.
#![allow(unsafe_code)]

use std::ops::Range;

use crate::bitmap::Bitmap;
use crate::object::layout::CLASS;
use crate::object::{Ref, Slot};
use crate::references::{self, Discovered, Tracer};
use crate::spaces::{Heap, Spaces};
use crate::world::{ObjectShape, Strength, World};

/// Marks what is reachable, clears the references to what is not, and returns the pending references.
///
/// # Safety
/// As for [`Heap::collect`].
pub(crate) unsafe fn mark(heap: &Heap, state: &Spaces, world: &mut impl World, clear_soft: bool) -> Vec<Ref> {
    let mut grey = Grey { bitmap: &heap.bitmap, stack: Vec::with_capacity(1024) };
    // SAFETY: a root is null or names an object.
    world.roots(true, &mut |root| unsafe { grey.shade(*root) });
    let mut marker = Marker { world, grey, fixed: state.free_list_extent(), clear_soft, discovered: Vec::new() };
    // SAFETY: the world is stopped, and only objects have been shaded.
    unsafe {
        marker.drain();
        references::process(&mut marker)
    }
}

/// The objects that are known to be alive and have yet to be scanned.
struct Grey<'a> {
    bitmap: &'a Bitmap,
    stack: Vec<Ref>,
}

impl Grey<'_> {
    #[inline(always)]
    unsafe fn shade(&mut self, object: Ref) {
        // SAFETY: the caller passes null or an object.
        if !object.is_null() && unsafe { self.bitmap.mark(object) } {
            self.stack.push(object);
        }
    }
}

struct Marker<'a, W> {
    world: &'a mut W,
    grey: Grey<'a>,
    /// The free lists, whose objects seldom slide and so get only their first bit.
    fixed: Range<usize>,
    clear_soft: bool,
    discovered: Vec<Discovered>,
}

impl<W: World> Marker<'_, W> {
    unsafe fn drain(&mut self) {
        while let Some(object) = self.grey.stack.pop() {
            // SAFETY: only objects are stacked, their slots hold objects or null, and so does what the world keeps.
            unsafe {
                let shape = ObjectShape::of(&*self.world, object);
                if !self.fixed.contains(&object.address()) {
                    self.grey.bitmap.mark_extent(object, shape.size);
                }
                shape.strong_slots(object, |slot| self.grey.shade(slot.load()));
                if let Some((strength, offset)) = shape.weak {
                    self.discover(Discovered { reference: object, referent: object.slot(offset as usize), strength });
                }
                self.world.marked(object, object.slot(CLASS).read(), &mut |kept| self.grey.shade(kept));
            }
        }
    }

    #[cold]
    unsafe fn discover(&mut self, found: Discovered) {
        let is_strong = match found.strength {
            Strength::Soft => !self.clear_soft && !self.world.is_neglected(found.reference),
            Strength::Final => !self.world.is_active(found.reference),
            Strength::Weak | Strength::Phantom => false,
        };
        // SAFETY: the referent is a reference slot.
        unsafe {
            if is_strong {
                self.grey.shade(found.referent.load());
            } else if !self.is_alive(found.referent) {
                self.discovered.push(found);
            }
        }
    }
}

impl<W: World> Tracer for Marker<'_, W> {
    fn discovered(&mut self) -> &mut Vec<Discovered> {
        &mut self.discovered
    }

    unsafe fn is_alive(&self, slot: Slot) -> bool {
        // SAFETY: the slot is null or names an object.
        unsafe { slot.load().is_null() || self.grey.bitmap.is_marked(slot.load()) }
    }

    unsafe fn keep_alive(&mut self, slot: Slot) {
        // SAFETY: the slot is null or names an object.
        unsafe {
            self.grey.shade(slot.load());
            self.drain();
        }
    }
}
