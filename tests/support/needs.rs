//! What a test needs of the machine, beyond Rust.
//!
//! A test declares nothing. Whatever looks for a JDK, a command or a file calls [`missing`] when it is not there, which
//! ends the test as skipped, or as failed under `--include-ignored`.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

/// Something that `tests/setup` would have installed.
pub struct Missing(pub String);

/// Ends the running test for lack of `what`.
pub fn missing(what: impl Into<String>) -> ! {
    // Unlike `panic!`, this prints nothing.
    panic::resume_unwind(Box::new(Missing(what.into())))
}

/// Runs a test, and says what it lacked. Any other panic is passed on.
pub fn run_unless_missing(test: impl FnOnce()) -> Result<(), Missing> {
    match panic::catch_unwind(AssertUnwindSafe(test)) {
        Ok(()) => Ok(()),
        Err(cause) => Err(*cause.downcast().unwrap_or_else(|other| panic::resume_unwind(other))),
    }
}

/// Ends the running test if the script names one of Debian's jars, and that is not installed.
pub fn require_jars_of(script: &str) {
    let words = script.split(|letter: char| letter.is_whitespace() || "\"':;=()".contains(letter));
    for jar in words.filter(|word| word.starts_with("/usr/share/java/") && word.ends_with(".jar")) {
        if !Path::new(jar).exists() {
            missing(jar);
        }
    }
}
