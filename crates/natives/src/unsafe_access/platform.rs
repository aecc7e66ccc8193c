//! What a JDK asks about the VM under it: `VM`, `CDS`, `Perf` and `VectorSupport`.

use std::time::{SystemTime, UNIX_EPOCH};

use runtime::{Handle, KnownMethod, NativeFn, Object, Result, Thread, Value, errors, known_classes, native, strings};

use super::UNSAFE;
use crate::table::{Table, checked};

const NOTHING: NativeFn = pure!(|| ());

pub static NATIVES: Table = checked(&[
    // Our table binds natives by name, so there is nothing to register.
    (UNSAFE, &[("registerNatives", "()V", NOTHING)]),
    ("jdk/internal/misc/ScopedMemoryAccess", &[("registerNatives", "()V", NOTHING)]),
    (
        "jdk/internal/misc/VM",
        &[
            ("initialize", "()V", NOTHING),
            ("getNanoTimeAdjustment", "(J)J", native!(nanos_since)),
            ("getRuntimeArguments", "()[Ljava/lang/String;", native!(runtime_arguments)),
            ("latestUserDefinedLoader0", "()Ljava/lang/ClassLoader;", native!(latest_user_loader)),
        ],
    ),
    // HotSpot's archives are neither used nor written. A snapshot has set the library's fields, and has defined its
    // modules, by the time that the library asks for either.
    (
        "jdk/internal/misc/CDS",
        &[
            ("isSharingEnabled0", "()Z", pure!(|| false)),
            ("isDumpingArchive0", "()Z", pure!(|| false)),
            ("isDumpingClassList0", "()Z", pure!(|| false)),
            ("getCDSConfigStatus", "()I", pure!(|| 0)),
            ("getRandomSeedForDumping", "()J", pure!(|| 0i64)),
            ("initializeFromArchive", "(Ljava/lang/Class;)V", NOTHING),
            ("needsClassInitBarrier0", "(Ljava/lang/Class;)Z", pure!(|| false)),
            ("logLambdaFormInvoker", "(Ljava/lang/String;)V", NOTHING),
            ("defineArchivedModules", "(Ljava/lang/ClassLoader;Ljava/lang/ClassLoader;)V", NOTHING),
            ("dumpClassList", "(Ljava/lang/String;)V", native!(no_archive)),
            ("dumpDynamicArchive", "(Ljava/lang/String;)V", native!(no_archive)),
        ],
    ),
    // Counters work, but are private to the process, as under HotSpot's -XX:+PerfDisableSharedMem.
    (
        "jdk/internal/perf/Perf",
        &[
            ("registerNatives", "()V", NOTHING),
            ("createLong", "(Ljava/lang/String;IIJ)Ljava/nio/ByteBuffer;", native!(long_counter)),
            ("createByteArray", "(Ljava/lang/String;II[BI)Ljava/nio/ByteBuffer;", native!(bytes_counter)),
            ("highResCounter", "()J", native!(ticks)),
            ("highResFrequency", "()J", pure!(|| 1_000_000_000i64)),
        ],
    ),
    // With no vector registers to offer, the Vector API runs its plain Java.
    (
        "jdk/internal/vm/vector/VectorSupport",
        &[
            ("registerNatives", "()I", pure!(|| 0)),
            ("getMaxLaneCount", "(Ljava/lang/Class;)I", native!(|_: &mut Thread| Ok(-1))),
            ("getCPUFeatures", "()Ljava/lang/String;", native!(|thread: &mut Thread| strings::new(thread, ""))),
        ],
    ),
]);

static WRAP: KnownMethod = KnownMethod::new("java/nio/ByteBuffer", "wrap", "([B)Ljava/nio/ByteBuffer;");

/// The nanoseconds from this second of the epoch until now, or -1 if it is 2^32 seconds away or more.
fn nanos_since(_: &mut Thread, second: i64) -> Result<i64> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let seconds = (now.as_secs() as i64).saturating_sub(second);
    Ok(if seconds.unsigned_abs() >> 32 == 0 { seconds * 1_000_000_000 + i64::from(now.subsec_nanos()) } else { -1 })
}

fn runtime_arguments<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let string = known_classes::STRING.get(thread)?;
    thread.new_array_from(string, &runtime::options().arguments, |thread, argument| {
        strings::new(thread, argument).map(Some)
    })
}

/// The loader that serialization resolves classes with: the nearest on the stack that is not the JDK's own.
fn latest_user_loader<'s>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    const JDK_LOADERS: [&str; 2] =
        ["jdk/internal/loader/ClassLoaders$PlatformClassLoader", "jdk/internal/reflect/DelegatingClassLoader"];
    let mut loaders = thread.activations().filter_map(|call| call.method.class.loader.object(thread));
    Ok(loaders.find(|loader| !JDK_LOADERS.contains(&loader.class().name)))
}

fn no_archive(thread: &mut Thread) -> Result<()> {
    Err(thread.throw(errors::UNSUPPORTED_OPERATION, "demitasse has no class data sharing"))
}

fn long_counter<'s>(
    thread: &mut Thread<'s>,
    _: Handle,
    _name: Handle,
    _variability: i32,
    _units: i32,
    value: i64,
) -> Result<Value<'s>> {
    counter(thread, &value.to_ne_bytes())
}

fn bytes_counter<'s>(
    thread: &mut Thread<'s>,
    _: Handle,
    _name: Handle,
    _variability: i32,
    _units: i32,
    value: Handle,
    room: i32,
) -> Result<Value<'s>> {
    let mut bytes = value.elements(thread).to_vec();
    bytes.resize(room.max(0) as usize, 0);
    counter(thread, &bytes)
}

fn counter<'s>(thread: &mut Thread<'s>, contents: &[u8]) -> Result<Value<'s>> {
    let bytes = thread.new_byte_array(contents)?;
    WRAP.call(thread, &[bytes.into()])
}

fn ticks(_: &mut Thread) -> Result<i64> {
    Ok(runtime::uptime().as_nanos() as i64)
}
