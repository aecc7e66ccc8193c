//! The pass of a full collection that updates the marked objects' slots, and moves the objects to their new places.
//!
//! The spaces are cut into stretches of whole objects, which workers take in the order of their addresses. A worker
//! first updates the slots where they are, which is most of the work and depends on no other stretch. Then it waits
//! until the stretches that lie where its objects go have moved out, and moves each run of live objects in one piece.
//! It only ever waits for lower stretches, which were taken earlier, so the workers cannot all be waiting.

// Objects are patched and moved in place. Every private function here relies on the promise made to `slide`.
#![allow(unsafe_code)]

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

use crossbeam::utils::Backoff;

use crate::compact::Plan;
use crate::crew::{self, Worker};
use crate::free_list::FreeList;
use crate::object::{Ref, Slot};
use crate::report::{Report, Tally};
use crate::spaces::Heap;
use crate::world::{ObjectShape, World};

/// A stretch of about this many bytes is still in the cache when it is moved.
const STRETCH: usize = 256 << 10;

/// Updating the slots in this many bytes of a free list counts as a step.
const BYTES_PER_STEP: usize = 256;

/// Slides the marked objects of `spaces` as planned, and updates their slots and those of the objects in `lists`.
///
/// # Safety
/// The world is stopped. The plan is for these spaces, which are in the order of their addresses and begin with the
/// old one. Each marked object in them is on record with the cards, and `lists` have only marked objects.
pub(crate) unsafe fn slide(
    heap: &Heap,
    plan: &Plan<'_>,
    world: &impl World,
    spaces: &[Range<usize>],
    lists: [&FreeList; 2],
    report: &mut Report,
) {
    let mut stretches = Vec::new();
    for (index, space) in spaces.iter().enumerate() {
        let is_large = index > 0 && space.start < heap.young_start;
        // SAFETY: the caller's promise, and nothing has moved yet.
        let parts = unsafe { divide(heap, space) };
        stretches.extend(parts.into_iter().map(|addresses| Stretch { addresses, is_large, has_moved: false.into() }));
    }
    let mut jobs: Vec<Job> = stretches.iter().map(Job::Slide).collect();
    for list in lists {
        let extent = list.extent();
        let windows = extent.clone().step_by(STRETCH).map(|start| start..extent.end.min(start + STRETCH));
        jobs.extend(windows.map(|window| Job::Update(list, window)));
    }

    let mut leader = Slider { heap, plan, world, stretches: &stretches, job: None, promoted: Tally::default() };
    // SAFETY: the caller's promise, and each slot is in one job.
    let helpers = unsafe { crew::work(&mut leader, jobs, heap.pace, || world.most_threads()) };
    report.note_helpers(helpers.len());
    for slider in helpers.into_iter().chain([leader]) {
        report.promoted += slider.promoted;
    }
}

/// Cuts a space into parts, none of which ends inside a marked object.
unsafe fn divide(heap: &Heap, space: &Range<usize>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = space.start;
    for address in space.clone().step_by(STRETCH).skip(1) {
        // SAFETY: the address starts a card of the space. If a marked object covers it, that object is on record.
        let cut = unsafe {
            if heap.bitmap.is_marked(Ref::at(address)) { heap.cards.first_object(address).address() } else { address }
        };
        if cut > start {
            parts.push(start..cut);
            start = cut;
        }
    }
    parts.push(start..space.end);
    parts
}

struct Stretch {
    addresses: Range<usize>,
    /// Whether it is in the large space.
    is_large: bool,
    /// Released after the last use of these addresses, and acquired before another stretch is moved onto them.
    has_moved: AtomicBool,
}

enum Job<'a> {
    Slide(&'a Stretch),
    /// The slots that lie among these addresses, in objects that stay where they are.
    Update(&'a FreeList, Range<usize>),
}

struct Slider<'a, W> {
    heap: &'a Heap,
    plan: &'a Plan<'a>,
    world: &'a W,
    stretches: &'a [Stretch],
    job: Option<Job<'a>>,
    promoted: Tally,
}

