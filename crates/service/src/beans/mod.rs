//! The platform's management beans (`java.lang.management`): the run time, classes, memory and threads.
//!
//! What is not measured is reported as unsupported, in the way that each bean's API provides.

pub mod agent;
pub mod collectors;
pub mod container;
pub mod diagnostic;
pub mod diagnostic_commands;
pub mod memory;
mod notifier;
mod stack;
pub mod thread_info;
pub mod thread_snapshot;
pub mod threads;
pub mod thresholds;

use std::sync::LazyLock;
use std::time::{SystemTime, UNIX_EPOCH};

use events::Topics;
use natives::pure;
use natives::table::{Table, checked};
use runtime::{KnownClass, Loader, Object, Result, Thread, native, strings};

static MANAGEMENT: KnownClass = KnownClass::new("sun/management/VMManagementImpl");

pub static NATIVES: Table = checked(&[(
    "sun/management/VMManagementImpl",
    &[
        ("getVersion0", "()Ljava/lang/String;", native!(|thread: &mut Thread| strings::new(thread, "3.0"))),
        ("initOptionalSupportFields", "()V", native!(declare_support)),
        ("getProcessId", "()I", pure!(|| std::process::id() as i32)),
        ("getUptime0", "()J", pure!(|| runtime::uptime().as_millis() as i64)),
        ("getStartupTime", "()J", pure!(|| start_time())),
        ("getTotalClassCount", "()J", pure!(|| loaded_classes() + loader::unloaded_classes() as i64)),
        ("getUnloadedClassCount", "()J", pure!(|| loader::unloaded_classes() as i64)),
        ("getVerboseClass", "()Z", pure!(|| runtime::listening(Topics::LOAD))),
        ("getVerboseGC", "()Z", pure!(|| runtime::listening(Topics::GC))),
    ],
)]);

fn declare_support(thread: &mut Thread) -> Result<()> {
    let class = MANAGEMENT.get(thread)?;
    let mirror = class.mirror(thread)?;
    for name in [
        "currentThreadCpuTimeSupport",
        "otherThreadCpuTimeSupport",
        "objectMonitorUsageSupport",
        "synchronizerUsageSupport",
        "threadContentionMonitoringSupport",
        "threadAllocatedMemorySupport",
        "gcNotificationSupport",
        "remoteDiagnosticCommandsSupport",
    ] {
        class.field_named(name).inspect(|field| mirror.set_field(field, true.into()));
    }
    Ok(())
}

/// In milliseconds since the epoch.
pub fn start_time() -> i64 {
    static START: LazyLock<SystemTime> = LazyLock::new(|| SystemTime::now() - runtime::uptime());
    START.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

fn loaded_classes() -> i64 {
    Loader::all().into_iter().flat_map(|loader| loader.classes()).filter(|class| class.file().is_some()).count() as i64
}
