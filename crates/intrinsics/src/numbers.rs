//! Reading, printing and converting numbers, and those functions of `StrictMath` that we can compute to the last bit.

use natives::lang::fdlibm;
use natives::table::{Table, checked};
use natives::text::{self, decimal};
use runtime::strings::{self, Text};
use runtime::{Handle, Thread, native};
use translator::math;

use crate::access::{natural, slice_mut};

#[rustfmt::skip]
pub static PUBLIC: Table = checked(&[
    ("java/lang/Integer", &[
        ("toString", "(I)Ljava/lang/String;", native!(|it: &mut Thread, x: i32| text::of_long(it, x.into()))),
        ("parseInt", "(Ljava/lang/String;I)I", quick!(|it, text: Handle, radix: i32| parse::<i32>(it, text, radix)?)),
        ("bitCount", "(I)I", pure!(|x: i32| x.count_ones() as i32)),
        ("numberOfLeadingZeros", "(I)I", pure!(|x: i32| x.leading_zeros() as i32)),
        ("numberOfTrailingZeros", "(I)I", pure!(|x: i32| x.trailing_zeros() as i32)),
    ]),
    ("java/lang/Long", &[
        ("toString", "(J)Ljava/lang/String;", native!(text::of_long)),
        ("parseLong", "(Ljava/lang/String;I)J", quick!(|it, text: Handle, radix: i32| parse::<i64>(it, text, radix)?)),
    ]),
    ("java/lang/Double", &[
        ("parseDouble", "(Ljava/lang/String;)D", quick!(|it, text: Handle| decimal::parse::<f64>(ascii(it, text)?).ok()?)),
    ]),
    ("java/lang/Float", &[
        ("floatToFloat16", "(F)S", pure!(|x: f32| math::float_to_half(x))),
        ("float16ToFloat", "(S)F", pure!(|half: i16| math::half_to_float(half))),
    ]),
]);

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[
    ("java/lang/Integer", &[
        ("getChars", "(II[B)I", quick!(|it, x: i32, end: i32, into: Handle| put_before(it, x.into(), end, into)?)),
    ]),
    ("java/lang/Long", &[("getChars", "(JI[B)I", PUT_LONG)]),
    ("jdk/internal/util/DecimalDigits", &[
        ("uncheckedGetCharsLatin1", "(II[B)I", quick!(|it, x: i32, end: i32, into: Handle| put_before(it, x.into(), end, into)?)),
        ("uncheckedGetCharsLatin1", "(JI[B)I", PUT_LONG),
    ]),
    // `Math` passes these on to `StrictMath`.
    ("java/lang/StrictMath", &[
        ("asin", "(D)D", quick!(|_it, x: f64| libm::asin(ordinary(x, 1.0)?))),
        ("acos", "(D)D", quick!(|_it, x: f64| libm::acos(ordinary(x, 1.0)?))),
        ("atan", "(D)D", quick!(|_it, x: f64| libm::atan(ordinary(x, f64::MAX)?))),
        ("atan2", "(DD)D", quick!(|_it, y: f64, x: f64| libm::atan2(ordinary(y, 1e8)?, ordinary(x, 1e8)?))),
        ("sinh", "(D)D", quick!(|_it, x: f64| libm::sinh(ordinary(x, 22.0)?))),
        ("cosh", "(D)D", quick!(|_it, x: f64| fdlibm::cosh(ordinary(x, 700.0)?))),
        ("tanh", "(D)D", quick!(|_it, x: f64| fdlibm::tanh(ordinary(x, f64::MAX)?))),
        ("exp", "(D)D", quick!(|_it, x: f64| libm::exp(ordinary(x, 700.0)?))),
        ("expm1", "(D)D", quick!(|_it, x: f64| libm::expm1(ordinary(x, 700.0)?))),
        ("cbrt", "(D)D", quick!(|_it, x: f64| fdlibm::cbrt(ordinary(x, f64::MAX)?))),
        ("hypot", "(DD)D", quick!(|_it, x: f64, y: f64| fdlibm::hypot(ordinary(x, 1e100)?, ordinary(y, 1e100)?))),
    ]),
]);

const PUT_LONG: runtime::NativeFn = quick!(|it, x: i64, end: i32, into: Handle| put_before(it, x, end, into)?);

/// Near zero and past a limit of its own, each function has special cases, in which the `libm` crate may differ.
#[inline(always)]
fn ordinary(x: f64, limit: f64) -> Option<f64> {
    (1e-7..limit).contains(&x.abs()).then_some(x)
}

fn ascii<'t>(thread: &'t Thread, string: Handle) -> Option<&'t str> {
    let Text::Latin1(bytes) = strings::text(thread, string) else { return None };
    str::from_utf8(bytes).ok().filter(|text| text.is_ascii())
}

/// Whatever Rust takes for a decimal integer, Java does too.
fn parse<T: std::str::FromStr>(thread: &Thread, string: Handle, radix: i32) -> Option<T> {
    ascii(thread, string).filter(|_| radix == 10)?.parse().ok()
}

/// Writes a number's digits so that they stop at `end`, and returns where they start.
fn put_before(thread: &mut Thread, number: i64, end: i32, into: Handle) -> Option<i32> {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    let start = natural(end)? - digits.len() as i32;
    slice_mut(thread, into, start, digits.len() as i32)?.copy_from_slice(digits);
    Some(start)
}
