//! The card table, which remembers where tenured objects may point at young ones.
//!
//! The heap is divided into cards of 512 bytes. After storing a reference, a thread dirties the card of the *slot*,
//! with no test at all. A young collection then looks only at the dirty cards, not at the whole old space.

// The tables are raw memory.
#![allow(unsafe_code)]

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::object::{Ref, Slot};
use crate::side_table::{BLOCK, SideTable};

/// The base-2 logarithm of a card's size.
pub const CARD_SHIFT: usize = BLOCK.ilog2() as usize;

/// The byte of a card in which a reference was stored. A clean card is zero, so an untouched table is clean.
pub const DIRTY: u8 = 1;

/// # Safety
/// Each unsafe method needs a stopped world and addresses within the heap.
pub(crate) struct Cards {
    dirt: SideTable<u8>,
    /// For each card of the old space, the object or filler that covers its first byte. A scan of the card starts
    /// there. A full collection also enters the live objects of the other spaces that it slides.
    first_objects: SideTable<Ref>,
}

impl Cards {
    pub fn new(heap: &Range<usize>) -> io::Result<Cards> {
        Ok(Cards { dirt: SideTable::new(heap)?, first_objects: SideTable::new(heap)? })
    }

    pub fn base(&self) -> usize {
        self.dirt.origin()
    }

    pub fn clean(&self, range: Range<usize>) {
        self.dirt.clear(range);
    }

    #[inline(always)]
    pub unsafe fn dirty(&self, slot: Slot) {
        // SAFETY: the table covers the heap. Another worker may dirty the same card, but none is cleaning it.
        unsafe { AtomicU8::from_ptr(self.dirt.entry(slot.0)) }.store(DIRTY, Relaxed);
    }

    pub unsafe fn is_dirty(&self, slot: Slot) -> bool {
        // SAFETY: the table covers the heap.
        unsafe { *self.dirt.entry(slot.0) == DIRTY }
    }

    /// Cleans the first run of dirty cards that overlaps `range`, and returns the addresses that it covers.
    pub unsafe fn take_dirty(&self, range: Range<usize>) -> Option<Range<usize>> {
        /// Nearly all cards are clean, so they are skipped a cache line at a time.
        const LINE: usize = 64;
        /// A short run keeps the collector's stack short, and its slots in the cache.
        const LONGEST_RUN: usize = 16;
        let first = range.start / BLOCK;
        let count = range.end.div_ceil(BLOCK).saturating_sub(first);
        // SAFETY: the table covers the heap, and the caller has these cards to itself.
        let cards = unsafe { std::slice::from_raw_parts_mut(self.dirt.entry(range.start), count) };
        let is_clean = |line: &&[u8; LINE]| line.iter().fold(0, |dirt, card| dirt | card) == 0;
        let skipped = cards.as_chunks().0.iter().take_while(is_clean).count() * LINE;
        let start = skipped + cards[skipped..].iter().position(|&card| card != 0)?;
        let length = cards[start..].iter().take(LONGEST_RUN).take_while(|&&card| card != 0).count();
        cards[start..start + length].fill(0);
        Some((first + start) * BLOCK..(first + start + length) * BLOCK)
    }

    /// Notes that an object of `size` bytes lies here. Each card's entry is written for one object only.
    #[inline(always)]
    pub unsafe fn record_object(&self, object: Ref, size: usize) {
        let mut card = object.address().next_multiple_of(BLOCK);
        while card < object.address() + size {
            // SAFETY: the table covers the heap.
            unsafe { *self.first_objects.entry(card) = object };
            card += BLOCK;
        }
    }

    /// The object on record that covers the first byte of the card at `address`.
    pub unsafe fn first_object(&self, address: usize) -> Ref {
        // SAFETY: the table covers the heap.
        unsafe { *self.first_objects.entry(address) }
    }
}
