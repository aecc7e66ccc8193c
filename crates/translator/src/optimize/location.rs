//! The variables in memory that loads read and stores write.

use crate::graph::{Instruction, Operand};
use crate::isa::{Family, Op};
use crate::payload::Payload;

/// A variable, with an operation that gives its type. Two loads of one location give one value, if nothing comes between.
#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    Field { load: Op, object: Operand, offset: u32 },
    Static { load: Op, address: u64 },
    Element { store: Op, array: Operand, index: Operand },
    Length { array: Operand },
}

impl Location {
    /// `None` if the instruction is no load, or a volatile one.
    pub fn read_by(instruction: &Instruction) -> Option<Self> {
        let (load, inputs) = (instruction.op, &instruction.inputs);
        match load.family() {
            Family::GetField | Family::GetStatic => Self::named_by(instruction, load),
            Family::LoadElement => {
                Some(Self::Element { store: load.element_store(instruction.kind)?, array: inputs[0], index: inputs[1] })
            }
            _ if load == Op::ArrayLength => Some(Self::Length { array: inputs[0] }),
            _ => None,
        }
    }

    /// `None` if the instruction is no store, or one whose value a load would not give back as it is.
    pub fn written_by(instruction: &Instruction) -> Option<Self> {
        Self::named_by(instruction, instruction.op.reloading()?)
    }

    fn named_by(instruction: &Instruction, load: Op) -> Option<Self> {
        match instruction.payload {
            Payload::Field { offset, volatile: false, .. } => {
                Some(Self::Field { load, object: instruction.object()?, offset })
            }
            Payload::Static { address, volatile: false, .. } => Some(Self::Static { load, address }),
            _ => None,
        }
    }

    /// Two references may name one object, so only the offset tells fields apart, and only the type elements.
    pub fn may_be_changed_by(self, store: &Instruction) -> bool {
        match (self, store.payload) {
            (Self::Field { offset, .. }, Payload::Field { offset: written, .. }) => offset == written,
            (Self::Static { address, .. }, Payload::Static { address: written, .. }) => address == written,
            (Self::Element { store: writer, .. }, _) => store.op == writer,
            _ => false,
        }
    }

    /// Whether it is found through an operand that passes a test.
    pub fn depends_on(self, test: impl Fn(Operand) -> bool) -> bool {
        match self {
            Self::Field { object, .. } | Self::Length { array: object } => test(object),
            Self::Element { array, index, .. } => test(array) || test(index),
            Self::Static { .. } => false,
        }
    }
}
