//! `-version` and its relatives. On a JDK the first line is that JDK's, because scripts parse it.

use crate::console::{Stream, say};
use crate::library::Choice;
use vm::Library;

const OURS: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Long(Stream),
    /// One line: `-fullversion`.
    Short(Stream),
}

pub fn print(style: Style, choice: &Choice) {
    let version = choice.release.get("JAVA_VERSION").unwrap_or(OURS);
    let build = choice.release.get("JAVA_RUNTIME_VERSION").unwrap_or(version);
    let date = choice.release.get("JAVA_VERSION_DATE").map(|date| format!(" {date}")).unwrap_or_default();
    let (name, library) = match &choice.library {
        Library::Embedded => ("demitasse", "Class library: embedded".into()),
        Library::Jdk { home, feature } => {
            ("openjdk", format!("Class library: JDK {feature} at {} (build {build})", home.display()))
        }
    };
    let (stream, first) = match style {
        Style::Long(stream @ Stream::Stderr) => (stream, format!("{name} version \"{version}\"{date}")),
        Style::Long(stream @ Stream::Stdout) => (stream, format!("{name} {version}{date}")),
        Style::Short(stream @ Stream::Stderr) => return say(stream, &format!("{name} full version \"{build}\"\n")),
        Style::Short(stream @ Stream::Stdout) => return say(stream, &format!("{name} {build}\n")),
    };
    let notes: String = choice.passed_over.iter().flat_map(|note| [note, "\n"]).collect();
    say(stream, &format!("{first}\n{library}\ndemitasse 64-Bit VM (build {OURS}, interpreted mode)\n{notes}"));
}

/// The line of `-Xinternalversion`.
pub fn internal() -> String {
    let (os, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    format!("demitasse 64-Bit VM ({OURS}) for {os}-{processor}\n")
}
