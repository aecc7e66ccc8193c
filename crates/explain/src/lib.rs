//! Tells why the VM did each thing: as text, as JSON lines, and as an HTML page.
//!
//! An [`Explainer`] listens to the VM's events, and each one goes down the same short path:
//!
//! 1. `focus` drops what is not about the user's classes.
//! 2. `story` adds what earlier events said: how deep the causes nest, which loaders were asked.
//! 3. `json` writes it as it is.
//! 4. `fold` thins out repeats, and `prose` puts the rest into a sentence for `text` and `page`.
//!
//! `verbose` gives `-verbose:class` and `-verbose:gc` from the same events.
//!
//! This crate knows nothing of the VM but its events, so it cannot show what did not happen.

mod focus;
mod fold;
mod json;
mod names;
mod page;
mod prose;
mod story;
mod text;
mod verbose;

use events::{Cause, Class, Event, Listener, Topics};
use parking_lot::Mutex;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// What to explain, and where to write it. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The topics to write to stderr.
    pub text: Topics,
    /// Patterns that choose the classes to show, in place of the user's. `*` stands for any text.
    pub only: Vec<String>,
    /// Patterns of the form `Class.method`, which choose the methods to step.
    pub step: Vec<String>,
    /// The file for JSON lines.
    pub json: Option<PathBuf>,
    /// The file for the page.
    pub html: Option<PathBuf>,
    /// The page's title.
    pub title: String,
    /// Folders in which the page looks for source files, before those near the class files.
    pub source_path: Vec<PathBuf>,
    /// `-verbose:class` as [`Topics::LOAD`], and `-verbose:gc` as [`Topics::GC`].
    pub verbose: Topics,
}

/// The topics of a plain `--explain`.
pub const DEFAULT_TOPICS: Topics = Topics::from_bits(
    Topics::LOAD.bits() | Topics::INIT.bits() | Topics::ALLOC.bits() | Topics::GC.bits() | Topics::LOCKS.bits(),
);

/// The name of each topic, on the command line and at the start of a line of text.
pub const TOPIC_NAMES: [(&str, Topics); 6] = [
    ("load", Topics::LOAD),
    ("init", Topics::INIT),
    ("alloc", Topics::ALLOC),
    ("gc", Topics::GC),
    ("locks", Topics::LOCKS),
    ("escape", Topics::ESCAPE),
];

impl Settings {
    /// Whether there is anything to listen for.
    pub fn is_active(&self) -> bool {
        !(self.explained() | self.verbose).is_empty()
    }

    /// The topics that go to the files: those of the text, if there is any.
    fn explained(&self) -> Topics {
        let has_file = self.json.is_some() || self.html.is_some();
        self.stepped() | if self.text.is_empty() && has_file { DEFAULT_TOPICS } else { self.text }
    }

    fn stepped(&self) -> Topics {
        if self.step.is_empty() { Topics::NONE } else { Topics::STEP }
    }
}

/// The listener behind `--explain` and its relatives.
pub struct Explainer {
    topics: Topics,
    step: Vec<String>,
    verbose: verbose::Log,
    /// One lock, so that every output has the events in the same order.
    outputs: Mutex<Outputs>,
}

struct Outputs {
    explained: Topics,
    focus: focus::Focus,
    story: story::Story,
    layouts: HashMap<Class, Event>,
    repeats: fold::Repeats,
    text: text::Text,
    json: Option<OutputFile>,
    page: Option<(page::Page, OutputFile)>,
}

