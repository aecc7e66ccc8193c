//! The HTML page: one file that holds the run as data, and a script that replays it.
//!
//! The program's names, source and output reach the page only as JSON, and the script puts them only
//! into text nodes, so they stay text.

mod sources;

use crate::names::loader_name;
use crate::settings::Settings;
use crate::story::Scene;
use crate::{json, text};
use events::{Cause, Event, HeapUsage, Loader, Location, Report, Stream};
use serde_json::{Value, json};
use sources::Sources;
use std::collections::{BTreeMap, HashMap};

/// The page holds the start of a run: this many entries, after folding, of which output may take
/// half. What it leaves out, it counts.
const MAX_ENTRIES: usize = 10_000;
/// It holds this many bytes of the program's output.
const MAX_OUTPUT: usize = 256 << 10;

pub struct Page {
    title: String,
    entries: Vec<Entry>,
    omitted_events: u64,
    output_entries: usize,
    output_bytes: usize,
    omitted_output: usize,
    /// Each loader and its parent's number.
    loaders: HashMap<u32, (Loader, u32)>,
    /// The heap as last reported, if no entry has shown that yet.
    heap: Option<HeapUsage>,
    sources: Sources,
}

enum Entry {
    Event(Value),
    /// Up to a line of output. It stays bytes until the end: a character may come in two writes.
    Output {
        stream: Stream,
        bytes: Vec<u8>,
        place: Value,
    },
}

impl Page {
    pub fn new(settings: &Settings) -> Page {
        Page {
            title: settings.title.clone(),
            entries: Vec::new(),
            omitted_events: 0,
            output_entries: 0,
            output_bytes: 0,
            omitted_output: 0,
            loaders: HashMap::new(),
            heap: None,
            sources: Sources::new(settings.source_path.clone()),
        }
    }

    /// Takes from every event, shown or not, what the panels need.
    pub fn observe(&mut self, scene: &Scene, _in_focus: bool) {
        let (cause, Report::Event(event)) = (scene.cause, scene.report) else { return };
        match event {
            Event::Output { stream, bytes } => self.add_output(cause, *stream, bytes),
            _ if self.entries.len() >= MAX_ENTRIES => {}
            Event::LoaderCreated { loader, parent } => {
                self.loaders.insert(loader.id, (loader.clone(), parent.id));
            }
            Event::Loaded { source: Some(source), .. } => self.sources.add_class_source(source),
            Event::TlabRefilled { heap, .. } => self.heap = Some(*heap),
            Event::Collected(collection) => self.heap = Some(collection.after),
            _ => {}
        }
    }

    /// Whether the line, return or bytecode at this instruction would be a step.
    pub fn follows(&self, _at: &Location) -> bool {
        self.entries.len() < MAX_ENTRIES
    }

    /// Whether a state would be of use with this report.
    pub fn wants_state(&mut self, _cause: &Cause, _report: &Report) -> bool {
        false
    }

    fn add_output(&mut self, cause: &Cause, stream: Stream, bytes: &[u8]) {
        let full = self.entries.len() >= MAX_ENTRIES || self.omitted_output > 0;
        let kept = if full { 0 } else { bytes.len().min(MAX_OUTPUT - self.output_bytes) };
        self.output_bytes += kept;
        self.omitted_output += bytes.len() - kept;
        match self.entries.last_mut() {
            _ if kept == 0 => {}
            Some(Entry::Output { stream: last, bytes: line, .. })
                if *last == stream && (!line.ends_with(b"\n") || self.output_entries >= MAX_ENTRIES / 2) =>
            {
                line.extend(&bytes[..kept]);
            }
            _ => {
                self.output_entries += 1;
                let place = self.place(cause);
                self.entries.push(Entry::Output { stream, bytes: bytes[..kept].into(), place });
            }
        }
    }

    /// Adds an event. One with no sentence changes the panels, but is no step of its own.
    pub fn add(&mut self, scene: &Scene, sentence: Option<String>) {
        self.push(scene, json::Records::default().of(scene).unwrap_or_else(|| json!({})), sentence);
    }

    /// Adds the total of a folded event, which changes no panel.
    pub fn add_total(&mut self, scene: &Scene, total: String) {
        self.push(scene, json!({ "event": "total" }), Some(total));
    }

    fn push(&mut self, scene: &Scene, mut record: Value, sentence: Option<String>) {
        if self.entries.len() >= MAX_ENTRIES {
            self.omitted_events += u64::from(sentence.is_some());
            return;
        }
        json::extend(
            &mut record,
            json!({ "topic": text::label(scene.report).1, "depth": scene.depth, "text": sentence }),
        );
        json::extend(&mut record, self.place(scene.cause));
        if let Some(heap) = self.heap.take() {
            record["heap"] = json::of_heap(&heap);
        }
        self.entries.push(Entry::Event(record));
    }

    /// The members that say who did a thing, and at which line.
    fn place(&mut self, cause: &Cause) -> Value {
        let Some(at) = &cause.at else { return json!({ "thread": cause.thread }) };
        json!({ "thread": cause.thread, "at": at.to_string(), "file": self.sources.want(at), "line": at.line })
    }

    pub fn render(self) -> String {
        let entries = self.entries.into_iter().map(|entry| match entry {
            Entry::Event(record) => record,
            Entry::Output { stream, bytes, mut place } => {
                let topic = if stream == Stream::Stdout { "out" } else { "err" };
                json::extend(
                    &mut place,
                    json!({ "event": "output", "topic": topic, "text": String::from_utf8_lossy(&bytes) }),
                );
                place
            }
        });
        let loaders: BTreeMap<_, _> = self.loaders.into_iter().collect();
        let loaders = loaders
            .iter()
            .map(|(id, (loader, parent))| json!({ "id": id, "name": loader_name(loader), "parent": parent }));
        let run = json!({
            "title": self.title,
            "entries": Value::from_iter(entries),
            "loaders": Value::from_iter(loaders),
            "sources": Value::from_iter(self.sources.read()),
            "omitted_events": self.omitted_events,
            "omitted_output": self.omitted_output,
        });
        // With no `<` in it, the data cannot end its element.
        let run = run.to_string().replace('<', r"\u003c");
        format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            run = run,
            script = include_str!("page.js")
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn print(page: &mut Page, bytes: &[u8]) {
        let report = Event::Output { stream: Stream::Stdout, bytes: bytes.into() }.into();
        page.observe(&Scene::plain(&Cause::default(), &report, &events::Details::default()), false);
    }

    #[test]
    fn a_character_may_come_in_two_writes() {
        let mut page = Page::new(&Settings::default());
        "中\n".bytes().for_each(|byte| print(&mut page, &[byte]));
        assert!(page.render().contains(r#""text":"中\n""#));
    }

    #[test]
    fn endless_output_is_capped_and_counted() {
        let mut page = Page::new(&Settings::default());
        (0..MAX_OUTPUT).for_each(|_| print(&mut page, b"y\n"));
        assert_eq!((page.entries.len(), page.omitted_output), (MAX_ENTRIES / 2, MAX_OUTPUT));
    }
}
