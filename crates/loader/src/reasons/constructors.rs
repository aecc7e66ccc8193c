//! A method that runs on an object before its own class's constructor has (JLS 12.5).

use classfile::access::SYNTHETIC;
use classfile::bytecode::{self, Bytecode};
use events::{Finding, Topics, UnassignedField};
use runtime::reasons::value_as_source;
use runtime::{Activation, ClassRef, MethodRef, Obj, Object, Thread};

/// How far below the call the constructor may be.
const MAX_DEPTH: usize = 32;

/// Reports a call that has selected this method for this receiver, if it comes too early.
#[inline]
pub fn report_selection(thread: &Thread, selected: MethodRef, receiver: Option<Obj>) {
    thread.report_finding(Topics::INIT, || early_override(thread, selected, receiver?));
}

#[cold]
fn early_override(thread: &Thread, selected: MethodRef, receiver: Obj) -> Option<Finding> {
    let class = selected.class;
    if class.loader.is_boot() {
        return None;
    }
    let mut running = None;
    for frame in thread.frames().take(MAX_DEPTH) {
        let mut holds_receiver = false;
        frame.references(|_, object| holds_receiver |= object.is_some_and(|object| object.is_same(receiver)));
        for at in frame.activations().filter(|at| at.method.name() == "<init>") {
            if at.method.class == class && holds_receiver && is_at_super_call(at) {
                return Some(Finding::EarlyOverride {
                    class: class.describe(thread),
                    method: selected.name().to_owned(),
                    constructor_of: running.map(|running: ClassRef| running.binary_name())?,
                    fields: unassigned_fields(thread, at, selected, receiver),
                });
            }
            if at.method.class != class && class.is_subtype_of(at.method.class) {
                running.get_or_insert(at.method.class);
            }
        }
    }
    None
}

fn instructions(method: MethodRef) -> impl Iterator<Item = (u16, Bytecode<'static>)> {
    bytecode::instructions(method.code().map_or(&[][..], |code| code.bytes))
}

/// Whether a constructor is at its `super(...)`: the call of an `<init>` for which it has run no `new`.
fn is_at_super_call(at: Activation) -> bool {
    let file = at.method.file();
    let mut awaiting_constructor = 0;
    for (bci, instruction) in instructions(at.method) {
        match instruction {
            Bytecode::New(_) => awaiting_constructor += 1,
            Bytecode::InvokeSpecial(index) if file.member_ref(index).name == "<init>" => {
                if awaiting_constructor == 0 {
                    return bci == at.bci && file.class_name(file.member_ref(index).class_index) != file.name();
                }
                awaiting_constructor -= 1;
            }
            _ => {}
        }
    }
    false
}

fn unassigned_fields(thread: &Thread, waiting: Activation, selected: MethodRef, receiver: Obj) -> Vec<UnassignedField> {
    let (class, file) = (selected.class, selected.file());
    let own_fields = class.fields.iter().filter(|field| !field.is_static() && !field.is(SYNTHETIC));
    let unassigned = own_fields.filter_map(|field| {
        let is_the_field = |index| {
            let member = file.member_ref(index);
            member.name == field.name && file.class_name(member.class_index) == file.name()
        };
        instructions(selected).find(|(_, it)| matches!(*it, Bytecode::GetField(index) if is_the_field(index)))?;
        let mut ahead = instructions(waiting.method).filter(|&(bci, _)| bci > waiting.bci);
        let (store, _) = ahead.find(|(_, it)| matches!(*it, Bytecode::PutField(index) if is_the_field(index)))?;
        let value = value_as_source(thread, receiver, field);
        Some(UnassignedField { name: field.name.to_owned(), value, line: waiting.method.line(store) })
    });
    unassigned.collect()
}
