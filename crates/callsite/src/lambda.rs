//! `LambdaMetafactory`: a class with a field for each captured value, whose one method calls the implementation.

use std::sync::atomic::{AtomicU32, Ordering};

use classfile::builder::{ClassBuilder, CodeBuilder};
use classfile::bytecode::opcode::*;
use classfile::{Kind, MemberRef, access, descriptor, reference_kind};
use runtime::{ClassRef, MethodRef, Object, Thread, errors, known_classes};

use super::adapt::{self, is_adaptable};
use super::site::{CallSite, NotLinked, OBJECT, Outcome, Signature, locals, new_class, require, spelling};

bitflags::bitflags! {
    /// The flags of `altMetafactory`.
    #[derive(Clone, Copy)]
    struct Flags: i32 {
        const SERIALIZABLE = 1;
        const MARKERS = 2;
        const BRIDGES = 4;
    }
}

/// The static field that holds the only instance of a lambda that captures nothing.
const INSTANCE: &str = "INSTANCE";

/// The method that a lambda runs.
struct Implementation {
    kind: u8,
    member: MemberRef<'static>,
    class: ClassRef,
    method: MethodRef,
    /// The type of its method handle: a receiver is a parameter, and a constructor returns its object.
    signature: Signature,
}

struct Lambda<'a> {
    site: &'a CallSite,
    name: String,
    /// What is captured, and the functional interface.
    factory: Signature,
    implementation: Implementation,
    /// The types that the interface method has at this site, after generics.
    dynamic: Signature,
}

pub fn link(thread: &mut Thread, site: &CallSite, alternative: bool) -> Outcome<MethodRef> {
    let factory = site.signature(thread, site.descriptor)?;
    let mut methods = vec![site.method_type(site.argument(0)?)?];
    let implementation = Implementation::resolve(thread, site, site.argument(1)?)?;
    let dynamic = site.signature(thread, site.method_type(site.argument(2)?)?)?;
    let mut interfaces = vec![factory.result];

    let mut rest = site.arguments[3..].iter().copied();
    let mut next = || rest.next().ok_or(NotLinked::Unsupported);
    let flags = if alternative { Flags::from_bits_retain(site.integer(next()?)?) } else { Flags::empty() };
    if flags.contains(Flags::MARKERS) {
        for _ in 0..site.integer(next()?)? {
            push_new(&mut interfaces, site.class(thread, next()?)?);
        }
    }
    if flags.contains(Flags::BRIDGES) {
        for _ in 0..site.integer(next()?)? {
            push_new(&mut methods, site.method_type(next()?)?);
        }
    }
    require(rest.next().is_none(), || "too many arguments".into())?;
    require(!site.name.starts_with('<'), || format!("Method name '{}' is not legal", site.name))?;

    let lambda = Lambda { site, name: site.spun_name(&suffix())?, factory, implementation, dynamic };
    lambda.check(thread)?;
    let mut class = new_class(&lambda.name);
    let serializable = known_classes::SERIALIZABLE.get(thread)?;
    let inherits_serializable = interfaces.iter().any(|interface| interface.is_subtype_of(serializable));
    if flags.contains(Flags::SERIALIZABLE) && !inherits_serializable {
        interfaces.push(serializable);
    }
    for interface in interfaces {
        require(interface.is_interface(), || format!("{} is not an interface", interface.binary_name()))?;
        class.interface(interface.name);
    }
    for (position, &method) in methods.iter().enumerate() {
        let signature = site.signature(thread, method)?;
        lambda.check_interface_method(thread, &signature)?;
        let flags = if position == 0 { access::PUBLIC } else { access::PUBLIC | access::BRIDGE };
        class.method(flags, site.name, method, |code| lambda.forward(code, method, &signature));
    }
    if runtime::profile().has_serialization {
        if flags.contains(Flags::SERIALIZABLE) {
            lambda.add_write_replace(&mut class, methods[0], site.method_type(site.arguments[2])?);
        } else if inherits_serializable {
            refuse_serialization(&mut class);
        }
    }
    lambda.spin(thread, class)
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// What follows `$$` in the name of a lambda's class.
fn suffix() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(1);
    if runtime::profile().wording.numbers_lambdas {
        format!("Lambda${}", COUNT.fetch_add(1, Ordering::Relaxed))
    } else {
        "Lambda".into()
    }
}

