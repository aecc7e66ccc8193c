//! The collectors' beans: their totals, the details of the latest collection, and a notification of each.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use events::{GcCause, GcKind};
use natives::pure;
use natives::table::{Table, checked};
use runtime::totals::{self, Occupancy, Totals};
use runtime::{Handle, KnownClass, Result, Thread, Value, known_classes, native, strings};

use super::memory::{self, MANAGERS, POOLS};
use super::notifier;

static GC_INFO: KnownClass = KnownClass::new("com/sun/management/GcInfo");

/// Whether each bean has a listener, in the order of `GcKind`.
static IS_HEARD: [AtomicBool; 2] = [const { AtomicBool::new(false) }; 2];

pub static NATIVES: Table = checked(&[
    (
        "sun/management/GarbageCollectorImpl",
        &[
            ("getCollectionCount", "()J", native!(|thread: &mut Thread, it| Ok(totals_of(thread, it).count as i64))),
            (
                "getCollectionTime",
                "()J",
                native!(|thread: &mut Thread, it| Ok(totals_of(thread, it).time.as_millis() as i64)),
            ),
        ],
    ),
    (
        "com/sun/management/internal/GcInfoBuilder",
        &[
            // A collector may add attributes of its own to a `GcInfo`. Ours add none.
            ("getNumGcExtAttributes", "(Ljava/lang/management/GarbageCollectorMXBean;)I", pure!(|| 0)),
            (
                "fillGcAttributeInfo",
                "(Ljava/lang/management/GarbageCollectorMXBean;I[Ljava/lang/String;[C[Ljava/lang/String;)V",
                pure!(|| ()),
            ),
            (
                "getLastGcInfo0",
                "(Ljava/lang/management/GarbageCollectorMXBean;I[Ljava/lang/Object;[C\
                 [Ljava/lang/management/MemoryUsage;[Ljava/lang/management/MemoryUsage;)Lcom/sun/management/GcInfo;",
                native!(latest),
            ),
        ],
    ),
    (
        "com/sun/management/internal/GarbageCollectorExtImpl",
        &[("setNotificationEnabled", "(Lcom/sun/management/GarbageCollectorMXBean;Z)V", native!(set_heard))],
    ),
]);

fn totals_of(thread: &Thread, collector: Handle) -> Totals {
    totals::totals(memory::kind_of_collector(thread, collector))
}

fn latest<'s>(thread: &mut Thread<'s>, builder: Handle, collector: Handle) -> Result<Option<Handle<'s>>> {
    let totals = totals_of(thread, collector);
    (totals.count > 0).then(|| gc_info(thread, builder.into(), &totals)).transpose()
}

fn gc_info<'s>(thread: &mut Thread<'s>, builder: Value, totals: &Totals) -> Result<Handle<'s>> {
    const DESCRIPTOR: &str = "(Lcom/sun/management/internal/GcInfoBuilder;JJJ\
                              [Ljava/lang/management/MemoryUsage;[Ljava/lang/management/MemoryUsage;[Ljava/lang/Object;)V";
    let [start, end] = [totals.before, totals.after].map(|moment| Value::Long(moment.at.as_millis() as i64));
    let (before, after) = (usages(thread, &totals.before)?, usages(thread, &totals.after)?);
    let any = known_classes::OBJECT.get(thread)?;
    let no_attributes = thread.new_array_of(any, 0)?.into();
    let class = GC_INFO.get(thread)?;
    let id = Value::Long(totals.count as i64);
    thread.construct(class, DESCRIPTOR, &[builder, id, start, end, before, after, no_attributes])
}

/// One for each pool.
fn usages<'s>(thread: &mut Thread<'s>, moment: &Occupancy) -> Result<Value<'s>> {
    let class = memory::USAGE.get(thread)?;
    thread.new_array_from(class, &POOLS, |thread, pool| pool.usage(thread, moment).map(Some)).map(Value::from)
}

fn set_heard(thread: &mut Thread, _: Handle, collector: Handle, is_heard: bool) -> Result<()> {
    notifier::start(thread)?;
    IS_HEARD[memory::kind_of_collector(thread, collector) as usize].store(is_heard, Relaxed);
    Ok(())
}

pub fn is_heard(kind: GcKind) -> bool {
    IS_HEARD[kind as usize].load(Relaxed)
}

/// Tells the listeners of a collection.
pub fn announce(thread: &mut Thread, kind: GcKind, totals: &Totals) -> Result<()> {
    const DESCRIPTOR: &str = "(JLjava/lang/String;Ljava/lang/String;Ljava/lang/String;Lcom/sun/management/GcInfo;)V";
    let Some(bean) = memory::collector_of(thread, kind) else { return Ok(()) };
    let builder =
        thread.call_virtual(bean, "getGcInfoBuilder", "()Lcom/sun/management/internal/GcInfoBuilder;", &[])?;
    let action = if kind == GcKind::Young { "end of minor GC" } else { "end of major GC" };
    let mut arguments = vec![Value::Long(super::start_time() + totals.after.at.as_millis() as i64)];
    for text in [MANAGERS[kind as usize].0, action, cause_in_words(totals.cause)] {
        arguments.push(strings::new(thread, text)?.into());
    }
    arguments.push(gc_info(thread, builder, totals)?.into());
    thread.call_virtual(bean, "createGCNotification", DESCRIPTOR, &arguments).map(drop)
}

/// Metrics libraries know HotSpot's causes, which tell fewer apart than the log does.
fn cause_in_words(cause: GcCause) -> &'static str {
    match cause {
        GcCause::AllocationFailure | GcCause::LargeAllocation | GcCause::PromotionFailure | GcCause::LastResort => {
            "Allocation Failure"
        }
        GcCause::Metadata => "Metadata GC Threshold",
        GcCause::Explicit => "System.gc()",
        GcCause::Stress => "Stress",
    }
}
