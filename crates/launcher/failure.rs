//! Why a launch cannot go on, in the forms that `java` uses. Each ends the process with status 1.

use std::fmt::{self, Display};

#[derive(Debug, PartialEq, Eq)]
pub struct LaunchError {
    text: String,
    /// Whether a JDK would have spared it.
    pub needs_jdk: bool,
}

impl LaunchError {
    pub fn plain(text: impl Display) -> LaunchError {
        LaunchError { text: text.to_string(), needs_jdk: false }
    }

    /// A fault that `java`'s launcher finds.
    pub fn error(text: impl Display) -> LaunchError {
        LaunchError::plain(format!("Error: {text}"))
    }

    /// A flag that the VM does not take.
    pub fn flag(text: impl Display) -> LaunchError {
        LaunchError::plain(format!(
            "{text}\nError: Could not create the Java Virtual Machine.\nError: A fatal exception has occurred. Program will exit."
        ))
    }

    /// Settings with which the VM cannot start.
    pub fn initialization(text: impl Display) -> LaunchError {
        LaunchError::plain(format!("Error occurred during initialization of VM\n{text}"))
    }
}

impl Display for LaunchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
