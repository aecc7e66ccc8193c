//! `Thread.stop`, `suspend` and `resume`, which JDK 17 still has.

use runtime::thread::Stopped;
use runtime::{Handle, KnownField, Object, Result, Thread, profile};

use super::roster::record_of;

static STILLBORN: KnownField<bool> = KnownField::new("java/lang/Thread", "stillborn");

/// Whether the thread was stopped before it started. Then it ends without running anything.
pub fn is_stillborn(object: Handle) -> bool {
    profile().can_stop_threads && object.get(&STILLBORN)
}

/// Runs `action` while the thread of `object` stands still, if it is alive.
fn while_stopped(thread: &mut Thread, object: Handle, action: impl FnOnce(&Thread, &Stopped)) {
    let Some(record) = record_of(object) else { return };
    thread.stop_one(record.index, |thread, stopped| {
        // The thread may have ended meanwhile, and left its index to another.
        let is_meant = |stopped: &&Stopped| thread.object_of(stopped).is_some_and(|its| its.is_same(object));
        if let Some(target) = stopped.filter(is_meant) {
            action(thread, target);
        }
    });
}

pub fn stop(thread: &mut Thread, this: Handle, error: Handle) -> Result<()> {
    match record_of(this) {
        None => this.set(&STILLBORN, true),
        Some(record) if record.index == thread.index => return Err(thread.throw_object(error)),
        Some(_) => while_stopped(thread, this, |thread, target| {
            target.ask_to_throw(error);
            // As on HotSpot, an interrupt ends whatever wait the thread is in.
            thread.set_interrupt_of(target);
            target.wakeup.unpark();
            target.permit.unpark();
        }),
    }
    Ok(())
}

pub fn suspend(thread: &mut Thread, this: Handle) -> Result<()> {
    while_stopped(thread, this, |_, target| target.suspend());
    // It may have suspended itself.
    thread.poll();
    Ok(())
}

pub fn resume(_: &mut Thread, this: Handle) -> Result<()> {
    if let Some(record) = record_of(this) {
        record.end_suspension();
    }
    Ok(())
}
