//! Why a launch cannot go on, in the forms that `java` uses. Each ends the process with status 1.

use std::fmt::{self, Display};

#[derive(Debug, PartialEq, Eq)]
pub struct Failure {
    text: String,
    /// Whether a JDK would have spared it.
    pub needs_jdk: bool,
}

impl Failure {
    pub fn plain(text: impl Display) -> Failure {
        Failure { text: text.to_string(), needs_jdk: false }
    }

    /// A fault that `java`'s launcher finds.
    pub fn error(text: impl Display) -> Failure {
        Failure::plain(format!("Error: {text}"))
    }

    /// A flag that the VM does not take.
    pub fn flag(text: impl Display) -> Failure {
        Failure::plain(format!(
            "{text}\nError: Could not create the Java Virtual Machine.\nError: A fatal exception has occurred. Program will exit."
        ))
    }

    /// Settings with which the VM cannot start.
    pub fn initialization(text: impl Display) -> Failure {
        Failure::plain(format!("Error occurred during initialization of VM\n{text}"))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
