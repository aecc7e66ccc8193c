//! A VM with no interpreter. It stands in for the few Java methods that loading calls, and notes the calls.
#![allow(unsafe_code)] // `Execution::call` is an unsafe method, though this one trusts nothing.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Once;

use classfile::access::{ABSTRACT, INTERFACE, NATIVE, PUBLIC, STATIC};
use classfile::builder::ClassBuilder;
use demitasse_loader::{ClassLoading, Origin, define_class, find_boot_class, load_class};
use runtime::services::{self, Binding, Execution, Linked, Services};
use runtime::*;

pub const OBJECT: &str = "java/lang/Object";
/// A method with these flags needs no code.
pub const CONCRETE: u16 = PUBLIC | NATIVE;

static MESSAGE: KnownField = KnownField::new("java/lang/Throwable", "detailMessage");

#[derive(Clone)]
enum Stock {
    Bytes(Vec<u8>),
    /// The loader passes the name on to another.
    From(LoaderRef),
}

thread_local! {
    /// What each loader of this test can find.
    static SHELVES: RefCell<HashMap<(LoaderRef, String), Stock>> = RefCell::default();
    static CALLS: RefCell<Vec<String>> = RefCell::default();
}

/// The calls of `loadClass` and of static initializers since this was last asked, but for the library's classes.
pub fn calls() -> Vec<String> {
    CALLS.take()
}

/// Runs a test on a thread of the one VM.
pub fn on_thread(test: impl FnOnce(&mut Thread)) {
    static START: Once = Once::new();
    START.call_once(|| {
        runtime::start(Options::new(Library::Embedded), Settings::default()).unwrap();
        services::install(Services { loading: &ClassLoading, execution: &Mock, binding: &Mock });
        let mut first = Attached::new(1 << 20, 1 << 20).unwrap();
        first.run(|thread| known_classes::CLASS.get(thread).map(drop)).unwrap();
    });
    Attached::new(1 << 20, 1 << 20).unwrap().run(test);
}

/// A loader that has these classes, and lives until the test ends.
pub fn loader(thread: &mut Thread, classes: impl IntoIterator<Item = ClassBuilder>) -> LoaderRef {
    let class = load_class(thread, boot_loader(), "java/lang/ClassLoader").unwrap();
    let object = thread.new_instance(class).unwrap();
    let loader = Loader::of(thread, Some(object)).unwrap();
    for bytes in classes.into_iter().map(ClassBuilder::finish) {
        let options = classfile::Options { trusted: true, max_major: 69, preview: false };
        let name = classfile::ClassFile::parse(bytes.clone().into(), options).unwrap().name().to_owned();
        SHELVES.with_borrow_mut(|shelves| shelves.insert((loader, name), Stock::Bytes(bytes)));
    }
    loader
}

pub fn delegate(child: LoaderRef, name: &str, parent: LoaderRef) {
    SHELVES.with_borrow_mut(|shelves| shelves.insert((child, name.to_owned()), Stock::From(parent)));
}

pub fn class(name: &str, superclass: &str, interfaces: &[&str]) -> ClassBuilder {
    with_interfaces(ClassBuilder::new(PUBLIC, name, superclass), interfaces)
}

pub fn interface(name: &str, interfaces: &[&str]) -> ClassBuilder {
    with_interfaces(ClassBuilder::new(PUBLIC | INTERFACE | ABSTRACT, name, OBJECT), interfaces)
}

fn with_interfaces(mut class: ClassBuilder, interfaces: &[&str]) -> ClassBuilder {
    class.version(52);
    for name in interfaces {
        class.interface(name);
    }
    class
}

/// Adds a method that returns nothing.
pub fn with(mut class: ClassBuilder, flags: u16, name: &str, descriptor: &str) -> ClassBuilder {
    if flags & (NATIVE | ABSTRACT) != 0 {
        class.method_with(flags, name, descriptor, &[]);
    } else {
        class.method(flags, name, descriptor, |code| _ = code.return_(Kind::Void));
    }
    class
}

/// Adds a static initializer. That of a class whose name starts with `Failing` throws.
pub fn initialized(class: ClassBuilder) -> ClassBuilder {
    with(class, STATIC, "<clinit>", "()V")
}

/// The simple name of the error that was thrown, and its message.
pub fn error<T>(thread: &mut Thread, result: Result<T>) -> String {
    let Err(thrown) = result else { panic!("nothing was thrown") };
    let error = thread.catch(thrown);
    let message = error.reference(thread, &MESSAGE).map(|text| format!(": {}", strings::to_string(thread, text)));
    error.class().name.replace("java/lang/", "") + &message.unwrap_or_default()
}

struct Mock;

impl Execution for Mock {
    unsafe fn call<'s>(&self, thread: &mut Thread<'s>, method: MethodRef, arguments: &[Value]) -> Result<Value<'s>> {
        let argument = |index: usize| arguments[index].reference();
        match (method.name(), method.descriptor()) {
            ("<init>", "(Ljava/lang/String;)V") => argument(0).unwrap().set_reference(&MESSAGE, argument(1)),
            ("<clinit>", _) if !method.class.loader.is_boot() => {
                CALLS.with_borrow_mut(|calls| calls.push(format!("initialize {}", method.class.name)));
                if method.class.name.starts_with("Failing") {
                    return Err(thread.throw(errors::ILLEGAL_ARGUMENT, "no"));
                }
            }
            ("loadClass", _) => {
                let loader = Loader::of(thread, argument(0))?;
                let name = strings::to_string(thread, argument(1).unwrap()).replace('.', "/");
                return Ok(find(thread, loader, &name)?.mirror(thread)?.into());
            }
            _ => {}
        }
        Ok(None::<Handle>.into())
    }
}

/// `ClassLoader.loadClass`.
fn find(thread: &mut Thread, loader: LoaderRef, name: &str) -> Result<ClassRef> {
    if let Some(class) = find_boot_class(thread, name)? {
        return Ok(class);
    }
    CALLS.with_borrow_mut(|calls| calls.push(format!("load {name}")));
    match SHELVES.with_borrow(|shelves| shelves.get(&(loader, name.to_owned())).cloned()) {
        Some(Stock::Bytes(bytes)) => define_class(thread, loader, bytes, Origin::default()),
        Some(Stock::From(parent)) => load_class(thread, parent, name),
        None => Err(thread.throw(errors::CLASS_NOT_FOUND, name)),
    }
}

impl Binding for Mock {
    fn bind_native(&self, _: &mut Thread, _: MethodRef) -> Result<NativeFn> {
        unreachable!("no method runs")
    }

    fn replacement(&self, _: MethodRef) -> Option<NativeFn> {
        None
    }

    fn complete_mirror(&self, _: &mut Thread, _: ClassRef, _: Handle) -> Result<()> {
        Ok(())
    }

    fn link_call_site(&self, _: &mut Thread, _: MethodRef, _: u16, _: u16) -> Result<Linked> {
        unreachable!("no method runs")
    }

    fn link_polymorphic(&self, _: &mut Thread, _: runtime::EditionRef, _: u16) -> Result<Linked> {
        unreachable!("no method runs")
    }

    fn resolve_dynamic_constant<'s>(&self, _: &mut Thread<'s>, _: runtime::EditionRef, _: u16) -> Result<Value<'s>> {
        unreachable!("no method runs")
    }
}
