//! What can go wrong, as plain data.

use std::{fmt, io};

use runtime::{Object, Thread, Thrown, strings};

/// Why the VM did not start, or a call did not return.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The VM or its class library could not start.
    Start(String),
    /// The main class has no `main` that can be run. The text is `java`'s.
    Launch(String),
    /// `main` threw an exception, which has been reported.
    Uncaught,
    /// The arguments do not fit the method, or it is not static.
    Call(String),
    /// The method, or loading or initializing its class, threw an exception.
    Exception {
        /// The binary name of the exception's class.
        class: String,
        /// What its `getMessage` returns.
        message: Option<String>,
    },
}

impl Error {
    /// Takes the pending exception.
    pub(crate) fn caught(thread: &mut Thread, thrown: Thrown) -> Self {
        let exception = thread.catch(thrown);
        let message = match thread.call_virtual(exception, "getMessage", "()Ljava/lang/String;", &[]) {
            Ok(message) => message.reference().map(|message| strings::to_string(thread, message)),
            Err(_) => thread.take_pending().and(None),
        };
        Self::Exception { class: exception.class().binary_name(), message }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Start(error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(text) | Self::Launch(text) | Self::Call(text) => f.write_str(text),
            Self::Uncaught => f.write_str("main threw an exception"),
            Self::Exception { class, message: Some(message) } => write!(f, "{class}: {message}"),
            Self::Exception { class, message: None } => f.write_str(class),
        }
    }
}

impl std::error::Error for Error {}
