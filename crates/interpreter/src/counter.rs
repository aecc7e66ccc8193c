//! The counters of the first form. Each counts down, and its code is hot at zero.
//!
//! Threads count without a lock, so a count may be lost. That only delays the optimizer.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use runtime::CodeRef;

use crate::instruction::Ip;

/// A counter leaves the fast path at each multiple of this, so that warm code can be improved on its way to being hot.
pub const LAP: u32 = 128;

#[derive(Clone, Copy)]
pub struct Counter<'a>(&'a AtomicU32);

impl Counter<'_> {
    /// The counter of a `CountCall` or `CountLoop` instruction.
    #[inline(always)]
    pub fn at(ip: Ip) -> Self {
        Self(ip.counter())
    }

    /// The counter at the entry of a first form that has counters.
    pub fn of_calls(first: CodeRef) -> Self {
        Self::at(Ip::at(first.entry()))
    }

    #[inline(always)]
    pub fn left(self) -> u32 {
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub fn set(self, left: u32) {
        self.0.store(left, Relaxed);
    }

    /// Keeps the counter from running out while its code is optimized, and afterwards.
    pub fn stop(self) {
        self.set(u32::MAX);
    }

    /// Whether a method is called often enough to be inlined though it is not small. An eighth of the caller's calls
    /// will do, as that may take the path to this call only now and then. A counter above its start has run out before.
    pub fn is_warm(self, threshold: u32, calls_of_caller: u32) -> bool {
        let left = self.left();
        left > threshold || left <= threshold - calls_of_caller / 8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_method_is_warm_from_an_eighth_of_its_threshold_on() {
        let left = AtomicU32::new(800);
        let counter = Counter(&left);
        assert!(!counter.is_warm(800, 800));
        counter.set(701);
        assert!(!counter.is_warm(800, 800));
        counter.set(700);
        assert!(counter.is_warm(800, 800));
        counter.stop();
        assert!(counter.is_warm(800, 800));
    }
}
