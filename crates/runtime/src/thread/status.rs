//! What a thread is doing, and whether it has been interrupted. The library reads both from the `java.lang.Thread`.

use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};
use std::sync::atomic::fence;

use heap::Ref;

use super::{Thread, ThreadRecord};
use crate::{KnownField, Obj, Object};

const THREAD: &str = "java/lang/Thread";
static INTERRUPTED: KnownField = KnownField::new(THREAD, "interrupted");
static HOLDER: KnownField = KnownField::new(THREAD, "holder");

pub static STATUS: ThreadField = ThreadField::new("threadStatus");
pub static PRIORITY: ThreadField = ThreadField::new("priority");
pub static DAEMON: ThreadField = ThreadField::new("daemon");
pub static STACK_SIZE: ThreadField = ThreadField::new("stackSize");

/// A field of `java.lang.Thread` that JDK 21 moved to `Thread.holder`.
pub struct ThreadField {
    direct: KnownField,
    held: KnownField,
}

impl ThreadField {
    const fn new(name: &'static str) -> Self {
        Self { direct: KnownField::new(THREAD, name), held: KnownField::new("java/lang/Thread$FieldHolder", name) }
    }

    /// The object that has the field, and its offset. A thread has no holder until it is constructed.
    fn place<'t>(&self, thread: &'t Thread, object: impl Object) -> Option<(Obj<'t>, u32)> {
        if crate::profile().thread_fields_in_holder {
            Some((object.reference(thread, HOLDER.offset())?, self.held.offset()))
        } else {
            Some((Obj::new(object.raw())?, self.direct.offset()))
        }
    }

    pub fn get<T: crate::Primitive + Default>(&self, thread: &Thread, object: impl Object) -> T {
        self.place(thread, object).map_or_else(T::default, |(owner, offset)| owner.get(offset))
    }

    pub fn set<T: crate::Primitive>(&self, thread: &Thread, object: impl Object, value: T) {
        if let Some((owner, offset)) = self.place(thread, object) {
            owner.set(offset, value);
        }
    }
}

/// The values of `threadStatus`, which are sets of JVMTI's thread state flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    New = 0,
    Terminated = 0x2,
    Runnable = 0x5,
    Sleeping = 0xe1,
    Waiting = 0x191,
    TimedWaiting = 0x1a1,
    Parked = 0x291,
    TimedParked = 0x2a1,
    Blocked = 0x401,
}

impl Thread {
    /// The status of this or any other thread.
    pub fn status_of(&self, record: &ThreadRecord) -> Status {
        use Status::*;
        let bits: i32 = record.object().map_or(0, |object| STATUS.get(self, object));
        let known = [Terminated, Runnable, Sleeping, Waiting, TimedWaiting, Parked, TimedParked, Blocked];
        known.into_iter().find(|&status| status as i32 == bits).unwrap_or(New)
    }

    /// Sets the status of this thread, or of one that it has just notified.
    pub fn set_status_of(&self, record: &ThreadRecord, status: Status) {
        if let Some(object) = record.object() {
            fence(Release);
            STATUS.set(self, object, status as i32);
        }
    }

    pub fn set_status(&self, status: Status) {
        self.set_status_of(self, status);
    }

    pub fn is_interrupted(&self) -> bool {
        fence(SeqCst);
        self.object().is_some_and(|object| object.get::<u8>(INTERRUPTED.offset()) != 0)
    }

    /// Reads and clears the interrupt flag, as `Thread.interrupted` does.
    pub fn take_interrupt(&self) -> bool {
        let interrupted = self.is_interrupted();
        if let Some(object) = self.object().filter(|_| interrupted) {
            object.set(INTERRUPTED.offset(), 0u8);
            fence(SeqCst);
        }
        interrupted
    }

    /// Records the object whose monitor this thread is entering or waiting on, for thread dumps.
    pub fn set_awaited(&self, object: Option<impl Object>) {
        self.awaited.store(object.map_or(0, |object| object.raw().0), Relaxed);
    }

    /// What [`Self::set_awaited`] recorded for a thread.
    pub fn awaited_by(&self, record: &ThreadRecord) -> Option<Obj<'_>> {
        Obj::new(Ref(record.awaited.load(Relaxed)))
    }
}
