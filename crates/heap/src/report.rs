//! What a collection did, as plain data.

use std::ops::AddAssign;
use std::time::Duration;

use crate::object::MAX_AGE;

/// Bytes in the survivor space, by age.
pub(crate) type AgeTable = [usize; MAX_AGE as usize + 1];

/// Which spaces a collection covered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Eden and the survivor space.
    #[default]
    Young,
    /// The whole heap.
    Full,
}

/// A number of bytes for each space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub eden: usize,
    pub survivor: usize,
    pub old: usize,
    /// The large space and the pinned one.
    pub large: usize,
}

impl Usage {
    pub const NONE: Self = Self { eden: 0, survivor: 0, old: 0, large: 0 };

    /// In the order of the fields.
    pub fn by_space(&self) -> [usize; 4] {
        [self.eden, self.survivor, self.old, self.large]
    }

    /// The sum over all spaces.
    pub fn total(&self) -> usize {
        self.eden + self.survivor + self.tenured()
    }

    pub(crate) fn tenured(&self) -> usize {
        self.old + self.large
    }
}

/// A count of objects and of their bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub objects: usize,
    pub bytes: usize,
}

impl Tally {
    #[inline(always)]
    pub(crate) fn count(&mut self, size: usize) {
        self.objects += 1;
        self.bytes += size;
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.objects += other.objects;
        self.bytes += other.bytes;
    }
}

/// The outcome of one collection.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub kind: Kind,
    pub before: Usage,
    pub after: Usage,
    /// [`Heap::committed`](crate::Heap::committed) afterwards.
    pub capacity: usize,
    /// Eden's size afterwards.
    pub eden_capacity: usize,
    /// What moved from a young space to the old one.
    pub promoted: Tally,
    /// What was copied to the survivor space.
    pub survived: Tally,
    /// Bytes in the survivor space afterwards, by age.
    pub ages: AgeTable,
    /// The age at which the next young collection promotes.
    pub tenuring_threshold: u8,
    /// A young collection promoted more than the heap had room for, and a full one had to follow.
    pub promotion_failed: bool,
    /// The references that were handed to [`World::pending`](crate::World::pending).
    pub pending_references: usize,
    /// The most threads that worked beside the caller at any time.
    pub helpers: usize,
    pub duration: Duration,
}

impl Report {
    pub(crate) fn note_helpers(&mut self, count: usize) {
        self.helpers = self.helpers.max(count);
    }
}
