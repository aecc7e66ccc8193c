//! The life of a VM that C creates and destroys. Only the library runs this code, on whatever thread C likes.

use std::sync::{OnceLock, mpsc};

use jni_sys::{JNI_EDETACHED, JNI_EEXIST, JNI_EINVAL, JNI_ENOMEM, JNI_ERR, JNI_EVERSION, JNI_OK, JNI_VERSION_1_1};
use jni_sys::{JNI_VERSION_1_2, JNIInvokeInterface_, JavaVMInitArgs};
use parking_lot::Mutex;
use platform::image::on_any_thread;
use platform::signals::{Action, Signal};
use runtime::{Attached, Profile};

use super::arguments;
use crate::hosted::env::Env;
use crate::hosted::functions::monitors;
use crate::hosted::state::Jni;
use crate::hosted::table::{Slots, Table, slot};
use crate::hosted::upcall::{address, give};
use crate::hosted::{invocation, versions};
use crate::{Launcher, NotCreated};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    NoVm,
    Booting,
    Running,
    ShuttingDown,
    /// The VM has been destroyed, or has failed to boot.
    Over,
}

static STAGE: Mutex<Stage> = Mutex::new(Stage::NoVm);
/// [`Launcher::destroy`]. It is set only in the library.
static SHUT_DOWN: OnceLock<fn(Attached)> = OnceLock::new();

/// Goes on to the next stage, or gives the present one if that is not the expected one.
fn advance(expected: Stage, next: Stage) -> Result<(), Stage> {
    let mut stage = STAGE.lock();
    if *stage != expected {
        return Err(*stage);
    }
    *stage = next;
    Ok(())
}

pub fn is_destroyed() -> bool {
    *STAGE.lock() == Stage::Over
}

/// Runs the body of one of the library's exports.
fn exported(body: impl FnOnce() -> i32) -> i32 {
    // SAFETY: only the library exports these functions, and nothing else calls them.
    unsafe { platform::image::run_as_library() };
    on_any_thread(body)
}

/// With no JDK to ask, any version will do: creating the VM then says what is wrong.
fn is_supported<L: Launcher>(version: i32) -> bool {
    version != JNI_VERSION_1_1 && versions::is_supported_by(Profile::of_jdk(L::release().unwrap_or(u16::MAX)), version)
}

/// `JNI_GetDefaultJavaVMInitArgs`.
pub extern "C" fn default_arguments<L: Launcher>(version: Option<&mut i32>) -> i32 {
    exported(|| match version {
        Some(version) if *version == JNI_VERSION_1_1 => {
            *version = JNI_VERSION_1_2;
            JNI_ERR
        }
        Some(&mut version) if is_supported::<L>(version) => JNI_OK,
        _ => JNI_ERR,
    })
}

/// `JNI_GetCreatedJavaVMs`.
pub extern "C" fn created_vms(vms: *mut usize, room: i32, count: *mut i32) -> i32 {
    exported(|| {
        if matches!(*STAGE.lock(), Stage::Running | Stage::ShuttingDown) {
            return invocation::created_vms(vms, room, count);
        }
        give(count, 0);
        JNI_OK
    })
}

/// `JNI_CreateJavaVM`.
///
/// # Safety
/// The arguments must be as JNI defines them.
pub unsafe extern "C" fn create<L: Launcher>(vm: *mut usize, env: *mut u64, given: Option<&JavaVMInitArgs>) -> i32 {
    exported(|| {
        let Some(given) = given else { return JNI_EINVAL };
        if !is_supported::<L>(given.version) {
            return JNI_EVERSION;
        }
        if let Err(stage) = advance(Stage::NoVm, Stage::Booting) {
            return if stage == Stage::Over { JNI_ERR } else { JNI_EEXIST };
        }
        SHUT_DOWN.get_or_init(|| L::destroy);
        // SAFETY: the caller's promise. C's boolean may hold any byte, so it is read as one.
        let (options, is_lenient) =
            unsafe { (arguments::read(given), (&raw const given.ignoreUnrecognized).cast::<u8>().read() != 0) };
        let created = options.ok_or(NotCreated::InvalidOption).and_then(|options| L::create(options, is_lenient));
        let (stage, status) = match created {
            Ok(()) => (Stage::Running, JNI_OK),
            Err(NotCreated::UnknownOption) => (Stage::NoVm, JNI_ERR),
            Err(NotCreated::InvalidOption) => (Stage::NoVm, JNI_EINVAL),
            Err(NotCreated::Failed) => (Stage::Over, JNI_ERR),
        };
        *STAGE.lock() = stage;
        give(vm, created.map_or(0, |()| Jni::get().vm()));
        give(env, created.map_or(0, |()| Env::current().pointer()));
        status
    })
}

