//! The memory beans: a pool for each space of the heap and one for the method area, and their managers.

use std::sync::OnceLock;

use events::GcKind;
use natives::pure;
use natives::table::{Table, checked};
use runtime::collection::{self, Totals};
use runtime::{ConstantCell, Handle, KnownClass, KnownMethod, Object, Result, Thread, Value};
use runtime::{boot_loader, heap, metaspace, native, options, strings};

const HELPER: &str = "sun/management/ManagementFactoryHelper";
static NEW_POOL: KnownMethod =
    KnownMethod::new(HELPER, "createMemoryPool", "(Ljava/lang/String;ZJJ)Ljava/lang/management/MemoryPoolMXBean;");
static NEW_MANAGER: KnownMethod =
    KnownMethod::new(HELPER, "createMemoryManager", "(Ljava/lang/String;)Ljava/lang/management/MemoryManagerMXBean;");
static POOL: KnownClass = KnownClass::new("java/lang/management/MemoryPoolMXBean");
static MANAGER: KnownClass = KnownClass::new("java/lang/management/MemoryManagerMXBean");
static USAGE: KnownClass = KnownClass::new("java/lang/management/MemoryUsage");

/// Monitoring tools tell the generations by these words in the names.
const POOLS: [&str; 5] = ["Eden Space", "Survivor Space", "Tenured Gen", "Large Object Space", "Metaspace"];
const METASPACE: usize = 4;
/// Each with the pools that it manages. The collectors come first, in the order of `GcKind`.
const MANAGERS: [(&str, &[usize]); 3] =
    [("Copy", &[0, 1]), ("MarkSweepCompact", &[0, 1, 2, 3]), ("Metaspace Manager", &[METASPACE])];

/// Each bean is made once, when it is first asked for.
struct MemoryBeans {
    pools: [OnceLock<ConstantCell>; POOLS.len()],
    managers: [OnceLock<ConstantCell>; MANAGERS.len()],
}

static BEANS: MemoryBeans = MemoryBeans {
    pools: [const { OnceLock::new() }; POOLS.len()],
    managers: [const { OnceLock::new() }; MANAGERS.len()],
};

const GET_POOLS: &str = "()[Ljava/lang/management/MemoryPoolMXBean;";
const GET_MANAGERS: &str = "()[Ljava/lang/management/MemoryManagerMXBean;";
const GET_USAGE: &str = "()Ljava/lang/management/MemoryUsage;";

pub static NATIVES: Table = checked(&[
    (
        "sun/management/MemoryImpl",
        &[
            ("getMemoryPools0", GET_POOLS, native!(|thread: &mut Thread| pools(thread, &[0, 1, 2, 3, METASPACE]))),
            ("getMemoryManagers0", GET_MANAGERS, native!(|thread: &mut Thread| managers(thread, None))),
            ("getMemoryUsage0", "(Z)Ljava/lang/management/MemoryUsage;", native!(total_usage)),
        ],
    ),
    (
        "sun/management/MemoryPoolImpl",
        &[
            ("getUsage0", GET_USAGE, native!(|thread: &mut Thread, it| pool_usage(thread, it, heap().usage()))),
            ("getPeakUsage0", GET_USAGE, native!(|thread: &mut Thread, it| pool_usage(thread, it, collection::peak()))),
            ("getCollectionUsage0", GET_USAGE, native!(collection_usage)),
            ("resetPeakUsage0", "()V", native!(reset_peak)),
            (
                "getMemoryManagers0",
                GET_MANAGERS,
                native!(|thread: &mut Thread, it| managers(thread, Some(index(thread, &BEANS.pools, it)))),
            ),
        ],
    ),
    (
        "sun/management/MemoryManagerImpl",
        &[(
            "getMemoryPools0",
            GET_POOLS,
            native!(|thread: &mut Thread, it| pools(thread, MANAGERS[index(thread, &BEANS.managers, it)].1)),
        )],
    ),
    (
        "sun/management/GarbageCollectorImpl",
        &[
            (
                "getCollectionCount",
                "()J",
                native!(|thread: &mut Thread, it: Handle| Ok(totals(thread, it).count as i64)),
            ),
            (
                "getCollectionTime",
                "()J",
                native!(|thread: &mut Thread, it: Handle| Ok(totals(thread, it).time.as_millis() as i64)),
            ),
        ],
    ),
    // No details of single collections are kept: there is no last `GcInfo`, and a listener hears of none.
    (
        "com/sun/management/internal/GcInfoBuilder",
        &[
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
                pure!(|| None::<Handle>),
            ),
        ],
    ),
    (
        "com/sun/management/internal/GarbageCollectorExtImpl",
        &[("setNotificationEnabled", "(Lcom/sun/management/GarbageCollectorMXBean;Z)V", pure!(|| ()))],
    ),
]);

