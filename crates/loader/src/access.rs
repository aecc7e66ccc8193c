//! Access control (JVMS 5.4.4).

use classfile::access::{PRIVATE, PROTECTED, PUBLIC, STATIC};
use runtime::{ClassRef, Lifetime, LoaderRef, Object, Result, Thread, Thrown, Verify, errors};

use crate::messages::{Party, binary, is_a, loader_name, modifiers, summary, whereabouts_of_both};
use crate::modules::{self, ModuleId};
use crate::resolve_class;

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

/// Up to JDK 21, reflection generates subclasses of `MagicAccessorImpl`, each in a loader of this
/// kind. They stand in for the VM, so they are not verified and may access anything.
pub(crate) fn is_reflection_loader(loader: LoaderRef) -> bool {
    let class = loader.object().map(Object::class);
    class.is_some_and(|class| class.loader.is_boot() && class.name == "jdk/internal/reflect/DelegatingClassLoader")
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
            let object =
                loader.object().and_then(|it| it.reference(thread, it.class().field_named("unnamedModule")?.offset()));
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
    let refusal = class_refusal(Party::of(from), element).filter(|_| !is_excused_by_age(from, element));
    let Some(refusal) = refusal else { return Ok(()) };
    let message = refusal.explain(thread, Party::of(from), element);
    Err(thread.throw(errors::ILLEGAL_ACCESS, message))
}

/// Whether `from` may use a member with these flags that `declarer` declares, through a reference that names `named`.
pub fn can_access_member(
    thread: &mut Thread,
    from: ClassRef,
    named: ClassRef,
    declarer: ClassRef,
    flags: u16,
) -> Result<bool> {
    let Some(from) = principal(from, declarer).filter(|&from| flags & PUBLIC == 0 && from != declarer) else {
        return Ok(true);
    };
    let allowed = if flags & PRIVATE != 0 {
        same_package(from, declarer) && nest_host(thread, from)? == nest_host(thread, declarer)?
    } else {
        let related = || flags & STATIC != 0 || from.is_subtype_of(named) || named.is_subtype_of(from);
        same_package(from, declarer)
            || flags & PROTECTED != 0 && !from.is_interface() && from.is_subtype_of(declarer) && related()
    };
    Ok(allowed || is_reflection_loader(from.loader) || is_excused_by_age(from, declarer))
}

/// The host of a class's nest. A class whose claim fails, for whatever reason, is its own host.
pub fn nest_host(thread: &mut Thread, class: ClassRef) -> Result<ClassRef> {
    if let Some(host) = class.nest_host.get() {
        return Ok(host);
    }
    if let Some(host) = class.spun_for.get() {
        return nest_host(thread, host);
    }
    let host = claimed_host(thread, class)?.unwrap_or(class);
    Ok(class.nest_host.set_once(host))
}

/// The host that a class names, or why it is refused.
fn claimed_host(thread: &mut Thread, class: ClassRef) -> Result<std::result::Result<ClassRef, String>> {
    let claim = class.file().filter(|_| !class.traits.hidden).and_then(|file| Some((file, file.nest_host()?)));
    let Some((file, index)) = claim else { return Ok(Ok(class)) };
    let host = match resolve_class(thread, class, index) {
        Ok(host) => host,
        Err(thrown) if thread.pending().is_some_and(|it| is_a(it, "java/lang/VirtualMachineError")) => {
            return Err(thrown);
        }
        Err(thrown) => {
            let error = thread.scope(|thread| summary(thread, thread.catch(thrown)));
            let (member, host) = (class.binary_name(), binary(file.class_name(index)));
            return Ok(Err(format!("Nest host resolution of {member} with host {host} failed: {error}")));
        }
    };
    let lists = |host: &classfile::ClassFile| host.nest_members().any(|it| host.class_name(it) == file.name());
    let reason = if host.is_array() {
        "host is not an instance class"
    } else if !same_package(class, host) {
        "types are in different packages"
    } else if !host.file().is_some_and(lists) {
        "current type is not listed as a nest member"
    } else {
        return Ok(Ok(host));
    };
    let [member, host] =
        [class, host].map(|it| format!("{} (loader: {})", it.binary_name(), loader_name(thread, it.loader)));
    Ok(Err(format!("Type {member} is not a nest member of type {host}: {reason}")))
}

/// The `IllegalAccessError` for a member that [`can_access_member`] refuses. `member` is as in `field p.C.name`.
pub(crate) fn refuse_member(
    thread: &mut Thread,
    from: ClassRef,
    declarer: ClassRef,
    flags: u16,
    member: &str,
) -> Thrown {
    let places = whereabouts_of_both(thread, Party::of(from), Party::of(declarer));
    let mut message = format!("class {} tried to access {}{member} ({places})", from.binary_name(), modifiers(flags));
    if flags & PRIVATE != 0 {
        let claims: Result<Vec<_>> = [from, declarer].into_iter().map(|class| claimed_host(thread, class)).collect();
        let reasons: Vec<_> = match claims {
            Ok(claims) => claims.into_iter().filter_map(|claim| claim.err()).collect(),
            Err(thrown) => return thrown,
        };
        if !reasons.is_empty() {
            message += &format!(", ({})", reasons.join(", "));
        }
    }
    thread.throw(errors::ILLEGAL_ACCESS, message)
}
