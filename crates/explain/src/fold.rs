//! Folds repeats, so that a loop of a million allocations takes ten lines.
//!
//! The first few of each kind of event from each instruction are shown in full. After that there is
//! a count at each power of ten, and a total at the end.

use crate::names::{class_name, gc_cause, gc_kind, grouped, lock_state, space_name};
use crate::story::Scene;
use events::{Cause, Event, Location};
use std::collections::HashMap;

const SHOWN_IN_FULL: u64 = 3;
/// Collections differ from each other, and it takes 15 to see an object promoted.
const COLLECTIONS_SHOWN_IN_FULL: u64 = 20;

#[derive(Default)]
pub struct Repeats {
    /// The place in `runs` of each kind of event from each instruction.
    index: HashMap<(String, Option<Location>), usize>,
    runs: Vec<Run>,
}

struct Run {
    cause: Cause,
    first: Event,
    what: String,
    count: u64,
    /// The count when a line was last shown.
    shown: u64,
}

impl Repeats {
    /// `None` hides the event. `Some(None)` shows it in full, and `Some(Some(line))` as a count.
    pub fn count(&mut self, scene: &Scene) -> Option<Option<String>> {
        let Some(what) = kind(scene.event) else { return Some(None) };
        let (at, in_full) = match scene.event {
            Event::Collected(_) => (None, COLLECTIONS_SHOWN_IN_FULL),
            Event::TlabRefilled { .. } => (None, SHOWN_IN_FULL),
            _ => (scene.cause.at.clone(), SHOWN_IN_FULL),
        };
        let index = *self.index.entry((what, at)).or_insert_with_key(|(what, at)| {
            let cause = Cause { at: at.clone(), ..scene.cause.clone() };
            self.runs.push(Run { cause, first: scene.event.clone(), what: what.clone(), count: 0, shown: 0 });
            self.runs.len() - 1
        });
        let run = &mut self.runs[index];
        run.count += 1;
        if run.count > in_full && run.count != 10u64.pow(run.count.ilog10()) {
            return None;
        }
        run.shown = run.count;
        Some((run.count > in_full).then(|| format!("... {}: {} times so far", run.what, grouped(run.count))))
    }

    /// A line for each kind of event that has happened since its last line.
    pub fn take_totals(&mut self) -> Vec<(Cause, Event, String)> {
        let unfinished = std::mem::take(self).runs.into_iter().filter(|run| run.count > run.shown);
        unfinished
            .map(|run| (run.cause, run.first, format!("... {}: {} times in all", run.what, grouped(run.count))))
            .collect()
    }
}

/// What events that count as the same have in common; `None` for those that are never folded.
fn kind(event: &Event) -> Option<String> {
    Some(match event {
        Event::Allocated { class, space, .. } => format!("new {} ({})", class_name(&class.name), space_name(*space)),
        Event::TlabRefilled { .. } => "a new TLAB".into(),
        Event::Collected(collection) => format!("a {} collection ({})", gc_kind(collection), gc_cause(collection)),
        Event::Lock { class, from, to, .. } => {
            format!("{} {} -> {}", class_name(&class.name), lock_state(*from), lock_state(*to))
        }
        Event::NotInitialized { class, .. } => format!("{} is not initialized", class.name),
        Event::InitRefused { class } => format!("NoClassDefFoundError for {}", class.name),
        Event::NameClash { first, .. } => format!("a clash of two classes named {}", first.name),
        Event::LoaderAsked { name, found: true, .. } => format!("{name} is loaded already"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use events::{Class, Loader, Space};

    #[test]
    fn repeats_are_counted_at_powers_of_ten_and_at_the_end() {
        let class = Class { name: "Point".into(), loader: Loader::bootstrap() };
        let (cause, event) =
            (Cause::default(), Event::Allocated { class, explicit: true, size: 24, length: None, space: Space::Tlab });
        let mut repeats = Repeats::default();
        let lines: Vec<_> = (0..1234).filter_map(|_| repeats.count(&Scene::plain(&cause, &event))).collect();
        assert_eq!(lines[..3], [None, None, None]);
        let counts = ["10", "100", "1,000"].map(|count| Some(format!("... new Point (tlab): {count} times so far")));
        assert_eq!(lines[3..], counts);
        assert_eq!(repeats.take_totals()[0].2, "... new Point (tlab): 1,234 times in all");
    }
}
