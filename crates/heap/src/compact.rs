//! The second half of a full collection: slide the marked objects together, and sweep those that cannot move.
//!
//! The young spaces lie above the old one, so a single pass in address order also empties them. The bitmap gives
//! every new address before anything moves, so that pass (`slide`) can update slots and move objects as it goes.
//!
//! Large objects are swept, which leaves holes. If those have used up the addresses while `-Xmx` still has room, the
//! large objects slide too. They lie between the old space and the young ones, so the same pass takes them along.

// Objects are patched and moved in place.
#![allow(unsafe_code)]

use std::ops::Range;

use crate::bitmap::Bitmap;
use crate::crew::Access;
use crate::free_list::FreeList;
use crate::object::{Ref, Slot};
use crate::report::Report;
use crate::side_table::BLOCK;
use crate::slide::slide;
use crate::spaces::{Heap, Spaces};
use crate::world::World;

/// The free bytes of a free list that are not given back to the system.
const RESIDENT_HOLES: usize = 8 << 20;

/// The bytes for which there must be addresses after the collection, as far as the budget allows them.
#[derive(Clone, Copy)]
pub(crate) struct Demand {
    pub movable: usize,
    pub pinned: usize,
}

/// Compacts the heap and updates every root and `pending`, leaving Eden for the caller to reset.
///
/// # Safety
/// As for [`Heap::collect`], and the heap has just been marked.
pub(crate) unsafe fn compact(
    heap: &Heap,
    state: &mut Spaces,
    world: &mut impl World,
    demand: Demand,
    pending: &mut [Ref],
    report: &mut Report,
) {
    let bitmap = &heap.bitmap;
    let listed = state.free_lists().map(FreeList::extent);
    let mut sliding = heap.movable(state).to_vec();
    // SAFETY: the world is stopped, and roots and the slots of marked objects are null or name marked objects.
    let (top, large_slides) = unsafe {
        sweep(heap, state);
        let mut top = plan_spaces(bitmap, &sliding, state.old.start);
        let mut fixed = state.free_list_extent();
        let large_slides = is_short_of_addresses(state, top, demand);
        if large_slides {
            for (object, size) in state.large.sizes() {
                bitmap.unmark(object);
                bitmap.mark_extent(object, size, Access::Exclusive);
                heap.cards.record_object(object, size);
            }
            let large = state.large.extent();
            sliding.insert(1, large.start / BLOCK * BLOCK..large.end);
            top = plan_spaces(bitmap, &sliding, state.old.start);
            fixed = state.pinned.extent();
            state.large = FreeList::ending_at(large.end);
        }
        let settled = bitmap.dense_prefix_end(state.old.clone());
        let plan = Plan { bitmap, settled: Ref::at(settled), fixed: Ref::at(fixed.start)..Ref::at(fixed.end) };

        plan.update_roots(world, pending);
        slide(heap, &plan, world, &sliding, state.free_lists(), report);
        (top, large_slides)
    };

    bitmap.clear_in_place(state.old.clone());
    sliding.into_iter().skip(1).for_each(|space| bitmap.release(space));
    // No young object is left to be pointed at.
    heap.cards.clean(state.old.clone());
    for space in listed {
        bitmap.clear(space.clone());
        heap.cards.clean(space);
    }
    state.old_touched = state.old_touched.max(state.old_pages_end());
    state.old.end = top;
    state.survivor.end = state.survivor.start;
    if large_slides {
        state.old_touched = state.pinned.extent().start;
        heap.release_old_pages(state, 0);
        state.large = FreeList::ending_at(state.end_for_large(demand.pinned));
    }
}

/// Frees the unmarked objects of both free lists.
///
/// # Safety
/// The world is stopped.
unsafe fn sweep(heap: &Heap, state: &mut Spaces) {
    // SAFETY: the objects of a free list are in the heap.
    let is_alive = |object| unsafe { heap.bitmap.is_marked(object) };
    let (old_end, large_end) = (state.old_pages_end(), state.large.extent().end);
    state.large.take_fresh();
    state.large.sweep(&heap.memory, old_end, RESIDENT_HOLES, is_alive);
    state.pinned.sweep(&heap.memory, large_end, RESIDENT_HOLES, is_alive);
}

/// Whether something that the budget allows would find no address, with the old space ending at `top`.
fn is_short_of_addresses(state: &Spaces, top: usize, demand: Demand) -> bool {
    let wanted = state.budget_above(top).min(demand.movable + state.sizing.eden);
    state.addresses_above(top) < wanted || state.addresses_for_pinned() < demand.pinned
}

/// Plans to pack the marked words of `spaces` from `start` up, and returns where they will end.
///
/// # Safety
/// The world is stopped, and the spaces are in the heap.
unsafe fn plan_spaces(bitmap: &Bitmap, spaces: &[Range<usize>], start: usize) -> usize {
    // SAFETY: the caller's promise.
    spaces.iter().fold(start, |top, space| unsafe { bitmap.plan(space.clone(), top) })
}

/// Where each marked object is going.
#[derive(Clone)]
pub(crate) struct Plan<'a> {
    bitmap: &'a Bitmap,
    /// Everything below this is alive, and stays. Long-lived data sinks here, so this spares most of the look-ups.
    settled: Ref,
    fixed: Range<Ref>,
}

impl Plan<'_> {
    /// # Safety
    /// Each strong root, and each pending reference, is null or marked.
    unsafe fn update_roots(&self, world: &mut impl World, pending: &mut [Ref]) {
        // SAFETY: only what is null or marked is forwarded.
        unsafe {
            world.weak_roots(true, &mut |root| {
                let is_alive = root.is_null() || self.bitmap.is_marked(*root);
                if is_alive {
                    *root = self.forward(*root);
                }
                is_alive
            });
            world.roots(true, &mut |root| *root = self.forward(*root));
            pending.iter_mut().for_each(|reference| *reference = self.forward(*reference));
        }
    }

    /// # Safety
    /// `object` is null or marked.
    #[inline(always)]
    pub unsafe fn forward(&self, object: Ref) -> Ref {
        // SAFETY: a marked object outside `fixed` has been planned for.
        if object < self.settled || self.fixed.contains(&object) {
            object
        } else {
            unsafe { self.bitmap.destination(object) }
        }
    }

    /// # Safety
    /// The slot holds null or a marked object, and has not been updated yet.
    #[inline(always)]
    pub unsafe fn update(&self, slot: Slot) {
        // SAFETY: the caller's promise.
        unsafe {
            if slot.load() >= self.settled {
                slot.store(self.forward(slot.load()));
            }
        }
    }
}
