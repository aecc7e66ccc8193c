//! Loading (JVMS 5.3): from a name and an initiating loader to a class.

pub mod constraints;
pub mod define;
pub mod image;
mod room;
pub mod sources;
mod supertypes;

use std::cell::RefCell;

use classfile::{descriptor, text};
use events::{Event, PassiveUse, Topics};
use runtime::{
    Class, ClassRef, Handle, Kind, KnownField, KnownMethod, Lifetime, LoaderRef, Object, Result, Thread, errors,
    strings,
};

use crate::messages::{binary, is_a, set_cause};
use crate::report;

static LOAD_CLASS: KnownMethod =
    KnownMethod::new("java/lang/ClassLoader", "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;");
static PARALLEL_LOCK_MAP: KnownField = KnownField::new("java/lang/ClassLoader", "parallelLockMap");

/// Loads a class or an array class for a symbolic reference. One that is missing is a `NoClassDefFoundError`.
pub fn load_class(thread: &mut Thread, loader: LoaderRef, name: &str) -> Result<ClassRef> {
    match request(thread, loader, name) {
        Ok(Some(class)) => Ok(class),
        Ok(None) => Err(thread.throw(errors::NO_CLASS_DEF_FOUND, name)),
        Err(thrown) => thread.scope(|thread| {
            let exception = thread.catch(thrown);
            if !is_a(exception, errors::CLASS_NOT_FOUND) {
                return Err(thread.throw_object(exception));
            }
            let thrown = thread.throw(errors::NO_CLASS_DEF_FOUND, name);
            Err(set_cause(thread, thrown, exception))
        }),
    }
}

/// Loads a class as `Class.forName` does. One that is missing is a `ClassNotFoundException`.
pub fn for_name(thread: &mut Thread, loader: LoaderRef, name: &str) -> Result<ClassRef> {
    request(thread, loader, name)?.ok_or_else(|| thread.throw(errors::CLASS_NOT_FOUND, name))
}

/// The type that a field descriptor, or `V`, names.
pub fn resolve_descriptor(thread: &mut Thread, loader: LoaderRef, descriptor: &str) -> Result<ClassRef> {
    match descriptor::class_name(descriptor) {
        Some(name) => load_class(thread, loader, name),
        None => Ok(Class::primitive(Kind::of(descriptor))),
    }
}

/// `ClassLoader.findLoadedClass`: the class of which `loader` is recorded as an initiating loader.
pub fn find_loaded_class(thread: &mut Thread, loader: LoaderRef, name: &str) -> Option<ClassRef> {
    let class = loader.find(name);
    report::asked(thread, loader, name, class.is_some());
    class.inspect(|&class| report_explicit_load(thread, class))
}

/// Loading by the bootstrap loader (JVMS 5.3.1).
pub fn find_boot_class(thread: &mut Thread, name: &str) -> Result<Option<ClassRef>> {
    if let Some(class) = find_loaded_class(thread, runtime::boot_loader(), name) {
        return Ok(Some(class));
    }
    sources::find(name).map(|found| define::define_boot_class(thread, name, found)).transpose()
}

fn request(thread: &mut Thread, loader: LoaderRef, name: &str) -> Result<Option<ClassRef>> {
    if name.starts_with('[') {
        return request_array(thread, loader, name);
    }
    if let Some(class) = loader.find(name) {
        return Ok(Some(class));
    }
    if is_under_way(Step::Supertypes, loader, name) {
        return Err(circularity(thread, name));
    }
    report::announce(thread, loader);
    thread.report(Topics::LOAD, || Event::LoadRequested { name: binary(name), loader: loader.describe(thread) });
    let result = thread.scope(|thread| match loader.object() {
        None => find_boot_class(thread, name),
        Some(object) => ask(thread, loader, object, name),
    });
    thread.report(Topics::LOAD, || {
        let class = result.as_ref().ok().copied().flatten();
        Event::LoadFinished { name: binary(name), defined_by: class.map(|class| class.loader.describe(thread)) }
    });
    result
}

