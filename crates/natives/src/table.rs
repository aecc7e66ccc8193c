//! The table of natives. Each module of this crate contributes a part.

use runtime::{MethodRef, NativeFn};

/// Boot classes, each with its methods as (name, descriptor, function).
pub type Table = &'static [(&'static str, &'static [(&'static str, &'static str, NativeFn)])];

/// Methods that are declared `native`.
static NATIVES: &[Table] = &[
    // One line for each module.
    crate::class_loader::NATIVES,
    crate::files::descriptors::NATIVES,
    crate::files::jars::NATIVES,
    crate::files::paths::NATIVES,
    crate::host::NATIVES,
    crate::invoke::member_name::NATIVES,
    crate::lang::backtrace::NATIVES,
    crate::lang::class::NATIVES,
    crate::lang::math::NATIVES,
    crate::lang::nesting::NATIVES,
    crate::lang::object::NATIVES,
    crate::lang::stack_walk::NATIVES,
    crate::lang::system::NATIVES,
    crate::lang::math::INTRINSICS,
    crate::jdk::NATIVES,
    crate::jdk::management::NATIVES,
    crate::jdk::management::memory::NATIVES,
    crate::jdk::management::threads::NATIVES,
    crate::jdk::modules::NATIVES,
    crate::reference::NATIVES,
    crate::reflect::array::NATIVES,
    crate::reflect::call::NATIVES,
    crate::reflect::constant_pool::NATIVES,
    crate::reflect::members::NATIVES,
    crate::signals::NATIVES,
    crate::text::NATIVES,
    crate::thread::NATIVES,
    crate::thread::waiting::NATIVES,
    crate::unsafe_access::access::NATIVES,
    crate::unsafe_access::access_controller::NATIVES,
    crate::unsafe_access::classes::NATIVES,
    crate::unsafe_access::memory::NATIVES,
    crate::unsafe_access::platform::NATIVES,
];

/// Methods that have bytecode, and are quicker in Rust.
static REPLACEMENTS: &[Table] = &[
    // One line for each module.
    crate::intrinsics::ARRAYS,
    crate::intrinsics::STRINGS,
    crate::lang::math::INTRINSICS,
    crate::jdk::shortcuts::REPLACEMENTS,
    crate::unsafe_access::access::REPLACEMENTS,
    crate::unsafe_access::access_controller::REPLACEMENTS,
];

/// Our implementation of a native method, if we have one.
pub fn find(method: MethodRef) -> Option<NativeFn> {
    let polymorphic =
        || loader::is_signature_polymorphic(method).then_some(crate::invoke::refuse_reflective_call as NativeFn);
    search(NATIVES, method).or_else(polymorphic)
}

/// Whether [`find`] would have such a method of a boot class.
pub fn implements(class: &str, name: &str, descriptor: &str) -> bool {
    let mut entries = NATIVES.iter().copied().flatten().filter(|part| part.0 == class).flat_map(|part| part.1);
    entries.any(|entry| (entry.0, entry.1) == (name, descriptor))
}

/// See [`runtime::services::Binding::replacement`].
pub fn replacement(method: MethodRef) -> Option<NativeFn> {
    search(REPLACEMENTS, method)
}

fn search(tables: &[Table], method: MethodRef) -> Option<NativeFn> {
    let class = Some(method.class).filter(|class| class.loader.is_boot())?;
    let mut entries = tables.iter().copied().flatten().filter(|part| part.0 == class.name).flat_map(|part| part.1);
    entries.find(|entry| method.is_named(entry.0, entry.1)).map(|entry| entry.2)
}
