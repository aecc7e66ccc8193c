//! The policy: how big each space is, when objects are promoted, and when a full collection is due.
//!
//! It counts bytes and never reads a clock, so a single-threaded program collects at the same points on every run.

use crate::object::MAX_AGE;
use crate::report::AgeTable;

const MB: usize = 1 << 20;

/// Small enough to stay in the cache, and big enough for most objects to die in it.
const FIRST_EDEN: usize = 4 * MB;
/// Eden may always grow to this size, and beyond it only in step with the tenured data.
const MODEST_EDEN: usize = 16 * MB;
const LARGEST_EDEN: usize = 128 * MB;
/// The most that `-Xmn` can ask for.
const LARGEST_YOUNG: usize = 2048 * MB;
/// The least growth of the tenured spaces between two full collections, where `-Xmx` allows it.
const LEAST_HEADROOM: usize = 16 * MB;
/// The most that fits, with the young spaces and their slack, in the addresses that a reference can reach.
const LARGEST_HEAP: usize = 27 * 1024 * MB;

/// The heap's command-line options.
#[derive(Clone, Debug)]
pub struct Config {
    /// `-Xms`: how far the heap may fill before its first full collection.
    pub initial: usize,
    /// `-Xmx`. At most 27 GB of it is used.
    pub maximum: usize,
    /// `-Xmn`: a fixed size for Eden and both survivor spaces. Without it, they adapt to the program.
    pub young: Option<usize>,
    /// `-XX:MaxTenuringThreshold`: the young collections that an object survives before it is promoted.
    pub tenuring_threshold: u8,
    /// `-XX:PretenureSizeThreshold`: objects of this size or more skip Eden.
    pub pretenure_size: Option<usize>,
    /// `-XX:+UseTLAB`.
    pub use_tlab: bool,
    /// Check the heap before and after each collection, and panic if it is damaged.
    pub verify: bool,
}

pub(crate) struct Sizing {
    pub maximum: usize,
    initial: usize,
    /// The size that Eden has when the budget allows it, and its bounds.
    pub eden: usize,
    smallest_eden: usize,
    pub largest_eden: usize,
    /// Eden's size over a survivor space's.
    survivor_ratio: usize,
    pub tenuring_threshold: u8,
    largest_tenuring_threshold: u8,
    /// A full collection is due once the tenured spaces hold more than this.
    pub tenured_limit: usize,
    /// Young collections in a row that found next to nothing alive.
    quiet_collections: u32,
}

/// Eden stops doubling at this size, so that it stays in proportion to the rest of the heap.
fn justified_eden(tenured: usize) -> usize {
    MODEST_EDEN.max(tenured / 2)
}

impl Sizing {
    pub fn new(config: &Config) -> Sizing {
        let maximum = config.maximum.clamp(MB, LARGEST_HEAP);
        let whole_pages = |size: usize| size.next_multiple_of(4096);
        let (smallest_eden, largest_eden, survivor_ratio) = match config.young {
            Some(young) => {
                let eden = whole_pages(young.clamp(64 << 10, LARGEST_YOUNG.min(maximum)) / 10 * 8);
                (eden, eden, 8)
            }
            None => (whole_pages(FIRST_EDEN.min(maximum / 4)), whole_pages(LARGEST_EDEN.min(maximum / 4)), 4),
        };
        let tenuring_threshold = config.tenuring_threshold.min(MAX_AGE);
        let mut sizing = Sizing {
            maximum: maximum.min(LARGEST_HEAP - largest_eden.saturating_sub(LARGEST_EDEN) * 3),
            initial: config.initial.min(maximum),
            eden: smallest_eden,
            smallest_eden,
            largest_eden,
            survivor_ratio,
            tenuring_threshold,
            largest_tenuring_threshold: tenuring_threshold,
            tenured_limit: 0,
            quiet_collections: 0,
        };
        sizing.after_full(0);
        sizing
    }

    pub fn survivor(&self) -> usize {
        self.eden / self.survivor_ratio
    }

    pub fn largest_survivor(&self) -> usize {
        self.largest_eden / self.survivor_ratio
    }

    fn young(&self) -> usize {
        self.eden + 2 * self.survivor()
    }

    /// The size that the heap has grown to.
    pub fn capacity(&self, tenured: usize) -> usize {
        (self.tenured_limit.max(tenured) + self.young()).clamp(self.initial.min(self.maximum), self.maximum)
    }

    /// Adapts to a young collection that emptied `allocated` bytes of Eden at a cost of `work`, in bytes copied.
    pub fn after_young(&mut self, allocated: usize, work: usize, tenured: usize, ages: &AgeTable) {
        // A collection that was asked for early says nothing about Eden's size.
        if allocated >= self.eden / 2 {
            self.quiet_collections = if work < self.eden / 256 { self.quiet_collections + 1 } else { 0 };
            if work > self.eden / 24 {
                // A larger Eden gives objects longer to die, which is worth more here than the cache.
                if self.eden < justified_eden(tenured) {
                    self.eden = (self.eden * 2).min(self.largest_eden);
                }
            } else if self.quiet_collections == 8 {
                self.halve_eden();
            }
        }
        // Promote early enough to keep the survivor space half empty, so that it has room for the youngest objects.
        let mut total = 0;
        let crowded = ages.iter().position(|bytes| {
            total += bytes;
            total > self.survivor() / 2
        });
        self.tenuring_threshold = crowded.map_or(MAX_AGE, |age| age as u8).min(self.largest_tenuring_threshold);
    }

    fn halve_eden(&mut self) {
        self.eden = (self.eden / 2).next_multiple_of(4096).max(self.smallest_eden);
        self.quiet_collections = 0;
    }

    /// Sets the next full collection by the `live` bytes that this one left. Headroom in proportion to the live data
    /// makes the cost of collection for each allocated byte a constant.
    pub fn after_full(&mut self, live: usize) {
        while self.eden > self.smallest_eden && self.eden / 2 >= justified_eden(live) {
            self.halve_eden();
        }
        let wanted = (live + LEAST_HEADROOM.max(live / 4 * 3)).max(self.initial.saturating_sub(self.young()));
        let left_for_young = self.young().min(self.maximum.saturating_sub(live) / 2);
        self.tenured_limit = wanted.min(self.maximum - left_for_young);
    }
}
