//! The functions in which the `libm` crate has moved on from fdlibm's formulas, and so from Java's last bit.
//! The rare ranges, near overflow and underflow, are still left to it.

use std::f64::consts::LN_2;

/// The value with the low word of its significand cleared, so that products of such parts are exact.
fn high_part(x: f64) -> f64 {
    f64::from_bits(x.to_bits() >> 32 << 32)
}

pub fn cosh(x: f64) -> f64 {
    let x = x.abs();
    if x < high_part(0.5 * LN_2) {
        return libm::cosh(x);
    }
    let power = libm::exp(x);
    if power.is_finite() { 0.5 * power + 0.5 / power } else { libm::cosh(x) }
}

pub fn tanh(x: f64) -> f64 {
    let magnitude = if x.abs() < 1.0 {
        let less_one = libm::expm1(-2.0 * x.abs());
        -less_one / (less_one + 2.0)
    } else {
        1.0 - 2.0 / (libm::expm1(2.0 * x.abs()) + 2.0)
    };
    magnitude.copysign(x)
}

/// Divides the exponent by three, improves that to 23 bits with a rational function, and takes one Newton step.
pub fn cbrt(x: f64) -> f64 {
    if !x.is_normal() {
        return libm::cbrt(x);
    }
    let cube = x.abs();
    let guess = f64::from_bits(((cube.to_bits() >> 32) / 3 + 715_094_163) << 32);
    let ratio = 19.0 / 35.0 + guess * guess / cube * guess;
    let better = guess * (5.0 / 14.0 + 45.0 / 28.0 / (ratio + 99.0 / 70.0 - 864.0 / 1225.0 / ratio));
    let root = f64::from_bits(high_part(better).to_bits() + (1 << 32));
    let quotient = cube / (root * root);
    (root + root * ((quotient - root) / (root + root + quotient))).copysign(x)
}

pub fn hypot(x: f64, y: f64) -> f64 {
    let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    if x.is_nan() || y.is_nan() || short < 1e-150 || long > 1e150 {
        return libm::hypot(x, y);
    }
    let gap = long - short;
    let square = if gap > short {
        let head = high_part(long);
        head * head + (short * short + (long - head) * (long + head))
    } else {
        // The sum of the squares is gap * gap + 2 * long * short.
        let (twice, head, short_head) = (2.0 * long, high_part(2.0 * long), high_part(short));
        head * short_head + (gap * gap + (head * (short - short_head) + (twice - head) * short))
    };
    square.sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn special_values_are_exact() {
        assert_eq!([cbrt(-27.0), cbrt(1e9), hypot(3.0, -4.0), hypot(5.0, 12.0)], [-3.0, 1000.0, 5.0, 13.0]);
        assert_eq!([cosh(0.0), tanh(-800.0), hypot(f64::NAN, f64::INFINITY)], [1.0, -1.0, f64::INFINITY]);
        assert!(tanh(-0.0).is_sign_negative() && cosh(710.0).is_finite() && cosh(f64::NAN).is_nan());
    }
}
