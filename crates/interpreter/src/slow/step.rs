//! `--step`: the frame before each bytecode, as a person would read it.

use events::{Event, Step, Topics};
use runtime::{Kind, Object, Thread, known_classes, strings};
use translator::Typed;

use crate::machine::Machine;
use crate::tables::Tables;

pub fn report(m: &mut Machine, thread: &Thread) {
    let (tables, at) = (Tables::of(m.code()), m.activation());
    let states = tables.steps.get_or_init(|| translator::step_states(tables.source).expect("it was translated"));
    let state = &states[m.ip.c() as usize];
    let show = |value: &Typed| show(m, thread, value.reg as usize, value.kind);
    let bytes = at.method.code().map_or(&[][..], |code| code.bytes);
    thread.report(Topics::STEP, || {
        Event::Step(Step {
            instruction: classfile::bytecode::describe(at.method.file(), bytes, at.bci.into()),
            locals: state.locals.iter().map(|local| local.as_ref().map(show)).collect(),
            stack: state.stack.iter().map(show).collect(),
        })
    });
    m.ip = m.ip.after(1);
}

fn show(m: &Machine, thread: &Thread, slot: usize, kind: Kind) -> String {
    let bits = m.get(slot);
    match (kind, m.object(slot)) {
        (Kind::Long, _) => format!("{}L", bits as i64),
        (Kind::Float, _) => format!("{:?}f", f32::from_bits(bits as u32)),
        (Kind::Double, _) => format!("{:?}", f64::from_bits(bits)),
        (Kind::Reference, None) => "null".to_owned(),
        (Kind::Reference, Some(object)) if Some(object.class()) == known_classes::STRING.loaded() => {
            format!("{:?}", strings::to_string(thread, object))
        }
        // Its address, since asking for its hash would change the hashes that the program sees.
        (Kind::Reference, Some(object)) => {
            format!("{}@{:x}", classfile::descriptor::external(&object.class().descriptor()), bits as u16)
        }
        _ => (bits as i32).to_string(),
    }
}
