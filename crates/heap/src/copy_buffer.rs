//! Room for the copies that a young collection makes.
//!
//! As a thread does with its TLAB, each worker takes a buffer from the space and bumps through it. What is left of a
//! buffer goes back if no other has been taken since, so a worker that is alone leaves no gap. Otherwise the rest
//! becomes a filler, which lets a scan of its card step over it, until a full collection squeezes it out.

// Copies and fillers are written in place.
#![allow(unsafe_code)]

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use platform::memory::{HUGE_PAGE, populate};

use crate::cards::Cards;
use crate::crew::Access;
use crate::object::{MarkWord, Ref, WORD};

const BUFFER_SIZE: usize = 32 << 10;
/// A buffer with more room than this is kept for smaller objects.
const LONGEST_FILLER: usize = BUFFER_SIZE / 64;

/// How many workers can copy `bytes` into `room`, whatever they waste.
pub(crate) fn most_workers(bytes: usize, room: usize) -> usize {
    let fillers = bytes / (BUFFER_SIZE / LONGEST_FILLER - 1);
    (room.saturating_sub(bytes + fillers) / BUFFER_SIZE).max(1)
}

/// The free part of a space that is being copied into.
pub(crate) struct Destination<'a> {
    top: AtomicUsize,
    end: usize,
    /// Only the old space is scanned by cards. It is also the one that grows, on huge pages.
    cards: Option<&'a Cards>,
}

impl<'a> Destination<'a> {
    pub fn survivor(free: Range<usize>) -> Self {
        Destination { top: free.start.into(), end: free.end, cards: None }
    }

    pub fn old(free: Range<usize>, cards: &'a Cards) -> Self {
        Destination { top: free.start.into(), end: free.end, cards: Some(cards) }
    }

    /// Where the copies end, once every buffer is retired.
    pub fn top(&self) -> usize {
        self.top.load(Relaxed)
    }

    /// Takes `wanted` bytes, or what is left if that is at least `least`. Whoever gives bytes back has never touched
    /// them, so there is nothing to order.
    fn claim(&self, least: usize, wanted: usize) -> Option<Range<usize>> {
        let bumped = |top: usize| (top + wanted).min(self.end);
        let start =
            self.top.fetch_update(Relaxed, Relaxed, |top| (top + least <= self.end).then(|| bumped(top))).ok()?;
        Some(start..bumped(start))
    }

    /// Workers that all fault on the same new huge page wait together. So the first to enter one fetches the next.
    fn fetch_page_after(&self, claimed: &Range<usize>) {
        let next_page = claimed.end.next_multiple_of(HUGE_PAGE);
        let enters_a_page = claimed.start.next_multiple_of(HUGE_PAGE) < next_page;
        if self.cards.is_some() && enters_a_page && next_page + HUGE_PAGE <= self.end {
            populate(next_page, HUGE_PAGE);
        }
    }
}

/// One worker's part of a [`Destination`].
pub(crate) struct CopyBuffer<'a> {
    free: Range<usize>,
    pub destination: &'a Destination<'a>,
}

impl<'a> CopyBuffer<'a> {
    pub fn new(destination: &'a Destination<'a>) -> Self {
        CopyBuffer { free: 0..0, destination }
    }

    /// Finds room for a copy, unless the space is full.
    ///
    /// # Safety
    /// The world is stopped, and the destination is free memory of the heap.
    #[inline(always)]
    pub unsafe fn allocate(&mut self, size: usize, access: Access) -> Option<Ref> {
        match self.bump(size) {
            Some(copy) => Some(copy),
            None if self.free.end == self.destination.end => None,
            // SAFETY: the caller's promise.
            None => unsafe { self.allocate_from_space(size, access) },
        }
    }

    #[inline(always)]
    fn bump(&mut self, size: usize) -> Option<Ref> {
        let start = self.free.start;
        if start + size > self.free.end {
            return None;
        }
        self.free.start += size;
        Some(Ref::at(start))
    }

    #[cold]
    unsafe fn allocate_from_space(&mut self, size: usize, access: Access) -> Option<Ref> {
        if !self.give_back() && self.free.len() > LONGEST_FILLER {
            return Some(Ref::at(self.destination.claim(size, size)?.start));
        }
        // SAFETY: the caller's promise.
        unsafe { self.retire() };
        self.free = self.destination.claim(0, size.max(BUFFER_SIZE))?;
        if access == Access::Shared {
            self.destination.fetch_page_after(&self.free);
        }
        self.bump(size)
    }

    /// Returns the rest to the space, if that still ends with it.
    fn give_back(&mut self) -> bool {
        let is_last = self.destination.top.compare_exchange(self.free.end, self.free.start, Relaxed, Relaxed).is_ok();
        if is_last {
            self.free = 0..0;
        }
        is_last
    }

    /// Gives up the rest of the buffer.
    ///
    /// # Safety
    /// As for [`Self::allocate`].
    pub unsafe fn retire(&mut self) {
        if self.free.is_empty() || self.give_back() {
            return;
        }
        let rest = std::mem::take(&mut self.free);
        if let Some(cards) = self.destination.cards {
            let filler = Ref::at(rest.start);
            // SAFETY: the rest is this worker's, and is at least a word.
            unsafe {
                filler.set_mark_word(MarkWord::filler(rest.len()));
                cards.record_object(filler, rest.len());
            }
        }
    }
}

/// Copies all but the mark word. Most objects are small, and for them a few moves that overlap need no call or loop.
///
/// # Safety
/// The world is stopped. `from` is an object of this size, and `to` is room for it that the caller has to itself.
#[inline(always)]
pub(crate) unsafe fn copy_body(from: Ref, to: Ref, size: usize) {
    let (from, to) = (from.address() as *const u8, to.address() as *mut u8);
    // SAFETY: the two are in different spaces, and each part lies within the object, which has at least two words.
    let copy =
        |offset: usize, length: usize| unsafe { to.add(offset).copy_from_nonoverlapping(from.add(offset), length) };
    match size {
        ..=32 => {
            copy(WORD, WORD);
            copy(size / 2 / WORD * WORD, WORD);
            copy(size - WORD, WORD);
        }
        33..=72 => {
            copy(WORD, 32);
            copy(size - 32, 32);
        }
        _ => copy(WORD, size - WORD),
    }
}