impl Explainer {
    /// Creates the files now, so that one that cannot be written is known before the program starts.
    pub fn new(settings: Settings) -> io::Result<Explainer> {
        let explained = settings.explained();
        let mut topics = explained | settings.verbose;
        if !explained.is_empty() {
            // Whatever the topic, a clash of two classes is shown, with where each came from.
            topics |= Topics::LOAD;
        }
        if settings.html.is_some() {
            topics |= Topics::OUTPUT;
        }
        let outputs = Outputs {
            explained,
            text: text::Text::new(settings.text | settings.stepped()),
            focus: focus::Focus::new(settings.only),
            story: story::Story::default(),
            layouts: HashMap::new(),
            repeats: fold::Repeats::default(),
            json: settings.json.as_deref().map(OutputFile::create).transpose()?,
            page: match &settings.html {
                Some(path) => Some((page::Page::new(settings.title, settings.source_path), OutputFile::create(path)?)),
                None => None,
            },
        };
        let verbose = verbose::Log::new(settings.verbose);
        Ok(Explainer { topics, step: settings.step, verbose, outputs: Mutex::new(outputs) })
    }
}

impl Listener for Explainer {
    fn topics(&self) -> Topics {
        self.topics
    }

    fn event(&self, cause: &Cause, event: &Event) {
        self.verbose.write(event);
        self.outputs.lock().explain(cause, event);
    }

    fn finish(&self) {
        self.outputs.lock().finish();
    }

    fn steps(&self, class: &str, method: &str) -> bool {
        let name = format!("{class}.{method}");
        self.step.iter().any(|pattern| focus::matches(pattern, &name))
    }
}

impl Outputs {
    fn explain(&mut self, cause: &Cause, event: &Event) {
        if let Some((page, _)) = &mut self.page {
            page.observe(cause, event);
        }
        if self.explained.is_empty() || !self.focus.shows(cause, event) {
            return;
        }
        self.story.remember_source(event);
        if !self.explained.contains(event.topic()) && !matches!(event, Event::NameClash { .. }) {
            return;
        }
        match event {
            // A layout is of interest when the class gets its first instance.
            Event::Layout { class, .. } => return drop(self.layouts.insert(class.clone(), event.clone())),
            Event::Unloaded { class } => drop(self.layouts.remove(class)),
            Event::Allocated { class, .. } => {
                self.layouts.remove(class).iter().for_each(|layout| self.tell(cause, layout))
            }
            _ => {}
        }
        self.tell(cause, event);
    }

    fn tell(&mut self, cause: &Cause, event: &Event) {
        let Some(scene) = self.story.follow(cause, event) else { return };
        if let Some(file) = &mut self.json {
            file.write(&format!("{}\n", json::record(&scene)));
        }
        let Some(repeat) = self.repeats.count(&scene) else { return };
        let sentence = repeat.or_else(|| prose::sentence(&scene));
        if let Some(sentence) = &sentence {
            self.text.write(&scene, sentence);
        }
        if let Some((page, _)) = &mut self.page {
            page.add(&scene, sentence);
        }
    }

    fn finish(&mut self) {
        // Daemon threads may go on for a moment; what they do now belongs to no output.
        self.explained = Topics::NONE;
        for (cause, event, total) in self.repeats.take_totals() {
            let scene = story::Scene::plain(&cause, &event);
            self.text.write(&scene, &total);
            if let Some((page, _)) = &mut self.page {
                page.add_total(&scene, total);
            }
        }
        if let Some(file) = self.json.take() {
            file.close();
        }
        if let Some((page, mut file)) = self.page.take() {
            file.write(&page.render());
            file.close();
        }
    }
}

/// A file whose first failure is kept for the end: explaining must not change how the program runs.
struct OutputFile {
    path: PathBuf,
    writer: BufWriter<File>,
    outcome: io::Result<()>,
}

impl OutputFile {
    fn create(path: &Path) -> io::Result<OutputFile> {
        let file = File::create(path).map_err(|error| cannot_write(path, error))?;
        Ok(OutputFile { path: path.into(), writer: BufWriter::new(file), outcome: Ok(()) })
    }

    fn write(&mut self, text: &str) {
        if self.outcome.is_ok() {
            self.outcome = self.writer.write_all(text.as_bytes());
        }
    }

    fn close(mut self) {
        if let Err(error) = self.outcome.and_then(|()| self.writer.flush()) {
            let _ = writeln!(io::stderr(), "Error: {}", cannot_write(&self.path, error));
        }
    }
}

fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
