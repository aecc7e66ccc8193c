//! References into the heap, and what can be done through them.
//!
//! Java's data races must not be undefined behavior in Rust, so fields and elements are read and
//! written as relaxed atomics. An offset is trusted to come from a [`crate::Field`] of the object's class.
#![allow(unsafe_code)] // This is where an address in the heap becomes a value.

mod handle;
mod value;

use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, AtomicUsize, Ordering, Ordering::Relaxed, fence};

use heap::{Ref, layout};

pub(crate) use handle::Handles;
pub use handle::{ConstantCell, Handle, Obj};
pub use value::Value;

use crate::{ClassRef, Field, Form, Kind, Thread, access};

/// The type of a field or element that is not a reference. `u8` serves for `boolean` and `u16` for `char`.
pub trait Primitive: Copy {
    /// # Safety
    /// `address` must be valid and aligned for the type.
    unsafe fn load(address: usize) -> Self;
    /// # Safety
    /// As for `load`.
    unsafe fn store(self, address: usize);
}

macro_rules! primitives {
    ($($atomic:ty, $bits:ty: $($type:ty)*;)*) => {$($(
        impl Primitive for $type {
            #[inline(always)]
            unsafe fn load(address: usize) -> Self {
                // SAFETY: the caller's promise.
                Self::from_ne_bytes(unsafe { &*(address as *const $atomic) }.load(Relaxed).to_ne_bytes())
            }
            #[inline(always)]
            unsafe fn store(self, address: usize) {
                // SAFETY: the caller's promise.
                unsafe { &*(address as *const $atomic) }.store(<$bits>::from_ne_bytes(self.to_ne_bytes()), Relaxed);
            }
        }
    )*)*};
}

primitives! {
    AtomicU8, u8: u8 i8;
    AtomicU16, u16: u16 i16;
    AtomicU32, u32: u32 i32 f32;
    AtomicU64, u64: u64 i64 f64;
}

static CARD_BASE: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn set_card_base(base: usize) {
    CARD_BASE.store(base, Relaxed);
}

/// The write barrier, for references stored into `bytes` bytes of an object from `offset` on.
#[inline]
pub fn mark_cards(object: impl Object, offset: usize, bytes: usize) {
    let start = object.raw().address() + offset;
    for card in start >> heap::CARD_SHIFT..(start + bytes).div_ceil(1 << heap::CARD_SHIFT) {
        // SAFETY: the card table covers the whole heap.
        unsafe { heap::DIRTY.store(CARD_BASE.load(Relaxed).wrapping_add(card)) };
    }
}

/// What an [`Obj`] and a [`Handle`] have in common: they name an object, and are never null.
pub trait Object: Copy {
    /// Where the object is now.
    fn raw(self) -> Ref;

    #[inline(always)]
    fn class(self) -> ClassRef {
        // SAFETY: allocation sets the class word before anything can see the object.
        unsafe { ClassRef::from_bits(self.get(layout::CLASS as u32)).unwrap_unchecked() }
    }

    fn is_same(self, other: impl Object) -> bool {
        self.raw() == other.raw()
    }

    fn is_instance_of(self, class: ClassRef) -> bool {
        self.class().is_subtype_of(class)
    }

    #[inline(always)]
    fn get<T: Primitive>(self, offset: u32) -> T {
        // SAFETY: the object is live, and the offset is one of its fields'.
        unsafe { T::load(self.raw().address() + offset as usize) }
    }

    #[inline(always)]
    fn set<T: Primitive>(self, offset: u32, value: T) {
        // SAFETY: as in `get`.
        unsafe { value.store(self.raw().address() + offset as usize) }
    }

    /// A 32-bit field or half of the mark word, for atomic updates. It is stale after a collection.
    #[inline(always)]
    fn word<'a>(self, offset: u32) -> &'a AtomicU32 {
        // SAFETY: as in `get`.
        unsafe { &*((self.raw().address() + offset as usize) as *const AtomicU32) }
    }

