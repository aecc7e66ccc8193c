//! The calling convention of native methods written in Rust.
//!
//! A native is an ordinary function, such as
//! `fn hash_code(thread: &mut Thread, this: Handle) -> Result<i32>`, and [`native!`](crate::native!)
//! makes a [`NativeFn`] of it. A `Handle` parameter throws `NullPointerException` for null, an
//! `Option<Handle>` accepts it, and a `ClassRef` stands for a mirror. A static method gets no class.
#![allow(unsafe_code)] // Arguments are read from the frame, where they are roots.

use std::ptr::NonNull;

use crate::thread::Frame;
use crate::{Class, ClassRef, Handle, MethodRef, Object, Result, Thread, Value, errors};

/// It returns the result as a slot. Handles made during the call are released after it.
pub type NativeFn = fn(&mut Thread, Args) -> Result<u64>;

/// The arguments of a native call: a slot each, the receiver first.
#[derive(Clone, Copy)]
pub struct Args(pub Frame);

impl Args {
    pub fn method(self) -> MethodRef {
        self.0.code().expect("a native method has a frame").method
    }

    #[inline(always)]
    pub fn slot(self, index: usize) -> u64 {
        // SAFETY: a frame is followed by mapped stack.
        unsafe { *self.0.slot(index) }
    }

    #[inline(always)]
    pub fn handle(self, index: usize) -> Option<Handle> {
        let root = NonNull::new(self.0.slot(index)).filter(|_| self.slot(index) as u32 != 0)?;
        // SAFETY: the frame's map covers its reference arguments until the method returns.
        Some(unsafe { Handle::from_root(root.cast()) })
    }
}

/// A parameter type of a native.
pub trait FromSlot: Sized {
    /// `None` for a null that the type does not allow.
    fn from_slot(args: Args, index: usize) -> Option<Self>;
}

/// A result type of a native.
pub trait IntoSlot {
    fn into_slot(self) -> u64;
}

macro_rules! scalars {
    ($($type:ty: |$slot:ident| $read:expr;)*) => {$(
        impl FromSlot for $type {
            #[inline(always)]
            fn from_slot(args: Args, index: usize) -> Option<Self> {
                let $slot = args.slot(index);
                Some($read)
            }
        }
    )*};
}

scalars! {
    bool: |slot| slot as u8 != 0;
    i8: |slot| slot as i8;
    u16: |slot| slot as u16;
    i16: |slot| slot as i16;
    i32: |slot| slot as i32;
    i64: |slot| slot as i64;
    f32: |slot| f32::from_bits(slot as u32);
    f64: |slot| f64::from_bits(slot);
}

impl FromSlot for Handle {
    #[inline(always)]
    fn from_slot(args: Args, index: usize) -> Option<Self> {
        args.handle(index)
    }
}

impl FromSlot for ClassRef {
    #[inline(always)]
    fn from_slot(args: Args, index: usize) -> Option<Self> {
        args.handle(index).map(Class::of_mirror)
    }
}

impl<T: FromSlot> FromSlot for Option<T> {
    #[inline(always)]
    fn from_slot(args: Args, index: usize) -> Option<Self> {
        Some(T::from_slot(args, index))
    }
}

impl<T: Into<Value>> IntoSlot for T {
    #[inline(always)]
    fn into_slot(self) -> u64 {
        self.into().slot()
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::Void
    }
}

/// A function whose parameters and result can cross from and to Java.
pub trait Native<Parameters> {
    fn call(self, thread: &mut Thread, args: Args) -> Result<u64>;
}

macro_rules! arities {
    ([$($done:tt)*] $index:tt $type:ident $($rest:tt)*) => {
        arities!([$($done)*]);
        arities!([$($done)* $index $type] $($rest)*);
    };
    ([$($index:tt $type:ident)*]) => {
        impl<Function, Output: IntoSlot, $($type: FromSlot),*> Native<($($type,)*)> for Function
        where
            Function: FnOnce(&mut Thread, $($type),*) -> Result<Output>,
        {
            #[inline(always)]
            #[allow(non_snake_case, unused_variables, irrefutable_let_patterns)]
            fn call(self, thread: &mut Thread, args: Args) -> Result<u64> {
                let ($(Some($type),)*) = ($($type::from_slot(args, $index),)*) else {
                    return Err(thread.throw_bare(errors::NULL_POINTER));
                };
                self(thread, $($type),*).map(IntoSlot::into_slot)
            }
        }
    };
}

arities!([] 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J 10 K);

/// Makes a [`NativeFn`] of a function or of a closure that captures nothing. It works in a `static`.
#[macro_export]
macro_rules! native {
    ($function:expr) => {
        (|thread, args| $crate::Native::call($function, thread, args)) as $crate::NativeFn
    };
}

impl Thread {
    /// Calls exactly this method, with no selection and no initialization of its class.
    pub fn call(&mut self, method: MethodRef, arguments: &[Value]) -> Result<Value> {
        crate::services::execution().call(self, method, arguments)
    }

    /// Calls a method by name on `receiver`, which `arguments` does not repeat.
    pub fn call_virtual(
        &mut self,
        receiver: Handle,
        name: &str,
        descriptor: &str,
        arguments: &[Value],
    ) -> Result<Value> {
        let class = receiver.class();
        let inherited =
            || class.all_interfaces.iter().find_map(|interface| interface.declared_method(name, descriptor));
        let Some(resolved) = class.method(name, descriptor).or_else(inherited) else {
            return Err(self.no_such_method(class, name, descriptor));
        };
        let method = class.select(self, resolved)?;
        self.call(method, &[&[receiver.into()], arguments].concat())
    }

    /// Initializes `class`, and calls a static method of it by name.
    pub fn call_static(&mut self, class: ClassRef, name: &str, descriptor: &str, arguments: &[Value]) -> Result<Value> {
        let method = class.method(name, descriptor).ok_or_else(|| self.no_such_method(class, name, descriptor))?;
        class.initialize(self)?;
        self.call(method, arguments)
    }

    /// Does what `new` does: initializes `class`, allocates, and runs the constructor of this descriptor.
    pub fn construct(&mut self, class: ClassRef, descriptor: &str, arguments: &[Value]) -> Result<Handle> {
        let constructor = class.declared_method("<init>", descriptor);
        let constructor = constructor.ok_or_else(|| self.no_such_method(class, "<init>", descriptor))?;
        class.initialize(self)?;
        let object = self.new_instance(class)?;
        self.call(constructor, &[&[object.into()], arguments].concat())?;
        Ok(object)
    }

    pub(crate) fn no_such_method(&mut self, class: ClassRef, name: &str, descriptor: &str) -> crate::Thrown {
        self.throw(errors::NO_SUCH_METHOD, format!("{}.{name}{descriptor}", class.binary_name()))
    }
}
