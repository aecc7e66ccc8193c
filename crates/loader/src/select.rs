//! Overriding (JVMS 5.4.5) and the selection of a method (5.4.6). The runtime caches each answer in a
//! vtable or an itable, so this runs once for each pair of a receiver's class and a resolved method.

use classfile::access::{ABSTRACT, PRIVATE, PROTECTED, PUBLIC, STATIC};
use runtime::{ClassRef, MethodRef, Result, Thread, Thrown, errors};

use crate::access::same_package;
use crate::messages::{kind_of, method_name, modifiers, signature};

/// The method of `class` that takes part in overriding under this name, if it declares one.
pub fn overrider(class: ClassRef, name: &str, descriptor: &str) -> Option<MethodRef> {
    class.declared_method(name, descriptor).filter(|method| !method.is(PRIVATE | STATIC))
}

/// Whether a method that `class` declares overrides `method` without the help of one between them.
pub fn can_override(class: ClassRef, method: MethodRef) -> bool {
    method.is(PUBLIC | PROTECTED) || same_package(class, method.class)
}

/// The maximally-specific superinterface methods (JVMS 5.4.3.3): those that no subinterface redeclares.
pub fn maximally_specific(class: ClassRef, name: &str, descriptor: &str) -> Vec<MethodRef> {
    let all: Vec<_> =
        class.all_interfaces.iter().filter_map(|&interface| overrider(interface, name, descriptor)).collect();
    let is_redeclared = |method: &MethodRef| all.iter().any(|other| other.class.all_interfaces.contains(&method.class));
    all.iter().copied().filter(|method| !is_redeclared(method)).collect()
}

/// Those of them that have code. More than one is a conflict.
pub fn default_methods(class: ClassRef, name: &str, descriptor: &str) -> Vec<MethodRef> {
    maximally_specific(class, name, descriptor).into_iter().filter(|method| !method.is(ABSTRACT)).collect()
}

/// The one default method that `class` inherits under this name, if it inherits any.
pub fn default_method(thread: &mut Thread, class: ClassRef, name: &str, descriptor: &str) -> Result<Option<MethodRef>> {
    let mut defaults = default_methods(class, name, descriptor);
    if defaults.len() > 1 {
        let names: Vec<_> = defaults.iter().map(|method| format!("{}.{name}", method.class.name)).collect();
        let message = format!("Conflicting default methods: {}", names.join(" "));
        return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message));
    }
    Ok(defaults.pop())
}

/// The lowest method in the receiver's superclasses that can override `resolved`, or is it.
pub fn select_in_classes(receiver: ClassRef, resolved: MethodRef) -> Option<MethodRef> {
    let (name, descriptor) = (resolved.name(), resolved.descriptor());
    if resolved.is(PUBLIC | PROTECTED) {
        return receiver.ancestry().find_map(|class| overrider(class, name, descriptor));
    }
    // A package-private method can be overridden from elsewhere by way of one that widens it.
    let below: Vec<_> = receiver.ancestry().take_while(|&class| class != resolved.class).collect();
    let mut chain = vec![resolved];
    for &class in below.iter().rev() {
        let candidate = overrider(class, name, descriptor);
        chain.extend(candidate.filter(|_| chain.iter().any(|&method| can_override(class, method))));
    }
    chain.pop()
}

pub fn select(thread: &mut Thread, receiver: ClassRef, resolved: MethodRef) -> Result<MethodRef> {
    if !receiver.is_subtype_of(resolved.class) {
        let (receiver, wanted) = (receiver.binary_name(), resolved.class.binary_name());
        let message = format!("Class {receiver} does not implement the requested interface {wanted}");
        return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message));
    }
    if resolved.is(PRIVATE) {
        return Ok(resolved);
    }
    let (name, descriptor) = (resolved.name(), resolved.descriptor());
    let selected = match select_in_classes(receiver, resolved) {
        None => default_method(thread, receiver, name, descriptor)?,
        found => found,
    };
    match selected {
        Some(method) if resolved.class.is_interface() && !method.is(PUBLIC) => {
            Err(thread.throw(errors::ILLEGAL_ACCESS, format!("'{}'", method_name(receiver, name, descriptor))))
        }
        Some(method) if !method.is(ABSTRACT) => Ok(method),
        _ => Err(abstract_method(thread, receiver, resolved, selected)),
    }
}

fn abstract_method(
    thread: &mut Thread,
    receiver: ClassRef,
    resolved: MethodRef,
    selected: Option<MethodRef>,
) -> Thrown {
    let mut message = format!(
        "Receiver class {} does not define or inherit an implementation of the resolved method '{}{}' of {} {}.",
        receiver.binary_name(),
        modifiers(resolved.access_flags & ABSTRACT),
        signature(resolved.name(), resolved.descriptor()),
        kind_of(resolved.class.access_flags),
        resolved.class.binary_name(),
    );
    if let Some(selected) = selected.filter(|&selected| selected != resolved) {
        message += &format!(" Selected method is 'abstract {}'.", selected.external_name());
    }
    thread.throw(errors::ABSTRACT_METHOD, message)
}
