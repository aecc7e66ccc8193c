//! The error for a native method that nothing implements.

use runtime::{MethodRef, Thread, Thrown, errors};

pub fn unsatisfied(thread: &mut Thread, method: MethodRef) -> Thrown {
    thread.throw(errors::UNSATISFIED_LINK, format!("'{}'", method.external_name()))
}
