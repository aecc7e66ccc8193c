//! A heavyweight monitor: an owner, a queue of threads that want to enter, and a wait set.
//!
//! The lock is never handed over. Its owner frees it and wakes one *heir*, which competes for it like anyone else.
//! That is unfair, but a running thread can go on using the lock while the heir is still waking up. `notify` wakes no
//! one: it moves a thread from the wait set to the queue, as the thread could not enter yet anyway.

use std::collections::VecDeque;
#[cfg(not(test))]
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::time::Instant;

#[cfg(not(test))]
use parking_lot::Mutex;

#[cfg(test)]
use crate::model::{AtomicU32, Mutex};
use crate::protocol::{Locker, spin};

/// A thread as others see it while it is in a queue.
pub(crate) trait Sleeper: Clone {
    fn index(&self) -> u32;
    fn unpark(&self);
}

const NOBODY: u32 = 0;

#[repr(align(64))]
pub(crate) struct Monitor<S> {
    owner: AtomicU32,
    /// How often the owner has entered. Only the owner uses it.
    count: AtomicU32,
    /// The length of the entry queue, for an exit to read without the lock.
    queued: AtomicU32,
    /// The queued thread that has been woken and has yet to try the lock. While there is one, no other is woken.
    heir: AtomicU32,
    /// The threads that rely on this monitor without owning it. They keep it from being reclaimed.
    users: AtomicU32,
    queues: Mutex<Queues<S>>,
}

struct Queues<S> {
    entering: VecDeque<S>,
    waiting: VecDeque<S>,
}

impl<S> Default for Monitor<S> {
    fn default() -> Self {
        let [owner, count, queued, heir, users] = Default::default();
        let queues = Mutex::new(Queues { entering: VecDeque::new(), waiting: VecDeque::new() });
        Monitor { owner, count, queued, heir, users, queues }
    }
}

fn position<S: Sleeper>(queue: &VecDeque<S>, thread: u32) -> Option<usize> {
    queue.iter().position(|sleeper| sleeper.index() == thread)
}

/// A queue can hold a million virtual threads. The one that leaves it is nearly always its first or its last.
fn take<S: Sleeper>(queue: &mut VecDeque<S>, thread: u32) -> Option<S> {
    if queue.back()?.index() == thread {
        return queue.pop_back();
    }
    queue.remove(position(queue, thread)?)
}

impl<S: Sleeper> Monitor<S> {
    /// Takes over from a lock word, before the word is made to name this monitor.
    pub fn prepare(&self, owner: u32, count: u32) {
        self.owner.store(owner, Relaxed);
        self.count.store(count, Relaxed);
    }

    #[inline]
    pub fn owner(&self) -> Option<u32> {
        Some(self.owner.load(Relaxed)).filter(|&owner| owner != NOBODY)
    }

    pub fn count(&self) -> u32 {
        self.count.load(Relaxed)
    }

    /// The threads in the entry queue.
    pub fn entering(&self) -> Vec<u32> {
        self.queues.lock().entering.iter().map(S::index).collect()
    }

    /// The threads in the wait set.
    pub fn waiting(&self) -> Vec<u32> {
        self.queues.lock().waiting.iter().map(S::index).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.owner().is_none() && self.users.load(Relaxed) == 0
    }

    #[inline]
    fn try_acquire(&self, thread: u32) -> bool {
        self.owner.load(SeqCst) == NOBODY && self.owner.compare_exchange(NOBODY, thread, SeqCst, SeqCst).is_ok()
    }

    /// Enters if the monitor is free.
    #[inline(always)]
    pub fn try_enter(&self, thread: u32) -> bool {
        self.try_acquire(thread).then(|| self.count.store(1, Relaxed)).is_some()
    }

    /// Enters if the thread is the owner, or if the monitor comes free within some microseconds.
    #[inline]
    pub fn enter_soon(&self, thread: u32) -> bool {
        if self.owner() == Some(thread) {
            self.count.store(self.count.load(Relaxed) + 1, Relaxed);
            return true;
        }
        spin(|| self.try_enter(thread))
    }

    #[inline]
    pub fn enter(&self, locker: &mut impl Locker<Sleeper = S>) {
        if !self.enter_soon(locker.index()) {
            locker.set_blocked(true);
            self.join_queue(locker.sleeper());
            self.acquire_from_queue(locker, 1);
        }
    }

    /// Makes a thread a user, and puts it in the entry queue. It must then [`Self::try_from_queue`] until that succeeds.
    pub fn join_queue(&self, sleeper: S) {
        self.users.fetch_add(1, Relaxed);
        self.enqueue(&mut self.queues.lock(), sleeper);
    }

