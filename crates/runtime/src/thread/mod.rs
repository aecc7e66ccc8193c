//! Threads. Each has a Java stack, a PC register, a TLAB and a stack of handles (JVMS 2.5.1, 2.5.2).
#![allow(unsafe_code)] // A record is shared with the collector under the safepoint protocol.

mod critical;
mod parker;
mod safepoint;
mod stack;
pub mod status;

use std::cell::{Cell, UnsafeCell};
use std::io;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};

use heap::{Ref, Reservation, Tlab};

pub use parker::Parker;
pub use safepoint::threads;
pub use stack::{Frame, LINK_SLOTS, Position};
pub use status::Status;

use crate::object::Handles;
use crate::{Handle, Obj, Object, Result, errors};

/// Kept back so that a `StackOverflowError` can be made on a full stack.
const JAVA_RESERVE: usize = 32 << 10;
const NATIVE_RESERVE: usize = 192 << 10;
/// A call checks the caller's frame pointer, so two frames of the largest size must fit beyond the limit.
const SLACK: usize = 2 * (65536 + LINK_SLOTS) * 8;

/// The state of a thread. Its cells are for the thread itself, and for whoever has stopped it.
#[repr(C)]
pub struct ThreadRecord {
    /// Calls and loops compare their frame pointer with this. Zero asks the thread to stop.
    pub limit: AtomicUsize,
    pub tlab: UnsafeCell<Tlab>,
    pub card_base: usize,
    /// The PC register and the top frame, as of the last time the interpreter left its fast path.
    pub position: Cell<Position>,
    /// The interpreter's two accumulators, on their way out of the fast path. Were they not atomic,
    /// they would be read back with one wide load, which stalls behind two narrow stores.
    pub accumulators: [std::sync::atomic::AtomicU64; 2],
    /// Small, not zero, and unique among live threads.
    pub index: u32,
    /// `-XX:+UseBiasedLocking`, where the fast path of locking can reach it.
    pub biased_locking: bool,
    /// The exception being thrown.
    pub(crate) pending: Cell<Ref>,
    /// The `java.lang.Thread`.
    object: Cell<Ref>,
    pub(crate) handles: Handles,
    /// How many exceptions the VM is in the middle of making.
    pub(crate) throwing: Cell<u32>,
    /// Whether it is making the error that says that the heap is full.
    pub(crate) overdraws: Cell<bool>,
    random: Cell<u32>,
    stack: Reservation,
    stack_limit: AtomicUsize,
    native_limit: Cell<usize>,
    /// Whether the thread may be using the heap: see `safepoint`.
    running: AtomicBool,
    held: AtomicBool,
    awaited: AtomicU32,
    /// How many are open: see `critical`.
    critical_regions: AtomicU32,
    /// What monitors and `Thread.sleep` wait on.
    pub wakeup: Parker,
    /// The permit of `LockSupport.park`.
    pub permit: Parker,
}

// SAFETY: another thread touches the cells only while it holds this one stopped, and the handshake
// of `safepoint` orders those accesses with the owner's.
unsafe impl Sync for ThreadRecord {}
// SAFETY: as above.
unsafe impl Send for ThreadRecord {}

/// The right to act as the current thread. Whatever may collect takes it mutably.
pub struct Thread(NonNull<ThreadRecord>);

thread_local! {
    static CURRENT: Cell<Option<NonNull<ThreadRecord>>> = const { Cell::new(None) };
}

impl Deref for Thread {
    type Target = ThreadRecord;
    #[inline(always)]
    fn deref(&self) -> &ThreadRecord {
        // SAFETY: the list of threads keeps the record until `detach` consumes the `Thread`.
        unsafe { self.0.as_ref() }
    }
}

/// A thread that is on the list, and counts as blocked, but has no OS thread yet. Dropping it takes it off the list,
/// which may wait for a collection, so a running thread drops it only inside [`Thread::blocking`].
pub struct Unstarted(Arc<ThreadRecord>);

/// A thread takes five of the 65,530 mappings that Linux allows a process, and running out of those is fatal.
const MAX_THREADS: usize = 12_000;

impl Unstarted {
    fn new(stack_size: usize) -> io::Result<Self> {
        if safepoint::count() >= MAX_THREADS {
            return Err(io::Error::other("too many threads"));
        }
        // The OS stack, which is twice as large, is yet to be made.
        crate::address_space::check_room(stack_size.saturating_mul(3))?;
        let stack = Reservation::new(stack_size.saturating_add(JAVA_RESERVE + SLACK))?;
        let limit = stack.start() + stack_size;
        let record = safepoint::register(|index| ThreadRecord {
            limit: AtomicUsize::new(limit),
            tlab: UnsafeCell::default(),
            card_base: crate::heap().card_base(),
            position: Cell::new(Position::NONE),
            accumulators: Default::default(),
            index,
            biased_locking: crate::options().biased_locking,
            pending: Cell::default(),
            object: Cell::default(),
            handles: Handles::default(),
            throwing: Cell::new(0),
            overdraws: Cell::new(false),
            random: Cell::new(index.wrapping_mul(0x9e37_79b9) | 1),
            stack,
            stack_limit: AtomicUsize::new(limit),
            native_limit: Cell::new(0),
            running: AtomicBool::new(false),
            held: AtomicBool::new(false),
            awaited: AtomicU32::new(0),
            critical_regions: AtomicU32::new(0),
            wakeup: Parker::default(),
            permit: Parker::default(),
        });
        Ok(Self(record))
    }

