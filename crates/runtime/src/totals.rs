//! What is remembered of past collections, for the management beans.

use std::sync::OnceLock;
use std::time::Duration;

use events::{GcCause, GcKind};
use heap::Usage;
use parking_lot::Mutex;

/// How full the heap and the method area were at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Occupancy {
    pub used: Usage,
    pub capacity: Usage,
    pub metaspace: usize,
    /// The VM's uptime.
    pub at: Duration,
}

impl Occupancy {
    const NONE: Self = Self { used: Usage::NONE, capacity: Usage::NONE, metaspace: 0, at: Duration::ZERO };

    pub fn now() -> Self {
        let heap = crate::heap();
        Self {
            used: heap.usage(),
            capacity: heap.capacities(),
            metaspace: crate::metaspace::used(),
            at: crate::uptime(),
        }
    }

    /// The bytes in use in Eden, in the survivor space, in the tenured spaces together, and in the method area.
    pub fn by_pool(&self) -> [usize; 4] {
        [self.used.eden, self.used.survivor, self.used.old + self.used.large, self.metaspace]
    }
}

/// The collections of one kind so far, and the details of the latest.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    pub count: u64,
    pub time: Duration,
    pub cause: GcCause,
    pub before: Occupancy,
    pub after: Occupancy,
}

const NO_COLLECTIONS: Totals = Totals {
    count: 0,
    time: Duration::ZERO,
    cause: GcCause::AllocationFailure,
    before: Occupancy::NONE,
    after: Occupancy::NONE,
};

/// In the order of `GcKind`.
static TOTALS: Mutex<[Totals; 2]> = Mutex::new([NO_COLLECTIONS; 2]);
static PEAK: Mutex<[usize; 4]> = Mutex::new([0; 4]);
static OBSERVER: OnceLock<fn(GcKind, &Totals)> = OnceLock::new();

pub fn totals(kind: GcKind) -> Totals {
    TOTALS.lock()[kind as usize]
}

/// From now on each collection ends with a call of `observe`, while the world is stopped. The first `observe` stays.
pub fn after_each(observe: fn(GcKind, &Totals)) {
    OBSERVER.get_or_init(|| observe);
}

/// The most that each part of [`Occupancy::by_pool`] has held.
pub fn peak() -> [usize; 4] {
    raise_peak(&Occupancy::now())
}

/// Forgets one of those peaks.
pub fn reset_peak(part: usize) {
    PEAK.lock().iter_mut().skip(part).take(1).for_each(|peak| *peak = 0);
}

fn raise_peak(moment: &Occupancy) -> [usize; 4] {
    let mut peak = PEAK.lock();
    *peak = std::array::from_fn(|part| peak[part].max(moment.by_pool()[part]));
    *peak
}

/// What the latest collection of either kind left in use.
pub(crate) fn used_after_latest() -> usize {
    let latest = TOTALS.lock().into_iter().max_by_key(|totals| totals.after.at);
    latest.map_or(0, |totals| totals.after.used.total())
}

pub(crate) fn count() -> u64 {
    TOTALS.lock().iter().map(|totals| totals.count).sum()
}

/// Counts a collection before it is reported, since a listener tells from the count that objects have moved.
pub(crate) fn raise_count(kind: GcKind) {
    TOTALS.lock()[kind as usize].count += 1;
}

/// Adds the rest of what is known of that collection, once it has ended.
pub(crate) fn add(kind: GcKind, cause: GcCause, before: Occupancy, pause: Duration) {
    raise_peak(&before);
    let so_far = totals(kind);
    let new = Totals { count: so_far.count, time: so_far.time + pause, cause, before, after: Occupancy::now() };
    TOTALS.lock()[kind as usize] = new;
    OBSERVER.get().inspect(|observe| observe(kind, &new));
}
