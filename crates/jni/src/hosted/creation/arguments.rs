//! `JavaVMInitArgs`: the options of `JNI_CreateJavaVM`. Three of them name a hook, and come with its address.

use std::ffi::{CStr, c_void};
use std::mem::transmute;

use jni_sys::JavaVMInitArgs;
use platform::embedder::{Hooks, Stream};
use platform::{strings, text};

use crate::hosted::abi::variadic;
use crate::hosted::printf;
use crate::hosted::upcall::items;

/// Installs the hooks, and gives the other options. `None` if one of them is null.
///
/// # Safety
/// The arguments must be as JNI defines them.
pub unsafe fn read(arguments: &JavaVMInitArgs) -> Option<Vec<String>> {
    let mut options = Vec::new();
    let mut hooks = Hooks::NONE;
    let mut vfprintf = None;
    for option in items(arguments.options, arguments.nOptions) {
        if option.optionString.is_null() {
            return None;
        }
        // SAFETY: the caller's promise: the text is terminated, and a hook is null or has the type that its name implies.
        unsafe {
            let (name, hook) = (CStr::from_ptr(option.optionString), option.extraInfo);
            match name.to_bytes() {
                b"exit" => hooks.exit = transmute::<*mut c_void, Option<extern "C" fn(i32)>>(hook),
                b"abort" => hooks.abort = transmute::<*mut c_void, Option<extern "C" fn()>>(hook),
                b"vfprintf" => vfprintf = transmute::<*mut c_void, Option<printf::Hook>>(hook),
                _ => options.push(text::from_os(strings::from_c(name))),
            }
        }
    }
    *printf::HOOK.write() = vfprintf;
    hooks.write = vfprintf.and(Some(write_through_hook));
    platform::embedder::install(hooks);
    Some(options)
}

fn write_through_hook(stream: Stream, bytes: &[u8]) {
    unsafe extern "C" {
        static stdout: *mut c_void;
        static stderr: *mut c_void;
    }
    type Printf = unsafe extern "C" fn(*mut c_void, *const std::ffi::c_char, ...) -> i32;
    let length = i32::try_from(bytes.len()).unwrap_or(i32::MAX);
    // SAFETY: that is the function's type, the streams are the C library's, and the arguments fit the format.
    unsafe {
        let print = transmute::<usize, Printf>(variadic!(printf::jio_fprintf, 2));
        print(if stream == Stream::Error { stderr } else { stdout }, c"%.*s".as_ptr(), length, bytes.as_ptr());
    }
}
