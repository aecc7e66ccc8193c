//! What a debugger needs: locals, breakpoints, watches and steps.

use runtime::Thread;

use crate::capabilities::Can;
use crate::table::Table;

pub fn add_functions(_table: &mut Table) {}

/// What an environment could add now. `is_loading` is true inside `Agent_OnLoad`.
pub fn potential_capabilities(_is_loading: bool) -> Can {
    Can::NOTHING
}

/// An environment has got these capabilities.
pub fn capabilities_added(_thread: &mut Thread, _added: Can) {}

/// An event has been enabled or disabled, or has got or lost a callback.
pub fn events_changed(_thread: &mut Thread) {}
