//! What an agent may ask about a method.

use classfile::{Code, descriptor};
use runtime::{MethodRef, Thread, access};

use super::classes::give_text;
use crate::border::{Array, Chars, JObject, Out, c_bytes, local_mirror};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

/// `jvmtiLineNumberEntry`.
#[derive(Clone, Copy)]
#[repr(C)]
struct LineEntry {
    start_location: i64,
    line_number: i32,
}

/// `jvmtiLocalVariableEntry`.
#[derive(Clone, Copy)]
#[repr(C)]
struct VariableEntry {
    start_location: i64,
    length: i32,
    name: Chars,
    signature: Chars,
    generic_signature: Chars,
    slot: i32,
}

pub fn add_functions(table: &mut Table) {
    functions! { threadless table;
        64 START_OR_LIVE NOTHING => name;
        66 START_OR_LIVE NOTHING => |_: &Env, method: MethodRef, bits: Out<i32>| bits.give(method.access_flags.into());
        68 START_OR_LIVE NOTHING => max_locals;
        69 START_OR_LIVE NOTHING => arguments_size;
        70 START_OR_LIVE GET_LINE_NUMBERS => line_numbers;
        71 START_OR_LIVE NOTHING => location;
        72 LIVE ACCESS_LOCAL_VARIABLES => local_variables;
        75 START_OR_LIVE GET_BYTECODES => bytecodes;
        76 START_OR_LIVE NOTHING => |_: &Env, method: MethodRef, is: Out<bool>| is.give(method.is(access::NATIVE));
        77 START_OR_LIVE GET_SYNTHETIC_ATTRIBUTE => is_synthetic;
        91 START_OR_LIVE NOTHING => |_: &Env, method: MethodRef, is: Out<bool>| is.give(method.is_obsolete());
    }
    functions! { table;
        65 START_OR_LIVE NOTHING => declaring_class;
    }
}

/// `None` for an abstract method.
fn code_of(method: MethodRef) -> Result<Option<Code<'static>>> {
    if method.is(access::NATIVE) { Err(Error::NativeMethod) } else { Ok(method.code()) }
}

type Wanted = Option<Out<Chars>>;

fn name(_: &Env, method: MethodRef, name: Wanted, descriptor: Wanted, generic: Wanted) -> Result<()> {
    give_text(name, Some(method.name()))?;
    give_text(descriptor, Some(method.descriptor()))?;
    give_text(generic, method.file().signature(method.member().attributes))
}

fn declaring_class(thread: &mut Thread, _: &Env, method: MethodRef, class: Out<JObject>) -> Result<()> {
    class.give(local_mirror(thread, method.class)?)
}

fn max_locals(_: &Env, method: MethodRef, count: Out<i32>) -> Result<()> {
    count.give(code_of(method)?.map_or(0, |code| code.max_locals.into()))
}

fn arguments_size(_: &Env, method: MethodRef, slots: Out<i32>) -> Result<()> {
    code_of(method)?;
    slots.give(descriptor::parameter_slots(method.descriptor()) as i32 + i32::from(!method.is_static()))
}

fn location(_: &Env, method: MethodRef, start: Out<i64>, end: Out<i64>) -> Result<()> {
    let length = code_of(method)?.map_or(0, |code| code.bytes.len() as i64);
    start.set(if length == 0 { -1 } else { 0 });
    end.give(length - 1)
}

fn bytecodes(_: &Env, method: MethodRef, count: Out<i32>, bytes: Out<Array<u8>>) -> Result<()> {
    bytes.give_list(count, code_of(method)?.map_or(&[], |code| code.bytes))
}

fn line_numbers(_: &Env, method: MethodRef, count: Out<i32>, table: Out<Array<LineEntry>>) -> Result<()> {
    let code = code_of(method)?.ok_or(Error::AbsentInformation)?;
    let entry = |[bci, line]: [u16; 2]| LineEntry { start_location: bci.into(), line_number: line.into() };
    let entries: Vec<_> = method.file().line_numbers(&code).map(entry).collect();
    if entries.is_empty() { Err(Error::AbsentInformation) } else { table.give_list(count, &entries) }
}

fn local_variables(_: &Env, method: MethodRef, count: Out<i32>, table: Out<Array<VariableEntry>>) -> Result<()> {
    let (file, code) = (method.file(), code_of(method)?.ok_or(Error::AbsentInformation)?);
    // `javac -g` writes no table for a method that has no variables, so HotSpot asks whether any method has one.
    let has_table = |code: Code| file.attribute(code.attributes, "LocalVariableTable").is_some();
    if !has_table(code) && !file.methods.iter().filter_map(|other| file.code(other)).any(has_table) {
        return Err(Error::AbsentInformation);
    }
    let text = |index| c_bytes(file.modified_utf8(index));
    let mut entries = Vec::new();
    for variable in file.local_variables(&code) {
        entries.push(VariableEntry {
            start_location: variable.start_pc.into(),
            length: variable.length.into(),
            name: text(variable.name_index)?,
            signature: text(variable.descriptor_index)?,
            generic_signature: file.local_variable_signature(&code, variable).map_or(Ok(Chars::NULL), text)?,
            slot: variable.index.into(),
        });
    }
    table.give_list(count, &entries)
}

fn is_synthetic(_: &Env, method: MethodRef, answer: Out<bool>) -> Result<()> {
    let attribute = method.file().attribute(method.member().attributes, "Synthetic");
    answer.give(method.is(access::SYNTHETIC) || attribute.is_some())
}
