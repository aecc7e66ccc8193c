//! The end of a frame: `MethodExit` for any, and `FramePop` for one that an agent waits for.

use runtime::{MethodRef, Thread, Value, access};

use super::steps;
use crate::border::JThread;
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::event::{self, Argument, Event};
use crate::table::{Table, functions};
use crate::threads::control::require_suspended;
use crate::threads::frames::{self, Stack};
use crate::threads::state::{self, ThreadId};

pub struct AwaitedPop {
    env: &'static Env,
    height: usize,
}

pub fn add_functions(table: &mut Table) {
    functions! { table;
        20 LIVE GENERATE_FRAME_POP_EVENTS => notify_frame_pop;
        67 LIVE GENERATE_FRAME_POP_EVENTS => clear_all_frame_pops;
    }
}

fn notify_frame_pop(thread: &mut Thread, env: &'static Env, target: JThread, depth: i32) -> Result<()> {
    let id = require_suspended(thread, target)?;
    let height = frames::inspect(thread, target, |_, stack| {
        let code = stack.at_depth(depth)?.code();
        if code.method.is(access::NATIVE) {
            return Err(Error::OpaqueFrame);
        }
        interpreter::await_returns(code);
        Ok(stack.height() - depth as usize)
    })?;
    state::update(id, |state| {
        if !state.awaited_pops.iter().any(|pop| pop.env.number == env.number && pop.height == height) {
            state.awaited_pops.push(AwaitedPop { env, height });
        }
    });
    super::reconsider_points();
    Ok(())
}

fn clear_all_frame_pops(thread: &mut Thread, env: &Env, target: JThread) -> Result<()> {
    let id = require_suspended(thread, target)?;
    state::look(id, |state| state.awaited_pops.retain(|pop| pop.env.number != env.number));
    super::reconsider_points();
    Ok(())
}

/// Stops waiting for the top frame's end. The result is the environments that did.
pub fn take_awaited(thread: &Thread) -> Vec<&'static Env> {
    let id = ThreadId::current(thread);
    if state::look(id, |state| state.awaited_pops.len()) == 0 {
        return Vec::new();
    }
    let height = Stack::own(thread).height();
    state::look(id, |state| {
        let envs = state.awaited_pops.extract_if(.., |pop| pop.height >= height).map(|pop| pop.env).collect();
        if state.awaited_pops.is_empty() {
            thread.reconsider_points();
        }
        envs
    })
}

/// The top frame is about to end, with a result or else by an exception.
pub fn report(thread: &mut Thread, method: MethodRef, result: Option<Value>) {
    let (method, is_abrupt) =
        (Argument::Word(crate::border::method_id(method)), Argument::Word(result.is_none().into()));
    steps::post(thread, Event::MethodExit, &[method, is_abrupt, steps::argument(result.unwrap_or(Value::Void))]);
    let envs = take_awaited(thread);
    for env in &envs {
        event::post_to(thread, env, Event::FramePop, &[method, is_abrupt]);
        thread.poll();
    }
    if !envs.is_empty() {
        // It is too late to wait for this frame again.
        take_awaited(thread);
    }
}
