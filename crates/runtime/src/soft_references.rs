//! When a soft reference is cleared although memory has not run out: HotSpot's rule of the least recently used.
//!
//! Each collection sets `SoftReference.clock`, and each use of a reference copies that to its `timestamp`. A reference
//! lasts `-XX:SoftRefLRUPolicyMSPerMB` on that clock for each megabyte that the last collection left free.

use crate::{FieldRef, KnownClass, KnownField, Obj, Object, Thread, Value};

const SOFT_REFERENCE: &str = "java/lang/ref/SoftReference";
static CLASS: KnownClass = KnownClass::new(SOFT_REFERENCE);
static TIMESTAMP: KnownField<i64> = KnownField::new(SOFT_REFERENCE, "timestamp");

/// The rule, as it stands for one collection.
pub(crate) struct SoftPolicy {
    /// The earliest time of last use for which a reference is kept.
    oldest_kept: i64,
}

impl SoftPolicy {
    /// `free` is what the last collection left of `-Xmx`, in bytes.
    pub fn new(thread: &Thread, free: usize) -> Self {
        let clock = clock(thread).map_or(0, |(mirror, field)| mirror.field(thread, &field).long());
        let lifetime = (free as u64 >> 20).saturating_mul(crate::settings().soft_reference_ms_per_mb);
        Self { oldest_kept: clock.saturating_sub_unsigned(lifetime) }
    }

    pub fn is_neglected(&self, reference: Obj) -> bool {
        reference.get(&TIMESTAMP) < self.oldest_kept
    }
}

/// Sets the clock to the VM's uptime, at the end of a collection.
pub(crate) fn advance_clock(thread: &Thread) {
    if let Some((mirror, field)) = clock(thread) {
        mirror.set_field(&field, Value::Long(crate::uptime().as_millis() as i64));
    }
}

/// The clock and the mirror that holds it, once there can be a soft reference.
fn clock<'t>(thread: &'t Thread) -> Option<(Obj<'t>, FieldRef)> {
    let class = CLASS.loaded()?;
    Some((class.existing_mirror(thread)?, class.field_named("clock")?))
}
