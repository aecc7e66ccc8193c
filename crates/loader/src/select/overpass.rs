//! What HotSpot's errors say of a method that only interfaces declare, and that has no one default.
//!
//! HotSpot gives a class that inherits such a method an *overpass*: a method of its own that only throws. It does so
//! only if some interface of the class has a method with code, of whatever name. Otherwise the class keeps the first
//! declaration that HotSpot came across. We make neither, but the messages depend on them.

use classfile::access::{ABSTRACT, STATIC};
use runtime::{ClassRef, MethodRef, Thread, Thrown, errors};

use super::overriding::{default_methods, overrider};

/// Whether HotSpot would give `class` an overpass with the name and descriptor of `method`.
pub fn exists(class: ClassRef, method: MethodRef) -> bool {
    let (name, descriptor) = (method.name(), method.descriptor());
    let is_declared = class.ancestry().any(|it| overrider(it, name, descriptor).is_some());
    let weighs_it = |it: ClassRef| has_defaults(it) && first_among_direct_interfaces(it, method).is_some();
    !is_declared && class.ancestry().any(weighs_it) && default_methods(class, name, descriptor).len() != 1
}

fn has_defaults(class: ClassRef) -> bool {
    let own = Some(&class).filter(|class| class.is_interface());
    let mut methods = class.all_interfaces.iter().chain(own).flat_map(|interface| interface.get().methods);
    methods.any(|method| !method.is(ABSTRACT | STATIC))
}

/// Throws what the overpass of `class` would.
pub fn throw(thread: &mut Thread, class: ClassRef, method: MethodRef) -> Thrown {
    let (name, descriptor) = (method.name(), method.descriptor());
    if default_methods(class, name, descriptor).is_empty() {
        return thread.throw(errors::ABSTRACT_METHOD, format!("Method {}.{name}{descriptor} is abstract", class.name));
    }
    // Those that are abstract or overridden are listed too.
    let declarers = depth_first(class).into_iter().filter(|&it| overrider(it, name, descriptor).is_some());
    let names: Vec<_> = declarers.map(|interface| format!("{}.{name}", interface.name)).collect();
    thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, format!("Conflicting default methods: {}", names.join(" ")))
}

/// A type and its supertypes, each before its own, and a superclass before interfaces.
fn depth_first(class: ClassRef) -> Vec<ClassRef> {
    let (mut order, mut waiting) = (Vec::new(), vec![class]);
    while let Some(next) = waiting.pop() {
        if !order.contains(&next) {
            order.push(next);
            waiting.extend(next.interfaces.iter().rev().chain(&next.superclass));
        }
    }
    order
}

/// The declaration to which HotSpot resolves a reference that names `class`. JVMS 5.4.3.3 lets it choose any.
pub fn first_resolved(class: ClassRef, method: MethodRef) -> Option<MethodRef> {
    interfaces_in_order(class).into_iter().find_map(|it| overrider(it, method.name(), method.descriptor()))
}

/// The declaration that stands in the vtable of `class`. The highest class that inherits one puts it there.
pub fn first_inherited(class: ClassRef, method: MethodRef) -> Option<MethodRef> {
    class.ancestry().filter_map(|it| first_among_direct_interfaces(it, method)).last()
}

fn first_among_direct_interfaces(class: ClassRef, method: MethodRef) -> Option<MethodRef> {
    let own = |interface| overrider(interface, method.name(), method.descriptor());
    class.interfaces.iter().find_map(|&interface| own(interface).or_else(|| first_resolved(interface, method)))
}

/// The superclass's interfaces, then those of the direct interfaces, and last the direct ones.
fn interfaces_in_order(class: ClassRef) -> Vec<ClassRef> {
    /// A type whose supertypes are being listed, or one that is due itself.
    enum Turn {
        Above(ClassRef),
        Itself(ClassRef),
    }
    let (mut order, mut expanded, mut waiting) = (Vec::new(), Vec::new(), vec![Turn::Above(class)]);
    while let Some(turn) = waiting.pop() {
        match turn {
            Turn::Itself(interface) => order.push(interface),
            Turn::Above(next) if expanded.contains(&next) => {}
            Turn::Above(next) => {
                expanded.push(next);
                waiting.extend(next.interfaces.iter().rev().copied().map(Turn::Itself));
                waiting.extend(next.interfaces.iter().rev().chain(&next.superclass).copied().map(Turn::Above));
            }
        }
    }
    order
}
