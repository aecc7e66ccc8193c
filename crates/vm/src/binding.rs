//! Where the runtime and the loader find native methods, and the linkers of call sites.

use runtime::services::{Binding, Linked};
use runtime::{ClassRef, Handle, MethodRef, NativeFn, Result, Thread, Value};

pub struct Natives;

impl Binding for Natives {
    fn bind_native(&self, thread: &mut Thread, method: MethodRef) -> Result<NativeFn> {
        natives::find(method).or_else(|| crate::output::watch(method)).map_or_else(|| jni::bind(thread, method), Ok)
    }

    fn replacement(&self, method: MethodRef) -> Option<NativeFn> {
        natives::replacement(method)
    }

    fn complete_mirror(&self, thread: &mut Thread, class: ClassRef, mirror: Handle) -> Result<()> {
        natives::jdk::complete_mirror(thread, class, mirror);
        Ok(())
    }

    fn link_call_site(&self, thread: &mut Thread, caller: MethodRef, bci: u16, index: u16) -> Result<Linked> {
        natives::link_call_site(thread, caller, bci, index)
    }

    fn link_polymorphic(&self, thread: &mut Thread, class: ClassRef, index: u16) -> Result<Linked> {
        natives::invoke::link_polymorphic(thread, class, index)
    }

    fn resolve_dynamic_constant(&self, thread: &mut Thread, class: ClassRef, index: u16) -> Result<Value> {
        natives::invoke::resolve_dynamic_constant(thread, class, index)
    }
}