    fn enqueue(&self, queues: &mut Queues<S>, sleeper: S) {
        queues.entering.push_back(sleeper);
        self.queued.fetch_add(1, SeqCst);
    }

    fn acquire_from_queue(&self, locker: &mut impl Locker<Sleeper = S>, count: u32) {
        while !self.try_from_queue(locker.index(), count) {
            locker.park(None);
        }
        locker.set_blocked(false);
    }

    /// For a user that is in the entry queue. Either it enters `count` times and is neither any more, or it will be woken.
    pub fn try_from_queue(&self, thread: u32, count: u32) -> bool {
        let resign = || self.heir.compare_exchange(thread, NOBODY, SeqCst, SeqCst).is_ok();
        if !spin(|| self.try_acquire(thread)) {
            // An exit that saw this thread as the heir woke no one, so the lock must be tried after resigning.
            resign();
            if !self.try_acquire(thread) {
                return false;
            }
        }
        let mut queues = self.queues.lock();
        take(&mut queues.entering, thread);
        self.queued.fetch_sub(1, SeqCst);
        resign();
        drop(queues);
        self.users.fetch_sub(1, Relaxed);
        self.count.store(count, Relaxed);
        true
    }

    /// One exit by the owner.
    #[inline]
    pub fn exit(&self) {
        match self.count.load(Relaxed) {
            1 => self.release(),
            count => self.count.store(count - 1, Relaxed),
        }
    }

    #[inline]
    fn release(&self) {
        // A thread that joins the queue tries the lock afterwards. So it sees this store, or this load sees it.
        self.owner.store(NOBODY, SeqCst);
        if self.queued.load(SeqCst) != 0 && self.heir.load(SeqCst) == NOBODY {
            self.wake_heir();
        }
    }

    #[cold]
    #[inline(never)]
    fn wake_heir(&self) {
        let queues = self.queues.lock();
        let appoint = |heir: &&S| self.heir.compare_exchange(NOBODY, heir.index(), SeqCst, SeqCst).is_ok();
        let heir = queues.entering.front().filter(appoint).cloned();
        drop(queues);
        heir.inspect(|heir| heir.unpark());
    }

    /// `Object.wait` by the owner (JLS 17.2.1). Returns whether a notification ended it.
    pub fn wait(&self, locker: &mut impl Locker<Sleeper = S>, deadline: Option<Instant>) -> bool {
        let (thread, count) = (locker.index(), self.begin_wait(locker.sleeper()));
        let notified = loop {
            if locker.is_interrupted() || deadline.is_some_and(|at| at <= Instant::now()) {
                break !self.give_up_waiting(thread);
            }
            locker.park(deadline);
            if position(&self.queues.lock().waiting, thread).is_none() {
                break true;
            }
        };
        locker.set_blocked(true);
        self.acquire_from_queue(locker, count);
        notified
    }

    /// Makes the owner a user in the wait set, and frees the monitor. Returns how often the owner had entered.
    pub fn begin_wait(&self, sleeper: S) -> u32 {
        let count = self.count.load(Relaxed);
        self.users.fetch_add(1, Relaxed);
        self.queues.lock().waiting.push_back(sleeper);
        self.release();
        count
    }

    /// Moves a thread from the wait set to the entry queue. Returns false if a notification was first: the thread must
    /// then not also give up, or that would be lost (JLS 17.2.4).
    pub fn give_up_waiting(&self, thread: u32) -> bool {
        let mut queues = self.queues.lock();
        let Some(sleeper) = take(&mut queues.waiting, thread) else { return false };
        self.enqueue(&mut queues, sleeper);
        true
    }

    /// False only if the wait set is empty. The caller is the owner.
    #[inline(always)]
    pub fn may_have_waiters(&self) -> bool {
        // A waiter is a user that is not queued. It became one as an owner, so this owner cannot miss it. Neither
        // count can fall meanwhile, and `queued` rises only after `users`, so it is read first.
        self.queued.load(SeqCst) != self.users.load(Relaxed)
    }

    /// Moves up to `limit` threads from the wait set to the entry queue. The caller is the owner.
    #[inline]
    pub fn notify(&self, locker: &impl Locker<Sleeper = S>, limit: usize) {
        if !self.may_have_waiters() {
            return;
        }
        let mut queues = self.queues.lock();
        for _ in 0..limit {
            let Some(sleeper) = queues.waiting.pop_front() else { break };
            locker.notified(&sleeper);
            self.enqueue(&mut queues, sleeper);
        }
    }
}
