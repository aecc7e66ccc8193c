//! What the VM reports of itself, as plain data.
//!
//! The loader, the heap, the monitors and the interpreter each describe what they have just done as
//! an [`Event`], and hand it to a [`Listener`] with its [`Cause`]. `--explain`, `-verbose:class`,
//! `-verbose:gc` and the tests of mechanisms are all listeners, so what they show is what happened.
//!
//! `Event` and the types inside it are closed. What is new goes into a [`Report`] and its [`Details`], which
//! may carry the [`state`] of the data areas.
//!
//! Invariants:
//! - An event holds names and numbers, never a reference into the heap or the method area. It stays
//!   valid after a collection or an unloading, and this crate knows no other.
//! - An emitter tests [`Topics`] first and builds the event only if someone listens.
//! - Emitters do not filter or fold: they report the library's classes too. Listeners choose.
//! - Class names are binary names as `Class.getName` gives them: `java.lang.String`, `[I`, `a.B$C`.

mod classes;
mod event;
mod execution;
mod findings;
mod memory;
mod reasons;
mod report;
pub mod state;
mod threads;
mod topics;

pub use classes::{Class, InitTrigger, Loader, LoaderKind, PassiveUse, ReferenceKind, StaticField};
pub use event::Event;
pub use execution::{LockReason, LockState, Step, Stream};
pub use findings::{Assignment, Census, Finding, Holder, Interning, Population, Root, Shortage, UnassignedField};
pub use memory::{Collection, FieldSlot, GcCause, GcKind, HeapUsage, Space, SpaceUsage};
pub use reasons::{MadeUp, Purpose, Reason};
pub use report::{Details, End, EndReason, Move, Report, Uncaught};
pub use threads::{Pinning, Unmounting};
pub use topics::Topics;

/// Who was doing what when an event happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cause {
    /// The name of the thread on which the event happened.
    pub thread: String,
    /// The instruction that led to it, if any. For loading, initialization and collection, that is in
    /// the nearest frame outside the bootstrap loader's classes.
    pub at: Option<Location>,
}

/// One bytecode instruction, and the source line that it came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location {
    /// The binary name of the method's class.
    pub class: String,
    /// The method's name, without its descriptor.
    pub method: String,
    /// The class's `SourceFile` attribute.
    pub file: Option<String>,
    /// The line, from the method's `LineNumberTable`.
    pub line: Option<u16>,
    /// The index of the instruction in the method's bytecode.
    pub bci: u16,
}

/// Formats as a frame of a stack trace: `Main.main(Main.java:7)`.
impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Location { class, method, .. } = self;
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{class}.{method}({file}:{line})"),
            (Some(file), None) => write!(f, "{class}.{method}({file})"),
            (None, _) => write!(f, "{class}.{method}(Unknown Source)"),
        }
    }
}

/// Receives events, on the thread where each happens.
///
/// A listener may be called while the world is stopped or a VM lock is held, so it must not call
/// back into the VM.
pub trait Listener: Send + Sync {
    /// The topics to report. The VM asks once, before it boots.
    fn topics(&self) -> Topics;

    /// Reports one event of those topics.
    fn event(&self, cause: &Cause, event: &Event);

    /// The process is about to end, by whatever route: write out what is pending.
    fn finish(&self);

    /// Whether each bytecode of this method is to be reported as an [`Event::Step`]. The VM asks
    /// when it translates the method, and only under [`Topics::STEP`].
    fn steps(&self, _class: &str, _method: &str) -> bool {
        false
    }

    /// Reports anything of those topics, events too, in the order in which they happen. The VM calls only this.
    /// By default it passes events on to [`event`](Self::event), and ignores the rest.
    fn report(&self, cause: &Cause, report: &Report, _details: &Details) {
        if let Report::Event(event) = report {
            self.event(cause, event);
        }
    }

    /// Whether this method is to report each [`Report::Line`] and [`Report::Return`]. The VM asks when it
    /// translates the method, and only under [`Topics::LINES`].
    fn steps_lines(&self, _class: &str, _method: &str) -> bool {
        false
    }

    /// Whether the line or the return at this instruction is still of interest. The VM asks before it reports
    /// one. After a no it need never ask of that instruction again, so a long loop gets its speed back.
    fn follows(&self, _at: &Location) -> bool {
        true
    }

    /// Whether to take a state for this report's [`Details`], and how large. The VM asks just before it
    /// reports, wherever it could take one: always at a line, a return, a step, a checkpoint, an uncaught
    /// exception and the end.
    fn wants_state(&self, _cause: &Cause, _report: &Report) -> Option<state::Bounds> {
        None
    }

    /// Whether the class of this binary name is the program's. A state holds such classes, and the VM names
    /// their instances and the objects that their code makes, locks or holds.
    fn shows(&self, _class: &str) -> bool {
        false
    }

    /// Whether the object that this report is about is to get a name, if it has none. The VM asks before it
    /// reports an allocation or a lock.
    fn names(&self, _cause: &Cause, _report: &Report) -> bool {
        false
    }
}
