//! Sentences on stderr, indented by cause. Each is written at once, so it keeps its place among the
//! program's own output.

use crate::settings::{TOPIC_NAMES, belongs_to};
use crate::story::Scene;
use events::{Event, Finding, Location, Report, Topics};
use std::io::{self, Write};

/// The ANSI color of each topic, by its number.
const COLORS: [u8; 8] = [34, 32, 33, 31, 35, 36, 35, 36];

pub struct Text {
    topics: Topics,
    colored: bool,
}

impl Text {
    pub fn new(topics: Topics) -> Text {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Text { topics, colored: !no_color && platform::console::enable_colors() }
    }

    pub fn prints(&self, topic: Topics) -> bool {
        self.topics.contains(topic)
    }

    pub fn prints_any(&self) -> bool {
        !self.topics.is_empty()
    }

    pub fn write(&self, scene: &Scene, sentence: &str) {
        let is_clash = matches!(scene.report, Report::Event(Event::NameClash { .. }));
        if belongs_to(scene.report, self.topics) || is_clash && !self.topics.is_empty() {
            print(&self.format(scene, sentence));
        }
    }

    /// Writes lines that belong to no topic, whatever the topics are.
    pub fn write_plain(&self, label: &str, text: &str) {
        let margin = format!("[{label}] ");
        print(&String::from_iter(text.lines().map(|line| format!("{margin:<8}{}\n", printable(line)))));
    }

    fn format(&self, scene: &Scene, sentence: &str) -> String {
        let (number, label) = label(scene.report);
        let [color, faint, reset] = match self.colored {
            true => [format!("\x1b[{}m", COLORS[number % COLORS.len()]), "\x1b[2m".into(), "\x1b[0m".into()],
            false => Default::default(),
        };
        let margin = format!("{color}{:<8}{reset}{}", format!("[{label}] "), "  ".repeat(scene.depth));
        let mut notes = Vec::from_iter(scene.cause.at.as_ref().filter(|_| has_own_place(scene.report)).map(place));
        let names_its_thread =
            matches!(scene.report, Report::Event(Event::Lock { .. })) || scene.report.topic() == Topics::THREADS;
        if scene.cause.thread != "main" && !names_its_thread {
            notes.push(format!("thread \"{}\"", scene.cause.thread));
        }
        let note = if notes.is_empty() {
            String::new()
        } else {
            format!("  {faint}@ {}{reset}", printable(&notes.join(", ")))
        };
        let mut lines = sentence.split('\n').map(printable);
        let first = format!("{margin}{color}{}{reset}{note}\n", lines.next().unwrap_or_default());
        lines.fold(first, |text, line| format!("{text}{margin}  {faint}{line}{reset}\n"))
    }
}

fn print(text: &str) {
    // A closed stderr is no reason to disturb the program.
    let _ = io::stderr().write_all(text.as_bytes());
}

/// The number and the name of a report's topic.
pub fn label(report: &Report) -> (usize, &'static str) {
    let topic = report.topic();
    match TOPIC_NAMES.iter().position(|(_, named)| *named == topic) {
        Some(number) => (number, TOPIC_NAMES[number].0),
        None if topic == Topics::LINES => (TOPIC_NAMES.len(), "line"),
        None if topic == Topics::END => (TOPIC_NAMES.len(), "end"),
        None => (TOPIC_NAMES.len(), "step"),
    }
}

/// Whether the event's source line says anything that the line above it did not.
fn has_own_place(report: &Report) -> bool {
    let event = match report {
        Report::Event(event) => event,
        Report::Finding(Finding::Rejected { .. } | Finding::UnusedEntry { .. } | Finding::MethodAreaUse { .. }) => {
            return false;
        }
        _ => return true,
    };
    !matches!(
        event,
        Event::LoaderAsked { .. }
            | Event::Loaded { .. }
            | Event::LoadFinished { .. }
            | Event::Verified { .. }
            | Event::Prepared { .. }
            | Event::Unloaded { .. }
            | Event::InitRunning { .. }
            | Event::InitFinished { .. }
            | Event::Layout { .. }
            | Event::Escape { .. }
    )
}

fn place(at: &Location) -> String {
    match (&at.file, at.line) {
        (Some(file), Some(line)) => format!("{file}:{line}"),
        _ => format!("{}.{}", at.class, at.method),
    }
}

/// A name or a string of the program's must not steer the terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use events::{Cause, Class, Details, Loader};

    #[test]
    fn lines_carry_topic_depth_place_and_thread_but_no_control_characters() {
        let at = Location { file: Some("A.java".into()), line: Some(7), ..Location::default() };
        let cause = Cause { thread: "w\x1b[2J".into(), at: Some(at) };
        let event = Event::InitRefused { class: Class { name: "A".into(), loader: Loader::bootstrap() } };
        let (report, details) = (event.into(), Details::default());
        let scene = Scene { depth: 1, ..Scene::plain(&cause, &report, &details) };
        let text = Text { topics: Topics::ALL, colored: false }.format(&scene, "first\nsecond");
        assert_eq!(text, "[init]    first  @ A.java:7, thread \"w\u{fffd}[2J\"\n[init]      second\n");
    }
}
