//! Calls from the VM into an agent, and the references that an agent is given.

use std::cell::Cell;

use runtime::{Attached, ClassRef, Handle, Thread, ThreadRecord};

use crate::error::Result;

/// A JNI reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct JObject(pub u64);

impl JObject {
    pub const NULL: JObject = JObject(0);
}

thread_local! {
    /// Whether the innermost JVMTI function has made a local reference.
    static HAS_MADE_LOCALS: Cell<bool> = const { Cell::new(false) };
    /// Whether it is in an agent's code without counting as blocked, as in the middle of a collection.
    static IS_RESTRICTED: Cell<bool> = const { Cell::new(false) };
}

/// A new local reference, for a result. It ends with the current scope, so make none inside [`Thread::scope`].
pub fn local<'a>(thread: &Thread, object: impl Into<Option<Handle<'a>>>) -> JObject {
    let Some(object) = object.into() else { return JObject::NULL };
    HAS_MADE_LOCALS.set(true);
    JObject(jni::tools::local(thread, object))
}

/// A `jclass`.
pub fn local_mirror(thread: &mut Thread, class: ClassRef) -> Result<JObject> {
    let mirror = class.mirror(thread)?;
    Ok(local(thread, mirror))
}

/// Runs `body`, and says whether it has made local references.
pub(super) fn keeps_locals<T>(body: impl FnOnce() -> T) -> (T, bool) {
    let outer = HAS_MADE_LOCALS.replace(false);
    let result = body();
    (result, HAS_MADE_LOCALS.replace(outer))
}

/// Runs `body` with a frame of local references of its own, as for a native method. An exception that is pending is
/// set aside meanwhile, and one that `body` leaves is dropped.
pub fn with_locals<T>(thread: &mut Thread, body: impl FnOnce(&mut Thread) -> T) -> T {
    thread.scope(|thread| {
        let earlier = thread.take_pending().map(|exception| thread.root(exception));
        let (result, _) = keeps_locals(|| jni::tools::with_local_frame(|| body(thread)));
        thread.take_pending();
        if let Some(exception) = earlier {
            thread.throw_object(exception);
        }
        result
    })
}

const MOST_ARGUMENTS: usize = 10;

/// Calls a function of an agent's, inside [`with_locals`]. The thread counts as blocked meanwhile.
///
/// # Safety
/// The function must take these arguments, none of which is a float.
pub unsafe fn call_agent(thread: &mut Thread, function: usize, arguments: &[u64]) -> u64 {
    // SAFETY: the caller vouches for the call. C reaches the heap only through functions that leave the blocked state.
    let result = unsafe {
        thread.enter_blocked();
        call(function, arguments)
    };
    thread.leave_blocked();
    result
}

/// Calls a function of an agent's that may not use JNI, and of JVMTI only what needs no thread.
///
/// # Safety
/// As for [`call_agent`].
pub unsafe fn call_restricted(function: usize, arguments: &[u64]) -> u64 {
    let outer = IS_RESTRICTED.replace(true);
    // SAFETY: the caller's promise.
    let result = unsafe { call(function, arguments) };
    IS_RESTRICTED.set(outer);
    result
}

/// The record of the thread that an agent is calling on, unless that is not attached or may not enter the VM.
pub fn current_record<'a>() -> Option<&'a ThreadRecord> {
    // SAFETY: a thread cannot detach itself in the middle of a JVMTI function.
    Attached::current_record().filter(|_| !IS_RESTRICTED.get()).map(|record| unsafe { record.as_ref() })
}

/// For a function that takes no `Thread`: brings the thread out of C to run `body`, if it may enter the VM.
pub fn inside_vm<T>(body: impl FnOnce(&mut Thread) -> T) -> Option<T> {
    // SAFETY: the record is this thread's, and whoever called C has lent it out until C returns.
    let mut thread = unsafe { Attached::from_record(current_record()?.into()) };
    Some(thread.run(body))
}

/// # Safety
/// As for [`call_agent`].
unsafe fn call(function: usize, arguments: &[u64]) -> u64 {
    type Widest = unsafe extern "C" fn(u64, u64, u64, u64, u64, u64, u64, u64, u64, u64) -> u64;
    let mut all = [0; MOST_ARGUMENTS];
    all[..arguments.len()].copy_from_slice(arguments);
    let [a, b, c, d, e, f, g, h, i, j] = all;
    // SAFETY: the caller's promise. Each argument has a register or a word of the stack, and C ignores those beyond its own.
    unsafe { std::mem::transmute::<usize, Widest>(function)(a, b, c, d, e, f, g, h, i, j) }
}
