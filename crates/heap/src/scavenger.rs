//! One worker of a young collection.
//!
//! Its work list is a stack of slots, so the copy goes depth first: an object lands next to its first child, and a list
//! of any length needs no native stack.
//!
//! Two workers may reach the same object. The one that claims its mark word copies it, and the other waits only to
//! learn the copy's address. No worker reads a copy that another has made, unless the board has handed it a slot of
//! that copy. So the mark word publishes nothing but itself, and relaxed ordering is enough on any processor.

// Objects are copied and patched in place. Every private function here relies on the promise made to `scavenge`.
#![allow(unsafe_code)]

use std::ops::Range;

use platform::memory::prefetch;

use crate::cards::Cards;
use crate::copy_buffer::{CopyBuffer, Destination, copy_body};
use crate::crew::{Access, Worker, split_stack};
use crate::free_list::FreeList;
use crate::object::{MarkWord, Ref, Slot};
use crate::references::{Discovered, Tracer};
use crate::report::{AgeTable, Report, Tally};
use crate::scavenge::Condemned;
use crate::side_table::BLOCK;
use crate::world::{ObjectShape, Strength, World};

/// Scanning a dirty card takes about as long as copying this many objects.
const STEPS_PER_CARD: usize = 4;

/// Where to look for condemned objects.
pub(crate) enum Job<'a> {
    Roots(&'a [Ref]),
    /// The dirty cards among these addresses, of a free list or else of the old space. Referents count as strong
    /// there, since a tenured `Reference` may itself be dead.
    Cards {
        rest: Range<usize>,
        list: Option<&'a FreeList>,
    },
    Slots(Vec<Slot>),
}

pub(crate) struct Scavenger<'a, W> {
    world: &'a W,
    cards: &'a Cards,
    condemned: Condemned<'a>,
    tenuring_threshold: u8,
    access: Access,
    survivor: CopyBuffer<'a>,
    old: CopyBuffer<'a>,
    /// What is left of the job.
    job: Job<'a>,
    /// Slots that may point at condemned objects, in objects that are in their final places.
    stack: Vec<Slot>,
    pub discovered: Vec<Discovered>,
    survived: Tally,
    promoted: Tally,
    ages: AgeTable,
}

impl<'a, W: World> Scavenger<'a, W> {
    pub fn new(
        world: &'a W,
        cards: &'a Cards,
        condemned: Condemned<'a>,
        survivor: &'a Destination<'a>,
        old: &'a Destination<'a>,
        tenuring_threshold: u8,
    ) -> Self {
        Scavenger {
            world,
            cards,
            condemned,
            tenuring_threshold,
            access: Access::Exclusive,
            survivor: CopyBuffer::new(survivor),
            old: CopyBuffer::new(old),
            job: Job::Roots(&[]),
            stack: Vec::new(),
            discovered: Vec::new(),
            survived: Tally::default(),
            promoted: Tally::default(),
            ages: AgeTable::default(),
        }
    }

    /// Cleans the card in which the old space ends, and returns the slots that it had to tell of.
    ///
    /// # Safety
    /// The world is stopped, and nothing has been promoted yet.
    pub unsafe fn slots_of_last_card(&mut self, occupied: Range<usize>) -> Vec<Slot> {
        // SAFETY: the caller's promise.
        unsafe {
            if self.cards.take_dirty(occupied.clone()).is_some() {
                self.scan_old(&occupied);
            }
        }
        std::mem::take(&mut self.stack)
    }

    /// Retires the buffers, and adds what was copied to `report`.
    ///
    /// # Safety
    /// The world is still stopped.
    pub unsafe fn finish(mut self, report: &mut Report) {
        // SAFETY: the caller's promise.
        unsafe {
            self.survivor.retire();
            self.old.retire();
        }
        report.survived += self.survived;
        report.promoted += self.promoted;
        report.ages.iter_mut().zip(self.ages).for_each(|(total, bytes)| *total += bytes);
    }

    /// Stacks the slots of the job's next root or run of dirty cards. Returns the steps that it took, if there was one.
    unsafe fn scan_next(&mut self) -> Option<usize> {
        // SAFETY: a root names an object or a husk. These cards are this worker's, and tenured objects are intact.
        unsafe {
            match &mut self.job {
                Job::Roots(roots) => {
                    let root = *roots.split_off_first()?;
                    self.keep(root);
                    Some(1)
                }
                Job::Cards { rest, list } => {
                    let Some(window) = self.cards.take_dirty(rest.clone()) else {
                        rest.start = rest.end;
                        return None;
                    };
                    rest.start = window.end;
                    match *list {
                        Some(list) => list.objects_within(&window).for_each(|object| _ = self.scan(object, &window)),
                        None => self.scan_old(&window),
                    }
                    Some(window.len() / BLOCK * STEPS_PER_CARD)
                }
                Job::Slots(_) => None,
            }
        }
    }

    unsafe fn scan_old(&mut self, window: &Range<usize>) {
        // SAFETY: the old space is a row of intact objects and fillers, with each card's first one on record.
        unsafe {
            let mut object = self.cards.first_object(window.start);
            while object.address() < window.end {
                let size = match object.mark_word().filler_size() {
                    Some(size) => size,
                    None => self.scan(object, window),
                };
                object = Ref::at(object.address() + size);
            }
        }
    }

