//! C's own word on which function is a native method's.

use std::ffi::CStr;

use jni_sys::JNINativeMethod;
use runtime::{ClassRef, Result, Thread, access, errors};

use crate::hosted::upcall::{Done, Name, items};

/// The VM's own table is asked before `bind`, so it wins over what is registered here.
pub fn register(thread: &mut Thread, class: ClassRef, list: *mut JNINativeMethod, count: i32) -> Result<Done> {
    for entry in items(list, count) {
        // SAFETY: JNI has C pass terminated strings.
        let [name, descriptor] = [entry.name, entry.signature].map(|text| Name::new(unsafe { CStr::from_ptr(text) }).0);
        let message = match class.method(&name, &descriptor) {
            Some(method) if method.is(access::NATIVE) => {
                // SAFETY: JNI has C register a function with the method's signature.
                unsafe { method.set_foreign(entry.fnPtr as usize) };
                continue;
            }
            Some(method) => format!("Method '{}' is not declared as native", method.external_name()),
            None => format!("Method {}.{name}{descriptor} not found", class.binary_name()),
        };
        return Err(thread.throw(errors::NO_SUCH_METHOD, message));
    }
    Ok(Done)
}

pub fn unregister(_: &mut Thread, class: ClassRef) -> Result<Done> {
    // SAFETY: zero is no function.
    class.methods.iter().for_each(|method| unsafe { method.set_foreign(0) });
    Ok(Done)
}
