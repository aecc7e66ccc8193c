//! Room in the method area. Only a full collection frees any, and a program that defines classes may
//! make too little garbage to cause one. So growth of the method area causes them too.

use std::sync::atomic::{AtomicUsize, Ordering};

use events::GcCause;
use runtime::{Lifetime, Loader, Result, Thread, metaspace};

const FIRST_THRESHOLD: usize = 20 << 20;

/// How the method area grows and shrinks.
struct Room {
    /// The use, in bytes, past which a definition first collects.
    threshold: AtomicUsize,
    unloaded_classes: AtomicUsize,
}

static ROOM: Room = Room { threshold: AtomicUsize::new(FIRST_THRESHOLD), unloaded_classes: AtomicUsize::new(0) };

/// How many classes have been unloaded so far.
pub fn unloaded_classes() -> usize {
    ROOM.unloaded_classes.load(Ordering::Relaxed)
}

pub fn count_unloaded(classes: usize) {
    ROOM.unloaded_classes.fetch_add(classes, Ordering::Relaxed);
}

/// Makes room for a class file of this size, or throws `OutOfMemoryError`.
pub fn ensure(thread: &mut Thread, bytes: usize) -> Result<()> {
    if metaspace::has_room(bytes) && metaspace::used() + bytes <= ROOM.threshold.load(Ordering::Relaxed) {
        return Ok(());
    }
    // Most programs load nearly everything with loaders that never die, and a collection would be in vain.
    if metaspace::has_room(bytes) && unloadable_bytes() < metaspace::used() / 4 {
        raise_threshold(bytes);
        return Ok(());
    }
    for cause in [GcCause::Metadata, GcCause::LastResort] {
        thread.collect(cause);
        raise_threshold(bytes);
        if metaspace::has_room(bytes) {
            return Ok(());
        }
    }
    thread.report_full_method_area(bytes);
    Err(thread.throw_out_of_memory("Metaspace"))
}

/// Growing by a factor keeps the cost of these collections linear in the classes that stay.
fn raise_threshold(needed: usize) {
    ROOM.threshold.store(FIRST_THRESHOLD.max((metaspace::used() + needed) * 2), Ordering::Relaxed);
}

/// The most that a collection could free.
fn unloadable_bytes() -> usize {
    let unloadable = Loader::all().into_iter().filter(|loader| loader.lifetime == Lifetime::Unloadable);
    unloadable.map(|loader| loader.arena.size()).sum()
}
