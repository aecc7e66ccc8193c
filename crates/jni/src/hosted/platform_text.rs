//! Strings from the command line's bytes. `libjava.so` decodes them, as it does file names and the environment, so an
//! argument that names a file finds it in any locale.

use std::ffi::CString;

use runtime::{Handle, Result, Thread, errors, strings};

use super::abi::Call;
use super::downcall::call_c;
use super::env::Env;
use super::references::Reference;
use super::state::Jni;

/// A `String` for an argument, a flag or a property.
pub fn command_line_string<'s>(thread: &mut Thread<'s>, text: &str) -> Result<Handle<'s>> {
    // Every locale's charset agrees with ASCII.
    if text.is_ascii() || !runtime::settings().texts_are_bytes {
        return strings::new(thread, text);
    }
    let decoder = Jni::started().and_then(|jni| jni.libjava.find(c"JNU_NewStringPlatform"));
    let (Some(decoder), Ok(bytes)) = (decoder, CString::new(platform::text::to_bytes(text))) else {
        return strings::new(thread, text);
    };
    let mut call = Call::default();
    call.integer(Env::current().pointer());
    call.integer(bytes.as_ptr().expose_provenance() as u64);
    // SAFETY: the function takes a `JNIEnv*` and a terminated string, and returns a local reference.
    let returned = unsafe { call_c(thread, &call, decoder) }?;
    Reference(returned.integer)
        .handle(thread)
        .ok_or_else(|| thread.throw(errors::INTERNAL, "an argument cannot be decoded"))
}
