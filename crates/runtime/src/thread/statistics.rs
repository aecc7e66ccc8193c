//! What is counted of each thread for tools: the bytes that it allocates, and how often and how long it waits.
#![allow(unsafe_code)] // The count of bytes is in the TLAB.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};
use std::time::Duration;

use super::{Status, Stopped, Thread};

/// Reading the clock takes time, so waits are timed only on request.
static ARE_WAITS_TIMED: AtomicBool = AtomicBool::new(false);
static ALLOCATED_BY_ENDED: AtomicU64 = AtomicU64::new(0);

pub fn time_waits(on: bool) {
    ARE_WAITS_TIMED.store(on, Relaxed);
}

pub fn are_waits_timed() -> bool {
    ARE_WAITS_TIMED.load(Relaxed)
}

/// The two ways in which a thread stands still.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// To enter a monitor.
    Blocked = 1,
    /// In `wait`, `sleep` or `park`.
    Waiting = 2,
}

/// One thread's waits. It writes them itself, but for the moment at which another notifies it.
#[derive(Default)]
pub struct Waits {
    /// A [`Wait`], or zero while the thread runs.
    current: AtomicU8,
    /// The uptime in nanoseconds at which that began, or zero if it is not timed.
    since: AtomicU64,
    counts: [AtomicU64; 2],
    nanoseconds: [AtomicU64; 2],
}

impl Waits {
    /// Notes a change of the thread's status.
    pub(super) fn note(&self, status: Status) {
        let next = match status {
            Status::New | Status::Runnable | Status::Terminated => 0,
            Status::Blocked => Wait::Blocked as u8,
            _ => Wait::Waiting as u8,
        };
        let previous = self.current.load(Relaxed);
        if previous == next {
            return;
        }
        if previous != 0 {
            add(&self.nanoseconds[usize::from(previous) - 1], self.time_so_far());
        }
        if next != 0 {
            add(&self.counts[usize::from(next) - 1], 1);
        }
        self.since.store(if next != 0 && are_waits_timed() { now() } else { 0 }, Relaxed);
        self.current.store(next, Relaxed);
    }

    pub fn count(&self, wait: Wait) -> u64 {
        self.counts[wait as usize - 1].load(Relaxed)
    }

    /// It includes a wait that has not ended.
    pub fn time(&self, wait: Wait) -> Duration {
        let unfinished = if self.current.load(Relaxed) == wait as u8 { self.time_so_far() } else { 0 };
        Duration::from_nanos(self.nanoseconds[wait as usize - 1].load(Relaxed) + unfinished)
    }

    pub fn reset_times(&self) {
        self.nanoseconds.iter().for_each(|total| total.store(0, Relaxed));
        self.since.store(0, Relaxed);
    }

    fn time_so_far(&self) -> u64 {
        match self.since.load(Relaxed) {
            0 => 0,
            since => now().saturating_sub(since),
        }
    }
}

/// There is one writer at a time, so it needs no locked instruction.
fn add(total: &AtomicU64, amount: u64) {
    total.store(total.load(Relaxed) + amount, Relaxed);
}

fn now() -> u64 {
    crate::uptime().as_nanos() as u64
}

/// The bytes that the threads which have ended allocated.
pub fn allocated_by_ended_threads() -> u64 {
    ALLOCATED_BY_ENDED.load(Relaxed)
}

impl Thread<'_> {
    /// The bytes of all the objects that this thread has made.
    pub fn allocated_bytes(&self) -> u64 {
        // SAFETY: a running thread has its TLAB to itself.
        unsafe { &*self.tlab.get() }.allocated() as u64
    }

    /// Gives up the TLAB for good, and hands on its count.
    pub(super) fn end_allocation(&mut self) {
        ALLOCATED_BY_ENDED.fetch_add(self.allocated_bytes(), Relaxed);
        // SAFETY: a running thread has its TLAB to itself.
        unsafe { *self.tlab.get() = heap::Tlab::default() };
    }
}

impl Stopped {
    /// See [`Thread::allocated_bytes`].
    pub fn allocated_bytes(&self) -> u64 {
        // SAFETY: a stopped thread does not use its TLAB.
        unsafe { &*self.tlab.get() }.allocated() as u64
    }
}
