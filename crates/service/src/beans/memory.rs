//! The memory beans: a pool for each generation of the heap and one for the method area, and their managers.

use std::sync::OnceLock;

use events::GcKind;
use natives::table::{Table, checked};
use runtime::totals::{self, Occupancy};
use runtime::{ConstantCell, Handle, KnownClass, KnownMethod, Object, Result, Thread, Value};
use runtime::{boot_loader, heap, native, options, strings};

const HELPER: &str = "sun/management/ManagementFactoryHelper";
static NEW_POOL: KnownMethod =
    KnownMethod::new(HELPER, "createMemoryPool", "(Ljava/lang/String;ZJJ)Ljava/lang/management/MemoryPoolMXBean;");
static NEW_MANAGER: KnownMethod =
    KnownMethod::new(HELPER, "createMemoryManager", "(Ljava/lang/String;)Ljava/lang/management/MemoryManagerMXBean;");
static POOL: KnownClass = KnownClass::new("java/lang/management/MemoryPoolMXBean");
static MANAGER: KnownClass = KnownClass::new("java/lang/management/MemoryManagerMXBean");
pub static USAGE: KnownClass = KnownClass::new("java/lang/management/MemoryUsage");

/// In the order of `Occupancy::by_pool`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pool {
    Eden,
    Survivor,
    /// The old space and that of large objects. Programs watch the one pool of the heap that takes a threshold.
    Tenured,
    Metaspace,
}

pub const POOLS: [Pool; 4] = [Pool::Eden, Pool::Survivor, Pool::Tenured, Pool::Metaspace];

impl Pool {
    /// Monitoring tools tell the generations by these words.
    fn name(self) -> &'static str {
        ["Eden Space", "Survivor Space", "Tenured Gen", "Metaspace"][self as usize]
    }

    pub fn of_bean(thread: &Thread, bean: Handle) -> Pool {
        POOLS[index(thread, &POOL_BEANS, bean)]
    }

    pub fn used(self, moment: &Occupancy) -> usize {
        moment.by_pool()[self as usize]
    }

    /// A new `MemoryUsage`.
    pub fn usage<'s>(self, thread: &mut Thread<'s>, moment: &Occupancy) -> Result<Handle<'s>> {
        self.usage_with(thread, self.used(moment), moment)
    }

    fn usage_with<'s>(self, thread: &mut Thread<'s>, used: usize, moment: &Occupancy) -> Result<Handle<'s>> {
        let capacity = moment.capacity;
        match self {
            // The tenured spaces may take the whole heap, and the young ones have what is left.
            Pool::Eden => usage(thread, None, used, capacity.eden, None),
            Pool::Survivor => usage(thread, None, used, capacity.survivor, None),
            Pool::Tenured => usage(thread, None, used, capacity.old + capacity.large, Some(heap().maximum())),
            Pool::Metaspace => usage(thread, Some(0), used, 0, options().max_metaspace),
        }
    }
}

/// Each with the pools that it manages. The collectors come first, in the order of `GcKind`.
pub const MANAGERS: [(&str, &[Pool]); 3] = [
    ("Copy", &[Pool::Eden, Pool::Survivor]),
    ("MarkSweepCompact", &[Pool::Eden, Pool::Survivor, Pool::Tenured]),
    ("Metaspace Manager", &[Pool::Metaspace]),
];

/// Each bean is made once, when it is first asked for.
static POOL_BEANS: [OnceLock<ConstantCell>; POOLS.len()] = [const { OnceLock::new() }; POOLS.len()];
static MANAGER_BEANS: [OnceLock<ConstantCell>; MANAGERS.len()] = [const { OnceLock::new() }; MANAGERS.len()];

const GET_POOLS: &str = "()[Ljava/lang/management/MemoryPoolMXBean;";
const GET_MANAGERS: &str = "()[Ljava/lang/management/MemoryManagerMXBean;";
const GET_USAGE: &str = "()Ljava/lang/management/MemoryUsage;";

