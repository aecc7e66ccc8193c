//! Values as source code would write them.

use classfile::bytecode::Bytecode;
use classfile::{ClassFile, Constant, Kind, descriptor};

use crate::{Field, Object, Thread, Value, known_classes, strings};

/// What a field of `holder` holds. An object that no literal can stand for is given by its class.
pub fn value_as_source(thread: &Thread, holder: impl Object, field: &Field) -> String {
    let value: Value = holder.field(thread, field);
    if field.kind != Kind::Reference {
        return number(field.kind, value.slot());
    }
    match value.reference() {
        None => "null".to_owned(),
        Some(string) if Some(string.class()) == known_classes::STRING.loaded() => {
            format!("{:?}", strings::to_string(thread, string))
        }
        Some(object) => format!("{} object", descriptor::external(&object.class().descriptor())),
    }
}

/// The constant that an instruction pushes, as a value of this kind.
pub fn constant_as_source(file: &ClassFile, instruction: Bytecode, kind: Kind) -> Option<String> {
    let constant = match instruction {
        Bytecode::Null => return Some("null".to_owned()),
        Bytecode::Int(value) => Constant::Integer(value),
        Bytecode::Long(value) => Constant::Long(value),
        Bytecode::Float(value) => Constant::Float(value),
        Bytecode::Double(value) => Constant::Double(value),
        Bytecode::Ldc(index) | Bytecode::Ldc2(index) => file.constant(index),
        _ => return None,
    };
    Some(match constant {
        Constant::Integer(value) => number(kind, value as u64),
        Constant::Long(value) => number(kind, value as u64),
        Constant::Float(value) => number(kind, value.to_bits().into()),
        Constant::Double(value) => number(kind, value.to_bits()),
        Constant::String { string_index } => format!("{:?}", file.utf8(string_index)),
        _ => return None,
    })
}

fn number(kind: Kind, slot: u64) -> String {
    use events::state::Value::{Boolean, Char, Double, Float, Int, Long};
    let value = match kind {
        Kind::Boolean => Boolean(slot as u32 != 0),
        Kind::Char => Char(slot as u16),
        Kind::Long => Long(slot as i64),
        Kind::Float => Float(slot as u32),
        Kind::Double => Double(slot),
        _ => Int(slot as i32),
    };
    value.to_string()
}
