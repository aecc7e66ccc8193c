//! What a variable holds (JVMS 2.2), and how a person would write it.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

/// An object's name for its whole life, however often it moves: `Cup#3`, `int[]#1`.
///
/// No two objects of a run get the same one. Objects are counted from 1 for each short class name, as each is
/// first shown, so the library's own objects use up no numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct ObjectId {
    /// Its class as source code names it, with no package.
    pub class: Arc<str>,
    /// Its place among the named objects of that short name.
    pub number: u64,
}

impl ObjectId {
    /// The name `class#number`.
    pub fn new(class: impl Into<Arc<str>>, number: u64) -> ObjectId {
        ObjectId { class: class.into(), number }
    }
}

impl Display for ObjectId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.class, self.number)
    }
}

/// The value of a local variable, an operand, a field or an element.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A `boolean`, where a descriptor says so.
    Boolean(bool),
    /// A `char`, where a descriptor says so.
    Char(u16),
    /// A `byte`, `short` or `int`, or an operand of any type that the VM computes with as an `int`.
    Int(i32),
    /// A `long`.
    Long(i64),
    /// A `float`'s bits, so that NaN equals itself.
    Float(u32),
    /// A `double`'s bits.
    Double(u64),
    /// The null reference.
    Null,
    /// A reference to an object that is no string.
    Object(ObjectId),
    /// A reference to a string, and its text, which ends in `…` if it was cut to the bound.
    String(ObjectId, String),
    /// What the VM no longer has, or cannot show: a dead reference that the collector dropped, a return address.
    Unknown,
}

impl Value {
    /// The object that it refers to.
    pub fn object(&self) -> Option<&ObjectId> {
        match self {
            Value::Object(id) | Value::String(id, _) => Some(id),
            _ => None,
        }
    }
}

/// Formats as Java source would: `7`, `7L`, `1.5f`, `'a'`, `null`; and `Cup#3`, `String#1 "tea"`.
impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Value::Boolean(value) => write!(f, "{value}"),
            Value::Char(unit) => match char::from_u32(unit.into()).filter(|c| !c.is_control()) {
                Some(c) => write!(f, "{c:?}"),
                None => write!(f, "'\\u{unit:04x}'"),
            },
            Value::Int(value) => write!(f, "{value}"),
            Value::Long(value) => write!(f, "{value}L"),
            Value::Float(bits) => floating(f, &format!("{:?}", f32::from_bits(bits)), "f"),
            Value::Double(bits) => floating(f, &format!("{:?}", f64::from_bits(bits)), ""),
            Value::Null => f.write_str("null"),
            Value::Object(ref id) => write!(f, "{id}"),
            Value::String(ref id, ref text) => write!(f, "{id} {text:?}"),
            Value::Unknown => f.write_str("?"),
        }
    }
}

/// Writes Rust's digits of a number, with Java's words for those that have none.
fn floating(f: &mut Formatter<'_>, digits: &str, suffix: &str) -> fmt::Result {
    match digits {
        "NaN" => f.write_str("NaN"),
        "inf" => f.write_str("Infinity"),
        "-inf" => f.write_str("-Infinity"),
        _ => write!(f, "{digits}{suffix}"),
    }
}

/// A local variable, a field or a static.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variable {
    /// Its name, which no other variable of its frame, object or class has. A local that the
    /// `LocalVariableTable` does not name is `this` or `slot N`; a hidden field is `Super.name`.
    pub name: String,
    /// What it holds.
    pub value: Value,
}

impl Variable {
    /// The variable `name`, which holds `value`.
    pub fn new(name: impl Into<String>, value: Value) -> Variable {
        Variable { name: name.into(), value }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_read_as_in_source() {
        let cases = [
            (Value::Long(-7), "-7L"),
            (Value::Float(1.5f32.to_bits()), "1.5f"),
            (Value::Double(f64::NEG_INFINITY.to_bits()), "-Infinity"),
            (Value::Char(0x4e2d), "'中'"),
            (Value::Char(0), r"'\u0000'"),
            (Value::Char(0xd800), r"'\ud800'"),
            (Value::Object(ObjectId::new("Cup", 3)), "Cup#3"),
            (Value::String(ObjectId::new("String", 1), "a\n".into()), r#"String#1 "a\n""#),
        ];
        for (value, text) in cases {
            assert_eq!(value.to_string(), text);
        }
    }
}