pub static NATIVES: Table = checked(&[
    (
        "sun/management/MemoryImpl",
        &[
            ("getMemoryPools0", GET_POOLS, native!(|thread: &mut Thread| pools(thread, &POOLS))),
            ("getMemoryManagers0", GET_MANAGERS, native!(|thread: &mut Thread| managers(thread, None))),
            ("getMemoryUsage0", "(Z)Ljava/lang/management/MemoryUsage;", native!(total_usage)),
        ],
    ),
    (
        "sun/management/MemoryPoolImpl",
        &[
            ("getUsage0", GET_USAGE, native!(current_usage)),
            ("getPeakUsage0", GET_USAGE, native!(peak_usage)),
            ("getCollectionUsage0", GET_USAGE, native!(collection_usage)),
            ("resetPeakUsage0", "()V", native!(reset_peak)),
            (
                "getMemoryManagers0",
                GET_MANAGERS,
                native!(|thread: &mut Thread, it| managers(thread, Some(Pool::of_bean(thread, it)))),
            ),
        ],
    ),
    (
        "sun/management/MemoryManagerImpl",
        &[(
            "getMemoryPools0",
            GET_POOLS,
            native!(|thread: &mut Thread, it| pools(thread, MANAGERS[index(thread, &MANAGER_BEANS, it)].1)),
        )],
    ),
]);

fn index(thread: &Thread, beans: &[OnceLock<ConstantCell>], bean: Handle) -> usize {
    let is_it =
        |place: &OnceLock<ConstantCell>| place.get().and_then(|it| it.get(thread)).is_some_and(|it| it.is_same(bean));
    beans.iter().position(is_it).unwrap_or_default()
}

/// The collections that a collector's bean stands for.
pub fn kind_of_collector(thread: &Thread, bean: Handle) -> GcKind {
    if index(thread, &MANAGER_BEANS, bean) == GcKind::Young as usize { GcKind::Young } else { GcKind::Full }
}

/// The inverse, if the bean has been made.
pub fn collector_of<'s>(thread: &Thread<'s>, kind: GcKind) -> Option<Handle<'s>> {
    MANAGER_BEANS[kind as usize].get()?.handle(thread)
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

fn pools<'s>(thread: &mut Thread<'s>, pools: &[Pool]) -> Result<Handle<'s>> {
    // A threshold starts at zero, which is none. The library takes -1 to mean that there can be none.
    let threshold = |is_supported| Value::Long(if is_supported { 0 } else { -1 });
    let class = POOL.get(thread)?;
    thread.new_array_from(class, pools, |thread, &pool| {
        // The young spaces fill up all the time, and that tells nothing.
        let (is_heap, is_lasting) = (pool != Pool::Metaspace, matches!(pool, Pool::Tenured | Pool::Metaspace));
        bean(thread, &POOL_BEANS[pool as usize], pool.name(), |thread, name| {
            NEW_POOL.call(thread, &[name, is_heap.into(), threshold(is_lasting), threshold(is_heap)])
        })
    })
}

fn managers<'s>(thread: &mut Thread<'s>, of_pool: Option<Pool>) -> Result<Handle<'s>> {
    let manages = |&index: &usize| of_pool.is_none_or(|pool| MANAGERS[index].1.contains(&pool));
    let (class, indices) = (MANAGER.get(thread)?, Vec::from_iter((0..MANAGERS.len()).filter(manages)));
    thread.new_array_from(class, &indices, |thread, &index| {
        bean(thread, &MANAGER_BEANS[index], MANAGERS[index].0, |thread, name| {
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
    if !of_heap {
        return Pool::Metaspace.usage(thread, &Occupancy::now());
    }
    let initial = options().initial_heap.min(options().max_heap);
    usage(thread, Some(initial), heap().used(), heap().committed(), Some(heap().maximum()))
}

fn current_usage<'s>(thread: &mut Thread<'s>, bean: Handle) -> Result<Handle<'s>> {
    Pool::of_bean(thread, bean).usage(thread, &Occupancy::now())
}

fn peak_usage<'s>(thread: &mut Thread<'s>, bean: Handle) -> Result<Handle<'s>> {
    let (pool, now) = (Pool::of_bean(thread, bean), Occupancy::now());
    let peak = totals::peak()[pool as usize];
    pool.usage_with(thread, peak, &now)
}

fn reset_peak(thread: &mut Thread, bean: Handle) -> Result<()> {
    totals::reset_peak(Pool::of_bean(thread, bean) as usize);
    Ok(())
}

/// As the latest collection of the pool left it.
fn collection_usage<'s>(thread: &mut Thread<'s>, bean: Handle) -> Result<Option<Handle<'s>>> {
    let [young, full] = [GcKind::Young, GcKind::Full].map(|kind| totals::totals(kind).after);
    match Pool::of_bean(thread, bean) {
        Pool::Metaspace => Ok(None),
        pool @ (Pool::Eden | Pool::Survivor) if young.at > full.at => pool.usage(thread, &young).map(Some),
        pool => pool.usage(thread, &full).map(Some),
    }
}
