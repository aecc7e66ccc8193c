//! Everything that the VM can report.

use crate::{
    Class, Collection, FieldSlot, HeapUsage, InitTrigger, Loader, Location, LockReason, LockState, PassiveUse,
    ReferenceKind, Space, StaticField, Step, Stream, Topics,
};

/// One thing that the VM did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The VM met a loader for the first time. Not sent for the bootstrap loader.
    LoaderCreated {
        /// The new loader.
        loader: Loader,
        /// The loader that it delegates to.
        parent: Loader,
    },
    /// The VM needs a class that `loader` has not yet been recorded as loading (JVMS 5.3). What the
    /// thread reports until the matching [`LoadFinished`](Self::LoadFinished) is part of this request.
    LoadRequested {
        /// The binary name.
        name: String,
        /// The initiating loader.
        loader: Loader,
    },
    /// On the way up: `loader` looked for the class among those that it has loaded (`findLoadedClass`,
    /// or the bootstrap loader's lookup).
    LoaderAsked {
        /// The binary name.
        name: String,
        /// The loader that was asked.
        loader: Loader,
        /// Whether it had the class already.
        found: bool,
    },
    /// On the way down: a loader defined a class, whose supertypes are loaded by now (JVMS 5.3.5).
    /// Not sent for array classes.
    Loaded {
        /// The new class.
        class: Class,
        /// Where the bytes came from, if known: `file:/app/lib.jar`, `jrt:/java.base`, `embedded`.
        source: Option<String>,
        /// Whether it is a hidden class, such as a lambda's.
        hidden: bool,
    },
    /// Ends a [`LoadRequested`](Self::LoadRequested), however it went.
    LoadFinished {
        /// The binary name.
        name: String,
        /// The class's defining loader; `None` if the request failed.
        defined_by: Option<Loader>,
    },
    /// A class's code went through the verifier (JVMS 5.4.1). Not sent for a trusted class.
    Verified {
        /// The class.
        class: Class,
        /// Why it was refused, if it was.
        error: Option<String>,
    },
    /// A class's statics were given their first values (JVMS 5.4.2).
    Prepared {
        /// The class.
        class: Class,
        /// In the order of the class file.
        statics: Vec<StaticField>,
    },
    /// A symbolic reference was resolved, on its first use (JVMS 5.4.3).
    Resolved {
        /// The class whose constant pool holds the reference.
        from: Class,
        /// What the reference names.
        kind: ReferenceKind,
        /// The class that was found, or that declares the member.
        target: Class,
        /// The simple name of the field or method.
        member: Option<String>,
    },
    /// A class was freed with its loader.
    Unloaded {
        /// The class.
        class: Class,
    },
    /// A cast or a loader constraint (JVMS 5.3.4) failed between two classes of the same name.
    NameClash {
        /// The object's class, or the class that one loader sees.
        first: Class,
        /// The class that was wanted, or that the other loader sees.
        second: Class,
    },
    /// This thread took on a class's initialization (JVMS 5.5, step 6). Its supertypes come next. Always
    /// matched by an [`InitFinished`](Self::InitFinished).
    InitStarted {
        /// The class.
        class: Class,
        /// What asked for it.
        trigger: InitTrigger,
    },
    /// The supertypes are done, and the class's own `<clinit>` is about to run, or would if it had
    /// one (step 9).
    InitRunning {
        /// The class.
        class: Class,
        /// Whether it has a `<clinit>`.
        has_initializer: bool,
    },
    /// The class is fully initialized (step 10), or erroneous (steps 7 and 12).
    InitFinished {
        /// The class.
        class: Class,
        /// The binary name of the exception that was thrown, if one was.
        error: Option<String>,
    },
    /// This thread is already initializing the class, and goes on without waiting (step 3).
    InitRecursive {
        /// The class.
        class: Class,
        /// What asked for it again.
        trigger: InitTrigger,
    },
    /// Another thread is initializing the class, and this one is about to block (step 2).
    InitWaiting {
        /// The class.
        class: Class,
        /// The name of the other thread.
        owner: String,
    },
    /// The class's initialization failed earlier, so this use gets `NoClassDefFoundError` (step 5).
    InitRefused {
        /// The class.
        class: Class,
    },
    /// A class that is not initialized was used in a way that leaves it so.
    NotInitialized {
        /// The class.
        class: Class,
        /// The use.
        by: PassiveUse,
    },
    /// A `getstatic` or `putstatic` of a field whose class this thread is still initializing. From
    /// these a listener can tell that a static was read before it was assigned.
    StaticAccess {
        /// The class that declares the field.
        class: Class,
        /// The field's name.
        field: String,
        /// Whether it is a `putstatic`.
        write: bool,
    },
    /// A class's instances were laid out. Gaps between the parts are padding.
    Layout {
        /// The class.
        class: Class,
        /// The bytes of the mark word and the class offset.
        header: u32,
        /// The instance fields, inherited ones too, in any order.
        fields: Vec<FieldSlot>,
        /// The bytes of an instance, padding included.
        size: u32,
    },
    /// An object or array was allocated.
    Allocated {
        /// Its class.
        class: Class,
        /// Whether the cause's instruction asked for it, rather than the VM or a native method.
        explicit: bool,
        /// Its bytes.
        size: u64,
        /// Its length, if it is an array.
        length: Option<u32>,
        /// Where it went.
        space: Space,
    },
    /// The thread took a new TLAB from Eden.
    TlabRefilled {
        /// The bytes of the new buffer.
        size: u64,
        /// The heap, with the new buffer counted as used.
        heap: HeapUsage,
    },
    /// A collection ended.
    Collected(Collection),
    /// An object's lock changed its state.
    Lock {
        /// The object's class.
        class: Class,
        /// Tells objects apart: its address, which holds until the next collection.
        object: u64,
        /// The state before.
        from: LockState,
        /// The state after.
        to: LockState,
        /// Why it changed.
        reason: LockReason,
        /// The thread that held the lock or its bias, if that is not the cause's.
        other_thread: Option<String>,
        /// The mark word before.
        mark_before: u64,
        /// The mark word after.
        mark_after: u64,
    },
    /// So many biases were revoked that a class's instances are no longer biased.
    BiasingDisabled {
        /// The class.
        class: Class,
    },
    /// Escape analysis decided about one allocation in a hot method.
    Escape {
        /// The method being optimized: `Main.sum`.
        method: String,
        /// The binary name of the allocated class.
        class: String,
        /// The `new` instruction, which may be in an inlined method.
        site: Location,
        /// Why the allocation stays (`it is stored in a field`); `None` if it was removed.
        escapes: Option<String>,
        /// How many lock operations on the object were removed.
        locks_removed: u32,
    },
    /// A stepped method is about to run a bytecode.
    Step(Step),
    /// The program is about to write to a standard stream.
    Output {
        /// Which one.
        stream: Stream,
        /// What it writes.
        bytes: Vec<u8>,
    },
}

