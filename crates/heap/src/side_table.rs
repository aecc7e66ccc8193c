//! Tables beside the heap, which say something of each of its blocks.

use std::io;
use std::ops::Range;

use platform::memory::{HUGE_PAGE, Reservation};

/// A side table with one entry of type `T` for every 512 bytes of the heap.
pub(crate) struct SideTable<T> {
    memory: Reservation,
    /// Where the entry for address zero would be.
    origin: usize,
    entry: std::marker::PhantomData<T>,
}

/// The bytes that one entry of a [`SideTable`] stands for.
pub(crate) const BLOCK: usize = 512;

impl<T: Copy> SideTable<T> {
    /// A table of zeroes for `covered`, which starts at a multiple of [`BLOCK`].
    pub fn new(covered: &Range<usize>) -> io::Result<Self> {
        let memory = Reservation::new((covered.len() / BLOCK + 1) * size_of::<T>())?;
        let origin = memory.start().wrapping_sub(covered.start / BLOCK * size_of::<T>());
        Ok(SideTable { memory, origin, entry: std::marker::PhantomData })
    }

    pub fn origin(&self) -> usize {
        self.origin
    }

    /// The entry for `address`. The pointer is valid if the table covers that address.
    #[inline(always)]
    pub fn entry(&self, address: usize) -> *mut T {
        self.origin.wrapping_add(address / BLOCK * size_of::<T>()) as *mut T
    }

    /// Asks for huge pages wherever the entries for `range` fill one.
    pub fn prefer_huge_pages(&self, range: Range<usize>) {
        let entries = self.entries(range);
        let pages = entries.start.next_multiple_of(HUGE_PAGE)..entries.end / HUGE_PAGE * HUGE_PAGE;
        if !pages.is_empty() {
            self.memory.prefer_huge_pages(pages);
        }
    }

    /// Zeroes the entry of each block that overlaps `range`.
    pub fn clear(&self, range: Range<usize>) {
        /// Below this many bytes, faulting the pages in again would cost more than keeping them.
        const KEPT: usize = 256 << 10;
        let entries = self.entries(range);
        if entries.len() < KEPT { self.memory.fill(entries, 0) } else { self.memory.discard(entries) }
    }

    /// Like [`Self::clear`], for entries that are all resident and will be used again.
    pub fn clear_in_place(&self, range: Range<usize>) {
        self.memory.fill(self.entries(range), 0);
    }

    /// The addresses of the entries for the blocks that overlap `range`.
    fn entries(&self, range: Range<usize>) -> Range<usize> {
        self.entry(range.start) as usize..self.entry(range.end.next_multiple_of(BLOCK)) as usize
    }
}
