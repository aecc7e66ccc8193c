//! A thread's `JNIEnv`, with all that JNI keeps for the thread.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;

use super::locals::Locals;
use super::references::Reference;
use super::state::Jni;
use super::table::Table;

/// It has no destructor, because C may detach a thread from a destructor of its own.
#[repr(C)]
pub struct Env {
    /// All that C knows of an `Env`.
    functions: Cell<Table>,
    pub locals: Locals,
    /// A global reference for each `MonitorEnter` that has not been matched by a `MonitorExit`.
    pub entered: RefCell<ManuallyDrop<Vec<Reference>>>,
}

thread_local! {
    static ENV: Env = const {
        Env {
            functions: Cell::new(Table::NONE),
            locals: Locals::new(),
            entered: RefCell::new(ManuallyDrop::new(Vec::new())),
        }
    };
}

impl Env {
    #[inline]
    pub fn current<'a>() -> &'a Self {
        // SAFETY: it lives as long as the thread, and not being `Sync` cannot be lent to another.
        ENV.with(|env| unsafe { &*std::ptr::from_ref(env) })
    }

    /// The `JNIEnv*`.
    #[inline]
    pub fn pointer(&self) -> u64 {
        self.functions.set(Jni::get().tables.env);
        std::ptr::from_ref(self) as u64
    }
}
