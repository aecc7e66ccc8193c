//! Sending events to whoever listens. With no listener, a report costs one branch.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use classfile::bytecode::opcode;
use events::{Cause, Details, Event, Listener, LoaderKind, Location, Report, Stream, Topics};
use parking_lot::RwLock;

use crate::recording::{self, Subject};
use crate::{Activation, Class, ClassRef, KnownField, Loader, Object, Thread, ThreadRecord, strings};

struct Audience {
    listeners: RwLock<Vec<Arc<dyn Listener>>>,
    /// What any of them listens to.
    topics: AtomicU32,
    /// How many loaders it has been told of.
    loaders_named: AtomicU32,
}

static AUDIENCE: Audience =
    Audience { listeners: RwLock::new(Vec::new()), topics: AtomicU32::new(0), loaders_named: AtomicU32::new(0) };
static THREAD_NAME: KnownField = KnownField::new("java/lang/Thread", "name");

pub fn listen(listener: Arc<dyn Listener>) {
    AUDIENCE.topics.fetch_or(listener.topics().bits(), Ordering::Relaxed);
    AUDIENCE.listeners.write().push(listener);
}

pub fn listeners() -> Vec<Arc<dyn Listener>> {
    AUDIENCE.listeners.read().clone()
}

#[inline(always)]
pub fn listening(topics: Topics) -> bool {
    AUDIENCE.topics.load(Ordering::Relaxed) & topics.bits() != 0
}

/// Hands a report to those who listen to its topic.
pub fn deliver(cause: &Cause, report: &Report, details: &Details) {
    for listener in AUDIENCE.listeners.read().iter().filter(|listener| listener.topics().contains(report.topic())) {
        listener.report(cause, report, details);
    }
}

impl Activation {
    pub fn location(self) -> Location {
        let Self { method, bci } = self;
        let file = method.file().source_file().map(str::to_owned);
        Location {
            class: method.class.binary_name(),
            method: method.name().to_owned(),
            file,
            line: method.line(bci),
            bci,
        }
    }
}

impl Class {
    pub fn describe(&self, thread: &Thread) -> events::Class {
        events::Class { name: self.binary_name(), loader: self.loader.describe(thread) }
    }
}

impl Loader {
    pub fn describe(&self, thread: &Thread) -> events::Loader {
        static NAME: KnownField = KnownField::new("java/lang/ClassLoader", "name");
        let Some(object) = self.bare_object(thread) else { return events::Loader::bootstrap() };
        let class = object.class();
        let kind = match self.lifetime {
            crate::Lifetime::Unloadable => LoaderKind::Custom,
            crate::Lifetime::Permanent if class.name.ends_with("AppClassLoader") => LoaderKind::Application,
            crate::Lifetime::Permanent => LoaderKind::Platform,
        };
        let name = object.reference(thread, &NAME).map(|name| strings::to_string(thread, name));
        let id = *self.number.get_or_init(|| AUDIENCE.loaders_named.fetch_add(1, Ordering::Relaxed) + 1);
        events::Loader { id, name: name.unwrap_or_else(|| class.binary_name()), kind }
    }
}

impl Thread<'_> {
    /// Reports the event that `make` gives, if anyone listens to its topic.
    #[inline(always)]
    pub fn report(&self, topic: Topics, make: impl FnOnce() -> Event) {
        self.report_about(topic, Subject::None, make);
    }

    /// Likewise, for an event of which a recorder can say more if it knows the subject.
    #[inline(always)]
    pub fn report_about(&self, topic: Topics, subject: Subject, make: impl FnOnce() -> Event) {
        if listening(topic) {
            self.send(make(), subject);
        }
    }

    #[cold]
    fn send(&self, event: Event, subject: Subject) {
        let cause = Cause { thread: self.current_name(), at: self.origin_of(&event).map(Activation::location) };
        let report = Report::Event(event);
        let mut details = Details::default();
        if let Some(recorder) = recording::recorder(report.topic()) {
            recorder.complete(self, &cause, &report, subject, &mut details);
        }
        deliver(&cause, &report, &details);
    }

    /// The instruction that an event is put down to.
    fn origin_of(&self, event: &Event) -> Option<Activation> {
        let visible = || self.activations().filter(|activation| !activation.method.class.traits.hidden);
        let is_library =
            |class: ClassRef| class.loader.is_boot() || class.name.starts_with("com/sun/tools/javac/launcher/");
        match event {
            Event::Allocated { .. }
            | Event::TlabRefilled { .. }
            | Event::Resolved { .. }
            | Event::InitRecursive { .. }
            | Event::StaticAccess { .. } => visible().next(),
            // A lock that `wait` inflates is the caller's doing.
            Event::Lock { .. } => visible().find(|activation| activation.method.class.superclass.is_some()),
            // The line that called `Class.forName` says more than the library's own.
            _ => visible().find(|activation| !is_library(activation.method.class)),
        }
    }

    /// Whether the running instruction asks for an object of this class. If not, the VM or a native
    /// method made the object for itself, such as the name that is passed to a class loader.
    pub(crate) fn instruction_makes(&self, class: ClassRef) -> bool {
        // The error that an instruction ends in is not what it asked for.
        if self.throwing.get() > 0 {
            return false;
        }
        let Some(Activation { method, bci }) = self.activations().next() else { return false };
        // Until its class is resolved, what is made is for the loader.
        let is_resolved =
            |high, low| method.edition.resolved[usize::from(u16::from_be_bytes([high, low]))].get().is_some();
        let operand = |high, low| method.file().class_name(u16::from_be_bytes([high, low]));
        match method.code().and_then(|code| code.bytes.get(usize::from(bci)..)) {
            Some(&[opcode::NEW, high, low, ..]) => is_resolved(high, low) && operand(high, low) == class.name,
            Some(&[opcode::NEWARRAY, ..]) => class.is_array(),
            Some(&[opcode::ANEWARRAY, high, low, ..]) => {
                class.component.is_some_and(|of| operand(high, low) == of.name)
            }
            Some(&[opcode::MULTIANEWARRAY, high, low, ..]) => {
                class.is_array() && operand(high, low).ends_with(class.name)
            }
            _ => false,
        }
    }

    /// Reports what the program is about to write, if it goes to a standard stream.
    #[inline]
    pub fn report_output(&self, descriptor: i32, bytes: &[u8]) {
        let stream = match descriptor {
            1 => Stream::Stdout,
            2 => Stream::Stderr,
            _ => return,
        };
        self.report(Topics::OUTPUT, || Event::Output { stream, bytes: bytes.to_vec() });
    }

    /// The name of this or any other thread.
    pub fn name_of(&self, record: &ThreadRecord) -> String {
        let name = self.object_of(record).and_then(|object| object.reference(self, &THREAD_NAME));
        name.map_or_else(|| "main".to_owned(), |name| strings::to_string(self, name))
    }
}