    #[inline(always)]
    fn reference(self, _: &Thread, offset: u32) -> Option<Obj<'_>> {
        Obj::new(Ref(self.get(offset)))
    }

    /// A reference field, rooted in the current scope.
    #[inline]
    fn handle(self, thread: &Thread, offset: u32) -> Option<Handle> {
        self.reference(thread, offset).map(|object| thread.root(object))
    }

    #[inline(always)]
    fn set_reference(self, offset: u32, value: Option<impl Object>) {
        self.word(offset).store(value.map_or(0, |value| value.raw().0), Ordering::Release);
        mark_cards(self, offset as usize, 4);
    }

    /// The value of a kind at an offset: a field's, an element's or, in a mirror, a static's.
    fn value_at(self, thread: &Thread, offset: u32, kind: Kind) -> Value {
        match kind {
            Kind::Boolean | Kind::Byte => Value::Int(self.get::<i8>(offset).into()),
            Kind::Char => Value::Int(self.get::<u16>(offset).into()),
            Kind::Short => Value::Int(self.get::<i16>(offset).into()),
            Kind::Int => Value::Int(self.get(offset)),
            Kind::Long => Value::Long(self.get(offset)),
            Kind::Float => Value::Float(self.get(offset)),
            Kind::Double => Value::Double(self.get(offset)),
            Kind::Reference => Value::Reference(self.handle(thread, offset)),
            Kind::Void => Value::Void,
        }
    }

    fn set_value_at(self, offset: u32, kind: Kind, value: Value) {
        let bits = value.slot();
        match kind {
            Kind::Boolean => self.set(offset, bits as u8 & 1),
            Kind::Byte => self.set(offset, bits as u8),
            Kind::Char | Kind::Short => self.set(offset, bits as u16),
            Kind::Int | Kind::Float => self.set(offset, bits as u32),
            Kind::Long | Kind::Double => self.set(offset, bits),
            Kind::Reference => self.set_reference(offset, value.reference()),
            Kind::Void => {}
        }
    }

    /// Reads a field, honouring `volatile`. For a static, the object is its class's mirror.
    fn field(self, thread: &Thread, field: &Field) -> Value {
        let value = self.value_at(thread, field.offset(), field.kind);
        fence(Ordering::Acquire);
        value
    }

    fn set_field(self, field: &Field, value: Value) {
        fence(Ordering::Release);
        self.set_value_at(field.offset(), field.kind, value);
        if field.is(access::VOLATILE) {
            fence(Ordering::SeqCst);
        }
    }

    /// The length of an array.
    #[inline(always)]
    fn length(self) -> usize {
        debug_assert!(self.class().is_array());
        self.get::<u32>(layout::LENGTH as u32) as usize
    }

    /// The address of an element of `size` bytes. Panics if the array has none.
    #[inline(always)]
    fn element_address(self, index: usize, size: usize) -> usize {
        debug_assert!(matches!(self.class().form, Form::Array(kind) if kind.size() as usize == size));
        assert!(index < self.length());
        self.raw().address() + layout::ELEMENTS + index * size
    }

    #[inline]
    fn element<T: Primitive>(self, index: usize) -> T {
        // SAFETY: the index has been checked.
        unsafe { T::load(self.element_address(index, size_of::<T>())) }
    }

    #[inline]
    fn set_element<T: Primitive>(self, index: usize, value: T) {
        // SAFETY: the index has been checked.
        unsafe { value.store(self.element_address(index, size_of::<T>())) }
    }

    #[inline]
    fn reference_element(self, _: &Thread, index: usize) -> Option<Obj<'_>> {
        Obj::new(Ref(self.element(index)))
    }

    fn element_handle(self, thread: &Thread, index: usize) -> Option<Handle> {
        self.reference_element(thread, index).map(|object| thread.root(object))
    }

    /// Stores without checking the element's type.
    #[inline]
    fn set_reference_element(self, index: usize, value: Option<impl Object>) {
        fence(Ordering::Release);
        self.set_element(index, value.map_or(0, |value| value.raw().0));
        mark_cards(self, layout::ELEMENTS + index * 4, 4);
    }

    /// The elements of a primitive array, seen as `T`s whatever their own type, for bulk work. If a
    /// Java thread writes them meanwhile, the values read are arbitrary, as Java allows.
    #[inline]
    fn elements<T: Primitive>(self, _: &Thread) -> &[T] {
        let (start, length) = span::<T>(self);
        // SAFETY: the span is inside the array, which cannot move while the thread is borrowed.
        unsafe { std::slice::from_raw_parts(start, length) }
    }

    /// Like `elements`, for writing. The caller must not hold another slice of the same array.
    #[inline]
    #[allow(clippy::mut_from_ref)]
    fn elements_mut<T: Primitive>(self, _: &Thread) -> &mut [T] {
        let (start, length) = span::<T>(self);
        // SAFETY: as in `elements`.
        unsafe { std::slice::from_raw_parts_mut(start, length) }
    }

    /// The identity hash, chosen on first use and kept in the mark word.
    #[inline]
    fn identity_hash(self, thread: &Thread) -> i32 {
        let word = self.word(layout::HASH as u32);
        if word.load(Relaxed) & heap::HASH_MASK == 0 {
            let hash = (thread.random() & heap::HASH_MASK).max(1);
            let _ = word.fetch_update(Relaxed, Relaxed, |old| (old & heap::HASH_MASK == 0).then_some(old | hash));
        }
        (word.load(Relaxed) & heap::HASH_MASK) as i32
    }

    /// The bytes that the object takes, but for a mirror's statics.
    fn size(self) -> usize {
        match self.class().form {
            Form::Array(kind) => (layout::ELEMENTS + self.length() * kind.size() as usize).next_multiple_of(8),
            _ => self.class().instance_size as usize,
        }
    }
}

#[inline(always)]
fn span<T>(array: impl Object) -> (*mut T, usize) {
    let Form::Array(kind) = array.class().form else { panic!("{:?} is no array", array.class()) };
    ((array.raw().address() + layout::ELEMENTS) as *mut T, array.length() * kind.size() as usize / size_of::<T>())
}
