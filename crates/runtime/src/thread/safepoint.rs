//! Safepoints: stopping threads where their stacks can be read.
//!
//! A thread is either running, or blocked: waiting, or in foreign code, with no bare reference. To
//! stop a thread, another sets its `held` flag and waits until it is not running. A running thread
//! notices because its stack limit drops to zero, which the next call or loop checks anyway. A
//! blocked one reads the flag as it comes back. Each side writes its own flag before it reads the
//! other's, so at least one of them sees the other.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};

use parking_lot::{Condvar, Mutex};

use super::{Thread, ThreadRecord};

/// The attached threads, by index less one.
static THREADS: Mutex<Vec<Option<Arc<ThreadRecord>>>> = Mutex::new(Vec::new());
/// Held by whoever stops other threads, and to change the list.
static OPERATION: Mutex<()> = Mutex::new(());
static RELEASE: (Mutex<()>, Condvar) = (Mutex::new(()), Condvar::new());

/// Most pauses are shorter than falling asleep and being woken, so a stopped thread first looks this many times.
const SPINS: u32 = 2000;

pub fn threads() -> Vec<Arc<ThreadRecord>> {
    THREADS.lock().iter().flatten().cloned().collect()
}

pub(super) fn count() -> usize {
    THREADS.lock().iter().flatten().count()
}

pub(super) fn register(make: impl FnOnce(u32) -> ThreadRecord) -> Arc<ThreadRecord> {
    let _operation = OPERATION.lock();
    let mut threads = THREADS.lock();
    let place = threads.iter().position(Option::is_none).unwrap_or_else(|| {
        threads.push(None);
        threads.len() - 1
    });
    threads[place].insert(Arc::new(make(place as u32 + 1))).clone()
}

pub(super) fn unregister(record: &ThreadRecord) {
    record.enter_blocked();
    let _operation = OPERATION.lock();
    let place = record.index as usize - 1;
    THREADS.lock()[place] = None;
}

impl ThreadRecord {
    pub fn by_index(index: u32) -> Option<Arc<Self>> {
        THREADS.lock().get((index as usize).checked_sub(1)?)?.clone()
    }

    /// The limit that `-Xss` sets.
    pub fn stack_limit(&self) -> usize {
        self.stack_limit.load(Relaxed)
    }

    pub(super) fn set_stack_limit(&self, limit: usize) {
        self.stack_limit.store(limit, Relaxed);
        self.limit.store(limit, SeqCst);
        if self.held.load(SeqCst) {
            self.limit.store(0, SeqCst);
        }
    }

    /// From here to `leave_blocked` the thread must not touch the heap. Prefer [`Thread::blocking`].
    #[inline]
    pub fn enter_blocked(&self) {
        self.running.store(false, Release);
    }

    #[inline]
    pub fn leave_blocked(&self) {
        self.running.store(true, SeqCst);
        if self.held.load(SeqCst) {
            self.wait_for_release();
        }
    }

    #[cold]
    fn wait_for_release(&self) {
        while self.held.load(SeqCst) {
            self.running.store(false, Release);
            (0..SPINS).take_while(|_| self.held.load(Relaxed)).for_each(|_| std::hint::spin_loop());
            RELEASE.1.wait_while(&mut RELEASE.0.lock(), |()| self.held.load(SeqCst));
            self.running.store(true, SeqCst);
        }
    }
}

impl Thread {
    /// Runs `body`, which may wait but must not touch the heap, and lets collections happen meanwhile.
    #[inline]
    pub fn blocking<T>(&mut self, body: impl FnOnce() -> T) -> T {
        self.enter_blocked();
        let result = body();
        self.leave_blocked();
        result
    }

    /// Stops here if another thread has asked for that.
    pub fn poll(&mut self) {
        if self.limit.load(Relaxed) == 0 {
            self.wait_for_release();
            self.set_stack_limit(self.stack_limit());
        }
    }

    /// Runs `body` while every other thread is stopped. It gets all threads, this one included.
    pub fn stop_world<T>(&mut self, body: impl FnOnce(&Self, &[Arc<ThreadRecord>]) -> T) -> T {
        self.stop_world_unless(|_| None, body)
    }

    /// Like `stop_world`, unless `instead` has an answer when this thread's turn comes.
    pub(crate) fn stop_world_unless<T>(
        &mut self,
        instead: impl FnOnce(&Self) -> Option<T>,
        body: impl FnOnce(&Self, &[Arc<ThreadRecord>]) -> T,
    ) -> T {
        let _operation = self.blocking(|| OPERATION.lock());
        instead(self).unwrap_or_else(|| self.hold(&threads(), body))
    }

    /// Runs `body` while the thread of this index is stopped. It gets that thread, if it still lives.
    pub fn stop_one<T>(&mut self, index: u32, body: impl FnOnce(&Self, Option<&ThreadRecord>) -> T) -> T {
        let _operation = self.blocking(|| OPERATION.lock());
        self.hold(ThreadRecord::by_index(index).as_slice(), |this, stopped| {
            body(this, stopped.first().map(|record| &**record))
        })
    }

    /// The caller holds `OPERATION`.
    fn hold<T>(&mut self, chosen: &[Arc<ThreadRecord>], body: impl FnOnce(&Self, &[Arc<ThreadRecord>]) -> T) -> T {
        let others = || chosen.iter().filter(|record| record.index != self.index);
        for record in others() {
            record.held.store(true, SeqCst);
            record.limit.store(0, SeqCst);
        }
        for record in others() {
            let mut spins = 0u64;
            while record.running.load(SeqCst) {
                spins += 1;
                if spins < 200 { std::hint::spin_loop() } else { std::thread::yield_now() }
            }
        }
        let result = body(self, chosen);
        let guard = RELEASE.0.lock();
        others().for_each(|record| record.held.store(false, SeqCst));
        drop(guard);
        RELEASE.1.notify_all();
        result
    }
}
