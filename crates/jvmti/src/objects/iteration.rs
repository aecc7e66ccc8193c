//! Calling an agent back for each object of the heap, with the world stopped. The objects are those that a root or a
//! tag leads to, so no collection is needed first, and one that the program can no longer reach is mostly not met.
#![allow(unsafe_code)] // The callbacks are C, with the parameters that the specification gives them.

use std::collections::HashSet;

use runtime::{Bare, Class, ClassRef, Form, Kind, Loader, Obj, Object, Thread, known_classes, strings};

use crate::border::{In, call_restricted};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { table;
        111 LIVE TAG_OBJECTS => |thread: &mut Thread, env: &'static Env, filter: i32, callback: usize, data: u64| {
            iterate_plainly(thread, env, None, filter, callback, data)
        };
        112 LIVE TAG_OBJECTS => |thread: &mut Thread, env: &'static Env, of: ClassRef, filter: i32, callback: usize, data: u64| {
            iterate_plainly(thread, env, Some(of), filter, callback, data)
        };
        116 LIVE TAG_OBJECTS => iterate_through_heap;
    }
}

/// Visits objects until `visit` gives false.
fn for_each_object(thread: &mut Thread, env: &Env, mut visit: impl FnMut(&Thread, Obj) -> bool) {
    thread.stop_world(|thread, all| {
        let mut waiting = thread.strong_roots(all);
        waiting.extend(env.tags.all(thread).into_iter().map(|(object, _)| object));
        let classes = Loader::all().into_iter().flat_map(|loader| loader.classes());
        waiting.extend(classes.filter_map(|class| class.existing_mirror(thread)));
        let mut seen = HashSet::new();
        while let Some(object) = waiting.pop() {
            if !seen.insert(object.raw().bits()) {
                continue;
            }
            if !visit(thread, object) {
                return;
            }
            waiting.extend(object.strong_references(thread).flatten());
            if object.class().strength.is_some()
                && let Some(referent) = object.class().ancestry().find(|it| it.name == "java/lang/ref/Reference")
                && let Some(field) = referent.field_named("referent")
                && let Bare::Reference(referent) = object.bare_field(thread, &field)
            {
                waiting.extend(referent);
            }
        }
    });
}

/// An object, as the callbacks are told of it.
struct Visit<'t> {
    env: &'static Env,
    object: Obj<'t>,
    class_tag: i64,
}

impl<'t> Visit<'t> {
    fn new(thread: &Thread, env: &'static Env, object: Obj<'t>) -> Self {
        let class_tag = object.class().existing_mirror(thread).map_or(0, |mirror| env.tags.get(mirror));
        Visit { env, object, class_tag }
    }

    /// Calls back with the address of the object's tag between two lists of arguments. The agent may change the tag.
    fn call(&self, callback: usize, before: &[u64], after: &[u64]) -> i32 {
        let old = self.env.tags.get(self.object);
        let mut tag = old;
        let arguments = [before, &[(&raw mut tag).expose_provenance() as u64], after].concat();
        // SAFETY: each caller passes what the specification lists for its callback.
        let answer = unsafe { call_restricted(callback, &arguments) } as i32;
        if tag != old {
            self.env.tags.set(self.object, tag);
        }
        answer
    }

    /// Most callbacks start with the tag of the class and the size.
    fn call_sized(&self, callback: usize, after: &[u64]) -> i32 {
        self.call(callback, &[self.class_tag as u64, self.object.size() as u64], after)
    }
}

/// The functions of JVMTI 1.0, whose callback answers zero to stop.
fn iterate_plainly(
    thread: &mut Thread,
    env: &'static Env,
    of: Option<ClassRef>,
    filter: i32,
    callback: usize,
    data: u64,
) -> Result<()> {
    const TAGGED: i32 = 1;
    const UNTAGGED: i32 = 2;
    if callback == 0 {
        return Err(Error::NullPointer);
    }
    if !(TAGGED..=TAGGED | UNTAGGED).contains(&filter) {
        return Err(Error::IllegalArgument);
    }
    for_each_object(thread, env, |thread, object| {
        let kind = if env.tags.get(object) == 0 { UNTAGGED } else { TAGGED };
        let is_wanted = filter & kind != 0 && of.is_none_or(|class| object.is_instance_of(class));
        !is_wanted || Visit::new(thread, env, object).call_sized(callback, &[data]) != 0
    });
    Ok(())
}

/// The start of `jvmtiHeapCallbacks`.
#[derive(Clone, Copy)]
#[repr(C)]
struct Callbacks {
    object: usize,
    reference: usize,
    primitive_field: usize,
    primitive_array: usize,
    string: usize,
}

const ABORT: i32 = 0x8000;

fn iterate_through_heap(
    thread: &mut Thread,
    env: &'static Env,
    filter: i32,
    of: Option<ClassRef>,
    callbacks: In<Callbacks>,
    data: u64,
) -> Result<()> {
    let callbacks = callbacks.get();
    for_each_object(thread, env, |thread, object| {
        let visit = Visit::new(thread, env, object);
        if visit.is_filtered_out(filter) || of.is_some_and(|class| object.class() != class) {
            return true;
        }
        let length = if object.class().is_array() { object.length() as i64 } else { -1 };
        let goes_on = callbacks.object == 0 || visit.call_sized(callbacks.object, &[length as u64, data]) & ABORT == 0;
        goes_on && visit.report_primitives(thread, &callbacks, data)
    });
    Ok(())
}

impl Visit<'_> {
    /// Each bit of a filter names objects to leave out.
    fn is_filtered_out(&self, filter: i32) -> bool {
        let own = if self.env.tags.get(self.object) != 0 { 0x4 } else { 0x8 };
        let of_class = if self.class_tag != 0 { 0x10 } else { 0x20 };
        filter & (own | of_class) != 0
    }

    /// Tells of the object's primitive fields, elements or characters, and says whether the walk is to go on.
    fn report_primitives(&self, thread: &Thread, callbacks: &Callbacks, data: u64) -> bool {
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
        const FIELD: u64 = 2;
        const STATIC_FIELD: u64 = 8;
        let is_mirror = self.object.class().traits.is_mirror;
        let class = if is_mirror { Class::of_mirror(self.object) } else { self.object.class() };
        for (index, field) in numbered_fields(class) {
            let is_meant = if is_mirror { field.is_static() && field.class == class } else { !field.is_static() };
            if !is_meant {
                continue;
            }
            let Bare::Bits(bits) = self.object.bare_field(thread, field) else { continue };
            // A `jvmtiHeapReferenceInfo`, of which a field has only the first word.
            let info = [index, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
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
fn numbered_fields(class: ClassRef) -> impl Iterator<Item = (i32, &'static runtime::Field)> {
    let of_interfaces: usize = class.all_interfaces.iter().map(|interface| interface.fields.len()).sum();
    let mut ancestry: Vec<_> = class.ancestry().collect();
    ancestry.reverse();
    let fields = ancestry.into_iter().flat_map(|class| class.get().fields).filter(|field| field.member().is_some());
    (of_interfaces as i32..).zip(fields)
}
