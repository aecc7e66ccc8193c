//! Which threads there are, what each is doing, and what an agent stores with one.

use runtime::thread::Status;
use runtime::thread::status::{DAEMON, PRIORITY, STATUS};
use runtime::{Handle, KnownField, Object, Thread, strings};

use super::state::{self, ThreadId};
use super::{control, frames, groups};
use crate::border::{Array, Chars, JObject, JThread, Out, c_string, local};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

pub static INTERRUPTED: KnownField<bool> = KnownField::new("java/lang/Thread", "interrupted");
static NAME: KnownField = KnownField::new("java/lang/Thread", "name");
static CONTEXT_LOADER: KnownField = KnownField::new("java/lang/Thread", "contextClassLoader");

/// The flags of a thread's state that its `threadStatus` does not have.
const IS_SUSPENDED: i32 = 0x10_0000;
const IS_INTERRUPTED: i32 = 0x20_0000;
const IS_IN_NATIVE: i32 = 0x40_0000;
/// The status of a carrier: alive, and waiting with no timeout.
const WAITS_FOR_ITS_VIRTUAL_THREAD: i32 = 0x91;
const NORMAL_PRIORITY: i32 = 5;

pub fn add_functions(table: &mut Table) {
    functions! { table;
        4 LIVE NOTHING => all_threads;
        9 LIVE NOTHING => thread_info;
        17 LIVE NOTHING => thread_state;
        18 START_OR_LIVE NOTHING => current_thread;
        102 START_OR_LIVE NOTHING => storage;
        103 START_OR_LIVE NOTHING => set_storage;
        135 START_OR_LIVE GET_CURRENT_THREAD_CPU_TIME => current_cpu_time;
        137 LIVE GET_THREAD_CPU_TIME => cpu_time;
    }
}

/// The live platform threads, but for one that C is attaching, whose constructor has yet to return.
pub fn live_threads<'s>(thread: &Thread<'s>) -> Vec<Handle<'s>> {
    let mut objects = natives::thread::live_threads(thread);
    objects.retain(|&object| STATUS.get(thread, object) != Status::New as i32);
    objects
}

pub fn locals(thread: &Thread, objects: &[Handle]) -> Vec<JObject> {
    objects.iter().map(|&object| local(thread, object)).collect()
}

fn all_threads(thread: &mut Thread, _: &Env, count: Out<i32>, list: Out<Array<JObject>>) -> Result<()> {
    list.give_list(count, &locals(thread, &live_threads(thread)))
}

fn current_thread(thread: &mut Thread, _: &Env, place: Out<JObject>) -> Result<()> {
    place.give(local(thread, thread.current()))
}

#[repr(C)]
struct ThreadInfo {
    name: Chars,
    priority: i32,
    is_daemon: bool,
    group: JObject,
    context_class_loader: JObject,
}

fn thread_info(thread: &mut Thread, _: &Env, JThread(object): JThread, place: Out<ThreadInfo>) -> Result<()> {
    let name = object.handle(thread, &NAME).map(|name| strings::to_string(thread, name));
    let is_virtual = frames::is_virtual(object);
    let has_ended = status_of(thread, object) == Status::Terminated as i32;
    let group = if has_ended { None } else { groups::group_of(thread, object)? };
    place.give(ThreadInfo {
        name: c_string(&name.unwrap_or_default())?,
        priority: if is_virtual { NORMAL_PRIORITY } else { PRIORITY.get(thread, object) },
        is_daemon: is_virtual || DAEMON.get(thread, object),
        group: local(thread, group),
        context_class_loader: local(thread, object.handle(thread, &CONTEXT_LOADER)),
    })
}

/// The flags of a thread's state that [`Status`] has.
pub fn status_of(thread: &Thread, object: Handle) -> i32 {
    if frames::is_virtual(object) {
        super::virtual_threads::status_of(thread, object)
    } else if natives::thread::record_of(object).is_some_and(|record| record.is_carrying()) {
        WAITS_FOR_ITS_VIRTUAL_THREAD
    } else {
        STATUS.get(thread, object)
    }
}

/// All the flags of a thread's state. `is_in_c` says whether its top frame is that of a function in C.
pub fn state_of(thread: &Thread, object: Handle, is_in_c: bool) -> i32 {
    let status = status_of(thread, object);
    if !frames::is_alive(thread, object) {
        return status;
    }
    // The caller has come out of C to ask.
    let is_in_c = is_in_c && ThreadId::of(object) != ThreadId::current(thread);
    let flag = |holds: bool, flag: i32| if holds { flag } else { 0 };
    status
        | flag(control::is_suspended(thread, object), IS_SUSPENDED)
        | flag(object.get(&INTERRUPTED), IS_INTERRUPTED)
        | flag(is_in_c && status == Status::Runnable as i32, IS_IN_NATIVE)
}

fn thread_state(thread: &mut Thread, _: &Env, target: JThread, place: Out<i32>) -> Result<()> {
    let is_running = status_of(thread, target.0) == Status::Runnable as i32;
    let is_in_c = is_running && frames::inspect(thread, target, |_, stack| Ok(stack.is_in_c())).unwrap_or(false);
    place.give(state_of(thread, target.0, is_in_c))
}

fn storage(thread: &mut Thread, env: &Env, target: JThread, place: Out<usize>) -> Result<()> {
    let id = live_id(thread, target)?;
    place.give(state::look(id, |state| state.storage.get(&env.number).copied()).unwrap_or(0))
}

fn set_storage(thread: &mut Thread, env: &Env, target: JThread, data: usize) -> Result<()> {
    state::update(live_id(thread, target)?, |state| state.storage.insert(env.number, data));
    Ok(())
}

/// The id of a thread that must be alive.
pub fn live_id(thread: &Thread, JThread(object): JThread) -> Result<ThreadId> {
    if frames::is_alive(thread, object) { Ok(ThreadId::of(object)) } else { Err(Error::ThreadNotAlive) }
}

fn current_cpu_time(thread: &mut Thread, env: &Env, place: Out<i64>) -> Result<()> {
    let current = JThread::of(thread, JObject::NULL)?;
    cpu_time(thread, env, current, place)
}

fn cpu_time(_: &mut Thread, _: &Env, target: JThread, place: Out<i64>) -> Result<()> {
    if frames::is_virtual(target.0) {
        return Err(Error::UnsupportedOperation);
    }
    let time = natives::thread::census::cpu_time(target.record()?.index, false);
    place.give(time.ok_or(Error::ThreadNotAlive)?)
}
