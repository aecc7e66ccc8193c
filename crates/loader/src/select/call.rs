//! How a method is being called. Selection asks only when something is amiss, so it reads that from the stack.

use classfile::bytecode::{self, Bytecode};
use runtime::{Activation, ClassRef, MethodRef, Thread};

use crate::resolve::resolved_class;

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// `invokevirtual` or `invokeinterface`.
    Instruction,
    MethodHandle,
    /// Reflection, JNI, or the VM itself.
    Native,
}

/// A call for which a method is being selected.
pub struct Call {
    pub way: Way,
    /// The class or interface that the caller names, which may only have inherited the resolved method.
    pub named: ClassRef,
    pub resolved: MethodRef,
    pub receiver: ClassRef,
}

impl Call {
    pub fn in_progress(thread: &Thread, receiver: ClassRef, resolved: MethodRef) -> Self {
        let top = thread.activations().next();
        let named = top.and_then(|top| class_named_at(top, resolved));
        let caller = top.map_or("", |top| top.method.class.get().name);
        let is_reflection = caller.starts_with("jdk/internal/reflect/");
        let way = if named.is_some() {
            Way::Instruction
        } else if caller.starts_with("java/lang/invoke/")
            || is_reflection && runtime::profile().wording.reflects_as_handles
        {
            Way::MethodHandle
        } else {
            Way::Native
        };
        Self { way, named: named.unwrap_or(resolved.class), resolved, receiver }
    }
}

/// The class that the running instruction names, if it is a call of `resolved`.
fn class_named_at(at: Activation, resolved: MethodRef) -> Option<ClassRef> {
    let (instruction, _) = bytecode::decode(at.method.code()?.bytes, at.bci.into()).ok()?;
    let (Bytecode::InvokeVirtual(index) | Bytecode::InvokeInterface(index)) = instruction else { return None };
    let reference = at.method.file().member_ref(index);
    if !resolved.is_named(reference.name, reference.descriptor) {
        return None;
    }
    resolved_class(at.method.edition, reference.class_index)
}
