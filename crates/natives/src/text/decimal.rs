//! Floating-point numbers to and from text, as `Double.toString` and `Double.parseDouble` have it.

use std::fmt::LowerExp;
use std::str::FromStr;

pub trait Float: Copy + LowerExp + FromStr + Into<f64> {
    /// The bits of the significand, the implicit one included.
    const PRECISION: i32;
    /// The power of two of the smallest subnormal value.
    const TINIEST: i32;
    fn from_f64(value: f64) -> Self;
}

impl Float for f32 {
    const PRECISION: i32 = 24;
    const TINIEST: i32 = -149;
    fn from_f64(value: f64) -> Self {
        value as Self
    }
}

impl Float for f64 {
    const PRECISION: i32 = 53;
    const TINIEST: i32 = -1074;
    fn from_f64(value: f64) -> Self {
        value
    }
}

pub fn format<F: Float>(value: F) -> String {
    let wide: f64 = value.into();
    let sign = if wide.is_sign_negative() { "-" } else { "" };
    if !wide.is_finite() {
        return if wide.is_nan() { "NaN".into() } else { format!("{sign}Infinity") };
    }
    let (digits, exponent) = digits(F::from_f64(wide.abs()));
    let point = if (0..7).contains(&exponent) { exponent as usize + 1 } else { 1 };
    let (whole, fraction) = digits.split_at(point.min(digits.len()));
    let fraction = if fraction.is_empty() { "0" } else { fraction };
    match exponent {
        -3..0 => format!("{sign}0.{}{digits}", &"00"[..(-1 - exponent) as usize]),
        0..7 => format!("{sign}{whole:0<point$}.{fraction}"),
        _ => format!("{sign}{whole}.{fraction}E{exponent}"),
    }
}

/// The significant digits of a value that is not negative, and the power of ten of the first.
fn digits<F: Float>(value: F) -> (String, i32) {
    let wide: f64 = value.into();
    let text = if wide >= 1.0 && wide < i64::MAX as f64 && wide.fract() == 0.0 {
        // JDK 17 prints a whole number's own digits, but for those worth under a quarter of its last bit.
        let whole = wide as u64;
        let noise = 10u64.pow((1u64 << (whole.ilog2() as i32 - F::PRECISION - 1).max(0)).ilog10());
        format!("{:e}", (whole + noise / 2) / noise * noise)
    } else {
        shortest(value)
    };
    let (significand, exponent) = text.split_once('e').expect("this format has an exponent");
    let digits = significand.replace('.', "").trim_end_matches('0').to_owned();
    (digits, exponent.parse().expect("an exponent is a small integer"))
}

/// The fewest digits, but at least two, that tell the value from its neighbours, in Rust's exponent notation.
fn shortest<F: Float>(value: F) -> String {
    let (text, wide) = (format!("{value:e}"), Into::<f64>::into(value));
    let decimals = text.find('e').map_or(0, |end| end.saturating_sub(2));
    // Between two equally near candidates Rust takes the greater, and Java the even one. Only a value with few
    // bits after the point can lie exactly between two.
    let may_tie = (wide * f64::from(1 << 30)).fract() == 0.0;
    if decimals > 0 && !may_tie {
        return text;
    }
    let nearest = format!("{value:.*e}", decimals.max(1));
    if nearest.parse::<F>().is_ok_and(|parsed| Into::<f64>::into(parsed) == wide) { nearest } else { text }
}

/// The error is the message of a `NumberFormatException`.
pub fn parse<F: Float>(text: &str) -> Result<F, String> {
    let text = text.trim_matches(|character| character <= ' ');
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let bare = unsigned.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(unsigned);
    let mut significand = bare.bytes().take_while(|&byte| byte == b'.' || byte.is_ascii_digit()).peekable();
    let magnitude = match (unsigned, bare.strip_prefix("0x").or_else(|| bare.strip_prefix("0X"))) {
        _ if text.is_empty() => return Err("empty String".into()),
        ("NaN", _) => return Ok(F::from_f64(f64::NAN)),
        ("Infinity", _) => Some(f64::INFINITY),
        (_, Some(hexadecimal)) => parse_hexadecimal::<F>(hexadecimal),
        // Rust would also take "inf", "nan" and a second sign.
        _ if significand.peek().is_none() => None,
        _ if significand.filter(|&byte| byte == b'.').count() > 1 => return Err("multiple points".into()),
        _ => bare.parse::<F>().ok().map(Into::into),
    };
    let magnitude = magnitude.ok_or_else(|| format!("For input string: \"{text}\""))?;
    Ok(F::from_f64(if text.starts_with('-') { -magnitude } else { magnitude }))
}

