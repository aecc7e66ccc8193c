//! What arithmetic and comparisons compute (JVMS 6.5), on the bits of slots. The interpreter runs
//! these functions and the optimizer folds constants with them, so the two cannot disagree.

use crate::isa::{Family, Op};
use crate::{math, remainder};

/// Whether [`compute`] knows the operation.
#[inline(always)]
pub const fn is_arithmetic(op: Op) -> bool {
    matches!(op.family(), Family::Arithmetic)
}

/// Whether the operation would throw `ArithmeticException` for this divisor.
#[inline(always)]
pub fn divides_by_zero(op: Op, y: u64) -> bool {
    match op {
        Op::IntDiv | Op::IntRem => y as u32 == 0,
        Op::LongDiv | Op::LongRem => y == 0,
        _ => false,
    }
}

/// Whether an arithmetic operation gives a double.
#[inline(always)]
pub fn gives_double(op: Op) -> bool {
    use Op::*;
    matches!(op, DoubleAdd | DoubleMul | DoubleMin | DoubleMax | DoubleSub | DoubleDiv | DoubleRem)
        || matches!(op, DoubleNeg | DoubleAbs | DoubleSqrt | IntToDouble | LongToDouble | FloatToDouble)
        || matches!(op, DoubleSin | DoubleCos | DoubleExp | DoubleLog | DoublePow)
}

#[inline(always)]
pub fn compute(op: Op, x: u64, y: u64) -> u64 {
    use Op::*;
    let (i, j, l, m) = (x as i32, y as i32, x as i64, y as i64);
    let (f, g, d, e) = (f32::from_bits(x as u32), f32::from_bits(y as u32), f64::from_bits(x), f64::from_bits(y));
    let int = |value: i32| u64::from(value as u32);
    let float = |value: f32| u64::from(value.to_bits());
    let order = |greater: bool, less: bool| int(i32::from(greater) - i32::from(less));
    match op {
        IntAdd => int(i.wrapping_add(j)),
        IntSub => int(i.wrapping_sub(j)),
        IntMul => int(i.wrapping_mul(j)),
        IntDiv => int(i.wrapping_div(j)),
        IntRem => int(i.wrapping_rem(j)),
        IntAnd => int(i & j),
        IntOr => int(i | j),
        IntXor => int(i ^ j),
        IntShl => int(i.wrapping_shl(j as u32)),
        IntShr => int(i.wrapping_shr(j as u32)),
        IntUshr => (i as u32).wrapping_shr(j as u32).into(),
        IntRotateLeft => int(i.rotate_left(j as u32)),
        IntMin => int(i.min(j)),
        IntMax => int(i.max(j)),
        IntNeg => int(i.wrapping_neg()),
        IntAbs => int(i.wrapping_abs()),
        IntBitCount => i.count_ones().into(),
        IntLeadingZeros => i.leading_zeros().into(),
        IntTrailingZeros => i.trailing_zeros().into(),
        IntReverseBytes => int(i.swap_bytes()),

        LongAdd => x.wrapping_add(y),
        LongSub => x.wrapping_sub(y),
        LongMul => x.wrapping_mul(y),
        LongDiv => l.wrapping_div(m) as u64,
        LongRem => l.wrapping_rem(m) as u64,
        LongAnd => x & y,
        LongOr => x | y,
        LongXor => x ^ y,
        LongShl => x.wrapping_shl(j as u32),
        LongShr => l.wrapping_shr(j as u32) as u64,
        LongUshr => x.wrapping_shr(j as u32),
        LongRotateLeft => x.rotate_left(j as u32),
        LongMin => l.min(m) as u64,
        LongMax => l.max(m) as u64,
        LongMultiplyHigh => ((i128::from(l) * i128::from(m)) >> 64) as u64,
        LongNeg => x.wrapping_neg(),
        LongAbs => l.wrapping_abs() as u64,
        LongBitCount => x.count_ones().into(),
        LongLeadingZeros => x.leading_zeros().into(),
        LongTrailingZeros => x.trailing_zeros().into(),
        LongReverseBytes => x.swap_bytes(),

        FloatAdd => float(f + g),
        FloatSub => float(f - g),
        FloatMul => float(f * g),
        FloatDiv => float(f / g),
        FloatRem => float(remainder::of_floats(f, g)),
        FloatNeg => float(-f),
        FloatToHalf => int(math::float_to_half(f).into()),
        HalfToFloat => float(math::half_to_float(i as i16)),

        DoubleAdd => (d + e).to_bits(),
        DoubleSub => (d - e).to_bits(),
        DoubleMul => (d * e).to_bits(),
        DoubleDiv => (d / e).to_bits(),
        DoubleRem => remainder::of_doubles(d, e).to_bits(),
        DoubleNeg => (-d).to_bits(),
        DoubleAbs => d.abs().to_bits(),
        DoubleSqrt => d.sqrt().to_bits(),
        DoubleSin => math::sin(d).to_bits(),
        DoubleCos => math::cos(d).to_bits(),
        DoubleExp => math::exp(d).to_bits(),
        DoubleLog => d.ln().to_bits(),
        DoublePow => math::pow(d, e).to_bits(),
        // NaN wins, and -0.0 is less than 0.0.
        DoubleMin if d == e => x | y,
        DoubleMax if d == e => x & y,
        DoubleMin if d < e || d.is_nan() => x,
        DoubleMax if d > e || d.is_nan() => x,
        DoubleMin | DoubleMax => y,

        LongCompare => order(l > m, l < m),
        FloatCompareL => order(f > g, f < g || f.is_nan() || g.is_nan()),
        FloatCompareG => order(f > g || f.is_nan() || g.is_nan(), f < g),
        DoubleCompareL => order(d > e, d < e || d.is_nan() || e.is_nan()),
        DoubleCompareG => order(d > e || d.is_nan() || e.is_nan(), d < e),

        // Rust's casts saturate and turn NaN into zero, as Java's do.
        IntToByte => int((i as i8).into()),
        IntToChar => int((i as u16).into()),
        IntToShort => int((i as i16).into()),
        IntToLong => i64::from(i) as u64,
        IntToFloat => float(i as f32),
        IntToDouble => f64::from(i).to_bits(),
        LongToInt => int(i),
        LongToFloat => float(l as f32),
        LongToDouble => (l as f64).to_bits(),
        FloatToInt => int(f as i32),
        FloatToLong => f as i64 as u64,
        FloatToDouble => f64::from(f).to_bits(),
        DoubleToInt => int(d as i32),
        DoubleToLong => d as i64 as u64,
        DoubleToFloat => float(d as f32),
        _ => unreachable!(),
    }
}

