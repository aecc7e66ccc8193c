//! The policy: how big each space is, when objects are promoted, and when a full collection is due.
//!
//! By default Eden adapts to the program, and large objects skip it. A flag that sizes the generations asks for
//! those of HotSpot's serial collector instead, which textbooks describe: the young spaces are in fixed proportions,
//! and whatever fits in Eden starts there.
//!
//! The policy counts bytes and never reads a clock, so a program with one thread collects at the same points on every
//! run, until threads share a young collection.

use crate::object::MAX_AGE;
use crate::report::AgeTable;

const MB: usize = 1 << 20;

/// Small enough to stay in the cache, and big enough for most objects to die in it.
const FIRST_EDEN: usize = 4 * MB;
/// Beyond this size Eden grows only after so many collections at one size, or after a costly one. Otherwise a short
/// program would pay for memory that it hardly uses.
const CHEAP_EDEN: usize = 8 * MB;
const PROBATION: u32 = 10;
const COSTLY_COPY: usize = 3 * MB;
/// Beyond this size it grows only in step with the tenured data.
const MODEST_EDEN: usize = 32 * MB;
const LARGEST_EDEN: usize = 128 * MB;
/// Eden shrinks if a collection copies more than this, which bounds the pause when most objects survive.
const LONGEST_COPY: usize = 48 * MB;
/// While Eden adapts, this is its size over a survivor space's.
const ADAPTIVE_SURVIVOR_RATIO: usize = 4;
/// Fewer bytes than this cost too little to copy to be worth promoting early.
const MANY_SURVIVORS: usize = MB / 2;
/// While Eden adapts, objects of this size skip it.
const LARGE_OBJECT: usize = MB;
/// HotSpot's values for the ratio that is not given.
const SURVIVOR_RATIO: usize = 8;
const NEW_RATIO: usize = 2;
/// The least and the most that flags can ask for.
const SMALLEST_YOUNG: usize = 64 << 10;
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
    /// `-Xmn`: a fixed size for Eden and both survivor spaces.
    pub young: Option<usize>,
    /// `-XX:NewRatio`: the tenured spaces' size over the young ones'. `-Xmn` overrides it.
    pub new_ratio: Option<usize>,
    /// `-XX:SurvivorRatio`: Eden's size over a survivor space's.
    pub survivor_ratio: Option<usize>,
    /// `-XX:TargetSurvivorRatio`: objects are promoted early if they would fill more of a survivor space, in percent.
    pub target_survivor_percent: u8,
    /// `-XX:MaxTenuringThreshold`: the young collections that an object survives before it is promoted.
    pub tenuring_threshold: u8,
    /// `-XX:PretenureSizeThreshold`: objects of this size or more skip Eden, and smaller ones that fit do not.
    pub pretenure_size: Option<usize>,
    /// `-XX:+UseTLAB`.
    pub use_tlab: bool,
    /// Check the heap before and after each collection, and panic if it is damaged.
    pub verify: bool,
    /// Share even the shortest collection among threads, in the smallest pieces, to test that.
    pub shares_eagerly: bool,
}

/// What decides Eden's size between its bounds.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    /// How much survives the young collections.
    Adaptive,
    /// The size of the tenured spaces, which is this many times that of the young ones.
    InProportion { new_ratio: usize },
}

pub(crate) struct Sizing {
    pub maximum: usize,
    initial: usize,
    /// The size that Eden has when the budget allows it, and its bounds.
    pub eden: usize,
    smallest_eden: usize,
    pub largest_eden: usize,
    growth: Growth,
    /// Objects of this size or more skip Eden.
    pub large_size: usize,
    /// Eden's size over a survivor space's.
    survivor_ratio: usize,
    target_survivor_percent: usize,
    pub tenuring_threshold: u8,
    largest_tenuring_threshold: u8,
    /// A full collection is due once the tenured spaces hold more than this.
    pub tenured_limit: usize,
    /// Young collections since Eden last grew.
    young_collections: u32,
    /// Young collections in a row that found next to nothing alive.
    quiet_collections: u32,
    /// The bytes that survived their first collection in the last one.
    first_survivors: usize,
}

/// Eden stops doubling at this size, so that it stays in proportion to the rest of the heap.
fn justified_eden(tenured: usize) -> usize {
    MODEST_EDEN.max(tenured / 2)
}

/// Headroom in proportion to the live data makes the cost of collection for each allocated byte a constant.
fn with_headroom(live: usize) -> usize {
    live + LEAST_HEADROOM.max(live / 4 * 3)
}

fn whole_pages(size: usize) -> usize {
    size.next_multiple_of(4096)
}

/// Eden's part of the young spaces.
fn eden_within(young: usize, survivor_ratio: usize) -> usize {
    let young = young.clamp(SMALLEST_YOUNG, LARGEST_YOUNG);
    let survivor = young / survivor_ratio.saturating_add(2);
    whole_pages(young - 2 * survivor)
}

/// The shape of the young spaces.
struct YoungSpaces {
    smallest_eden: usize,
    largest_eden: usize,
    survivor_ratio: usize,
    growth: Growth,
    /// Objects of this size or more skip Eden, unless `-XX:PretenureSizeThreshold` says otherwise.
    large_size: usize,
}

