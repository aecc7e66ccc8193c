//! Monitors that C enters. No frame holds them, so the thread's `Env` lists them for when it detaches.

use runtime::{Handle, Result, Thread};

use crate::hosted::env::Env;
use crate::hosted::state::Jni;
use crate::hosted::upcall::Done;

pub fn enter(thread: &mut Thread, object: Handle) -> Result<Done> {
    monitor::enter(thread, object)?;
    Env::current().entered.borrow_mut().push(Jni::get().globals.add(Some(object)));
    Ok(Done)
}

pub fn exit(thread: &mut Thread, object: Handle) -> Result<Done> {
    monitor::exit(thread, object)?;
    let mut entered = Env::current().entered.borrow_mut();
    if let Some(position) = entered.iter().rposition(|entry| entry.object(thread) == Some(object.obj(thread))) {
        Jni::get().globals.delete(entered.remove(position));
    }
    if entered.is_empty() {
        // Nothing frees the list when the thread ends.
        **entered = Vec::new();
    }
    Ok(Done)
}

/// `DetachCurrentThread` releases all that the thread holds.
pub fn exit_all(thread: &mut Thread) {
    let entered = std::mem::take(&mut **Env::current().entered.borrow_mut());
    for reference in entered {
        let held = reference.handle(thread).filter(|&object| monitor::holds_lock(thread, object));
        Jni::get().globals.delete(reference);
        if held.is_some_and(|object| monitor::exit(thread, object).is_err()) {
            thread.take_pending();
        }
    }
}
