//! The ids by which locks know virtual threads.
//!
//! From JDK 24 on a virtual thread owns its monitors itself, whichever thread carries it (JEP 491). A lock word has 20
//! bits for its thread. The first ids are the indices of platform threads, and the rest are lent to virtual ones: for life
//! while there are plenty, so that a bias stays true, and otherwise only while they run or have entered a monitor.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use events::Topics;
use parking_lot::Mutex;
use runtime::thread::MAX_THREADS;
use runtime::{ConstantCell, Handle, KnownField, Obj, Object, Result, Thread, ThreadRecord};

use crate::word::THREAD_IDS;

/// Threads that start at the same moment can pass their limit by a few.
const FIRST: u32 = MAX_THREADS.next_power_of_two() as u32;
const PLENTY: u32 = 1 << 16;
/// No more may be in use when a thread unmounts with its id, so that each carrier can always get one.
const MOST_KEPT: u32 = THREAD_IDS - 2 * FIRST;

const VIRTUAL_THREAD: &str = "java/lang/VirtualThread";
/// Zero if it has none.
static LOCK_ID: KnownField<i32> = KnownField::new(VIRTUAL_THREAD, "vmLockId");
pub(crate) static CONTINUATION: KnownField = KnownField::new(VIRTUAL_THREAD, "cont");
static IS_DONE: KnownField<bool> = KnownField::new("jdk/internal/vm/Continuation", "done");

#[derive(Default)]
struct Owner {
    is_in_use: bool,
    /// Holds the thread while it is in a monitor's queue or wait set, from where only this leads to it.
    queued: Option<ConstantCell>,
    /// That of the last thread to have the id, if anyone listens.
    name: Option<Box<str>>,
}

struct Owners {
    by_id: Vec<Owner>,
    free: Vec<u32>,
}

static OWNERS: Mutex<Owners> = Mutex::new(Owners { by_id: Vec::new(), free: Vec::new() });
static IN_USE: AtomicU32 = AtomicU32::new(0);

pub(crate) fn is_virtual(id: u32) -> bool {
    id >= FIRST
}

/// Whether a virtual thread can unmount while it holds a monitor.
pub fn virtual_threads_keep_monitors() -> bool {
    runtime::profile().virtual_threads_own_monitors && IN_USE.load(Relaxed) <= MOST_KEPT
}

/// The name of the thread that a lock knows by this id, if it lives or is a virtual one.
pub fn name_of_owner(thread: &Thread, id: u32) -> Option<String> {
    if is_virtual(id) {
        return with_owner(id, |owner| owner.name.as_deref().map(String::from));
    }
    ThreadRecord::by_index(id).map(|record| thread.name_of(&record))
}

/// The id of a virtual thread that is not mounted, if it may own a monitor.
pub fn lock_id_of(virtual_thread: impl Object) -> Option<u32> {
    let id = runtime::profile().virtual_threads_own_monitors.then(|| virtual_thread.get(&LOCK_ID) as u32);
    id.filter(|&id| id != 0)
}

/// `Thread.setCurrentThread`: makes a virtual thread, or its carrier again, the current thread and the one that locks.
pub fn switch_thread(thread: &Thread, next: Handle) {
    if !runtime::profile().virtual_threads_own_monitors {
        return thread.set_current(next);
    }
    if let Some(leaving) = thread.mounted_on(thread).filter(|&leaving| !keeps_id(thread, leaving)) {
        leaving.set(&LOCK_ID, 0);
        give_back(thread.lock_id());
    }
    thread.set_current(next);
    if !thread.is_carrying() {
        return thread.set_lock_id(thread.index);
    }
    if next.get(&LOCK_ID) == 0 {
        next.set(&LOCK_ID, new_id(thread) as i32);
    }
    thread.set_lock_id(next.get(&LOCK_ID) as u32);
}

fn keeps_id(thread: &Thread, leaving: Obj) -> bool {
    let continuation = leaving.reference(thread, &CONTINUATION).expect("a virtual thread has a continuation");
    if continuation.get(&IS_DONE) {
        // JNI lets a thread end with a monitor entered, and the next one must not inherit that.
        return thread.monitors_of(continuation) != thread.monitors_entered();
    }
    IN_USE.load(Relaxed) <= PLENTY || thread.monitors_of(continuation) != 0
}

fn give_back(id: u32) {
    let Owners { by_id, free } = &mut *OWNERS.lock();
    by_id[(id - FIRST) as usize].is_in_use = false;
    free.push(id);
    IN_USE.fetch_sub(1, Relaxed);
}

/// Runs `body` if no thread has the id, and keeps any from getting it meanwhile.
pub(crate) fn while_unused<T>(id: u32, body: impl FnOnce() -> T) -> Option<T> {
    with_owner(id, |owner| (!owner.is_in_use).then(body))
}

fn new_id(thread: &Thread) -> u32 {
    let name = runtime::listening(Topics::LOCKS | Topics::LINES).then(|| thread.current_name().into());
    let Owners { by_id, free } = &mut *OWNERS.lock();
    let id = free.pop().unwrap_or_else(|| {
        by_id.push(Owner::default());
        FIRST + by_id.len() as u32 - 1
    });
    let owner = &mut by_id[(id - FIRST) as usize];
    (owner.is_in_use, owner.name) = (true, name);
    IN_USE.fetch_add(1, Relaxed);
    id
}

fn with_owner<T>(id: u32, body: impl FnOnce(&mut Owner) -> T) -> T {
    body(&mut OWNERS.lock().by_id[(id - FIRST) as usize])
}

/// Makes [`queued`] give `object` for the current thread's id.
pub(crate) fn set_queued(thread: &mut Thread, object: Handle) -> Result<()> {
    let id = thread.lock_id();
    let cell = match with_owner(id, |owner| owner.queued) {
        Some(cell) => cell,
        None => runtime::boot_loader().new_cell(thread)?,
    };
    with_owner(id, |owner| owner.queued = Some(cell));
    cell.set(thread, Some(object));
    Ok(())
}

pub(crate) fn clear_queued(thread: &Thread) {
    if let Some(cell) = with_owner(thread.lock_id(), |owner| owner.queued) {
        cell.set(thread, None::<Obj>);
    }
}

/// The virtual thread of this id, if it is unmounted at a monitor or about to be.
pub(crate) fn queued<'s>(thread: &Thread<'s>, id: u32) -> Option<Handle<'s>> {
    with_owner(id, |owner| owner.queued)?.handle(thread)
}
