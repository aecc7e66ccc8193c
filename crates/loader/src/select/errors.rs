//! The errors of selection (JVMS 6.5), in HotSpot's words. Those depend on how the method is called.

use classfile::access::{ABSTRACT, PRIVATE};
use runtime::{ClassRef, MethodRef, Thread, Thrown, errors};

use super::call::{Call, Way};
use super::overpass;
use super::overriding::{default_methods, select_in_classes};
use crate::messages::{kind_of, method_name, modifiers, signature};

pub(super) fn not_implemented(thread: &mut Thread, receiver: ClassRef, interface: ClassRef) -> Thrown {
    let (receiver, interface) = (receiver.binary_name(), interface.binary_name());
    let message = format!("Class {receiver} does not implement the requested interface {interface}");
    thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message)
}

/// A call through an interface has selected a method that is not public.
pub(super) fn not_public(thread: &mut Thread, call: &Call) -> Thrown {
    match call.way {
        Way::MethodHandle => thread.throw_bare(errors::ILLEGAL_ACCESS),
        Way::Instruction | Way::Native => thread.throw(errors::ILLEGAL_ACCESS, quoted(call.receiver, call.resolved)),
    }
}

/// The selected method is abstract, or there is none, or several default methods conflict.
pub(super) fn nothing_to_run(thread: &mut Thread, call: &Call, selected: Option<MethodRef>) -> Thrown {
    let through_interface = call.named.is_interface();
    let uses_itable = through_interface && call.way != Way::Native;
    let misses_overpass = uses_itable && !runtime::profile().wording.itables_hold_overpasses;
    if selected.is_none() && !misses_overpass && overpass::exists(call.receiver, call.resolved) {
        return overpass::throw(thread, call.receiver, call.resolved);
    }
    // An itable has no entry for a method that only interfaces declare, but a vtable has.
    let in_vtable = || overpass::first_inherited(call.receiver, call.resolved).filter(|_| !through_interface);
    let selected = selected.or_else(in_vtable);
    let message = match (call.way, through_interface) {
        (Way::MethodHandle, true) => return thread.throw_bare(errors::ABSTRACT_METHOD),
        (Way::MethodHandle, false) => {
            format!("Missing implementation of resolved method {}.", declaration(selected.unwrap_or(call.resolved)))
        }
        (Way::Native, false) => quoted(call.receiver, call.resolved),
        (Way::Native, true) | (Way::Instruction, _) => no_implementation(call, selected),
    };
    thread.throw(errors::ABSTRACT_METHOD, message)
}

/// An `invokespecial` that names `named` finds no method with code. A call of `super.m()` searches from `parent`.
pub fn nothing_to_call(thread: &mut Thread, named: ClassRef, parent: Option<ClassRef>, resolved: MethodRef) -> Thrown {
    let start = parent.unwrap_or(named);
    if overpass::exists(start, resolved) {
        return overpass::throw(thread, start, resolved);
    }
    let in_a_class = select_in_classes(start, resolved).is_some();
    let blamed = if parent.is_some() && !in_a_class { resolved_in(named, resolved) } else { named };
    thread.throw(errors::ABSTRACT_METHOD, quoted(blamed, resolved))
}

/// The class of the method to which HotSpot resolves a reference that names `named`.
pub fn resolved_in(named: ClassRef, resolved: MethodRef) -> ClassRef {
    if overpass::exists(named, resolved) { named } else { as_hotspot_resolves(named, resolved).class }
}

fn as_hotspot_resolves(named: ClassRef, resolved: MethodRef) -> MethodRef {
    let is_inherited = resolved.class.is_interface() && resolved.class != named;
    if is_inherited && default_methods(named, resolved.name(), resolved.descriptor()).is_empty() {
        return overpass::first_resolved(named, resolved).unwrap_or(resolved);
    }
    resolved
}

fn no_implementation(call: &Call, selected: Option<MethodRef>) -> String {
    let resolved = as_hotspot_resolves(call.named, call.resolved);
    let is_overpass = overpass::exists(call.named, resolved);
    let wanted = if is_overpass { declared_in(call.named, "", resolved) } else { declaration(resolved) };
    let receiver = call.receiver.binary_name();
    let mut message = format!(
        "Receiver class {receiver} does not define or inherit an implementation of the resolved method {wanted}."
    );
    if let Some(selected) = selected.filter(|&selected| selected != resolved) {
        message += &format!(" Selected method is 'abstract {}'.", selected.external_name());
    }
    message
}

/// `'abstract void draw()' of interface Shape`.
fn declaration(method: MethodRef) -> String {
    declared_in(method.class, &modifiers(method.access_flags & (ABSTRACT | PRIVATE)), method)
}

fn declared_in(class: ClassRef, modifiers: &str, method: MethodRef) -> String {
    let signature = signature(method.name(), method.descriptor());
    format!("'{modifiers}{signature}' of {} {}", kind_of(class.access_flags), class.binary_name())
}

/// `'void Square.draw()'`, whether or not the class declares the method.
fn quoted(class: ClassRef, method: MethodRef) -> String {
    format!("'{}'", method_name(class, method.name(), method.descriptor()))
}
