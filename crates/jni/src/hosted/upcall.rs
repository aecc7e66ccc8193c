//! Calls from C into the VM.
//!
//! A JNI function is written as an ordinary one, such as
//! `fn object_class(thread: &mut Thread, object: Handle) -> Result<Handle>`, and [`entry`] gives it an
//! address that C can call. As for the VM's own natives, a parameter that is no `Option` refuses null.

use std::ffi::{CStr, c_char};

use classfile::text;
use runtime::{Attached, Class, ClassRef, Field, Handle, Meta, Method, Result, Thread, Value, errors, known_classes};
use runtime::{FieldRef, MethodRef, Object};

use super::abi::{Returned, returning_both};
use super::env::Env;
use super::references::Reference;

/// The registers that may hold arguments, after the `JNIEnv*`.
pub struct Registers {
    pub integers: [u64; 5],
    pub float: f64,
}

/// A parameter type of a function that C calls.
pub trait FromC<'s>: Sized {
    /// `None` for a null that the type does not allow.
    fn from_c(thread: &Thread<'s>, registers: &Registers, index: usize) -> Option<Self>;
}

/// The bits of the one `jfloat` or `jdouble` argument.
pub struct FloatBits(pub u64);

/// A name in modified UTF-8, converted as the names in class files are.
pub struct Name(pub String);

impl Name {
    pub fn new(bytes: &CStr) -> Self {
        Self(text::from_utf16(&text::decode_modified_utf8(bytes.to_bytes())))
    }
}

macro_rules! parameters {
    ($($type:ty: |$thread:pat, $bits:ident| $read:expr;)*) => {$(
        impl<'s> FromC<'s> for $type {
            #[inline(always)]
            fn from_c($thread: &Thread<'s>, registers: &Registers, index: usize) -> Option<Self> {
                let $bits = registers.integers[index];
                $read
            }
        }
    )*};
}

parameters! {
    bool: |_, bits| Some(bits as u8 != 0);
    i32: |_, bits| Some(bits as i32);
    i64: |_, bits| Some(bits as i64);
    u64: |_, bits| Some(bits);
    Reference: |_, bits| Some(Reference(bits));
    Handle<'s>: |thread, bits| Reference(bits).handle(thread);
    // SAFETY: JNI has C pass only IDs that it was given, of classes that are still loaded.
    MethodRef: |_, bits| unsafe { Meta::from_bits(bits as u32) };
    // SAFETY: as above.
    FieldRef: |_, bits| unsafe { Meta::from_bits(bits as u32) };
    ClassRef: |thread, bits| {
        let is_mirror = |object: &Handle| Some(object.class()) == known_classes::CLASS.loaded();
        Reference(bits).handle(thread).filter(is_mirror).map(Class::of_mirror)
    };
    // SAFETY: JNI has C pass a terminated string, which it keeps until the call returns.
    &CStr: |_, bits| (bits != 0).then(|| unsafe { CStr::from_ptr(bits as *const c_char) });
}

impl<'s> FromC<'s> for Name {
    fn from_c(thread: &Thread<'s>, registers: &Registers, index: usize) -> Option<Self> {
        <&CStr>::from_c(thread, registers, index).map(Self::new)
    }
}

impl<'s> FromC<'s> for FloatBits {
    fn from_c(_: &Thread<'s>, registers: &Registers, _: usize) -> Option<Self> {
        Some(Self(registers.float.to_bits()))
    }
}

impl<'s, T> FromC<'s> for *mut T {
    fn from_c(_: &Thread<'s>, registers: &Registers, index: usize) -> Option<Self> {
        Some(registers.integers[index] as Self)
    }
}

impl<'s, T: FromC<'s>> FromC<'s> for Option<T> {
    #[inline(always)]
    fn from_c(thread: &Thread<'s>, registers: &Registers, index: usize) -> Option<Self> {
        Some(T::from_c(thread, registers, index))
    }
}

/// A result type of a function that C calls. A reference becomes a new local one.
pub trait IntoC<'s> {
    /// What C gets when the function throws.
    const FAILURE: u64 = 0;
    fn into_c(self) -> Value<'s>;
}

/// `JNI_OK`, from a function that gives `JNI_ERR` when it throws.
pub struct Done;

impl<'s> IntoC<'s> for Done {
    const FAILURE: u64 = u64::MAX;
    fn into_c(self) -> Value<'s> {
        Value::Int(0)
    }
}

macro_rules! results {
    ($($($type:ty),*: |$value:ident| $convert:expr;)*) => {$($(
        impl<'s> IntoC<'s> for $type {
            #[inline(always)]
            fn into_c(self) -> Value<'s> {
                let $value = self;
                $convert
            }
        }
    )*)*};
}

results! {
    (), bool, i32, i64, Handle<'s>, Option<Handle<'s>>: |value| Value::from(value);
    Value<'s>: |value| value;
    Meta<Method>, Meta<Field>: |id| Value::Long(id.bits().into());
    Reference: |reference| Value::Long(reference.0 as i64);
    usize: |address| Value::Long(address as i64);
}

