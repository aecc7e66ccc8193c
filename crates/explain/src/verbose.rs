//! `-verbose:class` and `-verbose:gc`: a line on stdout for each class and each collection, in the
//! shape that tools expect from HotSpot.

use crate::names::gc_cause;
use events::{Event, GcKind, Topics};
use std::io::{self, Write};
use std::time::Instant;

pub struct Log {
    topics: Topics,
    start: Instant,
}

impl Log {
    pub fn new(topics: Topics) -> Log {
        Log { topics, start: Instant::now() }
    }

    pub fn write(&self, event: &Event) {
        if self.topics.contains(event.topic())
            && let Some(line) = line(event)
        {
            let line = format!("[{:.3}s][info]{line}\n", self.start.elapsed().as_secs_f64());
            // A closed stdout is no reason to disturb the program.
            let _ = io::stdout().write_all(line.as_bytes());
        }
    }
}

fn line(event: &Event) -> Option<String> {
    match event {
        Event::Loaded { class, source, .. } => {
            Some(format!("[class,load] {} source: {}", class.name, source.as_deref().unwrap_or(&class.loader.name)))
        }
        Event::Unloaded { class } => Some(format!("[class,unload] unloading class {}", class.name)),
        Event::Collected(collection) => {
            let (before, after) = (collection.before.total(), collection.after.total());
            Some(format!(
                "[gc] GC({}) Pause {} ({}) {}M->{}M({}M) {:.3}ms",
                collection.number,
                if collection.kind == GcKind::Young { "Young" } else { "Full" },
                gc_cause(collection),
                before.used >> 20,
                after.used >> 20,
                after.capacity >> 20,
                collection.pause.as_secs_f64() * 1e3,
            ))
        }
        _ => None,
    }
}