/// A function of a `JavaVM`. None has more arguments.
type Function = extern "C" fn(usize, *mut u64, usize) -> i32;

const DESTROY: usize = slot!(JNIInvokeInterface_, v1_4.DestroyJavaVM);
const ATTACH: usize = slot!(JNIInvokeInterface_, v1_4.AttachCurrentThread);
const ATTACH_DAEMON: usize = slot!(JNIInvokeInterface_, v1_4.AttachCurrentThreadAsDaemon);
const DETACH: usize = slot!(JNIInvokeInterface_, v1_4.DetachCurrentThread);
const GET_ENV: usize = slot!(JNIInvokeInterface_, v1_4.GetEnv);

static UNGUARDED: OnceLock<Table> = OnceLock::new();

/// In the library, makes the functions of a `JavaVM` fit for any thread, and for any time.
pub fn guard(table: Slots) -> Slots {
    if SHUT_DOWN.get().is_none() {
        return table;
    }
    UNGUARDED.get_or_init(|| table.finish());
    let mut guarded = Slots::of::<JNIInvokeInterface_>();
    guarded.set(DESTROY, address!(destroy));
    guarded.set(ATTACH, address!(forward::<ATTACH>));
    guarded.set(ATTACH_DAEMON, address!(forward::<ATTACH_DAEMON>));
    guarded.set(DETACH, address!(forward::<DETACH>));
    guarded.set(GET_ENV, address!(forward::<GET_ENV>));
    guarded
}

extern "C" fn forward<const SLOT: usize>(vm: usize, place: *mut u64, argument: usize) -> i32 {
    on_any_thread(|| match UNGUARDED.get().filter(|_| !is_destroyed()) {
        // SAFETY: the slot has a function, which gets the registers that C has passed.
        Some(&table) => unsafe {
            std::mem::transmute::<Table, *const Function>(table).add(SLOT).read()(vm, place, argument)
        },
        None if SLOT == GET_ENV => {
            give(place, 0);
            JNI_EDETACHED
        }
        None => JNI_ERR,
    })
}

/// `DestroyJavaVM`. Any thread may call it, unless Java code has called that thread's C.
extern "C" fn destroy() -> i32 {
    on_any_thread(|| {
        let Some(shut_down) = SHUT_DOWN.get() else { return JNI_ERR };
        if advance(Stage::Running, Stage::ShuttingDown).is_err() {
            return JNI_ERR;
        }
        let thread = match take_current_thread() {
            Ok(thread) => thread,
            Err(status) => {
                *STAGE.lock() = Stage::Running;
                return status;
            }
        };
        shut_down(thread);
        *STAGE.lock() = Stage::Over;
        stop_daemons();
        give_signals_back();
        JNI_OK
    })
}

fn take_current_thread() -> Result<Attached, i32> {
    let Some(record) = Attached::current_record() else { return attach().ok_or(JNI_ENOMEM) };
    // SAFETY: the record is this thread's, which is in C. If Java code has called C, this one is dropped unused.
    let mut thread = unsafe { Attached::from_record(record) };
    let is_free = thread.run(|thread| {
        let is_free = thread.frames().next().is_none();
        if is_free {
            thread.take_pending();
            monitors::exit_all(thread);
        }
        is_free
    });
    if is_free { Ok(thread) } else { Err(JNI_ERR) }
}

fn attach() -> Option<Attached> {
    Attached::new(runtime::options().stack_size, platform::thread::free_stack()?).ok()
}

/// The process goes on, but no Java code may. So a new thread stops the world, and never lets it go.
fn stop_daemons() {
    let (stopped, has_stopped) = mpsc::channel();
    let hold = move || {
        let Some(mut thread) = attach() else { return };
        thread.run(|thread| {
            thread.stop_world(|_, _| {
                let _ = stopped.send(());
                loop {
                    std::thread::park();
                }
            })
        })
    };
    if std::thread::Builder::new().spawn(hold).is_ok() {
        let _ = has_stopped.recv();
    }
}

/// No Java handler can run any more, so Ctrl-C would do nothing.
fn give_signals_back() {
    for &signal in Signal::TERMINATING.iter().chain(&[Signal::DUMP]) {
        if signal.action() == Some(Action::forward()) {
            // SAFETY: the default action runs no code.
            unsafe { signal.set_action(Action::DEFAULT) };
        }
    }
}
