//! The last step, which says how the run ended however much was left out before it.

use super::steps::Step;
use crate::story::Scene;
use events::{Cause, EndReason, Report};
use std::thread::{self, ThreadId};

#[derive(Default)]
pub struct Ending {
    /// The thread of the first step, which runs `main` whatever the program names it.
    main: Option<ThreadId>,
    /// The uncaught exception of that thread, or else the latest of another.
    crash: Option<Told>,
    main_crashed: bool,
    end: Option<Told>,
    /// Whether the program or a signal ended the run, rather than the death of its last thread.
    was_cut_short: bool,
}

struct Told {
    cause: Cause,
    sentence: String,
}

impl Ending {
    pub fn note(&mut self, scene: &Scene, sentence: &str) {
        let main = *self.main.get_or_insert_with(|| thread::current().id());
        let told = || Some(Told { cause: scene.cause.clone(), sentence: sentence.into() });
        match scene.report {
            Report::Uncaught(_) if !self.main_crashed => {
                self.main_crashed = thread::current().id() == main;
                self.crash = told();
            }
            Report::End(end) => {
                self.was_cut_short = end.reason != EndReason::LastThread;
                self.end = told();
            }
            _ => {}
        }
    }

    pub fn step(&self) -> Step {
        let end = self.end.as_ref().map_or("the run ends", |end| &end.sentence);
        let (text, cause) = match &self.crash {
            Some(crash) if self.main_crashed && !self.was_cut_short => {
                (format!("{}\n{end}", crash.sentence), Some(&crash.cause))
            }
            Some(crash) => (format!("{end}\nbefore that, {}", crash.sentence), self.end.as_ref().map(|end| &end.cause)),
            None => (end.into(), self.end.as_ref().map(|end| &end.cause)),
        };
        let mut step = Step::remark("end", text);
        step.at = cause.and_then(|cause| cause.at.clone());
        step.thread = cause.filter(|cause| cause.at.is_some()).map(|cause| cause.thread.clone());
        step
    }
}
