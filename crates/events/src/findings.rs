//! What the VM reports only to a listener that wants reasons, since finding it out takes work.

use crate::state::Value;
use crate::{Class, Loader, Pinning, Topics, Unmounting};

/// It is sent if a listener has both its [`topic`](Self::topic) and [`Topics::REASONS`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// A loader had the bytes of a class, and no class could be derived from them (JVMS 5.3.5).
    Rejected {
        /// The binary name that was expected, if one was.
        name: Option<String>,
        /// The loader that was to define it.
        loader: Loader,
        /// Where the bytes came from, as a URL.
        source: Option<String>,
        /// The binary name of the error.
        error: String,
        /// The error's message.
        message: Option<String>,
        /// The first four bytes, if they are not `0xCAFEBABE`.
        wrong_magic: Option<u32>,
    },
    /// The verifier is about to ask for a class. That request is the thread's next.
    VerifierNeeds {
        /// The class that is being verified.
        class: Class,
        /// The name of the method that is being checked.
        method: String,
        /// The binary name of the class that it needs.
        needed: String,
        /// The check that it is making, unless that is a merge of two types.
        assignment: Option<Assignment>,
    },
    /// A class that was just linked has an entry for another class in its constant pool, which nothing uses.
    UnusedEntry {
        /// The class that has the entry.
        class: Class,
        /// The binary name in the entry.
        named: String,
    },
    /// A call under a superclass's constructor selected a method of a class whose own constructor waits for it.
    EarlyOverride {
        /// The class that declares the selected method.
        class: Class,
        /// The method's name.
        method: String,
        /// The binary name of the class whose constructor is running.
        constructor_of: String,
        /// The fields that the method reads, and that the waiting constructor has yet to assign.
        fields: Vec<UnassignedField>,
    },
    /// The string table was searched (JVMS 5.1). A literal is reported at the first run of each `ldc`.
    Interned {
        /// The string's characters.
        text: String,
        /// Whether it is a literal. If not, `String.intern` was called.
        is_literal: bool,
        /// What came of it.
        outcome: Interning,
    },
    /// The program is about to box a value. If that makes an object, its allocation follows.
    Boxing {
        /// The binary name of the box's class.
        class: String,
        /// The value.
        value: Value,
        /// Whether the library's contract says that the box comes from a cache.
        is_cached: bool,
    },
    /// A full collection has ended, and has unloaded what it could.
    MethodAreaUse {
        /// The bytes that all classes take.
        used: u64,
        /// `-XX:MaxMetaspaceSize`, if it was given.
        limit: Option<u64>,
    },
    /// The VM is about to throw `OutOfMemoryError`.
    OutOfMemory(Shortage),
    /// The cause's thread, a virtual one, is about to run on a platform thread.
    Mounted {
        /// The name of that platform thread.
        carrier: String,
        /// Whether it runs for the first time.
        is_start: bool,
        /// How many of its frames have been copied back from the heap.
        frames: u32,
    },
    /// The cause's thread, a virtual one, is leaving a platform thread.
    Unmounted {
        /// The name of that platform thread.
        carrier: String,
        /// Why it leaves.
        cause: Unmounting,
        /// How many of its frames have been copied to the heap.
        frames: u32,
        /// The bytes that they take there.
        size: u64,
    },
    /// The cause's thread, a virtual one, would leave a platform thread, and cannot.
    Pinned {
        /// The name of that platform thread.
        carrier: String,
        /// Why it cannot.
        cause: Pinning,
    },
}

impl Finding {
    /// The one topic under which it is reported.
    pub fn topic(&self) -> Topics {
        match self {
            Finding::Rejected { .. } | Finding::VerifierNeeds { .. } => Topics::LOAD,
            Finding::UnusedEntry { .. } | Finding::EarlyOverride { .. } => Topics::INIT,
            Finding::Interned { .. } | Finding::Boxing { .. } => Topics::ALLOC,
            Finding::MethodAreaUse { .. } | Finding::OutOfMemory(_) => Topics::GC,
            Finding::Mounted { .. } | Finding::Unmounted { .. } | Finding::Pinned { .. } => Topics::THREADS,
        }
    }
}

/// A value of one type is used as another. Both are binary names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// The type that the value has.
    pub from: String,
    /// The type that it must have.
    pub to: String,
}

/// An instance field whose initializer has not run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnassignedField {
    /// Its name.
    pub name: String,
    /// What it holds now, as source code would write it.
    pub value: String,
    /// The line that will assign it.
    pub line: Option<u16>,
}

/// What a search of the string table came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interning {
    /// It had no such string, and has one now.
    Added,
    /// It had one.
    Found,
    /// It had the very string on which `intern` was called.
    FoundItself,
}

/// What ran out. Sizes are in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortage {
    /// No collection made room for an object.
    Heap {
        /// The binary name of its class.
        class: String,
        /// Its length, if it is an array.
        length: Option<u32>,
        /// Its size.
        size: u64,
        /// The most that the heap may take.
        limit: u64,
        /// What is alive. There is none if the object alone is over the limit.
        census: Option<Census>,
    },
    /// An array would be longer than any can be.
    ArrayLength {
        /// The binary name of its class.
        class: String,
        /// The length that was asked for.
        length: u32,
        /// The greatest length.
        limit: u32,
    },
    /// No collection made room for a class.
    MethodArea {
        /// The size of its class file.
        size: u64,
        /// What the loaded classes take.
        used: u64,
        /// `-XX:MaxMetaspaceSize`, if it was given.
        limit: Option<u64>,
        /// How many loaders of the program's own are still reachable.
        loaders: u64,
    },
}

/// The objects that statics and frames lead to by strong references.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The bytes of all of them.
    pub size: u64,
    /// The few classes whose instances take the most, in that order.
    pub classes: Vec<Population>,
    /// The few roots that lead to the most, in that order. An object counts for the first root that is found to
    /// lead to it: the program's statics come first, then frames, then the library's statics.
    pub holders: Vec<Holder>,
}

/// The live instances of one class, or its arrays of one length if those are nearly all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Population {
    /// The class's binary name.
    pub class: String,
    /// How many there are.
    pub count: u64,
    /// Their bytes.
    pub size: u64,
    /// Their length, if they are the arrays of one length.
    pub length: Option<u32>,
}

/// A root, and the bytes that it keeps reachable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    /// The root.
    pub root: Root,
    /// The bytes.
    pub size: u64,
}

/// Where a chain of references starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Root {
    /// A static field, as `Class.field`.
    Static(String),
    /// The locals and operands of a frame of this method, as `Class.method`.
    Frame(String),
    /// The `Thread` object of the thread of this name, which holds its thread-local values.
    Thread(String),
}
