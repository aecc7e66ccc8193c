//! Tokens for the fields of library classes that the VM itself uses.
//!
//! A token is a `static` that names a field and gives its type. Its first use finds the field and holds the type
//! against the class file. After that, a use only checks that the object is an instance of the class.
#![allow(unsafe_code)] // A few fields hold pointers into the method area.

use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};

use super::{FieldType, Object, RawObject};
use crate::class::TypeCheck;
use crate::{ClassRef, FieldRef, Kind, Meta};

/// The type of a token for a field that holds a reference.
pub enum Reference {}

/// What a token's field can hold.
pub trait Content {
    const KIND: Kind;
}

impl Content for Reference {
    const KIND: Kind = Kind::Reference;
}

impl<T: FieldType> Content for T {
    const KIND: Kind = T::KIND;
}

/// An instance field of a boot class. A number cannot be stored where a reference belongs:
///
/// ```compile_fail,E0277
/// use demitasse_runtime::{Handle, KnownField, Object};
/// static VALUE: KnownField = KnownField::new("java/lang/String", "value");
/// fn forge(string: Handle) {
///     string.set(&VALUE, todo!());
/// }
/// ```
pub struct KnownField<T = Reference> {
    class: &'static str,
    name: &'static str,
    /// The offset in the high half and the class in the low one, once they are known.
    place: AtomicU64,
    stores: TypeCheck,
    is_vm_field: bool,
    content: PhantomData<fn() -> T>,
}

impl<T: Content> KnownField<T> {
    pub const fn new(class: &'static str, name: &'static str) -> Self {
        let (place, stores) = (AtomicU64::new(0), TypeCheck::new());
        Self { class, name, place, stores, is_vm_field: false, content: PhantomData }
    }

    /// `None` if the class is not loaded, or has no such field in this library.
    pub fn find(&self) -> Option<FieldRef> {
        crate::boot_loader().find(self.class)?.field_named(self.name)
    }

    /// Where the field is in an instance. The class must be loaded.
    #[inline(always)]
    pub fn offset(&self) -> u32 {
        (self.place() >> 32) as u32
    }

    /// The offset, after a check that `object` has the field.
    #[inline(always)]
    pub(super) fn offset_in(&self, object: impl Object) -> u32 {
        let place = self.place();
        if object.class().bits() != place as u32 {
            self.check_subclass(object.class());
        }
        (place >> 32) as u32
    }

    #[inline(never)]
    fn check_subclass(&self, class: ClassRef) {
        // SAFETY: `look_up` stored a boot class, which is never unloaded.
        let holder = unsafe { ClassRef::from_bits(self.place() as u32) };
        let has_field = holder.is_some_and(|holder| class.is_subtype_of(holder));
        assert!(has_field, "{class:?} has no field {}.{}", self.class, self.name);
    }

    #[inline(always)]
    fn place(&self) -> u64 {
        match self.place.load(Acquire) {
            0 => self.look_up(),
            place => place,
        }
    }

    #[cold]
    fn look_up(&self) -> u64 {
        let field = self.field();
        assert!(!field.is_static() && field.kind == T::KIND, "{field:?} is no instance field of type {:?}", T::KIND);
        assert!(vm_fields::includes(&field) == self.is_vm_field, "{field:?} holds a pointer of the VM");
        let place = u64::from(field.offset()) << 32 | u64::from(field.class.bits());
        self.place.store(place, Release);
        place
    }

    fn field(&self) -> FieldRef {
        self.find().unwrap_or_else(|| panic!("the library has no field {}.{}", self.class, self.name))
    }
}

impl KnownField {
    /// Panics unless the field can hold an instance of `class`.
    #[inline(always)]
    pub(super) fn check_store(&self, class: ClassRef) {
        if !self.stores.remembers(class) {
            let field = self.field();
            let fits = self.stores.check(class, field.get().descriptor, field.class.loader);
            assert!(fits, "{field:?} cannot hold a {class:?}");
        }
    }
}

/// An `int` field that the VM has injected to hold a pointer into the method area. No other token can reach it.
pub struct VmField<T>(KnownField<i32>, PhantomData<fn() -> T>);

impl<T: 'static> VmField<T> {
    const fn new(class: &'static str, name: &'static str) -> Self {
        Self(KnownField { is_vm_field: true, ..KnownField::new(class, name) }, PhantomData)
    }

    #[inline(always)]
    pub fn offset(&self) -> u32 {
        self.0.offset()
    }

    #[inline(always)]
    pub fn get(&self, object: impl Object) -> Option<Meta<T>> {
        // SAFETY: the object has the field, and only `set_once` writes it.
        unsafe { Meta::from_bits(object.word_at(self.0.offset_in(object)).load(Acquire)) }
    }

    /// Stores the pointer, unless the field has one. The object must keep the pointer's loader alive.
    pub fn set_once(&self, object: impl Object, value: Meta<T>) {
        // SAFETY: the object has the field, which is for such pointers.
        let word = unsafe { object.word_at(self.0.offset_in(object)) };
        let _ = word.compare_exchange(0, value.bits(), AcqRel, Acquire);
    }
}

/// The fields that lead from an object to what it stands for in the method area.
pub mod vm_fields {
    use super::VmField;
    use crate::metaspace::Erased;
    use crate::{Class, Field, Loader, Method};

    pub(crate) static CLASS: VmField<Class> = VmField::new("java/lang/Class", "vmClass");
    pub(crate) static LOADER: VmField<Loader> = VmField::new("java/lang/ClassLoader", "vmLoader");
    pub static MODULE: VmField<Erased> = VmField::new("java/lang/Module", "vmModule");
    pub static TARGET: VmField<Method> = VmField::new("java/lang/invoke/ResolvedMethodName", "vmtarget");

    pub(crate) fn includes(field: &Field) -> bool {
        let tokens = [&CLASS.0, &LOADER.0, &MODULE.0, &TARGET.0];
        field.class.loader.is_boot() && tokens.iter().any(|it| it.name == field.name && it.class == field.class.name)
    }
}
