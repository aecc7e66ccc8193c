//! Which untouched pages the heap is about to use, for whoever can fault them in on another processor.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use platform::memory::HUGE_PAGE;

use crate::report::{Kind, Report};
use crate::spaces::Heap;

/// The most that is named ahead of Eden's top, and of the old space's.
const EDEN_LEAD: usize = 2 * HUGE_PAGE;
const OLD_LEAD: usize = 4 * HUGE_PAGE;

impl Heap {
    /// The first so many bytes of Eden.
    pub fn first_eden_pages(&self, bytes: usize) -> Range<usize> {
        self.eden.start..self.eden.end.load(Relaxed).min(self.eden.start + bytes)
    }

    /// The pages of Eden that come next, unless they have been named or used. A program that has stayed on Eden's small
    /// pages is likely to end there.
    #[inline]
    pub fn next_eden_pages(&self) -> Option<Range<usize>> {
        let (top, foreseen) = (self.eden.top.load(Relaxed), self.eden.foreseen.load(Relaxed));
        let reached = top.next_multiple_of(HUGE_PAGE);
        let lead = if foreseen == self.eden.start { HUGE_PAGE } else { EDEN_LEAD };
        let wanted = (reached + lead).min(self.eden.end.load(Relaxed).next_multiple_of(HUGE_PAGE));
        if reached <= self.eden.start.next_multiple_of(HUGE_PAGE) || wanted <= foreseen {
            return None;
        }
        self.eden.foreseen.store(wanted, Relaxed);
        Some(foreseen.max(reached)..wanted)
    }

    /// Where the next young collection will copy to, if it goes as this one did.
    pub fn next_copy_pages(&self, latest: &Report) -> [Range<usize>; 2] {
        let state = &mut *self.state.lock();
        if latest.kind == Kind::Full {
            return [0..0, 0..0];
        }
        let survivors = latest.survived.bytes.min(state.sizing.survivor());
        let survivor = state.spare_survivor..state.spare_survivor + survivors;

        let promoted = latest.promoted.bytes.min(OLD_LEAD).min(state.addresses_above(state.old.end));
        let old = state.old.end.max(state.old_touched)..state.old.end + promoted;
        state.old_touched = state.old_touched.max(old.end.next_multiple_of(HUGE_PAGE));
        [survivor, old]
    }
}
