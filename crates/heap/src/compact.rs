//! The second half of a full collection: slide the marked objects together, and sweep those that cannot move.
//!
//! The young spaces lie above the old one, so a single pass in address order also empties them. The bitmap gives
//! every new address before anything moves, so that pass can update an object's slots and move it in one visit.

// Objects are patched and moved in place.
#![allow(unsafe_code)]

use std::ops::Range;

use platform::memory::HUGE_PAGE;

use crate::bitmap::Bitmap;
use crate::object::Ref;
use crate::report::Report;
use crate::spaces::{Heap, State};
use crate::world::{Shape, World};

/// The free bytes of the free-list space that are not given back to the system.
const RESIDENT_HOLES: usize = 8 << 20;

/// Compacts the heap and updates every root and `pending`, leaving Eden for the caller to reset.
///
/// # Safety
/// As for [`Heap::collect`], and the heap has just been marked.
pub(crate) unsafe fn compact(
    heap: &Heap,
    state: &mut State,
    world: &mut impl World,
    pending: &mut [Ref],
    report: &mut Report,
) {
    let bitmap = &heap.bitmap;
    let (movable, fixed) = (heap.movable(state), state.free_list.extent());
    // SAFETY: the world is stopped, and roots and the slots of marked objects are null or name marked objects. An
    // object only ever slides down, over objects that have already been visited, so each is intact when its turn comes.
    let top = unsafe {
        let top = movable.iter().fold(state.old.start, |top, space| bitmap.plan(space.clone(), top));
        let settled = bitmap.dense_prefix_end(state.old.clone());
        let plan = Plan { bitmap, settled: Ref::at(settled), fixed: Ref::at(fixed.start)..Ref::at(fixed.end) };

        world.weak_roots(true, &mut |root| {
            let is_alive = root.is_null() || bitmap.is_marked(*root);
            if is_alive {
                *root = plan.forward(*root);
            }
            is_alive
        });
        world.roots(true, &mut |root| *root = plan.forward(*root));
        pending.iter_mut().for_each(|reference| *reference = plan.forward(*reference));

        let mut to = state.old.start;
        for mut rest in movable.clone() {
            while let Some(object) = bitmap.next_marked(rest.clone()) {
                let size = plan.update_slots(world, object);
                if to != object.address() {
                    (to as *mut u8).copy_from(object.address() as *const u8, size);
                    heap.cards.record_object(Ref::at(to), size);
                }
                if object.address() >= heap.young_start {
                    report.promoted.count(size);
                }
                to += size;
                rest.start = object.address() + size;
            }
        }
        debug_assert_eq!(to, top);

        state.free_list.take_fresh();
        state.free_list.sweep(&heap.memory, RESIDENT_HOLES, |object| bitmap.is_marked(object));
        for object in state.free_list.objects() {
            plan.update_slots(world, object);
        }
        top
    };

    for space in movable {
        bitmap.clear(space.clone());
        bitmap.forget_plan(space);
    }
    bitmap.clear(fixed.clone());
    // No young object is left to be pointed at.
    heap.cards.clean(state.old.clone());
    heap.cards.clean(fixed);
    // The extra page covers what the last promotion overran.
    heap.memory.discard(top.next_multiple_of(HUGE_PAGE)..(state.old.end + 4096).next_multiple_of(HUGE_PAGE));
    state.old.end = top;
    state.survivor.end = state.survivor.start;
}

/// Where each marked object is going.
struct Plan<'a> {
    bitmap: &'a Bitmap,
    /// Everything below this is alive, and stays. Long-lived data sinks here, so this spares most of the look-ups.
    settled: Ref,
    fixed: Range<Ref>,
}

impl Plan<'_> {
    /// # Safety
    /// `object` is null or marked.
    #[inline(always)]
    unsafe fn forward(&self, object: Ref) -> Ref {
        // SAFETY: a marked object outside the free-list space has been planned for.
        if object < self.settled || self.fixed.contains(&object) {
            object
        } else {
            unsafe { self.bitmap.destination(object) }
        }
    }

    /// Forwards the slots of `object`, and returns its size.
    ///
    /// # Safety
    /// `object` is marked and intact, and has not been updated yet.
    #[inline(always)]
    unsafe fn update_slots(&self, world: &impl World, object: Ref) -> usize {
        // SAFETY: marking followed each strong slot, and cleared each referent that it did not mark.
        unsafe {
            let shape = Shape::of(world, object);
            shape.all_slots(object, |slot| {
                if slot.load() >= self.settled {
                    slot.store(self.forward(slot.load()));
                }
            });
            shape.size
        }
    }
}
