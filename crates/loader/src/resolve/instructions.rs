//! The linking of the four `invoke` instructions that name a method (JVMS 6.5).

use classfile::access::ABSTRACT;
use runtime::services::{self, Linked};
use runtime::{ClassRef, EditionRef, MethodRef, PoolEntry, Resolved, Result, Thread, errors};

use super::methods::{METHOD_TAGS, PolymorphicCall, constrain, is_signature_polymorphic, resolve_method};
use super::{entry, new_record, resolve_class};
use crate::messages::{method_name, signature};
use crate::select;
use crate::trust::is_reflection_loader;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invoke {
    Virtual,
    Special,
    Static,
    Interface,
}

/// What a linked call does.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// Runs this method: a static one, or what `invokespecial` selects.
    Exact(MethodRef),
    /// Selects on the receiver, starting from this resolved method.
    Select(MethodRef),
    /// Calls a signature polymorphic method by way of the library's adapter.
    Linked(Linked),
    /// `MethodHandle.invokeBasic`: runs the receiver's lambda form.
    InvokeBasic,
    /// `MethodHandle.linkToStatic` and the like: calls the `MemberName` that is the last argument.
    LinkTo(Invoke),
}

/// Throws the linking exceptions of a call. It initializes nothing.
pub fn link_call(thread: &mut Thread, from: MethodRef, index: u16, invoke: Invoke) -> Result<Target> {
    let entry = entry(thread, from.edition, index, METHOD_TAGS)?;
    let named = resolve_class(thread, from.edition, from.file().member_class_index(index))?;
    let mismatch = match (invoke, named.is_interface()) {
        (Invoke::Virtual, true) => Some(("interface", "class")),
        (Invoke::Interface, false) => Some(("class", "interface")),
        _ => None,
    };
    if let Some((found, expected)) = mismatch {
        let message = format!("Found {found} {}, but {expected} was expected", named.binary_name());
        return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message));
    }
    let method = resolve_method(thread, from.edition, index)?;
    if method.is_static() != (invoke == Invoke::Static) {
        let (complaint, class) = match invoke {
            Invoke::Static => ("Expected static", select::errors::resolved_in(named, method)),
            _ if named.is_interface() => ("Expected instance not static", named),
            _ => ("Expecting non-static", method.class),
        };
        let message = format!("{complaint} method '{}'", method_name(class, method.name(), method.descriptor()));
        return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message));
    }
    if is_signature_polymorphic(method) {
        return link_polymorphic(thread, from.edition, index, entry, method);
    }
    Ok(match invoke {
        Invoke::Static => Target::Exact(method),
        Invoke::Special => Target::Exact(select_special(thread, from.class, named, method)?),
        Invoke::Virtual | Invoke::Interface => Target::Select(method),
    })
}

/// The method that an `invokespecial` in `from` runs, given the class that it names and the resolved method.
pub fn select_special(thread: &mut Thread, from: ClassRef, named: ClassRef, resolved: MethodRef) -> Result<MethodRef> {
    let is_constructor = resolved.member().is_initializer();
    if is_constructor && resolved.class == named {
        return Ok(resolved);
    }
    let (name, descriptor) = (resolved.name(), resolved.descriptor());
    if is_constructor {
        let message = format!("{}: method '{}' not found", named.binary_name(), signature(name, descriptor));
        return Err(thread.throw(errors::NO_SUCH_METHOD, message));
    }
    let from = from.spun_for.get().unwrap_or(from);
    if named.is_interface() && named != from && !from.interfaces.contains(&named) && !is_reflection_loader(from.loader)
    {
        let (method, from) = (method_name(named, name, descriptor), from.binary_name());
        let message = format!("Interface method reference: '{method}', is in an indirect superinterface of {from}");
        return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message));
    }
    // A call of `super.m()` starts at the direct superclass, whichever superclass it names.
    let parent = from.superclass.filter(|parent| !named.is_interface() && parent.is_subtype_of(named));
    let start = parent.unwrap_or(named);
    let declared = |class: ClassRef| class.declared_method(name, descriptor).filter(|method| !method.is_static());
    let in_classes = if named.is_interface() {
        Some(resolved).filter(|method| method.class == named || !method.class.is_interface())
    } else {
        start.ancestry().find_map(declared)
    };
    let selected = in_classes.or_else(|| select::default_method(start, name, descriptor));
    let Some(selected) = selected.filter(|method| !method.is(ABSTRACT)) else {
        return Err(select::errors::nothing_to_call(thread, named, parent, resolved));
    };
    if selected != resolved {
        constrain(thread, from, named, selected)?;
    }
    Ok(selected)
}

/// The adapter for a signature polymorphic call is kept in the high half of the entry's word.
fn link_polymorphic(
    thread: &mut Thread,
    from: EditionRef,
    index: u16,
    entry: &PoolEntry,
    method: MethodRef,
) -> Result<Target> {
    match method.name() {
        "invokeBasic" => return Ok(Target::InvokeBasic),
        "linkToVirtual" => return Ok(Target::LinkTo(Invoke::Virtual)),
        "linkToSpecial" => return Ok(Target::LinkTo(Invoke::Special)),
        "linkToStatic" => return Ok(Target::LinkTo(Invoke::Static)),
        "linkToInterface" => return Ok(Target::LinkTo(Invoke::Interface)),
        _ => {}
    }
    let unlinked = Some(Resolved::Method(method));
    if entry.get() == unlinked {
        let adapter = thread.scope(|thread| services::binding().link_polymorphic(thread, from, index))?;
        // Of two racing threads, either's adapter will do.
        entry.replace(unlinked, new_record(from, PolymorphicCall { method, adapter }));
    }
    let linked = entry.get().expect("the method has been resolved");
    Ok(Target::Linked(PolymorphicCall::of(linked).adapter))
}
