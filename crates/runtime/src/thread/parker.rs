//! Putting a thread to sleep until another wakes it.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::time::Instant;

use parking_lot::{Condvar, Mutex};

const EMPTY: u8 = 0;
const PERMITTED: u8 = 1;
const ASLEEP: u8 = 2;

/// A wake-up often comes within microseconds. Looking for it this many times is cheaper than two system calls.
const SPINS: u32 = 256;
/// Once looking has failed this often in a row, it is tried at one wait in 2<sup>this</sup>.
const MOST_FAILURES: u8 = 7;

/// Whether looking for a wake-up has paid of late. It never does if the waker needs this thread's processor to run.
/// Only the waiting thread uses it.
#[derive(Default)]
struct Patience {
    failures: AtomicU8,
    /// How many waits are still to go straight to sleep.
    skips: AtomicU8,
}

impl Patience {
    /// Looks for `has_come` a while, if that is worth it. Each failure doubles the time to the next try.
    fn spin(&self, has_come: impl Fn() -> bool) -> bool {
        if let Some(skips) = self.skips.load(Relaxed).checked_sub(1) {
            self.skips.store(skips, Relaxed);
            return false;
        }
        for _ in 0..SPINS {
            std::hint::spin_loop();
            if has_come() {
                self.failures.store(0, Relaxed);
                return true;
            }
        }
        let failures = self.failures.load(Relaxed);
        self.failures.store(MOST_FAILURES.min(failures + 1), Relaxed);
        self.skips.store((1 << failures) - 1, Relaxed);
        false
    }
}

/// One permit, for one thread to wait on. A wake-up that comes before the wait is not lost.
#[derive(Default)]
pub struct Parker {
    state: AtomicU8,
    patience: Patience,
    lock: Mutex<()>,
    woken: Condvar,
}

impl Parker {
    /// Takes the permit if it is there.
    pub fn take_permit(&self) -> bool {
        self.state.load(Relaxed) == PERMITTED && self.state.swap(EMPTY, SeqCst) == PERMITTED
    }

    /// Waits for the permit and takes it, or waits until `deadline`.
    pub(super) fn park(&self, deadline: Option<Instant>) {
        if self.take_permit() || self.patience.spin(|| self.take_permit()) {
            return;
        }
        let mut guard = self.lock.lock();
        if self.state.compare_exchange(EMPTY, ASLEEP, SeqCst, SeqCst).is_ok() {
            match deadline {
                Some(deadline) => _ = self.woken.wait_until(&mut guard, deadline),
                None => self.woken.wait(&mut guard),
            }
        }
        self.state.swap(EMPTY, SeqCst);
    }

    /// Gives the permit.
    pub fn unpark(&self) {
        if self.state.swap(PERMITTED, SeqCst) == ASLEEP {
            // The sleeper holds the lock until it really waits.
            drop(self.lock.lock());
            self.woken.notify_one();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// The waits, among so many that no wake-up ends soon, at which the thread spins.
    fn spins_among(patience: &Patience, waits: usize) -> Vec<usize> {
        let spins = |_: &usize| {
            let has_looked = Cell::new(false);
            assert!(!patience.spin(|| {
                has_looked.set(true);
                false
            }));
            has_looked.get()
        };
        (0..waits).filter(spins).collect()
    }

    #[test]
    fn spinning_in_vain_grows_rare_and_one_success_brings_it_back() {
        let patience = Patience::default();
        assert_eq!(spins_among(&patience, 511), [0, 1, 3, 7, 15, 31, 63, 127, 255, 383]);
        assert!(patience.spin(|| true));
        assert_eq!(spins_among(&patience, 4), [0, 1, 3]);
    }
}
