//! What running a method has shown, for the optimizer.

use runtime::ClassRef;
use translator::Payload;
use translator::isa::Op;

use crate::warm::Opcodes;

/// After so many misses an inline cache gives way to the tables, whatever classes it has seen.
const MAX_MISSES: u8 = 12;
/// How many more links a method is given room for at once, unless it has many already.
const MOST_FORESEEN: usize = 8;
/// How many classes of receivers are kept for a call.
const MAX_CLASSES: usize = 6;

#[derive(Default)]
pub struct MethodProfile {
    pub links: Vec<Resolution>,
    /// Those whose instruction is still a `Link`, since it needs a class that was being initialized.
    pub waiting: Vec<Resolution>,
    /// By the rising bytecode indexes of calls.
    receivers: Vec<(u16, Receivers)>,
    /// `None` if the method cannot get warm. Then nothing needs its links either.
    pub opcodes: Option<Opcodes>,
}

impl MethodProfile {
    pub fn new(opcodes: Option<Opcodes>) -> Self {
        Self { opcodes, ..Self::default() }
    }

    pub fn add_link(&mut self, resolution: Resolution) {
        if self.links.len() == self.links.capacity() {
            // A large program has thousands of these lists, so they get little room to spare.
            let unlinked = self.opcodes.as_ref().map_or(0, Opcodes::unlinked);
            self.links.reserve_exact((1 + unlinked).min(MOST_FORESEEN).max(self.links.len() / 2));
        }
        self.links.push(resolution);
    }

    pub fn add_waiting(&mut self, resolution: Resolution) {
        // From the end, since a loop comes back to the latest.
        if !self.waiting.iter().rev().any(|known| known.bci == resolution.bci) {
            self.waiting.push(resolution);
        }
    }

    pub fn receivers_of(&self, resolution: &Resolution) -> Receivers {
        // The instruction that loads a call's appendix has the same bytecode index.
        if resolution.link != Op::LinkCall {
            return Receivers::default();
        }
        self.receivers_at(resolution.bci)
    }

    pub fn receivers_at(&self, bci: u16) -> Receivers {
        let place = self.receivers.binary_search_by_key(&bci, |entry| entry.0);
        place.map_or_else(|_| Receivers::default(), |place| self.receivers[place].1)
    }

    pub fn receivers_at_mut(&mut self, bci: u16) -> &mut Receivers {
        let place = self.receivers.binary_search_by_key(&bci, |entry| entry.0).unwrap_or_else(|place| {
            self.receivers.insert(place, (bci, Receivers::default()));
            place
        });
        &mut self.receivers[place].1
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
    /// The class that the bytecode initializes.
    pub needs: Option<ClassRef>,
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
    pub classes: [Option<Class>; MAX_CLASSES],
    /// There were others too.
    pub more: bool,
    misses: u8,
}

impl<Class: Copy> Default for Receivers<Class> {
    fn default() -> Self {
        Self { classes: [None; MAX_CLASSES], more: false, misses: 0 }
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

    fn classes(seen: Receivers<char>) -> String {
        seen.classes.iter().flatten().collect()
    }

    #[test]
    fn six_classes_are_kept_and_a_seventh_defeats_the_cache() {
        assert_eq!(classes(after("ABACDEF")), "ABCDEF");
        assert!(!after("ABACDEF").defeat_the_cache());
        assert_eq!(classes(after("ABCDEFG")), "ABCDEF");
        assert!(after("ABCDEFG").defeat_the_cache());
    }

    #[test]
    fn two_classes_that_take_turns_defeat_the_cache_but_stay_known() {
        assert!(!after(&"AB".repeat(6)).defeat_the_cache());
        let seen = after(&"AB".repeat(7));
        assert!(seen.defeat_the_cache() && !seen.more);
    }

    #[test]
    fn a_class_that_may_be_unloaded_is_not_kept() {
        assert_eq!(classes(after("?")), "");
        assert!(after("?").defeat_the_cache());
    }
}
