//! Sending events to whoever listens. With no listener, a report costs one branch.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use events::{Cause, Event, Listener, LoaderKind, Location, Topics};
use parking_lot::RwLock;

use crate::{Activation, Class, KnownField, Loader, Object, Thread, ThreadRecord, strings};

static LISTENERS: RwLock<Vec<Arc<dyn Listener>>> = RwLock::new(Vec::new());
static TOPICS: AtomicU32 = AtomicU32::new(0);
static THREAD_NAME: KnownField = KnownField::new("java/lang/Thread", "name");

pub fn listen(listener: Arc<dyn Listener>) {
    TOPICS.fetch_or(listener.topics().bits(), Ordering::Relaxed);
    LISTENERS.write().push(listener);
}

pub fn listeners() -> Vec<Arc<dyn Listener>> {
    LISTENERS.read().clone()
}

#[inline(always)]
pub fn listening(topics: Topics) -> bool {
    TOPICS.load(Ordering::Relaxed) & topics.bits() != 0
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
        let Some(object) = self.object() else { return events::Loader::bootstrap() };
        let class = object.class();
        let kind = match self.lifetime {
            crate::Lifetime::Unloadable => LoaderKind::Custom,
            crate::Lifetime::Permanent if class.name.ends_with("AppClassLoader") => LoaderKind::Application,
            crate::Lifetime::Permanent => LoaderKind::Platform,
        };
        let name = object.reference(thread, NAME.offset()).map(|name| strings::to_string(thread, name));
        events::Loader { id: self.this().bits(), name: name.unwrap_or_else(|| class.binary_name()), kind }
    }
}

impl Thread {
    /// Reports the event that `make` gives, if anyone listens to its topic.
    #[inline(always)]
    pub fn report(&self, topic: Topics, make: impl FnOnce() -> Event) {
        if listening(topic) {
            self.send(&make());
        }
    }

    #[cold]
    fn send(&self, event: &Event) {
        let at = self.activations().find(|activation| !activation.method.class.traits.hidden);
        let cause = Cause { thread: self.name_of(self), at: at.map(Activation::location) };
        for listener in LISTENERS.read().iter().filter(|listener| listener.topics().contains(event.topic())) {
            listener.event(&cause, event);
        }
    }

    /// The name of this or any other thread.
    pub fn name_of(&self, record: &ThreadRecord) -> String {
        let name = record.object().and_then(|object| object.reference(self, THREAD_NAME.offset()));
        name.map_or_else(|| "main".to_owned(), |name| strings::to_string(self, name))
    }
}
