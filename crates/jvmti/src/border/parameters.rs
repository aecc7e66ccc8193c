//! How each type of parameter is read from the registers in which C has passed it.

use std::ffi::{CStr, c_char};
use std::ptr::NonNull;
use std::sync::Arc;

use classfile::text;
use runtime::{Class, ClassRef, FieldRef, Handle, Meta, MethodRef, Object, Thread, ThreadRecord};

use super::{In, JObject, Out};
use crate::error::{Error, Result};

/// The registers that may hold arguments, after the `jvmtiEnv*`.
pub struct Registers {
    pub integers: [u64; 5],
    pub float: f64,
}

/// A type of parameter that leads to nothing in the heap.
pub trait Plain: Sized {
    fn read(bits: u64) -> Result<Self>;
}

/// A type of parameter.
pub trait FromC<'s>: Sized {
    fn from_c(thread: &Thread<'s>, registers: &Registers, index: usize) -> Result<Self>;
}

/// A string in modified UTF-8, converted as the names in class files are. It keeps its bytes too.
pub struct Text {
    pub string: String,
    pub bytes: Vec<u8>,
}

/// A `jfloat` or a `jdouble`. A function has at most one, as its last parameter.
pub struct JFloat(pub f32);
pub struct JDouble(pub f64);

/// A `jthread`, for which null means the current thread. `Option<JThread>` tells null apart.
#[derive(Clone, Copy)]
pub struct JThread<'s>(pub Handle<'s>);

impl JThread<'_> {
    pub fn record(self) -> Result<Arc<ThreadRecord>> {
        natives::thread::record_of(self.0).ok_or(Error::ThreadNotAlive)
    }
}

macro_rules! plain {
    ($([$($parameter:ident)?] $type:ty: |$bits:ident| $read:expr;)*) => {$(
        impl$(<$parameter>)? Plain for $type {
            fn read($bits: u64) -> Result<Self> {
                $read
            }
        }

        impl<'s, $($parameter)?> FromC<'s> for $type {
            fn from_c(_: &Thread<'s>, registers: &Registers, index: usize) -> Result<Self> {
                Self::read(registers.integers[index])
            }
        }
    )*};
}

plain! {
    [] bool: |bits| Ok(bits as u8 != 0);
    [] i32: |bits| Ok(bits as i32);
    [] i64: |bits| Ok(bits as i64);
    [] u64: |bits| Ok(bits);
    [] usize: |bits| Ok(bits as usize);
    [] JObject: |bits| Ok(JObject(bits));
    [T] Out<T>: |bits| NonNull::new(bits as *mut T).map(Out).ok_or(Error::NullPointer);
    [T] In<T>: |bits| NonNull::new(bits as *mut T).map(In).ok_or(Error::NullPointer);
    [] Text: |bits| Text::at(bits);
    // SAFETY: JVMTI has an agent pass only IDs that it was given, of classes that are still loaded.
    [] MethodRef: |bits| unsafe { super::ids::method_of(bits) }.ok_or(Error::InvalidMethodId);
    // SAFETY: as above.
    [] FieldRef: |bits| unsafe { Meta::from_bits(bits as u32) }.ok_or(Error::InvalidFieldId);
}

impl Text {
    /// The string at an address that the agent has given.
    pub fn at(address: u64) -> Result<Text> {
        if address == 0 {
            return Err(Error::NullPointer);
        }
        // SAFETY: JVMTI has an agent pass a terminated string.
        let bytes = unsafe { CStr::from_ptr(address as *const c_char) }.to_bytes();
        let string = match text::is_modified_utf8(bytes, true) {
            true => text::from_utf16(&text::decode_modified_utf8(bytes)),
            false => String::from_utf8_lossy(bytes).into_owned(),
        };
        Ok(Text { string, bytes: bytes.to_vec() })
    }
}

impl<T: Plain> Plain for Option<T> {
    fn read(bits: u64) -> Result<Self> {
        if bits == 0 { Ok(None) } else { T::read(bits).map(Some) }
    }
}

impl<'s, T: FromC<'s>> FromC<'s> for Option<T> {
    fn from_c(thread: &Thread<'s>, registers: &Registers, index: usize) -> Result<Self> {
        if registers.integers[index] == 0 { Ok(None) } else { T::from_c(thread, registers, index).map(Some) }
    }
}

/// The object that a reference of the agent's stands for.
pub fn object_of<'s>(thread: &Thread<'s>, reference: JObject) -> Option<Handle<'s>> {
    // SAFETY: JNI lets C use a reference only while it is valid.
    unsafe { jni::tools::object(thread, reference.0) }
}

/// The class that a `jclass` stands for. Its mirror is rooted, so that the class stays loaded.
pub fn class_of(thread: &Thread, reference: JObject) -> Result<ClassRef> {
    let mirror = object_of(thread, reference).filter(|object| object.class().traits.is_mirror);
    mirror.map(Class::of_mirror).ok_or(Error::InvalidClass)
}

impl<'s> FromC<'s> for Handle<'s> {
    fn from_c(thread: &Thread<'s>, registers: &Registers, index: usize) -> Result<Self> {
        object_of(thread, JObject(registers.integers[index])).ok_or(Error::InvalidObject)
    }
}

impl<'s> FromC<'s> for ClassRef {
    fn from_c(thread: &Thread<'s>, registers: &Registers, index: usize) -> Result<Self> {
        class_of(thread, JObject(registers.integers[index]))
    }
}

impl<'s> JThread<'s> {
    pub fn of(thread: &Thread<'s>, reference: JObject) -> Result<Self> {
        let object = if reference == JObject::NULL { thread.current() } else { object_of(thread, reference) };
        let is_thread = |object: &Handle| object.class().ancestry().any(|class| class.name == "java/lang/Thread");
        object.filter(is_thread).map(JThread).ok_or(Error::InvalidThread)
    }
}

impl<'s> FromC<'s> for JThread<'s> {
    fn from_c(thread: &Thread<'s>, registers: &Registers, index: usize) -> Result<Self> {
        JThread::of(thread, JObject(registers.integers[index]))
    }
}

impl<'s> FromC<'s> for JFloat {
    fn from_c(_: &Thread<'s>, registers: &Registers, _: usize) -> Result<Self> {
        Ok(JFloat(f32::from_bits(registers.float.to_bits() as u32)))
    }
}

impl<'s> FromC<'s> for JDouble {
    fn from_c(_: &Thread<'s>, registers: &Registers, _: usize) -> Result<Self> {
        Ok(JDouble(registers.float))
    }
}
