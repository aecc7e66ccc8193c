//! Access control (JVMS 5.4.4): here for classes, and in [`member`] for fields and methods.

pub mod member;

use classfile::access::PUBLIC;
use runtime::{ClassRef, Lifetime, Object, Result, Thread, Verify, errors};

use crate::messages::binary;
use crate::modules::{self, ModuleId};
use crate::party::{Party, whereabouts_of_both};
use crate::trust::is_reflection_loader;

/// Why a class is not accessible.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    PackagePrivate,
    Unread,
    Unexported,
}

/// Whether both are in one run-time package (JVMS 5.3).
pub fn same_package(first: ClassRef, second: ClassRef) -> bool {
    first.loader == second.loader && first.package() == second.package()
}

/// Compilers before Java 5 made classes that break the rules, and HotSpot lets them on the class path.
fn is_excused_by_age(from: ClassRef, to: ClassRef) -> bool {
    let is_old = |class: ClassRef| class.file().is_some_and(|file| file.major_version < 49);
    is_old(from)
        && is_old(to)
        && from.loader == to.loader
        && from.loader.lifetime == Lifetime::Permanent
        && runtime::options().verify == Verify::Remote
}

pub(crate) fn class_refusal(from: Party<'_>, class: ClassRef) -> Option<Refusal> {
    let to = Party::of(class);
    let refusal = if from.shares_package_with(to) {
        return None;
    } else if !class.is(PUBLIC) {
        Refusal::PackagePrivate
    } else if !modules::is_base_defined() {
        return None;
    } else {
        match (from.module(), to.module()) {
            (reader, owner) if reader == owner => return None,
            (reader, owner) if !modules::reads(reader, owner) => Refusal::Unread,
            (reader, owner) if !modules::exports(owner, to.package(), reader) => Refusal::Unexported,
            _ => return None,
        }
    };
    (!is_reflection_loader(from.loader)).then_some(refusal)
}

impl Refusal {
    pub(crate) fn explain(self, thread: &Thread, from: Party<'_>, class: ClassRef) -> String {
        let to = Party::of(class);
        let [accessor, accessed] = [from.name, to.name].map(binary);
        let [reader, owner] = [from, to].map(|party| module_name(thread, party.module()));
        let reason = match self {
            Self::PackagePrivate => {
                let places = whereabouts_of_both(thread, to, from);
                return format!("failed to access class {accessed} from class {accessor} ({places})");
            }
            Self::Unread => format!("{reader} does not read {owner}"),
            Self::Unexported => format!("{owner} does not export {} to {reader}", binary(to.package())),
        };
        format!("class {accessor} (in {reader}) cannot access class {accessed} (in {owner}) because {reason}")
    }
}

fn module_name(thread: &Thread, module: ModuleId) -> String {
    match module {
        ModuleId::Named(module) => format!("module {}", module.name),
        ModuleId::Unnamed(loader) => {
            let object = loader.object(thread).and_then(|it| it.handle_named(thread, "unnamedModule"));
            let hash = object.map(|object| format!(" @{:#x}", object.identity_hash(thread)));
            format!("unnamed module{}", hash.unwrap_or_default())
        }
    }
}

/// The class whose rights `from` has in using `to`; `None` if it needs none.
fn principal(from: ClassRef, to: ClassRef) -> Option<ClassRef> {
    match from.spun_for.get() {
        Some(_) if to == from || to.loader.is_boot() => None,
        host => Some(host.unwrap_or(from)),
    }
}

/// Throws `IllegalAccessError` unless `from` may use `class`. An array class is as accessible as its element type.
pub fn check_class_access(thread: &mut Thread, from: ClassRef, class: ClassRef) -> Result<()> {
    let element = class.element();
    let Some(from) = principal(from, element).filter(|_| !element.is_primitive()) else { return Ok(()) };
    // The commonest cases need no names compared.
    let is_in_same_module = || from.loader == element.loader && modules::of_class(from) == modules::of_class(element);
    if from == element || element.is(PUBLIC) && (!modules::is_base_defined() || is_in_same_module()) {
        return Ok(());
    }
    let refusal = class_refusal(Party::of(from), element).filter(|_| !is_excused_by_age(from, element));
    let Some(refusal) = refusal else { return Ok(()) };
    let message = refusal.explain(thread, Party::of(from), element);
    Err(thread.throw(errors::ILLEGAL_ACCESS, message))
}
