//! `JVM_GetThreadInterruptEvent`. On Windows, `Process.waitFor` waits in C for the child or for this event, whichever
//! comes first.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use parking_lot::Mutex;
use platform::thread::Event;
use runtime::{Result, Thread, ThreadRecord, errors};

/// By the index of the thread. A later thread with the same index takes the event over.
static EVENTS: Mutex<BTreeMap<u32, Event>> = Mutex::new(BTreeMap::new());

/// The handle of an event that is set when the calling thread is interrupted.
pub fn of_current_thread(thread: &mut Thread) -> Result<usize> {
    natives::thread::on_interrupt(set);
    let mut events = EVENTS.lock();
    let event = match events.entry(thread.index) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => match Event::new() {
            Ok(event) => entry.insert(event),
            Err(error) => {
                drop(events);
                return Err(thread.throw(errors::OUT_OF_MEMORY, error.to_string()));
            }
        },
    };
    // An interrupt sets the flag and then takes the lock, so either this sees the flag or that finds the event.
    event.set(thread.is_interrupted());
    Ok(event.handle())
}

fn set(interrupted: &ThreadRecord) {
    if let Some(event) = EVENTS.lock().get(&interrupted.index) {
        event.set(true);
    }
}
