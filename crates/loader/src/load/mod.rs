//! Loading (JVMS 5.3): from a name and an initiating loader to a class.
//!
//! Loading a class loads its supertypes, so the functions here call one another in a circle.

pub mod constraints;
pub mod define;
pub mod derive;
pub mod image;
pub mod packages;
pub mod progress;
pub mod room;
pub mod sources;
mod supertypes;

use classfile::{ClassFile, descriptor, text};
use events::{Event, Topics};
use runtime::tools::{self, Candidate};
use runtime::{
    Class, ClassRef, Handle, Kind, KnownMethod, Lifetime, LoaderRef, Result, Thread, Verify, errors, strings,
};

use self::derive::{Manner, Provenance, create, parse, parse_transformed, report_loaded};
use self::progress::{
    LoadingStep, circularity, during, is_parallel_capable, is_under_way, report_explicit_load, with_loader_lock,
};
use self::sources::BootSource;
use self::supertypes::Supertypes;
use crate::cache::cache;
use crate::messages::{binary, is_a, set_cause};
use crate::report;

static LOAD_CLASS: KnownMethod =
    KnownMethod::new("java/lang/ClassLoader", "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;");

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

/// Loads a class that the code of `user` names.
pub fn load_for(thread: &mut Thread, user: ClassRef, name: &str) -> Result<ClassRef> {
    let class = load_class(thread, user.loader, name)?;
    packages::check_package_access(thread, user, user.loader, class)?;
    Ok(class)
}

/// The type that a field descriptor, or `V`, names in the code of `user`.
pub fn load_type_for(thread: &mut Thread, user: ClassRef, descriptor: &str) -> Result<ClassRef> {
    match descriptor::class_name(descriptor) {
        Some(name) => load_for(thread, user, name),
        None => Ok(Class::primitive(Kind::of(descriptor))),
    }
}

/// The type that a field descriptor, or `V`, names, for the VM's own use.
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
    // An agent is to be offered the bytes first.
    if let Some(file) = cache().filter(|_| tools::tool().is_none()).and_then(|cache| cache.base_class(name)) {
        return define_boot_class(thread, file, Provenance::Loader, BootSource::Module("java.base")).map(Some);
    }
    let Some(found) = sources::find(name) else { return Ok(None) };
    let loader = runtime::boot_loader();
    let candidate = Candidate { loader, name: Some(name), protection_domain: None, bytes: &found.bytes };
    let (file, provenance) = match parse_transformed(thread, candidate)? {
        Some(transformed) => transformed,
        None => (parse(thread, found.bytes, Some(name), is_trusted(found.source))?, Provenance::Loader),
    };
    define_boot_class(thread, file, provenance, found.source).map(Some)
}

/// Whether the classes from there skip the checks of their format and their supertypes.
fn is_trusted(source: BootSource) -> bool {
    !matches!(source, BootSource::Appended(_)) && runtime::options().verify != Verify::All
}

fn request(thread: &mut Thread, loader: LoaderRef, name: &str) -> Result<Option<ClassRef>> {
    if name.starts_with('[') {
        return request_array(thread, loader, name);
    }
    if let Some(class) = loader.find(name) {
        return Ok(Some(class));
    }
    if is_under_way(LoadingStep::Supertypes, loader, name) {
        return Err(circularity(thread, name));
    }
    report::announce(thread, loader);
    thread.report(Topics::LOAD, || Event::LoadRequested { name: binary(name), loader: loader.describe(thread) });
    let result = thread.scope(|thread| match loader.object(thread) {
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
    // A built-in loader is sure to pass these names up. Only a listener or a security manager could tell
    // that it was not asked.
    if loader.lifetime == Lifetime::Permanent
        && name.starts_with("java/")
        && !runtime::listening(Topics::LOAD)
        && !packages::are_guarded(thread)?
        && let Some(class) = find_boot_class(thread, name)?
    {
        return constraints::record(thread, loader, class).map(Some);
    }
    with_loader_lock(thread, loader, |thread| {
        if let Some(class) = loader.find(name) {
            return Ok(Some(class));
        }
        if !is_parallel_capable(thread, object) && is_under_way(LoadingStep::Asking, loader, name) {
            return Err(circularity(thread, name));
        }
        let argument = strings::from_utf16(thread, &text::to_utf16(&binary(name)))?;
        let answer =
            during(LoadingStep::Asking, loader, name, || LOAD_CLASS.call(thread, &[object.into(), argument.into()]))?;
        let Some(class) = answer.reference().map(Class::of_mirror) else { return Ok(None) };
        if class.name != name || class.is_primitive() || class.traits.hidden {
            return Ok(None);
        }
        loader.depend_on(thread, class)?;
        constraints::record(thread, loader, class).map(Some)
    })
}

/// The library's classes are never refused for lack of room: the error itself is one of them.
fn define_boot_class(
    thread: &mut Thread,
    file: ClassFile,
    provenance: Provenance,
    source: BootSource,
) -> Result<ClassRef> {
    let boot = runtime::boot_loader();
    let supertypes = if is_trusted(source) {
        load_supertypes(thread, boot, &file)?
    } else {
        resolve_supertypes(thread, boot, &file)?
    };
    let class = create(boot, boot, file, &supertypes, Manner::Named);
    provenance.note_in(class);
    // Threads load boot classes without a lock, and the loser of a race takes the winner's class.
    let winner = constraints::enter(thread, boot, class)?;
    if winner == class {
        report_loaded(thread, class, || Some(source.url()));
    }
    Ok(winner)
}

/// Loads the supertypes in HotSpot's order, which has the interfaces first.
fn load_supertypes(thread: &mut Thread, loader: LoaderRef, file: &ClassFile) -> Result<Supertypes> {
    thread.check_native_stack()?;
    let interfaces = file.interfaces.iter().map(|&index| load_class(thread, loader, file.class_name(index)));
    let interfaces = interfaces.collect::<Result<_>>()?;
    let superclass = file.super_name().map(|name| load_class(thread, loader, name)).transpose()?;
    Ok(Supertypes { superclass, interfaces })
}

/// Loads the supertypes, and checks them.
fn resolve_supertypes(thread: &mut Thread, loader: LoaderRef, file: &ClassFile) -> Result<Supertypes> {
    let name = file.name();
    if is_under_way(LoadingStep::Supertypes, loader, name) {
        return Err(circularity(thread, name));
    }
    let supertypes = during(LoadingStep::Supertypes, loader, name, || load_supertypes(thread, loader, file))?;
    supertypes::check(thread, loader, file, &supertypes)?;
    Ok(supertypes)
}
