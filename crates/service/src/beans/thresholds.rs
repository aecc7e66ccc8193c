//! The thresholds of the memory pools. Each has a sensor in the library, which counts and notifies when the VM trips it.
//!
//! A usage threshold trips once as the pool grows past it, and again only after the pool has fallen below. A collection
//! threshold trips after each collection that leaves the pool above it.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use events::GcKind;
use natives::table::{Table, checked};
use runtime::totals::{Occupancy, Totals};
use runtime::{ConstantCell, Handle, Result, Thread, boot_loader, native};

use super::memory::{MANAGERS, POOLS, Pool};
use super::notifier;

const USAGE: usize = 0;
const COLLECTION: usize = 1;

struct Threshold {
    /// Zero if there is none.
    bytes: AtomicUsize,
    sensor: OnceLock<ConstantCell>,
    is_tripped: AtomicBool,
}

/// Of each of the two kinds, for each pool.
static THRESHOLDS: [[Threshold; POOLS.len()]; 2] = [const { [const { Threshold::new() }; POOLS.len()] }; 2];

pub static NATIVES: Table = checked(&[(
    "sun/management/MemoryPoolImpl",
    &[
        ("setPoolUsageSensor", "(Lsun/management/Sensor;)V", native!(set_sensor::<USAGE>)),
        ("setPoolCollectionSensor", "(Lsun/management/Sensor;)V", native!(set_sensor::<COLLECTION>)),
        ("setUsageThreshold0", "(JJ)V", native!(set_bytes::<USAGE>)),
        ("setCollectionThreshold0", "(JJ)V", native!(set_bytes::<COLLECTION>)),
    ],
)]);

fn set_sensor<const KIND: usize>(thread: &mut Thread, pool: Handle, sensor: Handle) -> Result<()> {
    let cell = boot_loader().new_cell(thread)?;
    cell.set(thread, Some(sensor));
    THRESHOLDS[KIND][Pool::of_bean(thread, pool) as usize].sensor.get_or_init(|| cell);
    Ok(())
}

fn set_bytes<const KIND: usize>(thread: &mut Thread, pool: Handle, _old: i64, bytes: i64) -> Result<()> {
    THRESHOLDS[KIND][Pool::of_bean(thread, pool) as usize].bytes.store(bytes as usize, Relaxed);
    notifier::start(thread)
}

pub fn is_any_set() -> bool {
    THRESHOLDS.iter().flatten().any(Threshold::is_set)
}

pub fn is_usage_watched() -> bool {
    THRESHOLDS[USAGE].iter().any(Threshold::is_set)
}

pub fn check_usage(thread: &mut Thread, moment: &Occupancy) -> Result<()> {
    for pool in POOLS {
        let threshold = &THRESHOLDS[USAGE][pool as usize];
        if threshold.is_passed(pool, moment) != threshold.is_tripped.load(Relaxed) {
            threshold.tell_sensor(thread, pool, moment)?;
        }
    }
    Ok(())
}

pub fn check_collection(thread: &mut Thread, kind: GcKind, totals: &Totals) -> Result<()> {
    check_usage(thread, &totals.before)?;
    check_usage(thread, &totals.after)?;
    for &pool in MANAGERS[kind as usize].1 {
        let threshold = &THRESHOLDS[COLLECTION][pool as usize];
        if threshold.is_passed(pool, &totals.after) || threshold.is_tripped.load(Relaxed) {
            threshold.tell_sensor(thread, pool, &totals.after)?;
        }
    }
    Ok(())
}

impl Threshold {
    const fn new() -> Self {
        Self { bytes: AtomicUsize::new(0), sensor: OnceLock::new(), is_tripped: AtomicBool::new(false) }
    }

    fn is_set(&self) -> bool {
        self.bytes.load(Relaxed) > 0
    }

    fn is_passed(&self, pool: Pool, moment: &Occupancy) -> bool {
        (1..=pool.used(moment)).contains(&self.bytes.load(Relaxed))
    }

    fn tell_sensor(&self, thread: &mut Thread, pool: Pool, moment: &Occupancy) -> Result<()> {
        let Some(sensor) = self.sensor.get().and_then(|cell| cell.handle(thread)) else { return Ok(()) };
        let is_passed = self.is_passed(pool, moment);
        self.is_tripped.store(is_passed, Relaxed);
        if !is_passed {
            return thread.call_virtual(sensor, "clear", "()V", &[]).map(drop);
        }
        let arguments = [1.into(), pool.usage(thread, moment)?.into()];
        thread.call_virtual(sensor, "trigger", "(ILjava/lang/management/MemoryUsage;)V", &arguments).map(drop)
    }
}
