//! Why a class was not verified.

use classfile::bytecode::DecodeError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotVerified<E> {
    /// The class is unsound. `class` is `java/lang/VerifyError`, or `java/lang/ClassFormatError` for a malformed table.
    Refused { class: &'static str, message: String },
    /// A class that the proof needs could not be loaded. This error is to be thrown as it is.
    Loading(E),
}

pub(crate) const VERIFY_ERROR: &str = "java/lang/VerifyError";

/// What is wrong, before it is known where. Boxed, so that results stay small.
pub(crate) struct Flaw {
    pub class: &'static str,
    pub message: String,
    /// The types expected and found, where types are at fault.
    pub reason: Option<String>,
    /// Whether a class of version 50 is refused without a second chance by inference.
    pub is_final: bool,
}

pub(crate) type Result<T = ()> = std::result::Result<T, Box<Flaw>>;

impl Flaw {
    #[cold]
    pub fn new(message: impl Into<String>) -> Box<Flaw> {
        Box::new(Flaw { class: VERIFY_ERROR, message: message.into(), reason: None, is_final: false })
    }

    #[cold]
    pub fn because(message: impl Into<String>, reason: String) -> Box<Flaw> {
        Box::new(Flaw { class: VERIFY_ERROR, message: message.into(), reason: Some(reason), is_final: false })
    }

    #[cold]
    pub fn malformed(message: String) -> Box<Flaw> {
        Box::new(Flaw { class: "java/lang/ClassFormatError", message, reason: None, is_final: false })
    }

    /// Unwinds the verifier while the real error waits in [`Loaded`](crate::hierarchy::Loaded).
    #[cold]
    pub fn loading_error() -> Box<Flaw> {
        Box::new(Flaw { class: "", message: String::new(), reason: None, is_final: true })
    }
}

impl From<DecodeError> for Box<Flaw> {
    fn from(error: DecodeError) -> Self {
        Flaw::new(error.to_string())
    }
}

#[inline]
pub(crate) fn require(condition: bool, message: &'static str) -> Result {
    if condition { Ok(()) } else { Err(Flaw::new(message)) }
}
