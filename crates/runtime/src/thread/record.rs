//! What the VM knows of one thread.
#![allow(unsafe_code)] // A record is shared with the collector under the safepoint protocol.

use std::cell::{Cell, UnsafeCell};
use std::io;
use std::sync::atomic::Ordering::Acquire;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize};

use heap::{Ref, Reservation, Tlab};

use super::handshake::Handshake;
use super::parker::Parker;
use super::stack::{LINK_SLOTS, Position};
use super::stack_roots::StackRoots;
use crate::object::Handles;

/// Kept back so that a `StackOverflowError` can be made on a full stack.
const JAVA_RESERVE: usize = 32 << 10;
/// A call checks the caller's frame pointer, so two frames of the largest size must fit beyond the limit.
const SLACK: usize = 2 * (65536 + LINK_SLOTS) * 8;

/// The state of a thread. Any thread may hold the record, so its cells are private: they are for the thread itself,
/// and for whoever has stopped it.
#[repr(C)]
pub struct ThreadRecord {
    pub(super) handshake: Handshake,
    pub tlab: UnsafeCell<Tlab>,
    pub card_base: usize,
    /// The PC register and the top frame, as of the last time the interpreter left its fast path.
    pub(super) position: Cell<Position>,
    /// The interpreter's two accumulators, on their way out of the fast path. Were they not atomic,
    /// they would be read back with one wide load, which stalls behind two narrow stores.
    accumulators: [AtomicU64; 2],
    /// The interpreter's count of calls that went elsewhere than it had guessed.
    pub wrong_guesses: AtomicU32,
    /// Small, not zero, and unique among live threads.
    pub index: u32,
    /// See `current` for these two.
    pub(super) lock_id: AtomicU32,
    pub(super) monitors_entered: Cell<i32>,
    /// `-XX:+UseBiasedLocking`, where the fast path of locking can reach it.
    pub biased_locking: bool,
    /// The exception being thrown.
    pub(crate) pending: Cell<Ref>,
    /// The `java.lang.Thread`.
    pub(super) object: AtomicU32,
    /// That, or the virtual thread that is mounted on it.
    pub(super) current: AtomicU32,
    /// The object whose monitor it is entering or waiting on.
    pub(super) awaited: AtomicU32,
    /// What `Thread.stop` has asked it to throw.
    pub(super) stop_request: AtomicU32,
    /// Between `Thread.suspend` and `Thread.resume`.
    pub(super) suspended: AtomicBool,
    pub(crate) handles: Handles,
    /// The array of which Rust code has a mutable slice: see `object::bulk`.
    pub(crate) array_being_written: Cell<Ref>,
    /// How many exceptions the VM is in the middle of making.
    pub(crate) throwing: Cell<u32>,
    /// Whether it is making the error that says that the heap is full.
    pub(crate) overdraws: Cell<bool>,
    pub(super) random: Cell<u32>,
    pub(super) stack: Reservation,
    pub(super) stack_limit: AtomicUsize,
    pub(super) native_limit: Cell<usize>,
    pub(super) stack_roots: StackRoots,
    /// How many are open: see `critical`.
    pub(super) critical_regions: AtomicU32,
    /// What monitors and `Thread.sleep` wait on.
    pub wakeup: Parker,
    /// The permit of `LockSupport.park`.
    pub permit: Parker,
    /// The steps at which it leaves the fast path: see `debugging`.
    pub(crate) watched: AtomicU32,
    pub waits: super::statistics::Waits,
}

// SAFETY: another thread touches the cells only while it holds this one stopped, and the handshake
// of `safepoint` orders those accesses with the owner's.
unsafe impl Sync for ThreadRecord {}
// SAFETY: as above.
unsafe impl Send for ThreadRecord {}

impl ThreadRecord {
    /// Addresses for a Java stack of this size, and for what lies beyond its limit.
    pub(super) fn reserve_stack(size: usize) -> io::Result<Reservation> {
        Reservation::new(size.saturating_add(JAVA_RESERVE + SLACK))
    }

    pub(super) fn new(index: u32, stack: Reservation, stack_size: usize) -> Self {
        let limit = stack.start() + stack_size;
        Self {
            handshake: Handshake::new(limit),
            tlab: UnsafeCell::default(),
            card_base: crate::heap().card_base(),
            position: Cell::new(Position::NONE),
            accumulators: Default::default(),
            wrong_guesses: AtomicU32::new(0),
            index,
            lock_id: AtomicU32::new(index),
            monitors_entered: Cell::new(0),
            biased_locking: crate::options().biased_locking,
            pending: Cell::default(),
            object: AtomicU32::new(0),
            current: AtomicU32::new(0),
            awaited: AtomicU32::new(0),
            stop_request: AtomicU32::new(0),
            suspended: AtomicBool::new(false),
            handles: Handles::default(),
            array_being_written: Cell::default(),
            throwing: Cell::new(0),
            overdraws: Cell::new(false),
            random: Cell::new(index.wrapping_mul(0x9e37_79b9) | 1),
            stack,
            stack_limit: AtomicUsize::new(limit),
            native_limit: Cell::new(0),
            stack_roots: StackRoots::default(),
            critical_regions: AtomicU32::new(0),
            wakeup: Parker::default(),
            permit: Parker::default(),
            watched: AtomicU32::new(crate::debugging::Points::all().bits()),
            waits: Default::default(),
        }
    }

    /// What calls and loops compare their frame pointer with: the stack's limit, or zero to ask the thread to stop.
    #[inline(always)]
    pub fn limit(&self) -> usize {
        self.handshake.limit()
    }

    /// The `java.lang.Thread` as a slot holds it.
    #[inline(always)]
    pub fn object_bits(&self) -> u32 {
        self.object.load(Acquire)
    }

    /// The limit while a `StackOverflowError` is being made.
    pub(super) fn reserve_end(&self) -> usize {
        self.stack.start() + self.stack.size() - SLACK
    }

    /// The PC register (JVMS 2.5.1).
    ///
    /// # Safety
    /// Only the thread itself may use it. Whenever the thread can be stopped, it must name the top frame and that
    /// frame's current instruction.
    #[inline(always)]
    pub unsafe fn position(&self) -> &Cell<Position> {
        &self.position
    }

    /// # Safety
    /// Only the thread's own interpreter may use them, since they may hold bare references.
    #[inline(always)]
    pub unsafe fn accumulators(&self) -> &[AtomicU64; 2] {
        &self.accumulators
    }

    /// The roots that the record itself holds. Other threads may set some of them.
    ///
    /// # Safety
    /// The thread must be stopped, or be the caller.
    pub(crate) unsafe fn visit_own_roots(&self, visit: &mut dyn FnMut(&mut Ref)) {
        // SAFETY: the caller's promise makes these accesses exclusive.
        unsafe {
            visit(&mut *self.pending.as_ptr());
            visit(&mut *self.object.as_ptr().cast());
            visit(&mut *self.current.as_ptr().cast());
            visit(&mut *self.awaited.as_ptr().cast());
            visit(&mut *self.stop_request.as_ptr().cast());
        }
    }

    /// The roots in its handles and frames.
    ///
    /// # Safety
    /// The thread must be stopped, or be the caller.
    pub(crate) unsafe fn visit_stack_roots(&self, visit: &mut dyn FnMut(&mut Ref)) {
        // SAFETY: the caller's promise makes these accesses exclusive.
        unsafe {
            self.handles.visit(visit);
            self.live_frames().for_each(|frame| frame.visit_roots(visit));
        }
    }
}
