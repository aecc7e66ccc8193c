//! `Math`, and the bits of numbers.
//!
//! HotSpot has its own, almost always correctly rounded, code for seven functions, and uses fdlibm for the
//! rest. The system's library is nearest to the first, and the `libm` crate descends from the second.
//! The natives of `StrictMath` are left to each library, since their results are fixed bit for bit.

use translator::math;

use super::fdlibm;
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[
    (
        "java/lang/Float",
        &[
            ("floatToRawIntBits", "(F)I", pure!(|x: f32| x.to_bits() as i32)),
            ("intBitsToFloat", "(I)F", pure!(|bits: i32| f32::from_bits(bits as u32))),
        ],
    ),
    (
        "java/lang/Double",
        &[
            ("doubleToRawLongBits", "(D)J", pure!(|x: f64| x.to_bits() as i64)),
            ("longBitsToDouble", "(J)D", pure!(|bits: i64| f64::from_bits(bits as u64))),
        ],
    ),
    (
        "java/lang/Math",
        &[
            ("asin", "(D)D", pure!(|x: f64| libm::asin(x))),
            ("acos", "(D)D", pure!(|x: f64| libm::acos(x))),
            ("atan", "(D)D", pure!(|x: f64| libm::atan(x))),
            ("sinh", "(D)D", pure!(|x: f64| libm::sinh(x))),
            ("cosh", "(D)D", pure!(|x: f64| fdlibm::cosh(x))),
            ("tanh", "(D)D", pure!(|x: f64| fdlibm::tanh(x))),
            ("cbrt", "(D)D", pure!(|x: f64| fdlibm::cbrt(x))),
            ("expm1", "(D)D", pure!(|x: f64| libm::expm1(x))),
            ("log1p", "(D)D", pure!(|x: f64| libm::log1p(x))),
            ("atan2", "(DD)D", pure!(|y: f64, x: f64| libm::atan2(y, x))),
            ("hypot", "(DD)D", pure!(|x: f64, y: f64| fdlibm::hypot(x, y))),
            ("scalb", "(DI)D", pure!(|x: f64, power: i32| libm::scalbn(x, power))),
            ("scalb", "(FI)F", pure!(|x: f32, power: i32| libm::scalbnf(x, power))),
            ("IEEEremainder", "(DD)D", pure!(|x: f64, y: f64| libm::remainder(x, y))),
        ],
    ),
]);

/// These are native in the embedded library, and take the place of a JDK's bytecode.
pub static INTRINSICS: Table = checked(&[
    (
        "java/lang/Math",
        &[
            ("sqrt", "(D)D", pure!(|x: f64| x.sqrt())),
            ("sin", "(D)D", pure!(|x: f64| math::sin(x))),
            ("cos", "(D)D", pure!(|x: f64| math::cos(x))),
            ("tan", "(D)D", pure!(|x: f64| math::tan(x))),
            ("exp", "(D)D", pure!(|x: f64| math::exp(x))),
            ("log", "(D)D", pure!(|x: f64| x.ln())),
            ("log10", "(D)D", pure!(|x: f64| libm::log10(x))),
            ("pow", "(DD)D", pure!(|base: f64, exponent: f64| math::pow(base, exponent))),
            ("floor", "(D)D", pure!(|x: f64| x.floor())),
            ("ceil", "(D)D", pure!(|x: f64| x.ceil())),
            ("rint", "(D)D", pure!(|x: f64| x.round_ties_even())),
            ("fma", "(DDD)D", pure!(|a: f64, b: f64, c: f64| a.mul_add(b, c))),
            ("fma", "(FFF)F", pure!(|a: f32, b: f32, c: f32| a.mul_add(b, c))),
            ("multiplyHigh", "(JJ)J", pure!(|a: i64, b: i64| ((i128::from(a) * i128::from(b)) >> 64) as i64)),
        ],
    ),
    (
        "java/lang/Long",
        &[
            ("bitCount", "(J)I", pure!(|x: i64| x.count_ones() as i32)),
            ("numberOfLeadingZeros", "(J)I", pure!(|x: i64| x.leading_zeros() as i32)),
            ("numberOfTrailingZeros", "(J)I", pure!(|x: i64| x.trailing_zeros() as i32)),
            ("reverse", "(J)J", pure!(|x: i64| x.reverse_bits())),
            ("reverseBytes", "(J)J", pure!(|x: i64| x.swap_bytes())),
        ],
    ),
]);
