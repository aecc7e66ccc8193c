//! Reflection: the library's objects for a class's members, and calls and accesses through them.
//!
//! A `Method`, `Constructor` or `Field` holds its class's mirror and, as its `slot`, its index in that class.

pub mod array;
pub mod boxing;
pub mod call;
pub mod constant_pool;
pub mod members;

use runtime::{ClassRef, Handle, Method, Result, Thread, known_classes, strings};

/// Whether the method has one of the annotations by which a JDK's own classes instruct the VM.
#[inline]
pub fn has_annotation(method: &Method, descriptor: &str) -> bool {
    method.class.loader.is_boot()
        && runtime::profile().has_vm_annotations
        && method.file().has_annotation(method.member().attributes, descriptor)
}

pub fn is_caller_sensitive(method: &Method) -> bool {
    has_annotation(method, "Ljdk/internal/reflect/CallerSensitive;")
}

/// A `Class[]`.
pub fn mirrors(thread: &mut Thread, classes: &[ClassRef]) -> Result<Handle> {
    let component = known_classes::CLASS.get(thread)?;
    thread.new_array_from(component, classes, |thread, class| class.mirror(thread).map(Some))
}

pub fn optional_mirror(thread: &mut Thread, class: Option<ClassRef>) -> Result<Option<Handle>> {
    class.map(|class| class.mirror(thread)).transpose()
}

/// The interned string for a class file's text. The library compares members' names by identity.
pub fn name_string(thread: &mut Thread, name: &str) -> Result<Handle> {
    if name.is_ascii() {
        strings::intern_str(thread, name)
    } else {
        strings::intern_utf16(thread, &classfile::text::to_utf16(name))
    }
}

pub fn optional_name(thread: &mut Thread, name: Option<&str>) -> Result<Option<Handle>> {
    name.map(|name| name_string(thread, name)).transpose()
}
