//! Safepoints: stopping threads where their stacks can be read.
//!
//! A thread is either running, or blocked: waiting, or in foreign code, with no bare reference. Another
//! thread stops it through its [`Handshake`](super::handshake::Handshake), and may then read its stack.
#![allow(unsafe_code)] // A stopped thread's stack is read by another.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use parking_lot::{Condvar, Mutex};

use super::{LiveFrame, Parker, Thread, ThreadRecord};
use crate::Activation;

struct ThreadList {
    /// The attached threads, by index less one.
    records: Mutex<Vec<Option<Arc<ThreadRecord>>>>,
    /// Held by whoever stops other threads, and to change the list.
    operation: Mutex<()>,
    /// What stopped threads sleep on.
    release: Mutex<()>,
    released: Condvar,
}

static LIST: ThreadList = ThreadList {
    records: Mutex::new(Vec::new()),
    operation: Mutex::new(()),
    release: Mutex::new(()),
    released: Condvar::new(),
};

/// Most pauses are shorter than falling asleep and being woken, so a stopped thread first looks this many times.
const SPINS: u32 = 2000;

pub fn threads() -> Vec<Arc<ThreadRecord>> {
    LIST.records.lock().iter().flatten().cloned().collect()
}

pub(super) fn count() -> usize {
    LIST.records.lock().iter().flatten().count()
}

pub(super) fn register(make: impl FnOnce(u32) -> ThreadRecord) -> Arc<ThreadRecord> {
    let _operation = LIST.operation.lock();
    let mut threads = LIST.records.lock();
    let place = threads.iter().position(Option::is_none).unwrap_or_else(|| {
        threads.push(None);
        threads.len() - 1
    });
    threads[place].insert(Arc::new(make(place as u32 + 1))).clone()
}

/// The thread must be blocked.
pub(super) fn unregister(record: &ThreadRecord) {
    let _operation = LIST.operation.lock();
    // Others may keep the record, but no collection will update these again.
    record.object.store(0, Relaxed);
    record.current.store(0, Relaxed);
    record.awaited.store(0, Relaxed);
    let place = record.index as usize - 1;
    LIST.records.lock()[place] = None;
}

impl ThreadRecord {
    pub fn by_index(index: u32) -> Option<Arc<Self>> {
        LIST.records.lock().get((index as usize).checked_sub(1)?)?.clone()
    }

    /// The limit that `-Xss` sets.
    pub fn stack_limit(&self) -> usize {
        self.stack_limit.load(Relaxed)
    }

    pub(super) fn set_stack_limit(&self, limit: usize) {
        self.stack_limit.store(limit, Relaxed);
        self.handshake.set_limit(limit, || self.has_request());
    }

    /// From here to `resume` the thread must not touch the heap.
    #[inline]
    pub(crate) fn pause(&self) {
        self.handshake.pause();
    }

    #[inline]
    pub(super) fn resume(&self) {
        if !self.handshake.try_resume() {
            self.wait_for_release();
        }
        self.stack_roots.invalidate();
    }

    #[cold]
    fn wait_for_release(&self) {
        let seems_held = || self.handshake.seems_held();
        self.handshake.wait_for_release(|| {
            (0..SPINS).take_while(|_| seems_held()).for_each(|_| std::hint::spin_loop());
            LIST.released.wait_while(&mut LIST.release.lock(), |()| seems_held());
        });
        self.stack_roots.invalidate();
    }
}

/// A thread that another holds stopped, or the holder itself. Its stack can be read.
pub struct Stopped(Arc<ThreadRecord>, PhantomData<*const ()>);

impl Deref for Stopped {
    type Target = Arc<ThreadRecord>;
    fn deref(&self) -> &Arc<ThreadRecord> {
        &self.0
    }
}

impl Stopped {
    /// The frames from the top down: those of a mounted virtual thread, and then its carrier's.
    pub fn frames(&self) -> impl Iterator<Item = LiveFrame<'_>> {
        // SAFETY: a `Stopped` is lent out only while its thread is held.
        unsafe { self.live_frames() }
    }

    /// The running methods from the top down, inlined ones included.
    pub fn activations(&self) -> impl Iterator<Item = Activation> {
        self.frames().flat_map(LiveFrame::activations)
    }
}

