//! Method and field IDs, which are the members' own offsets in metaspace, and access to fields.

use std::collections::HashSet;

use runtime::{ClassRef, FieldRef, Handle, Kind, MethodRef, RawObject, Result, Thread, Value, debugging, errors};

use super::calls::value;
use crate::hosted::upcall::Name;

pub fn method_id<const STATIC: bool>(
    thread: &mut Thread,
    class: ClassRef,
    name: Option<Name>,
    Name(descriptor): Name,
) -> Result<MethodRef> {
    let name = name.as_ref().map_or("<init>", |name| &name.0);
    class.initialize(thread)?;
    let found = if name.starts_with('<') {
        class.declared_method(name, &descriptor)
    } else {
        let inherited = || loader::look_up_method(class, name, &descriptor).filter(|it| it.class.is_interface());
        class.method(name, &descriptor).or_else(inherited)
    };
    found.filter(|method| method.is_static() == STATIC).ok_or_else(|| {
        let modifier = if STATIC { "static " } else { "" };
        thread.throw(errors::NO_SUCH_METHOD, format!("{modifier}{}.{name}{descriptor}", class.descriptor()))
    })
}

pub fn field_id<const STATIC: bool>(
    thread: &mut Thread,
    class: ClassRef,
    Name(name): Name,
    Name(descriptor): Name,
) -> Result<FieldRef> {
    class.initialize(thread)?;
    let field = look_up_field(class, &name, &descriptor, STATIC).ok_or_else(|| {
        let message = if STATIC { name.clone() } else { format!("{}.{name} {descriptor}", class.binary_name()) };
        thread.throw(errors::NO_SUCH_FIELD, message)
    })?;
    // A superinterface is not initialized with the class, yet C can read its constants.
    if field.class.is_interface() && !field.class.is_initialized() {
        loader::assign_constants(thread, field.class)?;
    }
    Ok(field)
}

/// In the order of JVMS 5.4.3.2, but a field of the wrong kind hides nothing.
fn look_up_field(class: ClassRef, name: &str, descriptor: &str, is_static: bool) -> Option<FieldRef> {
    let declared = |holder: ClassRef| holder.declared_field(name, descriptor).filter(|it| it.is_static() == is_static);
    let mut searched = HashSet::new();
    let mut to_search = vec![class];
    while let Some(holder) = to_search.pop() {
        if let Some(field) = declared(holder) {
            return Some(field);
        }
        // An interface can be reached in very many ways.
        if !holder.is_interface() || searched.insert(holder) {
            to_search.extend(holder.superclass);
            to_search.extend(holder.interfaces.iter().rev());
        }
    }
    None
}

pub fn get<'s>(thread: &mut Thread<'s>, object: Handle, field: FieldRef) -> Result<Value<'s>> {
    debugging::follower().inspect(|debugger| debugger.c_uses_field(thread, object, field, None));
    // SAFETY: JNI has C name a field that the object has.
    Ok(unsafe { object.field_unchecked(thread, &field) })
}

pub fn set(thread: &mut Thread, object: Handle, field: FieldRef, bits: u64) -> Result<()> {
    // As with `putfield`, a boolean is its lowest bit.
    let value = value(thread, field.kind, if field.kind == Kind::Boolean { bits & 1 } else { bits });
    debugging::follower().inspect(|debugger| debugger.c_uses_field(thread, object, field, Some(value)));
    // SAFETY: JNI has C name a field that the object has, and pass a value of its type.
    unsafe { object.set_field_unchecked(&field, value) };
    Ok(())
}

pub fn get_static<'s>(thread: &mut Thread<'s>, _class: u64, field: FieldRef) -> Result<Value<'s>> {
    let mirror = field.class.mirror(thread)?;
    get(thread, mirror, field)
}

pub fn set_static(thread: &mut Thread, _class: u64, field: FieldRef, bits: u64) -> Result<()> {
    let mirror = field.class.mirror(thread)?;
    set(thread, mirror, field, bits)
}

pub fn from_reflected_method(thread: &mut Thread, executable: Handle) -> Result<MethodRef> {
    let method = natives::reflect::members::method_of(thread, executable);
    method.class.initialize(thread).map(|()| method)
}

pub fn from_reflected_field(thread: &mut Thread, reflected: Handle) -> Result<FieldRef> {
    let field = natives::reflect::members::field_of(thread, reflected);
    field.class.initialize(thread).map(|()| field)
}

pub fn to_reflected_method<'s>(thread: &mut Thread<'s>, _class: u64, method: MethodRef) -> Result<Handle<'s>> {
    natives::reflect::members::new_executable(thread, method)
}

pub fn to_reflected_field<'s>(thread: &mut Thread<'s>, _class: u64, field: FieldRef) -> Result<Handle<'s>> {
    natives::reflect::members::new_field(thread, field)
}
