//! Continuations: runs of frames that can leave one thread's stack, and go on later on another's.
//!
//! The library's `Continuation.run` calls the native method `enterSpecial`, whose frame is the *entry*. The
//! continuation's own frames lie above it:
//!
//! ```text
//! | the carrier's frames ... Continuation.run | entry | Continuation.enter ... the program ... doYield |
//!                                                     '------- copied to the heap by a yield -------'
//! ```
//!
//! A yield *freezes* those frames and returns from the entry. A later entry *thaws* them. Java calls use no native
//! stack, so there is nothing else to save. But a call from Rust does, and so it *pins* the continuation.
#![allow(unsafe_code)] // The thread's PC register is moved from one frame to another.

use events::{Finding, Pinning, Unmounting};

use super::frozen::{self, Frozen};
use super::{LiveFrame, Position, Thread};
use crate::metaspace::AtomicMeta;
use crate::{Handle, KnownField, Method, MethodRef, Obj, Object, Result, errors};

const CONTINUATION: &str = "jdk/internal/vm/Continuation";
static INNERMOST: KnownField = KnownField::new("java/lang/Thread", "cont");
static TAIL: KnownField = KnownField::new(CONTINUATION, "tail");
/// How many calls of `Continuation.pin` have had no `unpin`.
static PINS: KnownField<i32> = KnownField::new(CONTINUATION, "vmPins");
/// While it runs, how many monitors its thread had entered before. Otherwise, how many its own frames have.
static MONITORS: KnownField<i32> = KnownField::new(CONTINUATION, "vmMonitors");

/// `enterSpecial`, once a continuation has been started.
static ENTRY_METHOD: AtomicMeta<Method> = AtomicMeta::new();
/// The slots of its first and last argument.
const CONTINUATION_SLOT: usize = 0;
const IS_VIRTUAL_SLOT: usize = 2;

/// What the interpreter is to do to the stack, in place of returning from a native method.
#[derive(Clone, Copy, Debug)]
pub enum Transfer {
    /// The native is an entry. Its continuation runs for the first time.
    Start,
    /// The native is an entry. Its continuation goes on, perhaps by throwing `InterruptedException`.
    Resume { is_interrupted: bool },
    /// The frames above the nearest entry have been frozen, and that entry returns.
    Unmount,
    /// Another method takes over the native's frame.
    Forward(Successor),
}

/// A method that takes the arguments which are in a native's frame, and whose result may be the native's.
#[derive(Clone, Copy, Debug)]
pub struct Successor(MethodRef);

impl Successor {
    /// Puts `receiver` in the place of the native's first argument.
    ///
    /// # Safety
    /// The top frame must be a native's, and that argument a reference. `method` must take `receiver` and the other arguments, and return what the
    /// native does.
    pub unsafe fn new(thread: &mut Thread, receiver: Handle, method: MethodRef) -> Self {
        // SAFETY: the caller's promise.
        unsafe { *thread.position.get().frame.slot(0) = receiver.raw().bits().into() };
        Self(method)
    }

    pub fn method(self) -> MethodRef {
        self.0
    }
}

/// Where the top frame of a frozen continuation has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// In a native method, which is to return zero.
    InNative,
    /// At a `monitorenter`, which is done by the time that the frame is thawed.
    AtMonitor,
}

/// Why a continuation cannot yield. The numbers are the library's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pin {
    CriticalSection = 2,
    NativeFrame = 3,
    Monitor = 4,
}

impl LiveFrame<'_> {
    #[inline]
    pub fn is_entry(self) -> bool {
        ENTRY_METHOD.get() == Some(self.code().method)
    }

    /// Whether the frames above this one are a virtual thread's.
    #[inline]
    pub fn is_entry_of_virtual_thread(self) -> bool {
        self.is_entry() && self.slot(IS_VIRTUAL_SLOT) as u32 != 0
    }
}