impl Implementation {
    /// Resolves the method handle as far as its errors go (JVMS 5.4.3.5).
    fn resolve(thread: &mut Thread, site: &CallSite, index: u16) -> Outcome<Self> {
        let (kind, reference, member) = site.method_handle(index)?;
        require(kind >= reference_kind::INVOKE_VIRTUAL, || format!("Unsupported MethodHandle kind: {kind}"))?;
        let class = site.class(thread, member.class_index)?;
        let mut signature = site.signature(thread, member.descriptor)?;
        let method = loader::resolve_method(thread, site.edition, reference)?;
        if loader::is_signature_polymorphic(method) {
            return Err(NotLinked::Unsupported);
        }
        if method.is_static() != (kind == reference_kind::INVOKE_STATIC) {
            let expected = if method.is_static() { "Expecting non-static" } else { "Expected static" };
            let message = format!("{expected} method '{}'", method.external_name());
            return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message).into());
        }
        let restricted =
            method.is(access::PROTECTED) && !loader::same_package(method.class, site.host) && !class.is_array();
        match kind {
            reference_kind::INVOKE_STATIC => {}
            reference_kind::NEW_INVOKE_SPECIAL if restricted => return Err(NotLinked::Unsupported),
            reference_kind::NEW_INVOKE_SPECIAL => signature.result = class,
            reference_kind::INVOKE_SPECIAL if !site.host.is_subtype_of(class) => return Err(NotLinked::Unsupported),
            reference_kind::INVOKE_SPECIAL => signature.parameters.insert(0, site.host),
            _ if restricted && site.host.is_subtype_of(class) => signature.parameters.insert(0, site.host),
            _ => signature.parameters.insert(0, class),
        }
        Ok(Self { kind, member, class, method, signature })
    }

    fn has_receiver(&self) -> bool {
        !matches!(self.kind, reference_kind::INVOKE_STATIC | reference_kind::NEW_INVOKE_SPECIAL)
    }

    fn call(&self, code: &mut CodeBuilder<'_>) {
        let opcode = match self.kind {
            reference_kind::INVOKE_STATIC => INVOKESTATIC,
            reference_kind::NEW_INVOKE_SPECIAL => INVOKESPECIAL,
            reference_kind::INVOKE_SPECIAL if !self.method.is(access::PRIVATE) => INVOKESPECIAL,
            _ if self.class.is_interface() => INVOKEINTERFACE,
            _ => INVOKEVIRTUAL,
        };
        if self.class.is_interface() {
            code.invoke_on_interface(opcode, spelling(self.class), self.member.name, self.member.descriptor);
        } else {
            code.invoke(opcode, spelling(self.class), self.member.name, self.member.descriptor);
        }
    }
}

