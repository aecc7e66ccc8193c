//! What JVMTI keeps for each `java.lang.Thread`, by the thread's id.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use runtime::{KnownField, Object, Thread};

use crate::debug::kept::Kept;
use crate::debug::orders::PendingOrder;
use crate::debug::returns::AwaitedPop;

static ID: KnownField<i64> = KnownField::new("java/lang/Thread", "tid");

/// No two threads ever have the same. It is zero until the thread is constructed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThreadId(i64);

impl ThreadId {
    pub fn of(object: impl Object) -> ThreadId {
        ThreadId(object.get(&ID))
    }

    pub fn current(thread: &Thread) -> ThreadId {
        thread.current_of(thread).map_or(ThreadId(0), ThreadId::of)
    }
}

/// A frame's *height* is its place among the thread's frames, counted from 1 at the bottom.
#[derive(Default)]
pub struct State {
    /// `SetThreadLocalStorage`, by the environment's number.
    pub storage: BTreeMap<usize, usize>,
    /// `None` if nothing has been said of this thread itself. Then a virtual one is as all virtual threads are.
    pub is_suspended: Option<bool>,
    pub awaited_pops: Vec<AwaitedPop>,
    /// During `MonitorContendedEntered`, the object. The frame counts it as locked only from its next bytecode on.
    pub just_entered: Option<Kept>,
    pub order: Option<PendingOrder>,
    /// The height of the frame whose last single step was before a bytecode that names a field or a method.
    pub linking_height: Option<usize>,
}

pub struct States {
    pub by_thread: BTreeMap<ThreadId, State>,
    /// Between `SuspendAllVirtualThreads` and `ResumeAllVirtualThreads`.
    pub virtual_threads_are_suspended: bool,
}

/// It is held only briefly, by a thread that neither blocks nor collects meanwhile.
pub static STATES: Mutex<States> =
    Mutex::new(States { by_thread: BTreeMap::new(), virtual_threads_are_suspended: false });

/// Uses a thread's state, which is made if there is none.
pub fn update<T>(id: ThreadId, body: impl FnOnce(&mut State) -> T) -> T {
    body(STATES.lock().by_thread.entry(id).or_default())
}

/// Uses a thread's state if it has any.
pub fn look<T: Default>(id: ThreadId, body: impl FnOnce(&mut State) -> T) -> T {
    STATES.lock().by_thread.get_mut(&id).map(body).unwrap_or_default()
}

/// The thread has ended.
pub fn forget(id: ThreadId) {
    STATES.lock().by_thread.remove(&id);
}
