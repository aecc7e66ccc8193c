//! The mark bitmap: one bit for each word of the heap, all zero between collections.
//!
//! Every word of a live movable object gets its bit, so counting bits gives the live bytes below an address, and with
//! them the address that an object slides to. The mark word is never borrowed for a forwarding pointer, and
//! compaction takes one pass over the objects (the idea of Kermany and Petrank's Compressor).

// The tables are raw memory.
#![allow(unsafe_code)]

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::crew::Access;
use crate::object::{Ref, WORD};
use crate::side_table::{BLOCK, SideTable};

const BITS: usize = u64::BITS as usize;
const _: () = assert!(BITS * WORD == BLOCK);

/// # Safety
/// Each unsafe method needs a stopped world and addresses within the heap.
pub(crate) struct Bitmap {
    bits: SideTable<u64>,
    /// For each block, where its first live word goes.
    destinations: SideTable<Ref>,
}

#[inline(always)]
fn bit_index(address: usize) -> usize {
    address / WORD % BITS
}

/// Sets the bits of `mask`, and says whether they were all clear.
#[inline(always)]
fn set(bits: &AtomicU64, mask: u64, access: Access) -> bool {
    let before = match access {
        Access::Shared => bits.fetch_or(mask, Relaxed),
        Access::Exclusive => {
            let before = bits.load(Relaxed);
            bits.store(before | mask, Relaxed);
            before
        }
    };
    before & mask == 0
}

impl Bitmap {
    pub fn new(heap: &Range<usize>) -> io::Result<Bitmap> {
        Ok(Bitmap { bits: SideTable::new(heap)?, destinations: SideTable::new(heap)? })
    }

    /// Prepares for marking and planning all over `range`, which would otherwise fault on many small pages.
    pub fn expect_use(&self, range: Range<usize>) {
        self.bits.prefer_huge_pages(range.clone());
        self.destinations.prefer_huge_pages(range);
    }

    pub fn clear(&self, range: Range<usize>) {
        self.bits.clear(range);
    }

    /// Like [`Self::clear`], for a range that the next full collection will mark again.
    pub fn clear_in_place(&self, range: Range<usize>) {
        self.bits.clear_in_place(range);
    }

    /// Like [`Self::clear`], and also gives back the memory of a plan that has been carried out.
    pub fn release(&self, range: Range<usize>) {
        self.bits.clear(range.clone());
        self.destinations.clear(range);
    }

    /// The bits of the block that `address` is in.
    #[inline(always)]
    unsafe fn block(&self, address: usize) -> &AtomicU64 {
        // SAFETY: the table covers the heap, and while workers change it they all come this way.
        unsafe { AtomicU64::from_ptr(self.bits.entry(address)) }
    }

    #[inline(always)]
    pub unsafe fn is_marked(&self, object: Ref) -> bool {
        // SAFETY: the caller's promise.
        unsafe { self.block(object.address()) }.load(Relaxed) >> bit_index(object.address()) & 1 != 0
    }

    /// Marks an object's first word, and says whether it was unmarked.
    pub unsafe fn mark(&self, object: Ref) -> bool {
        // SAFETY: the caller's promise.
        unsafe { self.mark_extent(object, WORD, Access::Exclusive) }
    }

    /// Unmarks an object's first word, and says whether it was marked.
    pub unsafe fn unmark(&self, object: Ref) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            let was_marked = self.is_marked(object);
            if was_marked {
                self.block(object.address()).fetch_and(!(1 << bit_index(object.address())), Relaxed);
            }
            was_marked
        }
    }

    /// Marks the first `size` bytes of an object, unless it is marked. Of workers that race, one is told that it did.
    #[inline(always)]
    pub unsafe fn mark_extent(&self, object: Ref, size: usize, access: Access) -> bool {
        let (start, end) = (object.address(), object.address() + size);
        // The bits from `address` to the end of its block or of the object.
        let mask = |address: usize| {
            let words = ((end - address) / WORD).min(BITS);
            !0 >> (BITS - words) << bit_index(address)
        };
        // SAFETY: the whole object is in the heap.
        unsafe {
            if !set(self.block(start), mask(start), access) {
                return false;
            }
            let mut block = (start / BLOCK + 1) * BLOCK;
            while block < end {
                set(self.block(block), mask(block), access);
                block += BLOCK;
            }
        }
        true
    }

    /// The rows of marked words in `range`.
    pub unsafe fn marked_runs(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        let mut end = range.start;
        // SAFETY: the caller's promise.
        unsafe {
            while let Some(start) = self.find(end..range.end, true) {
                end = self.find(start..range.end, false).unwrap_or(range.end);
                runs.push(start..end);
            }
        }
        runs
    }

    /// The first word in `range` that is marked, or the first that is not.
    #[inline(always)]
    unsafe fn find(&self, range: Range<usize>, is_marked: bool) -> Option<usize> {
        let mut address = range.start;
        while address < range.end {
            // SAFETY: the table covers the heap.
            let bits = unsafe { *self.bits.entry(address) };
            let matches = if is_marked { bits } else { !bits } >> bit_index(address);
            if matches != 0 {
                let found = address + matches.trailing_zeros() as usize * WORD;
                return (found < range.end).then_some(found);
            }
            address = (address / BLOCK + 1) * BLOCK;
        }
        None
    }

    /// The start of the first block in `range` that has a dead word. Nothing below it has anywhere to slide.
    pub unsafe fn dense_prefix_end(&self, range: Range<usize>) -> usize {
        // SAFETY: the table covers the heap.
        range.clone().step_by(BLOCK).find(|&block| unsafe { *self.bits.entry(block) } != !0).unwrap_or(range.end)
    }

    /// Plans to pack the live words of `range`, which starts a block, at `to`. Returns where they will end.
    pub unsafe fn plan(&self, range: Range<usize>, mut to: usize) -> usize {
        for block in range.step_by(BLOCK) {
            // SAFETY: the tables cover the heap.
            unsafe {
                *self.destinations.entry(block) = Ref::at(to);
                to += (*self.bits.entry(block)).count_ones() as usize * WORD;
            }
        }
        to
    }

    /// Where the plan puts a live object.
    #[inline(always)]
    pub unsafe fn destination(&self, object: Ref) -> Ref {
        let address = object.address();
        // SAFETY: the tables cover the heap.
        let (bits, first) = unsafe { (*self.bits.entry(address), *self.destinations.entry(address)) };
        Ref(first.0 + (bits & !(!0 << bit_index(address))).count_ones())
    }
}
