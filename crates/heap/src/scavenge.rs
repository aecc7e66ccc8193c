//! The young collection: copy what is alive out of Eden and the occupied survivor space, and forget the rest.
//!
//! Its cost depends on the survivors alone. A copied object leaves a husk whose mark word says where it went. The work
//! list is a stack of slots, so the copy goes depth first: an object lands next to its first child, and a list of any
//! length needs no native stack.
//!
//! Fresh large objects are condemned too, but stay where they are: each gets a bit in the mark bitmap, loses it if it
//! is reached, and is freed otherwise.

// Objects are copied and patched in place. Every private function here relies on the promise made to `scavenge`.
#![allow(unsafe_code)]

use std::ops::Range;

use crate::bitmap::Bitmap;
use crate::cards::Cards;
use crate::free_list::FreeList;
use crate::object::layout::{HASH, LOCK};
use crate::object::{AGE_SHIFT, FORWARDED, Ref, Slot, WORD, age};
use crate::references::{self, Discovered, Tracer};
use crate::report::Report;
use crate::side_table::BLOCK;
use crate::spaces::{Heap, Spaces};
use crate::world::{ObjectShape, Strength, World};

/// Visiting a root twice takes about as long as copying this many bytes.
const ROOT_COST: usize = 16;

/// Collects the young spaces, leaving Eden for the caller to reset. Returns the pending references, and the work done
/// in bytes copied or their equivalent.
///
/// # Safety
/// As for [`Heap::collect`].
pub(crate) unsafe fn scavenge(
    heap: &Heap,
    state: &mut Spaces,
    world: &mut impl World,
    report: &mut Report,
) -> (Vec<Ref>, usize) {
    let to_start = state.spare_survivor;
    let fresh = state.large.take_fresh();
    // SAFETY: the world is stopped, and these objects are in the heap.
    fresh.iter().for_each(|&object| _ = unsafe { heap.bitmap.mark(object) });
    let region = Region {
        bitmap: &heap.bitmap,
        lowest: fresh.iter().copied().min().unwrap_or(Ref::at(heap.young_start)),
        young: Ref::at(heap.young_start),
        to_start: Ref::at(to_start),
        to_words: (state.sizing.survivor() / WORD) as u32,
    };
    // Copying asks the world for layouts, which cannot be done while it lends out its roots. So they are read first
    // and updated afterwards.
    let (mut roots, mut root_count) = (Vec::new(), 0);
    world.roots(false, &mut |root| {
        root_count += 1;
        if *root >= region.lowest {
            roots.push(*root);
        }
    });

    let mut scavenger = Scavenger {
        world: &*world,
        cards: &heap.cards,
        region,
        to_top: to_start,
        to_end: to_start + region.to_words as usize * WORD,
        old_top: state.old.end,
        tenuring_threshold: state.sizing.tenuring_threshold,
        stack: Vec::with_capacity(256),
        discovered: Vec::new(),
        report,
    };
    // SAFETY: the world is stopped, and the roots and the dirty cards between them name every live young object.
    let pending = unsafe {
        for &root in &roots {
            scavenger.keep_root_alive(root);
        }
        scavenger.scan_old_cards(state.old.clone());
        for list in state.free_lists() {
            scavenger.scan_free_list_cards(list);
        }
        references::process(&mut scavenger)
    };
    state.old.end = scavenger.old_top;
    state.spare_survivor = state.survivor.start;
    state.survivor = to_start..scavenger.to_top;

    // SAFETY: the husks are still in place.
    let update = |root: &mut Ref| unsafe { region.survivor(*root) }.map(|moved| *root = moved).is_some();
    if !roots.is_empty() {
        world.roots(false, &mut |root| _ = update(root));
    }
    world.weak_roots(false, &mut |root| {
        root_count += 1;
        update(root)
    });
    // SAFETY: as when they were marked.
    unsafe {
        if fresh.iter().any(|&object| heap.bitmap.is_marked(object)) {
            let (floor, allowance) = (state.old_pages_end(), state.sizing.tenured_limit);
            state.large.sweep(&heap.memory, floor, allowance, |object| !heap.bitmap.unmark(object));
        }
    }
    let cards = (state.old.len() + state.large.extent().len() + state.pinned.extent().len()) / BLOCK;
    (pending, report.survived.bytes + report.promoted.bytes + root_count * ROOT_COST + cards / 16)
}

