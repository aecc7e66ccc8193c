//! The ten kinds of value that the machine tells apart.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(u8)]
pub enum Kind {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Long,
    Float,
    Double,
    Reference,
    Void,
}

use Kind::*;

impl Kind {
    /// Every kind, at the index of its discriminant.
    pub const ALL: [Kind; 10] = [Boolean, Byte, Char, Short, Int, Long, Float, Double, Reference, Void];

    /// The kind of a field descriptor or return descriptor.
    #[inline]
    pub const fn of(descriptor: &str) -> Kind {
        match descriptor.as_bytes() {
            [b'Z', ..] => Boolean,
            [b'B', ..] => Byte,
            [b'C', ..] => Char,
            [b'S', ..] => Short,
            [b'I', ..] => Int,
            [b'J', ..] => Long,
            [b'F', ..] => Float,
            [b'D', ..] => Double,
            [b'V', ..] => Void,
            _ => Reference,
        }
    }

    /// The first letter of a descriptor of this kind.
    pub const fn letter(self) -> char {
        b"ZBCSIJFDLV"[self as usize] as char
    }

    /// Bytes in an object or array. References are compressed.
    #[inline]
    pub const fn size(self) -> u32 {
        match self {
            Void => 0,
            Boolean | Byte => 1,
            Char | Short => 2,
            Int | Float | Reference => 4,
            Long | Double => 8,
        }
    }

    /// Whether a value takes two local variables (category 2 in JVMS 2.11.1).
    #[inline]
    pub const fn is_wide(self) -> bool {
        matches!(self, Long | Double)
    }

    /// How many local variables or units of operand stack a value takes.
    #[inline]
    pub const fn slots(self) -> u16 {
        match self {
            Void => 0,
            Long | Double => 2,
            _ => 1,
        }
    }

    /// The computational type (JVMS 2.11.1): the small integers are `int` on the operand stack.
    #[inline]
    pub const fn on_stack(self) -> Kind {
        match self {
            Boolean | Byte | Char | Short => Int,
            other => other,
        }
    }

    /// The Java keyword, or `reference`.
    pub const fn name(self) -> &'static str {
        ["boolean", "byte", "char", "short", "int", "long", "float", "double", "reference", "void"][self as usize]
    }
}
