//! References into the heap, and what safe code can do through them.
//!
//! Every access here is checked: a field is reached through a [`KnownField`] or a [`Field`] of the object's class, an
//! element by its type and index, and a stored reference must have the type that the place declares. A failed check
//! is a fault of the VM's own code, so it panics. The unchecked forms are in [`RawObject`].
//!
//! Java's data races must not be undefined behavior in Rust, so fields and elements are read and written as relaxed
//! atomics. The one exception is `bulk`.
#![allow(unsafe_code)] // Each method makes a check, and then the raw access that it allows.

mod bare;
mod bulk;
mod cell;
mod handle;
pub mod lock_order;
mod primitive;
mod raw;
mod token;
mod value;

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, fence};

use heap::{Ref, layout};

pub use bare::Bare;
pub use bulk::{copy_elements, copy_fitting_references, fill_reference_range, fill_references};
pub use cell::ConstantCell;
pub(crate) use handle::Handles;
pub use handle::{Handle, Obj};
pub use primitive::{FieldType, Primitive};
pub use raw::RawObject;
pub(crate) use raw::set_card_base;
pub use token::{KnownField, Reference, VmField, vm_fields};
pub use value::Value;

use crate::{ClassRef, Field, Form, Kind, Thread};

/// What an [`Obj`] and a [`Handle`] have in common: they name an object, and are never null.
///
/// # Safety
/// `raw` must give a live object, and the thread that calls it must be running.
pub unsafe trait Object: Copy {
    /// Where the object is now. Safe code can compare and print this, but cannot make an object of it again.
    fn raw(self) -> Ref;

    #[inline(always)]
    fn class(self) -> ClassRef {
        // SAFETY: allocation sets the class word before anything can see the object.
        unsafe { ClassRef::from_bits(self.get_at(layout::CLASS as u32)).unwrap_unchecked() }
    }

    fn is_same(self, other: impl Object) -> bool {
        self.raw() == other.raw()
    }

    #[inline]
    fn is_instance_of(self, class: ClassRef) -> bool {
        self.class().is_subtype_of(class)
    }

    #[inline(always)]
    fn get<T: FieldType>(self, field: &KnownField<T>) -> T {
        // SAFETY: the token vouches that this object has a field of this type there.
        T::from_stored(unsafe { self.get_at(field.offset_in(self)) })
    }

    #[inline(always)]
    fn set<T: FieldType>(self, field: &KnownField<T>, value: T) {
        // SAFETY: as in `get`.
        unsafe { self.set_at(field.offset_in(self), value.to_stored()) }
    }

    /// Sets a volatile `int` field if it has the expected value, and says whether it had.
    fn compare_and_set(self, field: &KnownField<i32>, expected: i32, value: i32) -> bool {
        use std::sync::atomic::Ordering::SeqCst;
        // SAFETY: as in `get`.
        let word = unsafe { self.word_at(field.offset_in(self)) };
        word.compare_exchange(expected as u32, value as u32, SeqCst, SeqCst).is_ok()
    }

