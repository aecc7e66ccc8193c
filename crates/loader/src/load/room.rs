//! Room in the method area. Only a full collection frees any, and a program that defines classes may
//! make too little garbage to cause one. So growth of the method area causes them too.

use std::sync::atomic::{AtomicUsize, Ordering};

use events::GcCause;
use runtime::{Result, Thread, metaspace};

const FIRST_THRESHOLD: usize = 20 << 20;

static THRESHOLD: AtomicUsize = AtomicUsize::new(FIRST_THRESHOLD);

/// Makes room for a class file of this size, or throws `OutOfMemoryError`.
pub fn ensure(thread: &mut Thread, bytes: usize) -> Result<()> {
    if metaspace::has_room(bytes) && metaspace::used() + bytes <= THRESHOLD.load(Ordering::Relaxed) {
        return Ok(());
    }
    for cause in [GcCause::Metadata, GcCause::LastResort] {
        thread.collect(cause);
        // Growing by a factor keeps the cost of these collections linear in the classes that stay.
        THRESHOLD.store(FIRST_THRESHOLD.max((metaspace::used() + bytes) * 2), Ordering::Relaxed);
        if metaspace::has_room(bytes) {
            return Ok(());
        }
    }
    Err(thread.throw_out_of_memory("Metaspace"))
}
