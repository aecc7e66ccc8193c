//! What a thread is doing, and whether it has been interrupted. The library reads both from the `java.lang.Thread`.
#![allow(unsafe_code)] // The awaited object is a root in the thread's record.

use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::fence;

use super::{Thread, ThreadRecord};
use crate::{FieldType, KnownField, Obj, Object};

const THREAD: &str = "java/lang/Thread";
static INTERRUPTED: KnownField<bool> = KnownField::new(THREAD, "interrupted");
static HOLDER: KnownField = KnownField::new(THREAD, "holder");

pub static STATUS: ThreadField<i32> = ThreadField::new("threadStatus");
pub static PRIORITY: ThreadField<i32> = ThreadField::new("priority");
pub static DAEMON: ThreadField<bool> = ThreadField::new("daemon");
pub static STACK_SIZE: ThreadField<i64> = ThreadField::new("stackSize");

/// A field of `java.lang.Thread` that JDK 21 moved to `Thread.holder`.
pub struct ThreadField<T> {
    direct: KnownField<T>,
    held: KnownField<T>,
}

impl<T: FieldType + Default> ThreadField<T> {
    const fn new(name: &'static str) -> Self {
        Self { direct: KnownField::new(THREAD, name), held: KnownField::new("java/lang/Thread$FieldHolder", name) }
    }

    /// A thread has no holder until it is constructed, and then the field reads as zero.
    pub fn get(&self, thread: &Thread, object: impl Object) -> T {
        if !crate::profile().thread_fields_in_holder {
            return object.get(&self.direct);
        }
        object.reference(thread, &HOLDER).map_or_else(T::default, |holder| holder.get(&self.held))
    }

    pub fn set(&self, thread: &Thread, object: impl Object, value: T) {
        if !crate::profile().thread_fields_in_holder {
            object.set(&self.direct, value);
        } else if let Some(holder) = object.reference(thread, &HOLDER) {
            holder.set(&self.held, value);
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

impl Thread<'_> {
    /// The status of this or any other thread.
    pub fn status_of(&self, record: &ThreadRecord) -> Status {
        use Status::*;
        let bits: i32 = self.object_of(record).map_or(0, |object| STATUS.get(self, object));
        // Whoever sees that a thread has ended must see all that it wrote (JLS 17.4.4).
        fence(Acquire);
        let known = [Terminated, Runnable, Sleeping, Waiting, TimedWaiting, Parked, TimedParked, Blocked];
        known.into_iter().find(|&status| status as i32 == bits).unwrap_or(New)
    }

    /// Sets the status of this thread, or of one that it has just notified.
    pub fn set_status_of(&self, record: &ThreadRecord, status: Status) {
        record.waits.note(status);
        if let Some(object) = self.object_of(record) {
            fence(Release);
            STATUS.set(self, object, status as i32);
        }
    }

    pub fn set_status(&self, status: Status) {
        self.set_status_of(self, status);
    }

    pub fn is_interrupted(&self) -> bool {
        fence(SeqCst);
        let interrupted = self.object_of(self).is_some_and(|object| object.get(&INTERRUPTED));
        // The thread must see all that was written before it was interrupted (JLS 17.4.4).
        fence(Acquire);
        interrupted
    }

    /// Sets a thread's interrupt flag, as the library does before it calls the VM.
    pub fn set_interrupt_of(&self, record: &ThreadRecord) {
        if let Some(object) = self.object_of(record) {
            fence(Release);
            object.set(&INTERRUPTED, true);
            fence(SeqCst);
        }
    }

    /// Reads and clears the interrupt flag, as `Thread.interrupted` does.
    pub fn take_interrupt(&self) -> bool {
        let interrupted = self.is_interrupted();
        if let Some(object) = self.object_of(self).filter(|_| interrupted) {
            object.set(&INTERRUPTED, false);
            fence(SeqCst);
        }
        interrupted
    }

    /// Records the object whose monitor this thread is entering or waiting on, for thread dumps.
    pub fn set_awaited(&self, object: Option<impl Object>) {
        self.awaited.store(object.map_or(0, |object| object.raw().bits()), Release);
    }

    /// What [`Self::set_awaited`] recorded for a thread.
    pub fn awaited_by(&self, record: &ThreadRecord) -> Option<Obj<'_>> {
        // SAFETY: the word is a root while its thread is on the list, and is cleared before it is taken off.
        unsafe { Obj::from_bits(record.awaited.load(Acquire)) }
    }
}
