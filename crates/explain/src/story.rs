//! Joins each event to those before it. An event says what happened; the story knows as part of what.

use crate::background::Background;
use events::{Assignment, Cause, Class, Details, Event, Finding, InitTrigger, Loader, Location, Reason, Report};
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
    /// For a request: whether the verifier makes it.
    pub is_for_verifier: bool,
    /// For the end of a request: whether the class was found, and rejected.
    pub was_rejected: bool,
    /// For an initializer's assignment to a static: where other code stored the value that it replaces.
    pub earlier_store: Option<Location>,
    pub background: Background,
}

impl<'a> Scene<'a> {
    /// A report that is part of nothing.
    pub fn plain(cause: &'a Cause, report: &'a Report, details: &'a Details) -> Scene<'a> {
        Scene {
            cause,
            report,
            details,
            depth: 0,
            asked: Vec::new(),
            initialization: None,
            sources: [None, None],
            is_for_verifier: false,
            was_rejected: false,
            earlier_store: None,
            background: Background::default(),
        }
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
    pub reason: Option<Reason>,
    /// Whether a `<clinit>` has begun to run.
    pub ran_code: bool,
}

#[derive(Default)]
pub struct Story {
    /// Keyed by OS thread, because Java threads may share a name.
    threads: HashMap<ThreadId, ThreadStory>,
    sources: HashMap<Class, String>,
    /// What the method area held when that was last told.
    method_area_used: Option<u64>,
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
    /// For each class being initialized: where code outside its `<clinit>` last stored to each static.
    stores: HashMap<Class, HashMap<String, Location>>,
    /// The classes that the verifier has asked for, and that are still being loaded.
    for_verifier: HashSet<String>,
    /// The verifier's last check that was told. One check may need two classes.
    verifier_check: Option<Assignment>,
    /// The class whose rejection was told, which says why its request fails.
    rejected: Option<String>,
}

impl ThreadStory {
    /// Whether an access to a static of a class that is being initialized is worth telling.
    fn follow_static(&mut self, scene: &mut Scene, class: &Class, field: &str, is_write: bool) -> bool {
        let is_first_access = self.settled.entry(class.clone()).or_default().insert(field.to_owned());
        let Some(Reason::StaticUse { value, is_assigned_ahead, assigns }) = &scene.background.reason else {
            return false;
        };
        // javac's own statics, such as `$assertionsDisabled`, are not the programmer's doing.
        let Some(at) = scene.cause.at.as_ref().filter(|_| !field.starts_with('$')) else { return false };
        if !is_write {
            return is_first_access && *is_assigned_ahead;
        }
        let stores = self.stores.entry(class.clone()).or_default();
        if at.class != class.name || at.method != "<clinit>" {
            stores.insert(field.to_owned(), at.clone());
            return false;
        }
        scene.earlier_store = stores.remove(field);
        scene.earlier_store.is_some() && *is_assigned_ahead && assigns.as_ref() != Some(value)
    }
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
    pub fn follow<'a>(
        &mut self,
        cause: &'a Cause,
        report: &'a Report,
        details: &'a Details,
        background: Background,
    ) -> Option<Scene<'a>> {
        let thread = self.threads.entry(thread::current().id()).or_default();
        let mut scene = Scene { depth: thread.depth, background, ..Scene::plain(cause, report, details) };
        match report {
            Report::Finding(Finding::VerifierNeeds { needed, assignment, .. }) => {
                thread.for_verifier.insert(needed.clone());
                let last_check = std::mem::replace(&mut thread.verifier_check, assignment.clone());
                return (assignment.is_none() || last_check != *assignment).then_some(scene);
            }
            Report::Finding(Finding::Rejected { name, .. }) => thread.rejected.clone_from(name),
            Report::Finding(Finding::MethodAreaUse { used, .. }) => {
                return (self.method_area_used.replace(*used) != Some(*used)).then_some(scene);
            }
            _ => {}
        }
        let Report::Event(event) = report else { return Some(scene) };
        match event {
            Event::LoadRequested { name, .. } => {
                scene.is_for_verifier = thread.for_verifier.contains(name);
                scene.depth += usize::from(scene.is_for_verifier);
                thread.depth = scene.depth + 1;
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
                let levels = 1 + usize::from(thread.for_verifier.remove(name));
                thread.depth = thread.depth.saturating_sub(levels);
                thread.asked.remove(name);
                scene.was_rejected = thread.rejected.take().as_ref() == Some(name);
            }
            Event::Verified { .. } => thread.verifier_check = None,
            Event::NameClash { first, second } => {
                scene.sources = [first, second].map(|class| self.sources.get(class).cloned());
            }
            Event::InitStarted { class, trigger } => {
                thread.depth += 1;
                let reason = scene.background.reason.clone();
                thread
                    .initializing
                    .insert(class.clone(), Initialization { trigger: trigger.clone(), reason, ran_code: false });
            }
            Event::InitRunning { class, has_initializer } => {
                let initialization = thread.initializing.get_mut(class)?;
                initialization.ran_code = *has_initializer;
                scene.initialization = Some(initialization.clone());
            }
            Event::InitFinished { class, .. } => {
                thread.depth = thread.depth.saturating_sub(1);
                thread.settled.remove(class);
                thread.stores.remove(class);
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
                return thread.follow_static(&mut scene, class, field, *write).then_some(scene);
            }
            _ => {}
        }
        Some(scene)
    }
}
