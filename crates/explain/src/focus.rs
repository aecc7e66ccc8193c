//! Chooses the events worth showing. Before `main`, a JDK has already loaded 400 classes of its own.

use crate::names::element_type;
use events::{Cause, Event, Finding, LockState, Report};
use std::collections::HashSet;

/// The packages of the class library. The choice goes by name, because the story of a class starts
/// with a request for it, when nothing else is known.
const LIBRARY: [&str; 8] = ["java.", "javax.", "jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml.", "org.ietf."];

pub struct Focus {
    patterns: Vec<String>,
    /// Locks that have been shown and are not free again: their later changes are shown too.
    locks: HashSet<(u64, String)>,
}

impl Focus {
    pub fn new(patterns: Vec<String>) -> Focus {
        Focus { patterns, locks: HashSet::new() }
    }

    pub fn shows(&self, cause: &Cause, report: &Report) -> bool {
        match report {
            Report::Event(event) => self.shows_event(cause, event),
            Report::Finding(finding) => self.shows_finding(cause, finding),
            Report::Reason(_) => false,
            _ => true,
        }
    }

    /// Notes a report that was shown, since that decides about later ones.
    pub fn remember(&mut self, report: &Report) {
        match report.event() {
            Some(Event::Lock { class, object, to: LockState::Unlocked, .. }) => {
                self.locks.remove(&(*object, class.name.clone()));
            }
            Some(Event::Lock { class, object, .. }) => {
                self.locks.insert((*object, class.name.clone()));
            }
            // Objects have moved.
            Some(Event::Collected(_)) => self.locks.clear(),
            _ => {}
        }
    }

    fn shows_finding(&self, cause: &Cause, finding: &Finding) -> bool {
        match finding {
            Finding::Rejected { name, .. } => name.as_ref().is_none_or(|name| self.has(name)),
            Finding::VerifierNeeds { needed, .. } => self.has(needed),
            Finding::UnusedEntry { named, .. } => self.has(named),
            Finding::EarlyOverride { class, .. } => self.has(&class.name),
            Finding::Interned { .. } | Finding::Boxing { .. } => {
                cause.at.as_ref().is_some_and(|at| self.has(&at.class))
            }
            _ => true,
        }
    }

    fn shows_event(&self, cause: &Cause, event: &Event) -> bool {
        let from_chosen_code = || cause.at.as_ref().is_some_and(|at| self.has(&at.class));
        match event {
            Event::LoadRequested { name, .. } | Event::LoaderAsked { name, .. } | Event::LoadFinished { name, .. } => {
                self.has(name)
            }
            Event::Loaded { class, .. }
            | Event::Verified { class, .. }
            | Event::Prepared { class, .. }
            | Event::Unloaded { class }
            | Event::InitStarted { class, .. }
            | Event::InitRunning { class, .. }
            | Event::InitFinished { class, .. }
            | Event::InitRecursive { class, .. }
            | Event::InitWaiting { class, .. }
            | Event::InitRefused { class }
            | Event::NotInitialized { class, .. }
            | Event::StaticAccess { class, .. }
            | Event::Layout { class, .. }
            | Event::BiasingDisabled { class } => self.has(&class.name),
            Event::Resolved { from, target, .. } => from != target && self.has(&from.name) && self.has(&target.name),
            Event::Allocated { class, explicit, .. } => self.has(&class.name) || *explicit && from_chosen_code(),
            Event::TlabRefilled { .. } => from_chosen_code(),
            Event::Escape { method, .. } => method.rsplit_once('.').is_some_and(|(class, _)| self.has(class)),
            Event::Lock { class, object, .. } => {
                self.has(&class.name) || from_chosen_code() || self.locks.contains(&(*object, class.name.clone()))
            }
            Event::Collected(_) | Event::NameClash { .. } | Event::Step(_) => true,
            Event::LoaderCreated { .. } | Event::Output { .. } => false,
        }
    }

    /// Whether the class of this name, or its element type, is one of those chosen.
    pub fn has(&self, name: &str) -> bool {
        let Some(name) = element_type(name) else { return false };
        if self.patterns.is_empty() {
            // Only a hidden class has a slash in its name.
            !LIBRARY.iter().any(|package| name.starts_with(package))
                && !name.contains('/')
                && !name.contains("$$Lambda")
        } else {
            self.patterns.iter().any(|pattern| matches(pattern, name))
        }
    }
}

/// Whether `name` fits `pattern`, in which `*` stands for any text.
pub fn matches(pattern: &str, name: &str) -> bool {
    let Some((head, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, tail) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = name.strip_prefix(head).and_then(|name| name.strip_suffix(tail));
    inner.and_then(|inner| middle.split('*').try_fold(inner, |left, part| Some(left.split_once(part)?.1))).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_any_text() {
        for (pattern, name) in [("*", ""), ("a.B", "a.B"), ("java.*", "java.util.Map"), ("*Map*y", "HashMap$Entry")] {
            assert!(matches(pattern, name), "{pattern} {name}");
        }
        for (pattern, name) in [("a.B", "a.BC"), ("ab*ba", "aba"), ("*b*a*", "ab"), ("java.*", "javax.A")] {
            assert!(!matches(pattern, name), "{pattern} {name}");
        }
    }

    #[test]
    fn the_default_is_the_users_classes_and_their_arrays() {
        let focus = Focus::new(Vec::new());
        assert!(focus.has("Main") && focus.has("[[Lshop.Cart;") && focus.has("javaish.Thing"));
        assert!(!focus.has("java.lang.String") && !focus.has("[I") && !focus.has("Main$$Lambda$1/0x01"));
    }

    #[test]
    fn patterns_replace_the_default() {
        let focus = Focus::new(vec!["java.util.*".into()]);
        assert!(focus.has("java.util.HashMap") && !focus.has("Main"));
    }
}
