//! Folds repeats, so that a loop of a million allocations takes ten lines.
//!
//! The first few of each kind of event from each instruction are shown in full. After that there is
//! a count at each power of ten, and a total at the end.

use crate::names::{class_name, gc_cause, gc_kind, grouped, lock_state, space_name};
use crate::story::Scene;
use events::{Cause, Event, Finding, Location, Report};
use std::collections::HashMap;

const SHOWN_IN_FULL: u64 = 3;
/// Collections differ from each other, and it takes 15 to see an object promoted.
const COLLECTIONS_SHOWN_IN_FULL: u64 = 20;

#[derive(Default)]
pub struct Repeats {
    /// The place in `runs` of each kind of report from each instruction.
    index: HashMap<Key, usize>,
    runs: Vec<Run>,
}

/// What reports that count as the same have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    what: String,
    at: Option<Location>,
    shown_in_full: u64,
}

struct Run {
    cause: Cause,
    first: Report,
    what: String,
    count: u64,
    /// The count when a line was last shown.
    shown: u64,
}

/// How one report is to be shown.
#[derive(Debug, PartialEq, Eq)]
pub enum Shown {
    InFull,
    /// As this line, which counts it with those like it.
    Counted(String),
    Not,
}

/// The last line about reports that were folded.
pub struct Total {
    pub cause: Cause,
    /// The first of them.
    pub report: Report,
    pub sentence: String,
}

impl Repeats {
    pub fn count(&mut self, scene: &Scene) -> Shown {
        let Some(key) = Key::of(scene.cause, scene.report) else { return Shown::InFull };
        let index = *self.index.entry(key.clone()).or_insert_with(|| {
            let cause = Cause { at: key.at.clone(), ..scene.cause.clone() };
            self.runs.push(Run { cause, first: scene.report.clone(), what: key.what.clone(), count: 0, shown: 0 });
            self.runs.len() - 1
        });
        let run = &mut self.runs[index];
        run.count += 1;
        if key.hides(run.count) {
            return Shown::Not;
        }
        run.shown = run.count;
        if run.count <= key.shown_in_full {
            return Shown::InFull;
        }
        Shown::Counted(format!("... {}: {} times so far", run.what, grouped(run.count)))
    }

    /// Whether this report, if it were counted next, would not be shown.
    pub fn would_hide(&self, cause: &Cause, report: &Report) -> bool {
        let Some(key) = Key::of(cause, report) else { return false };
        self.index.get(&key).is_some_and(|&index| key.hides(self.runs[index].count + 1))
    }

    /// A line for each kind of report that has happened since its last line.
    pub fn take_totals(&mut self) -> Vec<Total> {
        let unfinished = std::mem::take(self).runs.into_iter().filter(|run| run.count > run.shown);
        let total = |run: Run| Total {
            sentence: format!("... {}: {} times in all", run.what, grouped(run.count)),
            cause: run.cause,
            report: run.first,
        };
        unfinished.map(total).collect()
    }
}

impl Key {
    /// `None` for a report that is never folded.
    fn of(cause: &Cause, report: &Report) -> Option<Key> {
        if let Report::Finding(finding) = report {
            return Key::of_finding(cause, finding);
        }
        let event = report.event()?;
        let what = kind(event)?;
        Some(match event {
            Event::Collected(_) => Key { what, at: None, shown_in_full: COLLECTIONS_SHOWN_IN_FULL },
            Event::TlabRefilled { .. } => Key { what, at: None, shown_in_full: SHOWN_IN_FULL },
            _ => Key { what, at: cause.at.clone(), shown_in_full: SHOWN_IN_FULL },
        })
    }

    fn of_finding(cause: &Cause, finding: &Finding) -> Option<Key> {
        let what = match finding {
            Finding::Interned { is_literal: false, .. } => "intern()".into(),
            Finding::Boxing { class, is_cached: true, .. } => format!("a {class} from the cache"),
            Finding::EarlyOverride { class, method, .. } => format!("an early call of {}.{method}", class.name),
            Finding::OutOfMemory(_) => "OutOfMemoryError".into(),
            Finding::MethodAreaUse { .. } => {
                let what = "a change in the method area's use".into();
                return Some(Key { what, at: None, shown_in_full: COLLECTIONS_SHOWN_IN_FULL });
            }
            _ => return None,
        };
        Some(Key { what, at: cause.at.clone(), shown_in_full: SHOWN_IN_FULL })
    }

    fn hides(&self, count: u64) -> bool {
        count > self.shown_in_full && count != 10u64.pow(count.ilog10())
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
    use events::{Class, Details, Loader, Space};

    #[test]
    fn repeats_are_counted_at_powers_of_ten_and_at_the_end() {
        let class = Class { name: "Point".into(), loader: Loader::bootstrap() };
        let event = Event::Allocated { class, explicit: true, size: 24, length: None, space: Space::Tlab };
        let (cause, report, details) = (Cause::default(), event.into(), Details::default());
        let mut repeats = Repeats::default();
        let mut lines = Vec::new();
        for _ in 0..1234 {
            let foreseen = repeats.would_hide(&cause, &report);
            let shown = repeats.count(&Scene::plain(&cause, &report, &details));
            assert_eq!(foreseen, shown == Shown::Not);
            lines.extend((!foreseen).then_some(shown));
        }
        assert_eq!(lines[..3], [Shown::InFull, Shown::InFull, Shown::InFull]);
        let counted = |count| Shown::Counted(format!("... new Point (tlab): {count} times so far"));
        assert_eq!(lines[3..], ["10", "100", "1,000"].map(counted));
        assert_eq!(repeats.take_totals()[0].sentence, "... new Point (tlab): 1,234 times in all");
    }
}
