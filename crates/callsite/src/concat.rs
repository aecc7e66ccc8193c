//! `StringConcatFactory`: code that turns objects and floats into strings, in order, and then calls [`join`].

use classfile::builder::CodeBuilder;
use classfile::bytecode::opcode::*;
use classfile::{Constant, Kind, access, descriptor, text};
use runtime::{MethodRef, Thread};

use super::join::{self, PieceForm};
use super::site::{CallSite, MAX_ARGUMENTS, NotLinked, Outcome, STRING, locals, new_class, require};

const STRING_TYPE: &str = "Ljava/lang/String;";
const TAG_ARGUMENT: char = '\u{1}';
const TAG_CONSTANT: char = '\u{2}';

/// A part of the result.
pub enum Piece {
    Text(String),
    /// A parameter of this type, in this local variable.
    Parameter(&'static str, u16),
    /// A field of the first parameter, by its class, name and descriptor.
    Field(&'static str, &'static str, &'static str),
}

pub fn link(thread: &mut Thread, site: &CallSite, has_recipe: bool) -> Outcome<MethodRef> {
    let result = site.signature(thread, site.descriptor)?.result;
    let string = runtime::known_classes::STRING.get(thread)?;
    require(string.is_subtype_of(result), || {
        format!("The return type should be compatible with String, but it is {}", result.binary_name())
    })?;
    let slots = descriptor::parameter_slots(site.descriptor);
    require(slots <= 200, || format!("Too many concat argument slots: {slots}, can only accept 200"))?;

    let types = descriptor::parameters(site.descriptor);
    let mut parameters =
        types.zip(locals(site.descriptor, 0)).map(|(field, (_, local))| Piece::Parameter(field, local));
    let mut constants = site.arguments.iter().copied();
    let mut pieces = Vec::new();
    let mismatch = || "Mismatched number of concat arguments or constants".to_owned();
    if has_recipe {
        let recipe = site.string(constants.next().ok_or(NotLinked::Unsupported)?)?;
        for part in recipe.split_inclusive([TAG_ARGUMENT, TAG_CONSTANT]) {
            let text = part.trim_end_matches([TAG_ARGUMENT, TAG_CONSTANT]);
            pieces.extend((!text.is_empty()).then(|| Piece::Text(text.into())));
            if part.ends_with(TAG_ARGUMENT) {
                pieces.push(parameters.next().ok_or_else(|| NotLinked::Invalid(mismatch()))?);
            } else if part.ends_with(TAG_CONSTANT) {
                pieces.push(constant(site, constants.next().ok_or_else(|| NotLinked::Invalid(mismatch()))?)?);
            }
        }
    } else {
        pieces.extend(&mut parameters);
    }
    require(parameters.next().is_none() && constants.next().is_none(), mismatch)?;
    spin(thread, site, "Concat", &pieces)
}

fn constant(site: &CallSite, index: u16) -> Outcome<Piece> {
    Ok(Piece::Text(match site.file.constant(index) {
        Constant::Integer(value) => value.to_string(),
        Constant::Long(value) => value.to_string(),
        _ => site.string(index)?.into(),
    }))
}

/// Links a site to code that returns the pieces as one new string.
pub fn spin(thread: &mut Thread, site: &CallSite, suffix: &str, pieces: &[Piece]) -> Outcome<MethodRef> {
    let too_long = |piece: &Piece| match piece {
        Piece::Text(text) => text::encode_modified_utf8(&text::to_utf16(text)).len() > u16::MAX.into(),
        _ => false,
    };
    if pieces.len() > 2 * MAX_ARGUMENTS || pieces.iter().any(too_long) {
        return Err(NotLinked::Unsupported);
    }
    let name = site.spun_name(suffix)?;
    let mut class = new_class(&name);

    // A call takes only so many pieces, so each but the first begins with the result of the one before.
    let batches: Vec<&[Piece]> =
        if pieces.is_empty() { vec![&[]] } else { pieces.chunks(join::MAX_PIECES - 1).collect() };
    let mut calls = Vec::new();
    for (number, batch) in batches.into_iter().enumerate() {
        let forms: Vec<_> =
            (number > 0).then_some(PieceForm::String).into_iter().chain(batch.iter().map(form)).collect();
        let descriptor = format!("({}J){STRING_TYPE}", String::from_iter(forms.iter().map(|form| form.descriptor())));
        let method = format!("join{number}");
        class.method_with(access::PRIVATE | access::STATIC | access::NATIVE, &method, &descriptor, &[]);
        calls.push((batch, method, descriptor, join::layout(&forms)));
    }
    let target = site.spin(thread, class, |code| {
        for (batch, method, descriptor, layout) in &calls {
            batch.iter().for_each(|piece| push(code, piece));
            code.constant(LDC2_W, |pool| pool.long(*layout)).invoke(INVOKESTATIC, &name, method, descriptor);
        }
        code.op(ARETURN);
    })?;
    for method in target.class.methods.iter().filter(|method| method.is(access::NATIVE)) {
        let pieces = descriptor::parameters(method.descriptor()).count() - 1;
        method.bind(join::NATIVES[pieces]);
    }
    Ok(target)
}

fn type_of(piece: &Piece) -> &str {
    match piece {
        Piece::Text(_) => STRING_TYPE,
        Piece::Parameter(field, _) | Piece::Field(.., field) => field,
    }
}

fn form(piece: &Piece) -> PieceForm {
    match Kind::of(type_of(piece)) {
        Kind::Boolean => PieceForm::Boolean,
        Kind::Char => PieceForm::Char,
        Kind::Byte | Kind::Short | Kind::Int => PieceForm::Int,
        Kind::Long => PieceForm::Long,
        _ => PieceForm::String,
    }
}

/// Pushes a piece in its [`form`].
fn push(code: &mut CodeBuilder<'_>, piece: &Piece) {
    match *piece {
        Piece::Text(ref text) => code.string(text),
        Piece::Parameter(field, local) => code.load(Kind::of(field), local),
        Piece::Field(class, name, field) => code.op(ALOAD_0).field(GETFIELD, class, name, field),
    };
    let parameter = match type_of(piece) {
        STRING_TYPE => return,
        float @ ("F" | "D") => float,
        field if Kind::of(field) == Kind::Reference => "Ljava/lang/Object;",
        _ => return,
    };
    code.invoke(INVOKESTATIC, STRING, "valueOf", &format!("({parameter}){STRING_TYPE}"));
}
