//! Reflection inside a continuation.
//!
//! A reflective call goes through Rust, which is quickest but would pin a virtual thread for as long as the call lasts.
//! So a method or constructor that is called inside a continuation gets the accessor that it has on HotSpot, which is
//! made of method handles, and that takes over the native's frame.
#![allow(unsafe_code)] // The accessor's method trusts that frame.

use runtime::thread::{Successor, Transfer};
use runtime::{Diversion, Diverted, Handle, KnownField, KnownMethod, Object, Thread, Value};

use super::{is_caller_sensitive, members};

const FACTORY: &str = "jdk/internal/reflect/MethodHandleAccessorFactory";

/// What differs between a `Method` and a `Constructor`.
pub struct Accessors {
    current: KnownField,
    make: KnownMethod,
    /// What `make` takes after the `Method` or `Constructor`.
    options: &'static [i32],
    keep: KnownMethod,
    /// The class of those that are made of method handles.
    class: &'static str,
    /// Their method, which takes what the native does after its first argument.
    call: KnownMethod,
}

pub static OF_METHODS: Accessors = Accessors {
    current: KnownField::new("java/lang/reflect/Method", "methodAccessor"),
    make: KnownMethod::new(
        FACTORY,
        "newMethodAccessor",
        "(Ljava/lang/reflect/Method;Z)Ljdk/internal/reflect/MethodAccessorImpl;",
    ),
    // It is not caller-sensitive.
    options: &[0],
    keep: KnownMethod::new("java/lang/reflect/Method", "setMethodAccessor", "(Ljdk/internal/reflect/MethodAccessor;)V"),
    class: METHOD_ACCESSOR,
    call: KnownMethod::new(METHOD_ACCESSOR, "invoke", "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;"),
};
const METHOD_ACCESSOR: &str = "jdk/internal/reflect/DirectMethodHandleAccessor";

pub static OF_CONSTRUCTORS: Accessors = Accessors {
    current: KnownField::new("java/lang/reflect/Constructor", "constructorAccessor"),
    make: KnownMethod::new(
        FACTORY,
        "newConstructorAccessor",
        "(Ljava/lang/reflect/Constructor;)Ljdk/internal/reflect/ConstructorAccessorImpl;",
    ),
    options: &[],
    keep: KnownMethod::new(
        "java/lang/reflect/Constructor",
        "setConstructorAccessor",
        "(Ljdk/internal/reflect/ConstructorAccessor;)V",
    ),
    class: CONSTRUCTOR_ACCESSOR,
    call: KnownMethod::new(CONSTRUCTOR_ACCESSOR, "newInstance", "([Ljava/lang/Object;)Ljava/lang/Object;"),
};
const CONSTRUCTOR_ACCESSOR: &str = "jdk/internal/reflect/DirectConstructorHandleAccessor";

impl Accessors {
    /// Ends the native by handing its call on, if the thread is in a continuation and the library has such an accessor.
    ///
    /// # Safety
    /// The top frame must be that of `invoke0` for [`OF_METHODS`], and of `newInstance0` for [`OF_CONSTRUCTORS`].
    #[inline]
    pub unsafe fn forward(&self, thread: &mut Thread, executable: Handle) -> Diverted<()> {
        if thread.continuation().is_none() {
            return Ok(());
        }
        let Some(accessor) = self.accessor(thread, executable)? else { return Ok(()) };
        let method = self.call.get(thread)?;
        // SAFETY: the accessor is of the method's class, and the caller promises the other arguments.
        Err(Diversion::Transfer(Transfer::Forward(unsafe { Successor::new(thread, accessor, method) })))
    }

    #[cold]
    fn accessor<'s>(&self, thread: &mut Thread<'s>, executable: Handle) -> runtime::Result<Option<Handle<'s>>> {
        let is_of_handles = |accessor: &Handle| accessor.class().name == self.class;
        // The library has chosen its accessor already, and only it knows who the caller is.
        if is_caller_sensitive(&members::method_of(thread, executable)) {
            return Ok(None);
        }
        if let Some(accessor) = executable.handle(thread, &self.current).filter(is_of_handles) {
            return Ok(Some(accessor));
        }
        let mut arguments = vec![executable.into()];
        arguments.extend(self.options.iter().map(|&option| Value::Int(option)));
        let Some(accessor) = self.make.call(thread, &arguments)?.reference().filter(is_of_handles) else {
            return Ok(None);
        };
        self.keep.call(thread, &[executable.into(), accessor.into()])?;
        Ok(Some(accessor))
    }
}