    #[inline(always)]
    fn reference<'t>(self, thread: &'t Thread, field: &KnownField) -> Option<Obj<'t>> {
        // SAFETY: as in `get`.
        unsafe { self.reference_at(thread, field.offset_in(self)) }
    }

    /// A reference field, rooted in the current scope.
    #[inline]
    fn handle<'s>(self, thread: &Thread<'s>, field: &KnownField) -> Option<Handle<'s>> {
        self.reference(thread, field).map(|object| thread.root(object))
    }

    #[inline(always)]
    fn set_reference(self, field: &KnownField, value: Option<impl Object>) {
        let offset = field.offset_in(self);
        if let Some(value) = value {
            field.check_store(value.class());
        }
        // SAFETY: as in `get`, and the value has the field's type.
        unsafe { self.set_reference_at(offset, value) }
    }

    /// Reads a field, honouring `volatile`. For a static, the object is its class's mirror.
    fn field<'s>(self, thread: &Thread<'s>, field: &Field) -> Value<'s> {
        assert!(field.is_in(self), "{:?} has no field {field:?}", self.class());
        // SAFETY: the object has the field.
        unsafe { self.field_unchecked(thread, field) }
    }

    /// A reference field that not every library or subclass has. `None` if it is missing or null.
    fn handle_named<'s>(self, thread: &Thread<'s>, name: &str) -> Option<Handle<'s>> {
        let field = self.class().field_named(name).filter(|field| !field.is_static())?;
        self.field(thread, &field).reference()
    }

    fn set_field(self, field: &Field, value: Value) {
        assert!(field.is_in(self), "{:?} has no field {field:?}", self.class());
        assert!(value.fits(field.descriptor, field.class.loader), "{field:?} cannot hold {value:?}");
        assert!(!vm_fields::includes(field), "{field:?} holds a pointer of the VM");
        // SAFETY: the object has the field, and the value has its type.
        unsafe { self.set_field_unchecked(field, value) }
    }

    /// The length of an array.
    #[inline(always)]
    fn length(self) -> usize {
        assert!(self.class().is_array(), "only an array has a length");
        // SAFETY: it is an array.
        unsafe { self.get_at::<u32>(layout::LENGTH as u32) as usize }
    }

    /// An element of an array of primitives that have the size of `T`.
    #[inline]
    fn element<T: Primitive>(self, index: usize) -> T {
        // SAFETY: the address is that of such an element.
        unsafe { T::load(primitive_address::<T>(self, index)) }
    }

    #[inline]
    fn set_element<T: Primitive>(self, index: usize, value: T) {
        // SAFETY: as in `element`.
        unsafe { value.store(primitive_address::<T>(self, index)) }
    }

    #[inline]
    fn reference_element<'t>(self, _: &'t Thread, index: usize) -> Option<Obj<'t>> {
        let offset = reference_offset(self, index);
        // SAFETY: the element holds null or a live object, which cannot move while the thread is borrowed.
        unsafe { Obj::from_bits(AtomicU32::from_ptr((self.raw().address() + offset) as *mut u32).load(Acquire)) }
    }

    fn element_handle<'s>(self, thread: &Thread<'s>, index: usize) -> Option<Handle<'s>> {
        self.reference_element(thread, index).map(|object| thread.root(object))
    }

    /// Whether this array of references can hold the value, by the rule of `aastore` (JVMS 6.5).
    #[inline]
    fn can_hold(self, value: Option<impl Object>) -> bool {
        let component = self.class().component.filter(|component| !component.is_primitive());
        component.is_some_and(|component| value.is_none_or(|value| value.is_instance_of(component)))
    }

    #[inline]
    fn set_reference_element(self, index: usize, value: Option<impl Object>) {
        let offset = reference_offset(self, index);
        assert!(self.can_hold(value), "{:?} cannot hold a {:?}", self.class(), value.map(Object::class));
        fence(Release);
        // SAFETY: the element exists, and the value has its type.
        unsafe {
            raw::bits_of(value).store(self.raw().address() + offset);
            self.mark_cards(offset, size_of::<Ref>());
        }
    }

    /// The elements of an array of primitives, seen as `T`s whatever their own type. See `bulk` about races.
    #[inline]
    fn elements<'t, T: Primitive>(self, thread: &'t Thread) -> &'t [T] {
        bulk::elements(self, thread)
    }

    /// The lock half of the mark word. Only `monitor` gives it a meaning, so no value of it can harm memory.
    #[inline(always)]
    fn lock_word(self) -> u32 {
        // SAFETY: every object has a mark word.
        unsafe { self.word_at(layout::LOCK as u32) }.load(lock_order::LOAD)
    }

    #[inline(always)]
    fn set_lock_word(self, word: u32) {
        // SAFETY: every object has a mark word.
        unsafe { self.word_at(layout::LOCK as u32) }.store(word, lock_order::STORE);
    }

    /// Replaces the lock half if it is still `old`, and says whether it was.
    #[inline(always)]
    fn swap_lock_word(self, old: u32, new: u32) -> bool {
        // SAFETY: every object has a mark word.
        unsafe { self.word_at(layout::LOCK as u32) }
            .compare_exchange(old, new, lock_order::SWAP, lock_order::LOAD)
            .is_ok()
    }

    /// The other half of the mark word, which holds the identity hash and the age.
    fn hash_word(self) -> u32 {
        // SAFETY: every object has a mark word.
        unsafe { self.get_at(layout::HASH as u32) }
    }

    /// The identity hash, chosen on first use and kept in the mark word.
    #[inline]
    fn identity_hash(self, thread: &Thread) -> i32 {
        if self.hash_word() & heap::HASH_MASK == 0 {
            self.adopt_identity_hash((thread.random() & heap::HASH_MASK).max(1));
        }
        (self.hash_word() & heap::HASH_MASK) as i32
    }

    /// Gives the object this identity hash unless it has one, and says whether it has this one now.
    fn adopt_identity_hash(self, hash: u32) -> bool {
        // SAFETY: every object has a mark word, and only the hash's own bits are written.
        let word = unsafe { self.word_at(layout::HASH as u32) };
        let with_hash = |old| (old & heap::HASH_MASK == 0).then_some(old | hash & heap::HASH_MASK);
        let _ = word.fetch_update(Relaxed, Relaxed, with_hash);
        word.load(Relaxed) & heap::HASH_MASK == hash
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
fn primitive_address<T>(array: impl Object, index: usize) -> usize {
    let holds_such = |kind: Kind| kind != Kind::Reference && kind.size() as usize == size_of::<T>();
    assert!(matches!(array.class().form, Form::Array(kind) if holds_such(kind)), "the array has another type");
    assert!(index < array.length());
    array.raw().address() + layout::ELEMENTS + index * size_of::<T>()
}

#[inline(always)]
fn reference_offset(array: impl Object, index: usize) -> usize {
    assert!(array.class().form == Form::Array(Kind::Reference), "the array holds no references");
    assert!(index < array.length());
    layout::ELEMENTS + index * size_of::<Ref>()
}
