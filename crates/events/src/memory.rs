//! The parts of the events about the heap. All sizes are in bytes.

use std::time::Duration;

/// Where a new object was placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    /// The thread's own buffer in Eden, by a pointer bump.
    Tlab,
    /// Shared Eden, by compare-and-swap.
    Eden,
    /// The free-list space of large objects.
    Large,
}

/// An instance field's place in its object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldSlot {
    /// The field's name.
    pub name: String,
    /// Its descriptor.
    pub descriptor: String,
    /// From the start of the object.
    pub offset: u32,
    /// 1, 2, 4 or 8.
    pub size: u32,
}

/// Which spaces a collection covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GcKind {
    /// Eden and the survivor space, by copying.
    #[default]
    Young,
    /// The whole heap, by marking and compacting.
    Full,
}

/// Why a collection ran.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GcCause {
    /// An object did not fit in Eden.
    #[default]
    AllocationFailure,
    /// An object did not fit in the large space.
    LargeAllocation,
    /// The old space could not take what a young collection would promote.
    PromotionFailure,
    /// The last try before `OutOfMemoryError`, which clears soft references.
    LastResort,
    /// Class metadata has grown enough to look for loaders to unload.
    Metadata,
    /// `System.gc()`.
    Explicit,
    /// `-XX:+StressGC`.
    Stress,
}

/// How full one space is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpaceUsage {
    /// What objects take, dead or alive.
    pub used: u64,
    /// What the space can hold at its present size.
    pub capacity: u64,
}

/// How full each space is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeapUsage {
    /// Where new objects go.
    pub eden: SpaceUsage,
    /// The survivor space that is in use.
    pub survivor: SpaceUsage,
    /// Where promoted objects go.
    pub old: SpaceUsage,
    /// Where large objects go.
    pub large: SpaceUsage,
}

impl HeapUsage {
    /// The sum of the spaces.
    pub fn total(&self) -> SpaceUsage {
        let spaces = [self.eden, self.survivor, self.old, self.large];
        SpaceUsage {
            used: spaces.iter().map(|space| space.used).sum(),
            capacity: spaces.iter().map(|space| space.capacity).sum(),
        }
    }
}

/// What one collection did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    /// Counts all collections, from 0.
    pub number: u64,
    /// Young or full.
    pub kind: GcKind,
    /// Why it ran.
    pub cause: GcCause,
    /// The heap as the collection found it.
    pub before: HeapUsage,
    /// The heap as the collection left it.
    pub after: HeapUsage,
    /// `ages[n]` is the bytes now in the survivor space that have survived `n` collections.
    pub ages: Vec<u64>,
    /// The age at which an object is promoted.
    pub tenuring_threshold: u8,
    /// The bytes moved from the young spaces to the old one.
    pub promoted: u64,
    /// How long the world was stopped.
    pub pause: Duration,
}
