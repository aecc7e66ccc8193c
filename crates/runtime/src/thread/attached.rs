//! A thread's time on the list of threads: made, attached to an OS thread, and detached.
#![allow(unsafe_code)] // This is where a `Thread` comes from.

use std::cell::Cell;
use std::io;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::{Thread, ThreadRecord, safepoint};
use crate::{Handle, Object};

/// A thread takes five of the 65,530 mappings that Linux allows a process, and running out of those is fatal.
pub const MAX_THREADS: usize = 12_000;

thread_local! {
    static CURRENT: Cell<Option<NonNull<ThreadRecord>>> = const { Cell::new(None) };
}

/// A thread that is on the list, and counts as blocked, but has no OS thread yet. Dropping it takes it off the list,
/// which may wait for a collection, so a running thread drops it only inside [`Thread::blocking`].
pub struct Unstarted(Arc<ThreadRecord>);

impl Unstarted {
    fn new(stack_size: usize) -> io::Result<Self> {
        if safepoint::count() >= MAX_THREADS {
            return Err(io::Error::other("too many threads"));
        }
        // The OS stack, which is twice as large, is yet to be made.
        crate::address_space::check_room(stack_size.saturating_mul(3))?;
        let stack = ThreadRecord::reserve_stack(stack_size)?;
        Ok(Self(safepoint::register(|index| ThreadRecord::new(index, stack, stack_size))))
    }

    /// Becomes the thread. `native_stack` is how much of the OS stack is left below the caller.
    pub fn attach(self, native_stack: usize) -> Attached {
        self.0.set_native_stack(native_stack);
        let record = NonNull::from(&*self.0);
        CURRENT.set(Some(record));
        Attached(record)
    }
}

impl Deref for Unstarted {
    type Target = ThreadRecord;
    fn deref(&self) -> &ThreadRecord {
        &self.0
    }
}

impl Drop for Unstarted {
    fn drop(&mut self) {
        if CURRENT.get() != Some(NonNull::from(&*self.0)) {
            safepoint::unregister(self);
        }
    }
}

/// This OS thread, as a thread of the VM. It counts as blocked, except while [`Attached::run`] lends it out.
pub struct Attached(NonNull<ThreadRecord>);

impl Attached {
    /// Attaches this OS thread, with a Java stack of `stack_size` bytes. `native_stack` is how much of the OS stack is
    /// left below the caller.
    pub fn new(stack_size: usize, native_stack: usize) -> io::Result<Self> {
        Ok(Unstarted::new(stack_size)?.attach(native_stack))
    }

    /// The record of this OS thread, if it is attached.
    pub fn current_record() -> Option<NonNull<ThreadRecord>> {
        CURRENT.get()
    }

    /// For foreign code, which keeps a thread attached from one call to the next.
    ///
    /// # Safety
    /// The record must be this OS thread's, the thread must be blocked, and no other `Attached` may stand for it.
    pub unsafe fn from_record(record: NonNull<ThreadRecord>) -> Self {
        Self(record)
    }

    /// Lets `body` use the heap, in a scope of its own.
    pub fn run<T>(&mut self, body: impl FnOnce(&mut Thread) -> T) -> T {
        // SAFETY: the record is this OS thread's, and the borrow of `self` keeps out any other `Thread` for it.
        let mut thread = unsafe { Thread::from_record(self.0) };
        thread.resume();
        let result = thread.scope(body);
        thread.pause();
        result
    }

    pub fn detach(mut self) {
        self.run(|thread| thread.end_allocation());
        CURRENT.set(None);
        // SAFETY: the list of threads keeps the record until this call takes it off.
        safepoint::unregister(unsafe { self.0.as_ref() });
    }
}

impl Thread<'_> {
    /// Makes the record of a thread that another OS thread will run, so that it can be interrupted from the outset.
    pub fn prepare(&mut self, object: Handle, stack_size: usize) -> io::Result<Unstarted> {
        let unstarted = self.blocking(|| Unstarted::new(stack_size))?;
        unstarted.object.store(object.raw().bits(), Relaxed);
        unstarted.current.store(object.raw().bits(), Relaxed);
        Ok(unstarted)
    }
}
