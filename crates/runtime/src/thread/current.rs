//! Which `java.lang.Thread` is the current one: a thread's own, or a virtual thread that is *mounted* on it.
//!
//! A record, its index and its status are always the platform thread's, which is then called the *carrier*.
#![allow(unsafe_code)] // The current thread is a root in the record.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use events::{Finding, Topics};

use super::{LiveFrame, Stopped, Thread, ThreadRecord};
use crate::{Handle, KnownField, Obj, Object};

static NAME: KnownField = KnownField::new("java/lang/Thread", "name");
static ID: KnownField<i64> = KnownField::new("java/lang/Thread", "tid");

impl ThreadRecord {
    /// What `Thread.currentThread` gives, as a slot holds it.
    #[inline(always)]
    pub fn current_bits(&self) -> u32 {
        self.current.load(Acquire)
    }

    #[inline]
    pub fn is_carrying(&self) -> bool {
        self.current.load(Relaxed) != self.object.load(Relaxed)
    }

    /// The number by which locks know the current thread: the record's index, unless a virtual thread has its own.
    #[inline(always)]
    pub fn lock_id(&self) -> u32 {
        self.lock_id.load(Relaxed)
    }
}

impl<'s> Thread<'s> {
    /// `Thread.currentThread`.
    #[inline]
    pub fn current(&self) -> Option<Handle<'s>> {
        // SAFETY: the word is a root while its thread is on the list.
        unsafe { Obj::from_bits(self.current_bits()) }.map(|object| self.root(object))
    }

    /// The current thread of this or any other thread.
    pub fn current_of(&self, record: &ThreadRecord) -> Option<Obj<'_>> {
        self.mounted_on(record).or_else(|| self.object_of(record))
    }

    /// The virtual thread that is mounted on this or any other thread.
    #[inline]
    pub fn mounted_on(&self, record: &ThreadRecord) -> Option<Obj<'_>> {
        // SAFETY: the word is a root while its thread is on the list, and is cleared before it is taken off.
        unsafe { Obj::from_bits(record.current_bits()) }.filter(|_| record.is_carrying())
    }

    /// Mounts a virtual thread, or with the thread's own object unmounts it.
    pub fn set_current(&self, object: Handle) {
        self.current.store(object.raw().bits(), Release);
    }

    pub fn set_lock_id(&self, id: u32) {
        self.lock_id.store(id, Relaxed);
    }

    /// The monitors that this thread has entered less those that it has exited. Only differences mean anything.
    pub fn monitors_entered(&self) -> i32 {
        self.monitors_entered.get()
    }

    #[inline(always)]
    pub fn count_monitors(&self, change: i32) {
        self.monitors_entered.set(self.monitors_entered.get().wrapping_add(change));
    }

    /// The name of the current thread. A virtual thread need not have one, and is then called by its id.
    pub fn current_name(&self) -> String {
        self.current_name_of(self)
    }

    /// The same for this or any other thread.
    pub fn current_name_of(&self, record: &ThreadRecord) -> String {
        let Some(object) = self.mounted_on(record) else { return self.name_of(record) };
        let name = object.reference(self, &NAME).map(|name| crate::strings::to_string(self, name));
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| format!("#{}", object.get(&ID)))
    }

    /// The `threadId` of the current thread, if it is a virtual one.
    pub fn virtual_thread_id(&self) -> Option<u64> {
        self.mounted_on(self).map(|object| object.get(&ID) as u64)
    }

    /// Reports what `find` makes of the carrier's name, if a virtual thread is mounted and anyone listens.
    #[inline(always)]
    pub fn report_virtual(&self, find: impl FnOnce(String) -> Option<Finding>) {
        self.report_finding(Topics::THREADS, || if self.is_carrying() { find(self.name_of(self)) } else { None });
    }
}

impl Stopped {
    /// The frames of the mounted virtual thread, from the top down. There are none while it is on its way on or off.
    pub fn virtual_frames(&self) -> impl Iterator<Item = LiveFrame<'_>> {
        self.frames().take(self.virtual_depth())
    }

    /// The frames of the platform thread itself, from the top down.
    pub fn platform_frames(&self) -> impl Iterator<Item = LiveFrame<'_>> {
        self.frames().skip(self.virtual_depth())
    }

    fn virtual_depth(&self) -> usize {
        self.frames().position(LiveFrame::is_entry_of_virtual_thread).unwrap_or(0)
    }
}
