//! The protocol applied to Java objects and threads, with its exceptions, thread states and events.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use events::{Event, Finding, LockReason, LockState, Pinning, Topics};
use runtime::debugging::AtMonitor;
use runtime::recording::Subject;
use runtime::thread::Status;
use runtime::{Handle, Obj, Object, Result, Thread, ThreadRecord, Thrown, WeakTable, collection, errors};

use crate::debugged;
use crate::inflated::{Monitor, Sleeper};
use crate::protocol::{self, Access, Locker};
use crate::table::Table;
use crate::word::Word;
use crate::{owners, unmounted};

/// After this many revocations, a class's instances are taken to be shared, and are no longer biased.
const REVOCATION_LIMIT: u32 = 20;

/// An unmounted heir needs a carrier before it can take the lock or resign, so a pinned thread must not wait for it long.
const PINNED_NAP: Duration = Duration::from_millis(20);

pub(crate) static MONITORS: Table<Queued> = Table::new();
/// The object of each monitor, by the monitor's index.
static OBJECTS: WeakTable = WeakTable::new();

/// Enters a lock if that needs no waiting and no change that a listener must see. It cannot collect.
#[inline(always)]
pub fn try_enter(object: Obj<'_>, thread: &Thread) -> bool {
    let has_entered = protocol::try_enter(&Lock { thread, object }, is_watched);
    if has_entered {
        thread.count_monitors(1);
    }
    has_entered
}

/// The counterpart of [`try_enter`].
#[inline(always)]
pub fn try_exit(object: Obj<'_>, thread: &Thread) -> bool {
    let has_exited = protocol::try_exit(&Lock { thread, object }, is_watched);
    if has_exited {
        thread.count_monitors(-1);
    }
    has_exited
}

/// Whether `notify` and `notifyAll` are sure to do nothing. It cannot collect.
#[inline(always)]
pub fn notify_is_idle(object: Obj<'_>, thread: &Thread) -> bool {
    protocol::notify_is_idle(&Lock { thread, object })
}

/// `monitorenter`, however long it takes. A virtual thread keeps its carrier meanwhile.
pub fn enter(thread: &mut Thread, object: Handle) -> Result<()> {
    let is_reported = debugged::contends(thread, object);
    enter_unreported(thread, object);
    if is_reported {
        debugged::report(thread, object, AtMonitor::HasEntered);
    }
    Ok(())
}

/// The same, with no word to a debugger.
#[inline]
pub fn enter_unreported(thread: &mut Thread, object: Handle) {
    protocol::enter(&mut Lock { thread: &mut *thread, object });
    thread.count_monitors(1);
    thread.checkpoint();
}

/// `monitorexit`.
pub fn exit(thread: &mut Thread, object: Handle) -> Result<()> {
    if !protocol::exit(&Lock { thread: &mut *thread, object }) {
        return Err(not_owner(thread));
    }
    thread.count_monitors(-1);
    thread.checkpoint();
    Ok(())
}

/// The [`ThreadRecord::lock_id`] of the thread that holds an object's lock.
pub fn owner(object: impl Object) -> Option<u32> {
    protocol::owner(&MONITORS, Word(object.lock_word()))
}

/// The threads that have to do with a lock, by their lock ids.
pub struct Holders {
    pub state: LockState,
    pub owner: Option<u32>,
    /// How often the owner has entered.
    pub count: u32,
    pub biased_to: Option<u32>,
    pub entering: Vec<u32>,
    pub waiting: Vec<u32>,
}

/// `None` for an object that was never locked. The answer is one moment only if the world is stopped.
pub fn holders(object: impl Object) -> Option<Holders> {
    let word = Word(object.lock_word());
    if word == Word::FRESH {
        return None;
    }
    let monitor = word.monitor().map(|index| MONITORS.get(index));
    let (state, owner) = (word.state(), owner(object));
    Some(Holders {
        state,
        owner,
        count: if owner.is_some() { monitor.map_or(word.count(), Monitor::count) } else { 0 },
        biased_to: (state == LockState::Biased).then(|| word.thread()),
        entering: monitor.map(Monitor::entering).unwrap_or_default(),
        waiting: monitor.map(Monitor::waiting).unwrap_or_default(),
    })
}

