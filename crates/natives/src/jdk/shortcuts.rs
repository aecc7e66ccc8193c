//! Methods of a JDK that have bytecode, and where this VM takes another road than HotSpot.

use runtime::{Handle, KnownClass, Result, Thread, errors, native};

use crate::Table;
use crate::reflect::{is_caller_sensitive, members};

static HANDLE_NATIVES: KnownClass = KnownClass::new("java/lang/invoke/MethodHandleNatives");

pub static REPLACEMENTS: Table = &[
    // All that it does is load `libjimage.so`, and the C++ library with it, for the one method that we provide.
    ("jdk/internal/jimage/NativeImageBuffer", &[("<clinit>", "()V", |_, _| Ok(0))]),
    (
        "jdk/internal/reflect/MethodHandleAccessorFactory",
        &[
            ("useNativeAccessor", "(Ljava/lang/reflect/Executable;)Z", native!(use_native_accessor)),
            (
                "newFieldAccessor",
                "(Ljava/lang/reflect/Field;Z)Ljdk/internal/reflect/FieldAccessorImpl;",
                native!(start_method_handles),
            ),
        ],
    ),
    (
        "jdk/internal/foreign/abi/SharedUtils",
        &[("getSystemLinker", "()Ljava/lang/foreign/Linker;", native!(no_foreign_linker))],
    ),
];

/// From JDK 21 reflection prefers method handles, which pay off only under a compiler. But only they
/// tell a caller-sensitive method rightly who its caller is.
fn use_native_accessor(thread: &mut Thread, executable: Handle) -> Result<bool> {
    if is_caller_sensitive(&members::method_of(thread, executable)) {
        start_method_handles(thread)?;
    }
    Ok(true)
}

/// HotSpot starts them at boot. From JDK 21 reflection reaches fields through them, and expects that to be done.
fn start_method_handles(thread: &mut Thread) -> Result<()> {
    HANDLE_NATIVES.initialized(thread)?;
    Err(thread.decline())
}

fn no_foreign_linker(thread: &mut Thread) -> Result<Handle> {
    let message = "demitasse does not support the downcalls and upcalls of java.lang.foreign; JNI works";
    Err(thread.throw(errors::UNSUPPORTED_OPERATION, message))
}
