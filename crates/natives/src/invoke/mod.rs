//! The VM's side of a JDK's `java.lang.invoke`.
//!
//! The library does nearly all of it in Java: it turns a method handle into a *lambda form*, a small
//! static method in a hidden class. The VM asks it for the form that serves each call site or
//! constant (this file), and tells it which method or field a name stands for (`member_name`).

pub mod member_name;

use classfile::{Constant, descriptor, reference_kind};
use runtime::services::Linked;
use runtime::{
    Class, EditionRef, Handle, Kind, KnownClass, Object, Result, Thread, Value, errors, known_classes, strings,
};

use crate::reflect::boxing;

static NATIVES: KnownClass = KnownClass::new("java/lang/invoke/MethodHandleNatives");

/// Calls a method of `MethodHandleNatives`. No two that the VM calls share a name.
fn upcall<'s>(thread: &mut Thread<'s>, name: &str, arguments: &[Value]) -> Result<Option<Handle<'s>>> {
    if !runtime::profile().has_method_handles {
        return Err(thread.throw(errors::NO_CLASS_DEF_FOUND, "java/lang/invoke/MethodHandle"));
    }
    let class = NATIVES.initialized(thread)?;
    let Some(method) = class.methods.iter().find(|method| method.name() == name) else {
        return Err(thread.throw(errors::NO_SUCH_METHOD, format!("MethodHandleNatives.{name}")));
    };
    thread.call(method.this(), arguments).map(Value::reference)
}

/// The mirror of the type that a field descriptor in `from` names.
fn type_of<'s>(thread: &mut Thread<'s>, from: EditionRef, descriptor: &str) -> Result<Handle<'s>> {
    loader::resolve_type(thread, from.class, descriptor)?.mirror(thread)
}

/// JVMS 5.4.3.5.
fn method_type<'s>(thread: &mut Thread<'s>, from: EditionRef, descriptor: &str) -> Result<Option<Handle<'s>>> {
    let (class, parameters) = (known_classes::CLASS.get(thread)?, Vec::from_iter(descriptor::parameters(descriptor)));
    let parameters = thread.new_array_from(class, &parameters, |thread, it| type_of(thread, from, it).map(Some))?;
    let result = type_of(thread, from, descriptor::return_type(descriptor))?;
    upcall(thread, "findMethodHandleType", &[result.into(), parameters.into()])
}

fn method_handle<'s>(thread: &mut Thread<'s>, from: EditionRef, kind: u8, index: u16) -> Result<Option<Handle<'s>>> {
    let member = from.file().member_ref(index);
    let class = loader::resolve_class(thread, from, member.class_index)?;
    // Resolving the member first gives the errors of JVMS 5.4.3.2 to 5.4.3.4.
    let member_type = if kind <= reference_kind::PUT_STATIC {
        loader::resolve_field(thread, from, index)?;
        Some(type_of(thread, from, member.descriptor)?)
    } else {
        loader::resolve_method(thread, from, index)?;
        method_type(thread, from, member.descriptor)?
    };
    let (from, class, name) =
        (from.class.mirror(thread)?, class.mirror(thread)?, strings::intern_str(thread, member.name)?);
    let arguments = [from.into(), i32::from(kind).into(), class.into(), name.into(), member_type.into()];
    upcall(thread, "linkMethodHandleConstant", &arguments)
}

/// A loadable constant as an object.
fn boxed_constant<'s>(thread: &mut Thread<'s>, from: EditionRef, index: u16) -> Result<Option<Handle<'s>>> {
    let bits = match loader::resolve_constant(thread, from, index)? {
        loader::Constant::Cell(cell) => return Ok(cell.handle(thread)),
        loader::Constant::Primitive(bits) => bits,
    };
    let kind = match from.file().constant(index) {
        Constant::Integer(_) => Kind::Int,
        Constant::Long(_) => Kind::Long,
        Constant::Float(_) => Kind::Float,
        Constant::Double(_) => Kind::Double,
        _ => Kind::of(from.file().member_descriptor(index)),
    };
    boxing::boxed(thread, kind, Value::number(kind, bits))
}

