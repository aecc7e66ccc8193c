//! `ObjectMethods`: the `equals`, `hashCode` and `toString` of a record (JLS 8.10.3).

use classfile::builder::CodeBuilder;
use classfile::bytecode::opcode::*;
use classfile::{Kind, reference_kind};
use runtime::{ClassRef, FieldRef, MethodRef, Thread};

use super::adapt::box_name;
use super::concat::{self, Piece};
use super::site::{CallSite, NotLinked, Outcome, new_class, require};

const OBJECTS: &str = "java/util/Objects";

pub fn link(thread: &mut Thread, site: &CallSite) -> Outcome<MethodRef> {
    let record = site.class(thread, site.argument(0)?)?;
    let names = site.string(site.argument(1)?)?;
    let mut fields = Vec::new();
    for &getter in &site.arguments[2..] {
        let (reference_kind::GET_FIELD, reference, _) = site.method_handle(getter)? else {
            return Err(NotLinked::Unsupported);
        };
        let field = loader::resolve_field(thread, site.edition, reference)?;
        if field.is_static() || field.class != record || record.traits.hidden || fields.len() == 255 {
            return Err(NotLinked::Unsupported);
        }
        fields.push(field);
    }
    let rest = site.descriptor.strip_prefix(&format!("(L{};", record.name));
    let write = match (site.name, rest) {
        ("equals", Some("Ljava/lang/Object;)Z")) => equals,
        ("hashCode", Some(")I")) => hash_code,
        ("toString", Some(")Ljava/lang/String;")) => return to_string(thread, site, record, names, &fields),
        _ => return Err(NotLinked::Invalid(format!("Bad method: {}{}", site.name, site.descriptor))),
    };
    site.spin(thread, new_class(&site.spun_name("Record")?), |code| write(code, record, &fields))
}

fn get(code: &mut CodeBuilder<'_>, local: u16, field: FieldRef) {
    code.load(Kind::Reference, local).field(GETFIELD, field.class.name, field.name, field.descriptor);
}

fn equals(code: &mut CodeBuilder<'_>, record: ClassRef, fields: &[FieldRef]) {
    let (equal, different) = (code.label(), code.label());
    code.op(ALOAD_0).op(ALOAD_1).jump(IF_ACMPEQ, equal);
    code.op(ALOAD_1).class(INSTANCEOF, record.name).jump(IFEQ, different);
    // The JDK compares the last component first.
    for &field in fields.iter().rev() {
        get(code, 0, field);
        get(code, 1, field);
        match field.kind {
            Kind::Reference => {
                code.invoke(INVOKESTATIC, OBJECTS, "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
                code.jump(IFEQ, different)
            }
            Kind::Float | Kind::Double => {
                code.invoke(INVOKESTATIC, box_name(field.kind), "compare", &format!("({0}{0})I", field.descriptor));
                code.jump(IFNE, different)
            }
            Kind::Long => code.op(LCMP).jump(IFNE, different),
            _ => code.jump(IF_ICMPNE, different),
        };
    }
    code.bind(equal).int(1).op(IRETURN).bind(different).int(0).op(IRETURN);
}

fn hash_code(code: &mut CodeBuilder<'_>, _: ClassRef, fields: &[FieldRef]) {
    if fields.is_empty() {
        code.int(0);
    }
    for (position, &field) in fields.iter().enumerate() {
        if position > 0 {
            code.int(31).op(IMUL);
        }
        get(code, 0, field);
        match field.kind {
            Kind::Reference => drop(code.invoke(INVOKESTATIC, OBJECTS, "hashCode", "(Ljava/lang/Object;)I")),
            Kind::Byte | Kind::Char | Kind::Short | Kind::Int => {}
            kind => drop(code.invoke(INVOKESTATIC, box_name(kind), "hashCode", &format!("({})I", field.descriptor))),
        }
        if position > 0 {
            code.op(IADD);
        }
    }
    code.op(IRETURN);
}

fn to_string(
    thread: &mut Thread,
    site: &CallSite,
    record: ClassRef,
    names: &str,
    fields: &[FieldRef],
) -> Outcome<MethodRef> {
    let names: Vec<_> = names.split_terminator(';').collect();
    require(names.len() == fields.len(), || "Name list and accessor list do not match".into())?;
    let mut pieces = Vec::new();
    let mut text = format!("{}[", simple_name(record));
    for (name, field) in names.iter().zip(fields) {
        let separator = if pieces.is_empty() { "" } else { ", " };
        pieces.push(Piece::Text(format!("{}{separator}{name}=", std::mem::take(&mut text))));
        pieces.push(Piece::Field(record.name, field.name, field.descriptor));
    }
    pieces.push(Piece::Text(text + "]"));
    concat::spin(thread, site, "Record", &pieces)
}

/// As `Class.getSimpleName` gives it.
fn simple_name(class: ClassRef) -> String {
    let nested = class.file().and_then(|file| {
        let own = file.inner_classes().find(|inner| file.class_name(inner.inner_class_index) == file.name())?;
        Some(if own.inner_name_index == 0 { "" } else { file.utf8(own.inner_name_index) })
    });
    nested.map_or_else(|| class.binary_name().rsplit('.').next().unwrap_or_default().into(), String::from)
}
