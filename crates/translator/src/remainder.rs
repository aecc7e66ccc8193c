//! `frem` and `drem` (JVMS 6.5). A remainder is always exact, so every way to find it gives the same bits.
//!
//! Rust's `%` does long division. Where the quotient fits in a significand, one division of doubles finds it.

const FRACTION_BITS: u64 = 52;
const HIDDEN_BIT: u64 = 1 << FRACTION_BITS;
/// The biased exponent of infinity and NaN.
const NOT_FINITE: u64 = 0x7ff;

#[inline(always)]
pub fn of_floats(dividend: f32, divisor: f32) -> f32 {
    quickly(dividend.into(), divisor.into()).map_or_else(|| dividend % divisor, |rest| rest as f32)
}

#[inline(always)]
pub fn of_doubles(dividend: f64, divisor: f64) -> f64 {
    quickly(dividend, divisor).unwrap_or_else(|| dividend % divisor)
}

#[inline(always)]
fn quickly(dividend: f64, divisor: f64) -> Option<f64> {
    let (large, small) = (dividend.abs(), divisor.abs());
    if large < small {
        return Some(dividend);
    }
    let exponent = |x: f64| x.to_bits() >> FRACTION_BITS;
    let gap = exponent(large).wrapping_sub(exponent(small));
    if gap > FRACTION_BITS || exponent(large) == NOT_FINITE || exponent(small) <= FRACTION_BITS {
        return None;
    }

    // Count in units of the divisor's last place. The high bits of both terms cancel, so they may be lost.
    let significand = |x: f64| (x.to_bits() % HIDDEN_BIT + HIDDEN_BIT) as i64;
    let quotient = (large / small) as i64;
    let rest = (significand(large) << gap).wrapping_sub(quotient.wrapping_mul(significand(small)));
    // The division may have rounded up to the next whole number.
    let rest = if rest < 0 { rest + significand(small) } else { rest };
    let unit = f64::from_bits((exponent(small) - FRACTION_BITS) << FRACTION_BITS);
    Some((rest as f64 * unit).copysign(dividend))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(dividend: f64, divisor: f64) {
        let same = |ours: f64, plain: f64| ours.to_bits() == plain.to_bits() || ours.is_nan() && plain.is_nan();
        assert!(same(of_doubles(dividend, divisor), dividend % divisor), "{dividend:e} % {divisor:e}");
        let (dividend, divisor) = (dividend as f32, divisor as f32);
        assert!(same(of_floats(dividend, divisor).into(), (dividend % divisor).into()), "{dividend:e} % {divisor:e}");
    }

    #[test]
    fn special_values_give_what_long_division_does() {
        let values = [0.0, 5e-324, f64::MIN_POSITIVE, 1e-292, 1e-44, 1.0, 360.0, 1e300, f64::MAX, f64::INFINITY];
        let signed = || values.into_iter().chain([f64::NAN]).flat_map(|value| [value, -value]);
        signed().for_each(|dividend| signed().for_each(|divisor| check(dividend, divisor)));
    }

    #[test]
    fn so_do_values_at_and_beside_a_multiple() {
        let mut state = 1u64;
        let mut random = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            state.rotate_left(29)
        };
        for round in 0..200_000 {
            let divisor =
                if round % 2 == 0 { f64::from_bits(random()) } else { f32::from_bits(random() as u32).into() };
            let multiple = divisor * (random() >> (random() % 64)) as f64;
            for dividend in [multiple, multiple.next_up(), multiple.next_down(), multiple * 0.73] {
                check(dividend, divisor);
            }
        }
    }
}
