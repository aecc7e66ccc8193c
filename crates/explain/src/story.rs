//! Joins each event to those before it. An event says what happened; the story knows as part of what.

use events::{Cause, Class, Details, Event, InitTrigger, Loader, Report};
use std::collections::{HashMap, HashSet};
use std::thread::{self, ThreadId};

/// A report in its context.
pub struct Scene<'a> {
    pub cause: &'a Cause,
    pub report: &'a Report,
    pub details: &'a Details,
    /// How many unfinished loads and initializations of this thread it is part of.
    pub depth: usize,
    /// For a step of loading: the loaders that were asked for the class so far, in order.
    pub asked: Vec<Loader>,
    /// For a step of initialization: how it began.
    pub initialization: Option<Initialization>,
    /// For a clash: where the two classes came from.
    pub sources: [Option<String>; 2],
}

impl<'a> Scene<'a> {
    /// A report that is part of nothing.
    pub fn plain(cause: &'a Cause, report: &'a Report, details: &'a Details) -> Scene<'a> {
        Scene { cause, report, details, depth: 0, asked: Vec::new(), initialization: None, sources: [None, None] }
    }

    /// The reporting thread, if the report came with a state.
    pub fn thread(&self) -> Option<&'a events::state::Thread> {
        let mut threads = self.details.state.as_ref()?.threads.iter();
        match self.details.thread {
            Some(id) => threads.find(|thread| thread.id == id),
            None => threads.find(|thread| thread.name == self.cause.thread),
        }
    }
}

#[derive(Clone)]
pub struct Initialization {
    pub trigger: InitTrigger,
    /// Whether a `<clinit>` has begun to run.
    pub ran_code: bool,
}

#[derive(Default)]
pub struct Story {
    /// Keyed by OS thread, because Java threads may share a name.
    threads: HashMap<ThreadId, ThreadStory>,
    sources: HashMap<Class, String>,
}

#[derive(Default)]
struct ThreadStory {
    depth: usize,
    asked: HashMap<String, Vec<Loader>>,
    initializing: HashMap<Class, Initialization>,
    /// For each class being initialized: the statics that were assigned, or reported as read early.
    settled: HashMap<Class, HashSet<String>>,
    /// The classes whose recursive request was shown: one says it all.
    reentered: HashSet<Class>,
}

impl Story {
    /// Notes where a class came from, for a later clash.
    pub fn remember_source(&mut self, event: &Event) {
        match event {
            Event::Loaded { class, source: Some(source), .. } => self.sources.insert(class.clone(), source.clone()),
            Event::Unloaded { class } => self.sources.remove(class),
            _ => None,
        };
    }

    /// Takes the current thread's next report. Returns `None` for one that tells nothing new.
    pub fn follow<'a>(&mut self, cause: &'a Cause, report: &'a Report, details: &'a Details) -> Option<Scene<'a>> {
        let thread = self.threads.entry(thread::current().id()).or_default();
        let mut scene = Scene { depth: thread.depth, ..Scene::plain(cause, report, details) };
        let Report::Event(event) = report else { return Some(scene) };
        match event {
            Event::LoadRequested { name, .. } => {
                thread.depth += 1;
                thread.asked.remove(name);
            }
            Event::LoaderAsked { name, loader, found } => {
                let asked = thread.asked.entry(name.clone()).or_default();
                if asked.contains(loader) {
                    asked.clear();
                }
                asked.push(loader.clone());
                scene.asked = if *found { std::mem::take(asked) } else { asked.clone() };
            }
            Event::Loaded { class, .. } => scene.asked = thread.asked.remove(&class.name).unwrap_or_default(),
            Event::LoadFinished { name, .. } => {
                thread.depth = thread.depth.saturating_sub(1);
                thread.asked.remove(name);
            }
            Event::NameClash { first, second } => {
                scene.sources = [first, second].map(|class| self.sources.get(class).cloned());
            }
            Event::InitStarted { class, trigger } => {
                thread.depth += 1;
                thread.initializing.insert(class.clone(), Initialization { trigger: trigger.clone(), ran_code: false });
            }
            Event::InitRunning { class, has_initializer } => {
                let initialization = thread.initializing.get_mut(class)?;
                initialization.ran_code = *has_initializer;
                scene.initialization = Some(initialization.clone());
            }
            Event::InitFinished { class, .. } => {
                thread.depth = thread.depth.saturating_sub(1);
                thread.settled.remove(class);
                thread.reentered.remove(class);
                scene.initialization = thread.initializing.remove(class);
            }
            Event::InitRecursive { class, .. } => {
                // An initializer that uses its own class is the ordinary case, not a surprise.
                let own_code = cause.at.as_ref().is_some_and(|at| at.class == class.name);
                if own_code || !thread.reentered.insert(class.clone()) {
                    return None;
                }
            }
            // The launcher loads the main class before it initializes it, which surprises no one.
            Event::NotInitialized { .. } if cause.at.is_none() => return None,
            Event::StaticAccess { class, field, write } => {
                let first_access = thread.settled.entry(class.clone()).or_default().insert(field.clone());
                // javac's own statics, such as `$assertionsDisabled`, are not the programmer's doing.
                if *write || !first_access || field.starts_with('$') {
                    return None;
                }
            }
            _ => {}
        }
        Some(scene)
    }
}