impl<W: World> Slider<'_, W> {
    /// Returns the number of objects.
    unsafe fn slide(&mut self, stretch: &Stretch) -> usize {
        let mut live = Tally::default();
        // SAFETY: no one else touches a stretch until it has moved, nor its destination once that is vacated.
        unsafe {
            let runs = self.heap.bitmap.marked_runs(stretch.addresses.clone());
            if let Some(first) = runs.first() {
                let destination = self.plan.forward(Ref::at(first.start)).address();
                for run in &runs {
                    self.update_run(run, destination + live.bytes, &mut live);
                }
                self.await_vacancy(destination..stretch.addresses.start.min(destination + live.bytes));
                self.move_runs(&runs, destination, stretch.is_large);
            }
        }
        stretch.has_moved.store(true, Release);
        if stretch.addresses.start >= self.heap.young_start {
            self.promoted += live;
        }
        live.objects
    }

    /// Updates the slots of a row of marked objects, and puts them on record at `destination`.
    #[inline(always)]
    unsafe fn update_run(&self, run: &Range<usize>, destination: usize, live: &mut Tally) {
        let (plan, distance) = (self.plan.clone(), run.start - destination);
        let neighbours = Ref::at(run.start)..Ref::at(run.end);
        // SAFETY: marking followed each strong slot, and cleared each referent that it did not mark.
        let update = |slot: Slot| unsafe {
            // Objects mostly refer to their neighbours, which move as far as they do, and that spares a look-up.
            if !neighbours.contains(&slot.load()) {
                plan.update(slot);
            } else if distance != 0 {
                slot.store(Ref::at(slot.load().address() - distance));
            }
        };
        let mut address = run.start;
        while address < run.end {
            let object = Ref::at(address);
            // SAFETY: the object is marked and intact.
            let size = unsafe {
                let shape = ObjectShape::of(self.world, object);
                shape.all_slots(object, update);
                if distance != 0 {
                    self.heap.cards.record_object(Ref::at(address - distance), shape.size);
                }
                shape.size
            };
            live.count(size);
            address += size;
        }
    }

    /// Waits until every stretch that overlaps `addresses` has moved.
    fn await_vacancy(&self, addresses: Range<usize>) {
        let first = self.stretches.partition_point(|stretch| stretch.addresses.end <= addresses.start);
        let backoff = Backoff::new();
        for stretch in self.stretches[first..].iter().take_while(|stretch| stretch.addresses.start < addresses.end) {
            while !stretch.has_moved.load(Acquire) {
                backoff.snooze();
            }
        }
    }

    unsafe fn move_runs(&self, runs: &[Range<usize>], mut to: usize, is_large: bool) {
        for run in runs {
            if to != run.start {
                // SAFETY: the run slides down, over addresses that have been vacated.
                unsafe { (to as *mut u8).copy_from(run.start as *const u8, run.len()) };
            }
            to += run.len();
            if is_large {
                // At once, or the large objects would all be resident twice.
                self.heap.memory.discard(run.start.max(to)..run.end);
            }
        }
    }

    unsafe fn update_in_place(&self, list: &FreeList, window: &Range<usize>) {
        for object in list.objects_within(window) {
            // SAFETY: the object is marked and intact, and its slots name marked objects.
            unsafe { ObjectShape::of(self.world, object).slots_within(object, window, |slot| self.plan.update(slot)) };
        }
    }
}

impl<'a, W: World> Worker for Slider<'a, W> {
    type Job = Job<'a>;

    fn begin(&mut self, job: Job<'a>) {
        self.job = Some(job);
    }

    /// A job is short, and is done in one go.
    unsafe fn advance(&mut self, _: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe {
            match self.job.take() {
                Some(Job::Slide(stretch)) => self.slide(stretch),
                Some(Job::Update(list, window)) => {
                    self.update_in_place(list, &window);
                    window.len() / BYTES_PER_STEP
                }
                None => 0,
            }
        }
    }

    fn split(&mut self) -> Option<Job<'a>> {
        None
    }

    fn recruit(&mut self) -> Self {
        Slider { job: None, promoted: Tally::default(), ..*self }
    }
}
