//! Watched fields. While there is one, every bytecode that reads a field, or every one that writes, is looked at.

use classfile::bytecode::Bytecode;
use events::InitTrigger;
use parking_lot::Mutex;
use runtime::{Activation, ClassRef, FieldRef, Handle, Thread, Value};

use super::kept::Kept;
use super::steps;
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::event::{self, Argument, Event};
use crate::table::{Table, functions};

struct Watch {
    env: &'static Env,
    field: FieldRef,
    /// `FieldAccess` or `FieldModification`.
    event: Event,
    /// The class's mirror, so that the field is not unloaded.
    _class: Kept,
}

static WATCHES: Mutex<Vec<Watch>> = Mutex::new(Vec::new());

pub fn add_functions(table: &mut Table) {
    functions! { table;
        41 LIVE GENERATE_FIELD_ACCESS_EVENTS => set::<false>;
        42 LIVE GENERATE_FIELD_ACCESS_EVENTS => clear::<false>;
        43 LIVE GENERATE_FIELD_MODIFICATION_EVENTS => set::<true>;
        44 LIVE GENERATE_FIELD_MODIFICATION_EVENTS => clear::<true>;
    }
}

fn event_for(is_write: bool) -> Event {
    if is_write { Event::FieldModification } else { Event::FieldAccess }
}

fn position(watches: &[Watch], env: &Env, field: FieldRef, event: Event) -> Option<usize> {
    watches.iter().position(|watch| watch.env.number == env.number && watch.field == field && watch.event == event)
}

fn set<const WRITE: bool>(thread: &mut Thread, env: &'static Env, _: ClassRef, field: FieldRef) -> Result<()> {
    let class = Kept::new(Some(field.class.mirror(thread)?));
    let event = event_for(WRITE);
    let mut watches = WATCHES.lock();
    if position(&watches, env, field, event).is_some() {
        return Err(Error::Duplicate);
    }
    watches.push(Watch { env, field, event, _class: class });
    super::reconsider_points();
    Ok(())
}

fn clear<const WRITE: bool>(_: &mut Thread, env: &Env, _: ClassRef, field: FieldRef) -> Result<()> {
    let mut watches = WATCHES.lock();
    let index = position(&watches, env, field, event_for(WRITE)).ok_or(Error::NotFound)?;
    watches.remove(index);
    super::reconsider_points();
    Ok(())
}

pub fn exist(event: Event) -> bool {
    WATCHES.lock().iter().any(|watch| watch.event == event)
}

/// The top frame is about to use a field. What its bytecode would throw in linking the field, this throws.
pub fn report(thread: &mut Thread, at: Activation) -> runtime::Result<()> {
    let (index, is_static, is_write) = match steps::bytecode_at(at) {
        Some(Bytecode::GetField(index)) => (index, false, false),
        Some(Bytecode::PutField(index)) => (index, false, true),
        Some(Bytecode::GetStatic(index)) => (index, true, false),
        Some(Bytecode::PutStatic(index)) => (index, true, true),
        _ => return Ok(()),
    };
    // The name rules out nearly every field, with nothing resolved.
    let name = at.method.file().member_ref(index).name;
    if !WATCHES.lock().iter().any(|watch| watch.event == event_for(is_write) && watch.field.name == name) {
        return Ok(());
    }
    let field = loader::link_field(thread, at.method, index, is_static, is_write)?;
    let value = if is_write { steps::operand(thread, 0) } else { None };
    if is_static {
        let trigger = if is_write { InitTrigger::PutStatic } else { InitTrigger::GetStatic };
        loader::initialize(thread, field.class, || trigger(field.name.to_owned()))?;
        post(thread, at, field, None, value);
    } else if let Some(object) = steps::operand(thread, is_write.into()).and_then(Value::reference) {
        post(thread, at, field, Some(object), value);
    }
    Ok(())
}

/// It counts as a use by the top frame. A thread that has none, such as a debugger's own, reports nothing.
pub fn report_use_by_c(thread: &mut Thread, object: Handle, field: FieldRef, value: Option<Value>) {
    if event::is_wanted(event_for(value.is_some()))
        && let Some(at) = steps::reported_place(thread)
    {
        post(thread, at, field, Some(object).filter(|_| !field.is_static()), value);
    }
}

/// With no new value, the field is being read.
fn post(thread: &mut Thread, at: Activation, field: FieldRef, object: Option<Handle>, value: Option<Value>) {
    let event = event_for(value.is_some());
    let mut arguments: Vec<Argument> = steps::place(at).to_vec();
    arguments.extend([Argument::Class(field.class), Argument::Object(object), Argument::Word(field.bits().into())]);
    if let Some(value) = value {
        let signature = if matches!(value, Value::Reference(_)) { b'L' } else { field.descriptor.as_bytes()[0] };
        arguments.extend([Argument::Word(signature.into()), steps::argument(value)]);
    }
    let is_meant = |watch: &&Watch| watch.field == field && watch.event == event;
    let envs: Vec<&Env> = WATCHES.lock().iter().filter(is_meant).map(|watch| watch.env).collect();
    for env in envs {
        event::post_to(thread, env, event, &arguments);
        thread.poll();
    }
}
