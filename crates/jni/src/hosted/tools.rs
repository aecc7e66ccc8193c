//! What JVMTI borrows from JNI: references, and the `JavaVM` through which an agent finds it.

use std::ffi::CString;
use std::sync::OnceLock;

use parking_lot::Mutex;
use platform::library::SharedLibrary;
use runtime::{Handle, Object, Thread};

use super::env::Env;
use super::references::Reference;
use super::state::Jni;

static OTHER_INTERFACE: OnceLock<fn(i32) -> Option<u64>> = OnceLock::new();

/// Has `GetEnv` ask `create` for an environment of any version that is not JNI's.
pub fn offer(create: fn(i32) -> Option<u64>) {
    OTHER_INTERFACE.get_or_init(|| create);
}

pub(super) fn other_environment(version: i32) -> Option<u64> {
    OTHER_INTERFACE.get()?(version)
}

static AGENT_LIBRARIES: Mutex<Vec<SharedLibrary>> = Mutex::new(Vec::new());

/// Lets an agent's library provide native methods that no library of their class's loader has.
pub fn add_agent_library(library: SharedLibrary) {
    AGENT_LIBRARIES.lock().push(library);
}

pub(super) fn find_in_agents(symbol: &str) -> Option<usize> {
    let symbol = CString::new(symbol).ok()?;
    AGENT_LIBRARIES.lock().iter().find_map(|library| library.find(&symbol))
}

/// The `JavaVM*`.
pub fn vm() -> u64 {
    Jni::get().vm() as u64
}

/// The current thread's `JNIEnv*`.
pub fn env() -> u64 {
    Env::current().pointer()
}

/// The object behind a `jobject`.
///
/// # Safety
/// The reference must be null or valid.
pub unsafe fn object<'s>(thread: &Thread<'s>, reference: u64) -> Option<Handle<'s>> {
    Reference(reference).handle(thread)
}

/// A new local reference.
pub fn local(thread: &Thread, object: Handle) -> u64 {
    Env::current().locals.add(thread, object.raw()).0
}

/// A new global reference, or null.
pub fn global(object: Option<Handle>) -> u64 {
    Jni::get().globals.add(object).0
}

/// # Safety
/// The reference must be null, or a global one that is not used again.
pub unsafe fn delete_global(reference: u64) {
    Jni::get().globals.delete(Reference(reference));
}

/// Runs `body` with local references of its own, as a native method has.
pub fn with_local_frame<T>(body: impl FnOnce() -> T) -> T {
    Env::current().locals.for_method(body)
}

/// From JDK 21, an agent that comes to a running VM gets a warning unless a flag has allowed that (JEP 451).
pub(super) extern "C" fn warns_of_late_agents() -> bool {
    let flag = runtime::settings().flags.as_ref().and_then(|flags| flags.named("EnableDynamicAgentLoading"));
    flag.is_none_or(|flag| flag.origin == runtime::FlagOrigin::Default)
}
