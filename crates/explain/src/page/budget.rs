//! Bounds the page. Each kind of step has room of its own, so that a long loop does not crowd out the
//! collections that follow it, and nothing crowds out a crash.

use crate::names::grouped;
use events::{Cause, Event, Location, Report};
use std::collections::HashMap;

/// Every line, return and bytecode is a step, up to this many.
pub const MAX_LINES: usize = 10_000;
/// After those, an instruction is a step this many more times, so that what follows a loop is still shown.
pub const LATE_VISITS: u32 = 3;
const MAX_LATE_LINES: usize = 1_000;
pub const MAX_EVENTS: usize = 10_000;
const MAX_OUTPUT_STEPS: usize = 5_000;
/// When all else is full, there is room for this many uncaught exceptions.
const MAX_CRASHES: usize = 5;

/// The bytes of steps at which lines are thinned, and at which steps end. With the sources and the output, a
/// page stays under 5 MB.
const THIN_AT_BYTES: usize = 3_000_000;
const END_AT_BYTES: usize = 3_400_000;

/// The kinds of step that have room of their own.
#[derive(Clone, Copy)]
pub enum Kind {
    Line,
    Output,
    Crash,
    Event,
}

impl Kind {
    pub fn of(report: &Report) -> Kind {
        match report {
            Report::Line | Report::Return(_) | Report::Event(Event::Step(_)) => Kind::Line,
            Report::Event(Event::Output { .. }) => Kind::Output,
            Report::Uncaught(_) => Kind::Crash,
            _ => Kind::Event,
        }
    }
}

#[derive(Default)]
pub struct Budget {
    bytes: usize,
    lines: usize,
    late_lines: usize,
    late_visits: HashMap<Location, u32>,
    /// How many steps there were when lines began to be thinned.
    thinned_from: Option<usize>,
    output_steps: usize,
    events: usize,
    late_crashes: usize,
    events_left_out: u64,
}

impl Budget {
    pub fn has_room(&self, kind: Kind, cause: &Cause) -> bool {
        match kind {
            Kind::Line => cause.at.as_ref().is_some_and(|at| self.has_room_for_line(at)),
            Kind::Output => self.output_steps < MAX_OUTPUT_STEPS && self.bytes < THIN_AT_BYTES,
            Kind::Crash => self.has_room_for_event() || self.late_crashes < MAX_CRASHES,
            Kind::Event => self.has_room_for_event(),
        }
    }

    pub fn has_room_for_line(&self, at: &Location) -> bool {
        let is_fresh = || self.late_visits.get(at).is_none_or(|visits| *visits < LATE_VISITS);
        !self.is_thinning() || self.has_room_for_late_line() && is_fresh()
    }

    fn has_room_for_late_line(&self) -> bool {
        self.late_lines < MAX_LATE_LINES && self.bytes < END_AT_BYTES
    }

    fn has_room_for_event(&self) -> bool {
        self.events < MAX_EVENTS && self.bytes < END_AT_BYTES
    }

    fn is_thinning(&self) -> bool {
        self.lines >= MAX_LINES || self.bytes >= THIN_AT_BYTES
    }

    /// Counts what would follow the `steps` so far. Returns whether it is to be a step.
    pub fn admit(&mut self, kind: Kind, cause: &Cause, steps: usize) -> bool {
        if self.is_thinning() {
            self.thinned_from.get_or_insert(steps);
        }
        if !self.has_room(kind, cause) {
            self.events_left_out += u64::from(matches!(kind, Kind::Event | Kind::Crash));
            return false;
        }
        match (kind, &cause.at) {
            (Kind::Line, Some(at)) if self.is_thinning() => {
                self.late_lines += 1;
                *self.late_visits.entry(at.clone()).or_default() += 1;
            }
            (Kind::Line, _) => self.lines += 1,
            (Kind::Output, _) => self.output_steps += 1,
            (Kind::Crash, _) if !self.has_room_for_event() => self.late_crashes += 1,
            (Kind::Crash | Kind::Event, _) => self.events += 1,
        }
        true
    }

    pub fn spend(&mut self, bytes: usize) {
        self.bytes += bytes;
    }

    /// The index of the first step before which lines may have run unrecorded.
    pub fn thinned_from(&self) -> Option<usize> {
        self.thinned_from.filter(|_| self.lines > 0)
    }

    /// A sentence for each thing that was left out.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(step) = self.thinned_from() {
            let step = grouped(step as u64);
            let rest = if self.has_room_for_late_line() { "" } else { ", and the last lines not at all" };
            notes.push(format!("After step {step}, each line is shown only {LATE_VISITS} more times{rest}."));
        }
        if self.events_left_out > 0 {
            notes.push(format!("{} later events are left out.", grouped(self.events_left_out)));
        }
        if self.output_steps >= MAX_OUTPUT_STEPS {
            notes.push("Later output has no steps of its own.".into());
        }
        notes
    }
}