/// JVMS 5.3.3. An array class hangs from its component type, so it needs no entry in a dictionary.
fn request_array(thread: &mut Thread, loader: LoaderRef, name: &str) -> Result<Option<ClassRef>> {
    let (brackets, element) = name.split_at(descriptor::dimensions(name));
    let element = match (element, descriptor::class_name(element)) {
        _ if brackets.len() > 255 => None,
        ("Z" | "B" | "C" | "S" | "I" | "J" | "F" | "D", _) => Some(Class::primitive(Kind::of(element))),
        (_, Some(name)) if !name.starts_with('[') => request(thread, loader, name)?,
        _ => None,
    };
    element.map(|element| brackets.bytes().try_fold(element, |class, _| class.array_class(thread))).transpose()
}

/// Loading by a user-defined loader (JVMS 5.3.2).
fn ask(thread: &mut Thread, loader: LoaderRef, object: Handle, name: &str) -> Result<Option<ClassRef>> {
    // A built-in loader is sure to pass these names up. Only a listener could tell that it was not asked.
    if loader.lifetime == Lifetime::Permanent
        && name.starts_with("java/")
        && !runtime::listening(Topics::LOAD)
        && let Some(class) = find_boot_class(thread, name)?
    {
        return constraints::record(thread, loader, class).map(Some);
    }
    with_loader_lock(thread, loader, |thread| {
        if let Some(class) = loader.find(name) {
            return Ok(Some(class));
        }
        if !is_parallel_capable(thread, object) && is_under_way(Step::Asking, loader, name) {
            return Err(circularity(thread, name));
        }
        let argument = strings::from_utf16(thread, &text::to_utf16(&binary(name)))?;
        let answer = during(Step::Asking, loader, name, || LOAD_CLASS.call(thread, &[object.into(), argument.into()]))?;
        let Some(class) = answer.reference().map(Class::of_mirror) else { return Ok(None) };
        if class.name != name || class.is_primitive() || class.traits.hidden {
            return Ok(None);
        }
        loader.depend_on(thread, class)?;
        constraints::record(thread, loader, class).map(Some)
    })
}

fn is_parallel_capable(thread: &Thread, loader: Handle) -> bool {
    loader.reference(thread, PARALLEL_LOCK_MAP.offset()).is_some()
}

/// A loader that has not registered as parallel capable counts on the VM to hold its monitor.
fn with_loader_lock<T>(
    thread: &mut Thread,
    loader: LoaderRef,
    body: impl FnOnce(&mut Thread) -> Result<T>,
) -> Result<T> {
    let Some(object) = loader.object().filter(|&object| !is_parallel_capable(thread, object)) else {
        return body(thread);
    };
    monitor::enter(thread, object)?;
    let result = body(thread);
    monitor::exit(thread, object).and(result)
}

/// The two steps in which loading a class can come back to that same class.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// The VM has called `loadClass`.
    Asking,
    /// The class is parsed, and waits for its supertypes.
    Supertypes,
}

thread_local! {
    static UNDER_WAY: RefCell<Vec<(Step, LoaderRef, String)>> = const { RefCell::new(Vec::new()) };
}

fn during<T>(step: Step, loader: LoaderRef, name: &str, body: impl FnOnce() -> T) -> T {
    UNDER_WAY.with_borrow_mut(|steps| steps.push((step, loader, name.to_owned())));
    let result = body();
    UNDER_WAY.with_borrow_mut(Vec::pop);
    result
}

fn is_under_way(step: Step, loader: LoaderRef, name: &str) -> bool {
    UNDER_WAY.with_borrow(|steps| steps.iter().any(|it| it.0 == step && it.1 == loader && it.2 == name))
}

fn circularity(thread: &mut Thread, name: &str) -> runtime::Thrown {
    thread.throw("java/lang/ClassCircularityError", name)
}

/// Reports a class that the program has loaded by calling a loader itself, which initializes nothing.
pub fn report_explicit_load(thread: &Thread, class: ClassRef) {
    if runtime::listening(Topics::INIT) && UNDER_WAY.with_borrow(Vec::is_empty) {
        report::passive_use(thread, class, || PassiveUse::LoadClass);
    }
}