/// Brings the calling thread out of C to run `body`. On a thread that is not attached, C gets zero.
#[inline]
pub fn inside<'s>(body: impl FnOnce(&mut Thread<'s>, &Env) -> u64) -> u64 {
    let Some(record) = Attached::current_record() else { return 0 };
    // SAFETY: the record is this thread's, and whoever called C has lent it out until C returns.
    let mut thread = unsafe { Thread::from_record(record) };
    thread.leave_blocked();
    let bits = body(&mut thread, Env::current());
    // SAFETY: the thread goes back to C.
    unsafe { thread.enter_blocked() };
    bits
}

/// Like `inside`, with a scope for the handles of `body`. An exception that is pending is set aside,
/// because the VM runs nothing with one, and stays pending unless `body` throws.
pub fn serve<'s>(failure: u64, body: &mut dyn FnMut(&mut Thread<'s>) -> Result<Value<'s>>) -> Returned {
    let bits = inside(|thread: &mut Thread<'s>, env| {
        // A thread that was suspended in C goes no further than this.
        thread.poll();
        let mark = thread.handle_mark();
        let earlier = thread.take_pending().map(|exception| thread.root(exception));
        let result = body(thread);
        if let Some(exception) = earlier.filter(|_| thread.pending().is_none()) {
            thread.throw_object(exception);
        }
        let object = result.as_ref().ok().and_then(|value| value.reference()).map(Object::raw);
        let bits = result.map_or(failure, Value::slot);
        // SAFETY: `body` is a JNI function, which keeps nothing, and its result has been read.
        unsafe { thread.release_handles(mark) };
        object.map_or(bits, |object| env.locals.add(thread, object).0)
    });
    Returned::both(bits)
}

/// A function whose parameters and result can cross from and to C.
pub trait Function<'s, Parameters>: Copy {
    fn serve(self, registers: &Registers) -> Returned;
}

macro_rules! arities {
    ([$($done:tt)*] $index:tt $type:ident $($rest:tt)*) => {
        arities!([$($done)*]);
        arities!([$($done)* $index $type] $($rest)*);
    };
    ([$($index:tt $type:ident)*]) => {
        impl<'s, F, Output: IntoC<'s>, $($type: FromC<'s>),*> Function<'s, ($($type,)*)> for F
        where
            F: Copy + Fn(&mut Thread<'s>, $($type),*) -> Result<Output>,
        {
            #[allow(non_snake_case, unused_variables, irrefutable_let_patterns)]
            fn serve(self, registers: &Registers) -> Returned {
                serve(Output::FAILURE, &mut |thread| {
                    let ($(Some($type),)*) = ($($type::from_c(thread, registers, $index),)*) else {
                        return Err(thread.throw_bare(errors::NULL_POINTER));
                    };
                    self(thread, $($type),*).map(IntoC::into_c)
                })
            }
        }
    };
}

arities!([] 0 A 1 B 2 C 3 D 4 E);

/// The address at which C calls a function, or a closure that captures nothing, with a `JNIEnv*` first.
///
/// The scope is the call. It has no name that a closure could use, so `'static` stands for it: keep no handle.
pub fn entry<P, F: Function<'static, P>>(_: F) -> usize {
    /// It takes every register that might hold an argument, which the ABI allows whatever the caller filled.
    extern "C" fn shim<P, F: Function<'static, P>>(
        _env: u64,
        a: u64,
        b: u64,
        c: u64,
        d: u64,
        e: u64,
        float: f64,
    ) -> Returned {
        const { assert!(size_of::<F>() == 0) };
        // SAFETY: the type has no bytes, is `Copy`, and `entry` was given a value of it.
        let function: F = unsafe { std::mem::zeroed() };
        function.serve(&Registers { integers: [a, b, c, d, e], float })
    }
    returning_both!(shim<P, F> where F: Function<'static, P>)
}

/// Writes through a pointer with which C asks for an optional result.
pub fn give<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: JNI has C pass null or room for the value.
        unsafe { place.write_unaligned(value) }
    }
}

/// The `count` items that C has passed by address.
pub fn items<'a, T>(start: *mut T, count: i32) -> &'a [T] {
    // SAFETY: JNI has C pass that many, and keep them until the call returns.
    if start.is_null() || count <= 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, count as usize) } }
}

/// A copy for C to keep until it calls [`free`]. Zero bytes follow it, to end a string.
pub fn copy_out<T: Copy>(thread: &mut Thread, items: *const [T], is_copy: *mut bool) -> Result<usize> {
    let bytes = items.len() * size_of::<T>();
    // SAFETY: the callers' items are valid, and the new memory has room for them and the terminator.
    unsafe {
        let copy = platform::allocator::allocate(bytes + 2);
        if copy.is_null() {
            return Err(thread.throw(errors::OUT_OF_MEMORY, "C heap space"));
        }
        copy.copy_from_nonoverlapping(items.cast(), bytes);
        copy.add(bytes).write_bytes(0, 2);
        give(is_copy, true);
        Ok(copy as usize)
    }
}

pub extern "C" fn free(_env: u64, _owner: u64, copy: *mut u8) {
    // SAFETY: JNI has C give back what `copy_out` made, once.
    unsafe { platform::allocator::free(copy) }
}

/// The address of an `extern "C"` function.
macro_rules! address {
    ($function:expr) => {
        $function as *const () as usize
    };
}
pub(super) use address;
