//! Critical regions: while foreign code holds the address of an array, no collection may run.
//!
//! That is all that waits. A thread in a region counts as blocked, like any other in foreign code, so it can be
//! stopped to revoke a bias or to read its stack. A collection stops the world, and goes ahead if it finds no region
//! open. Otherwise it lets the world go on, and keeps new regions from opening until it has had its turn.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use super::{Stopped, Thread, ThreadRecord, threads};

struct Gate {
    /// The threads that wait to collect.
    collectors: AtomicUsize,
    lock: Mutex<()>,
    /// Signalled when a thread leaves its last region, or has collected.
    changed: Condvar,
}

static GATE: Gate = Gate { collectors: AtomicUsize::new(0), lock: Mutex::new(()), changed: Condvar::new() };

/// A thread that ends inside a region tells no one, so a collector looks again this often.
const LOOK_AGAIN: Duration = Duration::from_millis(50);

impl Gate {
    fn wait_until(&self, condition: impl Fn() -> bool) {
        let mut guard = self.lock.lock();
        while !condition() {
            self.changed.wait_for(&mut guard, LOOK_AGAIN);
        }
    }

    fn announce(&self) {
        drop(self.lock.lock());
        self.changed.notify_all();
    }
}

impl ThreadRecord {
    pub(crate) fn is_in_critical_region(&self) -> bool {
        self.critical_regions.load(SeqCst) != 0
    }
}

impl Thread<'_> {
    /// From its return to the matching [`Thread::leave_critical_region`], no object moves. Regions nest.
    pub fn enter_critical_region(&mut self) {
        let open = self.critical_regions.load(Relaxed);
        if open == 0 && GATE.collectors.load(Relaxed) != 0 {
            self.blocking(|| GATE.wait_until(|| GATE.collectors.load(SeqCst) == 0));
        }
        // The thread is running, so a collector that has stopped it will see this.
        self.critical_regions.store(open + 1, Relaxed);
    }

    pub fn leave_critical_region(&mut self) {
        let open = self.critical_regions.load(Relaxed);
        self.critical_regions.store(open.saturating_sub(1), SeqCst);
        if open == 1 && GATE.collectors.load(SeqCst) != 0 {
            GATE.announce();
        }
    }

    /// Like `stop_world_unless`, at a moment when objects may move. The caller must be in no critical region itself.
    pub(crate) fn stop_world_to_collect<T>(
        &mut self,
        instead: impl Fn(&Self) -> Option<T>,
        body: impl Fn(&Self, &[Stopped]) -> T,
    ) -> T {
        let none_is_open = || !threads().iter().any(|it| it.is_in_critical_region());
        let attempt = |thread: &mut Self| {
            thread.stop_world_unless(
                |thread| instead(thread).map(Some),
                |thread, threads| none_is_open().then(|| body(thread, threads)),
            )
        };
        if let Some(result) = attempt(self) {
            return result;
        }
        GATE.collectors.fetch_add(1, SeqCst);
        let result = loop {
            self.blocking(|| GATE.wait_until(none_is_open));
            if let Some(result) = attempt(self) {
                break result;
            }
        };
        GATE.collectors.fetch_sub(1, SeqCst);
        GATE.announce();
        result
    }
}
