//! The sets of events that a listener can ask for.

/// A set of topics. Every event belongs to exactly one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topics(u32);

impl Topics {
    /// The empty set.
    pub const NONE: Topics = Topics(0);
    /// Loading, linking and unloading of classes.
    pub const LOAD: Topics = Topics(1);
    /// Initialization of classes.
    pub const INIT: Topics = Topics(1 << 1);
    /// Every allocation, TLAB refills, and the layout of classes.
    pub const ALLOC: Topics = Topics(1 << 2);
    /// Collections.
    pub const GC: Topics = Topics(1 << 3);
    /// Changes of a lock's state.
    pub const LOCKS: Topics = Topics(1 << 4);
    /// The decisions of escape analysis.
    pub const ESCAPE: Topics = Topics(1 << 5);
    /// Each bytecode of the methods that [`Listener::steps`](crate::Listener::steps) chooses.
    pub const STEP: Topics = Topics(1 << 6);
    /// What the program writes to its standard output and error.
    pub const OUTPUT: Topics = Topics(1 << 7);
    /// Each line and return of the methods that [`Listener::steps_lines`](crate::Listener::steps_lines) chooses,
    /// and checkpoints.
    pub const LINES: Topics = Topics(1 << 8);
    /// Uncaught exceptions, and the end of the run.
    pub const END: Topics = Topics(1 << 9);
    /// With another topic: its [`Finding`](crate::Finding)s, and the [`Reason`](crate::Reason)s of its events.
    pub const REASONS: Topics = Topics(1 << 10);
    /// With [`REASONS`](Self::REASONS): each time that a virtual thread is mounted, unmounted or pinned.
    pub const THREADS: Topics = Topics(1 << 11);
    /// Every topic.
    pub const ALL: Topics = Topics(0xfff);

    /// The set as a word, to keep in an atomic.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The inverse of [`bits`](Self::bits). Bits that name no topic are dropped.
    pub const fn from_bits(bits: u32) -> Topics {
        Topics(bits & Self::ALL.0)
    }

    /// Whether every topic of `other` is in this set.
    pub const fn contains(self, other: Topics) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether any topic of `other` is in this set.
    pub const fn intersects(self, other: Topics) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the set has no topic.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl std::ops::BitOr for Topics {
    type Output = Topics;

    fn bitor(self, other: Topics) -> Topics {
        Topics(self.0 | other.0)
    }
}

impl std::ops::BitOrAssign for Topics {
    fn bitor_assign(&mut self, other: Topics) {
        self.0 |= other.0;
    }
}

#[cfg(test)]
mod tests {
    use super::Topics;

    #[test]
    fn contains_needs_every_topic_and_intersects_any() {
        let set = Topics::LOAD | Topics::GC;
        assert!(set.contains(Topics::GC));
        assert!(!set.contains(Topics::GC | Topics::INIT));
        assert!(set.intersects(Topics::GC | Topics::INIT));
        assert!(!set.intersects(Topics::INIT));
    }

    #[test]
    fn unknown_bits_are_dropped() {
        assert_eq!(Topics::from_bits(u32::MAX), Topics::ALL);
        assert_eq!(Topics::from_bits(Topics::STEP.bits()), Topics::STEP);
    }
}
