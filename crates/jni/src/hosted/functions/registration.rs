//! C's own word on which function is a native method's.

use std::ffi::CStr;

use jni_sys::JNINativeMethod;
use runtime::{ClassRef, MethodRef, Result, Thread, access, errors};

use crate::hosted::upcall::{Done, Name, items};

/// The VM's own table is asked before `bind`, so it wins over what is registered here.
pub fn register(thread: &mut Thread, class: ClassRef, list: *mut JNINativeMethod, count: i32) -> Result<Done> {
    for entry in items(list, count) {
        // SAFETY: JNI has C pass terminated strings.
        let [name, descriptor] = [entry.name, entry.signature].map(|text| Name::new(unsafe { CStr::from_ptr(text) }).0);
        let named = class.method(&name, &descriptor);
        let message = match named.and_then(wrapped_by).or(named) {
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

/// The native method that had this one's name until an agent renamed it.
fn wrapped_by(wrapper: MethodRef) -> Option<MethodRef> {
    let tool = runtime::tools::tool().filter(|_| !wrapper.is(access::NATIVE))?;
    let mut natives = wrapper.class.get().methods.iter().filter(|method| method.is(access::NATIVE));
    natives.find(|native| tool.wrapper_of(native.this()) == Some(wrapper)).map(|native| native.this())
}

pub fn unregister(_: &mut Thread, class: ClassRef) -> Result<Done> {
    // SAFETY: zero is no function.
    class.methods.iter().for_each(|method| unsafe { method.set_foreign(0) });
    Ok(Done)
}
