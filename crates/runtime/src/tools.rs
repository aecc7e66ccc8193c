//! Where a tool, such as an agent or a debugger, takes part in the VM's work.
//!
//! A [`Listener`](events::Listener) only hears what has happened. A tool is called on the thread itself, may run Java
//! code there, and may change what happens. Most VMs have none, and pay one branch on a slow path for each of these.

use std::sync::OnceLock;

use crate::{ClassRef, Handle, LoaderRef, MethodRef, Thread};

/// A class file on its way to becoming a class.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub loader: LoaderRef,
    /// The class that it should hold, if the loader has said.
    pub name: Option<&'a str>,
    pub protection_domain: Option<Handle<'a>>,
    pub bytes: &'a [u8],
}

/// What a tool has made of a class file.
pub struct Transformed {
    pub bytes: Vec<u8>,
    /// See [`History::untransformed`](crate::History::untransformed).
    pub untransformed: Option<Vec<u8>>,
}

/// Implemented by `jvmti`.
pub trait Tool: Sync {
    /// Comes before the file is parsed. `None` leaves it as it is.
    fn transform(&self, thread: &mut Thread, candidate: Candidate) -> Option<Transformed>;
    fn class_loaded(&self, thread: &mut Thread, class: ClassRef);
    fn class_prepared(&self, thread: &mut Thread, class: ClassRef);
    /// For a native method that the tool has renamed: the method that has its old name.
    fn wrapper_of(&self, native: MethodRef) -> Option<MethodRef>;
    /// The world is stopped.
    fn collection_starting(&self);
    /// The world is still stopped, and these records are about to be freed.
    fn collection_finished(&self, dead: &[LoaderRef]);
    /// The last Java code has run, but for that of daemon threads.
    fn vm_ending(&self, thread: &mut Thread);
}

static TOOL: OnceLock<&'static dyn Tool> = OnceLock::new();

pub fn install(tool: &'static dyn Tool) {
    TOOL.get_or_init(|| tool);
}

#[inline]
pub fn tool() -> Option<&'static dyn Tool> {
    TOOL.get().copied()
}
