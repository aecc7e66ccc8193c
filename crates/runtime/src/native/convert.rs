//! From a frame's slots to a Rust function's parameters, and from its result back.

use super::signature::MAX_PARAMETERS;
use super::{Args, Completion, Diversion, Signature, Unfinished};
use crate::{Class, ClassRef, Handle, Kind, Object, Thread, Thrown, Value, errors};

/// A parameter type of a native.
pub trait Parameter<'s>: Sized {
    const KIND: Option<Kind>;

    /// `None` for a null that the type does not allow.
    ///
    /// # Safety
    /// The argument must be of the type's kind.
    unsafe fn read(args: Args<'s>, index: usize) -> Option<Self>;
}

/// A result type of a native.
pub trait Output {
    const KIND: Option<Kind>;

    fn into_slot(self, args: Args) -> u64;
}

/// The error type of a native: `Thrown`, `Unfinished` for a replacement, or `Diversion`.
pub trait Stop {
    const MAY_DECLINE: bool;

    fn for_null(thread: &mut Thread) -> Completion;
    fn completion(self) -> Completion;
}

macro_rules! numbers {
    ($($type:ty: $kind:ident, |$slot:ident| $read:expr;)*) => {$(
        impl Parameter<'_> for $type {
            const KIND: Option<Kind> = Some(Kind::$kind);

            #[inline(always)]
            unsafe fn read(args: Args, index: usize) -> Option<Self> {
                let $slot = args.slot(index);
                Some($read)
            }
        }

        impl Output for $type {
            const KIND: Option<Kind> = Some(Kind::$kind);

            #[inline(always)]
            fn into_slot(self, _: Args) -> u64 {
                Value::from(self).slot()
            }
        }
    )*};
}

numbers! {
    bool: Boolean, |slot| slot as u8 != 0;
    i8: Byte, |slot| slot as i8;
    u16: Char, |slot| slot as u16;
    i16: Short, |slot| slot as i16;
    i32: Int, |slot| slot as i32;
    i64: Long, |slot| slot as i64;
    f32: Float, |slot| f32::from_bits(slot as u32);
    f64: Double, |slot| f64::from_bits(slot);
}

impl<'s> Parameter<'s> for Handle<'s> {
    const KIND: Option<Kind> = Some(Kind::Reference);

    #[inline(always)]
    unsafe fn read(args: Args<'s>, index: usize) -> Option<Self> {
        // SAFETY: the caller's promise.
        unsafe { args.handle_unchecked(index) }
    }
}

impl Parameter<'_> for ClassRef {
    const KIND: Option<Kind> = Some(Kind::Reference);

    #[inline(always)]
    unsafe fn read(args: Args, index: usize) -> Option<Self> {
        // SAFETY: the caller's promise.
        unsafe { args.handle_unchecked(index) }.map(Class::of_mirror)
    }
}

impl<'s, T: Parameter<'s>> Parameter<'s> for Option<T> {
    const KIND: Option<Kind> = T::KIND;

    #[inline(always)]
    unsafe fn read(args: Args<'s>, index: usize) -> Option<Self> {
        // SAFETY: the caller's promise.
        Some(unsafe { T::read(args, index) })
    }
}

impl<'s> Parameter<'s> for Args<'s> {
    const KIND: Option<Kind> = None;

    #[inline(always)]
    unsafe fn read(args: Args<'s>, _: usize) -> Option<Self> {
        Some(args)
    }
}

impl Output for () {
    const KIND: Option<Kind> = Some(Kind::Void);

    #[inline(always)]
    fn into_slot(self, _: Args) -> u64 {
        0
    }
}

impl Output for Handle<'_> {
    const KIND: Option<Kind> = Some(Kind::Reference);

    #[inline(always)]
    fn into_slot(self, args: Args) -> u64 {
        args.method().check_result(self.class());
        self.raw().bits().into()
    }
}

impl Output for Option<Handle<'_>> {
    const KIND: Option<Kind> = Some(Kind::Reference);

    #[inline(always)]
    fn into_slot(self, args: Args) -> u64 {
        self.map_or(0, |object| object.into_slot(args))
    }
}

/// For a native that serves methods with results of several kinds.
impl Output for Value<'_> {
    const KIND: Option<Kind> = None;

    #[inline]
    fn into_slot(self, args: Args) -> u64 {
        let method = args.method();
        let returns_reference = method.return_kind() == Kind::Reference;
        assert!(matches!(self, Self::Reference(_)) == returns_reference, "{method:?} cannot return {self:?}");
        self.reference().map_or(self.slot(), |object| object.into_slot(args))
    }
}

impl Stop for Thrown {
    const MAY_DECLINE: bool = false;

    #[cold]
    fn for_null(thread: &mut Thread) -> Completion {
        Completion::Threw(thread.throw_bare(errors::NULL_POINTER))
    }

    #[inline(always)]
    fn completion(self) -> Completion {
        Completion::Threw(self)
    }
}

impl Stop for Diversion {
    const MAY_DECLINE: bool = false;

    fn for_null(thread: &mut Thread) -> Completion {
        Thrown::for_null(thread)
    }

    #[inline(always)]
    fn completion(self) -> Completion {
        match self {
            Self::Threw(thrown) => Completion::Threw(thrown),
            Self::Transfer(transfer) => Completion::Transferred(transfer),
        }
    }
}

impl Stop for Unfinished {
    const MAY_DECLINE: bool = true;

    #[inline(always)]
    fn for_null(_: &mut Thread) -> Completion {
        Completion::Declined
    }

    #[inline(always)]
    fn completion(self) -> Completion {
        match self {
            Self::Threw(thrown) => Completion::Threw(thrown),
            Self::Declined => Completion::Declined,
        }
    }
}

/// A function whose parameters and result can cross from and to Java.
///
/// # Safety
/// `SIGNATURE` must tell the truth about `call`.
pub unsafe trait Native<'s, Parameters, Error> {
    const SIGNATURE: Signature;

    /// # Safety
    /// The method of `args` must fit the signature.
    unsafe fn call(self, thread: &mut Thread<'s>, args: Args<'s>) -> Completion;
}

macro_rules! arities {
    ([$($done:tt)*] $index:tt $type:ident $($rest:tt)*) => {
        arities!([$($done)*]);
        arities!([$($done)* $index $type] $($rest)*);
    };
    ([$($index:tt $type:ident)*]) => {
        // SAFETY: the signature is made of the kinds of the very types that `call` reads and returns.
        unsafe impl<'s, Function, Value: Output, Error: Stop, $($type: Parameter<'s>),*> Native<'s, ($($type,)*), Error>
            for Function
        where
            Function: FnOnce(&mut Thread<'s>, $($type),*) -> Result<Value, Error>,
        {
            const SIGNATURE: Signature = {
                #[allow(unused_mut)]
                let mut parameters = [None; MAX_PARAMETERS];
                $(parameters[$index] = $type::KIND;)*
                Signature { parameters, result: Value::KIND, may_decline: Error::MAY_DECLINE }
            };

            #[inline(always)]
            #[allow(non_snake_case, irrefutable_let_patterns)]
            unsafe fn call(self, thread: &mut Thread<'s>, args: Args<'s>) -> Completion {
                // SAFETY: the caller's promise gives each argument the kind of its parameter.
                let ($(Some($type),)*) = ($(unsafe { $type::read(args, $index) },)*) else {
                    return Error::for_null(thread);
                };
                match self(thread, $($type),*) {
                    Ok(value) => Completion::Returned(value.into_slot(args)),
                    Err(error) => error.completion(),
                }
            }
        }
    };
}

arities!([] 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J 10 K);
