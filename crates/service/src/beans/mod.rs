//! The platform's management beans (`java.lang.management`): the run time, classes, memory and threads.
//!
//! What is not measured is reported as unsupported, in the way that each bean's API provides.

pub mod memory;
pub mod threads;

use std::time::{SystemTime, UNIX_EPOCH};

use events::Topics;
use natives::pure;
use natives::table::{Table, checked};
use runtime::{KnownClass, Loader, Object, Result, Thread, known_classes, native, strings};

static MANAGEMENT: KnownClass = KnownClass::new("sun/management/VMManagementImpl");

pub static NATIVES: Table = checked(&[
    (
        "sun/management/VMManagementImpl",
        &[
            ("getVersion0", "()Ljava/lang/String;", native!(|thread: &mut Thread| strings::new(thread, "3.0"))),
            ("initOptionalSupportFields", "()V", native!(declare_support)),
            ("isThreadContentionMonitoringEnabled", "()Z", pure!(|| false)),
            ("isThreadAllocatedMemoryEnabled", "()Z", pure!(|| false)),
            ("getProcessId", "()I", pure!(|| std::process::id() as i32)),
            ("getUptime0", "()J", pure!(|| runtime::uptime().as_millis() as i64)),
            ("getStartupTime", "()J", pure!(|| start_time())),
            ("getTotalClassCount", "()J", pure!(|| loaded_classes() + loader::unloaded_classes() as i64)),
            ("getUnloadedClassCount", "()J", pure!(|| loader::unloaded_classes() as i64)),
            ("getVerboseClass", "()Z", pure!(|| runtime::listening(Topics::LOAD))),
            ("getVerboseGC", "()Z", pure!(|| runtime::listening(Topics::GC))),
        ],
    ),
    // HotSpot's flags do not exist here, which is what its diagnostic bean then says of each.
    (
        "com/sun/management/internal/Flag",
        &[
            ("getInternalFlagCount", "()I", pure!(|| 0)),
            ("getFlags", "([Ljava/lang/String;[Lcom/sun/management/internal/Flag;I)I", pure!(|| 0)),
            (
                "getAllFlagNames",
                "()[Ljava/lang/String;",
                native!(|thread: &mut Thread| known_classes::STRING
                    .get(thread)
                    .and_then(|it| thread.new_array_of(it, 0))),
            ),
        ],
    ),
]);

fn declare_support(thread: &mut Thread) -> Result<()> {
    let class = MANAGEMENT.get(thread)?;
    let mirror = class.mirror(thread)?;
    for name in [
        "currentThreadCpuTimeSupport",
        "otherThreadCpuTimeSupport",
        "objectMonitorUsageSupport",
        "synchronizerUsageSupport",
    ] {
        class.field_named(name).inspect(|field| mirror.set_field(field, true.into()));
    }
    Ok(())
}

fn start_time() -> i64 {
    (SystemTime::now() - runtime::uptime()).duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

fn loaded_classes() -> i64 {
    Loader::all().into_iter().flat_map(|loader| loader.classes()).filter(|class| class.file().is_some()).count() as i64
}
