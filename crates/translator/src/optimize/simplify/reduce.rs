//! What is left of an instruction, given what is known.

use super::facts::Knowledge;
use crate::graph::{Instruction, Operand};
use crate::isa::{Family, Op};
use crate::optimize::location::Location;
use crate::optimize::program::{Program, target};
use crate::payload::{ClassId, MethodId};
use crate::semantics;

/// The indices of a branch's two targets.
pub const TAKEN: usize = 0;
const NOT_TAKEN: usize = 1;
/// The index of a switch's default target. Its cases follow.
const DEFAULT: usize = 0;

pub enum Reduction {
    /// It stays as it is.
    None,
    /// It does nothing.
    Needless,
    /// It only gives this value.
    Value(Operand),
    /// It is a call that can only run this method.
    CallOf(MethodId),
}

impl Reduction {
    fn needless_if(condition: bool) -> Self {
        if condition { Self::Needless } else { Self::None }
    }

    fn value_if_any(value: Option<Operand>) -> Self {
        value.map_or(Self::None, Self::Value)
    }
}

pub fn instruction(instruction: &Instruction, known: &Knowledge, program: &impl Program) -> Reduction {
    let input = |index: usize| instruction.inputs.get(index).copied().unwrap_or(Operand::ZERO);
    let tested_class = || instruction.payload.class().expect("a test of a type has a class");
    let x = input(0);
    match instruction.op {
        op if op.family() == Family::Arithmetic => Reduction::value_if_any(arithmetic(op, x, input(1))),
        op if op.family() == Family::SelectingCall => {
            let method = receiver_class(x, known, program).and_then(|class| target(program, instruction, class));
            method.map_or(Reduction::None, Reduction::CallOf)
        }
        Op::Move => Reduction::needless_if(x.reg().is_some() && x.reg() == instruction.result),
        Op::NullCheck => Reduction::needless_if(known.is_non_zero(x)),
        Op::CheckCast | Op::CheckCastShallow => {
            let has_passed = known.supertypes(x).any(|class| program.is_subtype(class, tested_class()));
            Reduction::needless_if(x == Operand::ZERO || has_passed)
        }
        Op::InstanceOf | Op::InstanceOfShallow if x == Operand::ZERO => Reduction::Value(Operand::ZERO),
        Op::InstanceOf | Op::InstanceOfShallow => {
            let answer = known.class(x).map(|class| program.is_subtype(class, tested_class()));
            Reduction::value_if_any(answer.map(|answer| Operand::Const(answer.into())))
        }
        Op::RegisterFinalizer => {
            Reduction::needless_if(known.class(x).is_some_and(|class| !program.has_finalizer(class)))
        }
        _ => Reduction::value_if_any(Location::read_by(instruction).and_then(|location| known.content(location))),
    }
}

/// The result, if both inputs are constants or one is a zero that changes nothing. A missing input counts as zero.
fn arithmetic(op: Op, x: Operand, y: Operand) -> Option<Operand> {
    use Op::*;
    match (op, x, y) {
        (_, Operand::Const(x), Operand::Const(y)) if !semantics::divides_by_zero(op, y) => {
            Some(Operand::Const(semantics::compute(op, x, y)))
        }
        (IntAdd | IntSub | IntOr | IntXor | IntShl | IntShr | LongAdd | LongShl, _, Operand::ZERO) => Some(x),
        (IntAdd | LongAdd, Operand::ZERO, _) => Some(y),
        _ => None,
    }
}

/// The class that a receiver has unless it is null, in which case the call throws anyway.
fn receiver_class(receiver: Operand, known: &Knowledge, program: &impl Program) -> Option<ClassId> {
    known.class(receiver).or_else(|| known.supertypes(receiver).find(|&class| program.is_final(class)))
}

/// Which of its targets a block's last instruction will go to, if that is known.
pub fn branch(last: &Instruction, known: &Knowledge) -> Option<usize> {
    let is_taken = match (last.op, &last.inputs[..]) {
        (Op::TableSwitch | Op::LookupSwitch, [key @ Operand::Const(_), keys @ ..]) => {
            let case = keys.iter().position(|case| case == key);
            return Some(case.map_or(DEFAULT, |case| DEFAULT + 1 + case));
        }
        (op, &[Operand::Const(x), Operand::Const(y)]) if op.family() == Family::Comparison => {
            semantics::is_taken(op, x, y)
        }
        (Op::IfIntEq, &[x, Operand::ZERO]) if known.is_non_zero(x) => false,
        (Op::IfIntNe, &[x, Operand::ZERO]) if known.is_non_zero(x) => true,
        (Op::IfNotClass, &[receiver]) => known.class(receiver)? != last.payload.class()?,
        // Another class may inherit the method too, but the real call is right for any.
        (Op::IfNotMethod, &[receiver]) => !last.seen.contains(known.class(receiver)?),
        _ => return None,
    };
    Some(if is_taken { TAKEN } else { NOT_TAKEN })
}