impl Lambda<'_> {
    /// The linkage invariants between the site and its implementation.
    fn check(&self, thread: &mut Thread) -> Outcome<()> {
        let Signature { parameters, result } = &self.implementation.signature;
        let captured = self.factory.parameters.len();
        require(captured + self.dynamic.parameters.len() == parameters.len(), || {
            format!("Incorrect number of parameters for {}", self.implementation.method.external_name())
        })?;
        let given = self.factory.parameters.iter().chain(&self.dynamic.parameters);
        for (position, (&from, &to)) in given.zip(parameters).enumerate() {
            let fits = if position == 0 && self.implementation.has_receiver() {
                !from.is_primitive() && from.is_subtype_of(to)
            } else {
                from == to || position >= captured && is_adaptable(thread, from, to, true)?
            };
            require(fits, || mismatch(&format!("lambda argument {position}"), from, to))?;
        }
        let wanted = self.dynamic.result;
        let fits = is_void(wanted) || !is_void(*result) && is_adaptable(thread, *result, wanted, false)?;
        require(fits, || mismatch("lambda return", *result, wanted))
    }

    /// The linkage invariants between the site and the interface method or a bridge.
    fn check_interface_method(&self, thread: &mut Thread, method: &Signature) -> Outcome<()> {
        let Signature { parameters, result } = &self.dynamic;
        require(method.parameters.len() == parameters.len(), || "Incorrect number of parameters".into())?;
        for (position, (&from, &to)) in parameters.iter().zip(&method.parameters).enumerate() {
            let fits = from == to || !from.is_primitive() && from.is_subtype_of(to);
            require(fits, || mismatch(&format!("dynamic parameter {position}"), from, to))?;
        }
        let (from, to) = (*result, method.result);
        let fits = from == to || !is_void(from) && !is_void(to) && is_adaptable(thread, from, to, true)?;
        require(fits, || mismatch("lambda expected return", from, to))
    }

    /// The name and descriptor of each field.
    fn fields(&self) -> impl Iterator<Item = (String, &'static str)> + use<> {
        descriptor::parameters(self.site.descriptor).zip(1..).map(|(field, number)| (format!("arg${number}"), field))
    }

    fn forward(&self, code: &mut CodeBuilder<'_>, descriptor: &str, method: &Signature) {
        let Implementation { kind, class, signature, .. } = &self.implementation;
        if *kind == reference_kind::NEW_INVOKE_SPECIAL {
            code.class(NEW, spelling(*class)).op(DUP);
        }
        for (name, field) in self.fields() {
            code.op(ALOAD_0).field(GETFIELD, &self.name, &name, field);
        }
        let wanted = &signature.parameters[self.factory.parameters.len()..];
        for (position, (kind, local)) in locals(descriptor, 1).enumerate() {
            code.load(kind, local);
            adapt::convert(code, method.parameters[position], self.dynamic.parameters[position], wanted[position]);
        }
        self.implementation.call(code);
        if !is_void(method.result) {
            adapt::convert(code, signature.result, signature.result, method.result);
        } else if !is_void(signature.result) {
            code.op(if signature.result.kind().is_wide() { POP2 } else { POP });
        }
        code.return_(method.result.kind());
    }

    /// Lets the JDK write the lambda as a `SerializedLambda`, which the host's `$deserializeLambda$` reads back.
    fn add_write_replace(&self, class: &mut ClassBuilder, interface_method: &str, dynamic: &str) {
        const SERIALIZED: &str = "java/lang/invoke/SerializedLambda";
        let Implementation { kind, member, class: holder, .. } = &self.implementation;
        class.method(access::PRIVATE | access::FINAL, "writeReplace", "()Ljava/lang/Object;", |code| {
            code.class(NEW, SERIALIZED).op(DUP).class(LDC_W, self.site.file.name());
            code.string(self.factory.result.name).string(self.site.name).string(interface_method);
            code.int((*kind).into())
                .string(spelling(*holder))
                .string(member.name)
                .string(member.descriptor)
                .string(dynamic);
            code.int(self.factory.parameters.len() as i32).class(ANEWARRAY, OBJECT);
            for ((name, field), position) in self.fields().zip(0..) {
                code.op(DUP).int(position).op(ALOAD_0).field(GETFIELD, &self.name, &name, field);
                if Kind::of(field) != Kind::Reference {
                    adapt::box_value(code, Kind::of(field));
                }
                code.op(AASTORE);
            }
            let strings = |count| "Ljava/lang/String;".repeat(count);
            let constructor = format!("(Ljava/lang/Class;{}I{}[Ljava/lang/Object;)V", strings(3), strings(4));
            code.invoke(INVOKESPECIAL, SERIALIZED, "<init>", &constructor).op(ARETURN);
        });
    }

    fn spin(&self, thread: &mut Thread, mut class: ClassBuilder) -> Outcome<MethodRef> {
        let (site, name) = (self.site, self.name.as_str());
        let interface = descriptor::return_type(site.descriptor);
        if self.factory.parameters.is_empty() {
            class.field(access::PRIVATE | access::STATIC | access::FINAL | access::SYNTHETIC, INSTANCE, interface);
            // Only reflection calls it.
            class.method(access::PRIVATE, "<init>", "()V", |code| {
                code.op(RETURN);
            });
            let target = site.spin(thread, class, |code| {
                code.field(GETSTATIC, name, INSTANCE, interface).op(ARETURN);
            })?;
            let instance = thread.new_instance(target.class)?;
            target.class.mirror(thread)?.set_field(&target.class.fields[0], instance.into());
            return Ok(target);
        }

        let constructor = format!("{}V", &site.descriptor[..site.descriptor.len() - interface.len()]);
        for (name, field) in self.fields() {
            class.field(access::PRIVATE | access::FINAL, &name, field);
        }
        // `Object`'s constructor does nothing, and only the verifier would miss the call.
        class.method(access::PRIVATE, "<init>", &constructor, |code| {
            for ((field_name, field), (kind, local)) in self.fields().zip(locals(&constructor, 1)) {
                code.op(ALOAD_0).load(kind, local).field(PUTFIELD, name, &field_name, field);
            }
            code.op(RETURN);
        });
        site.spin(thread, class, |code| {
            code.class(NEW, name).op(DUP);
            for (kind, local) in locals(&constructor, 0) {
                code.load(kind, local);
            }
            code.invoke(INVOKESPECIAL, name, "<init>", &constructor).op(ARETURN);
        })
    }
}

/// A lambda that is `Serializable` only because its interface became so has no form in a stream.
fn refuse_serialization(class: &mut ClassBuilder) {
    const REFUSAL: &str = "java/io/NotSerializableException";
    for (name, stream) in [("writeObject", "Output"), ("readObject", "Input")] {
        class.method(access::PRIVATE | access::FINAL, name, &format!("(Ljava/io/Object{stream}Stream;)V"), |code| {
            code.class(NEW, REFUSAL).op(DUP).string("Non-serializable lambda");
            code.invoke(INVOKESPECIAL, REFUSAL, "<init>", "(Ljava/lang/String;)V").op(ATHROW);
        });
    }
}

fn is_void(class: ClassRef) -> bool {
    class.kind() == Kind::Void
}

fn mismatch(what: &str, from: ClassRef, to: ClassRef) -> String {
    format!("Type mismatch for {what}: {} is not convertible to {}", from.binary_name(), to.binary_name())
}
