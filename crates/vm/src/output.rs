//! Reports what a program prints on a JDK's library, where the writing itself is the JDK's C code.

use events::Topics;
use runtime::{Args, KnownField, MethodRef, NativeFn, Object, Result, Thread, native};

const STREAM: &str = "java/io/FileOutputStream";
static DESCRIPTOR: KnownField = KnownField::new(STREAM, "fd");
static NUMBER: KnownField<i32> = KnownField::new("java/io/FileDescriptor", "fd");

/// What to bind in place of `method`, if it writes to a file and someone listens.
pub fn watch(method: MethodRef) -> Option<NativeFn> {
    let writes = || method.is_named("writeBytes", "([BIIZ)V") || method.is_named("write", "(IZ)V");
    (runtime::listening(Topics::OUTPUT) && method.class.name == STREAM && writes()).then_some(native!(report_and_write))
}

fn report_and_write(thread: &mut Thread, args: Args) -> Result<()> {
    report(thread, args);
    jni::call(thread, args).map(drop)
}

/// Arguments that the JDK's code will refuse are not reported.
fn report(thread: &Thread, args: Args) -> Option<()> {
    let descriptor = args.handle(0)?.reference(thread, &DESCRIPTOR)?.get(&NUMBER);
    if args.method().name() == "write" {
        thread.report_output(descriptor, &[args.slot(1) as u8]);
    } else {
        let [offset, length] = [2, 3].map(|index| args.slot(index) as u32 as usize);
        thread.report_output(descriptor, args.handle(1)?.elements(thread).get(offset..offset + length)?);
    }
    Some(())
}
