//! The second half of a full collection: slide the marked objects together, and sweep those that cannot move.
//!
//! The young spaces lie above the old one, so a single pass in address order also empties them. The bitmap gives
//! every new address before anything moves, so that pass can update an object's slots and move it in one visit.
//!
//! Large objects are swept, which leaves holes. If those have used up the addresses while `-Xmx` still has room, the
//! large objects slide too. They lie between the old space and the young ones, so the same pass takes them along.

// Objects are patched and moved in place.
#![allow(unsafe_code)]

use std::ops::Range;

use platform::memory::HUGE_PAGE;

use crate::bitmap::Bitmap;
use crate::free_list::FreeList;
use crate::object::Ref;
use crate::report::Report;
use crate::side_table::BLOCK;
use crate::spaces::{Heap, Spaces};
use crate::world::{ObjectShape, World};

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
    // SAFETY: the world is stopped, and roots and the slots of marked objects are null or name marked objects. An
    // object only ever slides down, over objects that have already been visited, so each is intact when its turn comes.
    let (top, large_slides) = unsafe {
        sweep(heap, state);
        let mut top = plan_spaces(bitmap, &sliding, state.old.start);
        let mut fixed = state.free_list_extent();
        let large_slides = is_short_of_addresses(state, top, demand);
        if large_slides {
            state.large.sizes().for_each(|(object, size)| bitmap.mark_extent(object, size));
            let large = state.large.extent();
            sliding.insert(1, large.start / BLOCK * BLOCK..large.end);
            top = plan_spaces(bitmap, &sliding, state.old.start);
            fixed = state.pinned.extent();
            state.large = FreeList::ending_at(large.end);
        }
        let settled = bitmap.dense_prefix_end(state.old.clone());
        let plan = Plan { bitmap, settled: Ref::at(settled), fixed: Ref::at(fixed.start)..Ref::at(fixed.end) };

        plan.update_roots(world, pending);
        let end = slide(heap, &plan, world, &sliding, report);
        debug_assert_eq!(end, top);
        for object in state.free_lists().into_iter().flat_map(FreeList::objects) {
            plan.update_slots(world, object);
        }
        (top, large_slides)
    };

    for space in sliding {
        bitmap.clear(space.clone());
        bitmap.forget_plan(space);
    }
    // No young object is left to be pointed at.
    heap.cards.clean(state.old.clone());
    for space in listed {
        bitmap.clear(space.clone());
        heap.cards.clean(space);
    }
    let vacated_end = if large_slides { state.pinned.extent().start } else { state.old_pages_end() };
    heap.memory.discard(top.next_multiple_of(HUGE_PAGE)..vacated_end);
    state.old.end = top;
    state.survivor.end = state.survivor.start;
    if large_slides {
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

/// Updates and moves each marked object of `spaces`, to the start of the first. Returns where they end.
///
/// # Safety
/// The plan is for these spaces, which are in the order of their addresses.
unsafe fn slide(
    heap: &Heap,
    plan: &Plan<'_>,
    world: &impl World,
    spaces: &[Range<usize>],
    report: &mut Report,
) -> usize {
    let mut to = spaces[0].start;
    for (index, space) in spaces.iter().enumerate() {
        let is_young = space.start >= heap.young_start;
        let is_large = index > 0 && !is_young;
        let mut rest = space.clone();
        // SAFETY: each marked object is intact until its turn, and goes where no object is left to visit.
        unsafe {
            while let Some(object) = plan.bitmap.next_marked(rest.clone()) {
                let size = plan.update_slots(world, object);
                if to != object.address() {
                    (to as *mut u8).copy_from(object.address() as *const u8, size);
                    heap.cards.record_object(Ref::at(to), size);
                }
                to += size;
                rest.start = object.address() + size;
                if is_young {
                    report.promoted.count(size);
                } else if is_large {
                    // At once, or the large objects would all be resident twice.
                    heap.memory.discard(object.address().max(to)..rest.start);
                }
            }
        }
    }
    to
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
    unsafe fn forward(&self, object: Ref) -> Ref {
        // SAFETY: a marked object outside `fixed` has been planned for.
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
            let shape = ObjectShape::of(world, object);
            shape.all_slots(object, |slot| {
                if slot.load() >= self.settled {
                    slot.store(self.forward(slot.load()));
                }
            });
            shape.size
        }
    }
}
