//! The functions that any kind of agent uses.

use crate::capabilities::Can;
use crate::table::Table;

pub fn add_functions(_table: &mut Table) {}

pub fn potential_capabilities(_is_loading: bool) -> Can {
    Can::NOTHING
}
