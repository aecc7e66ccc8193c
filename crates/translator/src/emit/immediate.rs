//! Which constants an instruction can hold in a field.

use crate::isa::{Field, Input, Op};

/// A constant as the immediate of a field, if it fits.
pub fn immediate(input: Input, field: Field, bits: u64) -> Option<u32> {
    let width = if field == Field::C { 32 } else { 16 };
    let spare = 64 - width;
    let value = match input {
        Input::Int => i64::from(bits as i32),
        Input::Long => bits as i64,
        Input::Double => {
            let low_bits_are_zero = bits << width == 0;
            return low_bits_are_zero.then_some((bits >> spare) as u32);
        }
        Input::None | Input::Slot | Input::Word | Input::Wide | Input::Real => return None,
    };
    let sign_extended = value << spare >> spare;
    (sign_extended == value).then_some(value as u32)
}

/// Whether a constant can be an immediate of the instruction, if need be with its inputs exchanged.
pub fn fits(op: Op, index: usize, bits: u64) -> bool {
    let index = if op.swapped().is_some() { 1 } else { index };
    let spec = op.spec();
    let Some(&input) = spec.inputs.get(index) else { return false };
    immediate(input, spec.format.field(index), bits).is_some()
}
