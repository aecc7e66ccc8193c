//! Defining a class from bytes that a loader, a `Lookup` or the VM itself hands over (JVMS 5.3.5).

use std::borrow::Cow;

use classfile::ClassFile;
use events::Topics;
use runtime::tools::Candidate;
use runtime::{ClassRef, Handle, KnownField, LoaderRef, Object, Result, Thread, Thrown, Verify, errors};

use super::derive::{Manner, Provenance, create, parse, parse_from, parse_transformed, report_loaded};
use super::packages::{self, PROTECTION_DOMAIN};
use super::progress::{report_explicit_load, with_loader_lock};
use super::supertypes::Supertypes;
use super::{constraints, resolve_supertypes, room};
use crate::access::member::nest_host;
use crate::messages::{binary, kind_of, loader_name};
use crate::party::Party;
use crate::reasons::definitions;
use crate::report;
use crate::trust::is_privileged;

static CLASS_DATA: KnownField = KnownField::new("java/lang/Class", "classData");

/// What the caller of `defineClass` says about the bytes.
#[derive(Clone, Copy, Default)]
pub struct Origin<'a> {
    /// The class that they should hold.
    pub name: Option<&'a str>,
    /// Where they came from.
    pub source: Option<&'a str>,
    pub protection_domain: Option<Handle<'a>>,
    pub hidden: Option<Hidden<'a>>,
}

/// The options of `Lookup.defineHiddenClass`.
#[derive(Clone, Copy)]
pub struct Hidden<'a> {
    /// The class whose nest it joins.
    pub nestmate_of: Option<ClassRef>,
    /// Whether it lives as long as its loader, rather than as long as it is used.
    pub strong: bool,
    pub class_data: Option<Handle<'a>>,
}

/// Defines a class in `loader`. A hidden class is kept alive until the current scope ends.
pub fn define_class(thread: &mut Thread, loader: LoaderRef, bytes: Vec<u8>, origin: Origin<'_>) -> Result<ClassRef> {
    define_or_report(thread, loader, bytes.into(), origin)
}

/// The same for what [`jdk_class_at`](crate::jdk_class_at) gave. As for a boot class, the bytes stay where they lie,
/// and their format is trusted.
pub fn define_jdk_class(
    thread: &mut Thread,
    loader: LoaderRef,
    bytes: &'static [u8],
    origin: Origin<'_>,
) -> Result<ClassRef> {
    define_or_report(thread, loader, bytes.into(), origin)
}

fn define_or_report(
    thread: &mut Thread,
    loader: LoaderRef,
    bytes: Cow<'static, [u8]>,
    origin: Origin<'_>,
) -> Result<ClassRef> {
    report::announce(thread, loader);
    let wrong_magic = definitions::wrong_magic(&bytes);
    define(thread, loader, bytes, origin).inspect_err(|_| {
        thread.report_finding(Topics::LOAD, || {
            let source = origin.source.map(|source| report::source_url(source.to_owned()));
            definitions::rejection(thread, origin.name.map(binary), loader.describe(thread), source, wrong_magic)
        });
    })
}

fn define(thread: &mut Thread, loader: LoaderRef, bytes: Cow<'static, [u8]>, origin: Origin<'_>) -> Result<ClassRef> {
    let is_the_librarys = loader.is_boot() || matches!(bytes, Cow::Borrowed(_));
    let trusted = is_the_librarys && runtime::options().verify != Verify::All;
    let class = if let Some(hidden) = origin.hidden {
        let file = parse(thread, bytes, None, trusted)?;
        define_hidden(thread, loader, file, origin, hidden)?
    } else {
        let Origin { name, protection_domain, .. } = origin;
        let (file, provenance) =
            match parse_transformed(thread, Candidate { loader, name, protection_domain, bytes: &bytes })? {
                Some(transformed) => transformed,
                None => (parse_from(thread, bytes, name, trusted, origin.source)?, Provenance::Loader),
            };
        with_loader_lock(thread, loader, |thread| define_named(thread, loader, file, provenance, origin))?
    };
    report_loaded(thread, class, || origin.source.map(str::to_owned));
    if origin.hidden.is_none() {
        report_explicit_load(thread, class);
    }
    Ok(class)
}

