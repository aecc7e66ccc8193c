//! Threads, with their PC registers (JVMS 2.5.1) and their stacks of frames (JVMS 2.5.2, 2.6).

use super::value::{Value, Variable};
use crate::Location;

/// One thread.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thread {
    /// Tells it from every other thread of the run.
    pub id: u64,
    /// Its name.
    pub name: String,
    /// What it is doing.
    pub status: ThreadStatus,
    /// Innermost first, with library and native frames, and without those that a stack trace hides. Where the
    /// bound cuts some out, the [`depth`](Frame::depth)s have a gap.
    pub frames: Vec<Frame>,
}

impl Thread {
    /// A runnable thread with no frames.
    pub fn new(id: u64, name: impl Into<String>) -> Thread {
        Thread { id, name: name.into(), ..Thread::default() }
    }

    /// Its PC register, which is undefined in a native method.
    pub fn pc(&self) -> Option<u16> {
        self.frames.first()?.pc()
    }
}

/// The states of `java.lang.Thread.State` that a live thread can be in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThreadStatus {
    /// It runs, or could.
    #[default]
    Runnable,
    /// It waits to enter a lock.
    Blocked,
    /// It is in `wait`, `join` or `park`.
    Waiting,
    /// It is in one of those with a time limit, or in `sleep`.
    TimedWaiting,
}

/// One call that has not returned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// How many frames are below it.
    pub depth: u32,
    /// The method, and the instruction that it is running or is about to run.
    pub at: Location,
    /// Whether its values are recorded, and if not, why.
    pub kind: FrameKind,
    /// That instruction, as in a [`Step`](crate::Step), if this is the innermost frame of a recorded method.
    pub instruction: Option<String>,
    /// The variables that are in scope, by slot. With no `LocalVariableTable`, the slots that hold a value.
    pub locals: Vec<Variable>,
    /// The operand stack, bottom first. In a caller, the arguments have left it.
    pub stack: Vec<Value>,
}

impl Frame {
    /// A frame with no values yet.
    pub fn new(depth: u32, at: Location, kind: FrameKind) -> Frame {
        Frame { depth, at, kind, ..Frame::default() }
    }

    /// The index of its instruction. A native method has none.
    pub fn pc(&self) -> Option<u16> {
        (self.kind != FrameKind::Native).then_some(self.at.bci)
    }
}

/// What kind of code a frame runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrameKind {
    /// Bytecode whose locals and operands are recorded.
    #[default]
    Recorded,
    /// Bytecode whose values are not recorded: the library's, or a method that is not stepped.
    Unrecorded,
    /// A native method.
    Native,
}
