//! Why a launch cannot go on, in the forms that `java` uses. Each ends the process with status 1.

use std::fmt::{self, Display};

use crate::console::{Stream, say, say_exactly};

/// What `java` adds when the VM has refused a flag.
const NOT_CREATED: &str =
    "\nError: Could not create the Java Virtual Machine.\nError: A fatal exception has occurred. Program will exit.";

#[derive(Debug, PartialEq, Eq)]
pub struct LaunchError {
    text: String,
    /// Whether a JDK would have spared it.
    pub needs_jdk: bool,
    /// Whether it is the VM that says it.
    is_from_vm: bool,
}

impl LaunchError {
    pub fn plain(text: impl Display) -> LaunchError {
        LaunchError { text: text.to_string(), needs_jdk: false, is_from_vm: false }
    }

    /// A fault that `java`'s launcher finds.
    pub fn error(text: impl Display) -> LaunchError {
        LaunchError::plain(format!("Error: {text}"))
    }

    /// A flag that the VM does not take.
    pub fn flag(text: impl Display) -> LaunchError {
        LaunchError::plain(format!("{text}{NOT_CREATED}"))
    }

    /// Settings with which the VM cannot start.
    pub fn initialization(text: impl Display) -> LaunchError {
        let text = format!("Error occurred during initialization of VM\n{text}");
        LaunchError { is_from_vm: true, ..LaunchError::plain(text) }
    }

    /// Prints only the VM's own words, for a C program that will go on.
    pub fn print_for_embedder(&self) {
        say(Stream::Stderr, &format!("{}\n", self.text.strip_suffix(NOT_CREATED).unwrap_or(&self.text)));
    }

    pub fn print(&self) {
        let write = if self.is_from_vm { say_exactly } else { say };
        write(Stream::Stderr, &format!("{self}\n"));
    }
}

impl Display for LaunchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
