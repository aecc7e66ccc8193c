//! One pause: choose a collector, run it, and size the spaces for what comes next.

// The collectors trust the world's account of itself.
#![allow(unsafe_code)]

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use platform::memory::HUGE_PAGE;

use crate::allocate::{OVERDRAFT, Placement};
use crate::compact::{Demand, compact};
use crate::mark::mark;
use crate::object::Ref;
use crate::report::{Kind, Report, Tally};
use crate::scavenge::scavenge;
use crate::spaces::{Heap, Spaces};
use crate::verify::verify;
use crate::world::{World, padded};

/// Under `verify`, emptied spaces are filled with this, so that a stale reference finds no plausible object.
const POISON: u8 = 0xBD;

/// Why a collection is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// Collect the whole heap, even if a young collection would do.
    pub full: bool,
    /// Collect the whole heap and clear soft references: the last resort before `OutOfMemoryError`.
    pub clear_soft: bool,
    /// The size of the allocation that failed, or zero. The heap grows to fit it if `-Xmx` allows.
    pub needed: usize,
    /// That allocation's placement.
    pub placement: Placement,
}

impl Heap {
    /// Collects garbage. If the allocation in `request` still fails straight afterwards, the heap is full.
    ///
    /// # Safety
    /// No other thread touches an object until this returns, and every TLAB has been retired. Each allocated object
    /// has its class word and length, and each reference store was followed by its card mark. `world` gives true
    /// layouts and every root.
    pub unsafe fn collect(&self, world: &mut impl World, request: Request) -> Report {
        let started = Instant::now();
        let state = &mut *self.state.lock();
        let mut report = Report { before: self.usage_in(state), ..Report::default() };
        let needed = padded(request.needed);
        // The bytes wanted from a free list.
        let fixed = if self.skips_eden(needed, request.placement) { needed } else { 0 };
        let is_due = |state: &Spaces| {
            self.usage_in(state).tenured() - state.large.fresh_bytes + fixed > state.sizing.tenured_limit
        };
        let demand = match request.placement {
            Placement::Movable => Demand { movable: needed, pinned: OVERDRAFT },
            Placement::Pinned => Demand { movable: 0, pinned: needed.min(state.sizing.maximum) + OVERDRAFT },
        };
        let mut pending = Vec::new();

        // SAFETY: each step has the caller's promise, and leaves it true for the next.
        unsafe {
            if self.verify {
                verify(self, state, world);
            }
            let mut full =
                request.full || request.clear_soft || is_due(state) || state.addresses_for_pinned() < demand.pinned;
            if !full {
                let from = state.survivor.clone();
                let work;
                (pending, work) = scavenge(self, state, world, &mut report);
                self.empty_eden(from);
                let tenured = self.usage_in(state).tenured();
                state.sizing.after_young(report.before.eden, work, tenured, &report.ages);
                // Promotion may overdraw the budget, as the addresses are there. The debt is settled at once.
                report.promotion_failed = state.room_for_eden() < needed.max(report.before.eden / 4);
                full = report.promotion_failed || fixed > 0 && is_due(state);
                if full {
                    // The world must hold these as roots through the full collection.
                    report.pending_references = pending.len();
                    deliver(world, std::mem::take(&mut pending));
                }
            }
            if full {
                (report.kind, report.survived, report.ages) = (Kind::Full, Tally::default(), Default::default());
                let from = state.survivor.clone();
                pending = mark(self, state, world, request.clear_soft, &mut report);
                compact(self, state, world, demand, &mut pending, &mut report);
                self.empty_eden(from);
                let live = self.usage_in(state).tenured();
                state.sizing.after_full(if fixed <= state.room_for_eden() { live + fixed } else { live });
                // An old space that has filled up will do so again, and would have to fault its pages in anew.
                let expected = state.sizing.tenured_limit.saturating_sub(self.usage_in(state).large);
                self.release_old_pages(state, if request.full { 0 } else { expected });
            }
            self.resize_eden(state, fixed);
            report.pending_references += pending.len();
            deliver(world, pending);
            if self.verify {
                verify(self, state, world);
            }
        }
        Report {
            after: self.usage_in(state),
            capacity: self.committed_in(state),
            eden_capacity: self.eden.end.load(Relaxed) - self.eden.start,
            tenuring_threshold: state.sizing.tenuring_threshold,
            duration: started.elapsed(),
            ..report
        }
    }

    /// Forgets what was in Eden, and in the part `from` of a survivor space.
    fn empty_eden(&self, from: Range<usize>) {
        let occupied = self.eden.occupied();
        self.eden.touched.fetch_max(occupied.end, Relaxed);
        self.eden.top.store(occupied.start, Relaxed);
        if self.verify {
            self.memory.fill(occupied, POISON);
            self.memory.fill(from, POISON);
        }
    }

    /// Gives Eden the size that the policy wants, as far as that leaves room for `fixed` more bytes elsewhere.
    fn resize_eden(&self, state: &Spaces, fixed: usize) {
        let room = state.room_for_eden();
        let end = self.eden.start + state.sizing.eden.min(room.checked_sub(fixed).unwrap_or(room));
        self.eden.end.store(end, Relaxed);
        let (kept, touched) = (end.next_multiple_of(HUGE_PAGE), self.eden.touched.load(Relaxed));
        let in_memory = touched.max(self.eden.foreseen.load(Relaxed));
        if kept < in_memory {
            self.memory.discard(kept..in_memory.next_multiple_of(HUGE_PAGE));
            self.eden.touched.fetch_min(kept, Relaxed);
            self.eden.foreseen.fetch_min(kept, Relaxed);
        }
    }
}

fn deliver(world: &mut impl World, pending: Vec<Ref>) {
    if !pending.is_empty() {
        world.pending(pending);
    }
}
