//! `PopFrame` and `ForceEarlyReturn`. Each leaves an order, which the thread carries out itself when it goes on.

use classfile::descriptor;
use interpreter::Repetition;
use runtime::debugging::Order;
use runtime::thread::LiveFrame;
use runtime::{Handle, Kind, Thread, Value, access};

use super::kept::Kept;
use super::returns;
use crate::border::{JDouble, JFloat, JObject, JThread, object_of};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};
use crate::threads::control::require_suspended;
use crate::threads::frames::{self, Stack};
use crate::threads::state::{self, ThreadId};

pub struct PendingOrder {
    /// That of the frame that is to end. A callback may run other methods above it first.
    height: usize,
    action: Action,
}

enum Action {
    Repeat,
    /// A primitive as a slot holds it, or nothing.
    ReturnBits(Kind, u64),
    ReturnObject(Kept),
}

pub fn add_functions(table: &mut Table) {
    functions! { table;
        80 LIVE POP_FRAME => pop_frame;
        81 LIVE FORCE_EARLY_RETURN => |thread: &mut Thread, _: &Env, target: JThread, reference: JObject| {
            let object: Option<Handle> = object_of(thread, reference);
            force_return(thread, target, object.into())
        };
        82 LIVE FORCE_EARLY_RETURN =>
            |thread: &mut Thread, _: &Env, target: JThread, value: i32| force_return(thread, target, value.into());
        83 LIVE FORCE_EARLY_RETURN =>
            |thread: &mut Thread, _: &Env, target: JThread, value: i64| force_return(thread, target, value.into());
        84 LIVE FORCE_EARLY_RETURN =>
            |thread: &mut Thread, _: &Env, target: JThread, value: JFloat| force_return(thread, target, value.0.into());
        85 LIVE FORCE_EARLY_RETURN =>
            |thread: &mut Thread, _: &Env, target: JThread, value: JDouble| force_return(thread, target, value.0.into());
        86 LIVE FORCE_EARLY_RETURN =>
            |thread: &mut Thread, _: &Env, target: JThread| force_return(thread, target, Value::Void);
    }
}

/// Leaves the order that `choose` gives for a thread's top frame and its stack.
fn order(thread: &mut Thread, target: JThread, choose: impl FnOnce(LiveFrame, &Stack) -> Result<Action>) -> Result<()> {
    let id = require_suspended(thread, target)?;
    frames::inspect(thread, target, |_, stack| {
        let top = stack.at_depth(0)?;
        let stopped = stack.running_on.filter(|_| stack.shows_top && !top.code().method.is(access::NATIVE));
        let stopped = stopped.ok_or(Error::OpaqueFrame)?;
        let order = PendingOrder { height: stack.height(), action: choose(top, &stack)? };
        // HotSpot too takes one order at a time, and has no better word for a second.
        if state::look(id, |state| state.order.is_some()) {
            return Err(Error::Internal);
        }
        state::update(id, |state| state.order = Some(order));
        stopped.reconsider_points();
        Ok(())
    })
}

fn pop_frame(thread: &mut Thread, _: &Env, target: Option<JThread>) -> Result<()> {
    order(thread, target.ok_or(Error::InvalidThread)?, |top, stack| {
        let caller = stack.at_depth(1)?;
        Repetition::of(top, caller).map(|_| Action::Repeat).ok_or(Error::OpaqueFrame)
    })
}

fn force_return(thread: &mut Thread, target: JThread, value: Value) -> Result<()> {
    order(thread, target, |top, _| {
        let method = top.code().method;
        if !value.fits(descriptor::return_type(method.descriptor()), method.class.loader) {
            return Err(Error::TypeMismatch);
        }
        Ok(match value {
            Value::Reference(object) => Action::ReturnObject(Kept::new(object)),
            _ => Action::ReturnBits(value.kind(), narrowed(value, method.return_kind()).slot()),
        })
    })
}

/// As `ireturn` narrows its value (JVMS 6.5).
fn narrowed(value: Value<'_>, kind: Kind) -> Value<'_> {
    match kind {
        Kind::Boolean => Value::Int(value.int() & 1),
        Kind::Byte => (value.int() as i8).into(),
        Kind::Char => (value.int() as u16).into(),
        Kind::Short => (value.int() as i16).into(),
        _ => value,
    }
}

/// Whether there is an order for the frame that is running.
pub fn is_due(thread: &Thread) -> bool {
    let Some(height) = state::look(ThreadId::current(thread), |state| Some(state.order.as_ref()?.height)) else {
        return false;
    };
    let stack = Stack::own(thread);
    // The frame may have ended by itself, if its thread was suspended on the way out.
    if stack.height() < height {
        state::look(ThreadId::current(thread), |state| state.order = None);
    }
    stack.shows_top && stack.height() == height
}

/// The order for the frame that is running, whose end is reported as that of a frame which returns by itself.
pub fn take<'s>(thread: &mut Thread<'s>) -> Option<Order<'s>> {
    if !is_due(thread) {
        return None;
    }
    let order = state::look(ThreadId::current(thread), |state| state.order.take())?;
    let value = match order.action {
        Action::Repeat => {
            returns::take_awaited(thread);
            return Some(Order::Repeat);
        }
        Action::ReturnBits(kind, bits) => Value::number(kind, bits),
        Action::ReturnObject(kept) => kept.get(thread).into(),
    };
    let method = thread.frames().next()?.code().method;
    returns::report(thread, method, Some(value));
    Some(Order::Return(value))
}
