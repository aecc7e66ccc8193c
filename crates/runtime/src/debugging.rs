//! The hook for a debugger. With none installed, each call of it is one branch on a slow path.
//!
//! A VM that is to be debugged [follows every bytecode](follow_bytecodes): its methods stay in their first form, with
//! a `Step` instruction before each bytecode. A step knows which [`Points`] it is, and a thread which ones it watches.
//! The step does nothing unless the two have one in common, so a breakpoint is one bit in an instruction, and single
//! stepping is one bit in a thread.
#![allow(unsafe_code)] // A stopped thread's variables are written.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};

use crate::thread::{LiveFrame, Stopped};
use crate::{FieldRef, Handle, Kind, MethodRef, Obj, Object, Result, Slot, Thread, ThreadRecord, Value};

bitflags::bitflags! {
    /// What a step comes before, or has been marked as.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Points: u32 {
        /// The recorder wants to see it.
        const RECORDED = 1;
        const BREAKPOINT = 1 << 1;
        /// Every step of debugged code. A thread watches it to ask the debugger again what else to watch.
        const EVERY = 1 << 2;
        const BYTECODE = 1 << 3;
        /// The method has been entered, and has its monitor if it is synchronized.
        const ENTRY = 1 << 4;
        /// The method is about to return what is on top of its operand stack.
        const RETURN = 1 << 5;
        /// The same, in code of which some frame's end has been waited for.
        const AWAITED_RETURN = 1 << 6;
        const FIELD_READ = 1 << 7;
        const FIELD_WRITE = 1 << 8;
        /// The first bytecode of an exception handler.
        const HANDLER = 1 << 9;
        /// A native function is about to run in place of the bytecode. A thread that watches this runs the bytecode.
        const REPLACEMENT = 1 << 10;

        /// What every thread watches.
        const ALWAYS = Self::RECORDED.bits() | Self::BREAKPOINT.bits();
    }
}

/// How a debugger has the top frame end before its time. The frame's monitors are released.
pub enum Order<'s> {
    /// Its caller makes the call again.
    Repeat,
    Return(Value<'s>),
}

/// What a thread does at a monitor, when that may take a while.
#[derive(Clone, Copy, Debug)]
pub enum AtMonitor {
    /// Another thread has it.
    Contends,
    HasEntered,
    /// With no timeout, the milliseconds are zero.
    Waits {
        millis: i64,
    },
    HasWaited {
        timed_out: bool,
    },
}

/// The methods that take the thread mutably may run Java code, and may keep the thread for any time.
pub trait Debugger: Sync {
    /// A new thread, platform or virtual, is about to run. Returns true if it was the debugger's own, which has now done all its work.
    fn thread_starts(&self, thread: &mut Thread) -> bool;
    fn thread_ends(&self, thread: &mut Thread);
    /// A virtual thread has become the current thread, or its carrier has again.
    fn thread_switched(&self, thread: &mut Thread);
    fn at_monitor(&self, thread: &mut Thread, object: Handle, what: AtMonitor);

    // The others are called only if bytecodes are followed.
    /// The points that the thread is to watch, until [`ThreadRecord::reconsider_points`].
    fn points_to_watch(&self, thread: &Thread) -> Points;
    /// The top frame is at a step, which is these points. Only one before a bytecode may throw.
    fn reached(&self, thread: &mut Thread, points: Points) -> Result<()>;
    /// Whether the method's bytecode does the same as the native function that replaces it.
    fn may_run_bytecode(&self, method: MethodRef) -> bool;
    /// An exception has been thrown in the top frame, or has come back to it through a call of the VM or of C.
    fn thrown(&self, thread: &mut Thread, exception: Handle);
    /// The top frame has been searched for a handler of the exception. It ends unless it has one.
    fn searched(&self, thread: &mut Thread, exception: Handle, is_caught: bool);
    /// C is about to read a field through JNI, or to write this value to it. A static's object is its class's mirror.
    fn c_uses_field(&self, thread: &mut Thread, object: Handle, field: FieldRef, value: Option<Value>);
    /// What has been ordered for the top frame, which must now be done.
    fn take_order<'s>(&self, thread: &mut Thread<'s>) -> Option<Order<'s>>;
}