impl<'s> Thread<'s> {
    /// The innermost continuation that this thread runs.
    #[inline]
    pub fn continuation(&self) -> Option<Obj<'_>> {
        ENTRY_METHOD.get()?;
        self.object_of(self)?.reference(self, &INNERMOST)
    }

    /// The frames of a continuation that has yielded. `None` while it runs, and before and after that.
    pub fn frozen_frames(&self, continuation: impl Object) -> Option<Frozen<'_>> {
        continuation.reference(self, &TAIL).map(|chunk| Frozen::of(self, chunk))
    }

    /// `Continuation.pin` and `unpin`. Outside a continuation they do nothing.
    pub fn add_pins(&mut self, change: i32) -> Result<()> {
        let Some(continuation) = self.continuation() else { return Ok(()) };
        match continuation.get(&PINS).checked_add(change) {
            Some(pins @ 0..) => continuation.set(&PINS, pins),
            Some(_) => return Err(self.throw(errors::ILLEGAL_STATE, "Not pinned")),
            None => return Err(self.throw(errors::ILLEGAL_STATE, "Pin overflow")),
        }
        Ok(())
    }

    /// What keeps the innermost `count` continuations from yielding. Only a virtual thread can take monitors along, and
    /// only if it `may_keep_monitors`.
    pub fn pin(&self, count: usize, may_keep_monitors: bool) -> Option<Pin> {
        let mut entries = self.frames_above_boundary().filter(|frame| frame.is_entry());
        for _ in 0..count {
            let Some(entry) = entries.next() else { return Some(Pin::NativeFrame) };
            let continuation = continuation_of(entry);
            if continuation.get(&PINS) > 0 {
                return Some(Pin::CriticalSection);
            }
            let holds_monitors = self.monitors_entered() != continuation.get(&MONITORS);
            if holds_monitors && !(may_keep_monitors && entry.is_entry_of_virtual_thread()) {
                return Some(Pin::Monitor);
            }
        }
        None
    }

    /// Copies the frames of the innermost continuation, which must have no [`Pin`], to the heap. They stay on the stack
    /// until [`Transfer::Unmount`], and until then the thread can still [`Self::discard_frozen`] them.
    pub fn freeze(&mut self, pause: Pause) -> Result<()> {
        let entry = self.nearest_entry().position();
        let chunk = frozen::copy_out(self, entry.frame, pause)?;
        continuation_of(self.nearest_entry()).set_reference(&TAIL, Some(chunk));
        Ok(())
    }

    pub fn discard_frozen(&self) {
        continuation_of(self.nearest_entry()).set_reference(&TAIL, None::<Obj>);
    }

    /// How many monitors the frames of a continuation that has yielded have entered. Of one that runs or has just
    /// ended, what [`Self::monitors_entered`] was when it last came to this thread.
    pub fn monitors_of(&self, continuation: impl Object) -> i32 {
        continuation.get(&MONITORS)
    }

    /// The first step of [`Transfer::Start`]. The top frame must be that of `enterSpecial`.
    pub fn begin_continuation(&self) {
        let entry = self.frames_above_boundary().next().expect("a native method has a frame");
        if ENTRY_METHOD.get().is_none() {
            let method = entry.code().method;
            assert!(method.class.name == CONTINUATION && method.has_name("enterSpecial"));
            ENTRY_METHOD.set(method);
        }
        assert!(entry.is_entry());
        continuation_of(entry).set(&MONITORS, self.monitors_entered());
        self.report_virtual(|carrier| {
            entry.is_entry_of_virtual_thread().then_some(Finding::Mounted { carrier, is_start: true, frames: 0 })
        });
    }

    /// Copies the frames of the top entry's continuation back, and makes the last of them the top frame.
    ///
    /// # Safety
    /// Only the interpreter may call it, between two instructions. It must go on from the PC register as `Pause` says.
    pub unsafe fn thaw(&mut self) -> Result<Pause> {
        let entry = self.nearest_entry();
        assert!(entry.position().frame == self.position.get().frame);
        let continuation = continuation_of(entry);
        let chunk = continuation.reference(self, &TAIL).expect("a continuation that goes on has yielded");
        // SAFETY: the entry is the top frame, so the stack above it is free.
        let Some((top, pause)) = (unsafe { frozen::copy_in(self, chunk, entry.position()) }) else {
            return Err(self.throw_stack_overflow());
        };
        self.position.set(top);
        continuation.set_reference(&TAIL, None::<Obj>);

        let own_monitors = continuation.get(&MONITORS);
        continuation.set(&MONITORS, self.monitors_entered());
        self.count_monitors(own_monitors);
        self.report_virtual(|carrier| {
            let frames = self.activations().count() as u32;
            entry.is_entry_of_virtual_thread().then_some(Finding::Mounted { carrier, is_start: false, frames })
        });
        Ok(pause)
    }

    /// Drops the frames above the nearest entry, which have been frozen, and gives the entry's position.
    ///
    /// # Safety
    /// Only the interpreter may call it, between two instructions. It must then return from the entry.
    pub unsafe fn leave_continuation(&mut self) -> Position {
        let entry = self.nearest_entry();
        let continuation = continuation_of(entry);
        self.report_virtual(|carrier| {
            let size = frozen::size(self, continuation.reference(self, &TAIL)?);
            let (cause, frames) = (self.cause_of_unmounting(), self.activations().count() as u32);
            entry.is_entry_of_virtual_thread().then_some(Finding::Unmounted { carrier, cause, frames, size })
        });
        let own_monitors = self.monitors_entered().wrapping_sub(continuation.get(&MONITORS));
        continuation.set(&MONITORS, own_monitors);
        self.count_monitors(own_monitors.wrapping_neg());
        self.position.set(entry.position());
        entry.position()
    }

    fn nearest_entry(&self) -> LiveFrame<'_> {
        self.frames_above_boundary().find(|frame| frame.is_entry()).expect("the continuation is not pinned")
    }

    /// Tells that the current virtual thread is about to block its carrier.
    pub fn report_pin(&self, pin: Pin) {
        self.report_virtual(|carrier| {
            let cause = match pin {
                Pin::CriticalSection => Pinning::CriticalSection,
                Pin::Monitor => Pinning::Monitor,
                Pin::NativeFrame => {
                    let called = self.frames_above_boundary().last()?.code().method;
                    let class = called.class.binary_name();
                    match called.name() {
                        "<clinit>" => Pinning::Initializer { class },
                        name => Pinning::NativeFrame { called: format!("{class}.{name}") },
                    }
                }
            };
            Some(Finding::Pinned { carrier, cause })
        });
    }

    /// What the running frames say the virtual thread is doing.
    fn cause_of_unmounting(&self) -> Unmounting {
        let runs = |class: &str, name: &str| {
            self.activations().any(|it| it.method.class.name == class && it.method.has_name(name))
        };
        const VIRTUAL: &str = "java/lang/VirtualThread";
        if runs("java/lang/Object", "wait0") {
            Unmounting::Wait
        } else if !runs(CONTINUATION, "doYield") {
            Unmounting::Monitor
        } else if runs(VIRTUAL, "tryYield") {
            Unmounting::Yield
        } else if runs(VIRTUAL, "sleepNanos") {
            Unmounting::Sleep
        } else if runs(VIRTUAL, "joinNanos") {
            Unmounting::Join
        } else if runs("sun/nio/ch/Poller", "poll") {
            Unmounting::Io
        } else {
            Unmounting::Park
        }
    }
}

fn continuation_of(entry: LiveFrame<'_>) -> Obj<'_> {
    // SAFETY: the slot is a root, and nothing collects while the frame's thread is borrowed.
    unsafe { Obj::from_bits(entry.slot(CONTINUATION_SLOT) as u32) }.expect("an entry has its continuation")
}
