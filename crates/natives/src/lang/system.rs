//! `System`, `Shutdown`, and `Runtime` but for its memory.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::time::SystemTime;

use runtime::{Handle, KnownStatic, Object, Result, Thread, native, strings};

use super::arraycopy::arraycopy;
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[
    (
        SYSTEM,
        &[
            ("registerNatives", "()V", pure!(|| ())),
            ("arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V", native!(arraycopy)),
            ("identityHashCode", "(Ljava/lang/Object;)I", native!(identity_hash_code)),
            ("nanoTime", "()J", pure!(|| nano_time())),
            ("currentTimeMillis", "()J", pure!(|| current_time_millis())),
            ("setIn0", "(Ljava/io/InputStream;)V", native!(set_stream::<0>)),
            ("setOut0", "(Ljava/io/PrintStream;)V", native!(set_stream::<1>)),
            ("setErr0", "(Ljava/io/PrintStream;)V", native!(set_stream::<2>)),
            ("mapLibraryName", "(Ljava/lang/String;)Ljava/lang/String;", native!(map_library_name)),
        ],
    ),
    ("java/lang/Runtime", &[("availableProcessors", "()I", pure!(|| runtime::processors()))]),
    // `beforeHalt` is for the flight recorder, which this VM does not have.
    ("java/lang/Shutdown", &[("beforeHalt", "()V", pure!(|| ())), ("halt0", "(I)V", native!(halt))]),
]);

const SYSTEM: &str = "java/lang/System";

fn identity_hash_code(thread: &mut Thread, object: Option<Handle>) -> Result<i32> {
    Ok(object.map_or(0, |object| object.identity_hash(thread)))
}

fn nano_time() -> i64 {
    // Programs often take zero to mean "not yet measured".
    1_000_000_000_000 + runtime::uptime().as_nanos() as i64
}

fn current_time_millis() -> i64 {
    match SystemTime::UNIX_EPOCH.elapsed() {
        Ok(since) => since.as_millis() as i64,
        Err(before) => -(before.duration().as_millis() as i64),
    }
}

/// Sets the final field for this file descriptor (JLS 17.5.4).
fn set_stream<const DESCRIPTOR: usize>(thread: &mut Thread, stream: Option<Handle>) -> Result<()> {
    static STREAMS: [KnownStatic; 3] =
        [KnownStatic::new(SYSTEM, "in"), KnownStatic::new(SYSTEM, "out"), KnownStatic::new(SYSTEM, "err")];
    STREAMS[DESCRIPTOR].set(thread, stream.into())
}

fn map_library_name<'s>(thread: &mut Thread<'s>, name: Handle) -> Result<Handle<'s>> {
    let file = format!("{DLL_PREFIX}{}{DLL_SUFFIX}", strings::to_string(thread, name));
    strings::new(thread, &file)
}

fn halt(thread: &mut Thread, status: i32) -> Result<()> {
    runtime::halt(thread, status)
}
