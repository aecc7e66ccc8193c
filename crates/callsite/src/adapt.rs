//! The conversions that `LambdaMetafactory` allows between a functional interface's types and its implementation's.

use classfile::builder::CodeBuilder;
use classfile::bytecode::opcode::*;
use runtime::Kind::{self, *};
use runtime::{ClassRef, Result, Thread, services};

/// The boxes, in the order of [`Kind::ALL`].
const BOXES: [&str; 8] = [
    "java/lang/Boolean",
    "java/lang/Byte",
    "java/lang/Character",
    "java/lang/Short",
    "java/lang/Integer",
    "java/lang/Long",
    "java/lang/Float",
    "java/lang/Double",
];

/// The class that boxes a primitive.
pub fn box_name(kind: Kind) -> &'static str {
    BOXES[kind as usize]
}

/// The primitive that a class is the box of.
fn unboxed(class: ClassRef) -> Option<Kind> {
    BOXES.iter().position(|&name| name == class.name).map(|index| Kind::ALL[index])
}

fn is_signed(kind: Kind) -> bool {
    !matches!(kind, Boolean | Char)
}

/// An identity or a widening primitive conversion (JLS 5.1.2).
fn widens(from: Kind, to: Kind) -> bool {
    from == to || from != Boolean && is_signed(to) && (from as u8) < (to as u8) && (from, to) != (Char, Short)
}

/// Whether a value can be adapted. Unless `strict`, a reference may be cast to anything. Neither type is `void`.
pub fn is_adaptable(thread: &mut Thread, from: ClassRef, to: ClassRef, strict: bool) -> Result<bool> {
    Ok(match (from.kind(), to.kind()) {
        (Reference, Reference) => !strict || from.is_subtype_of(to),
        (Reference, to) => unboxed(from).map_or(!strict, |from| widens(from, to)),
        (from, Reference) => match unboxed(to) {
            Some(to) => widens(from, to),
            None => services::loading().load_boot_class(thread, box_name(from))?.is_subtype_of(to),
        },
        (from, to) => widens(from, to),
    })
}

/// Converts the value on the stack. A reference is first cast to `via`, the type that the site says it has.
pub fn convert(code: &mut CodeBuilder<'_>, from: ClassRef, via: ClassRef, to: ClassRef) {
    let from = if from.is_primitive() || via.is_primitive() { from } else { cast(code, from, via) };
    match (from.kind(), to.kind()) {
        (Reference, Reference) => drop(cast(code, from, to)),
        (Reference, to) => {
            let held = unboxed(from).filter(|&kind| !is_signed(kind)).unwrap_or(to);
            let holder = match unboxed(from) {
                Some(_) => from.name,
                None if is_signed(to) => "java/lang/Number",
                None => box_name(to),
            };
            if holder != from.name {
                code.class(CHECKCAST, holder);
            }
            code.invoke(INVOKEVIRTUAL, holder, &format!("{}Value", held.name()), &format!("(){}", held.letter()));
            widen(code, held, to);
        }
        (from, Reference) => {
            let kind = unboxed(to).unwrap_or(from);
            widen(code, from, kind);
            box_value(code, kind);
        }
        (from, to) => widen(code, from, to),
    }
}

/// Boxes the primitive on the stack.
pub fn box_value(code: &mut CodeBuilder<'_>, kind: Kind) {
    let class = box_name(kind);
    code.invoke(INVOKESTATIC, class, "valueOf", &format!("({})L{class};", kind.letter()));
}

fn cast(code: &mut CodeBuilder<'_>, from: ClassRef, to: ClassRef) -> ClassRef {
    // Verification proves nothing of an interface type, so a subtype of one is cast all the same.
    if from != to && (to.is_interface() || !from.is_subtype_of(to)) {
        code.class(CHECKCAST, to.name);
    }
    to
}

fn widen(code: &mut CodeBuilder<'_>, from: Kind, to: Kind) {
    let opcode = match (from.on_stack(), to.on_stack()) {
        (Int, Long) => I2L,
        (Int, Float) => I2F,
        (Int, Double) => I2D,
        (Long, Float) => L2F,
        (Long, Double) => L2D,
        (Float, Double) => F2D,
        _ => return,
    };
    code.op(opcode);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widenings_are_the_nineteen_of_the_language() {
        let primitives = &Kind::ALL[..8];
        let targets = |from| primitives.iter().filter(move |&&to| to != from && widens(from, to)).map(|to| to.letter());
        let table: Vec<String> = primitives.iter().map(|&from| targets(from).collect()).collect();
        assert_eq!(table, ["", "SIJFD", "IJFD", "IJFD", "JFD", "FD", "D", ""]);
    }
}
