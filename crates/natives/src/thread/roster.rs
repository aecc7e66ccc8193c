//! The threads that there are: which are alive, and which of those keep the VM alive (JLS 12.8).

use std::sync::atomic::AtomicI64;
use std::sync::{Arc, LazyLock, OnceLock};

use parking_lot::{Condvar, Mutex};
use runtime::thread::threads;
use runtime::{ConstantCell, Handle, KnownClass, KnownField, Object, Result, Thread, ThreadRecord};

pub static THREAD: KnownClass = KnownClass::new("java/lang/Thread");
pub static EETOP: KnownField<i64> = KnownField::new("java/lang/Thread", "eetop");

struct Roster {
    main_group: OnceLock<ConstantCell>,
    /// The indices of the live threads that are not daemons.
    non_daemons: Mutex<Vec<u32>>,
    non_daemon_ended: Condvar,
    /// The library counts thread ids here.
    next_id: LazyLock<AtomicI64>,
}

static ROSTER: Roster = Roster {
    main_group: OnceLock::new(),
    non_daemons: Mutex::new(Vec::new()),
    non_daemon_ended: Condvar::new(),
    next_id: LazyLock::new(|| AtomicI64::new(runtime::profile().first_thread_id)),
};

/// The thread that a `java.lang.Thread` stands for, while it is alive.
pub fn record_of(object: impl Object) -> Option<Arc<ThreadRecord>> {
    ThreadRecord::by_index(object.get(&EETOP) as u32)
}

/// The live platform threads.
pub fn live_threads<'s>(thread: &Thread<'s>) -> Vec<Handle<'s>> {
    let is_alive = |object: &Handle| object.get(&EETOP) != 0;
    let objects =
        threads().into_iter().filter_map(|record| thread.object_of(&record).map(|object| thread.root(object)));
    objects.filter(is_alive).collect()
}

pub fn add_non_daemon(index: u32) {
    ROSTER.non_daemons.lock().push(index);
}

/// It does nothing for a daemon.
pub fn remove_non_daemon(index: u32) {
    ROSTER.non_daemons.lock().retain(|&other| other != index);
    ROSTER.non_daemon_ended.notify_all();
}

/// Waits until no thread but the caller keeps the VM alive.
pub fn await_non_daemons(thread: &mut Thread) {
    let index = thread.index;
    let others_remain = |threads: &mut Vec<u32>| threads.iter().any(|&other| other != index);
    thread.blocking(|| ROSTER.non_daemon_ended.wait_while(&mut ROSTER.non_daemons.lock(), others_remain));
}

pub fn set_main_group(thread: &mut Thread, group: Handle) -> Result<()> {
    let cell = runtime::boot_loader().new_cell(thread)?;
    cell.set(thread, Some(group));
    ROSTER.main_group.get_or_init(|| cell);
    Ok(())
}

/// `None` on the embedded library.
pub fn main_group<'s>(thread: &Thread<'s>) -> Option<Handle<'s>> {
    ROSTER.main_group.get()?.handle(thread)
}

/// The address of the counter of thread ids, which the library advances through `Unsafe`.
pub fn next_id_address() -> i64 {
    ROSTER.next_id.as_ptr() as i64
}
