//! What there is to report before one instruction of a stepped method.

use classfile::bytecode::{self, Bytecode};
use events::state::{Frame, Value};
use events::{Event, Report, Step};
use runtime::{Activation, Kind, Slot, Thread, access};

use crate::audience;
use crate::frames::{self, Slots};
use crate::values::Reader;

/// The reports that an instruction makes, in their order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    NativeCall,
    Line,
    Bytecode,
    Return,
}

/// Those of the instruction that the thread is about to run, as far as anyone wants them.
pub fn occasions(thread: &Thread, at: Activation) -> Vec<Occasion> {
    let Some(code) = at.method.code() else {
        let caller = thread.activations().nth(1);
        return Vec::from_iter(caller.is_some_and(is_stepped_by_bytecode).then_some(Occasion::NativeCall));
    };
    let starts_line = at.method.file().starts_line(&code, at.bci);
    let returns = matches!(bytecode::decode(code.bytes, at.bci.into()), Ok((Bytecode::Return(_), _)));
    let is_followed = (starts_line || returns) && audience::follows(&at.location());

    let mut occasions = Vec::new();
    if starts_line && is_followed {
        occasions.push(Occasion::Line);
    }
    if is_stepped_by_bytecode(at) {
        occasions.push(Occasion::Bytecode);
    }
    if returns && is_followed {
        occasions.push(Occasion::Return);
    }
    occasions
}

fn is_stepped_by_bytecode(at: Activation) -> bool {
    !at.method.is(access::NATIVE) && audience::steps_bytecodes(&at.method.class.binary_name(), at.method.name())
}

pub fn report(reader: &mut Reader, at: Activation, occasion: Occasion) -> Report {
    let thread = reader.thread;
    let slots = || thread.frames().next().and_then(Slots::of).expect("only a stepped method has steps");
    match occasion {
        Occasion::NativeCall => Report::NativeCall,
        Occasion::Line => Report::Line,
        Occasion::Bytecode => Event::Step(step(reader, at, &slots())).into(),
        Occasion::Return => Report::Return(result(reader, at, &slots())),
    }
}

fn step(reader: &mut Reader, at: Activation, slots: &Slots) -> Step {
    let mut show = |slot: Slot| slots.value(reader, slot, slot.kind).to_string();
    let locals = slots.layout.locals.iter().map(|local| local.map(&mut show)).collect();
    let stack = slots.layout.stack.iter().copied().map(show).collect();
    Step { instruction: frames::instruction(at), locals, stack }
}

fn result(reader: &mut Reader, at: Activation, slots: &Slots) -> Option<Value> {
    let kind = at.method.return_kind();
    let top = slots.layout.stack.last().filter(|_| kind != Kind::Void)?;
    Some(slots.value(reader, *top, kind))
}

/// The thread's frames, without their values.
pub fn stack(thread: &Thread, limit: usize) -> Vec<Frame> {
    let calls = frames::visible_calls(thread.frames());
    frames::within_bound(&calls, limit).map(|(depth, call)| frames::outline(depth, call.at)).collect()
}
