//! What the core calls, and the reports that come of it.

use events::state::Bounds;
use events::{Cause, Details, End, EndReason, Event, Report, Topics, Uncaught};
use natives::lang::backtrace;
use parking_lot::Mutex;
use runtime::recording::{Recording, Subject};
use runtime::{Activation, Handle, KnownField, MethodRef, Obj, Object, Thread, access, collection, strings};

use crate::book::Book;
use crate::steps::{self, Occasion};
use crate::values::Reader;
use crate::{audience, snapshot};

static MESSAGE: KnownField = KnownField::new("java/lang/Throwable", "detailMessage");

#[derive(Default)]
pub struct Recorder {
    book: Mutex<Book>,
}

impl Recording for Recorder {
    fn complete(&self, thread: &Thread, cause: &Cause, report: &Report, subject: Subject, details: &mut Details) {
        let mut book = self.book.lock();
        let member = book.roster.member(&thread.share());
        details.thread = Some(member.id);
        details.virtual_thread = thread.virtual_thread_id();
        if details.virtual_thread.is_none() {
            member.name.clone_from(&cause.thread);
        }
        match subject {
            Subject::Object(object) => {
                let mut reader = Reader::new(thread, &mut book, Bounds::default());
                if reader.book.names.find(object).is_some() || audience::names(cause, report) {
                    details.object = Some(reader.name_in_passing(object));
                    details.heap = (report.topic() == Topics::ALLOC).then(collection::heap_usage);
                }
            }
            Subject::Initializer(method) => details.entry = Some(Activation { method, bci: 0 }.location()),
            Subject::None if matches!(report, Report::Event(Event::Collected(_))) => {
                details.moves = book.catch_up(thread);
            }
            Subject::None => {}
        }
    }

    fn placed_outside_tlab(&self, thread: &Thread, object: Obj) {
        let mut book = self.book.lock();
        book.catch_up(thread);
        book.names.note_outside_tlab(object);
    }

    fn steps(&self, method: MethodRef) -> bool {
        if method.is(access::NATIVE | access::ABSTRACT) {
            // A stepped method may call any native one.
            return method.is(access::NATIVE) && runtime::listening(Topics::STEP);
        }
        let class = method.class.binary_name();
        audience::steps_bytecodes(&class, method.name()) || audience::steps_lines(&class, method.name())
    }

    fn step(&self, thread: &mut Thread) -> bool {
        let Some(at) = thread.activations().next() else { return false };
        let occasions = steps::occasions(thread, at);
        for &occasion in &occasions {
            let report =
                steps::report(&mut Reader::new(thread, &mut self.book.lock(), Bounds::default()), at, occasion);
            let mut details = Details::default();
            if matches!(occasion, Occasion::Bytecode | Occasion::NativeCall) {
                details.stack = steps::stack(thread, Bounds::default().frames);
            }
            let cause = cause(thread, Some(at));
            self.send(thread, &cause, &report, details);
        }
        // A native method's next caller may be another.
        !occasions.is_empty() || at.method.is(access::NATIVE)
    }

    fn checkpoint(&self, thread: &mut Thread) {
        let cause = cause(thread, None);
        if audience::wanted_state(&cause, &Report::Checkpoint).is_some() {
            self.send(thread, &cause, &Report::Checkpoint, Details::default());
        }
    }

    fn uncaught(&self, thread: &mut Thread, exception: Handle) {
        let trace = backtrace::frames_of(thread, exception);
        let mut uncaught = Uncaught::default();
        uncaught.class = exception.class().binary_name();
        uncaught.message = exception.reference(thread, &MESSAGE).map(|message| strings::to_string(thread, message));
        uncaught.trace = trace.iter().map(|at| at.location()).collect();
        let cause = cause(thread, trace.into_iter().find(is_outside_library));
        self.send(thread, &cause, &Report::Uncaught(uncaught), Details::default());
    }

    fn end(&self, thread: &mut Thread, mut end: End) {
        if end.reason == EndReason::Exit && is_handling_signal(thread) {
            end.reason = EndReason::Signal;
        }
        let cause = cause(thread, thread.activations().find(is_outside_library));
        self.send(thread, &cause, &Report::End(end), Details::default());
    }
}

impl Recorder {
    /// Reports, with a state if one is wanted. The world stays stopped meanwhile, so no later report overtakes it.
    fn send(&self, thread: &mut Thread, cause: &Cause, report: &Report, mut details: Details) {
        self.complete(thread, cause, report, Subject::None, &mut details);
        let Some(bounds) = audience::wanted_state(cause, report) else {
            return runtime::deliver(cause, report, &details);
        };
        thread.stop_world(|thread, threads| {
            details.state = Some(snapshot::take(&mut Reader::new(thread, &mut self.book.lock(), bounds), threads));
            runtime::deliver(cause, report, &details);
        });
    }
}

fn cause(thread: &Thread, at: Option<Activation>) -> Cause {
    Cause { thread: thread.current_name(), at: at.map(Activation::location) }
}

fn is_outside_library(at: &Activation) -> bool {
    !at.method.class.loader.is_boot() && !at.method.class.traits.hidden
}

/// A JDK exits from its `Terminator`. For the embedded library the VM calls `Shutdown` itself, from no Java code.
fn is_handling_signal(thread: &Thread) -> bool {
    let outermost = thread.activations().last();
    outermost.is_some_and(|at| at.method.class.name == "java/lang/Shutdown")
        || thread.activations().any(|at| at.method.class.name.starts_with("java/lang/Terminator"))
}