/// What a bootstrap method is to be called with (JVMS 5.4.3.6), in the order that the library takes it.
fn bootstrap_arguments<'s>(thread: &mut Thread<'s>, from: EditionRef, index: u16) -> Result<Vec<Value<'s>>> {
    let file = from.file();
    let (Constant::Dynamic { bootstrap_method_attr_index, name_and_type_index }
    | Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index }) = file.constant(index)
    else {
        return Err(thread.throw(errors::CLASS_FORMAT, format!("Invalid constant pool index {index}")));
    };
    let Some(bootstrap) = file.bootstrap_method(bootstrap_method_attr_index) else {
        return Err(thread.throw(errors::CLASS_FORMAT, "Missing BootstrapMethods attribute"));
    };
    let method = boxed_constant(thread, from, bootstrap.method_ref)?;
    let (name, descriptor) = file.name_and_type(name_and_type_index);
    let site_type = match descriptor.starts_with('(') {
        true => method_type(thread, from, descriptor)?,
        false => Some(type_of(thread, from, descriptor)?),
    };
    let (object, indexes) = (known_classes::OBJECT.get(thread)?, Vec::from_iter(bootstrap.arguments));
    let statics = thread.new_array_from(object, &indexes, |thread, &index| boxed_constant(thread, from, index))?;
    // One argument goes bare, unless it could be taken for a list of them.
    let statics = match indexes.len() {
        0 => None,
        1 => statics.element_handle(thread, 0).filter(|only| !only.class().is_array()).or(Some(statics)),
        _ => Some(statics),
    };
    let mut arguments = vec![from.class.mirror(thread)?.into()];
    if runtime::profile().linkers_take_pool_index {
        arguments.push(Value::Int(index.into()));
    }
    arguments.extend([method, Some(strings::intern_str(thread, name)?), site_type, statics].map(Value::from));
    Ok(arguments)
}

/// Calls a linker of the library, which returns a lambda form's method and leaves its appendix in an array.
fn link<'s>(thread: &mut Thread<'s>, from: EditionRef, linker: &str, mut arguments: Vec<Value<'s>>) -> Result<Linked> {
    let object = known_classes::OBJECT.get(thread)?;
    let appendix = thread.new_array_of(object, 1)?;
    arguments.push(appendix.into());
    let Some(method) = upcall(thread, linker, &arguments)?.and_then(|member| member_name::target(thread, member))
    else {
        return Err(thread.throw(errors::LINKAGE, format!("MethodHandleNatives.{linker} gave no method")));
    };
    from.class.home.depend_on(thread, method.class)?;
    let cell = from.class.home.new_cell(thread)?;
    cell.set(thread, appendix.reference_element(thread, 0));
    Ok(Linked { method, appendix: Some(cell) })
}

/// Links an `invokedynamic` instruction by running its bootstrap method.
pub fn link_call_site(thread: &mut Thread, from: EditionRef, index: u16) -> Result<Linked> {
    let arguments = bootstrap_arguments(thread, from, index)?;
    link(thread, from, "linkCallSite", arguments)
}

/// See [`runtime::services::Binding::link_polymorphic`].
pub fn link_polymorphic(thread: &mut Thread, from: EditionRef, index: u16) -> Result<Linked> {
    let member = from.file().member_ref(index);
    let class = loader::resolve_class(thread, from, member.class_index)?.mirror(thread)?;
    let (name, call_type) = (strings::intern_str(thread, member.name)?, method_type(thread, from, member.descriptor)?);
    let kind = i32::from(reference_kind::INVOKE_VIRTUAL);
    let arguments = vec![from.class.mirror(thread)?.into(), kind.into(), class.into(), name.into(), call_type.into()];
    link(thread, from, "linkMethod", arguments)
}

/// The body of a signature polymorphic method, which only reflection and JNI can reach.
pub fn refuse_reflective_call<'s>(thread: &mut Thread<'s>, args: runtime::Args) -> Result<Value<'s>> {
    let method = args.method();
    let message = match method.class.name {
        "java/lang/invoke/MethodHandle" => format!("MethodHandle.{} cannot be invoked reflectively", method.name()),
        _ if runtime::profile().wording.refuses_reflective_var_handle => {
            "VarHandle access mode methods cannot be invoked reflectively".into()
        }
        _ => return Err(thread.throw(errors::UNSATISFIED_LINK, format!("'{}'", method.external_name()))),
    };
    Err(thread.throw(errors::UNSUPPORTED_OPERATION, message))
}

/// See [`runtime::services::Binding::resolve_dynamic_constant`].
pub fn resolve_dynamic_constant<'s>(thread: &mut Thread<'s>, from: EditionRef, index: u16) -> Result<Value<'s>> {
    let file = from.file();
    match file.constant(index) {
        Constant::MethodType { descriptor_index } => {
            method_type(thread, from, file.utf8(descriptor_index)).map(Value::from)
        }
        Constant::MethodHandle { reference_kind, reference_index } => {
            method_handle(thread, from, reference_kind, reference_index).map(Value::from)
        }
        _ => {
            let arguments = bootstrap_arguments(thread, from, index)?;
            let value = upcall(thread, "linkDynamicConstant", &arguments)?;
            match Kind::of(file.member_descriptor(index)) {
                Kind::Reference => Ok(value.into()),
                kind => boxing::converted(thread, value, Class::primitive(kind))
                    .ok_or_else(|| thread.throw(errors::INTERNAL, "primitive is not properly boxed")),
            }
        }
    }
}
