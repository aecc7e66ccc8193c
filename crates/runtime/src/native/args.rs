//! The arguments of a native call, in its frame.

use std::marker::PhantomData;
use std::ptr::NonNull;

use crate::thread::Frame;
use crate::{Handle, Kind, MethodRef, Thread, Value};

/// JVMS 4.3.3.
const MAX_ARGUMENTS: usize = 255;

/// A slot for each argument, the receiver first. A native that serves many descriptors takes this as its one parameter.
#[derive(Clone, Copy)]
pub struct Args<'s>(Frame, PhantomData<Handle<'s>>);

impl<'s> Args<'s> {
    /// # Safety
    /// The frame must be that of a method that is bound to a native, and last for all of `'s`.
    #[inline(always)]
    pub unsafe fn of(frame: Frame) -> Self {
        Self(frame, PhantomData)
    }

    #[inline(always)]
    pub fn method(self) -> MethodRef {
        self.0.code().expect("a native method has a frame").method
    }

    /// The bits of an argument that is a number.
    #[inline(always)]
    pub fn slot(self, index: usize) -> u64 {
        assert!(index < MAX_ARGUMENTS);
        // SAFETY: a frame is followed by mapped stack, enough for the largest frame.
        unsafe { *self.0.slot(index) }
    }

    /// An argument that is a reference.
    #[inline(always)]
    pub fn handle(self, index: usize) -> Option<Handle<'s>> {
        assert!(self.method().argument_kind(index) == Some(Kind::Reference), "the argument is no reference");
        // SAFETY: just checked.
        unsafe { self.handle_unchecked(index) }
    }

    /// Every argument, as the method's descriptor types it.
    pub fn values(self, _: &Thread) -> impl Iterator<Item = Value<'s>> + use<'s> {
        self.method().argument_kinds().enumerate().map(move |(index, kind)| match kind {
            Kind::Reference => Value::Reference(self.handle(index)),
            number => Value::number(number, self.slot(index)),
        })
    }

    /// # Safety
    /// The argument must be a reference.
    #[inline(always)]
    pub(super) unsafe fn handle_unchecked(self, index: usize) -> Option<Handle<'s>> {
        let root = NonNull::new(self.0.slot(index)).filter(|_| self.slot(index) as u32 != 0)?;
        // SAFETY: the frame's map covers its reference arguments until the method returns.
        Some(unsafe { Handle::from_root(root.cast()) })
    }
}