impl YoungSpaces {
    fn adaptive(config: &Config, maximum: usize) -> Self {
        // Eden starts with room for a few of the largest objects that it is asked to take.
        let first_eden = FIRST_EDEN.max(config.pretenure_size.unwrap_or(0).saturating_mul(4));
        let largest_eden = whole_pages(LARGEST_EDEN.min(maximum / 4));
        let smallest_eden = whole_pages(first_eden.min(largest_eden));
        let large_size = LARGE_OBJECT.min(smallest_eden / 4);
        Self {
            smallest_eden,
            largest_eden,
            survivor_ratio: ADAPTIVE_SURVIVOR_RATIO,
            growth: Growth::Adaptive,
            large_size,
        }
    }

    fn in_proportion(config: &Config, maximum: usize) -> Self {
        let survivor_ratio = config.survivor_ratio.unwrap_or(SURVIVOR_RATIO).max(1);
        let new_ratio = config.new_ratio.unwrap_or(NEW_RATIO);
        let eden_for = |heap: usize| {
            let young = config.young.unwrap_or(heap / new_ratio.saturating_add(1));
            eden_within(young.min(maximum), survivor_ratio)
        };
        let (smallest_eden, largest_eden) = (eden_for(config.initial.min(maximum)), eden_for(maximum));
        let growth = Growth::InProportion { new_ratio };
        Self { smallest_eden, largest_eden, survivor_ratio, growth, large_size: smallest_eden }
    }
}

impl Sizing {
    pub fn new(config: &Config) -> Sizing {
        let maximum = config.maximum.clamp(MB, LARGEST_HEAP);
        let YoungSpaces { smallest_eden, largest_eden, survivor_ratio, growth, large_size } =
            match config.young.or(config.new_ratio).or(config.survivor_ratio) {
                None => YoungSpaces::adaptive(config, maximum),
                Some(_) => YoungSpaces::in_proportion(config, maximum),
            };
        // Whatever the threshold, an object must fit in Eden at its smallest.
        let threshold = config.pretenure_size.filter(|&size| size > 0);
        let large_size = threshold.unwrap_or(large_size).min(smallest_eden);
        let tenuring_threshold = config.tenuring_threshold.min(MAX_AGE);
        let mut sizing = Sizing {
            maximum: maximum.min(LARGEST_HEAP - largest_eden.saturating_sub(LARGEST_EDEN) * 3),
            initial: config.initial.min(maximum),
            eden: smallest_eden,
            smallest_eden,
            largest_eden,
            growth,
            large_size,
            survivor_ratio,
            target_survivor_percent: config.target_survivor_percent.into(),
            tenuring_threshold,
            largest_tenuring_threshold: tenuring_threshold,
            tenured_limit: 0,
            young_collections: 0,
            quiet_collections: 0,
            first_survivors: 0,
        };
        sizing.set_tenured_limit(0);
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
        if self.growth == Growth::Adaptive && allocated >= self.eden / 2 {
            self.young_collections = self.young_collections.saturating_add(1);
            self.quiet_collections = if work < self.eden / 256 { self.quiet_collections + 1 } else { 0 };
            if work > LONGEST_COPY {
                self.halve_eden();
            } else if work > self.eden / 24 {
                // A larger Eden gives objects longer to die, which is worth more here than the cache.
                let has_earned_it = self.eden < CHEAP_EDEN || self.young_collections > PROBATION || work > COSTLY_COPY;
                if has_earned_it && self.eden < justified_eden(tenured) && work * 2 <= LONGEST_COPY {
                    self.eden = (self.eden * 2).min(self.largest_eden);
                    self.young_collections = 0;
                }
            } else if self.quiet_collections == 8 {
                self.halve_eden();
            }
        }
        // Promote early enough to keep the survivor space partly empty, so that it has room for the youngest objects.
        let mut total = 0;
        let crowded = ages.iter().position(|bytes| {
            total += bytes;
            total > self.survivor() * self.target_survivor_percent / 100
        });
        self.tenuring_threshold = crowded.map_or(MAX_AGE, |age| age as u8).min(self.largest_tenuring_threshold);
        // If many objects survive twice, and few die in between, copying them yet again would be in vain.
        let are_long_lived = ages[2] >= MANY_SURVIVORS && ages[2] >= self.first_survivors / 4 * 3;
        if self.growth == Growth::Adaptive && are_long_lived {
            self.tenuring_threshold = self.tenuring_threshold.min(2);
        }
        self.first_survivors = ages[1];
    }

    fn halve_eden(&mut self) {
        self.eden = (self.eden / 2).next_multiple_of(4096).max(self.smallest_eden);
        self.quiet_collections = 0;
    }

    /// Adapts to the `live` bytes that a full collection left.
    pub fn after_full(&mut self, live: usize) {
        match self.growth {
            Growth::Adaptive => {
                while self.eden > self.smallest_eden && self.eden / 2 >= justified_eden(live) {
                    self.halve_eden();
                }
            }
            Growth::InProportion { new_ratio } => {
                let young = with_headroom(live) / new_ratio.max(1);
                self.eden = eden_within(young, self.survivor_ratio).clamp(self.smallest_eden, self.largest_eden);
            }
        }
        self.set_tenured_limit(live);
    }

    fn set_tenured_limit(&mut self, live: usize) {
        let wanted = with_headroom(live).max(self.initial.saturating_sub(self.young()));
        let left_for_young = self.young().min(self.maximum.saturating_sub(live) / 2);
        self.tenured_limit = wanted.min(self.maximum - left_for_young);
    }
}
