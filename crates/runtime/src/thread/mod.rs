//! Threads. Each has a Java stack, a PC register, a TLAB and a stack of handles (JVMS 2.5.1, 2.5.2).
#![allow(unsafe_code)] // A `Thread` is a pointer to its record.

mod attached;
mod continuation;
mod critical;
mod current;
mod frame_locks;
mod frozen;
mod handshake;
mod nest;
mod parker;
mod record;
mod requests;
mod safepoint;
mod stack;
mod stack_roots;
pub mod statistics;
pub mod status;

use std::marker::PhantomData;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::Ordering::Release;
// `handshake` takes its atomics from here.
use std::sync::atomic::{AtomicBool, AtomicUsize};

use heap::Ref;

pub use attached::{Attached, MAX_THREADS, Unstarted};
pub use continuation::{Pause, Pin, Successor, Transfer};
pub use frozen::Frozen;
pub use nest::{LocalNest, Nest};
pub use parker::Parker;
pub use record::ThreadRecord;
pub use safepoint::{Stopped, threads};
pub use stack::{Frame, LINK_SLOTS, LiveFrame, Position};
pub use status::Status;

use crate::{Handle, Obj, Object, Result, errors};

/// Kept back so that a `StackOverflowError` can be made on a full OS stack.
const NATIVE_RESERVE: usize = 192 << 10;

/// The right to act as the current thread. Whatever may collect takes it mutably.
///
/// `'s` is the current scope, for which the handles that it makes are good.
pub struct Thread<'s>(NonNull<ThreadRecord>, PhantomData<Handle<'s>>);

impl Deref for Thread<'_> {
    type Target = ThreadRecord;
    #[inline(always)]
    fn deref(&self) -> &ThreadRecord {
        // SAFETY: the list of threads keeps the record for as long as it is attached.
        unsafe { self.0.as_ref() }
    }
}

impl<'s> Thread<'s> {
    /// # Safety
    /// The record must be the current thread's, which must be running whenever the result is used. No other `Thread`
    /// for it may be in use meanwhile, and the handles that it makes must not be released during `'s`.
    #[inline(always)]
    pub unsafe fn from_record(record: NonNull<ThreadRecord>) -> Self {
        Self(record, PhantomData)
    }

    /// The record, for other threads to keep.
    pub fn share(&self) -> Arc<ThreadRecord> {
        // SAFETY: every record is made in an `Arc`, of which the list of threads holds one count.
        unsafe {
            Arc::increment_strong_count(self.0.as_ptr());
            Arc::from_raw(self.0.as_ptr())
        }
    }

