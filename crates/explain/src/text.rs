//! Sentences on stderr, indented by cause. Each is written at once, so it keeps its place among the
//! program's own output.

use crate::TOPIC_NAMES;
use crate::story::Scene;
use events::{Event, Location, Topics};
use std::io::{self, IsTerminal, Write};

pub struct Text {
    topics: Topics,
    colored: bool,
}

impl Text {
    pub fn new(topics: Topics) -> Text {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Text { topics, colored: !no_color && io::stderr().is_terminal() }
    }

    pub fn write(&self, scene: &Scene, sentence: &str) {
        let is_clash = matches!(scene.event, Event::NameClash { .. });
        if self.topics.contains(scene.event.topic()) || is_clash && !self.topics.is_empty() {
            // A closed stderr is no reason to disturb the program.
            let _ = io::stderr().write_all(self.format(scene, sentence).as_bytes());
        }
    }

    fn format(&self, scene: &Scene, sentence: &str) -> String {
        let (number, label) = label(scene.event);
        let [color, faint, reset] = match self.colored {
            true => [format!("\x1b[{}m", [34, 32, 33, 31, 35, 36, 36][number]), "\x1b[2m".into(), "\x1b[0m".into()],
            false => Default::default(),
        };
        let margin = format!("{color}{:<8}{reset}{}", format!("[{label}] "), "  ".repeat(scene.depth));
        let mut notes = Vec::from_iter(scene.cause.at.as_ref().filter(|_| has_own_place(scene.event)).map(place));
        // A lock's sentence names its threads itself.
        if scene.cause.thread != "main" && !matches!(scene.event, Event::Lock { .. }) {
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

/// The number and the name of an event's topic.
pub fn label(event: &Event) -> (usize, &'static str) {
    let named = TOPIC_NAMES.iter().enumerate().find(|(_, (_, topic))| *topic == event.topic());
    named.map_or((TOPIC_NAMES.len(), "step"), |(number, (name, _))| (number, name))
}

/// Whether the event's source line says anything that the line above it did not.
fn has_own_place(event: &Event) -> bool {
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
    use events::{Cause, Class, Loader};

    #[test]
    fn lines_carry_topic_depth_place_and_thread_but_no_control_characters() {
        let at = Location { file: Some("A.java".into()), line: Some(7), ..Location::default() };
        let cause = Cause { thread: "w\x1b[2J".into(), at: Some(at) };
        let event = Event::InitRefused { class: Class { name: "A".into(), loader: Loader::bootstrap() } };
        let scene = Scene { depth: 1, ..Scene::plain(&cause, &event) };
        let text = Text { topics: Topics::ALL, colored: false }.format(&scene, "first\nsecond");
        assert_eq!(text, "[init]    first  @ A.java:7, thread \"w\u{fffd}[2J\"\n[init]      second\n");
    }
}
