//! From a payload to the bits that the interpreter reads.

use crate::isa::{FIELD_KIND_SHIFT, Format, Op, SPECIAL, STATIC_KIND_SHIFT};
use crate::payload::Payload;

/// A payload, as the fields of an instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed {
    /// `None` where `b` is not the payload's to set.
    pub b: Option<u16>,
    pub c: u32,
    /// The first word of the second unit of a call or a guard.
    pub wide: u64,
}

impl Payload {
    /// The fields that this takes in an instruction `op`.
    #[inline]
    pub fn pack(self, op: Op) -> Packed {
        let in_c = |c| Packed { c, ..Packed::default() };
        // A call that has no inline cache has the high half of that word for this, and the low half for its guess.
        let call = |method, high: u32| Packed { b: None, c: method, wide: u64::from(high) << 32 };
        match self {
            Self::None | Self::CatchType | Self::SparedExit => Packed::default(),
            Self::Field { offset, kind, .. } if op == Op::PutFieldVolatile => {
                in_c(offset | (kind as u32) << FIELD_KIND_SHIFT)
            }
            Self::Field { offset, .. } => in_c(offset),
            Self::Static { mut address, kind, .. } => {
                if op == Op::PutStaticVolatile {
                    address |= (kind as u64) << STATIC_KIND_SHIFT;
                }
                Packed { b: Some(address as u16), c: (address >> 16) as u32, wide: 0 }
            }
            Self::Class(class) if op.spec().format == Format::Guard => {
                Packed { wide: class.into(), ..Packed::default() }
            }
            Self::Class(class) => in_c(class),
            Self::Instance { class, words } => Packed { b: Some(words), c: class, wide: 0 },
            Self::Array { class, element } => in_c(class | element.size().ilog2()),
            Self::Method(method) => in_c(method),
            Self::Dispatch { method, index } => call(method, index),
            Self::Checked { method, interface, selects: true } => call(method, interface),
            Self::Checked { method, interface, selects: false } => call(method, interface | SPECIAL),
            Self::Expected { method, index } => {
                Packed { wide: u64::from(method) | u64::from(index) << 32, ..Packed::default() }
            }
            Self::Reference(value) | Self::Count(value) | Self::Step(value) | Self::Header(value) => in_c(value),
        }
    }
}
