//! The run-time data areas (JVMS 2.5) at one moment: stacks, heap, method area and locks.
//!
//! The types can grow, so other crates make one with `new` or `default`, and then assign its fields.
//!
//! What whoever records a [`State`] promises:
//! - It is one moment: every other thread is stopped, or in native code.
//! - Taking it changes nothing that the program can see. It runs no Java code, allocates nothing in the heap,
//!   computes no identity hash, revokes no bias, and keeps no object alive.
//! - "The program's" classes are those that [`Listener::shows`](crate::Listener::shows) chooses.
//! - Each list keeps its order from one state to the next, so that states differ only where the VM does.
//! - What passes the [`Bounds`] is counted, never dropped in silence. A [`Value`] may name an object that was
//!   left out.

mod heap;
mod locks;
mod method_area;
mod threads;
mod value;

pub use heap::{Contents, Object, Region};
pub use locks::{Lock, MarkField, MarkWord};
pub use method_area::{Constant, LoadedClass, LoaderNode, MethodArea, Stage};
pub use threads::{Frame, FrameKind, Thread, ThreadStatus};
pub use value::{ObjectId, Value, Variable};

use crate::HeapUsage;

/// The data areas at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// The reporting thread, and each live thread that the program started or that has run its code, oldest first.
    pub threads: Vec<Thread>,
    /// How full the heap's spaces are.
    pub heap: HeapUsage,
    /// The program's objects, in the order in which they were named: what its frames, statics and locks lead
    /// to, and every named object that is not freed yet. Under the bound, those nearest to a frame or a static
    /// are kept first, and then the newest.
    pub objects: Vec<Object>,
    /// The classes, and the string table.
    pub method_area: MethodArea,
    /// The lock of each of `objects` whose mark word shows that it was ever locked.
    pub locks: Vec<Lock>,
    /// What the bounds cut from these lists.
    pub left_out: LeftOut,
}

/// How much one state may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// Threads. The reporting thread is always among them.
    pub threads: usize,
    /// Frames of each thread: the outermost quarter of this number, and the rest from the innermost.
    pub frames: usize,
    /// Objects.
    pub objects: usize,
    /// Elements of each array, from its start.
    pub elements: usize,
    /// Characters of each string, from its start.
    pub characters: usize,
    /// Classes.
    pub classes: usize,
    /// Constants of each class.
    pub constants: usize,
    /// Strings of the string table.
    pub strings: usize,
}

impl Default for Bounds {
    fn default() -> Bounds {
        Bounds {
            threads: 16,
            frames: 64,
            objects: 150,
            elements: 32,
            characters: 80,
            classes: 100,
            constants: 100,
            strings: 100,
        }
    }
}

/// How many of each thing a state lacks. Frames, elements and constants are counted by their owners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut {
    /// Threads.
    pub threads: u64,
    /// Objects. It is a lower bound, since what only they lead to is not visited.
    pub objects: u64,
    /// The program's classes.
    pub classes: u64,
    /// The program's strings in the string table.
    pub strings: u64,
}
