//! Reads a thread's stack (JVMS 2.6). Only a stepped method's code says where its variables and operands are.

use classfile::bytecode;
use events::state::{Frame, FrameKind, Value, Variable};
use natives::lang::backtrace::is_hidden;
use runtime::thread::LiveFrame;
use runtime::{Activation, Bare, FrameLayout, Kind, Slot, access};

use crate::values::Reader;

/// One method that has not returned. Several share a frame where the optimizer has inlined them.
#[derive(Clone, Copy)]
pub struct Call<'t> {
    pub at: Activation,
    pub frame: LiveFrame<'t>,
}

/// The calls that a stack trace would show, innermost first.
pub fn visible_calls<'t>(frames: impl Iterator<Item = LiveFrame<'t>>) -> Vec<Call<'t>> {
    let calls = frames.flat_map(|frame| frame.activations().map(move |at| Call { at, frame }));
    calls.filter(|call| !is_hidden(&call.at.method)).collect()
}

/// As many of the calls as `limit` allows, each with its depth: a quarter from the outermost, the rest from the innermost.
pub fn within_bound<'t>(calls: &[Call<'t>], limit: usize) -> impl Iterator<Item = (u32, Call<'t>)> {
    let outer = limit / 4;
    let inner = (limit - outer).min(calls.len());
    let outer_start = calls.len().saturating_sub(outer).max(inner);
    (0..inner).chain(outer_start..calls.len()).map(|index| ((calls.len() - 1 - index) as u32, calls[index]))
}

/// A frame with no values.
pub fn outline(depth: u32, at: Activation) -> Frame {
    let kind = if at.method.is(access::NATIVE) { FrameKind::Native } else { FrameKind::Unrecorded };
    Frame::new(depth, at.location(), kind)
}

pub fn read_stack(reader: &mut Reader, calls: &[Call]) -> Vec<Frame> {
    let mut frames = Vec::new();
    for (depth, call) in within_bound(calls, reader.bounds.frames) {
        let mut frame = outline(depth, call.at);
        if let Some(slots) = Slots::of(call.frame) {
            frame.kind = FrameKind::Recorded;
            frame.instruction = frames.is_empty().then(|| instruction(call.at));
            frame.locals = slots.variables(reader, call.at);
            frame.stack = slots.operands(call.at).iter().map(|&slot| slots.value(reader, slot, slot.kind)).collect();
        }
        frames.push(frame);
    }
    frames
}

/// The mnemonic and the operands of the current instruction.
pub fn instruction(at: Activation) -> String {
    let bytes = at.method.code().map_or(&[][..], |code| code.bytes);
    bytecode::describe(at.method.file(), bytes, at.bci.into())
}

/// The slots of a stepped method's frame.
pub struct Slots<'t> {
    pub layout: FrameLayout,
    frame: LiveFrame<'t>,
    /// What the slots hold that the collector keeps up to date. No other may be read as a reference.
    references: Vec<(usize, Bare<'t>)>,
}

impl<'t> Slots<'t> {
    pub fn of(frame: LiveFrame<'t>) -> Option<Self> {
        let layout = frame.code().tables.layout(frame.unit())?;
        let mut references = Vec::new();
        frame.references(|index, object| references.push((index, Bare::Reference(object))));
        Some(Slots { layout, frame, references })
    }

    /// What a slot holds. The `declared` kind tells a `boolean` or a `char` from an `int`.
    pub fn value(&self, reader: &mut Reader, slot: Slot, declared: Kind) -> Value {
        if declared.on_stack() != slot.kind {
            return Value::Unknown;
        }
        if slot.kind != Kind::Reference {
            return reader.value(declared, Bare::Bits(self.frame.slot(slot.index)));
        }
        let found = self.references.iter().find(|(index, _)| *index == slot.index);
        found.map_or(Value::Unknown, |&(_, held)| reader.value(declared, held))
    }

    /// The operand stack. An instruction that has begun has taken its own operands off.
    fn operands(&self, at: Activation) -> &[Slot] {
        let mut operands = &self.layout.stack[..];
        let mut words = if self.layout.has_begun { words_popped(at) } else { 0 };
        while words > 0
            && let Some((top, below)) = operands.split_last()
        {
            words = words.saturating_sub(top.kind.slots().into());
            operands = below;
        }
        operands
    }

    /// The variables that are in scope (JVMS 4.7.13), or with no table to tell that, the slots that hold a value.
    fn variables(&self, reader: &mut Reader, at: Activation) -> Vec<Variable> {
        let file = at.method.file();
        let Some(code) = at.method.code() else { return Vec::new() };
        let mut table: Vec<_> = file.local_variables(&code).collect();
        if table.is_empty() {
            return self.unnamed_variables(reader, at);
        }
        table.retain(|local| at.bci.checked_sub(local.start_pc).is_some_and(|offset| offset < local.length));
        table.sort_by_key(|local| local.index);

        let mut variables: Vec<Variable> = Vec::new();
        for local in table {
            let slot = self.layout.locals.get(usize::from(local.index)).copied().flatten();
            let declared = Kind::of(file.utf8(local.descriptor_index));
            let value = slot.map_or(Value::Unknown, |slot| self.value(reader, slot, declared));
            let name = file.utf8(local.name_index);
            let is_taken = variables.iter().any(|variable| variable.name == name);
            let name = if is_taken { format!("{name} (slot {})", local.index) } else { name.into() };
            variables.push(Variable::new(name, value));
        }
        variables
    }

    fn unnamed_variables(&self, reader: &mut Reader, at: Activation) -> Vec<Variable> {
        let mut variables = Vec::new();
        for (index, slot) in self.layout.locals.iter().enumerate() {
            let Some(slot) = *slot else { continue };
            let name = if index == 0 && !at.method.is_static() { "this".into() } else { format!("slot {index}") };
            variables.push(Variable::new(name, self.value(reader, slot, slot.kind)));
        }
        variables
    }
}

fn words_popped(at: Activation) -> usize {
    let file = at.method.file();
    let decoded = at.method.code().and_then(|code| bytecode::decode(code.bytes, at.bci.into()).ok());
    decoded.map_or(0, |(instruction, _)| instruction.stack_effect(|index| file.member_descriptor(index)).pops)
}