fn index(thread: &Thread, beans: &[OnceLock<ConstantCell>], bean: Handle) -> usize {
    let is_it =
        |place: &OnceLock<ConstantCell>| place.get().and_then(|it| it.get(thread)).is_some_and(|it| it.is_same(bean));
    beans.iter().position(is_it).unwrap_or_default()
}

fn reset_peak(thread: &mut Thread, pool: Handle) -> Result<()> {
    collection::reset_peak(index(thread, &BEANS.pools, pool));
    Ok(())
}

fn totals(thread: &Thread, collector: Handle) -> Totals {
    collection::totals(if index(thread, &BEANS.managers, collector) == 0 { GcKind::Young } else { GcKind::Full })
}

/// The one bean of a pool or manager, made on first use.
fn bean<'s>(
    thread: &mut Thread<'s>,
    place: &OnceLock<ConstantCell>,
    name: &str,
    make: impl FnOnce(&mut Thread<'s>, Value) -> Result<Value<'s>>,
) -> Result<Option<Handle<'s>>> {
    if place.get().is_none() {
        let (name, cell) = (strings::new(thread, name)?, boot_loader().new_cell(thread)?);
        let bean = make(thread, name.into())?;
        cell.set(thread, bean.reference());
        place.get_or_init(|| cell);
    }
    Ok(place.get().and_then(|cell| cell.handle(thread)))
}

fn pools<'s>(thread: &mut Thread<'s>, indices: &[usize]) -> Result<Handle<'s>> {
    const NO_THRESHOLD: Value = Value::Long(-1);
    let class = POOL.get(thread)?;
    thread.new_array_from(class, indices, |thread, &index| {
        bean(thread, &BEANS.pools[index], POOLS[index], |thread, name| {
            NEW_POOL.call(thread, &[name, (index != METASPACE).into(), NO_THRESHOLD, NO_THRESHOLD])
        })
    })
}

fn managers<'s>(thread: &mut Thread<'s>, of_pool: Option<usize>) -> Result<Handle<'s>> {
    let manages = |&index: &usize| of_pool.is_none_or(|pool| MANAGERS[index].1.contains(&pool));
    let (class, indices) = (MANAGER.get(thread)?, Vec::from_iter((0..MANAGERS.len()).filter(manages)));
    thread.new_array_from(class, &indices, |thread, &index| {
        bean(thread, &BEANS.managers[index], MANAGERS[index].0, |thread, name| {
            if index < 2 { new_collector(thread, name) } else { NEW_MANAGER.call(thread, &[name]) }
        })
    })
}

/// The module `jdk.management`, where it is present, has a richer kind.
fn new_collector<'s>(thread: &mut Thread<'s>, name: Value) -> Result<Value<'s>> {
    const DESCRIPTOR: &str = "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/management/GarbageCollectorMXBean;";
    let extended = loader::find_boot_class(thread, "com/sun/management/internal/GarbageCollectorExtImpl")?;
    let factory = extended.map_or_else(|| KnownClass::new(HELPER).get(thread), Ok)?;
    thread.call_static(factory, "createGarbageCollector", DESCRIPTOR, &[name, Value::NULL])
}

/// `None` is a size that is not defined.
fn usage<'s>(
    thread: &mut Thread<'s>,
    init: Option<usize>,
    used: usize,
    committed: usize,
    max: Option<usize>,
) -> Result<Handle<'s>> {
    let committed = committed.max(used);
    let sizes = [init, Some(used), Some(committed), max.map(|max| max.max(committed))];
    let class = USAGE.get(thread)?;
    thread.construct(class, "(JJJJ)V", &sizes.map(|size| Value::Long(size.map_or(-1, |size| size as i64))))
}

fn total_usage<'s>(thread: &mut Thread<'s>, _: Handle, of_heap: bool) -> Result<Handle<'s>> {
    if of_heap {
        let initial = options().initial_heap.min(options().max_heap);
        usage(thread, Some(initial), heap().used(), heap().committed(), Some(heap().maximum()))
    } else {
        usage(thread, Some(0), metaspace::used(), 0, options().max_metaspace)
    }
}

fn pool_usage<'s>(thread: &mut Thread<'s>, pool: Handle, used: heap::Usage) -> Result<Handle<'s>> {
    match index(thread, &BEANS.pools, pool) {
        METASPACE => total_usage(thread, pool, false),
        // The old spaces may take the whole heap, and the young ones have what is left.
        space => {
            let max = (space >= 2).then(|| heap().maximum());
            usage(thread, None, used.by_space()[space], heap().capacities().by_space()[space], max)
        }
    }
}

fn collection_usage<'s>(thread: &mut Thread<'s>, pool: Handle) -> Result<Option<Handle<'s>>> {
    let [young, full] = [GcKind::Young, GcKind::Full].map(collection::totals);
    match index(thread, &BEANS.pools, pool) {
        METASPACE => Ok(None),
        0 | 1 if young.count > 0 => pool_usage(thread, pool, young.after).map(Some),
        _ => pool_usage(thread, pool, full.after).map(Some),
    }
}
