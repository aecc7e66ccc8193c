//! What is left of JNI on a platform that cannot host a JDK's C libraries.

use std::io;
use std::path::Path;

use runtime::{Args, Handle, MethodRef, NativeFn, Result, Thread};

pub const SUPPORTED: bool = false;

pub fn start(_home: &Path) -> io::Result<()> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "a JDK's class library cannot run on this platform"))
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
