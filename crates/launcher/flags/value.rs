//! The types of `-XX:` flags, and their values.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Switch,
    Integer {
        least: i128,
        most: i128,
    },
    Fraction,
    Text,
    /// A text to which each use of the flag adds a line.
    Lines,
}

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Switch(bool),
    /// Wide enough for both the signed and the unsigned types.
    Integer(i128),
    Fraction(f64),
    Text(String),
}

impl Type {
    /// The type that HotSpot calls so.
    pub fn named(name: &str) -> Type {
        match name {
            "bool" => Type::Switch,
            "int" => Type::Integer { least: i32::MIN.into(), most: i32::MAX.into() },
            "uint" => Type::Integer { least: 0, most: u32::MAX.into() },
            "intx" => Type::Integer { least: i64::MIN.into(), most: i64::MAX.into() },
            "uintx" | "uint64_t" | "size_t" => Type::Integer { least: 0, most: u64::MAX.into() },
            "double" => Type::Fraction,
            "ccstrlist" => Type::Lines,
            _ => Type::Text,
        }
    }

    pub fn parse(self, text: &str) -> Option<Value> {
        match self {
            Type::Switch => text.parse().ok().map(Value::Switch),
            Type::Integer { least, most } => {
                let number = match text.strip_prefix('-') {
                    Some(magnitude) => -(parse_size(magnitude)? as i128),
                    None => parse_size(text)? as i128,
                };
                (least..=most).contains(&number).then_some(Value::Integer(number))
            }
            Type::Fraction => {
                let number: f64 = text.parse().ok()?;
                number.is_finite().then_some(Value::Fraction(number))
            }
            Type::Text | Type::Lines => Some(Value::Text(text.into())),
        }
    }
}

/// A number in decimal or after `0x`, with `k`, `m`, `g` or `t` in either case.
pub fn parse_size(text: &str) -> Option<usize> {
    let (text, radix) = match text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        Some(digits) => (digits, 16),
        None => (text, 10),
    };
    let digits_end = text.find(|c: char| !c.is_digit(radix)).unwrap_or(text.len());
    let (digits, unit) = text.split_at(digits_end);
    let power = ["", "k", "m", "g", "t"].iter().position(|name| unit.eq_ignore_ascii_case(name))?;
    usize::from_str_radix(digits, radix).ok()?.checked_mul(1 << (10 * power))
}

/// The table has checked a value's type by the time that these are asked.
impl Value {
    pub fn is_on(&self) -> bool {
        *self == Value::Switch(true)
    }

    /// An integer. A negative one gives 0.
    pub fn size(&self) -> usize {
        match self {
            Value::Integer(number) => usize::try_from(*number).unwrap_or(0),
            _ => 0,
        }
    }

    /// An integer, for the many flags where 0 leaves the choice to the VM.
    pub fn positive(&self) -> Option<usize> {
        Some(self.size()).filter(|&size| size > 0)
    }

    pub fn fraction(&self) -> f64 {
        match self {
            Value::Fraction(number) => *number,
            other => other.size() as f64,
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Value::Text(text) => text,
            _ => "",
        }
    }
}

impl From<bool> for Value {
    fn from(on: bool) -> Value {
        Value::Switch(on)
    }
}

impl From<usize> for Value {
    fn from(size: usize) -> Value {
        Value::Integer(size as i128)
    }
}

/// As HotSpot prints it.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Switch(on) => write!(f, "{on}"),
            Value::Integer(number) => write!(f, "{number}"),
            Value::Fraction(number) => write!(f, "{number:.6}"),
            Value::Text(text) => f.write_str(text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_a_unit_and_must_not_overflow() {
        assert_eq!(
            ["7", "2k", "3M", "1g", "0x1Fk", "0X10"].map(parse_size),
            [7, 2 << 10, 3 << 20, 1 << 30, 31 << 10, 16].map(Some)
        );
        assert_eq!(["", "k", "-1", "1kb", "1.5g", "99999999999t", "1é"].map(parse_size), [None; 7]);
    }

    #[test]
    fn a_number_must_fit_its_type() {
        assert_eq!(Type::named("int").parse("-2g"), Some(Value::Integer(i32::MIN.into())));
        assert_eq!(Type::named("int").parse("2g"), None);
        assert_eq!(Type::named("uintx").parse("-1"), None);
        assert_eq!(Type::named("double").parse("NaN"), None);
    }
}
