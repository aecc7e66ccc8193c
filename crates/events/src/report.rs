//! The reports that can grow. [`Event`] is closed, so that a listener's `match` keeps compiling; a new kind
//! of report is a variant of [`Report`], and a new fact about an old kind is a field of [`Details`].

use crate::state::{Frame, ObjectId, Region, State, Value};
use crate::{Event, Finding, HeapUsage, Location, Reason, Topics};

/// One thing that the VM did. The [`Cause`](crate::Cause) says on which thread, and at which instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Report {
    /// What [`Listener::event`](crate::Listener::event) hears of.
    Event(Event),
    /// A method that is stepped by line is about to run an instruction at which its `LineNumberTable` starts a
    /// line: where a debugger's breakpoint would stop. The cause is that instruction.
    Line,
    /// A method that is stepped by line is about to return this value, or none. Its frame is still on top.
    Return(Option<Value>),
    /// A method that is stepped by bytecode has called a native one, whose frame is now on top. The cause is that frame.
    NativeCall,
    /// Nothing happened, but a state can be taken here. It follows a report that came from where none could be,
    /// such as the inside of a collection, and precedes a thread's blocking.
    Checkpoint,
    /// An exception is ending this thread, and its handler has not run yet. The cause is the innermost frame of
    /// the exception's trace that is outside the library.
    Uncaught(Uncaught),
    /// The VM is about to end, and its shutdown hooks have run.
    End(End),
    /// Why the thread's next event happens.
    Reason(Reason),
    /// What the VM has found out for a listener that wants reasons.
    Finding(Finding),
}

impl Report {
    /// The one topic under which it is reported.
    pub fn topic(&self) -> Topics {
        match self {
            Report::Event(event) => event.topic(),
            Report::Line | Report::Return(_) | Report::Checkpoint => Topics::LINES,
            Report::NativeCall => Topics::STEP,
            Report::Uncaught(_) | Report::End(_) => Topics::END,
            Report::Reason(_) => Topics::REASONS,
            Report::Finding(finding) => finding.topic(),
        }
    }

    /// The event, if it is one.
    pub fn event(&self) -> Option<&Event> {
        match self {
            Report::Event(event) => Some(event),
            _ => None,
        }
    }
}

impl From<Event> for Report {
    fn from(event: Event) -> Report {
        Report::Event(event)
    }
}

/// What else is known of a report. An emitter starts from the default, and fills in what it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The [`id`](crate::state::Thread::id) of the cause's thread, since threads may share a name.
    pub thread: Option<u64>,
    /// If the cause's thread is a virtual one, its `threadId`. [`Self::thread`] is then that of its carrier.
    pub virtual_thread: Option<u64>,
    /// The object that was allocated, or whose lock changed.
    pub object: Option<ObjectId>,
    /// For an allocation: the heap, with the new object counted.
    pub heap: Option<HeapUsage>,
    /// For an initializer that is about to run: its first instruction.
    pub entry: Option<Location>,
    /// For a collection: each named object that it copied, promoted or freed.
    pub moves: Vec<Move>,
    /// For a step or a native call: the thread's frames as a state would have them, but without their values.
    pub stack: Vec<Frame>,
    /// The data areas after what is reported, or before the instruction of a line or a step. It is there if a
    /// listener [wants](crate::Listener::wants_state) it and the thread can stop the world where it is.
    pub state: Option<State>,
}

/// What a collection did to one object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The object.
    pub object: ObjectId,
    /// Where it was.
    pub from: Region,
    /// Where it is now; `None` if it was freed.
    pub to: Option<Region>,
    /// Its age now.
    pub age: u8,
}

impl Move {
    /// The object survived, and is now in `to`.
    pub fn copied(object: ObjectId, from: Region, to: Region, age: u8) -> Move {
        Move { object, from, to: Some(to), age }
    }

    /// The object did not survive.
    pub fn freed(object: ObjectId, from: Region) -> Move {
        Move { object, from, to: None, age: 0 }
    }
}

/// An exception that no frame caught.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Uncaught {
    /// The binary name of its class.
    pub class: String,
    /// Its `detailMessage` field: no Java code runs to make a report.
    pub message: Option<String>,
    /// Where it was made, innermost frame first.
    pub trace: Vec<Location>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct End {
    /// What ended it.
    pub reason: EndReason,
    /// The status of the process.
    pub status: i32,
}

impl End {
    /// A run that ends for this reason, with this status.
    pub fn new(reason: EndReason, status: i32) -> End {
        End { reason, status }
    }
}

/// What ended a run (JLS 12.8).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndReason {
    /// Its last thread that is no daemon ended.
    LastThread,
    /// `System.exit` or `Runtime.halt`.
    Exit,
    /// A signal, such as Ctrl-C's.
    Signal,
}