/// `Thread.holdsLock`.
pub fn holds_lock(thread: &Thread, object: impl Object) -> bool {
    owner(object) == Some(thread.lock_id())
}

/// `Object.wait`. With no timeout, it waits until it is notified or interrupted.
pub fn wait(thread: &mut Thread, object: Handle, timeout: Option<Duration>) -> Result<()> {
    if !holds_lock(thread, object) {
        return Err(not_owner(thread));
    }
    let millis = timeout.map_or(0, |timeout| timeout.as_millis() as i64);
    debugged::report(thread, object, AtMonitor::Waits { millis });
    let mut notified = false;
    if !thread.is_interrupted() {
        thread.set_awaited(Some(object));
        thread.set_status(if timeout.is_some() { Status::TimedWaiting } else { Status::Waiting });
        let mut lock = Lock { thread: &mut *thread, object };
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        notified = protocol::monitor_to_wait_on(&lock).wait(&mut lock, deadline);
    }
    debugged::report(thread, object, AtMonitor::HasWaited { timed_out: !notified && !thread.is_interrupted() });
    if !notified && thread.take_interrupt() { Err(thread.throw_bare("java/lang/InterruptedException")) } else { Ok(()) }
}

/// `Object.notify`.
pub fn notify(thread: &mut Thread, object: Handle) -> Result<()> {
    notify_some(thread, object, 1)
}

/// `Object.notifyAll`.
pub fn notify_all(thread: &mut Thread, object: Handle) -> Result<()> {
    notify_some(thread, object, usize::MAX)
}

fn notify_some(thread: &mut Thread, object: Handle, limit: usize) -> Result<()> {
    if protocol::notify(&Lock { thread: &mut *thread, object }, limit) { Ok(()) } else { Err(not_owner(thread)) }
}

fn not_owner(thread: &mut Thread) -> Thrown {
    thread.throw(errors::ILLEGAL_MONITOR_STATE, "current thread is not owner")
}

#[inline(always)]
fn is_watched() -> bool {
    runtime::listening(Topics::LOCKS)
}

/// A `&Thread` with an `Obj` for the fast paths, or a `&mut Thread` with a `Handle` for those that may block.
pub(crate) struct Lock<T, O> {
    pub thread: T,
    pub object: O,
}

impl<'s, T: std::ops::Deref<Target = Thread<'s>>, O: Object> Access for Lock<T, O> {
    type Sleeper = Queued;

    #[inline(always)]
    fn monitors(&self) -> &'static Table<Self::Sleeper> {
        &MONITORS
    }

    #[inline(always)]
    fn index(&self) -> u32 {
        self.thread.lock_id()
    }

    #[inline(always)]
    fn load(&self) -> Word {
        Word(self.object.lock_word())
    }

    #[inline(always)]
    fn store(&self, word: Word) {
        self.object.set_lock_word(word.0);
    }

    #[inline(always)]
    fn compare_and_swap(&self, old: Word, new: Word) -> bool {
        self.object.swap_lock_word(old.0, new.0)
    }

    #[inline(always)]
    fn may_bias(&self) -> bool {
        self.thread.biased_locking && self.object.class().revocations.load(Relaxed) < REVOCATION_LIMIT
    }
}

impl Locker for Lock<&mut Thread<'_>, Handle<'_>> {
    fn remember_object(&self, monitor: u32) {
        // The collector need not know of monitors until there is one.
        static REGISTERED: Once = Once::new();
        REGISTERED.call_once(|| collection::before_each(reclaim));
        OBJECTS.set(monitor as usize, self.object);
    }

    fn sleeper(&self) -> Self::Sleeper {
        // The thread is about to wait. One that could have unmounted has been reported where that failed.
        if !runtime::profile().virtual_threads_own_monitors {
            self.thread.report_virtual(|carrier| Some(Finding::Pinned { carrier, cause: Pinning::AtMonitor }));
        }
        Queued::Parked(self.thread.lock_id(), self.thread.share())
    }

