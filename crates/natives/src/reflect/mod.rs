//! Reflection: the library's objects for a class's members, and calls and accesses through them.
//!
//! A `Method`, `Constructor` or `Field` holds its class's mirror and, as its `slot`, its index in that class.

pub mod array;
pub mod boxing;
mod by_handle;
pub mod call;
pub mod constant_pool;
mod later_constants;
pub mod members;

use classfile::ClassFile;
use runtime::{ClassRef, Handle, Method, Note, Result, Thread, errors, known_classes, strings};

/// Whether the method has one of the annotations by which a JDK's own classes instruct the VM.
#[inline]
pub fn has_annotation(method: &Method, descriptor: &str) -> bool {
    method.class.loader.is_boot()
        && runtime::profile().has_vm_annotations
        && method.file().has_annotation(method.member().attributes, descriptor)
}

pub fn is_caller_sensitive(method: &Method) -> bool {
    method.has_note(Note::CallerSensitive, || has_annotation(method, "Ljdk/internal/reflect/CallerSensitive;"))
}

/// A `Class[]`.
pub fn mirrors<'s>(thread: &mut Thread<'s>, classes: &[ClassRef]) -> Result<Handle<'s>> {
    let component = known_classes::CLASS.get(thread)?;
    thread.new_array_from(component, classes, |thread, class| class.mirror(thread).map(Some))
}

pub fn optional_mirror<'s>(thread: &mut Thread<'s>, class: Option<ClassRef>) -> Result<Option<Handle<'s>>> {
    class.map(|class| class.mirror(thread)).transpose()
}

/// The interned string for a class file's text. The library compares members' names by identity.
pub fn name_string<'s>(thread: &mut Thread<'s>, name: &str) -> Result<Handle<'s>> {
    if name.is_ascii() {
        strings::intern_str(thread, name)
    } else {
        strings::intern_utf16(thread, &classfile::text::to_utf16(name))
    }
}

pub fn optional_name<'s>(thread: &mut Thread<'s>, name: Option<&str>) -> Result<Option<Handle<'s>>> {
    name.map(|name| name_string(thread, name)).transpose()
}

/// Checks that there is such an entry and, unless `tags` is empty, that it has one of them.
fn check_pool_index(thread: &mut Thread, file: &ClassFile, index: i32, tags: &[u8]) -> Result<u16> {
    match u16::try_from(index).ok().filter(|index| (1..file.constant_count()).contains(index)) {
        Some(index) if tags.is_empty() || tags.contains(&file.tag(index)) => Ok(index),
        Some(_) => Err(thread.throw(errors::ILLEGAL_ARGUMENT, "Wrong type at constant pool index")),
        None => Err(thread.throw(errors::ILLEGAL_ARGUMENT, "Constant pool index out of bounds")),
    }
}