impl Thread<'_> {
    /// Runs `body`, which may wait, and lets collections happen meanwhile.
    ///
    /// No bare reference can live through that:
    ///
    /// ```compile_fail,E0502
    /// use demitasse_runtime::{Handle, Object, Thread};
    /// fn stale(thread: &mut Thread, array: Handle) -> usize {
    ///     let bare = array.obj(thread);
    ///     thread.blocking(|| ());
    ///     bare.length()
    /// }
    /// ```
    ///
    /// And `body` cannot touch the heap, because what leads there is not `Send`:
    ///
    /// ```compile_fail,E0277
    /// use demitasse_runtime::{Handle, Object, Thread};
    /// fn race(thread: &mut Thread, array: Handle) -> usize {
    ///     thread.blocking(|| array.length())
    /// }
    /// ```
    #[inline]
    pub fn blocking<T>(&mut self, body: impl FnOnce() -> T + Send) -> T {
        self.pause();
        let result = body();
        self.resume();
        result
    }

    /// The first half of `blocking`, for calls to and from foreign code.
    ///
    /// # Safety
    /// Neither the thread nor any handle may be used until `leave_blocked`.
    #[inline]
    pub unsafe fn enter_blocked(&mut self) {
        self.pause();
    }

    #[inline]
    pub fn leave_blocked(&mut self) {
        self.resume();
    }

    /// Waits on one of this thread's parkers, and lets collections happen meanwhile. It may return early.
    pub fn park(&mut self, choose: fn(&ThreadRecord) -> &Parker, deadline: Option<Instant>) {
        let parker = choose(self);
        self.pause();
        parker.park(deadline);
        self.resume();
    }

    /// Stops here if another thread has asked for that.
    pub fn poll(&mut self) {
        if self.limit() == 0 {
            self.wait_for_release();
            self.wait_while_suspended();
            self.set_stack_limit(self.stack_limit());
        }
    }

    /// Runs `body` while every other thread is stopped. It gets all threads, this one included.
    pub fn stop_world<T>(&mut self, body: impl FnOnce(&Self, &[Stopped]) -> T) -> T {
        self.stop_world_unless(|_| None, body)
    }

    /// Like `stop_world`, unless `instead` has an answer when this thread's turn comes.
    pub(crate) fn stop_world_unless<T>(
        &mut self,
        instead: impl FnOnce(&Self) -> Option<T>,
        body: impl FnOnce(&Self, &[Stopped]) -> T,
    ) -> T {
        let _operation = self.blocking(|| LIST.operation.lock());
        instead(self).unwrap_or_else(|| self.hold(threads(), body))
    }

    /// Runs `body` while the thread of this index is stopped. It gets that thread, if it still lives.
    pub fn stop_one<T>(&mut self, index: u32, body: impl FnOnce(&Self, Option<&Stopped>) -> T) -> T {
        let _operation = self.blocking(|| LIST.operation.lock());
        self.hold(ThreadRecord::by_index(index), |this, stopped| body(this, stopped.first()))
    }

    /// The caller holds the list's `operation`.
    fn hold<T>(
        &mut self,
        chosen: impl IntoIterator<Item = Arc<ThreadRecord>>,
        body: impl FnOnce(&Self, &[Stopped]) -> T,
    ) -> T {
        let chosen: Vec<Stopped> = chosen.into_iter().map(|record| Stopped(record, PhantomData)).collect();
        let others = || chosen.iter().filter(|record| record.index != self.index);
        for record in others() {
            record.handshake.hold();
        }
        for record in others() {
            let backoff = crossbeam::utils::Backoff::new();
            while !record.handshake.has_stopped() {
                backoff.snooze();
            }
        }
        let result = body(self, &chosen);
        let guard = LIST.release.lock();
        others().for_each(|record| record.handshake.release());
        drop(guard);
        LIST.released.notify_all();
        result
    }
}
