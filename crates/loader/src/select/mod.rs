//! The selection of a method (JVMS 5.4.6). The runtime caches each answer in a vtable or an itable, so this runs
//! once for each pair of a receiver's class and a resolved method.

mod call;
pub mod errors;
pub mod overpass;
mod overriding;

use classfile::access::{ABSTRACT, PRIVATE, PUBLIC};
use runtime::{ClassRef, MethodRef, Result, Thread};

pub use self::overriding::{can_override, default_methods, maximally_specific, overrider, select_in_classes};

use self::call::Call;

/// The default method that `class` inherits under this name, if it inherits exactly one.
pub fn default_method(class: ClassRef, name: &str, descriptor: &str) -> Option<MethodRef> {
    match default_methods(class, name, descriptor)[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The method that a call of `resolved` runs on an instance of `receiver`.
pub fn select(thread: &mut Thread, receiver: ClassRef, resolved: MethodRef) -> Result<MethodRef> {
    if !receiver.is_subtype_of(resolved.class) {
        return Err(errors::not_implemented(thread, receiver, resolved.class));
    }
    if resolved.is(PRIVATE) {
        return Ok(resolved);
    }
    let inherited = || default_method(receiver, resolved.name(), resolved.descriptor());
    let selected = select_in_classes(receiver, resolved).or_else(inherited);
    // Only a call through an interface needs a public method (JVMS 6.5, `invokeinterface`).
    if resolved.class.is_interface() && selected.is_some_and(|method| !method.is(PUBLIC)) {
        let call = Call::in_progress(thread, receiver, resolved);
        if call.named.is_interface() {
            return Err(errors::not_public(thread, &call));
        }
    }
    match selected {
        Some(method) if !method.is(ABSTRACT) => Ok(method),
        _ => {
            let call = Call::in_progress(thread, receiver, resolved);
            Err(errors::nothing_to_run(thread, &call, selected))
        }
    }
}
