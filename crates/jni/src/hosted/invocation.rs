//! The invocation interface (JNI specification, chapter 5): the `JavaVM`, with which C attaches its own threads.

use std::ffi::CStr;

use jni_sys::{JNI_EDETACHED, JNI_EEXIST, JNI_ENOMEM, JNI_ERR, JNI_EVERSION, JNI_OK, JNI_VERSION_1_1, JNI_VERSION_1_2};
use jni_sys::{JNIInvokeInterface_, JavaVMAttachArgs};
use runtime::{Attached, Thread, options};

use super::env::Env;
use super::functions::monitors;
use super::references::Reference;
use super::state::Jni;
use super::table::{Slots, slot};
use super::upcall::{Name, address, give};
use super::versions;

/// The functions of a `JavaVM`.
pub fn table() -> Slots {
    let mut table = Slots::of::<JNIInvokeInterface_>();
    table.set(slot!(JNIInvokeInterface_, v1_4.DestroyJavaVM), address!(destroy));
    table.set(slot!(JNIInvokeInterface_, v1_4.AttachCurrentThread), address!(attach::<false>));
    table.set(slot!(JNIInvokeInterface_, v1_4.AttachCurrentThreadAsDaemon), address!(attach::<true>));
    table.set(slot!(JNIInvokeInterface_, v1_4.DetachCurrentThread), address!(detach));
    table.set(slot!(JNIInvokeInterface_, v1_4.GetEnv), address!(env));
    table
}

/// `JNI_GetDefaultJavaVMInitArgs`. The arguments start with the version that C wants, and have no defaults to fill in.
pub extern "C" fn default_arguments(version: Option<&mut i32>) -> i32 {
    let Some(version) = version else { return JNI_ERR };
    if *version == JNI_VERSION_1_1 {
        // Its arguments had another form. C is told the oldest version whose form is known.
        *version = JNI_VERSION_1_2;
        return JNI_ERR;
    }
    if versions::is_supported(*version) { JNI_OK } else { JNI_ERR }
}

/// `JNI_GetCreatedJavaVMs`.
pub extern "C" fn created_vms(vms: *mut usize, room: i32, count: *mut i32) -> i32 {
    if room > 0 {
        give(vms, Jni::get().vm());
    }
    give(count, 1);
    JNI_OK
}

/// `JNI_CreateJavaVM`. Only a running VM exports it, and a process has one VM.
pub extern "C" fn create_vm() -> i32 {
    JNI_EEXIST
}

/// Only a VM that C has created can be destroyed: see `creation`.
extern "C" fn destroy() -> i32 {
    JNI_ERR
}

extern "C" fn env(_vm: usize, place: *mut u64, version: i32) -> i32 {
    let (env, status) = match Attached::current_record() {
        None => (0, JNI_EDETACHED),
        Some(_) if !versions::is_supported(version) => {
            super::tools::other_environment(version).map_or((0, JNI_EVERSION), |other| (other, JNI_OK))
        }
        Some(_) => (Env::current().pointer(), JNI_OK),
    };
    give(place, env);
    status
}

pub extern "C" fn attach<const DAEMON: bool>(_vm: usize, place: *mut u64, arguments: Option<&JavaVMAttachArgs>) -> i32 {
    if Attached::current_record().is_none() {
        let Some(free_stack) = platform::thread::free_stack() else { return JNI_ENOMEM };
        let Ok(mut thread) = Attached::new(options().stack_size, free_stack) else { return JNI_ENOMEM };
        let arguments = arguments.filter(|arguments| versions::is_supported(arguments.version));
        let name = arguments.map(|arguments| arguments.name).filter(|name| !name.is_null());
        // SAFETY: JNI has C pass a terminated name.
        let name = name.map(|name| Name::new(unsafe { CStr::from_ptr(name) }).0);
        let constructed = thread.run(|thread| {
            let group = arguments.and_then(|arguments| Reference(arguments.group as u64).handle(thread));
            let group = group.or_else(|| natives::thread::main_group(thread));
            natives::thread::construct(thread, group, name.as_deref(), DAEMON)
        });
        if constructed.is_err() {
            thread.detach();
            return JNI_ERR;
        }
    }
    give(place, Env::current().pointer());
    JNI_OK
}

pub extern "C" fn detach() -> i32 {
    let Some(record) = Attached::current_record() else { return JNI_OK };
    // SAFETY: the record is this thread's, which is in C. If Java code has called C, this one is dropped unused.
    let mut thread = unsafe { Attached::from_record(record) };
    if !thread.run(end_unless_called_by_java) {
        return JNI_ERR;
    }
    Env::current().locals.forget_frames();
    thread.detach();
    JNI_OK
}

fn end_unless_called_by_java(thread: &mut Thread) -> bool {
    if thread.frames().next().is_some() {
        return false;
    }
    if let Err(thrown) = thread.check_pending() {
        natives::thread::dispatch_uncaught(thread, thrown);
    }
    monitors::exit_all(thread);
    natives::thread::exit(thread);
    true
}
