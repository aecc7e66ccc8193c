//! Finding the C function of a native method (JVMS 5.6): by its name, or because C has registered it.

use std::ffi::{CStr, c_char};
use std::sync::atomic::Ordering;

use runtime::{ClassRef, KnownMethod, MethodRef, NativeFn, Result, Thread, access, errors, strings};

use super::downcall::downcall;
use super::libjvm;
use super::upcall::{Done, Name, items};

static FIND_NATIVE: KnownMethod =
    KnownMethod::new("java/lang/ClassLoader", "findNative", "(Ljava/lang/ClassLoader;Ljava/lang/String;)J");
/// From JDK 24 it also checks that the class may use native code.
static FIND_NATIVE_CHECKED: KnownMethod = KnownMethod::new(
    "java/lang/ClassLoader",
    "findNative",
    "(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)J",
);

/// Binds a native method that the VM's own table lacks, or throws `UnsatisfiedLinkError`.
pub fn bind(thread: &mut Thread, method: MethodRef) -> Result<NativeFn> {
    if method.foreign.load(Ordering::Acquire) == 0 {
        link(thread, method)?;
    }
    Ok(downcall)
}

#[cold]
pub fn link(thread: &mut Thread, method: MethodRef) -> Result<usize> {
    let symbols = crate::symbols(method.class.name, method.name(), method.descriptor());
    let in_libjava = symbols.iter().filter(|_| method.class.loader.is_boot());
    let mut found = in_libjava.filter_map(|symbol| libjvm::find_in_libjava(symbol)).next();
    for symbol in &symbols {
        if found.is_none() && libjvm::is_started() {
            found = thread.scope(|thread| ask_loader(thread, method, symbol))?;
        }
    }
    let function = found.ok_or_else(|| crate::unsatisfied(thread, method))?;
    method.foreign.store(function, Ordering::Release);
    Ok(function)
}

/// The class library knows which libraries each loader has loaded.
fn ask_loader(thread: &mut Thread, method: MethodRef, symbol: &str) -> Result<Option<usize>> {
    let (loader, symbol) = (method.class.loader.object().into(), strings::new(thread, symbol)?.into());
    let address = if runtime::library().feature() >= 24 {
        let (class, name) = (method.class.mirror(thread)?, strings::new(thread, method.name())?);
        FIND_NATIVE_CHECKED.call(thread, &[loader, class.into(), symbol, name.into()])?
    } else {
        FIND_NATIVE.call(thread, &[loader, symbol])?
    };
    Ok(Some(address.long() as usize).filter(|&address| address != 0))
}

/// `JNINativeMethod`.
#[repr(C)]
pub struct Registration {
    name: *const c_char,
    descriptor: *const c_char,
    function: usize,
}

/// The VM's own table is asked before `bind`, so it wins over what is registered here.
pub fn register(thread: &mut Thread, class: ClassRef, list: *mut Registration, count: i32) -> Result<Done> {
    for entry in items(list, count) {
        // SAFETY: JNI has C pass terminated strings.
        let [name, descriptor] =
            [entry.name, entry.descriptor].map(|text| Name::new(unsafe { CStr::from_ptr(text) }).0);
        let message = match class.method(&name, &descriptor) {
            Some(method) if method.is(access::NATIVE) => {
                method.foreign.store(entry.function, Ordering::Release);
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
    class.methods.iter().for_each(|method| method.foreign.store(0, Ordering::Release));
    Ok(Done)
}
