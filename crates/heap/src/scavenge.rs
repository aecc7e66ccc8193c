//! The young collection: copy what is alive out of Eden and the occupied survivor space, and forget the rest.
//!
//! Its cost depends on the survivors alone. It starts from the roots and the dirty cards, and `scavenger` does the
//! copying. A copied object leaves a husk whose mark word says where it went.
//!
//! Fresh large objects are condemned too, but stay where they are: each gets a bit in the mark bitmap, loses it if it
//! is reached, and is freed otherwise.

// Husks are read in place.
#![allow(unsafe_code)]

use crate::bitmap::Bitmap;
use crate::copy_buffer::{self, Destination};
use crate::crew;
use crate::object::{Ref, WORD};
use crate::references;
use crate::report::Report;
use crate::scavenger::{Job, Scavenger};
use crate::side_table::BLOCK;
use crate::spaces::{Heap, Spaces};
use crate::world::World;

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
    let fresh = state.large.take_fresh();
    // SAFETY: the world is stopped, and these objects are in the heap.
    fresh.iter().for_each(|&object| _ = unsafe { heap.bitmap.mark(object) });
    let condemned = Condemned {
        bitmap: &heap.bitmap,
        lowest: fresh.iter().copied().min().unwrap_or(Ref::at(heap.young_start)),
        young: Ref::at(heap.young_start),
        to_start: Ref::at(state.spare_survivor),
        to_words: (state.sizing.survivor() / WORD) as u32,
    };
    // Copying asks the world for layouts, which cannot be done while it lends out its roots. So they are read first
    // and updated afterwards.
    let (mut roots, mut root_count) = (Vec::new(), 0);
    world.roots(false, &mut |root| {
        root_count += 1;
        if *root >= condemned.lowest {
            roots.push(*root);
        }
    });

    // SAFETY: the caller's promise, and those are all the roots that matter.
    let pending = unsafe { copy_survivors(heap, state, world, condemned, &roots, report) };

    // SAFETY: the husks are still in place.
    let update = |root: &mut Ref| unsafe { condemned.survivor(*root) }.map(|moved| *root = moved).is_some();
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

/// Copies all that `roots` and the dirty cards reach, and returns the pending references.
///
/// # Safety
/// As for [`Heap::collect`], and `roots` has every root that names a condemned object.
unsafe fn copy_survivors(
    heap: &Heap,
    state: &mut Spaces,
    world: &impl World,
    condemned: Condemned<'_>,
    roots: &[Ref],
    report: &mut Report,
) -> Vec<Ref> {
    let to_start = state.spare_survivor;
    let survivor = Destination::survivor(to_start..to_start + condemned.to_words as usize * WORD);
    let old = Destination::old(state.old.end..state.large.extent().start, &heap.cards);
    let mut leader = Scavenger::new(world, &heap.cards, condemned, &survivor, &old, state.sizing.tenuring_threshold);

    // Promotion will go on in the old space's last card, so that one is scanned before anything is copied.
    let last_card = state.old.end / BLOCK * BLOCK;
    // SAFETY: the world is stopped, and no other worker has started.
    let last_slots = unsafe { leader.slots_of_last_card(last_card..state.old.end) };
    let jobs = [
        Job::Roots(roots),
        Job::Cards { rest: state.old.start..last_card, list: None },
        Job::Slots(last_slots),
        Job::Cards { rest: state.large.extent(), list: Some(&state.large) },
        Job::Cards { rest: state.pinned.extent(), list: Some(&state.pinned) },
    ];
    let young_bytes = heap.eden.occupied().len() + state.survivor.len();
    let with_room = copy_buffer::most_workers(young_bytes, state.addresses_above(state.old.end));

    // SAFETY: the jobs between them name every live young object, and no slot twice.
    let pending = unsafe {
        let helpers = crew::work(&mut leader, jobs, heap.pace, || world.most_threads().min(with_room));
        report.note_helpers(helpers.len());
        for mut helper in helpers {
            leader.discovered.append(&mut helper.discovered);
            helper.finish(report);
        }
        let pending = references::process(&mut leader);
        leader.finish(report);
        pending
    };
    state.old.end = old.top();
    state.spare_survivor = state.survivor.start;
    state.survivor = to_start..survivor.top();
    pending
}

/// Tells which objects this collection covers, and what has become of them.
#[derive(Clone, Copy)]
pub(crate) struct Condemned<'a> {
    pub bitmap: &'a Bitmap,
    /// No condemned object lies below this.
    pub lowest: Ref,
    young: Ref,
    to_start: Ref,
    to_words: u32,
}

impl Condemned<'_> {
    #[inline(always)]
    pub fn is_young(self, object: Ref) -> bool {
        object >= self.young
    }

    /// Whether `object` is in the survivor space that is being filled.
    #[inline(always)]
    pub fn is_copy(self, object: Ref) -> bool {
        object.0.wrapping_sub(self.to_start.0) < self.to_words
    }

    /// Where `object` is now, unless it is condemned and has not been reached.
    ///
    /// # Safety
    /// The world is stopped, and `object` is null, an object or a husk.
    #[inline(always)]
    pub unsafe fn survivor(self, object: Ref) -> Option<Ref> {
        // SAFETY: from `lowest` up, `object` is in the heap. An object and a husk both have a mark word.
        unsafe {
            if !self.is_young(object) {
                (object < self.lowest || !self.bitmap.is_marked(object)).then_some(object)
            } else if self.is_copy(object) {
                Some(object)
            } else {
                object.mark_word().copy()
            }
        }
    }
}
