//! The JVM Tool Interface (JVMTI), through which agents watch and change a program.
//!
//! An agent is a C library. It asks the `JavaVM` for an environment, adds the capabilities that it needs, calls the
//! functions of the environment's table, and is called back for events. `-javaagent` and the debugger are two such
//! libraries that come with a JDK, `libinstrument` and `libjdwp`.
//!
//! | Module | Job |
//! | --- | --- |
//! | `agents`, `phase` | Loading agents, and the VM's life as they see it |
//! | `environment`, `capabilities`, `table`, `event` | What each agent may call, and what it is called for |
//! | `border` | The types that cross to and from C |
//! | `general`, `objects` | Classes, members, raw monitors; tags and walks of the heap |
//! | `instrument` | Changing class files, at load and later |
//! | `threads`, `debug` | Threads and their stacks; locals, breakpoints, watches and steps |
//!
//! # Invariants
//!
//! - **Nothing happens here until an agent is loaded.** Only then does the core get a [`runtime::tools::Tool`] to call.
//! - **A function that we lack says so**, with `NOT_AVAILABLE` or `MUST_POSSESS_CAPABILITY`.
//! - **An agent's code runs as JNI's does**: its thread counts as blocked, and it sees references, never addresses.
//! - **No function leaves an exception pending.** One that is thrown inside it becomes an error code.

mod agents;
mod border;
mod capabilities;
mod debug;
mod environment;
mod error;
mod event;
mod general;
mod hooks;
mod instrument;
mod objects;
mod phase;
mod table;
mod threads;

pub use agents::{REFUSAL, load_agent_into_running_vm, load_agents};
pub use phase::{enter_live_phase, enter_start_phase, vm_starts_early};
