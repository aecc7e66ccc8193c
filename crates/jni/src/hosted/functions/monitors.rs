//! Monitors that C enters. No frame holds them, so they are listed here for the thread that detaches.

use parking_lot::Mutex;
use runtime::{Handle, Result, Thread};

use crate::hosted::references::{GLOBALS, Reference};
use crate::hosted::upcall::Done;

/// A thread's index and a global reference, for each entry that has not been left.
static ENTERED: Mutex<Vec<(u32, Reference)>> = Mutex::new(Vec::new());

pub fn enter(thread: &mut Thread, object: Handle) -> Result<Done> {
    monitor::enter(thread, object)?;
    ENTERED.lock().push((thread.index, GLOBALS.add(Some(object))));
    Ok(Done)
}

pub fn exit(thread: &mut Thread, object: Handle) -> Result<Done> {
    monitor::exit(thread, object)?;
    let mut entered = ENTERED.lock();
    let is_it =
        |entry: &(u32, Reference)| entry.0 == thread.index && entry.1.object(thread) == Some(object.obj(thread));
    if let Some(position) = entered.iter().rposition(is_it) {
        GLOBALS.delete(entered.remove(position).1)?;
    }
    Ok(Done)
}

/// `DetachCurrentThread` releases all that the thread holds.
pub fn exit_all(thread: &mut Thread) {
    let own: Vec<_> = ENTERED.lock().extract_if(.., |entry| entry.0 == thread.index).collect();
    for (_, reference) in own {
        let held = reference.handle(thread).filter(|&object| monitor::holds_lock(thread, object));
        if GLOBALS.delete(reference).and(held.map_or(Ok(()), |object| monitor::exit(thread, object))).is_err() {
            thread.take_pending();
        }
    }
}
