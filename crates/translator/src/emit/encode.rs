//! One instruction: where it finds its inputs, and what goes in its fields.

use classfile::Kind;
use smallvec::SmallVec;

use super::emitter::{Accumulators, Emitter, Fields};
use super::immediate::immediate;
use super::translation::{UNIT_WORDS, WORD_C};
use crate::graph::{BlockId, Instruction, Operand, Reg};
use crate::isa::{self, Field, Format, From, Input, Op, Opcode, Properties};

/// Where an input will be found, and what its field is to hold.
#[derive(Clone, Copy)]
struct Placement {
    from: From,
    content: u32,
}

/// The inputs that go in fields. Those that an instruction lacks are zero.
type Inputs = [Operand; 3];

impl Emitter<'_> {
    /// Encodes an instruction as `op`, which may be its negation. If it ends its block, it leads to `targets`.
    pub(super) fn encode(&mut self, mut op: Op, instruction: &Instruction, targets: &[BlockId]) {
        let mut inputs: Inputs = [Operand::ZERO; 3];
        for (input, &given) in inputs.iter_mut().zip(&instruction.inputs) {
            *input = given;
        }
        let kind = instruction.kind;
        match (op, inputs[0]) {
            (Op::Move, Operand::Const(bits)) => return self.constant(self.result_slot(instruction), kind, bits),
            (Op::Move, _) if kind == Kind::Double => op = Op::MoveDouble,
            (Op::Return, _) if kind == Kind::Double => op = Op::ReturnDouble,
            (Op::Return, Operand::Const(bits)) if !kind.is_wide() => inputs[0] = Operand::Const(sign_extended(bits)),
            _ if op.spec().format == Format::Call => return self.call(instruction),
            _ => {}
        }
        if instruction.inputs.len() == 2 {
            op = self.in_common_form(op, &mut inputs);
        }
        let count = match op {
            // The other inputs are its keys.
            Op::TableSwitch | Op::LookupSwitch => 1,
            // Its inputs only keep values alive.
            Op::Step => 0,
            _ => instruction.inputs.len(),
        };
        self.load_large_constants(op, &mut inputs[..count]);
        self.push_instruction(op, instruction, &inputs[..count], targets);
    }

    /// One of the ways to write an operation on two inputs. With fewer opcodes in use, superinstructions cover more code.
    fn in_common_form(&self, mut op: Op, inputs: &mut Inputs) -> Op {
        let (first, second) = (self.rank(op, 0, inputs[0]), self.rank(op, 1, inputs[1]));
        let is_rare = op.against_successor().is_some();
        if let Some(swapped) = op.swapped()
            && (first > second || (first == second && is_rare))
        {
            op = swapped;
            inputs.swap(0, 1);
        }
        let Operand::Const(bits) = inputs[1] else { return op };
        let (common, constant) = match op.against_successor() {
            Some(common) => (common, bits.wrapping_add(1)),
            None if op == Op::IntSub => (Op::IntAdd, bits.wrapping_neg()),
            None if op == Op::LongSub => (Op::LongAdd, bits.wrapping_neg()),
            None => return op,
        };
        // The successor of the largest number is no immediate, so it does not come to that.
        if self.place(common, 1, Operand::Const(constant)).is_none() {
            return op;
        }
        inputs[1] = Operand::Const(constant);
        common
    }

    /// Of two inputs that may change places, the one of higher rank goes second. Constants have more room there.
    /// Slots go there too, which makes for fewer common forms.
    fn rank(&self, op: Op, index: usize, operand: Operand) -> u8 {
        match operand {
            Operand::Reg(slot) if self.accumulator_for(op, index) == Some(slot) => 0,
            Operand::Reg(_) => 1,
            Operand::Const(_) => 2,
        }
    }

    /// Puts each constant that cannot be an immediate in a scratch slot.
    fn load_large_constants(&mut self, op: Op, inputs: &mut [Operand]) {
        for (index, input) in inputs.iter_mut().enumerate() {
            if let Operand::Const(bits) = *input
                && self.place(op, index, *input).is_none()
            {
                let kind = match input_of(op, index) {
                    Input::Real | Input::Double => Kind::Double,
                    Input::Int => Kind::Int,
                    _ => Kind::Long,
                };
                *input = Operand::Reg(self.scratch_constant(index, kind, bits));
            }
        }
    }

    fn push_instruction(&mut self, mut op: Op, instruction: &Instruction, inputs: &[Operand], targets: &[BlockId]) {
        let format = op.spec().format;
        let packed = instruction.payload.pack(op);
        let result = self.result_slot(instruction);
        let mut fields = Fields { a: result, b: packed.b.unwrap_or(0).into(), c: packed.c };
        let mut sources = [From::Slot; 3];
        for (index, &input) in inputs.iter().enumerate() {
            let placement = self.place(op, index, input).expect("constants that do not fit are in slots");
            sources[index] = placement.from;
            if placement.from == From::Slot {
                self.slots_read.push(placement.content);
            }
            fields.set(format.field(index), placement.content);
        }
        if let Some(polling) = op.polling()
            && targets.first().is_some_and(|&target| self.is_behind(target))
        {
            op = polling;
        }

        let unit = self.push(Opcode(op, isa::form(sources[0], sources[1])), fields);
        match format {
            Format::Guard => self.push_wide(packed.wide),
            Format::Switch => self.cases(instruction, &targets[1..]),
            _ => {}
        }

        if op.is(Properties::COLLECTS) {
            self.accumulators = Accumulators::default();
        }
        if op.is(Properties::ENDS) {
            if let Some(&first) = targets.first() {
                self.aim_at_block(unit * UNIT_WORDS + WORD_C, first);
            }
            targets.iter().for_each(|&target| self.reach(target));
        } else if instruction.kind != Kind::Void {
            self.accumulators.note_result(result, instruction.kind);
        }
    }

    /// The slot whose value an input could take from an accumulator.
    fn accumulator_for(&self, op: Op, index: usize) -> Option<Reg> {
        match input_of(op, index) {
            Input::None | Input::Slot => None,
            Input::Real | Input::Double => self.accumulators.real,
            Input::Word | Input::Wide | Input::Int | Input::Long => self.accumulators.word,
        }
    }

    /// `None` for a constant that does not fit.
    fn place(&self, op: Op, index: usize, operand: Operand) -> Option<Placement> {
        match operand {
            Operand::Reg(slot) => {
                let is_cached = self.accumulator_for(op, index) == Some(slot);
                Some(Placement { from: if is_cached { From::Accumulator } else { From::Slot }, content: slot })
            }
            Operand::Const(bits) => {
                let content = immediate(input_of(op, index), op.spec().format.field(index), bits)?;
                Some(Placement { from: From::Immediate, content })
            }
        }
    }

    /// A result that nothing wants goes to the first scratch slot.
    fn result_slot(&self, instruction: &Instruction) -> Reg {
        instruction.result.unwrap_or(self.graph.registers)
    }

    /// Loads a constant into a slot.
    fn constant(&mut self, slot: Reg, kind: Kind, bits: u64) {
        let bits = if kind.is_wide() { bits } else { sign_extended(bits) };
        let (short, wide) =
            if kind == Kind::Double { (Op::MoveDouble, Op::MoveWideDouble) } else { (Op::Move, Op::MoveWide) };
        if let Some(value) = immediate(input_of(short, 0), Field::C, bits) {
            self.push(Opcode(short, isa::form(From::Immediate, From::Slot)), Fields { a: slot, b: 0, c: value });
        } else {
            self.push(Opcode(wide, 0), Fields { a: slot, b: 0, c: 0 });
            self.push_wide(bits);
        }
        self.accumulators.note_result(slot, kind);
    }

    /// A constant reference is null or pinned, so no map needs to cover a scratch slot.
    fn scratch_constant(&mut self, index: usize, kind: Kind, bits: u64) -> Reg {
        self.scratch = self.scratch.max(index as u32 + 1);
        let slot = self.graph.registers + index as u32;
        self.constant(slot, kind, bits);
        slot
    }

    fn call(&mut self, instruction: &Instruction) {
        let arguments = self.argument_slots(&instruction.inputs);
        let op = instruction.op;
        let packed = instruction.payload.pack(op);
        let result = self.result_slot(instruction);

        let count = arguments.len();
        let unit = self.push(Opcode(op, op.call_form(count)), Fields { a: 0, b: count as u32, c: packed.c });
        self.calls.push(unit);
        self.push_wide(packed.wide);
        self.push_empty(isa::call_length(count) - 2);
        let words = self.out.encoded.units[unit..].as_flattened_mut();
        words[isa::FIRST_ARGUMENT..][..count].copy_from_slice(&arguments);
        words[words.len() - 1] = result as u16;

        // A return fills both accumulators.
        self.accumulators = Accumulators::default();
        if instruction.kind != Kind::Void {
            self.accumulators.note_result(result, instruction.kind);
        }
    }

    /// A call takes all its arguments from slots, so each different constant is loaded into a scratch slot.
    fn argument_slots(&mut self, inputs: &[Operand]) -> SmallVec<[u16; 16]> {
        let mut slots = SmallVec::new();
        let mut constants = SmallVec::<[u64; 4]>::new();
        for &input in inputs {
            let slot = match input {
                Operand::Reg(slot) => slot,
                Operand::Const(bits) => match constants.iter().position(|&known| known == bits) {
                    Some(index) => self.graph.registers + index as u32,
                    None => {
                        constants.push(bits);
                        self.scratch_constant(constants.len() - 1, Kind::Long, bits)
                    }
                },
            };
            self.slots_read.push(slot);
            slots.push(slot as u16);
        }
        slots
    }

    /// The count, the lowest key, then each case: its key if the keys are sparse, and its target.
    fn cases(&mut self, switch: &Instruction, targets: &[BlockId]) {
        // Each of these numbers takes two words.
        const NUMBER: usize = 2;
        let key = |case: usize| match switch.inputs.get(1 + case) {
            Some(&Operand::Const(key)) => key as u32,
            _ => 0,
        };
        let is_sparse = switch.op == Op::LookupSwitch;
        let words_each = if is_sparse { 2 * NUMBER } else { NUMBER };
        let mut word = self.next_unit() * UNIT_WORDS;
        self.push_empty((2 * NUMBER + targets.len() * words_each).div_ceil(UNIT_WORDS));

        self.out.encoded.set(word, targets.len() as u32);
        self.out.encoded.set(word + NUMBER, key(0));
        word += 2 * NUMBER;
        for (case, &target) in targets.iter().enumerate() {
            if is_sparse {
                self.out.encoded.set(word, key(case));
                word += NUMBER;
            }
            self.aim_at_block(word, target);
            word += NUMBER;
        }
    }
}

/// What an input of an operation may be. A third is always a slot.
fn input_of(op: Op, index: usize) -> Input {
    op.spec().inputs.get(index).copied().unwrap_or(Input::Slot)
}

/// The high half of a 32-bit value means nothing, so it may be whatever lets the value be an immediate.
fn sign_extended(bits: u64) -> u64 {
    bits as i32 as u64
}
