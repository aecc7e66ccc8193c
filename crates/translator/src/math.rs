//! The functions of `Math` and `Float` that are single instructions. The native methods call them too, so a result
//! does not depend on whether its caller has been optimized.
//!
//! HotSpot has its own, almost always correctly rounded, code for those of `Math`. The system's library is nearest to it.

/// Beyond this, glibc reduces an angle less exactly than `Math` demands.
const HUGE_ANGLE: f64 = 1e8;
/// Below this, a power of e rounds to zero. C libraries take long to say so.
const VANISHING_EXPONENT: f64 = -746.0;

#[inline(never)]
pub fn sin(x: f64) -> f64 {
    if x.abs() < HUGE_ANGLE { x.sin() } else { libm::sin(x) }
}

#[inline(never)]
pub fn cos(x: f64) -> f64 {
    if x.abs() < HUGE_ANGLE { x.cos() } else { libm::cos(x) }
}

#[inline(never)]
pub fn tan(x: f64) -> f64 {
    if x.abs() < HUGE_ANGLE { x.tan() } else { libm::tan(x) }
}

#[inline]
pub fn exp(x: f64) -> f64 {
    if x < VANISHING_EXPONENT { 0.0 } else { x.exp() }
}

/// C takes one to any power to be one. Java does not, if the power is infinite or NaN.
#[inline]
pub fn pow(base: f64, exponent: f64) -> f64 {
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { base.powf(exponent) }
}

// IEEE 754's binary16 has a sign, five bits of exponent and ten of fraction.
const HALF_SIGN: u32 = 0x8000;
const HALF_INFINITY: u32 = 0x7c00;
const HALF_QUIET: u32 = 0x200;
const HALF_FRACTION: u32 = 0x3ff;
/// How many more bits of fraction a `float` has.
const DROPPED_BITS: u32 = 13;
/// The difference of the two biases, in the place of a `float`'s exponent.
const REBIAS: u32 = (127 - 15) << 23;
const SMALLEST_HALF: f32 = 1.0 / (1 << 24) as f32;

/// Rounds to the nearest, and a tie to the even one. A NaN becomes quiet, as in the processors that HotSpot asks.
#[inline(always)]
pub fn float_to_half(x: f32) -> i16 {
    let (size, bits) = (x.abs(), x.abs().to_bits());
    let magnitude = if size < SMALLEST_HALF * 1024.0 {
        // The last place of 0.5 is worth the smallest half, so the addition does the rounding.
        (size + 0.5).to_bits() - 0.5f32.to_bits()
    } else if size.is_nan() {
        HALF_INFINITY | HALF_QUIET | (bits >> DROPPED_BITS & HALF_FRACTION)
    } else {
        let is_odd = bits >> DROPPED_BITS & 1;
        let just_under_a_tie = (1 << (DROPPED_BITS - 1)) - 1;
        HALF_INFINITY.min((bits - REBIAS + just_under_a_tie + is_odd) >> DROPPED_BITS)
    };
    (x.to_bits() >> 16 & HALF_SIGN | magnitude) as i16
}

#[inline(always)]
pub fn half_to_float(half: i16) -> f32 {
    let (sign, magnitude) = (half as u32 & HALF_SIGN, half as u32 % HALF_SIGN);
    let bits = match magnitude {
        ..=HALF_FRACTION => (magnitude as f32 * SMALLEST_HALF).to_bits(),
        HALF_INFINITY => f32::INFINITY.to_bits(),
        _ if magnitude > HALF_INFINITY => f32::INFINITY.to_bits() | (magnitude | HALF_QUIET) << DROPPED_BITS,
        _ => (magnitude << DROPPED_BITS) + REBIAS,
    };
    f32::from_bits(sign << 16 | bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pow_has_javas_special_cases() {
        assert!(pow(1.0, f64::NAN).is_nan() && pow(-1.0, f64::INFINITY).is_nan());
        assert_eq!((pow(f64::NAN, 0.0), pow(-2.0, 3.0), pow(0.5, f64::INFINITY)), (1.0, -8.0, 0.0));
    }

    #[test]
    fn exp_is_cut_short_only_where_it_is_zero() {
        assert_eq!([exp(-745.0), exp(VANISHING_EXPONENT), exp(f64::NEG_INFINITY)], [5e-324, 0.0, 0.0]);
    }

    #[test]
    fn every_half_comes_back_and_every_tie_goes_to_the_even_one() {
        assert_eq!([1, 0x3c00, 0x7bff, 0x7c00].map(half_to_float), [SMALLEST_HALF, 1.0, 65504.0, f32::INFINITY]);
        for half in 0..0x7c00 {
            let value = half_to_float(half);
            assert_eq!([float_to_half(value), float_to_half(-value)], [half, half | i16::MIN]);
            let tie = (value + half_to_float(half + 1).min(65536.0)) / 2.0;
            assert_eq!([tie.next_down(), tie, tie.next_up()].map(float_to_half), [half, half + half % 2, half + 1]);
        }
        assert_eq!([f32::MAX, f32::INFINITY, half_to_float(0x7c01)].map(float_to_half), [0x7c00, 0x7c00, 0x7e01]);
    }
}