static DEBUGGER: OnceLock<&'static dyn Debugger> = OnceLock::new();
static FOLLOWS_BYTECODES: AtomicBool = AtomicBool::new(false);

pub fn install(debugger: &'static dyn Debugger) {
    DEBUGGER.get_or_init(|| debugger);
}

/// It comes before any method has run.
pub fn follow_bytecodes() {
    FOLLOWS_BYTECODES.store(true, Relaxed);
}

#[inline(always)]
pub fn debugger() -> Option<&'static dyn Debugger> {
    DEBUGGER.get().copied()
}

/// The debugger, if it follows bytecodes.
#[inline(always)]
pub fn follower() -> Option<&'static dyn Debugger> {
    if FOLLOWS_BYTECODES.load(Relaxed) { debugger() } else { None }
}

impl ThreadRecord {
    #[inline(always)]
    pub fn watched_points(&self) -> Points {
        Points::from_bits_retain(self.watched.load(Relaxed))
    }

    /// Has the thread stop at its next step, and ask what to watch.
    pub fn reconsider_points(&self) {
        self.watched.fetch_or(Points::EVERY.bits(), SeqCst);
    }
}

impl Thread<'_> {
    /// Asks the debugger what to watch, if that is due. A change that comes meanwhile makes it due again.
    pub fn update_points(&self, debugger: &dyn Debugger) {
        if self.watched_points().contains(Points::EVERY) {
            self.watched.swap(Points::ALWAYS.bits(), SeqCst);
            self.watched.fetch_or(debugger.points_to_watch(self).bits(), SeqCst);
        }
    }
}

impl<'t> LiveFrame<'t> {
    /// The object in a slot, or null. `None` unless the collector keeps the slot up to date.
    fn reference_in(self, index: usize) -> Option<Option<Obj<'t>>> {
        let mut found = None;
        self.references(|slot, object| {
            if slot == index {
                found = Some(object);
            }
        });
        found
    }

    /// What is in a slot of the frame's layout. `None` for an operand that has been used up.
    pub fn value<'s>(self, thread: &Thread<'s>, slot: Slot) -> Option<Value<'s>> {
        if slot.kind != Kind::Reference {
            return Some(Value::number(slot.kind, self.slot(slot.index)));
        }
        let object = self.reference_in(slot.index)?;
        Some(object.map(|object| thread.root(object)).into())
    }

    /// The objects whose monitors a stepped frame has entered, in that order.
    pub fn locked<'s>(self, thread: &Thread<'s>) -> Vec<Handle<'s>> {
        let Some(layout) = self.code().tables.layout(self.unit()) else { return Vec::new() };
        let object_in = |slot: usize| self.reference_in(slot).flatten();
        match layout.lock_list.and_then(object_in) {
            Some(list) => (0..list.length()).filter_map(|index| list.element_handle(thread, index)).collect(),
            None => layout.locks.into_iter().filter_map(object_in).map(|object| thread.root(object)).collect(),
        }
    }
}

impl Stopped {
    /// Whether the frame is on this thread's stack, and not on another or in a copy.
    pub fn has_frame(&self, frame: LiveFrame<'_>) -> bool {
        self.frames().any(|own| own.raw() == frame.raw())
    }

    /// Assigns to a local variable of one of this thread's frames.
    ///
    /// # Safety
    /// The frame must be this thread's, and the slot that of a variable in its layout. The value must have the slot's
    /// kind, and a type that the method's code expects there.
    pub unsafe fn set_variable(&self, frame: LiveFrame<'_>, slot: Slot, value: Value) {
        self.forget_young_roots();
        // SAFETY: the caller's promise. No accumulator is trusted after an instruction at which a thread can stop.
        unsafe { frame.raw().slot(slot.index).write(value.slot()) };
    }
}
