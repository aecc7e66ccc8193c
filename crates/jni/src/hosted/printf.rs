//! The `jio_` forms of `printf`, which a JDK's libraries take from the VM. The C runtime that they use does the work.

use std::ffi::{c_char, c_int, c_void};

use parking_lot::RwLock;

use super::abi::{Returned, VaList};

pub type Hook = unsafe extern "C" fn(*mut c_void, *const c_char, *mut VaList) -> c_int;

/// What a C program that created the VM has given to stand for `vfprintf`.
pub static HOOK: RwLock<Option<Hook>> = RwLock::new(None);

pub unsafe extern "C" fn jio_vfprintf(stream: *mut c_void, format: *const c_char, list: *mut VaList) -> c_int {
    let hook = *HOOK.read();
    // SAFETY: the caller keeps the contract of `vfprintf`, which is the hook's too.
    unsafe { hook.map_or_else(|| c_runtime::vfprintf(stream, format, list), |hook| hook(stream, format, list)) }
}

/// `vsnprintf`, but text that does not fit gives -1.
pub unsafe extern "C" fn jio_vsnprintf(
    text: *mut c_char,
    size: isize,
    format: *const c_char,
    list: *mut VaList,
) -> c_int {
    // SAFETY: the caller keeps the contract of `vsnprintf`.
    let length = if size > 0 { unsafe { c_runtime::vsnprintf(text, size as usize, format, list) } } else { -1 };
    if (length as isize) < size { length } else { -1 }
}

/// For the variadic form to call.
pub unsafe extern "C" fn jio_fprintf(stream: *mut c_void, format: *const c_char, list: *mut VaList) -> Returned {
    // SAFETY: the caller keeps the contract of `fprintf`.
    Returned::both(unsafe { jio_vfprintf(stream, format, list) } as u64)
}

/// For the variadic form to call.
pub unsafe extern "C" fn jio_snprintf(
    text: *mut c_char,
    size: isize,
    format: *const c_char,
    list: *mut VaList,
) -> Returned {
    // SAFETY: the caller keeps the contract of `snprintf`.
    Returned::both(unsafe { jio_vsnprintf(text, size, format, list) } as u64)
}

#[cfg(unix)]
mod c_runtime {
    use super::*;

    unsafe extern "C" {
        pub fn vfprintf(stream: *mut c_void, format: *const c_char, list: *mut VaList) -> c_int;
        pub fn vsnprintf(text: *mut c_char, size: usize, format: *const c_char, list: *mut VaList) -> c_int;
    }
}

/// A JDK's streams are the Universal C Runtime's, whichever runtime this program was linked with.
#[cfg(windows)]
mod c_runtime {
    use super::*;

    const USUAL: u64 = 0;
    /// Text that does not fit is cut short and terminated, as C's standard says.
    const STANDARD_SNPRINTF: u64 = 2;
    const CURRENT_LOCALE: usize = 0;

    #[link(name = "ucrtbase", kind = "raw-dylib")]
    unsafe extern "C" {
        fn __stdio_common_vfprintf(_: u64, _: *mut c_void, _: *const c_char, _: usize, _: *mut VaList) -> c_int;
        fn __stdio_common_vsprintf(
            _: u64,
            _: *mut c_char,
            _: usize,
            _: *const c_char,
            _: usize,
            _: *mut VaList,
        ) -> c_int;
    }

    pub unsafe fn vfprintf(stream: *mut c_void, format: *const c_char, list: *mut VaList) -> c_int {
        // SAFETY: the caller keeps the contract of `vfprintf`.
        unsafe { __stdio_common_vfprintf(USUAL, stream, format, CURRENT_LOCALE, list) }
    }

    pub unsafe fn vsnprintf(text: *mut c_char, size: usize, format: *const c_char, list: *mut VaList) -> c_int {
        // SAFETY: the caller keeps the contract of `vsnprintf`.
        unsafe { __stdio_common_vsprintf(STANDARD_SNPRINTF, text, size, format, CURRENT_LOCALE, list) }
    }
}
