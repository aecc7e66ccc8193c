//! The calling convention of native methods written in Rust.
//!
//! A native is an ordinary function, such as `fn hash_code(thread: &mut Thread, this: Handle) -> Result<i32>`, and
//! [`native!`](crate::native!) makes a [`NativeFn`] of it. A `Handle` parameter throws `NullPointerException` for null,
//! an `Option<Handle>` accepts it, and a `ClassRef` stands for a mirror. A static method gets no class. Parameters at
//! the end may be left out.
//!
//! A `NativeFn` carries the [`Signature`] of its function, and can be bound only to a method whose descriptor fits that.
#![allow(unsafe_code)] // Arguments are read from the frame, where they are roots.

mod args;
mod convert;
mod signature;

pub use args::Args;
pub use convert::Native;
pub use signature::Signature;

use crate::Thread;
use crate::exceptions::Thrown;
use crate::thread::Transfer;

/// How a call of a native ended.
pub enum Completion {
    /// The result, as a slot of a frame holds it.
    Returned(u64),
    Threw(Thrown),
    /// The method's own bytecode is to run.
    Declined,
    Transferred(Transfer),
}

/// Why a replacement for a method's bytecode has no result. Declining is no exception, and a native that has no
/// bytecode to fall back on cannot do it:
///
/// ```compile_fail,E0308
/// use demitasse_runtime::{Result, Thread, Unfinished};
/// fn hash_code(_: &mut Thread) -> Result<i32> {
///     Err(Unfinished::Declined)
/// }
/// ```
#[derive(Debug)]
pub enum Unfinished {
    Threw(Thrown),
    /// The bytecode is to run instead. Whatever has been changed, it would have changed in the same way.
    Declined,
}

impl From<Thrown> for Unfinished {
    fn from(thrown: Thrown) -> Self {
        Self::Threw(thrown)
    }
}

/// The result of a function for [`replacement!`](crate::replacement!).
pub type Replaced<T> = Result<T, Unfinished>;

/// Why a native that may change its thread's stack does not return.
#[derive(Debug)]
pub enum Diversion {
    Threw(Thrown),
    Transfer(Transfer),
}

impl From<Thrown> for Diversion {
    fn from(thrown: Thrown) -> Self {
        Self::Threw(thrown)
    }
}

/// The result of a function for [`diverting!`](crate::diverting!).
pub type Diverted<T> = Result<T, Diversion>;

/// It trusts the arguments to have its signature. Handles made during the call are released after it.
pub type NativeBody = for<'s> unsafe fn(&mut Thread<'s>, Args<'s>) -> Completion;

/// A native method's implementation.
#[derive(Clone, Copy)]
pub struct NativeFn {
    body: NativeBody,
    signature: Signature,
}

impl NativeFn {
    /// # Safety
    /// Called for any method that fits the signature, `body` must read each argument as the type that it has, return
    /// the type of the result, and decline only if the signature says that it may.
    pub const unsafe fn new(body: NativeBody, signature: Signature) -> Self {
        Self { body, signature }
    }

    pub const fn signature(self) -> Signature {
        self.signature
    }

    pub(crate) fn body(self) -> NativeBody {
        self.body
    }
}

/// Makes a [`NativeFn`] of a function, or of a closure that captures nothing. It works in a `static`.
#[macro_export]
macro_rules! native {
    ($($function:tt)*) => { $crate::native_with!($crate::Thrown; $($function)*) };
}

/// Like [`native!`], for a function that stands in for bytecode and returns [`Replaced`]. A null `Handle` declines.
#[macro_export]
macro_rules! replacement {
    ($($function:tt)*) => { $crate::native_with!($crate::Unfinished; $($function)*) };
}

/// Like [`native!`], for a function that returns [`Diverted`]. Its method must not be `synchronized`.
#[macro_export]
macro_rules! diverting {
    ($($function:tt)*) => { $crate::native_with!($crate::Diversion; $($function)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! native_with {
    // A closure cannot infer that its result is in the thread's scope, so the scope gets its name here.
    ($error:ty; |$thread:tt: &mut $Thread:ident $(, $name:tt $(: $type:ty)?)*| $body:expr $(,)?) => {
        $crate::native_with!(@make $error; 's; |$thread: &mut $Thread<'s> $(, $name $(: $type)?)*| $body)
    };
    (@make $error:ty; $scope:lifetime; $function:expr) => {
        const {
            // The function must work for every scope, so it can keep no handle beyond the call.
            unsafe fn body<$scope>(thread: &mut $crate::Thread<$scope>, args: $crate::Args<$scope>) -> $crate::Completion {
                let function = $function;
                // SAFETY: the method was held against the signature below when it was bound.
                unsafe { $crate::Native::<_, $error>::call(function, thread, args) }
            }
            #[allow(clippy::extra_unused_lifetimes)] // The closure names it.
            const fn signature<$scope>() -> $crate::Signature {
                $crate::Signature::of::<_, $error, _>(&$function)
            }
            // SAFETY: both come from one function.
            unsafe { $crate::NativeFn::new(body, signature()) }
        }
    };
    ($error:ty; $function:expr $(,)?) => { $crate::native_with!(@make $error; 's; $function) };
}
