//! What the listeners want, taken together: whatever one of them asks for is recorded.

use events::state::Bounds;
use events::{Cause, Listener, Location, Report, Topics};

fn any(topics: Topics, wants: impl Fn(&dyn Listener) -> bool) -> bool {
    runtime::listeners().iter().any(|listener| listener.topics().intersects(topics) && wants(&**listener))
}

/// Whether the class of this binary name is the program's.
pub fn shows(class: &str) -> bool {
    any(Topics::ALL, |listener| listener.shows(class))
}

/// Whether the object that this report is about is to get a name.
pub fn names(cause: &Cause, report: &Report) -> bool {
    any(report.topic(), |listener| listener.names(cause, report))
}

pub fn steps_bytecodes(class: &str, method: &str) -> bool {
    any(Topics::STEP, |listener| listener.steps(class, method))
}

pub fn steps_lines(class: &str, method: &str) -> bool {
    any(Topics::LINES, |listener| listener.steps_lines(class, method))
}

/// Whether a line or a return at this instruction is still of interest.
pub fn follows(at: &Location) -> bool {
    any(Topics::LINES, |listener| listener.steps_lines(&at.class, &at.method) && listener.follows(at))
}

pub fn wanted_state(cause: &Cause, report: &Report) -> Option<Bounds> {
    let listeners = runtime::listeners();
    let mut interested = listeners.iter().filter(|listener| listener.topics().contains(report.topic()));
    interested.find_map(|listener| listener.wants_state(cause, report))
}
