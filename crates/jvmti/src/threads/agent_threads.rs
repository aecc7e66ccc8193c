//! `RunAgentThread`: a thread that runs a function of the agent's, in place of `Thread.run`.
#![allow(unsafe_code)] // The function is C.

use parking_lot::Mutex;
use runtime::Thread;
use runtime::thread::Status;
use runtime::thread::status::{DAEMON, PRIORITY};

use super::state::ThreadId;
use super::{frames, info};
use crate::border::{JThread, call_agent, with_locals};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

struct Task {
    thread: ThreadId,
    env: u64,
    function: usize,
    argument: u64,
}

/// Those of the threads that have been started, and have yet to run.
static TASKS: Mutex<Vec<Task>> = Mutex::new(Vec::new());

pub fn add_functions(table: &mut Table) {
    functions! { table;
        12 LIVE NOTHING => start;
    }
}

fn start(
    thread: &mut Thread,
    env: &Env,
    target: Option<JThread>,
    function: usize,
    argument: u64,
    priority: i32,
) -> Result<()> {
    let JThread(object) = target.ok_or(Error::InvalidThread)?;
    if frames::is_virtual(object) {
        return Err(Error::UnsupportedOperation);
    }
    if function == 0 {
        return Err(Error::NullPointer);
    }
    if !(1..=10).contains(&priority) {
        return Err(Error::InvalidPriority);
    }
    if info::status_of(thread, object) != Status::New as i32 {
        return Err(Error::InvalidThread);
    }
    PRIORITY.set(thread, object, priority);
    DAEMON.set(thread, object, true);
    let id = ThreadId::of(object);
    TASKS.lock().push(Task { thread: id, env: env.address(), function, argument });
    natives::thread::start(thread, object).inspect_err(|_| _ = take_task(id))?;
    Ok(())
}

fn take_task(id: ThreadId) -> Option<Task> {
    TASKS.lock().extract_if(.., |task| task.thread == id).next()
}

/// Runs the current thread's function, and says whether it had one.
pub fn run(thread: &mut Thread) -> bool {
    let Some(task) = take_task(ThreadId::current(thread)) else { return false };
    let arguments = [task.env, jni::tools::env(), task.argument];
    // SAFETY: these are the parameters of a `jvmtiStartFunction`.
    with_locals(thread, |thread| unsafe { call_agent(thread, task.function, &arguments) });
    true
}
