//! Resolution (JVMS 5.4.3): from a symbolic reference to the class, member or constant that it names.
//!
//! The run-time constant pool has a [`PoolEntry`] for each entry. It is empty until the entry is resolved,
//! and then holds the result, or a record of the error that every later attempt must repeat. An index
//! means something only in one edition of a class, so that is what a reference is resolved `from`.

pub mod constants;
mod failure;
pub mod fields;
pub mod instructions;
pub mod methods;

use events::{ReferenceKind, Topics};
use runtime::{ClassRef, EditionRef, Meta, PoolEntry, Resolved, Result, Thread, Thrown, errors};

use self::failure::FailedResolution;
use crate::{check_class_access, load_for, report};

/// An entry that has one of these tags. Only unverified code can name any other.
#[inline(always)]
fn entry(thread: &mut Thread, from: EditionRef, index: u16, tags: &[u8]) -> Result<&'static PoolEntry> {
    if tags.contains(&from.file().tag(index)) {
        return Ok(&from.get().resolved[usize::from(index)]);
    }
    Err(illegal_type(thread, from, index))
}

#[cold]
fn illegal_type(thread: &mut Thread, from: EditionRef, index: u16) -> Thrown {
    thread.throw(
        errors::VERIFY,
        format!("Illegal type at constant pool entry {index} in class {}", from.class.binary_name()),
    )
}

/// Resolves an entry unless that has been done. Whichever result is published first, every thread gets.
fn once(
    thread: &mut Thread,
    from: EditionRef,
    entry: &PoolEntry,
    resolve: impl FnOnce(&mut Thread) -> Result<Resolved>,
) -> Result<Resolved> {
    if entry.get().is_none() {
        let result = thread.scope(resolve);
        let outcome = match result {
            Ok(resolved) => resolved,
            Err(_) => match FailedResolution::of_pending(thread) {
                Some(failure) => new_record(from, failure),
                None => return result,
            },
        };
        if entry.replace(None, outcome) {
            return result;
        }
        thread.take_pending();
    }
    let published = entry.get().expect("an entry never becomes empty again");
    match record::<FailedResolution>(published) {
        Some(failure) => Err(failure.repeat(thread)),
        None => Ok(published),
    }
}

/// Puts a value of this crate's own where an entry of `from` can point to it.
fn new_record<T: Send + Sync + 'static>(from: EditionRef, value: T) -> Resolved {
    let arena = &from.class.home.arena;
    Resolved::Record(arena.erase(arena.alloc(value)))
}

/// What `new_record` was given, if that was a `T`.
fn record<T: 'static>(resolved: Resolved) -> Option<Meta<T>> {
    if let Resolved::Record(record) = resolved { record.downcast() } else { None }
}

/// What a `CONSTANT_Class` has been resolved to, if it has.
pub fn resolved_class(from: EditionRef, index: u16) -> Option<ClassRef> {
    if let Resolved::Class(class) = from.resolved.get(usize::from(index))?.get()? { Some(class) } else { None }
}

/// JVMS 5.4.3.1.
pub fn resolve_class(thread: &mut Thread, from: EditionRef, index: u16) -> Result<ClassRef> {
    let class = match resolved_class(from, index) {
        Some(class) => class,
        None => resolve_class_anew(thread, from, index)?,
    };
    if runtime::listening(Topics::INIT) {
        report::array_use(thread, from.class, index, class);
    }
    Ok(class)
}

#[inline(never)]
fn resolve_class_anew(thread: &mut Thread, from: EditionRef, index: u16) -> Result<ClassRef> {
    let entry = entry(thread, from, index, &[classfile::tag::CLASS])?;
    let resolved = once(thread, from, entry, |thread| {
        let (file, from) = (from.file(), from.class);
        let name = file.class_name(index);
        // No loader knows a hidden class, but it can name itself, and so can what is spun for it.
        let is_meant = |&class: &ClassRef| match from.traits.hidden && !from.traits.spun {
            true => index == file.this_class,
            false if class.traits.hidden => class.file().is_some_and(|file| name == file.name()),
            false => name == class.name,
        };
        let class = match std::iter::once(from).chain(from.spun_for.get()).find(is_meant) {
            Some(class) => class,
            None => load_for(thread, from, name)?,
        };
        check_class_access(thread, from, class)?;
        report::resolved(thread, from, ReferenceKind::Class, class, None);
        Ok(Resolved::Class(class))
    })?;
    let Resolved::Class(class) = resolved else { unreachable!("only this function fills such an entry") };
    Ok(class)
}

/// Resolves one type of a method type or a call site, which `from` must be able to access (JVMS 5.4.3.5).
pub fn resolve_type(thread: &mut Thread, from: ClassRef, descriptor: &str) -> Result<ClassRef> {
    let class = crate::load_type_for(thread, from, descriptor)?;
    if !class.element().is_primitive() {
        check_class_access(thread, from, class)?;
    }
    Ok(class)
}