/// Whether [`is_taken`] knows the operation.
#[inline(always)]
pub const fn is_comparison(op: Op) -> bool {
    matches!(op.family(), Family::Comparison)
}

#[inline(always)]
#[allow(clippy::neg_cmp_op_on_partial_ord)] // The negations are what make NaN take these branches.
pub fn is_taken(op: Op, x: u64, y: u64) -> bool {
    use Op::*;
    let (i, j, l, m, d, e) = (x as i32, y as i32, x as i64, y as i64, f64::from_bits(x), f64::from_bits(y));
    match op {
        IfIntEq | LoopIfEq => i == j,
        IfIntNe | LoopIfNe => i != j,
        IfIntLt | LoopIfLt => i < j,
        IfIntGe | LoopIfGe => i >= j,
        IfIntGt | LoopIfGt => i > j,
        IfIntLe | LoopIfLe => i <= j,
        IfLongEq => l == m,
        IfLongNe => l != m,
        IfLongLt => l < m,
        IfLongGe => l >= m,
        IfLongGt => l > m,
        IfLongLe => l <= m,
        IfDoubleEq => d == e,
        IfDoubleNe => d != e,
        IfDoubleLt => d < e,
        IfDoubleNotLt => !(d < e),
        IfDoubleGt => d > e,
        IfDoubleNotGt => !(d > e),
        IfDoubleLe => d <= e,
        IfDoubleNotLe => !(d <= e),
        IfDoubleGe => d >= e,
        IfDoubleNotGe => !(d >= e),
        _ => unreachable!(),
    }
}
