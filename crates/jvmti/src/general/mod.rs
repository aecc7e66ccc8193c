//! The functions that any kind of agent uses, by the specification's headings.

mod classes;
mod extensions;
mod fields;
mod loaders;
mod methods;
mod modules;
pub mod native_prefixes;
mod properties;
pub mod raw_monitors;
mod system;
mod timers;

use crate::capabilities::Can;
use crate::table::Table;

pub fn add_functions(table: &mut Table) {
    classes::add_functions(table);
    extensions::add_functions(table);
    fields::add_functions(table);
    loaders::add_functions(table);
    methods::add_functions(table);
    modules::add_functions(table);
    native_prefixes::add_functions(table);
    properties::add_functions(table);
    raw_monitors::add_functions(table);
    system::add_functions(table);
    timers::add_functions(table);
    crate::objects::add_functions(table);
    crate::instrument::add_functions(table);
}

/// What an environment could add now. `is_loading` is true inside `Agent_OnLoad`.
pub fn potential_capabilities(is_loading: bool) -> Can {
    let at_any_time = Can::GET_BYTECODES
        | Can::GET_SYNTHETIC_ATTRIBUTE
        | Can::GET_SOURCE_FILE_NAME
        | Can::GET_LINE_NUMBERS
        | Can::GET_SOURCE_DEBUG_EXTENSION
        | Can::GET_CONSTANT_POOL
        | Can::MAINTAIN_ORIGINAL_METHOD_ORDER
        | Can::TAG_OBJECTS
        | Can::GENERATE_OBJECT_FREE_EVENTS
        | Can::GENERATE_GARBAGE_COLLECTION_EVENTS
        | Can::GENERATE_ALL_CLASS_HOOK_EVENTS
        | Can::REDEFINE_CLASSES
        | Can::REDEFINE_ANY_CLASS
        | Can::RETRANSFORM_CLASSES
        | Can::RETRANSFORM_ANY_CLASS
        | Can::SET_NATIVE_METHOD_PREFIX;
    let early = Can::GENERATE_EARLY_VMSTART | Can::GENERATE_EARLY_CLASS_HOOK_EVENTS;
    if is_loading { at_any_time | early } else { at_any_time }
}
