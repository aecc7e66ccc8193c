//! The transitions of a lock word.
//!
//! A biased word is written only by its thread, with plain stores, or by a thread that has stopped that one. Any other
//! word changes only by compare-and-swap, or while the world is stopped.

use std::time::Instant;

use events::{LockReason, LockState};

use crate::inflated::{Monitor, Sleeper};
use crate::table::Table;
use crate::word::Word;

/// A running thread, and the object that it is locking.
pub(crate) trait Access {
    type Sleeper: Sleeper + 'static;

    fn monitors(&self) -> &'static Table<Self::Sleeper>;
    /// The thread's index, which is not zero.
    fn index(&self) -> u32;
    fn load(&self) -> Word;
    fn store(&self, word: Word);
    fn compare_and_swap(&self, old: Word, new: Word) -> bool;
    /// Whether a fresh lock on this object should be biased.
    fn may_bias(&self) -> bool;
}

/// The same, when the thread is free to block. Others can stop it only in `revoke` and `park`.
pub(crate) trait Locker: Access {
    /// Notes that the monitor of this index is about to become the object's.
    fn remember_object(&self, monitor: u32);
    fn sleeper(&self) -> Self::Sleeper;
    /// Stops the thread `owner`, and calls [`revoke_stopped`].
    fn revoke(&mut self, owner: u32);
    /// Sleeps until [`Sleeper::unpark`] or `deadline`, or for no reason.
    fn park(&mut self, deadline: Option<Instant>);
    fn is_interrupted(&self) -> bool;

    /// These three only tell the outside what is happening.
    fn changed(&self, from: Word, to: Word, reason: LockReason);
    fn set_blocked(&self, blocked: bool);
    fn notified(&self, sleeper: &Self::Sleeper);
}

/// Tries `attempt` for a few microseconds, since most locks are held for less time than parking takes. The pauses
/// are long, and double. That leaves the owner its cache lines, so that it can take the lock many times in a row.
#[inline]
pub(crate) fn spin(mut attempt: impl FnMut() -> bool) -> bool {
    const ROUNDS: u32 = if cfg!(test) { 1 } else { 4 };
    const FIRST_PAUSES: u32 = 32;
    (0..ROUNDS).any(|round| {
        attempt() || {
            (0..FIRST_PAUSES << round).for_each(|_| std::hint::spin_loop());
            false
        }
    })
}

/// The word that an enter makes of one that is not biased to the thread, if it need not wait or inflate.
#[inline(always)]
fn entered(access: &impl Access, word: Word) -> Option<Word> {
    let thread = access.index();
    match word {
        Word::FRESH if access.may_bias() => Some(Word::biased(thread)),
        Word::FRESH | Word::NEUTRAL => Some(Word::lightweight(thread)),
        _ if word.is_lightweight_of(thread) => word.deeper(),
        _ => None,
    }
}

/// Enters if that needs no waiting. A change of state is left to [`enter`] while someone `is_watching`.
#[inline(always)]
pub(crate) fn try_enter(access: &impl Access, is_watching: impl Fn() -> bool) -> bool {
    let word = access.load();
    if word.is_biased_to(access.index()) {
        return word.deeper().map(|word| access.store(word)).is_some();
    }
    if let Some(index) = word.monitor() {
        return access.monitors().existing(index).is_some_and(|monitor| monitor.try_enter(access.index()));
    }
    !is_watching() && entered(access, word).is_some_and(|new| access.compare_and_swap(word, new))
}

/// The counterpart of [`try_enter`].
#[inline(always)]
pub(crate) fn try_exit(access: &impl Access, is_watching: impl Fn() -> bool) -> bool {
    let word = access.load();
    if word.is_biased_to(access.index()) {
        return word.shallower().map(|word| access.store(word)).is_some();
    }
    if let Some(index) = word.monitor() {
        let monitor = access.monitors().existing(index).filter(|monitor| monitor.owner() == Some(access.index()));
        return monitor.map(Monitor::exit).is_some();
    }
    word.is_lightweight_of(access.index()) && !is_watching() && access.compare_and_swap(word, word.released())
}

fn change(locker: &impl Locker, from: Word, to: Word, reason: LockReason) -> bool {
    let swapped = locker.compare_and_swap(from, to);
    if swapped && from.state() != to.state() {
        locker.changed(from, to, reason);
    }
    swapped
}

#[inline]
pub(crate) fn enter(locker: &mut impl Locker) {
    if let Some(monitor) = enter_or_inflate(locker) {
        monitor.enter(locker);
    }
}

