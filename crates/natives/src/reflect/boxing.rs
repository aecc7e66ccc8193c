//! Boxing, unboxing and widening (JLS 5.1.7, 5.1.8, 5.1.2), as reflection applies them to arguments and results.

use runtime::{ClassRef, Handle, Kind, KnownMethod, Object, Result, Thread, Value};

struct BoxClass {
    name: &'static str,
    value_of: KnownMethod,
}

macro_rules! boxes {
    ($($letter:literal $name:literal),*) => {
        [$(BoxClass {
            name: concat!("java/lang/", $name),
            value_of: KnownMethod::new(
                concat!("java/lang/", $name),
                "valueOf",
                concat!("(", $letter, ")Ljava/lang/", $name, ";"),
            ),
        }),*]
    };
}

/// In the order of [`Kind`].
static BOXES: [BoxClass; 8] = boxes!("Z" "Boolean", "B" "Byte", "C" "Character", "S" "Short",
    "I" "Integer", "J" "Long", "F" "Float", "D" "Double");

/// The value as an object. A reference is itself, and `void` is null.
pub fn boxed<'s>(thread: &mut Thread<'s>, kind: Kind, value: Value<'s>) -> Result<Option<Handle<'s>>> {
    match BOXES.get(kind as usize) {
        Some(class) => class.value_of.call(thread, &[value]).map(Value::reference),
        None => Ok(value.reference()),
    }
}

/// What a box holds; `None` for any other object.
pub fn unboxed<'s>(thread: &Thread<'s>, object: Handle) -> Option<(Kind, Value<'s>)> {
    let class = object.class();
    let field = class.fields.iter().rfind(|field| !field.is_static())?;
    BOXES.get(field.kind as usize).filter(|boxed| boxed.name == class.name)?;
    Some((field.kind, object.field(thread, field)))
}

/// An identity or widening primitive conversion; `None` if there is none between the kinds.
pub fn widened(from: Kind, value: Value, to: Kind) -> Option<Value> {
    use Kind::*;
    if from == to {
        return Some(value);
    }
    if from == Boolean || from > to || (from, to) == (Char, Short) {
        return None;
    }
    let integer = if from == Long { value.long() } else { value.int().into() };
    match (value, to) {
        (Value::Float(value), Double) => Some(Value::Double(value.into())),
        (_, Short | Int) => Some(value),
        (_, Long) => Some(Value::Long(integer)),
        (_, Float) => Some(Value::Float(integer as f32)),
        (_, Double) => Some(Value::Double(integer as f64)),
        _ => None,
    }
}

/// The object as a value of this type; `None` if it does not fit.
pub fn converted<'s>(thread: &Thread<'s>, object: Option<Handle<'s>>, to: ClassRef) -> Option<Value<'s>> {
    if to.is_primitive() {
        let (kind, value) = unboxed(thread, object?)?;
        widened(kind, value, to.kind())
    } else {
        object.is_none_or(|object| object.is_instance_of(to)).then_some(object.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_the_nineteen_widening_conversions_exist() {
        let targets = |from: Kind| -> String {
            let wider = |&to: &Kind| to != from && widened(from, Value::Int(0), to).is_some();
            Kind::ALL.into_iter().filter(wider).map(Kind::letter).collect()
        };
        assert_eq!(Kind::ALL.map(targets), ["", "SIJFD", "IJFD", "IJFD", "JFD", "FD", "D", "", "", ""]);
    }

    #[test]
    fn widening_keeps_the_sign() {
        let slot = |from, value, to| widened(from, value, to).map(Value::slot);
        assert_eq!(slot(Kind::Byte, Value::Int(-1), Kind::Long), Some(u64::MAX));
        assert_eq!(slot(Kind::Long, Value::Long(-1 << 40), Kind::Double), Some((-2f64.powi(40)).to_bits()));
        assert_eq!(slot(Kind::Float, Value::Float(-0.5), Kind::Double), Some((-0.5f64).to_bits()));
    }
}
