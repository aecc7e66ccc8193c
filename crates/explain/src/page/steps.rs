//! The steps so far, each with what it changed in the data areas.

use super::delta;
use super::output::Piece;
use super::shapes::{self, Numbers, without_nulls};
use super::sources::Sources;
use super::world::World;
use crate::story::Scene;
use events::state::{ObjectId, State};
use events::{Class, Event, HeapUsage, Location};
use serde_json::{Value, json};

/// A sentence is cut after this many characters.
const MAX_SENTENCE: usize = 4_000;

/// One place at which the page can stop.
#[derive(Default)]
pub struct Step {
    pub topic: &'static str,
    pub text: Option<String>,
    /// What the program wrote since the step before.
    pub printed: Vec<Piece>,
    pub thread: Option<String>,
    pub at: Option<Location>,
    thread_id: Option<u64>,
    depth: usize,
    object: Option<ObjectId>,
    class: Option<Class>,
    /// The heap as a collection found it.
    before: Option<HeapUsage>,
    /// Whether the VM gave a state for it. If not, its stacks are those of an earlier step.
    has_state: bool,
}

impl Step {
    /// The step of a report, with no text yet.
    pub fn about(scene: &Scene, topic: &'static str) -> Step {
        let event = scene.report.event();
        Step {
            topic,
            thread: Some(scene.cause.thread.clone()),
            thread_id: scene.details.thread,
            at: scene.details.entry.clone().or_else(|| scene.cause.at.clone()),
            depth: scene.depth,
            object: scene.details.object.clone(),
            class: event.and_then(class_of).cloned(),
            before: if let Some(Event::Collected(collection)) = event { Some(collection.before) } else { None },
            has_state: scene.details.state.is_some(),
            ..Step::default()
        }
    }

    /// A step that belongs to no thread.
    pub fn remark(topic: &'static str, text: String) -> Step {
        Step { topic, text: Some(text), has_state: true, ..Step::default() }
    }
}

/// The class of the method area that an event changes.
fn class_of(event: &Event) -> Option<&Class> {
    match event {
        Event::Loaded { class, .. }
        | Event::Verified { class, .. }
        | Event::Prepared { class, .. }
        | Event::Resolved { from: class, .. }
        | Event::InitStarted { class, .. }
        | Event::InitRunning { class, .. }
        | Event::InitFinished { class, .. }
        | Event::InitRecursive { class, .. }
        | Event::InitWaiting { class, .. }
        | Event::InitRefused { class }
        | Event::NotInitialized { class, .. }
        | Event::StaticAccess { class, .. } => Some(class),
        _ => None,
    }
}

#[derive(Default)]
pub struct Steps {
    /// All but the last, as the script reads them.
    closed: Vec<Value>,
    /// The last, which later reports may still add to.
    last: Option<OpenStep>,
    /// The data areas as the steps so far leave them.
    shown: State,
    numbers: Numbers,
}

struct OpenStep {
    step: Step,
    patches: Vec<Value>,
    freed: Vec<String>,
}

/// The lists that the script reads.
pub struct Recorded {
    pub steps: Vec<Value>,
    pub places: Vec<Value>,
}

impl Steps {
    pub fn len(&self) -> usize {
        self.closed.len() + usize::from(self.last.is_some())
    }

    /// Adds a step that shows the world as it is. Returns about how many bytes the page has grown by.
    pub fn push(&mut self, step: Step, world: &mut World) -> usize {
        let size = self.close_last();
        self.last = Some(OpenStep { step, patches: Vec::new(), freed: Vec::new() });
        size + self.catch_up(world)
    }

    /// Whether the last step is this thread's, and came with no state.
    pub fn last_awaits_state(&self, thread: &str) -> bool {
        self.last.as_ref().is_some_and(|last| !last.step.has_state && last.step.thread.as_deref() == Some(thread))
    }

    /// Has the last step show what a report that is no step has just changed, if it is the same thread's.
    pub fn complete_last(&mut self, scene: &Scene, world: &mut World) -> usize {
        let Some(last) = &mut self.last else { return 0 };
        let is_same_class =
            last.step.class.is_some() && last.step.class.as_ref() == scene.report.event().and_then(class_of);
        let lacks_state = !last.step.has_state && scene.report.event().is_none();
        if last.step.thread.as_ref() != Some(&scene.cause.thread) || !(is_same_class || lacks_state) {
            return 0;
        }
        last.step.has_state |= scene.details.state.is_some();
        self.catch_up(world)
    }

    /// What the last step printed, if printing is all that it did.
    pub fn last_printed(&mut self) -> Option<&mut Piece> {
        let step = &mut self.last.as_mut()?.step;
        step.printed.last_mut().filter(|piece| piece.topic() == step.topic)
    }

    fn catch_up(&mut self, world: &mut World) -> usize {
        let Some(last) = &mut self.last else { return 0 };
        last.freed.extend(world.freed.drain(..).map(|id| id.to_string()));
        let patch = delta::between(&self.shown, &world.state, &mut self.numbers);
        if patch.is_empty() {
            return 0;
        }
        self.shown.clone_from(&world.state);
        let patch = Value::from(patch);
        let size = super::document::size_of(&patch);
        last.patches.push(patch);
        size
    }

    /// Returns the bytes of the step, without its patches and its output, which are counted when they come.
    fn close_last(&mut self) -> usize {
        let Some(OpenStep { step, patches, freed }) = self.last.take() else { return 0 };
        let mut shape = without_nulls(json!({
            "topic": step.topic,
            "text": step.text.map(|text| shortened(&text)),
            "thread": step.thread,
            "id": step.thread_id,
            "at": step.at.map(|at| self.numbers.place(&at)),
            "depth": (step.depth > 0).then_some(step.depth),
            "object": step.object.map(|id| id.to_string()),
            "class": step.class.map(|class| self.numbers.classes.of(&class)),
            "before": step.before.as_ref().map(crate::json::of_heap),
            "freed": (!freed.is_empty()).then_some(freed),
            "inferred": (!step.has_state).then_some(true),
            "patches": [],
        }));
        let size = super::document::size_of(&shape);
        shape["patches"] = patches.into();
        if !step.printed.is_empty() {
            shape["printed"] = step.printed.iter().map(Piece::shape).collect();
        }
        self.closed.push(shape);
        size
    }

    pub fn finish(mut self, sources: &mut Sources) -> Recorded {
        self.close_last();
        let places = self.numbers.places.into_list();
        Recorded { steps: self.closed, places: places.iter().map(|at| shapes::place(at, sources.want(at))).collect() }
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_SENTENCE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
