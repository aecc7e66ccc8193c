//! A VM that can define classes and allocate, but run nothing.
#![allow(unsafe_code)] // `Execution` has an unsafe method.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use classfile::builder::ClassBuilder;
use classfile::{ClassFile, access};
use demitasse_runtime::services::{self, Binding, Execution, Linked, Loading, Services};
use demitasse_runtime::*;

const OBJECT: &str = "java/lang/Object";

/// Runs a test on a thread of the VM. The classes are `Shape { Shape next; int sides; }` and `Square extends Shape`.
pub fn with_thread(test: impl FnOnce(&mut Thread)) {
    static STARTED: Once = Once::new();
    STARTED.call_once(boot);
    let mut attached = Attached::new(1 << 20, 1 << 20).unwrap();
    // A thread that panicked while it counted as running would hold up the other tests' collections.
    let outcome = attached.run(|thread| panic::catch_unwind(AssertUnwindSafe(|| test(thread))));
    attached.detach();
    outcome.unwrap_or_else(|failure| panic::resume_unwind(failure));
}

pub fn class(name: &str) -> ClassRef {
    boot_loader().find(name).unwrap()
}

pub fn new<'s>(thread: &mut Thread<'s>, name: &str) -> Handle<'s> {
    thread.new_instance(class(name)).unwrap()
}

fn boot() {
    start(Options::new(Library::Embedded), Settings::default()).unwrap();
    services::install(Services { loading: &Mock, execution: &Mock, binding: &Mock });
    define(OBJECT, None, &[]);
    define_interface("java/lang/Cloneable", &[]);
    define_interface("java/io/Serializable", &[]);
    define("Shape", Some(OBJECT), &[("next", "LShape;"), ("sides", "I")]);
    define("Square", Some("Shape"), &[]);
}

/// Defines a boot class with these instance fields.
pub fn define(name: &str, superclass: Option<&str>, fields: &[(&str, &str)]) -> ClassRef {
    define_type(access::PUBLIC, name, superclass, &[], fields)
}

pub fn define_interface(name: &str, interfaces: &[ClassRef]) -> ClassRef {
    define_type(access::INTERFACE | access::ABSTRACT, name, Some(OBJECT), interfaces, &[])
}

pub fn define_type(
    flags: u16,
    name: &str,
    superclass: Option<&str>,
    interfaces: &[ClassRef],
    fields: &[(&str, &str)],
) -> ClassRef {
    let mut builder = ClassBuilder::new(flags, name, superclass.unwrap_or(OBJECT));
    for (name, descriptor) in fields {
        builder.field(access::PUBLIC, name, descriptor);
    }
    let options = classfile::Options { trusted: true, max_major: 69, preview: false };
    let loader = boot_loader();
    let file = loader.arena.alloc(ClassFile::parse(builder.finish().into(), options).unwrap());
    let superclass = superclass.map(class);
    let class =
        Class::define(Definition { file, loader, home: loader, superclass, interfaces, hidden: None, spun: false });
    loader.dictionary.write().insert(class.get().name, class);
    class
}

struct Mock;

impl Loading for Mock {
    fn load_boot_class(&self, _: &mut Thread, name: &str) -> Result<ClassRef> {
        Ok(class(name))
    }

    fn initialize(&self, _: &mut Thread, _: ClassRef) -> Result<()> {
        Ok(())
    }

    fn select(&self, _: &mut Thread, _: ClassRef, resolved: MethodRef) -> Result<MethodRef> {
        Ok(resolved)
    }

    fn unloading(&self, _: &[LoaderRef]) {}
}

impl Execution for Mock {
    unsafe fn call<'s>(&self, _: &mut Thread<'s>, _: MethodRef, _: &[Value]) -> Result<Value<'s>> {
        unreachable!("the mock's classes have no methods")
    }
}

impl Binding for Mock {
    fn bind_native(&self, _: &mut Thread, _: MethodRef) -> Result<NativeFn> {
        unreachable!("the mock's classes have no methods")
    }

    fn replacement(&self, _: MethodRef) -> Option<NativeFn> {
        None
    }

    fn complete_mirror(&self, _: &mut Thread, _: ClassRef, _: Handle) -> Result<()> {
        Ok(())
    }

    fn link_call_site(&self, _: &mut Thread, _: MethodRef, _: u16, _: u16) -> Result<Linked> {
        unreachable!("the mock's classes have no code")
    }

    fn link_polymorphic(&self, _: &mut Thread, _: demitasse_runtime::EditionRef, _: u16) -> Result<Linked> {
        unreachable!("the mock's classes have no code")
    }

    fn resolve_dynamic_constant<'s>(
        &self,
        _: &mut Thread<'s>,
        _: demitasse_runtime::EditionRef,
        _: u16,
    ) -> Result<Value<'s>> {
        unreachable!("the mock's classes have no code")
    }
}
