//! Address space from the operating system. It reads as zero, and costs memory only where it has been touched.

// System calls.
#![allow(unsafe_code)]

use std::io;
use std::ops::Range;

use crate::object::BASE;

/// The size of a transparent huge page, and a multiple of every ordinary page size.
pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// The distance between the addresses that [`Reservation::within`] tries.
const HINT_STEP: usize = 64 << 20;

#[cfg(target_os = "linux")]
const FLAGS: libc::c_int = libc::MAP_PRIVATE | libc::MAP_ANON | libc::MAP_NORESERVE;
#[cfg(not(target_os = "linux"))]
const FLAGS: libc::c_int = libc::MAP_PRIVATE | libc::MAP_ANON;

/// A readable and writable range of addresses, unmapped on drop.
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
        // SAFETY: without `MAP_FIXED` the kernel picks addresses that nothing else uses.
        let start = unsafe { libc::mmap(hint as *mut _, size, libc::PROT_READ | libc::PROT_WRITE, FLAGS, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        Ok(Reservation { start: start as usize, size })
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
        // SAFETY: `sysconf` has no precondition.
        let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        let pages = range.start.next_multiple_of(page)..range.end / page * page;
        if !pages.is_empty() && self.release(&pages) {
            self.fill(range.start..pages.start, 0);
            self.fill(pages.end..range.end, 0);
        } else {
            self.fill(range, 0);
        }
    }

    /// Sets every byte of `range`.
    #[inline]
    pub(crate) fn fill(&self, range: Range<usize>, byte: u8) {
        if !range.is_empty() {
            self.check(&range);
            // SAFETY: the range is ours. Whoever made a Rust reference into it promised that it would not change.
            unsafe { (range.start as *mut u8).write_bytes(byte, range.len()) }
        }
    }

    fn release(&self, pages: &Range<usize>) -> bool {
        self.check(pages);
        let (start, size) = (pages.start as *mut libc::c_void, pages.len());
        // SAFETY: as for `fill`. Only Linux promises zeroes after `MADV_DONTNEED`; elsewhere we map fresh pages.
        unsafe {
            if cfg!(target_os = "linux") {
                libc::madvise(start, size, libc::MADV_DONTNEED) == 0
            } else {
                libc::mmap(start, size, libc::PROT_READ | libc::PROT_WRITE, FLAGS | libc::MAP_FIXED, -1, 0) == start
            }
        }
    }

    /// Asks for huge pages in `range`: one fault and one TLB entry then serve 2 MB.
    pub fn prefer_huge_pages(&self, range: Range<usize>) {
        self.check(&range);
        #[cfg(target_os = "linux")]
        // SAFETY: the advice changes no contents, and does no harm if it is refused.
        unsafe {
            libc::madvise(range.start as *mut _, range.len(), libc::MADV_HUGEPAGE);
        }
    }

    #[inline]
    fn check(&self, range: &Range<usize>) {
        assert!(self.start <= range.start && range.end <= self.start + self.size, "range outside the reservation");
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        // SAFETY: the mapping is ours, and ends with us.
        unsafe { libc::munmap(self.start as *mut _, self.size) };
    }
}

/// A side table with one entry of type `T` for every 512 bytes of the heap.
pub(crate) struct SideTable<T> {
    memory: Reservation,
    /// Where the entry for address zero would be.
    origin: usize,
    entry: std::marker::PhantomData<T>,
}

/// The bytes that one entry of a [`SideTable`] stands for.
pub(crate) const BLOCK: usize = 1 << crate::CARD_SHIFT;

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

    /// Zeroes the entry of each block that overlaps `range`.
    pub fn clear(&self, range: Range<usize>) {
        /// Below this many bytes, faulting the pages in again would cost more than keeping them.
        const KEPT: usize = 256 << 10;
        let entries = self.entry(range.start) as usize..self.entry(range.end.next_multiple_of(BLOCK)) as usize;
        if entries.len() < KEPT { self.memory.fill(entries, 0) } else { self.memory.discard(entries) }
    }
}
