//! What a thread is in the middle of loading, and the lock that it holds meanwhile.

use events::{PassiveUse, Topics};
use runtime::thread::{LocalNest, Nest};
use runtime::{ClassRef, Handle, KnownField, LoaderRef, Object, Result, Thread};

use crate::report;

static PARALLEL_LOCK_MAP: KnownField = KnownField::new("java/lang/ClassLoader", "parallelLockMap");

pub fn is_parallel_capable(thread: &Thread, loader: Handle) -> bool {
    loader.reference(thread, &PARALLEL_LOCK_MAP).is_some()
}

/// A loader that has not registered as parallel capable counts on the VM to hold its monitor.
pub fn with_loader_lock<T>(
    thread: &mut Thread,
    loader: LoaderRef,
    body: impl FnOnce(&mut Thread) -> Result<T>,
) -> Result<T> {
    let Some(object) = loader.object(thread).filter(|&object| !is_parallel_capable(thread, object)) else {
        return body(thread);
    };
    monitor::enter(thread, object)?;
    let result = body(thread);
    monitor::exit(thread, object).and(result)
}

/// The two steps in which loading a class can come back to that same class.
#[derive(Clone, Copy, PartialEq)]
pub enum LoadingStep {
    /// The VM has called `loadClass`.
    Asking,
    /// The class is parsed, and waits for its supertypes.
    Supertypes,
}

thread_local! {
    static UNDER_WAY: Nest<(LoadingStep, LoaderRef, String)> = const { Nest::empty() };
}

pub fn during<T>(step: LoadingStep, loader: LoaderRef, name: &str, body: impl FnOnce() -> T) -> T {
    UNDER_WAY.with_borrow_mut(|steps| steps.push((step, loader, name.to_owned())));
    let result = body();
    UNDER_WAY.with_borrow_mut(Vec::pop);
    result
}

pub fn is_under_way(step: LoadingStep, loader: LoaderRef, name: &str) -> bool {
    UNDER_WAY.with_borrow(|steps| steps.iter().any(|it| it.0 == step && it.1 == loader && it.2 == name))
}

pub fn circularity(thread: &mut Thread, name: &str) -> runtime::Thrown {
    thread.throw("java/lang/ClassCircularityError", name)
}

/// Reports a class that the program has loaded by calling a loader itself, which initializes nothing.
pub fn report_explicit_load(thread: &Thread, class: ClassRef) {
    if runtime::listening(Topics::INIT) && UNDER_WAY.with_borrow(Vec::is_empty) {
        report::passive_use(thread, class, || PassiveUse::LoadClass);
    }
}
