//! Allocation, from the quickest way to the slowest: bump the thread's own buffer, take a new buffer from Eden, take
//! one object's worth from Eden, or lock the free list. Nothing here collects.
#![allow(unsafe_code)] // The collector trusts that what is allocated becomes an object.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use crate::object::{Ref, WORD};
use crate::spaces::{GAP, Heap};
use crate::world::padded;

/// A thread's first buffer is small, since most threads allocate little. Each refill doubles it.
const SMALLEST_TLAB: usize = 2 << 10;
/// A buffer is zeroed when it is handed out. At this size its objects are still in the cache when they are made.
const LARGEST_TLAB: usize = 32 << 10;
const LARGEST_TLAB_OBJECT: usize = LARGEST_TLAB / 4;
const WASTE_STEP: usize = 512;
/// How far beyond `-Xmx` the errors that report a full heap may go: enough for a few dozen deep stack traces.
pub(crate) const OVERDRAFT: usize = 512 << 10;

/// A thread-local allocation buffer: zeroed memory in Eden that one thread bumps through with no synchronization.
#[repr(C)]
#[derive(Debug, Default)]
pub struct Tlab {
    /// The next free address.
    pub top: usize,
    /// The end of the buffer.
    pub end: usize,
    /// The size of the last refill.
    size: usize,
    /// The most room that a refill may abandon. It rises with each object that has to go to shared Eden instead.
    waste_limit: usize,
    /// The bytes that the thread has taken from the heap, less those that it has abandoned.
    taken: usize,
}

impl Tlab {
    /// Abandons the rest of the buffer. Eden is never walked, so the gap needs no filler.
    pub fn retire(&mut self) {
        *self = Tlab { size: self.size / 2, taken: self.allocated(), ..Tlab::default() };
    }

    /// The bytes of all the objects that the thread has made, in a buffer or not. Bumping keeps it up to date for free.
    pub fn allocated(&self) -> usize {
        self.taken - (self.end - self.top)
    }
}

/// Whether an object may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    #[default]
    Movable,
    /// It keeps its address for life, and only a full collection frees it.
    Pinned,
}

/// Where an object's memory came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The thread's buffer.
    Tlab,
    /// The thread's buffer, after a refill.
    NewTlab,
    /// Shared Eden, by compare-and-swap.
    Eden,
    /// The large or the pinned space.
    Large,
}

/// Zeroed memory for one object. It must get its class word, and its length, before the next collection.
#[derive(Clone, Copy, Debug)]
pub struct Allocation {
    pub object: Ref,
    pub origin: Origin,
}

/// How full an allocation from a free list may make the heap.
#[derive(Clone, Copy, PartialEq)]
enum Limit {
    /// Until a full collection is due.
    NextCollection,
    Budget,
    Overdraft,
}

impl Heap {
    /// Larger objects must not be bumped from a [`Tlab`] without asking [`Heap::allocate`].
    #[inline]
    pub fn max_tlab_object(&self) -> usize {
        LARGEST_TLAB_OBJECT.min(self.large_size - 1)
    }

    /// Finds `size` zeroed bytes, or returns `None` if a collection must come first.
    ///
    /// # Safety
    /// The memory must be made an object before the next collection.
    #[inline]
    pub unsafe fn allocate(&self, tlab: &mut Tlab, size: usize, placement: Placement) -> Option<Allocation> {
        // SAFETY: the caller's promise.
        if placement == Placement::Movable
            && let Some(object) = unsafe { self.bump(tlab, size) }
        {
            return Some(Allocation { object, origin: Origin::Tlab });
        }
        self.allocate_shared(tlab, padded(size), placement)
    }

    /// The quickest way, for a movable object: `None` unless it comes from the buffer as that is.
    ///
    /// # Safety
    /// As for [`Heap::allocate`].
    #[inline(always)]
    pub unsafe fn bump(&self, tlab: &mut Tlab, size: usize) -> Option<Ref> {
        let size = padded(size);
        if size > self.max_tlab_object() || size > tlab.end - tlab.top {
            return None;
        }
        let object = Ref::at(tlab.top);
        tlab.top += size;
        Some(object)
    }

