//! Finding the C function of a native method (JVMS 5.6) by its name.

use std::ffi::CString;

use runtime::{KnownMethod, MethodRef, Result, Thread, strings};

use super::state::Jni;
use crate::mangling::symbols;
use crate::unsatisfied::unsatisfied;

static FIND_NATIVE: KnownMethod =
    KnownMethod::new("java/lang/ClassLoader", "findNative", "(Ljava/lang/ClassLoader;Ljava/lang/String;)J");
/// From JDK 24 it also checks that the class may use native code.
static FIND_NATIVE_CHECKED: KnownMethod = KnownMethod::new(
    "java/lang/ClassLoader",
    "findNative",
    "(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)J",
);

/// Finds the function, and notes it in the method.
#[cold]
pub fn link(thread: &mut Thread, method: MethodRef) -> Result<usize> {
    let Some(jni) = Jni::started() else { return Err(unsatisfied(thread, method)) };
    // An agent may have renamed the method, and then the function has the old name.
    let names = [Some(method), runtime::tools::tool().and_then(|tool| tool.wrapper_of(method))].into_iter().flatten();
    let symbols: Vec<_> = names.flat_map(|it| symbols(it.class.name, it.name(), it.descriptor())).collect();
    let mut found = None;
    if method.class.loader.is_boot() {
        found = symbols.iter().find_map(|symbol| jni.libjava.find(&CString::new(symbol.as_str()).ok()?));
    }
    for symbol in &symbols {
        if found.is_none() {
            found = thread.scope(|thread| ask_loader(thread, method, symbol))?;
            found = found.or_else(|| super::tools::find_in_agents(symbol));
        }
    }
    let function = found.ok_or_else(|| unsatisfied(thread, method))?;
    // SAFETY: a library exports it under the method's JNI name.
    unsafe { method.set_foreign(function) };
    Ok(function)
}

/// The class library knows which libraries each loader has loaded.
fn ask_loader(thread: &mut Thread, method: MethodRef, symbol: &str) -> Result<Option<usize>> {
    let (loader, symbol) = (method.class.loader.object(thread).into(), strings::new(thread, symbol)?.into());
    let address = if runtime::profile().checks_native_access {
        let (class, name) = (method.class.mirror(thread)?, strings::new(thread, method.name())?);
        FIND_NATIVE_CHECKED.call(thread, &[loader, class.into(), symbol, name.into()])?
    } else {
        FIND_NATIVE.call(thread, &[loader, symbol])?
    };
    Ok(Some(address.long() as usize).filter(|&address| address != 0))
}