    fn revoke(&mut self, owner: u32) {
        let object = self.object;
        let take_bias = |thread: &Thread| protocol::revoke_stopped(&Lock { thread, object }, owner);
        let count = |thread: &Thread, old: Option<Word>| {
            let Some(old) = old else { return };
            report(thread, object.obj(thread), old, old.revoked(), LockReason::Revocation);
            if object.class().revocations.fetch_add(1, Relaxed) + 1 == REVOCATION_LIMIT {
                thread.report(Topics::LOCKS, || Event::BiasingDisabled { class: object.class().describe(thread) });
            }
        };
        if !owners::is_virtual(owner) {
            self.thread.stop_one(owner, |thread, _| count(thread, take_bias(thread)));
        } else if let Some(old) = owners::while_unused(owner, || take_bias(self.thread)) {
            count(self.thread, old);
        } else {
            // It could be mounted on any thread, at any moment.
            self.thread.stop_world(|thread, _| count(thread, take_bias(thread)));
        }
    }

    fn park(&mut self, mut deadline: Option<Instant>) {
        if owners::is_virtual(self.thread.lock_id()) {
            let soon = Instant::now() + PINNED_NAP;
            deadline = Some(deadline.map_or(soon, |deadline| deadline.min(soon)));
        }
        self.thread.checkpoint();
        self.thread.park(|record| &record.wakeup, deadline);
    }

    fn is_interrupted(&self) -> bool {
        self.thread.is_interrupted()
    }

    fn changed(&self, from: Word, to: Word, reason: LockReason) {
        report(self.thread, self.object.obj(self.thread), from, to, reason);
    }

    fn set_blocked(&self, blocked: bool) {
        self.thread.set_awaited(blocked.then_some(self.object));
        self.thread.set_status(if blocked { Status::Blocked } else { Status::Runnable });
    }

    fn notified(&self, sleeper: &Self::Sleeper) {
        match sleeper {
            Queued::Parked(_, record) => self.thread.set_status_of(record, Status::Blocked),
            Queued::Unmounted(id) => unmounted::notified(self.thread, *id),
        }
    }
}

/// A thread in a monitor's queue or wait set, with its lock id.
#[derive(Clone)]
pub(crate) enum Queued {
    Parked(u32, Arc<ThreadRecord>),
    Unmounted(u32),
}

impl Sleeper for Queued {
    fn index(&self) -> u32 {
        let (Self::Parked(id, _) | Self::Unmounted(id)) = self;
        *id
    }

    fn unpark(&self) {
        match self {
            Self::Parked(_, record) => record.wakeup.unpark(),
            Self::Unmounted(id) => unmounted::wake(*id),
        }
    }
}

fn report(thread: &Thread, object: Obj, from: Word, to: Word, reason: LockReason) {
    thread.report_about(Topics::LOCKS, Subject::Object(object), || {
        let mark = |word: Word| u64::from(word.0) << 32 | u64::from(object.hash_word());
        let has_thread = matches!(from.state(), LockState::Biased | LockState::Lightweight);
        let other = Some(from.thread()).filter(|&other| has_thread && other != thread.lock_id());
        Event::Lock {
            class: object.class().describe(thread),
            object: object.raw().address() as u64,
            from: from.state(),
            to: to.state(),
            reason,
            other_thread: other.and_then(|other| owners::name_of_owner(thread, other)),
            mark_before: mark(from),
            mark_after: mark(to),
        }
    });
}

/// Frees the monitors that are idle, or whose objects have died. It runs before each collection.
fn reclaim(collector: &Thread) {
    MONITORS.retain(|index, monitor| {
        let Some(object) = OBJECTS.get(collector, index as usize) else { return false };
        let deflated = protocol::deflate_stopped(&Lock { thread: collector, object }, monitor);
        if deflated {
            OBJECTS.clear(index as usize);
            report(collector, object, Word::heavyweight(index), Word::NEUTRAL, LockReason::Deflation);
        }
        !deflated
    });
}
