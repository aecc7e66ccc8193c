//! Address space from the operating system. It reads as zero, and costs memory only where it has been touched.
//!
//! A reservation lends out no reference, only addresses. Whoever makes a reference of one, which is `unsafe`, answers
//! for its not being filled, discarded or dropped meanwhile.
#![allow(unsafe_code)] // It owns raw memory.

use std::io;
use std::ops::Range;

use crate::os::memory::{self as os, BASE};

/// The size of a transparent huge page, and a multiple of every ordinary page size.
pub const HUGE_PAGE: usize = 2 << 20;

/// The distance between the addresses that [`Reservation::within`] tries.
const HINT_STEP: usize = 64 << 20;

/// A readable and writable range of addresses, given back on drop.
#[derive(Debug)]
pub struct Reservation {
    start: usize,
    size: usize,
}

impl Reservation {
    /// Reserves `size` bytes anywhere.
    pub fn new(size: usize) -> io::Result<Reservation> {
        Self::near(0, size)
    }

    /// Reserves `size` bytes within `range`, which counts from [`BASE`].
    pub fn within(range: Range<usize>, size: usize) -> io::Result<Reservation> {
        let first = range.start.next_multiple_of(HUGE_PAGE);
        for offset in (first..range.end).step_by(HINT_STEP).take_while(|offset| size <= range.end - offset) {
            let reservation = Self::near(BASE + offset, size)?;
            if reservation.start == BASE + offset {
                return Ok(reservation);
            }
        }
        Err(io::Error::new(io::ErrorKind::OutOfMemory, format!("no free range of {size} bytes is within reach")))
    }

    fn near(hint: usize, size: usize) -> io::Result<Reservation> {
        let start = os::reserve(hint, size)?;
        Ok(Reservation { start, size })
    }

    /// The first address.
    #[inline(always)]
    pub fn start(&self) -> usize {
        self.start
    }

    /// The number of bytes.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Zeroes `range` and gives its whole pages back to the operating system.
    pub fn discard(&self, range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        self.check(&range);
        let page = os::page_size();
        let pages = range.start.next_multiple_of(page)..range.end / page * page;
        // SAFETY: the pages are ours, and we have lent out no reference to them.
        if !pages.is_empty() && unsafe { os::discard(&pages) } {
            self.fill(range.start..pages.start, 0);
            self.fill(pages.end..range.end, 0);
        } else {
            self.fill(range, 0);
        }
    }

    /// Sets every byte of `range`.
    #[inline]
    pub fn fill(&self, range: Range<usize>, byte: u8) {
        if !range.is_empty() {
            self.check(&range);
            // SAFETY: the range is ours, and we have lent out no reference to it.
            unsafe { (range.start as *mut u8).write_bytes(byte, range.len()) }
        }
    }

    /// Asks for huge pages in `range`: one fault and one TLB entry then serve 2 MB.
    pub fn prefer_huge_pages(&self, range: Range<usize>) {
        self.check(&range);
        os::prefer_huge_pages(&range);
    }

    #[inline]
    fn check(&self, range: &Range<usize>) {
        assert!(self.start <= range.start && range.end <= self.start + self.size, "range outside the reservation");
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        // SAFETY: the range is ours, and ends with us.
        unsafe { os::release(self.start, self.size) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "outside the reservation")]
    fn a_neighbour_cannot_be_filled() {
        let memory = Reservation::new(HUGE_PAGE).unwrap();
        memory.fill(memory.start()..memory.start() + HUGE_PAGE + 1, 1);
    }

    #[test]
    #[should_panic(expected = "outside the reservation")]
    fn a_neighbour_cannot_be_discarded() {
        let memory = Reservation::new(HUGE_PAGE).unwrap();
        memory.discard(memory.start() - HUGE_PAGE..memory.start());
    }
}
