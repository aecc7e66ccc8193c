//! What an allocation is for, where the source code has no `new` for it. The stack and the bytecode tell.

use classfile::bytecode::{self, Bytecode};
use classfile::{ClassFile, Constant, access, descriptor};
use events::{Purpose, Reason};

use crate::{Activation, ClassRef, Thread};

/// An allocation that is deeper in the library than this is the library's own business.
const MAX_DEPTH: usize = 12;
/// How many instructions may lie between an array's making and the call that takes it.
const MAX_DISTANCE: usize = 2000;

impl Thread<'_> {
    /// Why the program's nearest instruction gets an object of this class.
    pub(crate) fn purpose_of(&self, class: ClassRef) -> Option<Reason> {
        if self.throwing.get() > 0 || class.traits.is_mirror {
            return None;
        }
        let stack: Vec<Activation> = self.activations().take(MAX_DEPTH).collect();
        let depth = stack.iter().position(|activation| activation.is_programs())?;
        let (callees, at) = (&stack[..depth], stack[depth]);
        // An initializer, or a class loader, does not work for the instruction that set it off.
        if callees.iter().any(|callee| matches!(callee.method.name(), "<clinit>" | "loadClass")) {
            return None;
        }
        let purpose = match (at.instruction()?, callees.last()) {
            (Bytecode::InvokeDynamic(_), _) if class.traits.spun => Purpose::Lambda,
            (Bytecode::InvokeDynamic(index), Some(_)) if is_concatenation(at.method.file(), index) => {
                // The spun code also loads the constant pieces, which are literals. Its native method joins them.
                let joins =
                    callees[0].method.is(access::NATIVE) && callees.iter().all(|it| it.method.class.traits.spun);
                joins.then_some(Purpose::Concatenation)?
            }
            (Bytecode::InvokeDynamic(_), _) => return None,
            (_, Some(&called)) => made_by_library(at, called, class)?,
            (_, None) if !self.instruction_makes(class) => return None,
            (Bytecode::MultiANewArray(index, _), None) if at.method.file().class_name(index) != class.name => {
                Purpose::Row
            }
            (Bytecode::NewArray(_) | Bytecode::ANewArray(_), None) => as_argument(at)?,
            _ => return None,
        };
        Some(Reason::Allocation { at: at.location(), purpose })
    }
}

fn is_concatenation(file: &ClassFile, call_site: u16) -> bool {
    let Constant::InvokeDynamic { bootstrap_method_attr_index, .. } = file.constant(call_site) else { return false };
    let handle = file.bootstrap_method(bootstrap_method_attr_index).map(|method| file.constant(method.method_ref));
    let Some(Constant::MethodHandle { reference_index, .. }) = handle else { return false };
    file.class_name(file.member_ref(reference_index).class_index) == "java/lang/invoke/StringConcatFactory"
}

/// The pool index of the method that an instruction calls.
fn called_by(instruction: Bytecode) -> Option<u16> {
    use Bytecode::{InvokeInterface, InvokeSpecial, InvokeStatic, InvokeVirtual};
    match instruction {
        InvokeVirtual(index) | InvokeSpecial(index) | InvokeStatic(index) | InvokeInterface(index) => Some(index),
        _ => None,
    }
}

/// The purpose of an object that is made under `called`, a method of the library that `at` calls.
fn made_by_library(at: Activation, called: Activation, class: ClassRef) -> Option<Purpose> {
    let method = called.method;
    // The VM may have called it, to link the instruction.
    if at.method.file().member_ref(called_by(at.instruction()?)?).name != method.name() {
        return None;
    }
    let takes_one_primitive = method.descriptor().find(')') == Some(2);
    if method.name() == "valueOf" && method.class == class && takes_one_primitive && class.name != "java/lang/String" {
        return class.package().eq("java/lang").then_some(Purpose::Boxing);
    }
    let result = descriptor::class_name(descriptor::return_type(method.descriptor()))?;
    let mut supertypes = class.ancestry().chain(class.all_interfaces.iter().copied());
    let is_result = supertypes.any(|supertype| supertype.name == result && supertype.superclass.is_some());
    let is_copy = method.name() == "clone" && method.is(access::NATIVE);
    (is_result || is_copy).then(|| Purpose::Inside(format!("{}.{}", method.class.binary_name(), method.name())))
}

/// The purpose of the array that `at` makes, if it is filled and then passed as a method's last argument.
fn as_argument(at: Activation) -> Option<Purpose> {
    let file = at.method.file();
    let member = file.member_ref(call_that_takes(at)?);
    let class_name = file.class_name(member.class_index);
    let name = format!("{}.{}", class_name.replace('/', "."), member.name);
    // Loading the class to find out would be a side effect of watching.
    let loader = at.method.class.loader;
    let is_of_library = class_name.starts_with("java/");
    let class = loader.find(class_name).or_else(|| crate::boot_loader().find(class_name).filter(|_| is_of_library));
    let Some(class) = class else {
        return descriptor::parameters(member.descriptor)
            .last()?
            .starts_with('[')
            .then_some(Purpose::LastArgument(name));
    };
    class.method(member.name, member.descriptor)?.is(access::VARARGS).then_some(Purpose::Varargs(name))
}

/// Follows the code from an array's making to the call that finds it on top of the operand stack.
fn call_that_takes(at: Activation) -> Option<u16> {
    let (file, code) = (at.method.file(), at.method.code()?.bytes);
    let (_, mut bci) = bytecode::decode(code, at.bci.into()).ok()?;
    // The units of the operand stack that lie above the array.
    let mut above = 0_usize;
    for _ in 0..MAX_DISTANCE {
        let (instruction, next) = bytecode::decode(code, bci).ok()?;
        let effect = instruction.stack_effect(|index| file.member_descriptor(index));
        above = match above.checked_sub(effect.pops) {
            Some(left) => left + effect.pushes,
            None if instruction == Bytecode::Dup => 1,
            None => return called_by(instruction).filter(|_| above == 0),
        };
        bci = match instruction {
            Bytecode::Goto(target) => target.into(),
            _ if instruction.falls_through() => next,
            _ => return None,
        };
    }
    None
}
