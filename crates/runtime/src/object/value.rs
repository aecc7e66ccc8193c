//! A Java value of any type, as Rust code passes it to a method and gets it back.

use heap::Ref;

use crate::{Handle, Kind, Obj, Object, Thread};

/// `boolean`, `byte`, `char` and `short` are `Int`, as on the operand stack.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    Void,
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Reference(Option<Handle>),
}

impl Value {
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
            Self::Reference(Some(object)) => object.raw().0.into(),
        }
    }

    #[inline]
    pub fn from_slot(thread: &Thread, kind: Kind, slot: u64) -> Self {
        match kind {
            Kind::Void => Self::Void,
            Kind::Long => Self::Long(slot as i64),
            Kind::Float => Self::Float(f32::from_bits(slot as u32)),
            Kind::Double => Self::Double(f64::from_bits(slot)),
            Kind::Reference => Self::Reference(Obj::new(Ref(slot as u32)).map(|object| thread.root(object))),
            _ => Self::Int(slot as i32),
        }
    }

    pub fn int(self) -> i32 {
        self.slot() as i32
    }

    pub fn long(self) -> i64 {
        self.slot() as i64
    }

    /// `None` for null, and for what is no reference.
    pub fn reference(self) -> Option<Handle> {
        if let Self::Reference(object) = self { object } else { None }
    }
}

macro_rules! conversions {
    ($($variant:ident: $($type:ty)*;)*) => {$($(
        impl From<$type> for Value {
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
    Reference: Handle Option<Handle>;
}