impl Event {
    /// The one topic under which the event is reported.
    pub fn topic(&self) -> Topics {
        match self {
            Event::LoaderCreated { .. }
            | Event::LoadRequested { .. }
            | Event::LoaderAsked { .. }
            | Event::Loaded { .. }
            | Event::LoadFinished { .. }
            | Event::Verified { .. }
            | Event::Prepared { .. }
            | Event::Resolved { .. }
            | Event::Unloaded { .. }
            | Event::NameClash { .. } => Topics::LOAD,
            Event::InitStarted { .. }
            | Event::InitRunning { .. }
            | Event::InitFinished { .. }
            | Event::InitRecursive { .. }
            | Event::InitWaiting { .. }
            | Event::InitRefused { .. }
            | Event::NotInitialized { .. }
            | Event::StaticAccess { .. } => Topics::INIT,
            Event::Layout { .. } | Event::Allocated { .. } | Event::TlabRefilled { .. } => Topics::ALLOC,
            Event::Collected(_) => Topics::GC,
            Event::Lock { .. } | Event::BiasingDisabled { .. } => Topics::LOCKS,
            Event::Escape { .. } => Topics::ESCAPE,
            Event::Step(_) => Topics::STEP,
            Event::Output { .. } => Topics::OUTPUT,
        }
    }
}
