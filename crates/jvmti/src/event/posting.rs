//! Sending an event: a call of each subscribed environment's callback, on the thread where it happened.
#![allow(unsafe_code)] // A callback is C, and has the parameters that the specification gives its event.

use runtime::{ClassRef, Handle, Thread};

use super::{Event, is_wanted};
use crate::border::{call_agent, call_restricted, local, local_mirror, with_locals};
use crate::environment::{self, Env};
use crate::error::Result;
use crate::phase::Phases;
use crate::threads::state::ThreadId;

/// What a callback gets after the `jvmtiEnv*`, the `JNIEnv*` and, for most events, the current `jthread`.
#[derive(Clone, Copy)]
pub enum Argument<'s> {
    /// A number, an ID, an address, or a `jvalue` that is no reference.
    Word(u64),
    Object(Option<Handle<'s>>),
    Class(ClassRef),
}

/// Sends an event to every environment that wants it. The arguments must be those that the specification lists.
pub fn post(thread: &mut Thread, event: Event, arguments: &[Argument]) {
    if is_wanted(event) {
        environment::all().for_each(|env| post_to(thread, env, event, arguments));
    }
}

/// Sends it to one environment, if that wants it.
pub fn post_to(thread: &mut Thread, env: &Env, event: Event, arguments: &[Argument]) {
    let Some(callback) = callback(env, event, Some(ThreadId::current(thread))) else { return };
    // With no room for a mirror, the event is lost.
    let _ = with_locals(thread, |thread| -> Result<()> {
        let mut words = vec![env.address()];
        if event != Event::ObjectFree {
            // Until `VMStart` there is nothing for JNI to work with.
            words.push(if env.phase() == Phases::PRIMORDIAL { 0 } else { jni::tools::env() });
        }
        if event.names_thread() {
            words.push(local(thread, thread.current()).0);
        }
        for argument in arguments {
            words.push(match *argument {
                Argument::Word(word) => word,
                Argument::Object(object) => local(thread, object).0,
                Argument::Class(class) => local_mirror(thread, class)?.0,
            });
        }
        // SAFETY: these are the event's arguments.
        unsafe { call_agent(thread, callback, &words) };
        Ok(())
    });
}

/// Sends an event from the middle of a collection. Its callback may not touch the heap.
pub fn post_restricted(env: &Env, event: Event) {
    if let Some(callback) = callback(env, event, None) {
        // SAFETY: those events have no arguments.
        unsafe { call_restricted(callback, &[env.address()]) };
    }
}

fn callback(env: &Env, event: Event, thread: Option<ThreadId>) -> Option<usize> {
    let (phases, needs) = event.rule();
    let is_due = phases.intersects(env.phase()) && env.can(needs) && !env.is_disposed();
    env.subscriptions.callback(event, thread).filter(|_| is_due)
}
