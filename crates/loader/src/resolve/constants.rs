//! Loadable constants (JVMS 5.1, 5.4.3.5) and dynamically-computed constants and call sites (5.4.3.6).
//! The library's part, running bootstrap methods, is behind [`services::Binding`].

use classfile::{ClassFile, tag};
use events::{Finding, Interning, PassiveUse, Topics};
use runtime::services::{self, Linked};
use runtime::{
    ConstantCell, EditionRef, Handle, Kind, Meta, MethodRef, PoolEntry, Resolved, Result, Thread, Thrown, strings,
};

use super::{entry, new_record, once, record, resolve_class};
use crate::messages::is_a;
use crate::report;

/// What an `ldc` pushes.
#[derive(Clone, Copy, Debug)]
pub enum Constant {
    /// As a slot of a frame holds it.
    Primitive(u64),
    /// A reference, which is null only for a dynamically-computed constant.
    Cell(ConstantCell),
}

/// Resolves any loadable constant.
pub fn resolve_constant(thread: &mut Thread, from: EditionRef, index: u16) -> Result<Constant> {
    let file = from.file();
    let string_index = match file.constant(index) {
        classfile::Constant::Integer(value) => return Ok(Constant::Primitive((value as u32).into())),
        classfile::Constant::Float(value) => return Ok(Constant::Primitive(value.to_bits().into())),
        classfile::Constant::Long(value) => return Ok(Constant::Primitive(value as u64)),
        classfile::Constant::Double(value) => return Ok(Constant::Primitive(value.to_bits())),
        classfile::Constant::Class { .. } => {
            let class = resolve_class(thread, from, index)?;
            report::passive_use(thread, class, || PassiveUse::ClassLiteral);
            return class.mirror_cell(thread).map(Constant::Cell);
        }
        classfile::Constant::String { string_index } => Some(string_index),
        _ => None,
    };
    let entry = entry(thread, from, index, &[tag::STRING, tag::METHOD_TYPE, tag::METHOD_HANDLE, tag::DYNAMIC])?;
    if let Some(string_index) = string_index.filter(|_| runtime::reasons::wanted(Topics::ALLOC)) {
        report_literal(thread, from, index, &file.utf16(string_index));
    }
    let is_primitive = file.tag(index) == tag::DYNAMIC && Kind::of(file.member_descriptor(index)) != Kind::Reference;
    let resolved = once(thread, from, entry, |thread| {
        let value = match string_index {
            Some(string_index) => intern(thread, file, string_index)?.into(),
            None => {
                // A constant may be among its own bootstrap arguments.
                thread.check_native_stack()?;
                services::binding().resolve_dynamic_constant(thread, from, index)?
            }
        };
        if is_primitive {
            return Ok(new_record(from, value.slot()));
        }
        let cell = from.class.home.new_cell(thread)?;
        cell.set(thread, value.reference());
        Ok(Resolved::Cell(cell))
    })?;
    Ok(match resolved {
        Resolved::Cell(cell) => Constant::Cell(cell),
        number => Constant::Primitive(*record::<u64>(number).expect("it is in no cell, so it is a number")),
    })
}

/// Reports a string constant that is about to be resolved, if the program's `ldc` asks for it.
#[cold]
fn report_literal(thread: &mut Thread, from: EditionRef, index: u16, units: &[u16]) {
    let top = thread.activations().next().filter(|top| top.method.edition == from && top.is_programs());
    if top.and_then(|top| top.instruction()) != Some(classfile::bytecode::Bytecode::Ldc(index)) {
        return;
    }
    let outcome = if strings::has_interned(thread, units) { Interning::Found } else { Interning::Added };
    let text = String::from_utf16_lossy(units);
    thread.report_finding(Topics::ALLOC, || Some(Finding::Interned { text, is_literal: true, outcome }));
}

pub(crate) fn intern<'s>(thread: &mut Thread<'s>, file: &ClassFile, utf8_index: u16) -> Result<Handle<'s>> {
    if file.modified_utf8(utf8_index).is_ascii() {
        strings::intern_str(thread, file.utf8(utf8_index))
    } else {
        strings::intern_utf16(thread, &file.utf16(utf8_index))
    }
}

/// One `invokedynamic` instruction. A pool entry leads to the list of those that use it.
struct IndyInstruction {
    method: MethodRef,
    bci: u16,
    /// It comes to hold a [`Linked`], or a failure.
    outcome: PoolEntry,
    next: Option<Meta<IndyInstruction>>,
}

/// Links an `invokedynamic` instruction. Each is linked on its own, even if it shares a pool entry.
pub fn link_call_site(thread: &mut Thread, from: MethodRef, bci: u16, index: u16) -> Result<Linked> {
    let (class, edition) = (from.class, from.edition);
    let sites = entry(thread, edition, index, &[tag::INVOKE_DYNAMIC])?;
    let site = loop {
        let head = sites.get();
        let next = head.and_then(record::<IndyInstruction>);
        let mut known = std::iter::successors(next, |site| site.next);
        if let Some(site) = known.find(|site| site.method == from && site.bci == bci) {
            break site;
        }
        let site = class.home.arena.alloc(IndyInstruction { method: from, bci, outcome: PoolEntry::default(), next });
        if sites.replace(head, Resolved::Record(class.home.arena.erase(site))) {
            break site;
        }
    };
    let resolved = once(thread, edition, &site.outcome, |thread| {
        let linked = services::binding().link_call_site(thread, from, bci, index);
        let linked = linked.map_err(|thrown| as_error(thread, thrown))?;
        Ok(new_record(edition, linked))
    })?;
    Ok(*record(resolved).expect("only the lines above fill it"))
}

/// JVMS 5.4.3.6: an exception that is no `Error` is wrapped. The library does that for what a bootstrap method throws,
/// but a loader or a security manager may throw before it runs.
fn as_error(thread: &mut Thread, thrown: Thrown) -> Thrown {
    let exception = thread.catch(thrown);
    if is_a(exception, "java/lang/Error") {
        return thread.throw_object(exception);
    }
    thread.throw_new("java/lang/BootstrapMethodError", |thread| {
        Ok(("(Ljava/lang/Throwable;)V", vec![thread.root(exception).into()]))
    })
}
