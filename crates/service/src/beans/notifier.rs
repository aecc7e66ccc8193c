//! The thread that runs the listeners of the memory beans. It starts with the first listener or threshold.
//!
//! No Java code can run while the world is stopped, so a collection only leaves a note of itself in a queue.

use std::collections::VecDeque;
use std::time::Duration;

use events::GcKind;
use parking_lot::{Condvar, Mutex};
use runtime::totals::{self, Occupancy, Totals};
use runtime::{Result, Thread, errors};

use super::{collectors, thresholds};

/// If the listeners fall this far behind, they miss the oldest collections.
const MAX_WAITING: usize = 16 << 10;
/// A pool can pass its threshold between collections, so it is also looked at this often.
const PERIOD: Duration = Duration::from_millis(50);

struct Note {
    kind: GcKind,
    totals: Totals,
    /// Whether its bean had a listener at the time.
    is_heard: bool,
}

struct Queue {
    notes: VecDeque<Note>,
    is_served: bool,
}

static QUEUE: Mutex<Queue> = Mutex::new(Queue { notes: VecDeque::new(), is_served: false });
static HAS_WORK: Condvar = Condvar::new();

/// Starts the thread unless it runs, and has it look at the thresholds again.
pub fn start(thread: &mut Thread) -> Result<()> {
    totals::after_each(note_collection);
    let started = thread.blocking(|| {
        let mut queue = QUEUE.lock();
        HAS_WORK.notify_one();
        if !queue.is_served {
            natives::thread::spawn_daemon("Notification Thread", serve)?;
            queue.is_served = true;
        }
        Ok(())
    });
    started.map_err(|_: std::io::Error| thread.throw(errors::OUT_OF_MEMORY, "unable to create the notification thread"))
}

fn note_collection(kind: GcKind, totals: &Totals) {
    let is_heard = collectors::is_heard(kind);
    if is_heard || thresholds::is_any_set() {
        let mut queue = QUEUE.lock();
        if queue.notes.len() == MAX_WAITING {
            queue.notes.pop_front();
        }
        queue.notes.push_back(Note { kind, totals: *totals, is_heard });
        HAS_WORK.notify_one();
    }
}

fn serve(thread: &mut Thread) -> Result<()> {
    loop {
        let note = thread.blocking(next);
        let outcome = thread.scope(|thread| match &note {
            Some(note) => deliver(thread, note),
            // A collection that has come since must be seen first, or a threshold would be passed twice.
            None if !QUEUE.lock().notes.is_empty() => Ok(()),
            None => thresholds::check_usage(thread, &Occupancy::now()),
        });
        // A listener that throws, or a heap that is full, costs one notification and not all that are to come.
        if outcome.is_err() {
            thread.take_pending();
        }
    }
}

/// Waits for a collection, or for the time to look at the pools.
fn next() -> Option<Note> {
    let mut queue = QUEUE.lock();
    if queue.notes.is_empty() {
        if thresholds::is_usage_watched() {
            HAS_WORK.wait_for(&mut queue, PERIOD);
        } else {
            HAS_WORK.wait(&mut queue);
        }
    }
    queue.notes.pop_front()
}

fn deliver(thread: &mut Thread, note: &Note) -> Result<()> {
    thresholds::check_collection(thread, note.kind, &note.totals)?;
    if note.is_heard { collectors::announce(thread, note.kind, &note.totals) } else { Ok(()) }
}
