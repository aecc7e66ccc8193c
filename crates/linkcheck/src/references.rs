//! The classes and members that one class names.
//!
//! The constant pool holds more than that: a class with a lambda names `LambdaMetafactory` and `MethodHandles.Lookup`,
//! which the VM never loads. So the references are taken from the declarations and the instructions.

use std::collections::HashSet;

use classfile::bytecode::{self, Bytecode};
use classfile::{ClassFile, Constant, Member, descriptor, tag};

/// javac writes it for a serializable lambda, and only deserialization calls it.
const DESERIALIZER: &str = "$deserializeLambda$";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    /// An internal name, or an array's descriptor.
    Class(&'a str),
    Member {
        class: &'a str,
        name: &'a str,
        descriptor: &'a str,
    },
}

/// Where in its class a reference stands: in a member, and perhaps at an instruction of it.
#[derive(Clone, Copy, Default)]
pub struct Place<'a> {
    member: Option<&'a Member>,
    bci: Option<u16>,
}

impl Place<'_> {
    /// As a stack trace has it: `Main.main(Main.java:3)`.
    pub fn describe(self, class: &ClassFile) -> String {
        let class_name = class.name().replace('/', ".");
        let Some(member) = self.member else { return class_name };
        let member_name = class.utf8(member.name_index);
        let line = self.bci.zip(class.code(member)).and_then(|(bci, code)| class.line_number(&code, bci));
        match class.source_file().zip(line) {
            Some((file, line)) => format!("{class_name}.{member_name}({file}:{line})"),
            None => format!("{class_name}.{member_name}"),
        }
    }
}

pub fn of(class: &ClassFile) -> Vec<(Reference<'_>, Place<'_>)> {
    let mut search = Search { class, place: Place::default(), seen: HashSet::new(), found: Vec::new() };
    search.constant(class.super_class);
    class.interfaces.iter().for_each(|&interface| search.constant(interface));
    let methods = class.methods.iter().filter(|method| class.utf8(method.name_index) != DESERIALIZER);
    // Code comes before declarations, since it has line numbers to show.
    methods.clone().for_each(|method| search.code(method));
    class.fields.iter().chain(methods).for_each(|member| search.declaration(member));
    search.found
}

struct Search<'a> {
    class: &'a ClassFile,
    place: Place<'a>,
    /// The pool indexes that have been followed. Dynamic constants may name each other in a circle.
    seen: HashSet<u16>,
    found: Vec<(Reference<'a>, Place<'a>)>,
}

impl<'a> Search<'a> {
    fn declaration(&mut self, member: &'a Member) {
        self.place = Place { member: Some(member), bci: None };
        self.types_in(self.class.utf8(member.descriptor_index));
        self.class.exceptions(member).for_each(|exception| self.constant(exception));
    }

    fn code(&mut self, method: &'a Member) {
        let Some(code) = self.class.code(method) else { return };
        for (bci, instruction) in bytecode::instructions(code.bytes) {
            self.place = Place { member: Some(method), bci: Some(bci) };
            if let Some(index) = pool_index(&instruction) {
                self.constant(index);
            }
        }
        for handler in code.handlers() {
            self.place = Place { member: Some(method), bci: Some(handler.handler_pc) };
            self.constant(handler.catch_type);
        }
    }

    /// Notes what a constant names, and what the constants that it leads to do.
    fn constant(&mut self, index: u16) {
        let class = self.class;
        let mut waiting = vec![index];
        while let Some(index) = waiting.pop() {
            if !self.seen.insert(index) {
                continue;
            }
            match class.constant(index) {
                Constant::Class { .. } => self.note(Reference::Class(class.class_name(index))),
                Constant::Fieldref { .. } | Constant::Methodref { .. } | Constant::InterfaceMethodref { .. } => {
                    self.member(index);
                }
                Constant::MethodHandle { reference_index, .. } => waiting.push(reference_index),
                Constant::MethodType { descriptor_index } => self.types_in(class.utf8(descriptor_index)),
                Constant::Dynamic { bootstrap_method_attr_index, .. }
                | Constant::InvokeDynamic { bootstrap_method_attr_index, .. } => {
                    self.types_in(class.member_descriptor(index));
                    let Some(bootstrap) = class.bootstrap_method(bootstrap_method_attr_index) else { continue };
                    if self.is_linked_by_vm(bootstrap.method_ref) {
                        waiting.extend(bootstrap.arguments.filter(|&argument| !self.is_enum_label(argument)));
                    } else {
                        waiting.push(bootstrap.method_ref);
                        waiting.extend(bootstrap.arguments);
                    }
                }
                _ => {}
            }
        }
    }

    fn is_linked_by_vm(&self, bootstrap_handle: u16) -> bool {
        let Constant::MethodHandle { reference_index, .. } = self.class.constant(bootstrap_handle) else {
            return false;
        };
        let method = self.class.member_ref(reference_index);
        callsite::stands_in_for(self.class.class_name(method.class_index), method.name)
    }

    /// The VM reads such a label of a `switch` without running its bootstrap method.
    fn is_enum_label(&self, index: u16) -> bool {
        self.class.tag(index) == tag::DYNAMIC && self.class.member_descriptor(index) == "Ljava/lang/Enum$EnumDesc;"
    }

    fn member(&mut self, index: u16) {
        let member = self.class.member_ref(index);
        let class = self.class.class_name(member.class_index);
        self.note(Reference::Class(class));
        self.note(Reference::Member { class, name: member.name, descriptor: member.descriptor });
        self.types_in(member.descriptor);
    }

    fn types_in(&mut self, field_or_method: &'a str) {
        let types: Vec<&str> = match field_or_method.starts_with('(') {
            true => descriptor::parameters(field_or_method).chain([descriptor::return_type(field_or_method)]).collect(),
            false => vec![field_or_method],
        };
        for name in types.into_iter().filter_map(descriptor::class_name) {
            self.note(Reference::Class(name));
        }
    }

    fn note(&mut self, reference: Reference<'a>) {
        self.found.push((reference, self.place));
    }
}

fn pool_index(instruction: &Bytecode<'_>) -> Option<u16> {
    use Bytecode::*;
    match *instruction {
        Ldc(index) | Ldc2(index) => Some(index),
        GetStatic(index) | PutStatic(index) | GetField(index) | PutField(index) => Some(index),
        InvokeVirtual(index) | InvokeSpecial(index) | InvokeStatic(index) => Some(index),
        InvokeInterface(index) | InvokeDynamic(index) => Some(index),
        New(index) | ANewArray(index) | MultiANewArray(index, _) | CheckCast(index) | InstanceOf(index) => Some(index),
        _ => None,
    }
}
