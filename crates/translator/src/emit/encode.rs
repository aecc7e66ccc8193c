//! One instruction: where it finds its inputs, and what goes in its fields.

use classfile::Kind;

use super::{Accumulators, Emitter, can_poll, polling};
use crate::graph::{BlockId, Instruction, Operand, Reg};
use crate::isa::{self, Field, Format, From, Input, Op, Opcode};

/// A constant as the immediate of a field, if it fits.
fn immediate(input: Input, field: Field, bits: u64) -> Option<u32> {
    let width = if field == Field::C { 32 } else { 16 };
    let value = match input {
        Input::Int => i64::from(bits as i32),
        Input::Long => bits as i64,
        Input::Double => return (bits << width == 0).then_some((bits >> (64 - width)) as u32),
        _ => return None,
    };
    (value << (64 - width) >> (64 - width) == value).then_some(value as u32)
}

/// Whether a constant can be an immediate of the instruction, if need be with its inputs exchanged.
pub fn fits(op: Op, index: usize, bits: u64) -> bool {
    let (spec, index) = (op.spec(), if op.swapped().is_some() { 1 } else { index });
    spec.inputs.get(index).is_some_and(|&input| immediate(input, spec.format.field(index), bits).is_some())
}

impl Emitter<'_> {
    pub(super) fn encode(&mut self, mut op: Op, instruction: &Instruction, targets: &[BlockId]) {
        let mut inputs = [Operand::Const(0); 3];
        inputs.iter_mut().zip(&instruction.inputs).for_each(|(input, given)| *input = *given);
        match (op, inputs[0]) {
            (Op::Move, Operand::Const(bits)) => {
                return self.constant(self.result_slot(instruction), instruction.kind, bits);
            }
            (Op::Move, _) if instruction.kind == Kind::Double => op = Op::MoveDouble,
            (Op::Return, _) if instruction.kind == Kind::Double => op = Op::ReturnDouble,
            (Op::Return, Operand::Const(bits)) if !instruction.kind.is_wide() => {
                inputs[0] = Operand::Const(bits as i32 as u64);
            }
            _ if op.spec().format == Format::Call => return self.call(instruction),
            _ => {}
        }
        // Constants go second, where they have room. So do slots, which makes for fewer common forms.
        if let Some(swapped) = (instruction.inputs.len() == 2).then(|| op.swapped()).flatten() {
            let rank = |index: usize| match self.place(op, index, inputs[index]) {
                _ if matches!(inputs[index], Operand::Const(_)) => 2,
                Some((From::Accumulator, _)) => 0,
                _ => 1,
            };
            if rank(0) > rank(1) {
                (op, inputs[0], inputs[1]) = (swapped, inputs[1], inputs[0]);
            }
        }

        let spec = op.spec();
        let count = match spec.format {
            Format::Switch => 1,
            _ if op == Op::Step => 0,
            _ => instruction.inputs.len(),
        };
        for (index, input) in inputs.iter_mut().enumerate().take(count) {
            if let (Operand::Const(bits), None) = (*input, self.place(op, index, *input)) {
                let kind = match spec.inputs.get(index) {
                    Some(Input::Real | Input::Double) => Kind::Double,
                    Some(Input::Int) => Kind::Int,
                    _ => Kind::Long,
                };
                *input = Operand::Reg(self.scratch_constant(index, kind, bits));
            }
        }
        let (mut fields, mut sources) = ([self.result_slot(instruction), 0, instruction.datum as u32], [From::Slot; 3]);
        for index in 0..count {
            let (from, value) = self.place(op, index, inputs[index]).expect("constants that do not fit are in slots");
            (sources[index], fields[spec.format.field(index) as usize]) = (from, value);
        }
        match spec.format {
            Format::Static => [fields[1], fields[2]] = [instruction.datum as u32, (instruction.datum >> 16) as u32],
            _ if op == Op::New => fields[1] = (instruction.datum >> 32) as u32,
            _ => {}
        }

        if can_poll(op) && targets.first().is_some_and(|&target| self.is_behind(target)) {
            op = polling(op);
        }
        let unit = self.push(Opcode(op, isa::form(sources[0], sources[1])), fields);
        match spec.format {
            Format::Guard => self.push_words(&words(instruction.datum)),
            Format::Switch => self.cases(instruction, targets),
            _ => {}
        }
        if op.is(isa::COLLECTS) {
            self.accumulators = Accumulators::default();
        }
        if op.is(isa::ENDS) {
            targets.first().inspect(|&&target| self.set_target(unit * 8 + 6, target, true));
            targets.iter().for_each(|&target| self.reach(target));
        }
        if instruction.kind != Kind::Void && !op.is(isa::ENDS) {
            self.wrote(fields[0], instruction.kind);
        }
    }

    /// Where an input will be found, and the content of its field. `None` for a constant that does not fit.
    fn place(&self, op: Op, index: usize, operand: Operand) -> Option<(From, u32)> {
        let spec = op.spec();
        let input = spec.inputs.get(index).copied().unwrap_or(Input::Slot);
        let accumulator = match input {
            Input::None | Input::Slot => None,
            Input::Real | Input::Double => self.accumulators.real,
            _ => self.accumulators.word,
        };
        match operand {
            Operand::Reg(slot) => Some((if accumulator == Some(slot) { From::Accumulator } else { From::Slot }, slot)),
            Operand::Const(bits) => {
                immediate(input, spec.format.field(index), bits).map(|value| (From::Immediate, value))
            }
        }
    }

    /// A result that nothing wants goes to the first scratch slot.
    fn result_slot(&self, instruction: &Instruction) -> Reg {
        instruction.result.unwrap_or(self.graph.registers)
    }

    fn wrote(&mut self, slot: Reg, kind: Kind) {
        let Accumulators { word, real } = &mut self.accumulators;
        let (written, other) = if kind == Kind::Double { (real, word) } else { (word, real) };
        *written = Some(slot);
        other.take_if(|cached| *cached == slot);
    }

    fn constant(&mut self, slot: Reg, kind: Kind, bits: u64) {
        let (op, wide, input, bits) = match kind {
            Kind::Double => (Op::MoveDouble, Op::MoveWideDouble, Input::Double, bits),
            Kind::Long => (Op::Move, Op::MoveWide, Input::Long, bits),
            _ => (Op::Move, Op::MoveWide, Input::Long, bits as i32 as u64),
        };
        if let Some(value) = immediate(input, Field::C, bits) {
            self.push(Opcode(op, isa::form(From::Immediate, From::Slot)), [slot, 0, value]);
        } else {
            self.push(Opcode(wide, 0), [slot, 0, 0]);
            self.push_words(&words(bits));
        }
        self.wrote(slot, kind);
    }

    /// A constant reference is null or pinned, so no map needs to cover a scratch slot.
    fn scratch_constant(&mut self, index: usize, kind: Kind, bits: u64) -> Reg {
        self.scratch = self.scratch.max(index as u32 + 1);
        let slot = self.graph.registers + index as u32;
        self.constant(slot, kind, bits);
        slot
    }

    fn call(&mut self, instruction: &Instruction) {
        let count = instruction.inputs.len();
        let mut tail = smallvec::SmallVec::<[u16; 16]>::from_elem(0, (isa::call_length(count) - 1) * 8);
        // A dispatch index waits in the half of the cache word that a cached method would have.
        tail[..4].copy_from_slice(&words(instruction.datum & !u64::from(u32::MAX)));
        let mut constants = smallvec::SmallVec::<[u64; 4]>::new();
        for (word, &input) in tail[4..].iter_mut().zip(&instruction.inputs) {
            *word = match input {
                Operand::Reg(slot) => slot,
                Operand::Const(bits) => match constants.iter().position(|&known| known == bits) {
                    Some(index) => self.graph.registers + index as u32,
                    None => {
                        constants.push(bits);
                        self.scratch_constant(constants.len() - 1, Kind::Long, bits)
                    }
                },
            } as u16;
        }
        let (op, result, last) = (instruction.op, self.result_slot(instruction), tail.len() - 1);
        tail[last] = result as u16;
        let unit = self.push(Opcode(op, op.call_form(count)), [0, count as u32, instruction.datum as u32]);
        self.calls.push(unit);
        self.push_words(&tail);
        // A return fills both accumulators.
        self.accumulators = Accumulators::default();
        if instruction.kind != Kind::Void {
            self.wrote(result, instruction.kind);
        }
    }

    /// The count, the lowest key, then each case: its key if the keys are sparse, and its target.
    fn cases(&mut self, instruction: &Instruction, targets: &[BlockId]) {
        let key = |index: usize| match instruction.inputs.get(1 + index) {
            Some(&Operand::Const(key)) => key as u32,
            _ => 0,
        };
        let (count, start) = (targets.len() - 1, self.out.encoded.units.len() * 8);
        let stride = if instruction.op == Op::TableSwitch { 2 } else { 4 };
        self.push_words(&vec![0; 4 + count * stride]);
        self.set_u32(start, count as u32);
        self.set_u32(start + 2, key(0));
        for (index, &target) in targets[1..].iter().enumerate() {
            self.set_u32(start + 4 + index * stride, key(index));
            self.set_target(start + 4 + (index + 1) * stride - 2, target, true);
        }
    }

    fn push(&mut self, opcode: Opcode, [a, b, c]: [u32; 3]) -> usize {
        debug_assert!(opcode.0.has_form(opcode.1), "{opcode:?}");
        let unit = self.out.encoded.units.len();
        self.out.instructions.push(super::Placed { unit: unit as u32, opcode });
        self.out.encoded.units.push([0, 0, 0, 0, a as u16, b as u16, c as u16, (c >> 16) as u16]);
        unit
    }

    fn push_words(&mut self, words: &[u16]) {
        self.out
            .encoded
            .units
            .extend(words.chunks(8).map(|chunk| std::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0))));
    }
}

fn words(value: u64) -> [u16; 4] {
    std::array::from_fn(|index| (value >> (16 * index)) as u16)
}
