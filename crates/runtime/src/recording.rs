//! The hook for whoever records the data areas. With none installed, each call of it is one branch on a slow path.

use std::sync::OnceLock;

use events::{Cause, Details, End, Report, Topics};

use crate::{Handle, MethodRef, Obj, Thread, listening};

/// What an event is about, beyond what it can say in names and numbers.
#[derive(Clone, Copy)]
pub enum Subject<'t> {
    None,
    /// The object that was allocated, or whose lock changed.
    Object(Obj<'t>),
    /// The `<clinit>` that is about to run.
    Initializer(MethodRef),
}

/// A method that takes the thread mutably may stop the world, and so let another thread collect.
pub trait Recording: Sync {
    /// Adds what it knows to the details of a report.
    fn complete(&self, thread: &Thread, cause: &Cause, report: &Report, subject: Subject, details: &mut Details);
    /// A new object has been put in shared Eden.
    fn placed_outside_tlab(&self, thread: &Thread, object: Obj);
    /// Whether the method is to call `step` before each of its instructions.
    fn steps(&self, method: MethodRef) -> bool;
    /// The top frame is about to run an instruction. Returns false if that one need never call again.
    fn step(&self, thread: &mut Thread) -> bool;
    /// The data areas are in order again after an event, or the thread is about to block.
    fn checkpoint(&self, thread: &mut Thread);
    /// An exception is about to end the thread.
    fn uncaught(&self, thread: &mut Thread, exception: Handle);
    /// The VM is about to end.
    fn end(&self, thread: &mut Thread, end: End);
}

static RECORDER: OnceLock<&'static dyn Recording> = OnceLock::new();

/// It comes before the VM starts.
pub fn install(recorder: &'static dyn Recording) {
    RECORDER.get_or_init(|| recorder);
}

/// The recorder, if there is one and anyone listens to one of these topics.
#[inline(always)]
pub fn recorder(topics: Topics) -> Option<&'static dyn Recording> {
    if listening(topics) { RECORDER.get().copied() } else { None }
}

impl Thread<'_> {
    /// Lets a state be taken here.
    #[inline(always)]
    pub fn checkpoint(&mut self) {
        if let Some(recorder) = recorder(Topics::LINES) {
            recorder.checkpoint(self);
        }
    }

    pub fn report_uncaught(&mut self, exception: Handle) {
        if let Some(recorder) = recorder(Topics::END) {
            recorder.uncaught(self, exception);
        }
    }

    pub fn report_end(&mut self, end: End) {
        if let Some(recorder) = recorder(Topics::END) {
            recorder.end(self, end);
        }
    }
}
