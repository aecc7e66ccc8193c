//! What to explain, and which topics that takes.

use events::{Finding, Report, Topics};
use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

/// What to explain, and where to write it. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The topics to write to stderr.
    pub text: Topics,
    /// Patterns that choose the classes to show, in place of the user's. `*` stands for any text.
    pub only: Vec<String>,
    /// Patterns of the form `Class.method`, which choose the methods to step by bytecode.
    pub step: Vec<String>,
    /// Patterns of the form `Class.method` or `Class`, which choose the methods to step by line.
    pub step_lines: Vec<String>,
    /// The lines at which to write the data areas to stderr.
    pub pictures: Vec<SourceLine>,
    /// The file for JSON lines.
    pub json: Option<PathBuf>,
    /// The file for the page.
    pub html: Option<PathBuf>,
    /// The page's title.
    pub title: String,
    /// Whether the program is a source file, which the JDK's compiler is to compile first.
    pub compiles_source: bool,
    /// Folders in which the page looks for source files, before those near the class files.
    pub source_path: Vec<PathBuf>,
    /// The encoding of those files.
    pub source_encoding: SourceEncoding,
}

/// The topics of a plain `--explain`.
pub const DEFAULT_TOPICS: Topics = Topics::from_bits(
    Topics::LOAD.bits() | Topics::INIT.bits() | Topics::ALLOC.bits() | Topics::GC.bits() | Topics::LOCKS.bits(),
);

/// The name of each topic, on the command line and at the start of a line of text.
pub const TOPIC_NAMES: [(&str, Topics); 7] = [
    ("load", Topics::LOAD),
    ("init", Topics::INIT),
    ("alloc", Topics::ALLOC),
    ("gc", Topics::GC),
    ("locks", Topics::LOCKS),
    ("escape", Topics::ESCAPE),
    ("threads", Topics::THREADS),
];

impl Settings {
    /// Whether there is anything to listen for.
    pub fn is_active(&self) -> bool {
        !self.heard().is_empty()
    }

    /// The topics that the VM must report.
    pub(crate) fn heard(&self) -> Topics {
        let explained = self.explained();
        // Whatever the topic, a clash of two classes is shown, with where each came from.
        explained
            | only_if(!explained.is_empty(), Topics::LOAD | Topics::REASONS)
            // An unused entry is found under the one topic, and told under both.
            | only_if(self.text.contains(Topics::LOAD), Topics::INIT)
            // A collection retires TLABs, and comes before an allocation is refused.
            | only_if(explained.contains(Topics::ALLOC), Topics::GC)
            | only_if(self.html.is_some(), Topics::OUTPUT)
    }

    /// The topics that go to any output. The files get those of the text, if there is any.
    pub(crate) fn explained(&self) -> Topics {
        let has_file = self.json.is_some() || self.html.is_some();
        let records_state = self.html.is_some() || !self.step_lines.is_empty() || !self.pictures.is_empty();
        self.printed()
            | only_if(has_file && self.text.is_empty(), DEFAULT_TOPICS)
            | only_if(records_state, Topics::LINES | Topics::END)
    }

    /// The topics that go to stderr.
    pub(crate) fn printed(&self) -> Topics {
        self.text | only_if(!self.step.is_empty(), Topics::STEP) | only_if(!self.step_lines.is_empty(), Topics::LINES)
    }

    /// Whether the JSON gets lines and the end. The page's lines stay out of a file whose topics were narrowed.
    pub(crate) fn json_has_lines(&self) -> bool {
        !self.step_lines.is_empty() || self.text.is_empty() || self.text.contains(DEFAULT_TOPICS)
    }

    /// Whether the page steps through the user's classes unasked. A stepped method is never optimized, which
    /// would leave `escape` nothing to tell.
    pub(crate) fn steps_users_lines(&self) -> bool {
        self.html.is_some() && self.step_lines.is_empty() && !self.text.contains(Topics::ESCAPE)
    }
}

/// Whether a report belongs to one of these topics. A few findings answer the questions of two.
pub fn belongs_to(report: &Report, topics: Topics) -> bool {
    let second = match report {
        Report::Finding(Finding::OutOfMemory(_)) => Topics::ALLOC,
        Report::Finding(Finding::UnusedEntry { .. }) => Topics::LOAD,
        _ => Topics::NONE,
    };
    topics.intersects(report.topic() | second)
}

fn only_if(condition: bool, topics: Topics) -> Topics {
    if condition { topics } else { Topics::NONE }
}

/// A line of a class's source: `Main:12`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// The class's binary name. It stands for its nested classes too.
    pub class: String,
    /// Counts from 1.
    pub line: u16,
}

impl SourceLine {
    /// Reads `Class:line`.
    pub fn parse(text: &str) -> Option<SourceLine> {
        let (class, line) = text.rsplit_once(':')?;
        let line = line.parse().ok().filter(|line| *line > 0)?;
        // A stack trace gives a line as `Main.java:12`, and that is what gets copied.
        let class = class.strip_suffix(".java").unwrap_or(class);
        (!class.is_empty()).then(|| SourceLine { class: class.into(), line })
    }
}

impl Display for SourceLine {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.class, self.line)
    }
}

/// How source files are encoded. The default is UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceEncoding(pub(crate) &'static encoding_rs::Encoding);

impl SourceEncoding {
    /// The encoding of this name, such as `GBK` or `Shift_JIS`.
    pub fn named(name: &str) -> Option<SourceEncoding> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(SourceEncoding)
    }
}

impl Default for SourceEncoding {
    fn default() -> SourceEncoding {
        SourceEncoding(encoding_rs::UTF_8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_line_needs_a_class_and_a_number() {
        assert_eq!(SourceLine::parse("a.Main:12"), Some(SourceLine { class: "a.Main".into(), line: 12 }));
        assert_eq!(SourceLine::parse("Main.java:12"), SourceLine::parse("Main:12"));
        for text in ["Main", ":12", "Main:", "Main:0", "Main:x", "Main:70000"] {
            assert_eq!(SourceLine::parse(text), None, "{text}");
        }
    }

    #[test]
    fn only_a_flag_that_shows_state_asks_for_lines() {
        let json = Settings { text: DEFAULT_TOPICS, json: Some("a".into()), ..Settings::default() };
        assert!(!json.heard().intersects(Topics::LINES | Topics::END));
        assert!(Settings { html: Some("b".into()), ..json }.heard().contains(Topics::LINES | Topics::END));
        assert!(!Settings::default().is_active());
    }
}