    /// Stacks those slots of a tenured object that lie in `window`, and returns its size.
    #[inline(always)]
    unsafe fn scan(&mut self, object: Ref, window: &Range<usize>) -> usize {
        // SAFETY: the caller passes an intact object.
        unsafe {
            let shape = ObjectShape::of(self.world, object);
            shape.slots_within(object, window, |slot| self.push(slot));
            shape.size
        }
    }

    #[inline(always)]
    unsafe fn push(&mut self, slot: Slot) {
        // SAFETY: the caller passes a reference slot.
        let object = unsafe { slot.load() };
        if object >= self.condemned.lowest {
            prefetch(object.address());
            self.stack.push(slot);
        }
    }

    /// Updates up to `limit` stacked slots, and returns how many.
    #[inline(never)]
    unsafe fn drain(&mut self, limit: usize) -> usize {
        let (condemned, cards) = (self.condemned, self.cards);
        for done in 0..limit {
            let Some(slot) = self.stack.pop() else { return done };
            // SAFETY: only reference slots are stacked, each by one worker, and they name objects or husks.
            unsafe {
                let moved = self.keep(slot.load());
                slot.store(moved);
                if condemned.is_young(moved) && !condemned.is_young(Ref::at(slot.0)) {
                    cards.dirty(slot);
                }
            }
        }
        limit
    }

    /// Keeps an object alive, and returns where it is now.
    #[inline(always)]
    unsafe fn keep(&mut self, object: Ref) -> Ref {
        // SAFETY: the caller passes an object or a husk, and both have a mark word.
        unsafe {
            if !self.condemned.is_young(object) {
                // Whatever a fresh object holds was stored since the last collection, so its cards cover it.
                self.condemned.bitmap.unmark(object);
                return object;
            }
            if self.condemned.is_copy(object) {
                return object;
            }
            let mark_word = object.mark_word();
            if let Some(copy) = mark_word.copy() {
                copy
            } else if self.access == Access::Exclusive || object.claim(mark_word) {
                self.evacuate(object, mark_word)
            } else {
                object.await_copy()
            }
        }
    }

    /// Copies a condemned object to the survivor space, or to the old space if it is old enough or does not fit.
    #[inline(always)]
    unsafe fn evacuate(&mut self, object: Ref, mut mark_word: MarkWord) -> Ref {
        // SAFETY: the object is this worker's, and intact but for its mark word. The copy goes to room of its own.
        unsafe {
            let shape = ObjectShape::of(self.world, object);
            let copy = if mark_word.age() < self.tenuring_threshold
                && let Some(copy) = self.survivor.allocate(shape.size, self.access)
            {
                mark_word = mark_word.older();
                self.ages[mark_word.age() as usize] += shape.size;
                self.survived.count(shape.size);
                copy
            } else {
                let room = self.old.allocate(shape.size, self.access);
                let copy = room.expect("`Spaces::room_for_eden` keeps addresses for every young object");
                self.cards.record_object(copy, shape.size);
                self.promoted.count(shape.size);
                copy
            };
            object.set_mark_word(MarkWord::husk(copy));
            copy.set_mark_word(mark_word);
            copy_body(object, copy, shape.size);

            shape.strong_slots(copy, |slot| self.push(slot));
            if let Some((strength, offset)) = shape.weak {
                self.discover(Discovered { reference: copy, referent: copy.slot(offset as usize), strength });
            }
            copy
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
}

impl<'a, W: World> Worker for Scavenger<'a, W> {
    type Job = Job<'a>;

    fn begin(&mut self, job: Job<'a>) {
        self.job = job;
        if let Job::Slots(slots) = &mut self.job {
            self.stack.append(slots);
        }
    }

    unsafe fn advance(&mut self, steps: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe {
            let mut done = self.drain(steps);
            while done < steps
                && let Some(scanned) = self.scan_next()
            {
                done += scanned + self.drain(steps - done);
            }
            done
        }
    }

    fn split(&mut self) -> Option<Job<'a>> {
        match &mut self.job {
            Job::Roots(roots) if roots.len() >= 2 => roots.split_off(roots.len() / 2..).map(Job::Roots),
            Job::Cards { rest, list } if rest.len() >= 2 * BLOCK => {
                let upper = (rest.start + rest.len() / 2) / BLOCK * BLOCK..rest.end;
                rest.end = upper.start;
                Some(Job::Cards { rest: upper, list: *list })
            }
            _ => split_stack(&mut self.stack).map(Job::Slots),
        }
    }

    fn recruit(&mut self) -> Self {
        self.access = Access::Shared;
        let (survivor, old) = (self.survivor.destination, self.old.destination);
        let helper = Scavenger::new(self.world, self.cards, self.condemned, survivor, old, self.tenuring_threshold);
        Scavenger { access: Access::Shared, ..helper }
    }
}

impl<W: World> Tracer for Scavenger<'_, W> {
    fn discovered(&mut self) -> &mut Vec<Discovered> {
        &mut self.discovered
    }

    unsafe fn is_alive(&self, slot: Slot) -> bool {
        // SAFETY: the slot names an object or a husk, or is null.
        unsafe { self.condemned.survivor(slot.load()).is_some() }
    }

    unsafe fn keep_alive(&mut self, slot: Slot) {
        // SAFETY: the caller passes a reference slot.
        unsafe {
            self.push(slot);
            self.drain(usize::MAX);
        }
    }
}
