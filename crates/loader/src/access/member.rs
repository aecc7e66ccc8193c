//! Access to fields and methods, and the nests that share private ones (JVMS 5.4.4).

use classfile::access::{PRIVATE, PROTECTED, PUBLIC, STATIC};
use runtime::{ClassRef, Result, Thread, Thrown, errors};

use super::{is_excused_by_age, principal, same_package};
use crate::messages::{binary, is_a, loader_name, modifiers, summary};
use crate::party::{Party, whereabouts_of_both};
use crate::resolve::resolve_class;
use crate::trust::is_reflection_loader;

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
    let claim = class.edition().filter(|_| !class.traits.hidden).and_then(|it| Some((it, it.file().nest_host()?)));
    let Some((edition, index)) = claim else { return Ok(Ok(class)) };
    let file = edition.file();
    let host = match resolve_class(thread, edition, index) {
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
