//! Hints for a main class that is not found, in the mistakes that beginners make. Each follows `java`'s own message.

use std::path::{Path, is_separator};
use std::sync::atomic::{AtomicBool, Ordering};

use events::{Cause, Event, Listener, Topics};
use platform::text;
use vm::Options;

use crate::command::Command;
use crate::console::{Stream, say};
use crate::explaining;

/// A hint that waits to see whether the main class is found.
///
/// The class library prints the error and ends the process itself, so the hint listens for that end.
pub struct Hint {
    text: String,
    is_due: AtomicBool,
}

impl Hint {
    /// The hint for this main class, if there is a sign of a mistake.
    pub fn for_main_class(name: &str, command: &Command, options: &Options) -> Option<Hint> {
        let stem = name.replace('.', "/");
        let on_class_path = |extension: &str| {
            let entries = options.property("java.class.path")?.split(platform::files::LIST_SEPARATOR);
            let folders = entries.filter(|entry| !entry.ends_with(".jar"));
            let mut files =
                folders.map(|folder| text::to_path(folder).join(text::to_path(&format!("{stem}.{extension}"))));
            files.find(|file| file.is_file())
        };
        // If the class is there, a failure has another cause.
        if on_class_path("class").is_some() {
            return None;
        }
        let text = if command.explain_precedes_program && explaining::topics(Some(name)).is_ok() {
            format!("'{name}' is a topic, and a topic follows an equals sign: --explain={name}")
        } else {
            not_compiled(&on_class_path("java")?, options)
        };
        Some(Hint { text, is_due: AtomicBool::new(true) })
    }

    /// The class was found after all, as in a jar.
    pub fn withdraw(&self) {
        self.is_due.store(false, Ordering::Relaxed);
    }
}

fn not_compiled(source: &Path, options: &Options) -> String {
    let source = quoted(&text::from_os(source.strip_prefix(".").unwrap_or(source)));
    let condition = if options.library.is_embedded() { ", with a JDK," } else { "" };
    format!("{source} is not compiled: run javac {source} first, or{condition} run the source: demitasse {source}")
}

impl Listener for Hint {
    fn topics(&self) -> Topics {
        Topics::NONE
    }

    fn event(&self, _: &Cause, _: &Event) {}

    fn finish(&self) {
        if self.is_due.swap(false, Ordering::Relaxed) {
            say(Stream::Stderr, &format!("Hint: {}\n", self.text));
        }
    }
}

/// The word as it is typed at a shell.
pub fn quoted(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || is_separator(c) || "._-:".contains(c));
    if is_plain { word.to_owned() } else { platform::arguments::quote(word) }
}
