//! What asks for an initialization, and what a `<clinit>` does to its statics.

use classfile::access::{ABSTRACT, PRIVATE, STATIC, SYNTHETIC};
use classfile::bytecode::{self, Bytecode};
use events::{InitTrigger, Reason};
use runtime::reasons::{constant_as_source, value_as_source};
use runtime::{ClassRef, Field, Handle, KnownField, MethodRef, Object, Thread, strings};

use super::definitions::message_of;

/// Why a native method of the library, or the VM, initializes a class.
pub fn trigger_under_library(thread: &Thread, class: ClassRef) -> InitTrigger {
    if class.loader.is_boot() {
        return InitTrigger::Vm;
    }
    let library: Vec<_> =
        thread.activations().take_while(|activation| activation.method.class.loader.is_boot()).collect();
    let caller = thread.activations().nth(library.len());
    if caller.is_some_and(|caller| caller.method.class.package() == "com/sun/tools/javac/launcher")
        && class.loader.object_class().is_some_and(|loader| loader.package() == "com/sun/tools/javac/launcher")
    {
        return InitTrigger::MainClass;
    }
    // Reflection is built on method handles too, so what counts is what the program called.
    let calls_a_handle = library.last().is_some_and(|called| called.method.class.package() == "java/lang/invoke");
    let is_direct = library.iter().any(|it| it.method.class.name.starts_with("java/lang/invoke/DirectMethodHandle"));
    if calls_a_handle && is_direct { InitTrigger::MethodHandle } else { InitTrigger::Reflection }
}

/// The method for which an interface is initialized with a class that implements it.
pub fn concrete_method(interface: ClassRef) -> Option<Reason> {
    let concrete = interface.methods.iter().filter(|method| !method.is(ABSTRACT | STATIC));
    let method = concrete.min_by_key(|method| (method.is(PRIVATE), method.is(SYNTHETIC)))?;
    Some(Reason::ConcreteMethod { name: method.name().to_owned(), is_private: method.is(PRIVATE) })
}

/// An access to a static of a class that this thread is initializing.
pub fn static_use(thread: &Thread, class: ClassRef, name: &str) -> Option<Reason> {
    let field = class.fields.iter().find(|field| field.is_static() && field.name == name)?;
    let initializer = class.declared_method("<clinit>", "()V")?;
    // While its superclass is being initialized, all of the initializer is ahead.
    let position = thread.activations().find(|it| it.method == initializer).map_or(0, |it| it.bci);
    let next = assignments(initializer, field).into_iter().find(|assignment| assignment.bci >= position);
    let is_running = thread.activations().next().is_some_and(|top| top.method == initializer);
    let is_assigned_ahead = match is_running && is_at_putstatic(initializer, position) {
        true => next.as_ref().is_some_and(|next| next.bci == position),
        false => next.is_some(),
    };
    let value = match class.existing_mirror(thread) {
        Some(mirror) => value_as_source(thread, mirror, field),
        None => String::new(),
    };
    Some(Reason::StaticUse { value, is_assigned_ahead, assigns: next.and_then(|next| next.constant) })
}

fn is_at_putstatic(method: MethodRef, bci: u16) -> bool {
    matches!(runtime::Activation { method, bci }.instruction(), Some(Bytecode::PutStatic(_)))
}

/// A `putstatic` whose value does not build on the field's own.
struct Assignment {
    bci: u16,
    constant: Option<String>,
}

fn assignments(initializer: MethodRef, field: &Field) -> Vec<Assignment> {
    let (file, code) = (initializer.file(), initializer.code().map_or(&[][..], |code| code.bytes));
    let is_the_field = |index| {
        let member = file.member_ref(index);
        member.name == field.name && file.class_name(member.class_index) == file.name()
    };
    let mut jump_targets = std::collections::HashSet::new();
    let mut found = Vec::new();
    let mut previous = Bytecode::Nop;
    // The line on which the field was read, since the last store to any static.
    let mut read_on = None;
    for (bci, instruction) in bytecode::instructions(code) {
        instruction.for_each_target(|target| jump_targets.extend([target]));
        match instruction {
            Bytecode::GetStatic(index) if is_the_field(index) => read_on = Some(initializer.line(bci)),
            Bytecode::PutStatic(index) => {
                if is_the_field(index) && read_on != Some(initializer.line(bci)) {
                    // After `a ? 1 : 2`, the instruction before is only one of two ways here.
                    let constant = constant_as_source(file, previous, field.kind);
                    found.push(Assignment { bci, constant: constant.filter(|_| !jump_targets.contains(&bci)) });
                }
                read_on = None;
            }
            _ => {}
        }
        previous = instruction;
    }
    found
}

/// `record` is the error that keeps a copy of the exception's stack trace.
pub fn failure(thread: &Thread, class: ClassRef, exception: Handle, record: Option<Handle>) -> Reason {
    static TRACE: KnownField = KnownField::new("java/lang/Throwable", "stackTrace");
    let trace = record.and_then(|record| record.handle(thread, &TRACE));
    Reason::InitFailure {
        message: message_of(thread, exception),
        line: trace.and_then(|trace| line_of_initializer(thread, trace, class)),
        is_wrapped: !crate::messages::is_a(exception, "java/lang/Error"),
    }
}

fn line_of_initializer(thread: &Thread, trace: Handle, class: ClassRef) -> Option<u16> {
    const ELEMENT: &str = "java/lang/StackTraceElement";
    static CLASS: KnownField = KnownField::new(ELEMENT, "declaringClass");
    static METHOD: KnownField = KnownField::new(ELEMENT, "methodName");
    static LINE: KnownField<i32> = KnownField::new(ELEMENT, "lineNumber");
    let mut elements = (0..trace.length()).filter_map(|index| trace.reference_element(thread, index));
    let element = elements.find(|element| {
        let is = |field, text: &str| {
            element.reference(thread, field).is_some_and(|it| strings::to_string(thread, it) == text)
        };
        is(&METHOD, "<clinit>") && is(&CLASS, &class.binary_name())
    })?;
    element.get(&LINE).try_into().ok()
}
