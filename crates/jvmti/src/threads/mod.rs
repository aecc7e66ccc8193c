//! Threads, their groups, and their stacks.

use crate::capabilities::Can;
use crate::table::Table;

pub fn add_functions(_table: &mut Table) {}

/// What an environment could add now. `is_loading` is true inside `Agent_OnLoad`.
pub fn potential_capabilities(_is_loading: bool) -> Can {
    Can::NOTHING
}
