//! What a debugger needs: locals, breakpoints, watches and steps.
//!
//! All of it rests on the core [following every bytecode](runtime::debugging), which must be decided before any has
//! run. So the first of these capabilities can be added only in `Agent_OnLoad`, as on HotSpot.

mod breakpoints;
mod exceptions;
pub mod expected_classes;
mod hooks;
pub mod kept;
mod locals;
pub mod orders;
pub mod returns;
mod steps;
mod watches;

use runtime::debugging;

use crate::capabilities::Can;
use crate::table::Table;

pub use hooks::install;

const NEEDS_STEPS: Can = Can::GENERATE_FIELD_MODIFICATION_EVENTS
    .union(Can::GENERATE_FIELD_ACCESS_EVENTS)
    .union(Can::GET_OWNED_MONITOR_INFO)
    .union(Can::GET_OWNED_MONITOR_STACK_DEPTH_INFO)
    .union(Can::POP_FRAME)
    .union(Can::FORCE_EARLY_RETURN)
    .union(Can::ACCESS_LOCAL_VARIABLES)
    .union(Can::GENERATE_SINGLE_STEP_EVENTS)
    .union(Can::GENERATE_EXCEPTION_EVENTS)
    .union(Can::GENERATE_FRAME_POP_EVENTS)
    .union(Can::GENERATE_BREAKPOINT_EVENTS)
    .union(Can::GENERATE_METHOD_ENTRY_EVENTS)
    .union(Can::GENERATE_METHOD_EXIT_EVENTS);

pub fn add_functions(table: &mut Table) {
    breakpoints::add_functions(table);
    locals::add_functions(table);
    orders::add_functions(table);
    returns::add_functions(table);
    watches::add_functions(table);
}

/// What an environment could add now. `is_loading` is true inside `Agent_OnLoad`.
pub fn potential_capabilities(is_loading: bool) -> Can {
    if is_loading || debugging::follower().is_some() { NEEDS_STEPS } else { Can::NOTHING }
}

/// An environment has got these capabilities.
pub fn capabilities_added(added: Can) {
    if added.intersects(NEEDS_STEPS) {
        debugging::follow_bytecodes();
    }
}

/// Something has changed on which the points that some thread is to watch depend.
pub fn reconsider_points() {
    runtime::thread::threads().iter().for_each(|record| record.reconsider_points());
}
