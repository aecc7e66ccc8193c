//! The tables of this crate. Each module contributes a part.

use runtime::{MethodRef, NativeFn, native};

use crate::table::Table;

/// Methods that are declared `native`.
pub static NATIVES: &[Table] = &[
    // One line for each module.
    crate::class_loader::NATIVES,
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
    crate::jdk::modules::NATIVES,
    crate::reference::NATIVES,
    crate::reflect::array::NATIVES,
    crate::reflect::call::NATIVES,
    crate::reflect::constant_pool::NATIVES,
    crate::reflect::members::NATIVES,
    crate::signals::NATIVES,
    crate::thread::NATIVES,
    crate::thread::continuation::NATIVES,
    crate::thread::waiting::NATIVES,
    crate::unsafe_access::access::NATIVES,
    crate::jdk::access_controller::NATIVES,
    crate::unsafe_access::classes::NATIVES,
    crate::unsafe_access::memory::NATIVES,
    crate::unsafe_access::platform::NATIVES,
];

/// Methods that have bytecode, and that this VM does in another way. See [`runtime::services::Binding::replacement`].
pub static REPLACEMENTS: &[Table] = &[
    // One line for each module.
    crate::lang::math::INTRINSICS,
    crate::jdk::shortcuts::REPLACEMENTS,
    crate::unsafe_access::access::REPLACEMENTS,
    crate::jdk::access_controller::REPLACEMENTS,
];

/// The body of a signature polymorphic method (JVMS 2.9.3), which no table can list.
pub fn polymorphic_body(method: MethodRef) -> Option<NativeFn> {
    loader::is_signature_polymorphic(method).then_some(native!(crate::invoke::refuse_reflective_call))
}
