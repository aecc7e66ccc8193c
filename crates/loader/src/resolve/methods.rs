//! Method resolution (JVMS 5.4.3.3) and interface method resolution (5.4.3.4).

use classfile::access::{ABSTRACT, NATIVE, PUBLIC, VARARGS};
use classfile::tag;
use events::{ReferenceKind, Topics};
use runtime::services::Linked;
use runtime::{ClassRef, EditionRef, MethodRef, Resolved, Result, Thread, errors};

use super::{entry, record, resolve_class};
use crate::access::member::{can_access_member, refuse_member};
use crate::load::constraints;
use crate::messages::{loader_name, method_name};
use crate::party::Party;
use crate::{report, select};

pub(super) const METHOD_TAGS: &[u8] = &[tag::METHODREF, tag::INTERFACE_METHODREF];

/// JVMS 2.9.3: such a method answers to any descriptor.
pub fn is_signature_polymorphic(method: MethodRef) -> bool {
    method.access_flags & (NATIVE | VARARGS) == NATIVE | VARARGS
        && matches!(method.class.name, "java/lang/invoke/MethodHandle" | "java/lang/invoke/VarHandle")
        && method.descriptor().starts_with("([Ljava/lang/Object;)")
}

/// The method that `class` has of its own, from a superclass, or, for an interface, from `Object`.
pub(super) fn look_up_in_classes(class: ClassRef, name: &str, descriptor: &str) -> Option<MethodRef> {
    let is_visible =
        |method: &MethodRef| !class.is_interface() || method.class == class || method.is(PUBLIC) && !method.is_static();
    class.method(name, descriptor).filter(is_visible)
}

/// Method lookup, in a class or an interface.
pub fn look_up_method(class: ClassRef, name: &str, descriptor: &str) -> Option<MethodRef> {
    let polymorphic = || {
        let candidates =
            class.ancestry().filter(|it| it.name.starts_with("java/lang/invoke/")).flat_map(|it| it.get().methods);
        candidates.map(|method| method.this()).find(|&method| is_signature_polymorphic(method) && method.name() == name)
    };
    look_up_in_classes(class, name, descriptor).or_else(polymorphic).or_else(|| {
        let inherited = select::maximally_specific(class, name, descriptor);
        inherited.iter().find(|method| !method.is(ABSTRACT)).or(inherited.first()).copied()
    })
}

/// Resolves a method by name. With an `accessor`, access is checked and loading constraints are imposed.
pub fn find_method(
    thread: &mut Thread,
    accessor: Option<ClassRef>,
    class: ClassRef,
    name: &str,
    descriptor: &str,
) -> Result<MethodRef> {
    let Some(method) = look_up_method(class, name, descriptor) else {
        return Err(thread.throw(errors::NO_SUCH_METHOD, format!("'{}'", method_name(class, name, descriptor))));
    };
    let (Some(from), declarer) = (accessor, method.class) else { return Ok(method) };
    // An array's `clone` is public (JLS 10.7), though the method that runs is `Object`'s.
    let flags = if class.is_array() && name == "clone" { PUBLIC } else { method.access_flags };
    if !can_access_member(thread, from, class, declarer, flags)? {
        return Err(refuse_member(thread, from, declarer, flags, &format!("method '{}'", method.external_name())));
    }
    constrain(thread, from, class, method)?;
    Ok(method)
}

/// JVMS 5.3.4: the caller and the method must mean the same classes by its descriptor.
pub(super) fn constrain(thread: &mut Thread, from: ClassRef, named: ClassRef, method: MethodRef) -> Result<()> {
    let declarer = method.class;
    if from.loader == declarer.loader {
        return Ok(());
    }
    let Some(contested) = constraints::impose(thread, [from.loader, declarer.loader], method.descriptor()) else {
        return Ok(());
    };
    let message = format!(
        "loader constraint violation: when resolving {} '{}' the class loader {} of the current class, {}, and the \
         class loader {} for the method's defining class, {}, have different Class objects for the type {} used in \
         the signature ({}; {})",
        if named.is_interface() { "interface method" } else { "method" },
        method_name(named, method.name(), method.descriptor()),
        loader_name(thread, from.loader),
        from.name,
        loader_name(thread, declarer.loader),
        declarer.name,
        contested.replace('.', "/"),
        Party::of(from).whereabouts_with_parent(thread),
        Party::of(declarer).whereabouts_with_parent(thread),
    );
    Err(thread.throw(errors::LINKAGE, message))
}

/// What the entry of a signature polymorphic method holds once a call through it has been linked.
#[derive(Clone, Copy)]
pub(super) struct PolymorphicCall {
    pub method: MethodRef,
    pub adapter: Linked,
}

impl PolymorphicCall {
    pub fn of(linked: Resolved) -> Self {
        *record(linked).expect("the entry holds a method, or such a call")
    }
}

/// The commonest case, in which no text need be decoded: the named class declares the method, no rule of access or
/// loading constraint is in question, and nobody is to be told.
fn plain_method(from: EditionRef, class: ClassRef, index: u16) -> Option<MethodRef> {
    let file = from.file();
    let has_right_tag = class.is_interface() == (file.tag(index) == tag::INTERFACE_METHODREF);
    if !has_right_tag || from.class.loader != class.loader || runtime::listening(Topics::LOAD | Topics::INIT) {
        return None;
    }
    let (name, descriptor) = file.member_name_and_descriptor_indexes(index);
    let method = class.declared_method_spelled(file.modified_utf8(name), file.modified_utf8(descriptor))?;
    (from.class == class || method.is(PUBLIC)).then_some(method)
}

/// Resolves a `CONSTANT_Methodref` or `CONSTANT_InterfaceMethodref`.
pub fn resolve_method(thread: &mut Thread, from: EditionRef, index: u16) -> Result<MethodRef> {
    let entry = entry(thread, from, index, METHOD_TAGS)?;
    match entry.get() {
        Some(Resolved::Method(method)) => return Ok(method),
        Some(linked) => return Ok(PolymorphicCall::of(linked).method),
        None => {}
    }
    let file = from.file();
    let class = resolve_class(thread, from, file.member_class_index(index))?;
    if let Some(method) = plain_method(from, class, index) {
        entry.replace(None, Resolved::Method(method));
        return Ok(method);
    }
    let classfile::MemberRef { name, descriptor, .. } = file.member_ref(index);
    if class.is_interface() != (file.tag(index) == tag::INTERFACE_METHODREF) {
        let wanted = if class.is_interface() { "InterfaceMethodref" } else { "Methodref" };
        let message = format!("Method '{}' must be {wanted} constant", method_name(class, name, descriptor));
        return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message));
    }
    let method = find_method(thread, Some(from.class), class, name, descriptor)?;
    entry.replace(None, Resolved::Method(method));
    report::resolved(thread, from.class, ReferenceKind::Method, method.class, Some(name));
    if method.is_static() {
        report::static_use(thread, class, method.class, name);
    }
    Ok(method)
}
