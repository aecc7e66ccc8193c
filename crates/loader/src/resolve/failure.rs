//! JVMS 5.4.3: once resolving a reference has failed with a `LinkageError`, it always fails the same way.

use runtime::{ClassRef, Handle, Object, Thread, Thrown, errors};

use crate::messages::{cause_of, is_a, message_of, set_cause};

/// An error as text. The error itself would keep every class of its stack trace from being unloaded.
pub struct FailedResolution {
    error: Description,
    cause: Option<Description>,
}

struct Description {
    /// The exception's class or, if that is the program's own, its nearest superclass in the library.
    class: &'static str,
    message: Option<String>,
}

impl FailedResolution {
    /// The pending exception, if it is of a kind that must be repeated.
    pub fn of_pending(thread: &mut Thread) -> Option<Self> {
        thread.scope(|thread| {
            let error = thread.root(thread.pending().filter(|&error| is_a(error, errors::LINKAGE))?);
            let cause = cause_of(thread, error).and_then(|cause| Description::of(thread, cause));
            Some(Self { error: Description::of(thread, error)?, cause })
        })
    }

    pub fn repeat(&self, thread: &mut Thread) -> Thrown {
        thread.scope(|thread| {
            let Some(cause) = &self.cause else { return self.error.throw(thread) };
            let thrown = cause.throw(thread);
            let cause = thread.catch(thrown);
            let thrown = self.error.throw(thread);
            set_cause(thread, thrown, cause)
        })
    }
}

impl Description {
    fn of(thread: &Thread, exception: Handle) -> Option<Self> {
        let message = message_of(thread, exception);
        let constructor = if message.is_some() { "(Ljava/lang/String;)V" } else { "()V" };
        let can_be_made =
            |class: &ClassRef| class.loader.is_boot() && class.declared_method("<init>", constructor).is_some();
        Some(Self { class: exception.class().ancestry().find(can_be_made)?.get().name, message })
    }

    fn throw(&self, thread: &mut Thread) -> Thrown {
        match &self.message {
            Some(message) => thread.throw(self.class, message),
            None => thread.throw_bare(self.class),
        }
    }
}
