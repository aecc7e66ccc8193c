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

/// One permit, for one thread to wait on. A wake-up that comes before the wait is not lost.
#[derive(Default)]
pub struct Parker {
    state: AtomicU8,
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
        for _ in 0..SPINS {
            if self.take_permit() {
                return;
            }
            std::hint::spin_loop();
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