/// Tells which objects this collection covers.
#[derive(Clone, Copy)]
struct Region<'a> {
    bitmap: &'a Bitmap,
    /// No condemned object lies below this.
    lowest: Ref,
    young: Ref,
    to_start: Ref,
    to_words: u32,
}

impl Region<'_> {
    #[inline(always)]
    fn is_young(self, object: Ref) -> bool {
        object >= self.young
    }

    /// Where `object` is now, unless it is condemned and has not been reached.
    #[inline(always)]
    unsafe fn survivor(self, object: Ref) -> Option<Ref> {
        // SAFETY: from `lowest` up, `object` is in the heap. An object and a husk both have a mark word.
        unsafe {
            if !self.is_young(object) {
                (object < self.lowest || !self.bitmap.is_marked(object)).then_some(object)
            } else if object.0.wrapping_sub(self.to_start.0) < self.to_words {
                Some(object)
            } else {
                (object.slot(HASH).read() & FORWARDED != 0).then(|| object.slot(LOCK).load())
            }
        }
    }
}

struct Scavenger<'a, W> {
    world: &'a W,
    cards: &'a Cards,
    region: Region<'a>,
    to_top: usize,
    to_end: usize,
    old_top: usize,
    tenuring_threshold: u8,
    /// Slots that may point at condemned objects, in objects that are in their final places.
    stack: Vec<Slot>,
    discovered: Vec<Discovered>,
    report: &'a mut Report,
}

