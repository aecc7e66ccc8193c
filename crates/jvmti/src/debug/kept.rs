//! An object that is kept alive from one call of an agent to the next.
#![allow(unsafe_code)] // It is a global reference of JNI.

use runtime::{Handle, Thread};

/// Only a running thread may drop one.
pub struct Kept(u64);

impl Kept {
    pub fn new(object: Option<Handle>) -> Kept {
        Kept(jni::tools::global(object))
    }

    pub fn get<'s>(&self, thread: &Thread<'s>) -> Option<Handle<'s>> {
        // SAFETY: the reference is valid until this is dropped.
        unsafe { jni::tools::object(thread, self.0) }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        // SAFETY: nothing else has the reference.
        unsafe { jni::tools::delete_global(self.0) }
    }
}
