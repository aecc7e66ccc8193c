//! The operation for a bytecode's operator and kind.

use classfile::Kind;
use classfile::bytecode::{Condition, Operator};

use crate::isa::Op;

fn by_kind(kind: Kind, [int, long, float, double]: [Op; 4]) -> Op {
    match kind {
        Kind::Long => long,
        Kind::Float => float,
        Kind::Double => double,
        _ => int,
    }
}

pub fn arithmetic(operator: Operator, kind: Kind) -> Op {
    use Op::*;
    let integral = |int, long| [int, long, int, long];
    let choices = match operator {
        Operator::Add => [IntAdd, LongAdd, FloatAdd, DoubleAdd],
        Operator::Sub => [IntSub, LongSub, FloatSub, DoubleSub],
        Operator::Mul => [IntMul, LongMul, FloatMul, DoubleMul],
        Operator::Div => [IntDiv, LongDiv, FloatDiv, DoubleDiv],
        Operator::Rem => [IntRem, LongRem, FloatRem, DoubleRem],
        Operator::Shl => integral(IntShl, LongShl),
        Operator::Shr => integral(IntShr, LongShr),
        Operator::Ushr => integral(IntUshr, LongUshr),
        Operator::And => integral(IntAnd, LongAnd),
        Operator::Or => integral(IntOr, LongOr),
        Operator::Xor => integral(IntXor, LongXor),
    };
    by_kind(kind, choices)
}

pub fn conversion(from: Kind, to: Kind) -> Op {
    use Op::*;
    match to {
        Kind::Byte => IntToByte,
        Kind::Char => IntToChar,
        Kind::Short => IntToShort,
        Kind::Long => by_kind(from, [IntToLong, Move, FloatToLong, DoubleToLong]),
        Kind::Float => by_kind(from, [IntToFloat, LongToFloat, Move, DoubleToFloat]),
        Kind::Double => by_kind(from, [IntToDouble, LongToDouble, FloatToDouble, Move]),
        _ => by_kind(from, [Move, LongToInt, FloatToInt, DoubleToInt]),
    }
}

pub fn negation(kind: Kind) -> Op {
    by_kind(kind, [Op::IntNeg, Op::LongNeg, Op::FloatNeg, Op::DoubleNeg])
}

/// `lcmp`, `fcmp<op>` and `dcmp<op>`.
pub fn comparison(kind: Kind, nan_is_greater: bool) -> Op {
    match kind {
        Kind::Float if nan_is_greater => Op::FloatCompareG,
        Kind::Float => Op::FloatCompareL,
        Kind::Double if nan_is_greater => Op::DoubleCompareG,
        Kind::Double => Op::DoubleCompareL,
        _ => Op::LongCompare,
    }
}

fn by_condition(condition: Condition, [eq, ne, lt, ge, gt, le]: [Op; 6]) -> Op {
    match condition {
        Condition::Eq => eq,
        Condition::Ne => ne,
        Condition::Lt => lt,
        Condition::Ge => ge,
        Condition::Gt => gt,
        Condition::Le => le,
    }
}

/// The branch that compares two `int`s or two references.
pub fn if_int(condition: Condition) -> Op {
    use Op::*;
    by_condition(condition, [IfIntEq, IfIntNe, IfIntLt, IfIntGe, IfIntGt, IfIntLe])
}

/// The one branch that does the work of a comparison and of an `if<cond>` on its result.
pub fn fused_branch(comparison: Op, condition: Condition) -> Option<Op> {
    use Op::*;
    // NaN counts as less for one comparison of doubles, and as greater for the other.
    let choices = match comparison {
        LongCompare => [IfLongEq, IfLongNe, IfLongLt, IfLongGe, IfLongGt, IfLongLe],
        DoubleCompareL => [IfDoubleEq, IfDoubleNe, IfDoubleNotGe, IfDoubleGe, IfDoubleGt, IfDoubleNotGt],
        DoubleCompareG => [IfDoubleEq, IfDoubleNe, IfDoubleLt, IfDoubleNotLt, IfDoubleNotLe, IfDoubleLe],
        _ => return None,
    };
    Some(by_condition(condition, choices))
}

pub fn array_load(element: Kind) -> Op {
    match element {
        Kind::Boolean | Kind::Byte => Op::LoadByte,
        Kind::Char => Op::LoadChar,
        Kind::Short => Op::LoadShort,
        Kind::Long => Op::LoadLong,
        Kind::Double => Op::LoadDouble,
        _ => Op::LoadInt,
    }
}

pub fn array_store(element: Kind) -> Op {
    match element {
        Kind::Boolean | Kind::Byte => Op::StoreByte,
        Kind::Char | Kind::Short => Op::StoreShort,
        Kind::Long => Op::StoreLong,
        Kind::Double => Op::StoreDouble,
        Kind::Reference => Op::StoreReference,
        _ => Op::StoreInt,
    }
}