    /// Becomes the thread. `native_stack` is how much of the OS stack is left below the caller.
    pub fn attach(self, native_stack: usize) -> Thread {
        let thread = Thread(NonNull::from(&*self.0));
        thread.native_limit.set(stack_pointer().saturating_sub(native_stack) + NATIVE_RESERVE);
        CURRENT.set(Some(thread.0));
        thread.leave_blocked();
        thread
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

impl Thread {
    /// Makes this OS thread a thread of the VM, with a Java stack of `stack_size` bytes.
    /// `native_stack` is how much of the OS stack is left below the caller.
    pub fn attach(stack_size: usize, native_stack: usize) -> io::Result<Self> {
        Ok(Unstarted::new(stack_size)?.attach(native_stack))
    }

    /// Makes the record of a thread that another OS thread will run, so that it can be interrupted from the outset.
    pub fn prepare(&mut self, object: Handle, stack_size: usize) -> io::Result<Unstarted> {
        let unstarted = self.blocking(|| Unstarted::new(stack_size))?;
        unstarted.object.set(object.raw());
        Ok(unstarted)
    }

    pub fn detach(self) {
        // SAFETY: the TLAB is this thread's, and it is running.
        unsafe { &mut *self.tlab.get() }.retire();
        CURRENT.set(None);
        safepoint::unregister(&self);
    }

    /// # Safety
    /// The record must be the current thread's, and no other `Thread` for it may be in use meanwhile.
    #[inline(always)]
    pub unsafe fn from_record(record: NonNull<ThreadRecord>) -> Self {
        Self(record)
    }

    /// The record of this OS thread, if it is attached.
    pub fn current_record() -> Option<NonNull<ThreadRecord>> {
        CURRENT.get()
    }

    /// The record, for other threads to keep.
    pub fn share(&self) -> Arc<ThreadRecord> {
        // SAFETY: every record is made in an `Arc`, of which the list of threads holds one count.
        unsafe {
            Arc::increment_strong_count(self.0.as_ptr());
            Arc::from_raw(self.0.as_ptr())
        }
    }

    pub fn set_object(&self, object: Handle) {
        self.object.set(object.raw());
    }

    /// Roots an object until the current scope ends.
    #[inline]
    pub fn root(&self, object: impl Object) -> Handle {
        self.handles.push(object.raw())
    }

    /// Runs `body`, and releases the handles that it made.
    #[inline]
    pub fn scope<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.handle_mark();
        let result = body(self);
        self.release_handles(mark);
        result
    }

    /// Like `scope`, but carries the result over into the enclosing scope.
    pub fn scope_with(&mut self, body: impl FnOnce(&mut Self) -> Result<Option<Handle>>) -> Result<Option<Handle>> {
        let object = self.scope(|thread| body(thread).map(|result| result.map_or(Ref::NULL, Handle::raw)))?;
        Ok(Obj::new(object).map(|object| self.root(object)))
    }

    #[inline(always)]
    pub fn handle_mark(&self) -> usize {
        self.handles.top.get()
    }

    #[inline(always)]
    pub fn release_handles(&mut self, mark: usize) {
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
        let limits = (self.stack_limit(), self.native_limit.get());
        let reserve_end = self.stack.start() + self.stack.size() - SLACK;
        if limits.0 == reserve_end {
            return self.throw_spare(crate::exceptions::Spare::StackOverflow);
        }
        self.set_stack_limit(reserve_end);
        self.native_limit.set(limits.1 - NATIVE_RESERVE / 2);
        let thrown = self.throw_bare(errors::STACK_OVERFLOW);
        self.set_stack_limit(limits.0);
        self.native_limit.set(limits.1);
        thrown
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
    /// The `java.lang.Thread`, once there is one. Another thread's is read only while it is stopped.
    #[inline]
    pub fn object(&self) -> Option<Handle> {
        // SAFETY: the cell is a root for as long as the thread lives.
        (!self.object.get().is_null()).then(|| unsafe { Handle::from_root(NonNull::from(&self.object).cast()) })
    }

    /// # Safety
    /// The thread must be stopped, or be the caller.
    pub(crate) unsafe fn visit_roots(&self, visit: &mut dyn FnMut(&mut Ref)) {
        // SAFETY: the caller's promise makes these accesses exclusive; maps name only reference slots.
        unsafe {
            visit(&mut *self.pending.as_ptr());
            visit(&mut *self.object.as_ptr());
            visit(&mut *self.awaited.as_ptr().cast());
            self.handles.visit(visit);
            for (frame, code, unit) in self.frames() {
                code.tables.references(unit, &mut |slot| visit(&mut *frame.slot(slot).cast()));
            }
        }
    }
}

#[inline(always)]
fn stack_pointer() -> usize {
    let marker = 0u8;
    std::hint::black_box(&raw const marker) as usize
}
