//! What is particular to a virtual thread: its state, and which of its frames an agent sees.

use natives::thread::continuation::carrier_of;
use runtime::thread::status::STATUS;
use runtime::thread::{LiveFrame, Status};
use runtime::{Handle, KnownField, MethodRef, Object, Thread};

const VIRTUAL_THREAD: &str = "java/lang/VirtualThread";
const CONTINUATION: &str = "jdk/internal/vm/Continuation";
static STATE: KnownField<i32> = KnownField::new(VIRTUAL_THREAD, "state");

/// The states in which a thread is not runnable, by the names of the library's constants. Their numbers have changed
/// between updates of one JDK.
const RESTING: [(&str, Status); 10] = [
    ("NEW", Status::New),
    ("TERMINATED", Status::Terminated),
    ("PARKED", Status::Parked),
    ("PINNED", Status::Parked),
    ("TIMED_PARKED", Status::TimedParked),
    ("TIMED_PINNED", Status::TimedParked),
    ("BLOCKING", Status::Blocked),
    ("BLOCKED", Status::Blocked),
    ("WAIT", Status::Waiting),
    ("TIMED_WAIT", Status::TimedWaiting),
];

/// What a platform thread would have in its `threadStatus`.
pub fn status_of(thread: &Thread, object: Handle) -> i32 {
    let class = object.class();
    let constant = |name| Some(class.existing_mirror(thread)?.field(thread, &*class.field_named(name)?).int());
    // The library sets this bit while it takes the stack trace of a thread that is not mounted.
    let state = object.get(&STATE) & !constant("SUSPENDED").unwrap_or(0);
    if let Some(&(_, status)) = RESTING.iter().find(|&&(name, _)| constant(name) == Some(state)) {
        return status as i32;
    }
    carrier_of(thread, object).map_or(Status::Runnable as i32, |carrier| STATUS.get(thread, carrier))
}

fn is(method: MethodRef, class: &str, name: &str) -> bool {
    method.class.name == class && method.has_name(name)
}

/// Whether these frames are a continuation's. While a virtual thread is being mounted or unmounted, it is the current
/// thread but the frames that run are its carrier's.
pub fn are_own(frames: &[LiveFrame<'_>]) -> bool {
    frames.last().is_some_and(|bottom| is(bottom.code().method, CONTINUATION, "enter"))
}

/// How many frames at the top belong to a yield.
pub fn yield_depth(frames: &[LiveFrame<'_>]) -> usize {
    let yields = |frame: &LiveFrame| frame.activations().any(|at| is(at.method, VIRTUAL_THREAD, "yieldContinuation"));
    frames.iter().position(yields).map_or(0, |index| index + 1)
}

/// Whether a method at the top of a virtual thread's frames runs before that has started, or after it has ended.
pub fn is_outside_life(method: MethodRef) -> bool {
    let class = method.class.name;
    let tells = class == VIRTUAL_THREAD && method.name().starts_with("notifyJvmti");
    tells || class == CONTINUATION || class.starts_with("java/lang/VirtualThread$VThreadContinuation$")
}