/// The result is already rounded to `F`, half to even.
fn parse_hexadecimal<F: Float>(text: &str) -> Option<f64> {
    let (significand, power) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
    let magnitude = power.strip_prefix(['+', '-']).unwrap_or(power);
    if whole.len() + fraction.len() == 0 || magnitude.is_empty() || !magnitude.bytes().all(|it| it.is_ascii_digit()) {
        return None;
    }
    let magnitude = i64::from(magnitude.parse().unwrap_or(u32::MAX));
    let mut power = if power.starts_with('-') { -magnitude } else { magnitude } - 4 * fraction.len() as i64;
    let mut bits = 0u128;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u128::from(digit.to_digit(16)?);
        // Far below the last bit, it only matters whether anything is there.
        (bits, power) = if bits >> 100 == 0 { (bits << 4 | digit, power) } else { (bits | digit.min(1), power + 4) };
    }
    let surplus = i64::from(128 - bits.leading_zeros() as i32 - F::PRECISION).max(i64::from(F::TINIEST) - power);
    if surplus > 0 {
        let shift = surplus.min(120);
        bits = (bits + (1 << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift;
        power += surplus;
    }
    Some(libm::scalbn(bits as f64, power.min(2000) as i32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_changes_at_a_thousandth_and_at_ten_million() {
        let values = [0.0, -0.0, 100.0, 0.001, 0.00099, 9999999.0, 1e7, 123456.789, -1.5e-10, 5e-324, f64::NAN];
        let expected = "0.0 -0.0 100.0 0.001 9.9E-4 9999999.0 1.0E7 123456.789 -1.5E-10 4.9E-324 NaN";
        assert_eq!(values.map(format).join(" "), expected);
    }

    #[test]
    fn large_whole_numbers_print_as_on_jdk_17() {
        assert_eq!([2147483648f32, 1e10, 1e-45].map(format), ["2.14748365E9", "1.0E10", "1.4E-45"]);
        assert_eq!(format(2f64.powi(62)), "4.6116860184273879E18");
    }

    #[test]
    fn a_tie_goes_to_the_even_digit() {
        assert_eq!([3360131.0f32 + 0.25, 3360131.0 + 0.75].map(format), ["3360131.2", "3360131.8"]);
    }

    #[test]
    fn printed_values_parse_back() {
        let mut seed = 1u64;
        for _ in 0..2000 {
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            for value in [f64::from_bits(seed), (seed >> (seed % 40)) as f64].into_iter().filter(|it| !it.is_nan()) {
                assert_eq!(parse(&format(value)), Ok(value));
                assert_eq!(parse(&format(value as f32)), Ok(value as f32));
            }
        }
    }

    #[test]
    fn hexadecimal_rounds_half_to_even() {
        assert_eq!(parse("0x1.8p1"), Ok(3.0));
        assert_eq!(parse("0x1.000001p0f"), Ok(1f32));
        assert_eq!(parse("0x1.00000100000000000000000000000000001p0"), Ok(1.0 + f32::EPSILON));
        assert_eq!(["0x1p-1075", "0x1.1p-1075", "0x1p99999999999"].map(parse), [0.0, 5e-324, f64::INFINITY].map(Ok));
    }

    #[test]
    fn only_javas_grammar_is_taken() {
        assert_eq!([" +1.5e3 ", ".5", "5.d"].map(parse), [1500.0, 0.5, 5.0].map(Ok));
        for text in ["inf", "nan", "1e", "+-1", ".", "1_0", "0x1", "0xp1", "NaNd"] {
            assert_eq!(parse::<f64>(text), Err(format!("For input string: \"{text}\"")));
        }
        assert_eq!(["1.2.3", " "].map(parse::<f64>), ["multiple points", "empty String"].map(|it| Err(it.into())));
    }
}
