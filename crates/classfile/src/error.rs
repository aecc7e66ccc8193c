//! Why a class file was refused.

use crate::Truncated;
use std::fmt;

/// The Java error that refuses a class file, worded as HotSpot words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// The error's class, such as `java/lang/ClassFormatError`.
    pub class: &'static str,
    pub message: String,
}

impl FormatError {
    #[cold]
    pub(crate) fn malformed(message: String) -> Self {
        Self { class: "java/lang/ClassFormatError", message }
    }

    #[cold]
    pub(crate) fn unsupported_version(message: String) -> Self {
        Self { class: "java/lang/UnsupportedClassVersionError", message }
    }

    #[cold]
    pub(crate) fn not_the_class(message: String) -> Self {
        Self { class: "java/lang/NoClassDefFoundError", message }
    }
}

impl From<Truncated> for FormatError {
    #[cold]
    fn from(_: Truncated) -> Self {
        Self::malformed("Truncated class file".into())
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.class.replace('/', "."), self.message)
    }
}

impl std::error::Error for FormatError {}
