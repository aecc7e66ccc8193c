//! What is known of a report from those before it, whether or not they were shown.

use events::state::Value;
use events::{Cause, Event, Finding, Location, Reason, Report};
use std::collections::HashMap;
use std::thread::{self, ThreadId};

/// The package of the loader that holds what the source launcher has compiled.
const SOURCE_LAUNCHER: &str = "com.sun.tools.javac.launcher.";

/// The background of one report.
#[derive(Clone, Default)]
pub struct Background {
    /// What the VM said just before it.
    pub reason: Option<Reason>,
    /// For the allocation of a box: its value.
    pub boxed: Option<Value>,
    /// For a new TLAB: what became of the thread's last.
    pub last_tlab: LastTlab,
    /// It is a collection that the program did not cause, and that would only interrupt its story.
    pub is_aside: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastTlab {
    #[default]
    UsedUp,
    NeverHadOne,
    Retired,
}

impl Background {
    /// The cause in the program's own code, for an object that the library or the VM makes for it.
    pub fn cause(&self, given: &Cause) -> Option<Cause> {
        let Some(Reason::Allocation { at, .. }) = &self.reason else { return None };
        Some(Cause { thread: given.thread.clone(), at: Some(at.clone()) })
    }
}

#[derive(Default)]
pub struct History {
    /// Keyed by OS thread, because Java threads may share a name.
    threads: HashMap<ThreadId, ThreadHistory>,
    collections: u64,
    /// Whether the source launcher is still compiling the program.
    is_compiling: bool,
}

#[derive(Default)]
struct ThreadHistory {
    reason: Option<Reason>,
    boxing: Option<Value>,
    /// How many collections there had been when it took its last TLAB.
    tlab_taken_at: Option<u64>,
    ran_out_of_memory: bool,
}

impl History {
    pub fn new(is_compiling: bool) -> History {
        History { is_compiling, ..History::default() }
    }

    /// Whether this is the first report about a program that was compiled in memory.
    pub fn ends_compilation(&mut self, report: &Report) -> bool {
        let ends = match report.event() {
            Some(Event::LoadRequested { loader, .. } | Event::LoaderAsked { loader, .. }) => {
                self.is_compiling && loader.name.starts_with(SOURCE_LAUNCHER)
            }
            _ => false,
        };
        self.is_compiling &= !ends;
        ends
    }

    /// The instruction of the program for which the current thread's next allocation is made, if the VM has said.
    pub fn allocates_for(&self) -> Option<&Location> {
        match &self.threads.get(&thread::current().id())?.reason {
            Some(Reason::Allocation { at, .. }) => Some(at),
            _ => None,
        }
    }

    /// Takes the current thread's next report.
    pub fn observe(&mut self, cause: &Cause, report: &Report) -> Background {
        let thread = self.threads.entry(thread::current().id()).or_default();
        let mut background = Background::default();
        match report {
            Report::Reason(reason) => thread.reason = Some(reason.clone()),
            Report::Event(_) => background.reason = thread.reason.take(),
            _ => {}
        }
        // With no frame of the program left, the library is printing the error.
        let is_not_programs = self.is_compiling || thread.ran_out_of_memory && cause.at.is_none();
        match report {
            Report::Finding(Finding::Boxing { value, .. }) => thread.boxing = Some(value.clone()),
            Report::Finding(Finding::MethodAreaUse { .. }) => background.is_aside = is_not_programs,
            Report::Finding(Finding::OutOfMemory(_)) => {
                background.is_aside = thread.ran_out_of_memory && cause.at.is_none();
                thread.ran_out_of_memory = true;
            }
            Report::Event(Event::Allocated { .. }) if background.reason.is_some() => {
                background.boxed = thread.boxing.take();
            }
            Report::Event(Event::Collected(_)) => {
                self.collections += 1;
                background.is_aside = is_not_programs;
            }
            Report::Event(Event::TlabRefilled { .. }) => {
                background.last_tlab = match thread.tlab_taken_at.replace(self.collections) {
                    None => LastTlab::NeverHadOne,
                    Some(then) if then < self.collections => LastTlab::Retired,
                    Some(_) => LastTlab::UsedUp,
                };
            }
            _ => {}
        }
        background
    }
}
