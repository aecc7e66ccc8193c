//! The sentences about running code: lines, returns, and how it ends.

use crate::names::method_name;
use crate::story::Scene;
use events::state::{Value, Variable};
use events::{End, EndReason, Uncaught};

/// An uncaught exception's sentence has this many frames of its trace.
const TRACE_SHOWN: usize = 8;

/// `Main.main, line 7: n = 2, cup = Cup#1`.
pub fn line(scene: &Scene) -> String {
    let number = scene.cause.at.as_ref().and_then(|at| at.line);
    let place = number.map_or_else(|| method(scene), |number| format!("{}, line {number}", method(scene)));
    match scene.thread().and_then(|thread| thread.frames.first()) {
        Some(frame) if !frame.locals.is_empty() => format!("{place}: {}", variables(&frame.locals)),
        _ => place,
    }
}

pub fn returns(scene: &Scene, value: Option<&Value>) -> String {
    match value {
        Some(value) => format!("{} returns {value}", method(scene)),
        None => format!("{} returns", method(scene)),
    }
}

pub fn uncaught(scene: &Scene, exception: &Uncaught) -> String {
    let message = exception.message.as_ref().map(|message| format!(": {message}")).unwrap_or_default();
    let mut text = format!("thread \"{}\" dies of an uncaught {}{message}", scene.cause.thread, exception.class);
    for frame in exception.trace.iter().take(TRACE_SHOWN) {
        text += &format!("\nat {frame}");
    }
    if exception.trace.len() > TRACE_SHOWN {
        text += &format!("\n... and {} more frames", exception.trace.len() - TRACE_SHOWN);
    }
    text
}

pub fn end(end: &End) -> String {
    let why = match end.reason {
        EndReason::LastThread => ": no thread but daemons is left",
        EndReason::Exit => ": the program asked to exit",
        EndReason::Signal => ": a signal stopped it",
        _ => "",
    };
    format!("the run ends with status {}{why}", end.status)
}

/// `n = 2, cup = Cup#1`.
pub fn variables(variables: &[Variable]) -> String {
    Vec::from_iter(variables.iter().map(|variable| format!("{} = {}", variable.name, variable.value))).join(", ")
}

fn method(scene: &Scene) -> String {
    scene.cause.at.as_ref().map_or_else(|| "a method".into(), method_name)
}
