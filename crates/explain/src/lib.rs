//! Tells why the VM did each thing, and where everything is: as text, as JSON lines, and as an HTML page.
//!
//! An [`Explainer`] listens to the VM's reports, and `outputs` takes each one down the same short path:
//!
//! 1. `focus` drops what is not about the user's classes, and `lines` the lines that no one follows.
//! 2. `background` and `story` add what earlier reports said: the reason, how deep the causes nest, who was asked.
//! 3. `json` writes it as it is.
//! 4. `fold` thins out repeats, and `prose` puts the rest into a sentence for `text` and `page`.
//!
//! So a new kind of report needs an arm in `prose::sentence`, which makes it a line of text and a step of the
//! page, and one in `json::Records::of`. If it changes a data area, `page::world` can apply that too.
//!
//! `picture` writes a state as text.
//!
//! This crate knows nothing of the VM but its reports, so it cannot show what did not happen.

mod allocations;
mod background;
mod findings;
mod focus;
mod fold;
mod json;
mod lines;
mod made_up;
mod names;
mod output_file;
mod outputs;
mod page;
mod picture;
mod prose;
mod running;
mod settings;
mod stacks;
mod story;
mod text;
mod threads;
mod unmatched;

#[cfg(test)]
mod fixtures;

pub use settings::{DEFAULT_TOPICS, Settings, SourceEncoding, SourceLine, TOPIC_NAMES};

use events::state::Bounds;
use events::{Cause, Details, Event, Listener, Location, Report, Topics};
use outputs::Outputs;
use parking_lot::Mutex;
use std::io;

/// Whether a file's contents are a page that `--explain-html` wrote.
pub fn is_page(contents: &[u8]) -> bool {
    String::from_utf8_lossy(contents).lines().take(10).any(|line| line == "<title>demitasse</title>")
}

/// The listener behind `--explain` and its relatives.
pub struct Explainer {
    topics: Topics,
    /// One lock, so that every output has the reports in the same order.
    outputs: Mutex<Outputs>,
}

impl Explainer {
    /// Creates the files now, so that one that cannot be written is known before the program starts.
    pub fn new(settings: Settings) -> io::Result<Explainer> {
        Ok(Explainer { topics: settings.heard(), outputs: Mutex::new(Outputs::new(&settings)?) })
    }
}

impl Listener for Explainer {
    fn topics(&self) -> Topics {
        self.topics
    }

    fn event(&self, cause: &Cause, event: &Event) {
        self.report(cause, &event.clone().into(), &Details::default());
    }

    fn report(&self, cause: &Cause, report: &Report, details: &Details) {
        self.outputs.lock().explain(cause, report, details);
    }

    fn finish(&self) {
        self.outputs.lock().finish();
    }

    fn steps(&self, class: &str, method: &str) -> bool {
        self.outputs.lock().steps_bytecodes(class, method)
    }

    fn steps_lines(&self, class: &str, method: &str) -> bool {
        self.outputs.lock().steps_lines(class, method)
    }

    fn follows(&self, at: &Location) -> bool {
        self.outputs.lock().follows(at)
    }

    fn wants_state(&self, cause: &Cause, report: &Report) -> Option<Bounds> {
        self.outputs.lock().wants_state(cause, report).then(Bounds::default)
    }

    fn shows(&self, class: &str) -> bool {
        self.outputs.lock().shows(class)
    }

    fn names(&self, cause: &Cause, report: &Report) -> bool {
        self.outputs.lock().tells(cause, report)
    }
}
