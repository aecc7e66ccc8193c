//! Where a tool, such as an agent or a debugger, takes part in the VM's work.
//!
//! A [`Listener`](events::Listener) only hears what has happened. A tool is called on the thread itself, may run Java
//! code there, and may change what happens. Most VMs have none, and pay one branch on a slow path for each of these.

use std::sync::OnceLock;

use crate::Thread;

/// Implemented by `jvmti`.
pub trait Tool: Sync {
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