/// Enters a lock that is not heavyweight, and need not become so. Of any other it gives the monitor, which is the lock's
/// until the thread can next be stopped.
#[inline]
pub(crate) fn enter_or_inflate<L: Locker>(locker: &mut L) -> Option<&'static Monitor<L::Sleeper>> {
    let mut has_spun = false;
    loop {
        let word = locker.load();
        if let Some(index) = word.monitor() {
            return Some(locker.monitors().get(index));
        }
        if let Some(new) = entered(locker, word) {
            if change(locker, word, new, LockReason::Enter) {
                return None;
            }
        } else if word.thread() == locker.index() {
            if try_enter(locker, || true) {
                return None;
            }
            if word.deeper().is_none() {
                inflate(locker, word, LockReason::Recursion);
            }
        } else if word.state() == LockState::Biased {
            locker.revoke(word.thread());
        } else if has_spun {
            inflate(locker, word, LockReason::Contention);
        } else {
            spin(|| locker.load().state() != LockState::Lightweight);
            has_spun = true;
        }
    }
}

/// Takes the bias from `owner`, which is stopped or dead, unless another thread was first. Returns the old word.
pub(crate) fn revoke_stopped(access: &impl Access, owner: u32) -> Option<Word> {
    let word = access.load();
    word.is_biased_to(owner).then(|| {
        access.store(word.revoked());
        word
    })
}

/// Moves a held lock into a monitor, unless `word` has changed meanwhile. Only its own thread may pass a biased word.
#[cold]
fn inflate(locker: &impl Locker, word: Word, reason: LockReason) {
    let index = locker.monitors().take();
    locker.remember_object(index);
    locker.monitors().get(index).prepare(word.thread(), word.count());
    if !change(locker, word, Word::heavyweight(index), reason) {
        locker.monitors().give_back(index);
    }
}

/// Returns false if the thread does not hold the lock.
#[inline]
pub(crate) fn exit(locker: &impl Locker) -> bool {
    loop {
        let word = locker.load();
        if owner(locker.monitors(), word) != Some(locker.index()) {
            return false;
        }
        if let Some(index) = word.monitor() {
            locker.monitors().get(index).exit();
            return true;
        }
        // A lightweight exit fails only if a contender has just inflated the lock.
        if word.state() == LockState::Biased {
            return try_exit(locker, || true);
        } else if change(locker, word, word.released(), LockReason::Exit) {
            return true;
        }
    }
}

/// The thread that holds a lock.
#[inline]
pub(crate) fn owner<S: Sleeper>(monitors: &Table<S>, word: Word) -> Option<u32> {
    match word.monitor() {
        Some(index) => monitors.get(index).owner(),
        None => (word.count() > 0).then(|| word.thread()),
    }
}

/// The monitor of a lock that the thread holds, inflated now if need be.
pub(crate) fn monitor_to_wait_on<L: Locker>(locker: &L) -> &'static Monitor<L::Sleeper> {
    loop {
        let word = locker.load();
        match word.monitor() {
            Some(index) => return locker.monitors().get(index),
            None => inflate(locker, word, LockReason::Wait),
        }
    }
}

/// Makes the lock lightweight again if its monitor is idle, and says whether it did. With the world stopped, no thread
/// is between reading a lock word and becoming its monitor's owner or user, so the monitor can simply be taken away.
pub(crate) fn deflate_stopped<S: Sleeper>(access: &impl Access, monitor: &Monitor<S>) -> bool {
    let is_idle = monitor.is_idle();
    if is_idle {
        access.store(Word::NEUTRAL);
    }
    is_idle
}

/// Whether [`notify`] is sure to do nothing: the thread holds the lock, and no thread waits on it.
#[inline(always)]
pub(crate) fn notify_is_idle(access: &impl Access) -> bool {
    let word = access.load();
    let Some(index) = word.monitor() else { return word.count() > 0 && word.thread() == access.index() };
    let is_idle = |monitor: &Monitor<_>| monitor.owner() == Some(access.index()) && !monitor.may_have_waiters();
    access.monitors().existing(index).is_some_and(is_idle)
}

/// Notifies up to `limit` waiters. Returns false if the thread does not hold the lock.
#[inline]
pub(crate) fn notify(locker: &impl Locker, limit: usize) -> bool {
    let word = locker.load();
    let is_owner = owner(locker.monitors(), word) == Some(locker.index());
    // Waiting inflates, so any other lock has no waiters.
    if let Some(index) = word.monitor().filter(|_| is_owner) {
        locker.monitors().get(index).notify(locker, limit);
    }
    is_owner
}
