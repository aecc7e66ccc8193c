//! Calling Java methods and constructors from C.

use classfile::descriptor;
use runtime::{ClassRef, Handle, Kind, MethodRef, Object, Result, Thread, Value, access, errors};

use super::objects;
use crate::hosted::abi::{Returned, VaList, narrow};
use crate::hosted::references::Reference;
use crate::hosted::upcall::{Function, Registers};

/// One of the forms in which C passes a method's arguments.
pub trait Arguments {
    /// # Safety
    /// `source` must have another argument, of this kind.
    unsafe fn next(source: &mut u64, kind: Kind) -> u64;
}

/// A `va_list`, in which a `float` has been promoted to a `double`.
pub struct List;

impl Arguments for List {
    unsafe fn next(source: &mut u64, kind: Kind) -> u64 {
        // SAFETY: the caller's promise.
        let bits = unsafe { VaList::passed_as(source).next(matches!(kind, Kind::Float | Kind::Double)) };
        if kind == Kind::Float { (f64::from_bits(bits) as f32).to_bits().into() } else { bits }
    }
}

/// An array of `jvalue`.
pub struct Array;

impl Arguments for Array {
    unsafe fn next(source: &mut u64, _: Kind) -> u64 {
        *source += 8;
        // SAFETY: the caller's promise.
        unsafe { ((*source - 8) as *const u64).read() }
    }
}

/// A value of this kind, from the bits that C has passed.
pub fn value<'s>(thread: &Thread<'s>, kind: Kind, bits: u64) -> Value<'s> {
    match kind {
        Kind::Reference => Reference(bits).handle(thread).into(),
        _ => Value::number(kind, narrow(kind, bits)),
    }
}

fn call<'s, A: Arguments>(
    thread: &mut Thread<'s>,
    method: MethodRef,
    this: Option<Handle>,
    mut source: u64,
) -> Result<Value<'s>> {
    let mut arguments = Vec::from_iter(this.filter(|_| !method.is_static()).map(Value::from));
    for kind in descriptor::parameters(method.descriptor()).map(Kind::of) {
        // SAFETY: JNI has C pass what the descriptor says.
        arguments.push(value(thread, kind, unsafe { A::next(&mut source, kind) }));
    }
    // SAFETY: JNI has C pass a receiver and arguments of the method's types.
    unsafe { thread.call_unchecked(method, &arguments) }
}

pub fn selected<'s, A: Arguments>(
    thread: &mut Thread<'s>,
    this: Handle,
    method: MethodRef,
    source: u64,
) -> Result<Value<'s>> {
    let method = this.class().select(thread, method)?;
    call::<A>(thread, method, Some(this), source)
}

pub fn nonvirtual<'s, A: Arguments>(
    thread: &mut Thread<'s>,
    this: Handle,
    _class: u64,
    method: MethodRef,
    source: u64,
) -> Result<Value<'s>> {
    if method.is(access::ABSTRACT) {
        return Err(thread.throw(errors::ABSTRACT_METHOD, format!("'{}'", method.external_name())));
    }
    call::<A>(thread, method, Some(this), source)
}

pub fn of_class<'s, A: Arguments>(
    thread: &mut Thread<'s>,
    _class: u64,
    method: MethodRef,
    source: u64,
) -> Result<Value<'s>> {
    method.class.initialize(thread)?;
    call::<A>(thread, method, None, source)
}

pub fn construct<'s, A: Arguments>(
    thread: &mut Thread<'s>,
    class: ClassRef,
    method: MethodRef,
    source: u64,
) -> Result<Handle<'s>> {
    let object = objects::allocate(thread, class)?;
    call::<A>(thread, method, Some(object), source).map(|_| object)
}

/// Names for the variadic forms to call.
macro_rules! with_list {
    ($($name:ident: $function:ident;)*) => {$(
        pub extern "C" fn $name(_env: u64, a: u64, b: u64, c: u64, d: u64) -> Returned {
            $function::<List>.serve(&Registers { integers: [a, b, c, d, 0], float: 0.0 })
        }
    )*};
}

with_list! {
    construct_with_list: construct;
    virtual_with_list: selected;
    nonvirtual_with_list: nonvirtual;
    static_with_list: of_class;
}
