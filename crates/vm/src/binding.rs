//! Where the runtime and the loader find native methods, and the linkers of call sites.

use natives::Catalog;
use runtime::services::{Binding, Linked};
use runtime::{ClassRef, EditionRef, Handle, MethodRef, NativeFn, Result, Thread, Value};

/// The core's tables of natives, then those of each edge.
static NATIVES: &[Catalog] = &[
    Catalog::of(natives::NATIVES),
    Catalog::of(intrinsics::NATIVES),
    Catalog::of(stubs::NATIVES),
    Catalog::of(jni::NATIVES),
    #[cfg(feature = "service")]
    Catalog::of(service::NATIVES),
];

static REPLACEMENTS: Catalog = Catalog::of(natives::REPLACEMENTS);

/// The VM's own implementation of a native method, which wins over one in C.
fn built_in(method: MethodRef) -> Option<NativeFn> {
    let listed = NATIVES.iter().find_map(|catalog| catalog.find(method));
    // An agent may have renamed it, to put a method of its own under the old name.
    let renamed = || NATIVES.iter().find_map(|catalog| catalog.find(runtime::tools::tool()?.wrapper_of(method)?));
    listed.or_else(renamed).or_else(|| natives::polymorphic_body(method))
}

pub struct Natives;

impl Binding for Natives {
    fn bind_native(&self, thread: &mut Thread, method: MethodRef) -> Result<NativeFn> {
        built_in(method).or_else(|| crate::output::watch(method)).map_or_else(|| jni::bind(thread, method), Ok)
    }

    fn replacement(&self, method: MethodRef) -> Option<NativeFn> {
        let watcher = || crate::boxing::watch(method).or_else(|| crate::uncaught::watch(method));
        REPLACEMENTS.find(method).or_else(|| intrinsics::replacement(method)).or_else(watcher)
    }

    fn complete_mirror(&self, thread: &mut Thread, class: ClassRef, mirror: Handle) -> Result<()> {
        natives::jdk::complete_mirror(thread, class, mirror);
        Ok(())
    }

    fn link_call_site(&self, thread: &mut Thread, caller: MethodRef, _bci: u16, index: u16) -> Result<Linked> {
        match callsite::link(thread, caller, index)? {
            Some(linked) => Ok(linked),
            None => natives::invoke::link_call_site(thread, caller.edition, index),
        }
    }

    fn link_polymorphic(&self, thread: &mut Thread, from: EditionRef, index: u16) -> Result<Linked> {
        match jni::link_to_native(thread, from, index)? {
            Some(linked) => Ok(linked),
            None => natives::invoke::link_polymorphic(thread, from, index),
        }
    }

    fn resolve_dynamic_constant<'s>(&self, thread: &mut Thread<'s>, from: EditionRef, index: u16) -> Result<Value<'s>> {
        natives::invoke::resolve_dynamic_constant(thread, from, index)
    }
}
