//! The mark bitmap: one bit for each word of the heap, all zero between collections.
//!
//! Every word of a live movable object gets its bit, so counting bits gives the live bytes below an address, and with
//! them the address that an object slides to. The mark word is never borrowed for a forwarding pointer, and
//! compaction takes one pass over the objects (the idea of Kermany and Petrank's Compressor).

// The tables are raw memory.
#![allow(unsafe_code)]

use std::io;
use std::ops::Range;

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

impl Bitmap {
    pub fn new(heap: &Range<usize>) -> io::Result<Bitmap> {
        Ok(Bitmap { bits: SideTable::new(heap)?, destinations: SideTable::new(heap)? })
    }

    pub fn clear(&self, range: Range<usize>) {
        self.bits.clear(range);
    }

    /// Gives back the memory of a plan that has been carried out.
    pub fn forget_plan(&self, range: Range<usize>) {
        self.destinations.clear(range);
    }

    #[inline(always)]
    pub unsafe fn is_marked(&self, object: Ref) -> bool {
        // SAFETY: the table covers the heap.
        unsafe { *self.bits.entry(object.address()) >> bit_index(object.address()) & 1 != 0 }
    }

    /// Marks an object's first word, and says whether it was unmarked.
    #[inline(always)]
    pub unsafe fn mark(&self, object: Ref) -> bool {
        // SAFETY: the table covers the heap.
        let bits = unsafe { &mut *self.bits.entry(object.address()) };
        let bit = 1 << bit_index(object.address());
        let was_unmarked = *bits & bit == 0;
        *bits |= bit;
        was_unmarked
    }

    /// Unmarks an object's first word, and says whether it was marked.
    pub unsafe fn unmark(&self, object: Ref) -> bool {
        // SAFETY: the table covers the heap.
        unsafe {
            let was_marked = self.is_marked(object);
            if was_marked {
                *self.bits.entry(object.address()) ^= 1 << bit_index(object.address());
            }
            was_marked
        }
    }

    /// Marks all of an object's words.
    #[inline(always)]
    pub unsafe fn mark_extent(&self, object: Ref, size: usize) {
        let last_word = object.address() + size - WORD;
        let (mut entry, last) = (self.bits.entry(object.address()), self.bits.entry(last_word));
        let mut mask = !0 << bit_index(object.address());
        // SAFETY: the table covers the heap, and so the whole object.
        unsafe {
            while entry != last {
                *entry |= mask;
                (entry, mask) = (entry.add(1), !0);
            }
            *entry |= mask & !0 >> (BITS - 1 - bit_index(last_word));
        }
    }

    /// The first marked word in `range`.
    #[inline(always)]
    pub unsafe fn next_marked(&self, range: Range<usize>) -> Option<Ref> {
        let mut address = range.start;
        while address < range.end {
            // SAFETY: the table covers the heap.
            let bits = unsafe { *self.bits.entry(address) } >> bit_index(address);
            if bits != 0 {
                return Some(Ref::at(address + bits.trailing_zeros() as usize * WORD));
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