impl<W: World> Scavenger<'_, W> {
    unsafe fn keep_root_alive(&mut self, root: Ref) {
        // SAFETY: a root names an object or a husk.
        unsafe {
            if !self.region.is_young(root) {
                self.region.bitmap.unmark(root);
            } else if self.region.survivor(root).is_none() {
                self.evacuate(root);
                self.drain();
            }
        }
    }

    /// Updates the stacked slots, copying their objects and all that those reach.
    #[inline(never)]
    unsafe fn drain(&mut self) {
        let (region, cards) = (self.region, self.cards);
        while let Some(slot) = self.stack.pop() {
            // SAFETY: only reference slots are stacked, and they name objects or husks.
            unsafe {
                let object = slot.load();
                if !region.is_young(object) {
                    // Whatever a fresh object holds was stored since the last collection, so its cards cover it.
                    region.bitmap.unmark(object);
                    continue;
                }
                let moved = match region.survivor(object) {
                    Some(moved) => moved,
                    None => self.evacuate(object),
                };
                slot.store(moved);
                if region.is_young(moved) && !region.is_young(Ref::at(slot.0)) {
                    cards.dirty(slot);
                }
            }
        }
    }

    /// Copies a condemned object to the survivor space, or to the old space if it is old enough or does not fit.
    #[inline(always)]
    unsafe fn evacuate(&mut self, object: Ref) -> Ref {
        // SAFETY: the object is intact until its mark word is overwritten below. The survivor space is checked for
        // room, and `Spaces::room_for_eden` keeps enough addresses above the old space for every young object.
        unsafe {
            let shape = ObjectShape::of(self.world, object);
            let mut hash_half = object.slot(HASH).read();
            let copy;
            if age(hash_half) < self.tenuring_threshold && self.to_top + shape.size <= self.to_end {
                copy = Ref::at(self.to_top);
                self.to_top += shape.size;
                hash_half += 1 << AGE_SHIFT;
                self.report.ages[age(hash_half) as usize] += shape.size;
                self.report.survived.count(shape.size);
            } else {
                copy = Ref::at(self.old_top);
                self.old_top += shape.size;
                self.cards.record_object(copy, shape.size);
                self.report.promoted.count(shape.size);
            }
            copy_object(object, copy, shape.size);
            copy.slot(HASH).write(hash_half);
            object.slot(HASH).write(FORWARDED);
            object.slot(LOCK).store(copy);

            shape.strong_slots(copy, |slot| self.push(slot));
            if let Some((strength, offset)) = shape.weak {
                self.discover(Discovered { reference: copy, referent: copy.slot(offset as usize), strength });
            }
            copy
        }
    }

    #[inline(always)]
    unsafe fn push(&mut self, slot: Slot) {
        // SAFETY: the caller passes a reference slot.
        if unsafe { slot.load() } >= self.region.lowest {
            self.stack.push(slot);
        }
    }

    #[cold]
    unsafe fn discover(&mut self, found: Discovered) {
        let is_strong = match found.strength {
            // Only a full collection can tell that memory is short.
            Strength::Soft => !self.world.is_neglected(found.reference),
            Strength::Final => !self.world.is_active(found.reference),
            Strength::Weak | Strength::Phantom => false,
        };
        // SAFETY: the referent is a reference slot.
        unsafe {
            if is_strong || self.is_alive(found.referent) {
                self.push(found.referent);
            } else {
                self.discovered.push(found);
            }
        }
    }

    /// Treats the slots in dirty cards as roots. That includes referents: a tenured `Reference` may itself be dead.
    unsafe fn scan_old_cards(&mut self, old: Range<usize>) {
        let mut next = old.start;
        // SAFETY: the old space is a row of intact objects up to `old_top`, with each card's first one on record.
        unsafe {
            while let Some(window) = self.cards.take_dirty(next..old.end) {
                let mut object = self.cards.first_object(window.start);
                // The last card may hold objects that were just promoted, and cleaning it forgot their slots too.
                while object.address() < window.end.min(self.old_top) {
                    let shape = ObjectShape::of(self.world, object);
                    shape.slots_within(object, &window, |slot| self.push(slot));
                    object = Ref::at(object.address() + shape.size);
                }
                self.drain();
                next = window.end;
            }
        }
    }

    unsafe fn scan_free_list_cards(&mut self, free_list: &FreeList) {
        let mut rest = free_list.extent();
        // SAFETY: the free list names intact objects.
        unsafe {
            while let Some(window) = self.cards.take_dirty(rest.clone()) {
                for object in free_list.objects_within(&window) {
                    ObjectShape::of(self.world, object).slots_within(object, &window, |slot| self.push(slot));
                }
                self.drain();
                rest.start = window.end;
            }
        }
    }
}

impl<W: World> Tracer for Scavenger<'_, W> {
    fn discovered(&mut self) -> &mut Vec<Discovered> {
        &mut self.discovered
    }

    unsafe fn is_alive(&self, slot: Slot) -> bool {
        // SAFETY: the slot names an object or a husk, or is null.
        unsafe { self.region.survivor(slot.load()).is_some() }
    }

    unsafe fn keep_alive(&mut self, slot: Slot) {
        // SAFETY: the caller passes a reference slot.
        unsafe {
            self.push(slot);
            self.drain();
        }
    }
}

/// Most objects are small, and a copy of a fixed length is a few instructions with no call and no loop.
#[inline(always)]
unsafe fn copy_object(from: Ref, to: Ref, size: usize) {
    let (from, to) = (from.address() as *const u8, to.address() as *mut u8);
    // SAFETY: the two are in different spaces. What follows `to` is free, and each space ends in slack.
    unsafe {
        match size {
            0..=32 => to.copy_from_nonoverlapping(from, 32),
            33..=64 => to.copy_from_nonoverlapping(from, 64),
            _ => to.copy_from_nonoverlapping(from, size),
        }
    }
}