    /// The `java.lang.Thread`, once there is one. It is never a virtual thread: see [`Self::current`].
    #[inline]
    pub fn object(&self) -> Option<Handle<'s>> {
        self.object_of(self).map(|object| self.root(object))
    }

    /// The `java.lang.Thread` of this or any other thread, for as long as that is on the list.
    #[inline]
    pub fn object_of(&self, record: &ThreadRecord) -> Option<Obj<'_>> {
        // SAFETY: the word is a root while its thread is on the list, and is cleared before it is taken off.
        unsafe { Obj::from_bits(record.object_bits()) }
    }

    pub fn set_object(&self, object: Handle) {
        self.object.store(object.raw().bits(), Release);
        self.set_current(object);
    }

    /// Roots an object until the current scope ends.
    #[inline]
    pub fn root(&self, object: impl Object) -> Handle<'s> {
        // SAFETY: the root is not released before the scope ends.
        unsafe { Handle::from_root(self.handles.push(object.raw())) }
    }

    /// Runs `body`, and releases the handles that it made. None of them can leave:
    ///
    /// ```compile_fail
    /// use demitasse_runtime::{Handle, Thread};
    /// fn escape<'s>(thread: &mut Thread<'s>, object: Handle<'s>) -> Handle<'s> {
    ///     thread.scope(|inner| inner.root(object))
    /// }
    /// ```
    ///
    /// One that was made outside can:
    ///
    /// ```
    /// use demitasse_runtime::{Handle, Thread};
    /// fn pass<'s>(thread: &mut Thread<'s>, object: Handle<'s>) -> Handle<'s> {
    ///     thread.scope(|_inner| object)
    /// }
    /// ```
    #[inline(always)]
    pub fn scope<T>(&mut self, body: impl FnOnce(&mut Thread) -> T) -> T {
        let mark = self.handle_mark();
        let result = body(self);
        // SAFETY: `body` works for any scope, so it cannot have kept a handle that it made.
        unsafe { self.release_handles(mark) };
        result
    }

    /// Like `scope`, but carries the result over into the enclosing scope.
    pub fn scope_with(
        &mut self,
        body: impl for<'inner> FnOnce(&mut Thread<'inner>) -> Result<Option<Handle<'inner>>>,
    ) -> Result<Option<Handle<'s>>> {
        let object = self.scope(|thread| body(thread).map(|result| result.map_or(Ref::NULL, Handle::raw)))?;
        // SAFETY: it was rooted a moment ago, and nothing has collected since.
        Ok(unsafe { Obj::new(object) }.map(|object| self.root(object)))
    }

    #[inline(always)]
    pub fn handle_mark(&self) -> usize {
        self.handles.top.get()
    }

    /// # Safety
    /// `mark` must come from `handle_mark`, and no handle that was made since may be used again.
    #[inline(always)]
    pub unsafe fn release_handles(&mut self, mark: usize) {
        self.handles.top.set(mark);
    }

    /// Whether the root at this address belongs to a handle that was made since `mark`.
    pub fn has_made_root_since(&self, mark: usize, address: usize) -> bool {
        self.handles.has_since(mark, address)
    }

    /// Throws `StackOverflowError` if the OS stack is nearly used up. Whatever recurses in Rust calls it.
    #[inline]
    pub fn check_native_stack(&mut self) -> Result<()> {
        if stack_pointer() < self.native_limit.get() { Err(self.throw_stack_overflow()) } else { Ok(()) }
    }

    #[cold]
    pub fn throw_stack_overflow(&mut self) -> crate::Thrown {
        let (java_limit, native_limit) = (self.stack_limit(), self.native_limit.get());
        if java_limit == self.reserve_end() {
            return self.throw_spare(crate::exceptions::Spare::StackOverflow);
        }
        self.set_stack_limit(self.reserve_end());
        self.native_limit.set(native_limit - NATIVE_RESERVE / 2);
        let thrown = self.throw_bare(errors::STACK_OVERFLOW);
        self.set_stack_limit(java_limit);
        self.native_limit.set(native_limit);
        thrown
    }

    /// Runs `body` with a sequence of identity hashes of its own, which depends only on `name`. The hashes that the
    /// thread gives out later are then the same whether `body` has run or not.
    pub fn with_own_hashes<T>(&mut self, name: &str, body: impl FnOnce(&mut Self) -> T) -> T {
        // The FNV-1a hash of the name. The generator must not start at zero.
        let seed = name.bytes().fold(0x811c_9dc5, |seed: u32, byte| (seed ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let outer = self.random.replace(seed | 1);
        let result = body(self);
        self.random.set(outer);
        result
    }

    pub(crate) fn random(&self) -> u32 {
        // Marsaglia's xorshift.
        let mut state = self.random.get();
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        self.random.set(state);
        state
    }
}

impl ThreadRecord {
    /// Notes that `bytes` of the OS stack are left below the caller.
    fn set_native_stack(&self, bytes: usize) {
        self.native_limit.set(stack_pointer().saturating_sub(bytes) + NATIVE_RESERVE);
    }
}

#[inline(always)]
fn stack_pointer() -> usize {
    let marker = 0u8;
    std::hint::black_box(&raw const marker) as usize
}
