//! What running a method has shown, for the optimizer.

use hashbrown::HashMap;
use runtime::ClassRef;
use translator::Payload;
use translator::isa::Op;

/// After so many misses an inline cache gives way to the tables, whatever classes it has seen.
const MAX_MISSES: u8 = 12;

#[derive(Clone, Default)]
pub struct MethodProfile {
    pub links: Vec<Resolution>,
    /// By the bytecode index of a call.
    pub receivers: HashMap<u16, Receivers>,
}

impl MethodProfile {
    pub fn receivers_of(&self, resolution: &Resolution) -> Receivers {
        // The instruction that loads a call's appendix has the same bytecode index.
        if resolution.link != Op::LinkCall {
            return Receivers::default();
        }
        self.receivers.get(&resolution.bci).copied().unwrap_or_default()
    }
}

/// The instruction `link` at `bci` became `op`.
#[derive(Clone, Copy)]
pub struct Resolution {
    pub bci: u16,
    pub link: Op,
    pub op: Op,
    pub payload: Payload,
    pub constancy: Constancy,
}

/// Whether an instruction loads the same value every time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Constancy {
    Varies,
    /// A resolved constant or an appendix, which nothing can change.
    Fixed,
    /// A `static final` field. Optimized code loads a reference from a snapshot of it.
    Final,
}

/// The classes of the receivers that have missed a call's inline cache.
#[derive(Clone, Copy)]
pub struct Receivers<Class = ClassRef> {
    pub classes: [Option<Class>; 2],
    /// There were others too.
    pub more: bool,
    misses: u8,
}

impl<Class> Default for Receivers<Class> {
    fn default() -> Self {
        Self { classes: [None, None], more: false, misses: 0 }
    }
}

impl<Class: Copy + PartialEq> Receivers<Class> {
    /// Counts a miss. The class is `None` if the code may not point to it.
    pub fn record(&mut self, class: Option<Class>) {
        self.misses = self.misses.saturating_add(1);
        let place = self.classes.iter_mut().find(|place| place.is_none() || **place == class);
        match place {
            Some(place) if class.is_some() => *place = class,
            _ => self.more = true,
        }
    }

    /// Whether an inline cache has stopped paying.
    pub fn defeat_the_cache(&self) -> bool {
        self.more || self.misses > MAX_MISSES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(misses: &str) -> Receivers<char> {
        let mut seen = Receivers::default();
        for class in misses.chars() {
            seen.record(Some(class).filter(|&class| class != '?'));
        }
        seen
    }

    #[test]
    fn two_classes_are_kept_and_a_third_defeats_the_cache() {
        assert_eq!(after("ABA").classes, [Some('A'), Some('B')]);
        assert!(!after("ABA").defeat_the_cache());
        assert_eq!(after("ABC").classes, [Some('A'), Some('B')]);
        assert!(after("ABC").defeat_the_cache());
    }

    #[test]
    fn two_classes_that_take_turns_defeat_the_cache_but_stay_known() {
        assert!(!after(&"AB".repeat(6)).defeat_the_cache());
        let seen = after(&"AB".repeat(7));
        assert!(seen.defeat_the_cache() && !seen.more);
    }

    #[test]
    fn a_class_that_may_be_unloaded_is_not_kept() {
        assert_eq!(after("?").classes, [None, None]);
        assert!(after("?").defeat_the_cache());
    }
}
