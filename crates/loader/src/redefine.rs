//! What a class file must be like to replace that of a loaded class. The rules are HotSpot's: the code, the constants
//! and most attributes may change, but nothing from which the class was laid out or others were linked.

use classfile::{ClassFile, Indexes, Member};
use hashbrown::HashMap;
use runtime::{ClassRef, MethodRef, Object, Thread, errors};

use crate::load::derive::parsing_options;
use crate::load::{room, sources};
use crate::verify::verify_replacement;

/// Why a file cannot replace another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Malformed,
    UnsupportedVersion,
    OtherName,
    FailsVerification,
    OutOfMemory,
    SupertypesChanged,
    ClassModifiersChanged,
    /// The nest, the record's components or the permitted subclasses.
    ClassAttributeChanged,
    FieldsChanged,
    MethodAdded,
    MethodDeleted,
    MethodModifiersChanged,
}

/// Parses and verifies a file for [`Class::replace_edition`](runtime::Class::replace_edition). The class must have one.
pub fn check(thread: &mut Thread, class: ClassRef, bytes: Vec<u8>) -> Result<ClassFile, Refusal> {
    let old = class.file().ok_or(Refusal::OtherName)?;
    let parsed = ClassFile::parse_named(bytes.into(), Some(class.name), parsing_options(false));
    let mut new = parsed.map_err(|error| match error.class {
        errors::NO_CLASS_DEF_FOUND => Refusal::OtherName,
        errors::CLASS_FORMAT => Refusal::Malformed,
        _ => Refusal::UnsupportedVersion,
    })?;
    compare_classes(old, &new)?;
    new.methods = methods_in_old_order(old, &new)?;

    let checked = crate::link(thread, class)
        .and_then(|()| verify_replacement(thread, class, &new))
        .and_then(|()| room::ensure(thread, new.bytes().len()));
    match checked.map_err(|thrown| thread.catch(thrown).class().name) {
        Ok(()) => Ok(new),
        Err(errors::OUT_OF_MEMORY) => Err(Refusal::OutOfMemory),
        Err(_) => Err(Refusal::FailsVerification),
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn compare_classes<'a>(old: &'a ClassFile, new: &'a ClassFile) -> Result<(), Refusal> {
    let interfaces = |file: &'a ClassFile| file.interfaces.iter().map(move |&index| file.class_name(index));
    let same_supertypes = old.super_name() == new.super_name() && interfaces(old).eq(interfaces(new));
    require(same_supertypes, Refusal::SupertypesChanged)?;
    require(old.access_flags == new.access_flags, Refusal::ClassModifiersChanged)?;

    let attributes = |file: &'a ClassFile| {
        let host = file.nest_host().map(|index| file.class_name(index));
        let permitted = file.permitted_subclasses().map(|indexes| sorted_names(file, indexes));
        let components = file.record_components().map(|components| {
            Vec::from_iter(components.iter().map(|it| (file.utf8(it.name_index), file.utf8(it.descriptor_index))))
        });
        (host, sorted_names(file, file.nest_members()), permitted, components)
    };
    require(attributes(old) == attributes(new), Refusal::ClassAttributeChanged)?;

    let fields = |file: &'a ClassFile| file.fields.iter().map(move |field| (key(file, field), field.access_flags));
    require(fields(old).eq(fields(new)), Refusal::FieldsChanged)
}

fn sorted_names<'a>(file: &'a ClassFile, indexes: Indexes) -> Vec<&'a str> {
    let mut names: Vec<_> = indexes.map(|index| file.class_name(index)).collect();
    names.sort_unstable();
    names
}

fn key<'a>(file: &'a ClassFile, member: &Member) -> [&'a [u8]; 2] {
    [member.name_index, member.descriptor_index].map(|index| file.modified_utf8(index))
}

/// The order of methods means nothing, but a method is known by its place.
fn methods_in_old_order(old: &ClassFile, new: &ClassFile) -> Result<Vec<Member>, Refusal> {
    let mut unmatched: HashMap<_, _> = new.methods.iter().map(|method| (key(new, method), *method)).collect();
    let twins: Vec<_> = old.methods.iter().map(|method| unmatched.remove(&key(old, method))).collect();
    require(unmatched.is_empty(), Refusal::MethodAdded)?;
    let twins: Vec<Member> = twins.into_iter().collect::<Option<_>>().ok_or(Refusal::MethodDeleted)?;
    let same_modifiers = old.methods.iter().zip(&twins).all(|(method, twin)| method.access_flags == twin.access_flags);
    require(same_modifiers, Refusal::MethodModifiersChanged)?;
    Ok(twins)
}

/// Whether a method of the library still does what the library's own class file says. Only then may the VM do its work
/// in another way.
#[inline]
pub fn is_as_shipped(method: MethodRef) -> bool {
    !method.edition.is_instrumented() || equals_shipped(method).unwrap_or(false)
}

#[cold]
fn equals_shipped(method: MethodRef) -> Option<bool> {
    let shipped = ClassFile::parse(sources::find(method.class.name)?.bytes, parsing_options(true)).ok()?;
    let twin = shipped.find_member(method.name(), method.descriptor())?;
    Some(shipped.has_equivalent_code(twin, method.file(), method.member()))
}
