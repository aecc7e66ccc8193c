//! What becomes known, and what stops being true, when an instruction has run and not thrown.

use classfile::Kind;
use smallvec::{SmallVec, smallvec};

use super::facts::{Always, Fact, Knowledge};
use crate::graph::{Block, Instruction, Operand, Reg};
use crate::isa::{Op, Properties};
use crate::optimize::location::Location;
use crate::payload::ClassId;

pub fn instruction(instruction: &Instruction, known: &mut Knowledge) {
    forget_changed_memory(instruction, known);
    learn_from_checks(instruction, known);
    if let Some(location) = Location::written_by(instruction) {
        known.learn(Fact::Holds(location, instruction.inputs[0]));
    }
    if let Some(result) = instruction.result {
        learn_result(result, instruction, known);
    }
}

fn forget_changed_memory(instruction: &Instruction, known: &mut Knowledge) {
    // After a volatile load, other threads' stores must be seen (JLS 17.4.4).
    if instruction.op.is(Properties::BARRIER) || instruction.payload.is_volatile() {
        known.forget(Fact::is_about_memory);
    } else if instruction.op.is_store() {
        known.forget(|fact| matches!(fact, Fact::Holds(location, _) if location.may_be_changed_by(instruction)));
    }
}

/// The instruction would have thrown if these were not true.
fn learn_from_checks(instruction: &Instruction, known: &mut Knowledge) {
    if let Some(object @ Operand::Reg(reg)) = instruction.object()
        && !known.is_non_zero(object)
    {
        known.learn(Fact::NonZero(reg));
    }
    if matches!(instruction.op, Op::CheckCast | Op::CheckCastShallow)
        && let Operand::Reg(reg) = instruction.inputs[0]
        && let Some(class) = instruction.payload.class()
    {
        known.learn(Fact::Subtype(reg, class));
    }
}

fn learn_result(result: Reg, instruction: &Instruction, known: &mut Knowledge) {
    let class = class_of_result(instruction, known);
    let non_zero = gives_an_object(instruction, known);
    let is_assigned_once = known.is_fixed(Operand::Reg(result));
    // A copy is true for good if neither side ever changes.
    let lasting_copy = instruction.moved().filter(|&moved| is_assigned_once && known.is_fixed(moved));

    if is_assigned_once {
        known.always[result as usize] = Always { value: lasting_copy, class, non_zero };
    } else {
        known.forget(|fact| fact.mentions(|reg| reg == result));
        if non_zero || class.is_some() {
            known.learn(Fact::NonZero(result));
        }
        if let Some(class) = class {
            known.learn(Fact::Class(result, class));
        }
    }

    // An instruction that has overwritten its own input says nothing of that input's new value.
    if lasting_copy.is_some() || instruction.uses().any(|reg| reg == result) {
        return;
    }
    if let Some(value) = instruction.moved() {
        known.learn(Fact::Copy(result, value));
    } else if let Some(location) = Location::read_by(instruction) {
        known.learn(Fact::Holds(location, Operand::Reg(result)));
    }
}

fn class_of_result(instruction: &Instruction, known: &Knowledge) -> Option<ClassId> {
    match instruction.op {
        Op::New => instruction.payload.class(),
        // Only the load of a constant has seen a class.
        Op::GetStaticInt => instruction.seen.iter().next(),
        _ => known.class(instruction.moved()?),
    }
}

fn gives_an_object(instruction: &Instruction, known: &Knowledge) -> bool {
    match instruction.moved() {
        Some(moved) => instruction.kind == Kind::Reference && known.is_non_zero(moved),
        None => matches!(instruction.op, Op::NewArray | Op::Catch | Op::GetClass),
    }
}

/// What a block's branch shows, if it is taken or if it is not.
pub fn edge(block: &Block, is_taken: bool) -> SmallVec<[Fact; 2]> {
    let branch = block.last();
    match (branch.op, &branch.inputs[..]) {
        (Op::IfNotClass, &[Operand::Reg(reg)]) if !is_taken => {
            branch.payload.class().map(|class| Fact::Class(reg, class)).into_iter().collect()
        }
        (Op::IfNotMethod, &[Operand::Reg(reg)]) if !is_taken => smallvec![Fact::NonZero(reg)],
        (Op::IfIntEq, &[Operand::Reg(reg), Operand::ZERO]) if !is_taken => when_non_zero(block, reg),
        (Op::IfIntNe, &[Operand::Reg(reg), Operand::ZERO]) if is_taken => when_non_zero(block, reg),
        _ => SmallVec::new(),
    }
}

/// What follows where the register that a block's branch tests is not zero. It may be the answer of an `instanceof`.
fn when_non_zero(block: &Block, tested: Reg) -> SmallVec<[Fact; 2]> {
    if let [.., test, _branch] = &block.code[..]
        && matches!(test.op, Op::InstanceOf | Op::InstanceOfShallow)
        && test.result == Some(tested)
        && let Operand::Reg(object) = test.inputs[0]
        && object != tested
        && let Some(class) = test.payload.class()
    {
        return smallvec![Fact::NonZero(object), Fact::Subtype(object, class)];
    }
    smallvec![Fact::NonZero(tested)]
}
