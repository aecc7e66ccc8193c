//! A Java value of any type, as Rust code passes it to a method and gets it back.

use super::{Handle, Obj, Object};
use crate::{Kind, LoaderRef, Thread};

/// `boolean`, `byte`, `char` and `short` are `Int`, as on the operand stack.
#[derive(Clone, Copy, Debug)]
pub enum Value<'s> {
    Void,
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Reference(Option<Handle<'s>>),
}

impl<'s> Value<'s> {
    pub const NULL: Self = Self::Reference(None);

    /// The value as a frame's slot holds it: 32-bit values fill the low half, and the high half is zero.
    #[inline]
    pub fn slot(self) -> u64 {
        match self {
            Self::Void | Self::Reference(None) => 0,
            Self::Int(value) => u64::from(value as u32),
            Self::Long(value) => value as u64,
            Self::Float(value) => value.to_bits().into(),
            Self::Double(value) => value.to_bits(),
            Self::Reference(Some(object)) => object.raw().bits().into(),
        }
    }

    /// The value of a primitive kind that a slot holds.
    #[inline]
    pub fn number(kind: Kind, slot: u64) -> Self {
        match kind {
            Kind::Void => Self::Void,
            Kind::Long => Self::Long(slot as i64),
            Kind::Float => Self::Float(f32::from_bits(slot as u32)),
            Kind::Double => Self::Double(f64::from_bits(slot)),
            Kind::Reference => panic!("a reference is no number"),
            _ => Self::Int(slot as i32),
        }
    }

    /// # Safety
    /// The slot must hold a value of this kind, and nothing may have collected since it was read.
    #[inline]
    pub unsafe fn from_slot(thread: &Thread<'s>, kind: Kind, slot: u64) -> Self {
        match kind {
            // SAFETY: the caller's promise.
            Kind::Reference => Self::Reference(unsafe { Obj::from_bits(slot as u32) }.map(|it| thread.root(it))),
            number => Self::number(number, slot),
        }
    }

    /// Whether a variable may hold the value. Its descriptor is one that `loader` would resolve.
    pub fn fits(self, descriptor: &str, loader: LoaderRef) -> bool {
        let class_fits = |object: Handle| object.class().fits(descriptor, loader);
        self.kind() == Kind::of(descriptor).on_stack() && self.reference().is_none_or(class_fits)
    }

    /// Its kind on the operand stack.
    #[inline]
    pub fn kind(self) -> Kind {
        match self {
            Self::Void => Kind::Void,
            Self::Int(_) => Kind::Int,
            Self::Long(_) => Kind::Long,
            Self::Float(_) => Kind::Float,
            Self::Double(_) => Kind::Double,
            Self::Reference(_) => Kind::Reference,
        }
    }

    pub fn int(self) -> i32 {
        self.slot() as i32
    }

    pub fn long(self) -> i64 {
        self.slot() as i64
    }

    /// `None` for null, and for what is no reference.
    pub fn reference(self) -> Option<Handle<'s>> {
        if let Self::Reference(object) = self { object } else { None }
    }
}

macro_rules! conversions {
    ($($variant:ident: $($type:ty)*;)*) => {$($(
        impl<'s> From<$type> for Value<'s> {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*)*};
}

conversions! {
    Int: bool i8 u16 i16 i32;
    Long: i64;
    Float: f32;
    Double: f64;
    Reference: Handle<'s> Option<Handle<'s>>;
}

impl From<()> for Value<'_> {
    fn from((): ()) -> Self {
        Self::Void
    }
}
