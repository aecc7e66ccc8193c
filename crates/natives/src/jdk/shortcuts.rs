//! Methods of a JDK that have bytecode, and where this VM takes another road than HotSpot.

use runtime::{Handle, KnownClass, Replaced, Result, Thread, Unfinished, errors, native, replacement};

use crate::reflect::{is_caller_sensitive, members};
use crate::table::{Table, checked};

static HANDLE_NATIVES: KnownClass = KnownClass::new("java/lang/invoke/MethodHandleNatives");

pub static REPLACEMENTS: Table = checked(&[
    // All that it does is load `libjimage.so`, and the C++ library with it, for the one method that we provide.
    ("jdk/internal/jimage/NativeImageBuffer", &[("<clinit>", "()V", pure!(|| ()))]),
    (
        "jdk/internal/reflect/MethodHandleAccessorFactory",
        &[
            ("useNativeAccessor", "(Ljava/lang/reflect/Executable;)Z", replacement!(use_native_accessor)),
            (
                "newFieldAccessor",
                "(Ljava/lang/reflect/Field;Z)Ljdk/internal/reflect/FieldAccessorImpl;",
                replacement!(start_method_handles),
            ),
        ],
    ),
    (
        "jdk/internal/foreign/abi/SharedUtils",
        &[("getSystemLinker", "()Ljdk/incubator/foreign/CLinker;", native!(no_incubator_linker))],
    ),
]);

/// From JDK 21 reflection prefers method handles, which pay off only under a compiler. But only they
/// tell a caller-sensitive method rightly who its caller is, and only they do not pin a continuation.
fn use_native_accessor(thread: &mut Thread, executable: Handle) -> Replaced<bool> {
    if thread.continuation().is_some() || is_caller_sensitive(&members::method_of(thread, executable)) {
        start_method_handles(thread)?;
    }
    Ok(true)
}

/// HotSpot starts them at boot. From JDK 21 reflection reaches fields through them, and expects that to be done.
fn start_method_handles<'s>(thread: &mut Thread<'s>) -> Replaced<Handle<'s>> {
    HANDLE_NATIVES.initialized(thread)?;
    Err(Unfinished::Declined)
}

fn no_incubator_linker<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let message = "demitasse does not support jdk.incubator.foreign.CLinker; java.lang.foreign works from JDK 21";
    Err(thread.throw(errors::UNSUPPORTED_OPERATION, message))
}
