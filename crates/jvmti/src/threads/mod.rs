//! Threads, their groups, and their stacks.
//!
//! A `jthread` is a `java.lang.Thread`, which may be virtual and so have no OS thread of its own. `state` keeps what
//! JVMTI knows of each, and `frames` finds where it runs.

pub mod agent_threads;
pub mod control;
pub mod frames;
mod groups;
pub mod info;
pub mod monitors;
pub mod state;
mod traces;
pub mod virtual_threads;

use crate::capabilities::Can;
use crate::table::Table;

pub fn add_functions(table: &mut Table) {
    agent_threads::add_functions(table);
    control::add_functions(table);
    groups::add_functions(table);
    info::add_functions(table);
    monitors::add_functions(table);
    traces::add_functions(table);
}

/// What an environment could add at any time.
pub fn potential_capabilities() -> Can {
    let signals = Can::SUSPEND | Can::SIGNAL_THREAD;
    let monitors = Can::GET_CURRENT_CONTENDED_MONITOR | Can::GET_MONITOR_INFO | Can::GENERATE_MONITOR_EVENTS;
    let clocks = Can::GET_CURRENT_THREAD_CPU_TIME | Can::GET_THREAD_CPU_TIME;
    let has_virtual_threads = runtime::profile().has_scoped_values;
    signals | monitors | clocks | if has_virtual_threads { Can::SUPPORT_VIRTUAL_THREADS } else { Can::NOTHING }
}
