//! The invocation interface (JNI specification, chapter 5): the `JavaVM`, with which C attaches its own threads.

use std::ffi::{CStr, c_char};
use std::sync::OnceLock;

use runtime::{Thread, library, options};

use super::env::Env;
use super::functions::monitors;
use super::references::Reference;
use super::upcall::{address, give};

const OK: i32 = 0;
const ERROR: i32 = -1;
const DETACHED: i32 = -2;
const BAD_VERSION: i32 = -3;
const NO_MEMORY: i32 = -4;

/// `JavaVMAttachArgs`.
#[repr(C)]
struct Attachment {
    version: i32,
    name: *const c_char,
    group: Reference,
}

/// The `JavaVM*`.
pub fn vm() -> usize {
    static TABLE: OnceLock<[usize; 8]> = OnceLock::new();
    static VM: OnceLock<&[usize; 8]> = OnceLock::new();
    let (as_user, as_daemon) = (address!(attach::<false>), address!(attach::<true>));
    let table = TABLE.get_or_init(|| [0, 0, 0, address!(destroy), as_user, address!(detach), address!(env), as_daemon]);
    std::ptr::from_ref(VM.get_or_init(|| table)) as usize
}

/// The newest version of JNI that the JDK in use has.
pub fn version() -> i32 {
    match library().feature() {
        ..21 => 10 << 16,
        21..24 => 21 << 16,
        _ => 24 << 16,
    }
}

pub extern "C" fn is_supported_version(wanted: i32) -> bool {
    let known = matches!((wanted >> 16, wanted & 0xffff), (1, 1 | 2 | 4 | 6 | 8) | (9 | 10 | 19..=21 | 24, 0));
    known && wanted <= version()
}

pub extern "C" fn created_vms(vms: *mut usize, room: i32, count: *mut i32) -> i32 {
    if room > 0 {
        give(vms, vm());
    }
    give(count, 1);
    OK
}

/// C did not create this VM, and so cannot destroy it.
extern "C" fn destroy() -> i32 {
    ERROR
}

extern "C" fn env(_vm: usize, place: *mut u64, version: i32) -> i32 {
    let (env, status) = match Thread::current_record() {
        None => (0, DETACHED),
        Some(_) if !is_supported_version(version) => (0, BAD_VERSION),
        Some(_) => (Env::current().pointer(), OK),
    };
    give(place, env);
    status
}

extern "C" fn attach<const DAEMON: bool>(_vm: usize, place: *mut u64, arguments: Option<&Attachment>) -> i32 {
    if Thread::current_record().is_none() {
        let Some(free_stack) = platform::thread::free_stack() else { return NO_MEMORY };
        let Ok(mut thread) = Thread::attach(options().stack_size, free_stack) else { return NO_MEMORY };
        let arguments = arguments.filter(|arguments| is_supported_version(arguments.version));
        let name = arguments.map(|arguments| arguments.name).filter(|name| !name.is_null());
        // SAFETY: JNI has C pass a terminated name.
        let name = name.map(|name| unsafe { CStr::from_ptr(name) }.to_string_lossy());
        let constructed = thread.scope(|thread| {
            let group = arguments.and_then(|arguments| arguments.group.handle(thread));
            natives::thread::construct(thread, group.or_else(natives::thread::main_group), name.as_deref(), DAEMON)
        });
        if constructed.is_err() {
            thread.detach();
            return ERROR;
        }
        thread.enter_blocked();
    }
    give(place, Env::current().pointer());
    OK
}

extern "C" fn detach() -> i32 {
    let Some(record) = Thread::current_record() else { return OK };
    // SAFETY: the record is this thread's, which is in C.
    let mut thread = unsafe { Thread::from_record(record) };
    thread.leave_blocked();
    if thread.frames().next().is_some() {
        thread.enter_blocked();
        return ERROR;
    }
    if let Err(thrown) = thread.check_pending() {
        natives::thread::dispatch_uncaught(&mut thread, thrown);
    }
    monitors::exit_all(&mut thread);
    natives::thread::exit(&mut thread);
    Env::current().drop_notes();
    thread.detach();
    OK
}
