//! Throwing and catching in C. The exception waits in the thread until the native method returns.

use std::ffi::CStr;
use std::io::{self, Write};

use runtime::{ClassRef, Handle, Object, Ref, Result, Thread, access, errors, known_classes};

use super::text;
use crate::hosted::upcall::{Done, inside};

pub fn throw(thread: &mut Thread, exception: Handle) -> Result<Done> {
    if !exception.is_instance_of(known_classes::THROWABLE.get(thread)?) {
        return Err(thread.throw(errors::ILLEGAL_ARGUMENT, "only a Throwable can be thrown"));
    }
    thread.throw_object(exception);
    Ok(Done)
}

pub fn throw_new(thread: &mut Thread, class: ClassRef, message: Option<&CStr>) -> Result<Done> {
    let exception = match text::new_utf(thread, message)? {
        Some(message) => thread.construct(class, "(Ljava/lang/String;)V", &[message.into()])?,
        None => thread.construct(class, "()V", &[])?,
    };
    throw(thread, exception)
}

pub extern "C" fn check() -> u64 {
    inside(|thread, _| thread.pending().is_some().into())
}

pub extern "C" fn occurred() -> u64 {
    inside(|thread, env| env.locals.add(thread, thread.pending().map_or(Ref::NULL, Object::raw)).0)
}

pub extern "C" fn clear() -> u64 {
    inside(|thread, _| thread.take_pending().is_some().into())
}

/// Prints the pending exception, and clears it.
pub extern "C" fn describe() -> u64 {
    inside(|thread, _| {
        thread.scope(|thread| {
            if let Some(exception) = thread.take_pending().map(|exception| thread.root(exception)) {
                eprint!("Exception in thread \"{}\" ", thread.name_of(thread));
                let _ = thread.call_virtual(exception, "printStackTrace", "()V", &[]);
            }
        });
        thread.take_pending().is_some().into()
    })
}

pub fn fatal_error(thread: &mut Thread, message: Option<&CStr>) -> Result<()> {
    let mut report = format!("FATAL ERROR in native method: {}\n", message.unwrap_or_default().to_string_lossy());
    for activation in thread.activations() {
        let method = activation.method;
        if method.is(access::NATIVE) {
            report += &format!("\tat {}.{}(Native Method)\n", method.class.binary_name(), method.name());
        } else {
            report += &format!("\tat {}\n", activation.location());
        }
    }
    let _ = io::stdout().write_all(report.as_bytes());
    platform::fault::abort_unreported()
}
