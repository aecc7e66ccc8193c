//! What the callbacks of a walk of the heap are told of one object.
#![allow(unsafe_code)] // The callbacks are C, with the parameters that the specification gives them.

use runtime::{Bare, Class, ClassRef, Form, Kind, Obj, Object, Thread, known_classes, strings};

use crate::border::call_restricted;
use crate::environment::Env;

/// The start of `jvmtiHeapCallbacks`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Callbacks {
    pub object: usize,
    pub reference: usize,
    primitive_field: usize,
    primitive_array: usize,
    string: usize,
}

pub const ABORT: i32 = 0x8000;
/// Two kinds of reference, which a primitive field is said to be too.
pub const FIELD: u64 = 2;
pub const STATIC_FIELD: u64 = 8;

/// A `jvmtiHeapReferenceInfo` for a field, an element or a constant, which use only its first word.
pub fn reference_info(index: i32) -> [u64; 8] {
    [index as u64, 0, 0, 0, 0, 0, 0, 0]
}

/// An object, as the callbacks are told of it.
pub struct Visit<'t> {
    env: &'static Env,
    pub object: Obj<'t>,
    pub class_tag: i64,
}

impl<'t> Visit<'t> {
    pub fn new(thread: &Thread, env: &'static Env, object: Obj<'t>) -> Self {
        let class_tag = object.class().existing_mirror(thread).map_or(0, |mirror| env.tags.get(mirror));
        Visit { env, object, class_tag }
    }

    /// Calls back with the address of the object's tag between two lists of arguments. The agent may change the tag.
    fn call(&self, callback: usize, before: &[u64], after: &[u64]) -> i32 {
        self.call_with(callback, |tag| [before, &[tag], after].concat())
    }

    /// The same, with the arguments that a function makes of that address.
    pub fn call_with(&self, callback: usize, arguments: impl FnOnce(u64) -> Vec<u64>) -> i32 {
        let old = self.env.tags.get(self.object);
        let mut tag = old;
        let arguments = arguments((&raw mut tag).expose_provenance() as u64);
        // SAFETY: each caller passes what the specification lists for its callback.
        let answer = unsafe { call_restricted(callback, &arguments) } as i32;
        if tag != old {
            self.env.tags.set(self.object, tag);
        }
        answer
    }

    /// That of an array, and otherwise -1.
    pub fn length(&self) -> u64 {
        if self.object.class().is_array() { self.object.length() as u64 } else { u64::MAX }
    }

    /// Most callbacks start with the tag of the class and the size.
    pub fn call_sized(&self, callback: usize, after: &[u64]) -> i32 {
        self.call(callback, &[self.class_tag as u64, self.object.size() as u64], after)
    }

    /// Each bit of a filter names objects to leave out.
    pub fn is_filtered_out(&self, filter: i32) -> bool {
        let own = if self.env.tags.get(self.object) != 0 { 0x4 } else { 0x8 };
        let of_class = if self.class_tag != 0 { 0x10 } else { 0x20 };
        filter & (own | of_class) != 0
    }

    /// Tells of the object's primitive fields, elements or characters, and says whether the walk is to go on.
    pub fn report_primitives(&self, thread: &Thread, callbacks: &Callbacks, data: u64) -> bool {
        let (object, class) = (self.object, self.object.class());
        if callbacks.primitive_field != 0 && !self.report_fields(thread, callbacks.primitive_field, data) {
            return false;
        }
        let answer = match class.form {
            Form::Array(kind) if kind != Kind::Reference && callbacks.primitive_array != 0 => {
                let elements = object.raw().address() + heap::layout::ELEMENTS;
                let arguments = [object.length() as u64, type_letter(kind), elements as u64, data];
                self.call_sized(callbacks.primitive_array, &arguments)
            }
            _ if Some(class) == known_classes::STRING.loaded() && callbacks.string != 0 => {
                // It may have been stopped in its constructor.
                let value = class.field_named("value").map(|field| object.bare_field(thread, &field));
                if !matches!(value, Some(Bare::Reference(Some(_)))) {
                    return true;
                }
                let units = strings::to_utf16(thread, object);
                self.call_sized(
                    callbacks.string,
                    &[units.as_ptr().expose_provenance() as u64, units.len() as u64, data],
                )
            }
            _ => 0,
        };
        answer & ABORT == 0
    }

    /// The fields of an instance, or the statics of the class that a mirror stands for.
    fn report_fields(&self, thread: &Thread, callback: usize, data: u64) -> bool {
        let is_mirror = self.object.class().traits.is_mirror;
        let class = if is_mirror { Class::of_mirror(self.object) } else { self.object.class() };
        for (index, field) in numbered_fields(class) {
            let is_meant = if is_mirror { field.is_static() && field.class == class } else { !field.is_static() };
            if !is_meant {
                continue;
            }
            let Bare::Bits(bits) = self.object.bare_field(thread, field) else { continue };
            let info = reference_info(index);
            let kind = if is_mirror { STATIC_FIELD } else { FIELD };
            let before = [kind, info.as_ptr().expose_provenance() as u64, self.class_tag as u64];
            if self.call(callback, &before, &[bits, type_letter(field.kind), data]) & ABORT != 0 {
                return false;
            }
        }
        true
    }
}

fn type_letter(kind: Kind) -> u64 {
    Class::primitive(kind).descriptor().as_bytes()[0].into()
}

/// The fields of a class and its superclasses, numbered as the specification says: after those of all its interfaces.
pub fn numbered_fields(class: ClassRef) -> impl Iterator<Item = (i32, &'static runtime::Field)> {
    let of_interfaces: usize = class.all_interfaces.iter().map(|interface| interface.fields.len()).sum();
    let mut ancestry: Vec<_> = class.ancestry().collect();
    ancestry.reverse();
    let fields = ancestry.into_iter().flat_map(|class| class.get().fields).filter(|field| field.member().is_some());
    (of_interfaces as i32..).zip(fields)
}
