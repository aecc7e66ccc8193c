//! Access by offset, with no check: for the interpreter, `Unsafe` and JNI, which have it from the verifier or on trust.
#![allow(unsafe_code)] // Every method here is unsafe to call.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicUsize, fence};

use heap::Ref;

use super::{Obj, Object, Primitive, Value};
use crate::{Field, Kind, Thread, access};

/// Where the heap's card table would have the card of address zero.
static CARD_BASE: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn set_card_base(base: usize) {
    CARD_BASE.store(base, Relaxed);
}

/// A reference as a field holds it.
#[inline(always)]
pub(super) fn bits_of(object: Option<impl Object>) -> u32 {
    object.map_or(0, |object| object.raw().bits())
}

/// The unchecked counterparts of the methods of [`Object`].
///
/// Safe code cannot write at an offset of its own choosing:
///
/// ```compile_fail,E0133
/// use demitasse_runtime::{Handle, RawObject};
/// fn overwrite_class(object: Handle) {
///     object.set_at(8, 0xdead_u32);
/// }
/// ```
pub trait RawObject: Object {
    /// # Safety
    /// The object must have a value of this size at the offset.
    #[inline(always)]
    unsafe fn get_at<T: Primitive>(self, offset: u32) -> T {
        // SAFETY: the caller's promise.
        unsafe { T::load(self.raw().address() + offset as usize) }
    }

    /// # Safety
    /// The object must have a place at the offset that may hold this value.
    #[inline(always)]
    unsafe fn set_at<T: Primitive>(self, offset: u32, value: T) {
        // SAFETY: the caller's promise.
        unsafe { value.store(self.raw().address() + offset as usize) }
    }

    /// Four bytes, for atomic updates.
    ///
    /// # Safety
    /// As for `set_at`, and the word must not be used after a collection.
    #[inline(always)]
    unsafe fn word_at<'a>(self, offset: u32) -> &'a AtomicU32 {
        // SAFETY: the caller's promise.
        unsafe { &*((self.raw().address() + offset as usize) as *const AtomicU32) }
    }

    /// # Safety
    /// The object must have a reference at the offset.
    #[inline(always)]
    unsafe fn reference_at<'t>(self, _: &'t Thread, offset: u32) -> Option<Obj<'t>> {
        // SAFETY: the caller's promise, and nothing moves while the thread is borrowed.
        unsafe { Obj::from_bits(self.word_at(offset).load(Acquire)) }
    }

    /// # Safety
    /// The object must have a reference at the offset, and the value must have its type.
    #[inline(always)]
    unsafe fn set_reference_at(self, offset: u32, value: Option<impl Object>) {
        // SAFETY: the caller's promise.
        unsafe {
            self.word_at(offset).store(bits_of(value), Release);
            self.mark_cards(offset as usize, size_of::<Ref>());
        }
    }

    /// # Safety
    /// The object must have a value of this kind at the offset.
    unsafe fn value_at<'s>(self, thread: &Thread<'s>, offset: u32, kind: Kind) -> Value<'s> {
        // SAFETY: the caller's promise.
        unsafe {
            match kind {
                Kind::Boolean | Kind::Byte => Value::Int(self.get_at::<i8>(offset).into()),
                Kind::Char => Value::Int(self.get_at::<u16>(offset).into()),
                Kind::Short => Value::Int(self.get_at::<i16>(offset).into()),
                Kind::Int => Value::Int(self.get_at(offset)),
                Kind::Long => Value::Long(self.get_at(offset)),
                Kind::Float => Value::Float(self.get_at(offset)),
                Kind::Double => Value::Double(self.get_at(offset)),
                Kind::Reference => Value::Reference(self.reference_at(thread, offset).map(|it| thread.root(it))),
                Kind::Void => Value::Void,
            }
        }
    }

    /// # Safety
    /// The object must have a place of this kind at the offset, and the value must have its type.
    unsafe fn set_value_at(self, offset: u32, kind: Kind, value: Value) {
        let bits = value.slot();
        // SAFETY: the caller's promise.
        unsafe {
            match kind {
                Kind::Boolean => self.set_at(offset, bits as u8 & 1),
                Kind::Byte => self.set_at(offset, bits as u8),
                Kind::Char | Kind::Short => self.set_at(offset, bits as u16),
                Kind::Int | Kind::Float => self.set_at(offset, bits as u32),
                Kind::Long | Kind::Double => self.set_at(offset, bits),
                Kind::Reference => self.set_reference_at(offset, value.reference()),
                Kind::Void => {}
            }
        }
    }

    /// # Safety
    /// The object must have the field.
    unsafe fn field_unchecked<'s>(self, thread: &Thread<'s>, field: &Field) -> Value<'s> {
        // SAFETY: the caller's promise.
        let value = unsafe { self.value_at(thread, field.offset(), field.kind) };
        fence(Acquire);
        value
    }

    /// # Safety
    /// The object must have the field, and the value must have its type.
    unsafe fn set_field_unchecked(self, field: &Field, value: Value) {
        fence(Release);
        // SAFETY: the caller's promise.
        unsafe { self.set_value_at(field.offset(), field.kind, value) };
        if field.is(access::VOLATILE) {
            fence(SeqCst);
        }
    }

    /// The write barrier, for references that were stored into `bytes` bytes from `offset` on.
    ///
    /// # Safety
    /// Those bytes must lie within the object.
    #[inline]
    unsafe fn mark_cards(self, offset: usize, bytes: usize) {
        let start = self.raw().address() + offset;
        for card in start >> heap::CARD_SHIFT..(start + bytes).div_ceil(1 << heap::CARD_SHIFT) {
            // SAFETY: the card table covers the whole heap.
            unsafe { heap::DIRTY.store(CARD_BASE.load(Relaxed).wrapping_add(card)) };
        }
    }
}

impl<O: Object> RawObject for O {}
