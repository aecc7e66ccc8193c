//! Calls through `Method` and `Constructor`, and the question of who is calling.
#![allow(unsafe_code)] // Reflection checks the arguments itself, so the call need not do it again.

use runtime::{
    Class, ClassRef, Diverted, Handle, Method, MethodRef, Note, Object, Result, Thread, Thrown, Value, access,
    diverting, errors, native,
};
use smallvec::SmallVec;

use super::{boxing, by_handle, members, optional_mirror};
use crate::table::{Table, checked};

const INVOKE: &[(&str, &str, runtime::NativeFn)] = &[(
    "invoke0",
    "(Ljava/lang/reflect/Method;Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;",
    diverting!(invoke),
)];
const NEW_INSTANCE: &[(&str, &str, runtime::NativeFn)] = &[(
    "newInstance0",
    "(Ljava/lang/reflect/Constructor;[Ljava/lang/Object;)Ljava/lang/Object;",
    diverting!(new_instance),
)];

pub static NATIVES: Table = checked(&[
    (NATIVE_ACCESSOR, INVOKE),
    ("jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor", INVOKE),
    ("jdk/internal/reflect/NativeConstructorAccessorImpl", NEW_INSTANCE),
    ("jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor", NEW_INSTANCE),
    (
        "jdk/internal/reflect/Reflection",
        &[
            ("getCallerClass", "()Ljava/lang/Class;", native!(caller_class)),
            ("getClassAccessFlags", "(Ljava/lang/Class;)I", pure!(|it: ClassRef| crate::lang::class::access_flags(it))),
        ],
    ),
]);

const NATIVE_ACCESSOR: &str = "jdk/internal/reflect/NativeMethodAccessorImpl";

/// Whether the method only passes a call on, so that its caller counts as the caller.
#[inline]
pub fn is_transparent(method: &Method) -> bool {
    method.has_note(Note::Transparent, || passes_calls_on(method))
}

#[cold]
fn passes_calls_on(method: &Method) -> bool {
    let class = method.class;
    let is_accessor =
        |class: ClassRef| class.name == "jdk/internal/reflect/MethodAccessorImpl" && class.loader.is_boot();
    class.ancestry().any(is_accessor)
        || class.loader.is_boot()
            && (class.name == NATIVE_ACCESSOR
                || class.traits.spun && class.name.starts_with("java/lang/invoke/Polymorphic")
                || class.name == "java/lang/reflect/Method" && method.has_name("invoke")
                || crate::reflect::has_annotation(method, "Ljava/lang/invoke/LambdaForm$Compiled;"))
}

/// The first two frames are this native and the method that asks.
fn caller_class<'s>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    let caller = thread.activations().skip(2).find(|frame| !is_transparent(&frame.method));
    optional_mirror(thread, caller.map(|frame| frame.method.class))
}

fn invoke<'s>(
    thread: &mut Thread<'s>,
    method: Handle,
    receiver: Option<Handle<'s>>,
    given: Option<Handle>,
) -> Diverted<Option<Handle<'s>>> {
    // SAFETY: this is `invoke0`.
    unsafe { by_handle::OF_METHODS.forward(thread, method) }?;
    let resolved = members::method_of(thread, method);
    resolved.class.initialize(thread)?;
    let receiver = if resolved.is_static() { None } else { Some(check_receiver(thread, resolved, receiver)?) };
    let arguments = arguments(thread, method, receiver, given)?;
    let selected = receiver.map_or(Ok(resolved), |receiver| receiver.class().select(thread, resolved));
    let result = selected.and_then(|selected| call(thread, selected, &arguments));
    let result = result.map_err(|thrown| wrap(thread, thrown))?;
    Ok(boxing::boxed(thread, resolved.return_kind(), result)?)
}

fn new_instance<'s>(thread: &mut Thread<'s>, constructor: Handle, given: Option<Handle>) -> Diverted<Handle<'s>> {
    // SAFETY: this is `newInstance0`.
    unsafe { by_handle::OF_CONSTRUCTORS.forward(thread, constructor) }?;
    let method = members::method_of(thread, constructor);
    method.class.initialize(thread)?;
    if method.class.is(access::ABSTRACT) || method.class.traits.is_mirror {
        return Err(thread.throw("java/lang/InstantiationException", method.class.binary_name()).into());
    }
    let object = thread.new_instance(method.class)?;
    let arguments = arguments(thread, constructor, Some(object), given)?;
    call(thread, method, &arguments).map_err(|thrown| wrap(thread, thrown))?;
    Ok(object)
}

fn check_receiver<'s>(thread: &mut Thread<'s>, method: MethodRef, receiver: Option<Handle<'s>>) -> Result<Handle<'s>> {
    let receiver = receiver.ok_or_else(|| thread.throw_bare(errors::NULL_POINTER))?;
    if receiver.is_instance_of(method.class) {
        return Ok(receiver);
    }
    let (actual, wanted) = (receiver.class().binary_name(), method.class.binary_name());
    let message = if runtime::profile().wording.names_wrong_receiver {
        format!("object of type {actual} is not an instance of {wanted}")
    } else {
        "object is not an instance of declaring class".to_owned()
    };
    Err(thread.throw(errors::ILLEGAL_ARGUMENT, message))
}

/// The arguments of a call, which have been held against the types in its `Method` or `Constructor`.
struct CheckedArguments<'s>(SmallVec<[Value<'s>; 8]>);

fn call<'s>(thread: &mut Thread<'s>, method: MethodRef, arguments: &CheckedArguments) -> Result<Value<'s>> {
    // SAFETY: those types were resolved from the descriptor of this method, or of one that it overrides.
    unsafe { thread.call_unchecked(method, &arguments.0) }
}

/// The receiver, then each given object converted to its parameter's type.
fn arguments<'s>(
    thread: &mut Thread<'s>,
    executable: Handle,
    receiver: Option<Handle<'s>>,
    given: Option<Handle>,
) -> Result<CheckedArguments<'s>> {
    let types = members::parameter_types(thread, executable);
    let (count, expected) = (given.map_or(0, Object::length), types.length());
    if count != expected {
        let with_counts = runtime::profile().wording.counts_wrong_arguments;
        let counts = if with_counts { &format!(": {count} expected: {expected}") } else { "" };
        return Err(thread.throw(errors::ILLEGAL_ARGUMENT, format!("wrong number of arguments{counts}")));
    }
    let mut values = SmallVec::with_capacity(count + 1);
    values.extend(receiver.map(Value::from));
    for index in 0..count {
        let object = given.and_then(|given| given.element_handle(thread, index));
        let wanted = types.reference_element(thread, index).map(Class::of_mirror);
        match wanted.and_then(|wanted| boxing::converted(thread, object, wanted)) {
            Some(value) => values.push(value),
            None if object.is_none() => return Err(thread.throw_bare(errors::ILLEGAL_ARGUMENT)),
            None => return Err(thread.throw(errors::ILLEGAL_ARGUMENT, "argument type mismatch")),
        }
    }
    Ok(CheckedArguments(values))
}

fn wrap(thread: &mut Thread, thrown: Thrown) -> Thrown {
    let cause = thread.catch(thrown);
    thread.throw_new("java/lang/reflect/InvocationTargetException", |thread| {
        Ok(("(Ljava/lang/Throwable;)V", vec![thread.root(cause).into()]))
    })
}
