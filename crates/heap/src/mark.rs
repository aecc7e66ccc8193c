//! The first half of a full collection: find every live object, and set its bits in the bitmap.
//!
//! An object may be stacked more than once, and by several workers. The one that sets its bits scans it. Marking
//! changes no object, so the bits need be atomic but not ordered, and the outcome is the same however it was divided.

// Objects are read in place. Every private function here relies on the promise made to `mark`.
#![allow(unsafe_code)]

use std::ops::Range;

use platform::memory::prefetch;

use crate::crew::{self, Access, Worker, split_stack};
use crate::object::layout::CLASS;
use crate::object::{REFERENCE_SIZE, Ref, Slot, WORD};
use crate::references::{self, Discovered, Tracer};
use crate::report::Report;
use crate::spaces::{Heap, Spaces};
use crate::world::{ObjectShape, Strength, World};

/// A longer array is scanned this many bytes at a time, which keeps the stack short and lets workers share it.
const SLICE: usize = 256 * REFERENCE_SIZE;

/// Objects are taken from the stack this many at a time. They do not depend on each other as the links of one list do,
/// so their waits for memory overlap.
const BATCH: usize = 4;

/// Marks what is reachable, clears the references to what is not, and returns the pending references.
///
/// # Safety
/// As for [`Heap::collect`].
pub(crate) unsafe fn mark(
    heap: &Heap,
    state: &Spaces,
    world: &mut impl World,
    clear_soft: bool,
    report: &mut Report,
) -> Vec<Ref> {
    heap.bitmap.expect_use(state.old.clone());
    let mut roots = Vec::new();
    world.roots(true, &mut |root| roots.extend((!root.is_null()).then_some(*root)));
    let mut leader = Marker::new(heap, &*world, state.free_list_extent(), clear_soft);
    // SAFETY: the world is stopped, and the roots name objects.
    unsafe {
        let helpers = crew::work(&mut leader, [Job::Objects(roots)], heap.pace, || world.most_threads());
        report.note_helpers(helpers.len());
        leader.discovered.extend(helpers.into_iter().flat_map(|helper| helper.discovered));
        references::process(&mut leader)
    }
}

enum Job {
    Objects(Vec<Ref>),
    /// The addresses of some elements of a marked array.
    Elements(Range<usize>),
}

struct Marker<'a, W> {
    heap: &'a Heap,
    world: &'a W,
    /// The free lists, whose objects seldom slide and so get only their first bit.
    fixed: Range<usize>,
    clear_soft: bool,
    access: Access,
    /// The objects that are known to be alive, and were unmarked when they were found.
    grey: Vec<Ref>,
    /// The elements of long arrays that have yet to be scanned.
    elements: Vec<Range<usize>>,
    discovered: Vec<Discovered>,
}

impl<'a, W: World> Marker<'a, W> {
    fn new(heap: &'a Heap, world: &'a W, fixed: Range<usize>, clear_soft: bool) -> Self {
        let (grey, elements, discovered) = Default::default();
        Marker { heap, world, fixed, clear_soft, access: Access::Exclusive, grey, elements, discovered }
    }

    #[inline(always)]
    unsafe fn shade(&mut self, object: Ref) {
        // SAFETY: the caller passes null or an object.
        if !object.is_null() && !unsafe { self.heap.bitmap.is_marked(object) } {
            prefetch(object.address());
            self.grey.push(object);
        }
    }

    /// Marks an object and shades its children, unless that has been done.
    #[inline(always)]
    unsafe fn scan(&mut self, object: Ref) {
        let (heap, world) = (self.heap, self.world);
        // SAFETY: the caller passes an object. Its slots hold objects or null, and so does what the world keeps.
        unsafe {
            let shape = ObjectShape::of(world, object);
            let extent = if self.fixed.contains(&object.address()) { WORD } else { shape.size };
            if !heap.bitmap.mark_extent(object, extent, self.access) {
                return;
            }
            if heap.is_young(object) {
                // The slide divides each space between objects, and only those of the old one are on record.
                heap.cards.record_object(object, shape.size);
            }
            let elements = shape.elements(object);
            if elements.len() > SLICE {
                self.elements.push(elements);
            } else {
                shape.strong_slots(object, |slot| self.shade(slot.load()));
            }
            if let Some((strength, offset)) = shape.weak {
                self.discover(Discovered { reference: object, referent: object.slot(offset as usize), strength });
            }
            world.marked(object, object.slot(CLASS).read(), |kept| self.shade(kept));
        }
    }

    /// Scans the first slice of `elements`, and keeps the rest for later.
    unsafe fn scan_slice(&mut self, elements: Range<usize>) {
        let end = elements.end.min(elements.start + SLICE);
        if end < elements.end {
            self.elements.push(end..elements.end);
        }
        for slot in (elements.start..end).step_by(REFERENCE_SIZE).rev().map(Slot) {
            // SAFETY: the caller passes elements of an array of references.
            unsafe { self.shade(slot.load()) };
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
                self.shade(found.referent.load());
            } else if !self.is_alive(found.referent) {
                self.discovered.push(found);
            }
        }
    }
}

impl<W: World> Worker for Marker<'_, W> {
    type Job = Job;

    fn begin(&mut self, job: Job) {
        match job {
            Job::Objects(objects) => self.grey = objects,
            Job::Elements(elements) => self.elements.push(elements),
        }
    }

    #[inline(never)]
    unsafe fn advance(&mut self, steps: usize) -> usize {
        let mut done = 0;
        while done < steps {
            // SAFETY: only objects and their elements are stacked.
            unsafe {
                if self.grey.is_empty() {
                    let Some(elements) = self.elements.pop() else { break };
                    self.scan_slice(elements);
                    done += 1;
                }
                let mut batch = [Ref::NULL; BATCH];
                let length = self.grey.len().min(BATCH);
                // The top object goes last, so that its children are the next on top and the order stays depth first.
                for place in batch[..length].iter_mut().rev() {
                    *place = self.grey.pop().unwrap_or_default();
                }
                for &object in &batch[..length] {
                    self.scan(object);
                }
                done += length;
            }
        }
        done
    }

    fn split(&mut self) -> Option<Job> {
        match self.elements.last_mut() {
            Some(elements) if elements.len() >= 2 * SLICE => {
                let upper = elements.start + elements.len() / 2 / SLICE * SLICE..elements.end;
                elements.end = upper.start;
                Some(Job::Elements(upper))
            }
            Some(_) => self.elements.pop().map(Job::Elements),
            None => split_stack(&mut self.grey).map(Job::Objects),
        }
    }

    fn recruit(&mut self) -> Self {
        self.access = Access::Shared;
        Marker { access: Access::Shared, ..Marker::new(self.heap, self.world, self.fixed.clone(), self.clear_soft) }
    }
}

impl<W: World> Tracer for Marker<'_, W> {
    fn discovered(&mut self) -> &mut Vec<Discovered> {
        &mut self.discovered
    }

    unsafe fn is_alive(&self, slot: Slot) -> bool {
        // SAFETY: the slot is null or names an object.
        unsafe { slot.load().is_null() || self.heap.bitmap.is_marked(slot.load()) }
    }

    unsafe fn keep_alive(&mut self, slot: Slot) {
        // SAFETY: the slot is null or names an object.
        unsafe {
            self.shade(slot.load());
            self.advance(usize::MAX);
        }
    }
}
