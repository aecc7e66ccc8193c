//! What the VM offers to those who watch it run: the management beans, the JDK's tools, and heap dumps.
//!
//! | Module | Job |
//! | --- | --- |
//! | `attach` | Lists the VM for `jps`, and takes the requests of `jcmd`, `jstack`, `jmap` and `jinfo`. |
//! | `commands` | The diagnostic commands, which both `jcmd` and a bean run. |
//! | `inspect` | Walks the heap, for histograms and dumps. |
//! | `beans` | The natives of `java.lang.management` and `com.sun.management`. |
//! | `flags` | The `-XX:` flags, with the changes that tools have made. |
//!
//! # Invariants
//!
//! - **This is an edge.** No crate of the core names it: `vm` adds [`NATIVES`] to the core's tables and calls
//!   [`install`], if its Cargo feature `service` is on.
//! - **It costs a program that does not use it nothing** but the file that `jps` reads, and the start does not wait
//!   for that.
//! - It reads what the core counts anyway. What is not measured is reported as unsupported, never made up.

mod attach;
mod beans;
mod commands;
mod flags;
mod inspect;

use natives::Table;
use natives::signals::{self, Extension};

pub use beans::agent::start_management_agent;

/// One table for each module.
pub static NATIVES: &[Table] = &[
    attach::natives::NATIVES,
    beans::NATIVES,
    beans::collectors::NATIVES,
    beans::container::NATIVES,
    beans::diagnostic::NATIVES,
    beans::diagnostic_commands::NATIVES,
    beans::memory::NATIVES,
    beans::thread_info::NATIVES,
    beans::thread_snapshot::NATIVES,
    beans::threads::NATIVES,
    beans::thresholds::NATIVES,
];

/// Lets tools reach the VM, and has the heap dumped when it runs out if a flag says so. It comes before
/// [`signals::install`], whose thread does the work.
pub fn install() {
    if platform::tools::ARE_SUPPORTED && runtime::profile().has_jdk_internals {
        runtime::services::ON_OUT_OF_MEMORY.get_or_init(|| inspect::dump_file::on_out_of_memory);
        signals::EXTENSION.get_or_init(|| Extension { at_start: attach::announce, on_dump_signal: attach::on_signal });
    }
}
