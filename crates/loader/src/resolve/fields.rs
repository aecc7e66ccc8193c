//! Field resolution (JVMS 5.4.3.2), and the linking of the four instructions that use a field.

use classfile::{access, descriptor, tag};
use events::{ReferenceKind, Topics};
use runtime::{ClassRef, EditionRef, FieldRef, MethodRef, Resolved, Result, Thread, errors};

use super::{entry, resolve_class};
use crate::access::member::{can_access_member, refuse_member};
use crate::load::constraints;
use crate::messages::{kind_of, loader_name};
use crate::party::Party;
use crate::report;

/// Field lookup: the class, then its superinterfaces, then its superclass in the same way.
fn look_up_field(class: ClassRef, name: &str, descriptor: &str) -> Option<FieldRef> {
    // What the VM has injected is not the program's to see.
    let declared = |class: ClassRef| class.declared_field(name, descriptor).filter(|field| field.member().is_some());
    if let Some(field) = declared(class) {
        return Some(field);
    }
    let mut searched = class.ancestry().flat_map(|class| {
        let interfaces = class.get().interfaces.iter();
        let interfaces =
            interfaces.flat_map(|interface| std::iter::once(interface).chain(interface.get().all_interfaces));
        std::iter::once(class).chain(interfaces.copied())
    });
    searched.find_map(declared)
}

/// Resolves a field by name. With an `accessor`, access is checked and loading constraints are imposed.
pub fn find_field(
    thread: &mut Thread,
    accessor: Option<ClassRef>,
    class: ClassRef,
    name: &str,
    descriptor: &str,
) -> Result<FieldRef> {
    let Some(field) = look_up_field(class, name, descriptor) else {
        // The newer message names the class, which tells a gap in the embedded library from a fault of the program.
        let profile = runtime::profile();
        let may_be_a_gap = profile.is_partial && class.loader.is_boot();
        let message = if profile.wording.describes_missing_field || may_be_a_gap {
            let (class, field_type) = (class.binary_name(), descriptor::external(descriptor));
            format!("Class {class} does not have member field '{field_type} {name}'")
        } else {
            name.to_owned()
        };
        return Err(thread.throw(errors::NO_SUCH_FIELD, message));
    };
    let (Some(from), declarer) = (accessor, field.class) else { return Ok(field) };
    if !can_access_member(thread, from, class, declarer, field.access_flags)? {
        let member = format!("field {}.{name}", declarer.binary_name());
        return Err(refuse_member(thread, from, declarer, field.access_flags, &member));
    }
    if let Some(contested) = constraints::impose(thread, [from.loader, declarer.loader], descriptor) {
        let message = format!(
            "loader constraint violation: when resolving field \"{name}\" of type {contested}, the class loader {} of \
             the current class, {}, and the class loader {} for the field's defining {}, {}, have different Class \
             objects for type {contested} ({}; {})",
            loader_name(thread, from.loader),
            from.binary_name(),
            loader_name(thread, declarer.loader),
            kind_of(declarer.access_flags),
            declarer.binary_name(),
            Party::of(from).whereabouts_with_parent(thread),
            Party::of(declarer).whereabouts_with_parent(thread),
        );
        return Err(thread.throw(errors::LINKAGE, message));
    }
    Ok(field)
}

/// The commonest case, in which no text need be read: a class names a field of its own, and nobody is to be told.
/// A compiler then uses the same entries of the pool for the reference as for the declaration.
fn own_field(from: EditionRef, class: ClassRef, index: u16) -> Option<FieldRef> {
    if from.class != class || runtime::listening(Topics::LOAD | Topics::INIT) {
        return None;
    }
    let file = from.file();
    let wanted = file.member_name_and_descriptor_indexes(index);
    let place = file.fields.iter().position(|member| (member.name_index, member.descriptor_index) == wanted)?;
    Some(class.fields[place].this())
}

/// Resolves a `CONSTANT_Fieldref`. A failure needs no record: once the class is resolved, it is bound to recur.
pub fn resolve_field(thread: &mut Thread, from: EditionRef, index: u16) -> Result<FieldRef> {
    let entry = entry(thread, from, index, &[tag::FIELDREF])?;
    if let Some(Resolved::Field(field)) = entry.get() {
        return Ok(field);
    }
    let class = resolve_class(thread, from, from.file().member_class_index(index))?;
    if let Some(field) = own_field(from, class, index) {
        entry.replace(None, Resolved::Field(field));
        return Ok(field);
    }
    let reference = from.file().member_ref(index);
    let field = find_field(thread, Some(from.class), class, reference.name, reference.descriptor)?;
    entry.replace(None, Resolved::Field(field));
    report::resolved(thread, from.class, ReferenceKind::Field, field.class, Some(field.name));
    if field.is_static() {
        report::static_use(thread, class, field.class, field.name);
    }
    Ok(field)
}

/// Throws the linking exceptions of `getfield`, `putfield`, `getstatic` and `putstatic` (JVMS 6.5).
pub fn link_field(thread: &mut Thread, from: MethodRef, index: u16, is_static: bool, is_put: bool) -> Result<FieldRef> {
    let field = resolve_field(thread, from.edition, index)?;
    let file = from.file();
    let (sort, initializer) = if is_static { ("static", "<clinit>") } else { ("non-static", "<init>") };
    let subject =
        || format!("field {}.{}", file.class_name(file.member_ref(index).class_index).replace('/', "."), field.name);
    if field.is_static() != is_static {
        return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, format!("Expected {sort} {}", subject())));
    }
    let place = if !is_put || !field.is(access::FINAL) {
        return Ok(field);
    } else if field.class != from.class {
        format!("class ({}) than the field's declaring class", from.class.binary_name())
    } else if file.major_version >= 53 && !from.has_name(initializer) {
        format!("method ({}) than the initializer method {initializer} ", from.name())
    } else {
        return Ok(field);
    };
    let message = format!("Update to {sort} final {} attempted from a different {place}", subject());
    Err(thread.throw(errors::ILLEGAL_ACCESS, message))
}
