//! Which method overrides which (JVMS 5.4.5), and which ones a class inherits from its interfaces.

use classfile::access::{ABSTRACT, PRIVATE, PROTECTED, PUBLIC, STATIC};
use runtime::{ClassRef, MethodRef};

use crate::access::same_package;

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
