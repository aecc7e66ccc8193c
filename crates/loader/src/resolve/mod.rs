//! Resolution (JVMS 5.4.3): from a symbolic reference to the class, member or constant that it names.
//!
//! The run-time constant pool has one word for each entry. It is zero until the entry is resolved,
//! and then holds the result, or a record of the error that every later attempt must repeat.

pub mod constants;
mod failure;
pub mod fields;
pub mod instructions;
pub mod methods;

use std::sync::atomic::{AtomicU64, Ordering};

use classfile::ClassFile;
use events::{ReferenceKind, Topics};
use runtime::{ClassRef, Meta, Result, Thread, errors};

use self::failure::FailedResolution;
use crate::{check_class_access, load_class, report};

/// Set in a word whose low half points to a [`FailedResolution`].
const FAILED: u64 = 1 << 63;

fn file_of(class: ClassRef) -> &'static ClassFile {
    class.file().expect("only a class file has a constant pool")
}

/// The word of an entry that has one of these tags. Only unverified code can name any other.
fn entry(thread: &mut Thread, from: ClassRef, index: u16, tags: &[u8]) -> Result<&'static AtomicU64> {
    if tags.contains(&file_of(from).tag(index)) {
        return Ok(&from.get().resolved[usize::from(index)]);
    }
    Err(thread
        .throw(errors::VERIFY, format!("Illegal type at constant pool entry {index} in class {}", from.binary_name())))
}

/// Resolves an entry unless that has been done. Whichever result is published first, every thread gets.
fn once(
    thread: &mut Thread,
    from: ClassRef,
    word: &AtomicU64,
    resolve: impl FnOnce(&mut Thread) -> Result<u64>,
) -> Result<u64> {
    let mut current = word.load(Ordering::Acquire);
    if current == 0 {
        let result = thread.scope(resolve);
        let outcome = match result {
            Ok(value) => value,
            Err(_) => match FailedResolution::record(thread, from) {
                Some(failure) => FAILED | u64::from(failure.bits()),
                None => return result,
            },
        };
        match word.compare_exchange(0, outcome, Ordering::AcqRel, Ordering::Acquire) {
            Ok(_) => return result,
            Err(winner) => current = winner,
        }
        thread.take_pending();
    }
    match Meta::<FailedResolution>::from_bits(current as u32).filter(|_| current & FAILED != 0) {
        Some(failure) => Err(failure.repeat(thread)),
        None => Ok(current),
    }
}

fn pointer<T: 'static>(word: u64) -> Meta<T> {
    Meta::from_bits(word as u32).expect("a resolved entry is not zero")
}

/// What a `CONSTANT_Class` has been resolved to, if it has.
pub fn resolved_class(from: ClassRef, index: u16) -> Option<ClassRef> {
    let word = from.resolved.get(usize::from(index))?.load(Ordering::Acquire);
    Meta::from_bits(word as u32).filter(|_| word & FAILED == 0 && file_of(from).tag(index) == classfile::tag::CLASS)
}

/// JVMS 5.4.3.1.
pub fn resolve_class(thread: &mut Thread, from: ClassRef, index: u16) -> Result<ClassRef> {
    let word = entry(thread, from, index, &[classfile::tag::CLASS])?;
    let class = pointer(once(thread, from, word, |thread| {
        let name = file_of(from).class_name(index);
        // No loader knows a hidden class, but it can name itself, and so can what is spun for it.
        let is_meant = |&class: &ClassRef| match from.traits.hidden && !from.traits.spun {
            true => index == file_of(from).this_class,
            false => name == file_of(class).name(),
        };
        let class = match std::iter::once(from).chain(from.spun_for.get()).find(is_meant) {
            Some(class) => class,
            None => load_class(thread, from.loader, name)?,
        };
        check_class_access(thread, from, class)?;
        report::resolved(thread, from, ReferenceKind::Class, class, None);
        Ok(class.bits().into())
    })?);
    if runtime::listening(Topics::INIT) {
        report::array_use(thread, from, index, class);
    }
    Ok(class)
}

/// Resolves one type of a method type or a call site, which `from` must be able to access (JVMS 5.4.3.5).
pub fn resolve_type(thread: &mut Thread, from: ClassRef, descriptor: &str) -> Result<ClassRef> {
    let class = crate::resolve_descriptor(thread, from.loader, descriptor)?;
    if !class.element().is_primitive() {
        check_class_access(thread, from, class)?;
    }
    Ok(class)
}
