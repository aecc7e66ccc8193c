//! The HTML page: one file that holds the run as data, and a script that replays it.
//!
//! A run is a list of steps. `world` keeps the data areas up to date, and each step holds only the `delta` from
//! the step before. `budget` decides what no longer fits, and `script/types.js` describes the data.
//!
//! The program's names, source and output reach the page only as JSON, and the script puts them only
//! into text nodes, so they stay text.

mod budget;
mod delta;
mod document;
mod ending;
mod output;
mod shapes;
mod sources;
mod steps;
#[cfg(test)]
mod tests;
mod world;

use crate::settings::Settings;
use crate::story::Scene;
use crate::text;
use budget::{Budget, Kind};
use ending::Ending;
use events::{Cause, Event, Location, Report, Stream};
use output::{Output, Piece};
use serde_json::json;
use sources::Sources;
use steps::{Step, Steps};
use world::World;

/// The recording of one run.
pub struct Page {
    title: String,
    world: World,
    steps: Steps,
    budget: Budget,
    output: Output,
    ending: Ending,
    sources: Sources,
}

impl Page {
    pub fn new(settings: &Settings) -> Page {
        Page {
            title: settings.title.clone(),
            world: World::default(),
            steps: Steps::default(),
            budget: Budget::default(),
            output: Output::default(),
            ending: Ending::default(),
            sources: Sources::new(settings),
        }
    }

    /// Whether the line, return or bytecode at this instruction would be a step.
    pub fn follows(&self, at: &Location) -> bool {
        self.budget.has_room_for_line(at)
    }

    /// Whether a state would be of use with this report.
    pub fn wants_state(&mut self, cause: &Cause, report: &Report) -> bool {
        match report {
            Report::End(_) => true,
            Report::Checkpoint => self.steps.last_awaits_state(&cause.thread),
            // These change no data area, and a loop may make any number that are no step.
            Report::Event(Event::StaticAccess { .. } | Event::InitRecursive { .. } | Event::LoaderAsked { .. }) => {
                false
            }
            _ => self.budget.has_room(Kind::of(report), cause),
        }
    }

    /// Takes from every report, shown or not, what the panels need.
    pub fn observe(&mut self, scene: &Scene, in_focus: bool) {
        self.world.apply(scene, in_focus);
        match scene.report {
            Report::Checkpoint if scene.details.state.is_some() => self.complete_last_step(scene),
            Report::Event(Event::Output { stream, bytes }) => self.add_output(scene, *stream, bytes),
            Report::Event(Event::Loaded { source: Some(source), .. }) => self.sources.add_class_source(source),
            _ => {}
        }
    }

    /// Adds a step. A report with no sentence has changed the panels, but is no step of its own.
    pub fn add(&mut self, scene: &Scene, sentence: Option<String>) {
        let Some(sentence) = sentence else {
            // The step that says "is initialized: it has no <clinit>" comes just before it is.
            if let Report::Event(Event::InitFinished { .. }) = scene.report {
                self.complete_last_step(scene);
            }
            return;
        };
        self.ending.note(scene, &sentence);
        if matches!(scene.report, Report::End(_))
            || !self.budget.admit(Kind::of(scene.report), scene.cause, self.steps.len())
        {
            return;
        }
        let mut step = Step::about(scene, text::label(scene.report).1);
        // The script words a line's step itself, from the source.
        step.text = (*scene.report != Report::Line).then_some(sentence);
        self.push(step);
    }

    /// Adds the total of a folded report.
    pub fn add_total(&mut self, scene: &Scene, total: String) {
        if self.budget.admit(Kind::Event, scene.cause, self.steps.len()) {
            // It tells of the past, so it has no line that is running now.
            let place = scene.cause.at.as_ref().map(|at| format!("\nat {at}")).unwrap_or_default();
            self.push(Step::remark(text::label(scene.report).1, total + &place));
        }
    }

    fn add_output(&mut self, scene: &Scene, stream: Stream, bytes: &[u8]) {
        let Some(piece) = self.output.decode(&scene.cause.thread, stream, bytes) else { return };
        if !self.output.take_room(&piece) {
            return self.output.keep_for_end(piece);
        }
        let Some(piece) = self.finish_line(piece) else { return };
        let fits = self.budget.admit(Kind::Output, scene.cause, self.steps.len());
        self.output.hold(piece);
        if fits {
            self.push(Step::about(scene, output::topic(stream)));
        }
    }

    /// Adds the piece to the last step, if that printed the start of its line. If not, gives it back.
    fn finish_line(&mut self, piece: Piece) -> Option<Piece> {
        match self.steps.last_printed() {
            Some(last)
                if !self.output.is_holding() && last.is_from_same_source(&piece) && !last.text.ends_with('\n') =>
            {
                last.text += &piece.text;
                None
            }
            _ => Some(piece),
        }
    }

    fn push(&mut self, mut step: Step) {
        step.printed = self.output.take_held();
        let size = self.steps.push(step, &mut self.world);
        self.budget.spend(size);
    }

    fn complete_last_step(&mut self, scene: &Scene) {
        if self.budget.has_room(Kind::Event, scene.cause) {
            let size = self.steps.complete_last(scene, &mut self.world);
            self.budget.spend(size);
        }
    }

    pub fn render(mut self) -> String {
        self.output.release_end();
        let last = self.ending.step();
        self.push(last);
        let mut notes = self.budget.notes();
        notes.extend(self.output.note());
        let recorded = self.steps.finish(&mut self.sources);
        let run = json!({
            "title": self.title,
            "start": delta::start(),
            "steps": recorded.steps,
            "places": recorded.places,
            "thinnedFrom": self.budget.thinned_from(),
            "leftOut": notes,
            "sources": self.sources.read(),
        });
        document::render(&run)
    }
}
