//! What is left of JNI on a platform that cannot host a JDK's C libraries.

use std::io;
use std::path::Path;

use runtime::services::Linked;
use runtime::{Args, EditionRef, Handle, MethodRef, NativeFn, Result, Thread};

pub static NATIVES: &[natives::Table] = &[];

const REASON: &str = if cfg!(any(target_os = "macos", feature = "as-on-macos")) {
    "no JDK's class library can be used on macOS"
} else {
    "no JDK's class library can be used on this platform"
};

/// Why this platform cannot run a JDK's C libraries.
pub const REFUSAL: Option<&str> = Some(REASON);

pub fn start(_home: &Path) -> io::Result<()> {
    Err(io::Error::new(io::ErrorKind::Unsupported, REASON))
}

pub fn shared_library<L: crate::Launcher>() -> io::Result<Vec<u8>> {
    Err(io::Error::new(io::ErrorKind::Unsupported, REASON))
}

pub fn link_to_native(_: &mut Thread, _from: EditionRef, _index: u16) -> Result<Option<Linked>> {
    Ok(None)
}

pub fn jvm_functions() -> Vec<&'static str> {
    Vec::new()
}

pub fn command_line_string<'s>(thread: &mut Thread<'s>, text: &str) -> Result<Handle<'s>> {
    runtime::strings::new(thread, text)
}

pub fn bind(thread: &mut Thread, method: MethodRef) -> Result<NativeFn> {
    Err(crate::unsatisfied::unsatisfied(thread, method))
}

pub fn call(thread: &mut Thread, args: Args) -> Result<u64> {
    Err(crate::unsatisfied::unsatisfied(thread, args.method()))
}

/// No agent is ever loaded here, so nothing has a reference to ask about.
pub mod tools {
    use runtime::{Handle, Thread};

    pub fn offer(_create: fn(i32) -> Option<u64>) {}

    pub fn add_agent_library(_library: platform::library::SharedLibrary) {}

    pub fn vm() -> u64 {
        0
    }

    pub fn env() -> u64 {
        0
    }

    /// # Safety
    /// The reference must be null.
    #[allow(unsafe_code)] // It has the signature that it has on other platforms.
    pub unsafe fn object<'s>(_thread: &Thread<'s>, _reference: u64) -> Option<Handle<'s>> {
        None
    }

    pub fn local(_thread: &Thread, _object: Handle) -> u64 {
        0
    }

    pub fn global(_object: Option<Handle>) -> u64 {
        0
    }

    /// # Safety
    /// The reference must be null.
    #[allow(unsafe_code)] // It has the signature that it has on other platforms.
    pub unsafe fn delete_global(_reference: u64) {}

    pub fn with_local_frame<T>(body: impl FnOnce() -> T) -> T {
        body()
    }
}
