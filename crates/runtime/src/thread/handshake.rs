//! The flags by which one thread stops another.
//!
//! The holder sets `held` and waits until the thread is not `running`. A running thread notices because its stack limit
//! drops to zero, which the next call or loop checks anyway. A blocked one reads `held` as it comes back.
//!
//! Each side writes its own flag before it reads the other's, and both steps are sequentially consistent, so at least
//! one side sees the other. Clearing a flag releases and reading it acquires, which hands over the stack and the heap.
//!
//! `monitor/tests/orderings` compiles this file with `loom`'s atomics, so it must name nothing else of the crate.

use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};

use super::{AtomicBool, AtomicUsize};

#[repr(C)]
pub struct Handshake {
    /// Calls and loops compare their frame pointer with this. Zero asks the thread to poll.
    limit: AtomicUsize,
    /// Whether the thread may be using the heap.
    running: AtomicBool,
    held: AtomicBool,
}

/// For the thread itself.
impl Handshake {
    /// The thread starts out blocked.
    pub fn new(limit: usize) -> Self {
        Self { limit: AtomicUsize::new(limit), running: AtomicBool::new(false), held: AtomicBool::new(false) }
    }

    /// A thread that misses a zero sees it at a later look.
    #[inline(always)]
    pub fn limit(&self) -> usize {
        self.limit.load(Relaxed)
    }

    /// The limit stays at zero if the thread is held, or if it `has_request` of some other kind.
    pub fn set_limit(&self, limit: usize, has_request: impl FnOnce() -> bool) {
        self.limit.store(limit, SeqCst);
        if self.held.load(SeqCst) || has_request() {
            self.ask_to_poll();
        }
    }

    #[inline]
    pub fn pause(&self) {
        self.running.store(false, Release);
    }

    /// If this is false, the thread must go through [`Self::wait_for_release`] before it touches the heap.
    #[inline]
    pub fn try_resume(&self) -> bool {
        self.running.store(true, SeqCst);
        !self.held.load(SeqCst)
    }

    /// Stops if the thread is held. `sleep` should last while it [`seems_held`](Self::seems_held).
    pub fn wait_for_release(&self, sleep: impl Fn()) {
        let mut may_run = !self.held.load(SeqCst);
        while !may_run {
            self.pause();
            sleep();
            may_run = self.try_resume();
        }
    }

    /// It orders nothing.
    pub fn seems_held(&self) -> bool {
        self.held.load(Relaxed)
    }
}

/// For other threads. Only one at a time may hold the thread.
impl Handshake {
    pub fn ask_to_poll(&self) {
        self.limit.store(0, SeqCst);
    }

    pub fn hold(&self) {
        self.held.store(true, SeqCst);
        self.ask_to_poll();
    }

    /// Once this is true of a held thread, it stays away from the heap until [`Self::release`].
    pub fn has_stopped(&self) -> bool {
        !self.running.load(SeqCst)
    }

    pub fn release(&self) {
        self.held.store(false, Release);
    }
}
