//! What the runtime needs from the crates after it. The `vm` crate installs them before anything runs.
#![allow(unsafe_code)] // It declares one method that is unsafe to call.

use std::sync::OnceLock;

use crate::{ClassRef, ConstantCell, EditionRef, Handle, LoaderRef, MethodRef, NativeFn, Result, Thread, Value};

/// Implemented by `loader`.
pub trait Loading: Sync {
    /// Throws `NoClassDefFoundError` if the bootstrap loader has no such class.
    fn load_boot_class(&self, thread: &mut Thread, name: &str) -> Result<ClassRef>;
    /// JVMS 5.5, for a request of the VM itself.
    fn initialize(&self, thread: &mut Thread, class: ClassRef) -> Result<()>;
    /// JVMS 5.4.6. It throws what `invokevirtual` or `invokeinterface` would if no method can run.
    fn select(&self, thread: &mut Thread, receiver: ClassRef, resolved: MethodRef) -> Result<MethodRef>;
    /// These records are about to be freed. The world is stopped.
    fn unloading(&self, dead: &[LoaderRef]);
}

/// Implemented by `interpreter`.
pub trait Execution: Sync {
    /// # Safety
    /// The arguments must be as many as the method takes, and of its types.
    unsafe fn call<'s>(&self, thread: &mut Thread<'s>, method: MethodRef, arguments: &[Value]) -> Result<Value<'s>>;
}

/// Implemented by `natives`.
pub trait Binding: Sync {
    /// Finds the implementation of a native method (JVMS 5.6), or throws `UnsatisfiedLinkError`.
    fn bind_native(&self, thread: &mut Thread, method: MethodRef) -> Result<NativeFn>;
    /// A quicker implementation of a boot method that has bytecode. It may decline a call
    /// ([`crate::Unfinished::Declined`]), and then the bytecode runs.
    fn replacement(&self, method: MethodRef) -> Option<NativeFn>;
    /// Sets the fields of a new mirror that depend on the library, such as its module.
    fn complete_mirror(&self, thread: &mut Thread, class: ClassRef, mirror: Handle) -> Result<()>;
    /// Links one `invokedynamic` instruction of `caller` (JVMS 5.4.3.6).
    fn link_call_site(&self, thread: &mut Thread, caller: MethodRef, bci: u16, index: u16) -> Result<Linked>;
    /// Links a `Methodref` that names a signature polymorphic method (JVMS 2.9.3), but for
    /// `invokeBasic` and the `linkTo` methods, which the interpreter knows.
    fn link_polymorphic(&self, thread: &mut Thread, from: EditionRef, index: u16) -> Result<Linked>;
    /// Resolves a `MethodType`, `MethodHandle` or `Dynamic` constant (JVMS 5.4.3.5, 5.4.3.6).
    fn resolve_dynamic_constant<'s>(&self, thread: &mut Thread<'s>, from: EditionRef, index: u16) -> Result<Value<'s>>;
}

/// A static method that takes a call site's arguments and then, if there is one, the appendix.
/// It must stay loaded as long as the caller: see [`crate::Loader::depend_on`].
#[derive(Clone, Copy, Debug)]
pub struct Linked {
    pub method: MethodRef,
    pub appendix: Option<ConstantCell>,
}

pub struct Services {
    pub loading: &'static dyn Loading,
    pub execution: &'static dyn Execution,
    pub binding: &'static dyn Binding,
}

/// An edge that acts when the heap or the method area runs out, before the error is thrown. It gets the message.
pub static ON_OUT_OF_MEMORY: OnceLock<fn(&mut Thread, &str)> = OnceLock::new();

static SERVICES: OnceLock<Services> = OnceLock::new();

pub fn install(services: Services) {
    SERVICES.get_or_init(|| services);
}

fn installed() -> &'static Services {
    SERVICES.get().expect("services are installed before anything runs")
}

pub fn loading() -> &'static dyn Loading {
    installed().loading
}

pub fn execution() -> &'static dyn Execution {
    installed().execution
}

pub fn binding() -> &'static dyn Binding {
    installed().binding
}