    #[inline(never)]
    fn allocate_shared(&self, tlab: &mut Tlab, size: usize, placement: Placement) -> Option<Allocation> {
        // A buffer with much room left is kept for the smaller objects to come.
        let suits_tlab = self.use_tlab && size <= self.max_tlab_object();
        let (address, origin) = if self.skips_eden(size, placement) {
            (self.allocate_fixed(size, placement, Limit::NextCollection)?, Origin::Large)
        } else if suits_tlab && tlab.end - tlab.top <= tlab.waste_limit {
            let wanted = (tlab.size * 2).clamp(SMALLEST_TLAB, LARGEST_TLAB);
            let buffer = self.claim_eden(size, wanted.max(size))?;
            let taken = tlab.allocated() + buffer.len();
            *tlab = Tlab { top: buffer.start + size, end: buffer.end, size: wanted, waste_limit: wanted / 16, taken };
            (buffer.start, Origin::NewTlab)
        } else {
            tlab.waste_limit += if suits_tlab { WASTE_STEP } else { 0 };
            (self.claim_eden(size, size)?.start, Origin::Eden)
        };
        if origin != Origin::NewTlab {
            tlab.taken += size;
        }
        Some(Allocation { object: Ref::at(address), origin })
    }

    /// Whether such an object goes to the large or the pinned space.
    pub fn skips_eden(&self, size: usize, placement: Placement) -> bool {
        placement == Placement::Pinned || size >= self.large_size
    }

    /// Takes and zeroes `wanted` bytes of Eden, or what is left if that is at least `least`.
    fn claim_eden(&self, least: usize, wanted: usize) -> Option<Range<usize>> {
        let end = self.eden.end.load(Relaxed) / WORD * WORD;
        let bumped = |top: usize| (top + wanted).min(end);
        let start =
            self.eden.top.fetch_update(Relaxed, Relaxed, |top| (top + least <= end).then(|| bumped(top))).ok()?;
        self.memory.fill(start..bumped(start).min(self.eden.touched.load(Relaxed)), 0);
        Some(start..bumped(start))
    }

    /// Allocates outside Eden, and as far as the budget goes, for a thread that cannot have a collection now.
    ///
    /// # Safety
    /// The memory must be made an object before the next collection.
    pub unsafe fn allocate_without_collecting(&self, size: usize, placement: Placement) -> Option<Allocation> {
        let address = self.allocate_fixed(padded(size), placement, Limit::Budget)?;
        Some(Allocation { object: Ref::at(address), origin: Origin::Large })
    }

    /// Allocates a little beyond the budget, so that an `OutOfMemoryError` can be made with its stack trace.
    ///
    /// # Safety
    /// The memory must be made an object before the next collection.
    pub unsafe fn overdraw(&self, size: usize) -> Option<Allocation> {
        let address = self.allocate_fixed(padded(size), Placement::Pinned, Limit::Overdraft)?;
        Some(Allocation { object: Ref::at(address), origin: Origin::Large })
    }

    fn allocate_fixed(&self, size: usize, placement: Placement, limit: Limit) -> Option<usize> {
        let mut state = self.state.lock();
        let usage = self.usage_in(&state);
        // A mirror is not worth a pause of its own: the next collection will notice that the limit has been passed.
        let is_due = size >= self.large_size && usage.tenured() + size > state.sizing.tenured_limit;
        let overdraft = if limit == Limit::Overdraft { OVERDRAFT } else { 0 };
        if is_due && limit == Limit::NextCollection || usage.total() + size > state.sizing.maximum + overdraft {
            return None;
        }
        let eden_end = self.eden.end.load(Relaxed);
        let cell = match placement {
            Placement::Pinned => {
                let floor = state.large.extent().end;
                state.pinned.allocate(size, floor)?
            }
            Placement::Movable => {
                // The large space takes its share of the budget, and expects zeroes where it grows.
                self.release_old_pages(&mut state, 0);
                // Other threads may fill Eden meanwhile, and all of it must be able to move to the old space.
                let floor = state.old.end + usage.survivor + usage.eden.max(eden_end - self.eden.start) + GAP;
                let cell = state.large.allocate(size, floor)?;
                state.large.fresh.push(Ref::at(cell.address));
                state.large.fresh_bytes += size;
                cell
            }
        };
        self.eden.end.store(eden_end.min(self.eden.start + state.room_for_eden()), Relaxed);
        drop(state);
        self.memory.fill(cell.stale, 0);
        Some(cell.address)
    }
}
