//! `jdk.internal.reflect.ProxyClasses`: writes the class of a dynamic proxy.
//!
//! Each method boxes its arguments, gives them to its own element of the static array `TARGETS`, and unboxes what comes
//! back. All else is done in Java. No method branches, so the class verifies with no stack maps.

use classfile::builder::{ClassBuilder, CodeBuilder};
use classfile::bytecode::opcode::*;
use classfile::{Kind, access, descriptor};
use loader::Origin;
use natives::reflect::{boxing, members};
use natives::table::{Table, checked};
use runtime::{Class, Handle, Loader, MethodRef, Object, Result, Thread, errors, native, strings};

pub static NATIVES: Table = checked(&[(
    "jdk/internal/reflect/ProxyClasses",
    &[
        (
            "define",
            "(Ljava/lang/ClassLoader;Ljava/lang/String;Z[Ljava/lang/Class;[Ljava/lang/reflect/Method;)Ljava/lang/Class;",
            native!(define),
        ),
        (
            "invokeExactly",
            "(Ljava/lang/reflect/Method;Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;",
            native!(invoke_exactly),
        ),
    ],
)]);

const PROXY: &str = "java/lang/reflect/Proxy";
const CONSTRUCTOR: &str = "(Ljava/lang/reflect/InvocationHandler;)V";
const TARGET: &str = "java/util/function/BiFunction";
const TARGETS: (&str, &str) = ("TARGETS", "[Ljava/util/function/BiFunction;");
/// Each takes at most four of the constant pool's 65,535 entries.
const MAX_METHODS_AND_INTERFACES: usize = 16_000;

fn define<'s>(
    thread: &mut Thread<'s>,
    loader: Option<Handle>,
    name: Handle,
    public: bool,
    interfaces: Handle,
    methods: Handle,
) -> Result<Handle<'s>> {
    if interfaces.length() + methods.length() > MAX_METHODS_AND_INTERFACES {
        let message = format!("a proxy may have at most {MAX_METHODS_AND_INTERFACES} methods and interfaces");
        return Err(thread.throw(errors::ILLEGAL_ARGUMENT, message));
    }
    let name = classfile::text::from_utf16(&strings::to_utf16(thread, name)).replace('.', "/");
    let visibility = if public { access::PUBLIC } else { 0 };
    let mut class = ClassBuilder::new(visibility | access::FINAL | access::SUPER, &name, PROXY);
    for interface in elements(thread, interfaces).into_iter().flatten() {
        class.interface(Class::of_mirror(interface).name);
    }
    class.field(access::PRIVATE | access::STATIC, TARGETS.0, TARGETS.1);
    class.method(access::PUBLIC, "<init>", CONSTRUCTOR, |code| {
        code.load(Kind::Reference, 0).load(Kind::Reference, 1);
        code.invoke(INVOKESPECIAL, PROXY, "<init>", CONSTRUCTOR).return_(Kind::Void);
    });
    for (index, method) in (0..).zip(elements(thread, methods).into_iter().flatten()) {
        let method = members::method_of(thread, method);
        let flags = access::PUBLIC | access::FINAL;
        class.method(flags, method.name(), method.descriptor(), |code| forward(code, &name, index, method));
    }
    let origin = Origin { name: Some(&name), source: Some("__dynamic_proxy__"), protection_domain: None, hidden: None };
    let loader = Loader::of(thread, loader)?;
    loader::define_class(thread, loader, class.finish(), origin)?.mirror(thread)
}

fn elements<'s>(thread: &Thread<'s>, array: Handle) -> Vec<Option<Handle<'s>>> {
    (0..array.length()).map(|index| array.element_handle(thread, index)).collect()
}

/// `return (R) TARGETS[index].apply(this, new Object[] {arguments...})`
fn forward(code: &mut CodeBuilder<'_>, class: &str, index: i32, method: MethodRef) {
    code.field(GETSTATIC, class, TARGETS.0, TARGETS.1).int(index).array_load(Kind::Reference);
    code.load(Kind::Reference, 0);
    pack_arguments(code, method.descriptor());
    code.invoke(INVOKEINTERFACE, TARGET, "apply", "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;");
    let result = descriptor::return_type(method.descriptor());
    match method.return_kind() {
        Kind::Void => code.op(POP),
        Kind::Reference if result.starts_with('[') => code.class(CHECKCAST, result),
        Kind::Reference => code.class(CHECKCAST, descriptor::class_name(result).unwrap_or(result)),
        primitive => {
            let holder = callsite::box_name(primitive);
            code.class(CHECKCAST, holder);
            code.invoke(INVOKEVIRTUAL, holder, &format!("{}Value", primitive.name()), &format!("(){result}"))
        }
    };
    code.return_(method.return_kind());
}

/// A handler is given null for no arguments.
fn pack_arguments(code: &mut CodeBuilder<'_>, method: &str) {
    let count = descriptor::parameters(method).count() as i32;
    if count == 0 {
        code.op(ACONST_NULL);
        return;
    }
    code.int(count).new_array("Ljava/lang/Object;");
    for (position, (kind, local)) in (0..).zip(callsite::locals(method, 1)) {
        code.op(DUP).int(position).load(kind, local);
        if kind != Kind::Reference {
            callsite::box_value(code, kind);
        }
        code.array_store(Kind::Reference);
    }
}

fn invoke_exactly<'s>(
    thread: &mut Thread<'s>,
    method: Handle,
    receiver: Handle<'s>,
    given: Handle,
) -> Result<Option<Handle<'s>>> {
    let method = members::method_of(thread, method);
    let mut arguments = vec![receiver.into()];
    for (parameter, object) in descriptor::parameters(method.descriptor()).zip(elements(thread, given)) {
        let wanted = loader::resolve_descriptor(thread, method.class.loader, parameter)?;
        let value = boxing::converted(thread, object, wanted);
        arguments.push(value.ok_or_else(|| thread.throw(errors::ILLEGAL_ARGUMENT, "argument type mismatch"))?);
    }
    let result = thread.call(method, &arguments)?;
    boxing::boxed(thread, method.return_kind(), result)
}