fn define_named(
    thread: &mut Thread,
    loader: LoaderRef,
    file: ClassFile,
    provenance: Provenance,
    origin: Origin<'_>,
) -> Result<ClassRef> {
    let supertypes = supertypes_in(thread, loader, &file, origin.protection_domain)?;
    check_package(thread, loader, file.name())?;
    if let Some(earlier) = loader.find(file.name()) {
        return Err(duplicate(thread, loader, earlier));
    }
    constraints::check_definition(thread, loader, &file)?;
    room::ensure(thread, file.bytes().len())?;
    let class = create(loader, loader, file, &supertypes, Manner::Named);
    provenance.note_in(class);
    set_protection_domain(thread, class, origin.protection_domain)?;
    match constraints::enter(thread, loader, class)? {
        winner if winner == class => Ok(class),
        winner => Err(duplicate(thread, loader, winner)),
    }
}

fn define_hidden(
    thread: &mut Thread,
    loader: LoaderRef,
    file: ClassFile,
    origin: Origin<'_>,
    hidden: Hidden,
) -> Result<ClassRef> {
    let supertypes = supertypes_in(thread, loader, &file, origin.protection_domain)?;
    let nest_host = hidden.nestmate_of.map(|class| nest_host(thread, class)).transpose()?;
    room::ensure(thread, file.bytes().len())?;
    let home = if hidden.strong { loader } else { loader.new_home(thread)? };
    let class = create(loader, home, file, &supertypes, Manner::Hidden(origin.name));
    if let Some(host) = nest_host {
        home.depend_on(thread, host)?;
    }
    class.nest_host.set(nest_host.unwrap_or(class));
    set_protection_domain(thread, class, origin.protection_domain)?;
    if hidden.class_data.is_some() {
        class.mirror(thread)?.set_reference(&CLASS_DATA, hidden.class_data);
    }
    Ok(class)
}

/// Defines a class that the VM has written for `host`. It is hidden, lives as long as the host, is
/// not verified, and has the host's loader, nest and access rights. It may also use any boot class.
pub fn define_spun(thread: &mut Thread, host: ClassRef, bytes: Vec<u8>) -> Result<ClassRef> {
    let file = parse(thread, bytes.into(), None, true)?;
    let supertypes = resolve_supertypes(thread, host.loader, &file)?;
    let class = create(host.loader, host.home, file, &supertypes, Manner::Spun);
    class.spun_for.set(host);
    let domain = host.existing_mirror(thread).and_then(|mirror| mirror.handle(thread, &PROTECTION_DOMAIN));
    set_protection_domain(thread, class, domain)?;
    report_loaded(thread, class, || Some(host.binary_name()));
    Ok(class)
}

/// Loads and checks the supertypes of a class that is to be in this protection domain.
fn supertypes_in(
    thread: &mut Thread,
    loader: LoaderRef,
    file: &ClassFile,
    domain: Option<Handle>,
) -> Result<Supertypes> {
    let supertypes = resolve_supertypes(thread, loader, file)?;
    if let Some(domain) = domain {
        for &supertype in supertypes.interfaces.iter().chain(&supertypes.superclass) {
            packages::check_domain(thread, domain, loader, supertype)?;
        }
    }
    Ok(supertypes)
}

fn set_protection_domain(thread: &mut Thread, class: ClassRef, domain: Option<Handle>) -> Result<()> {
    if domain.is_some() {
        class.mirror(thread)?.set_reference(&PROTECTION_DOMAIN, domain);
    }
    Ok(())
}

/// `ClassLoader` checks this as well, but only if it is told the name.
fn check_package(thread: &mut Thread, loader: LoaderRef, name: &str) -> Result<()> {
    if !name.starts_with("java/") || is_privileged(loader) {
        return Ok(());
    }
    let package = binary(Party { name, loader }.package());
    let message = format!(
        "Class loader (instance of): {} tried to load prohibited package name: {package}",
        loader.object_class().map_or("", |class| class.get().name)
    );
    Err(thread.throw("java/lang/SecurityException", message))
}

fn duplicate(thread: &mut Thread, loader: LoaderRef, earlier: ClassRef) -> Thrown {
    let message = format!(
        "loader {} attempted duplicate {} definition for {}. ({})",
        loader_name(thread, loader),
        kind_of(earlier.access_flags),
        earlier.binary_name(),
        Party::of(earlier).whereabouts_with_parent(thread),
    );
    thread.throw(errors::LINKAGE, message)
}
