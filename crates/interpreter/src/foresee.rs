//! Which method a call will run, told from classes that are linked already, before the call has been resolved.

use classfile::bytecode::Bytecode;
use runtime::{Activation, ClassRef, MethodRef, access};

use crate::tables::bytecode_at;

/// `None` if it cannot be told for sure. If the call then fails to link, it runs nothing at all.
pub fn foresee_call(at: Activation, receiver: Option<ClassRef>) -> Option<MethodRef> {
    let caller = at.method.class;
    let look_up = |index: u16| {
        let file = at.method.file();
        let member = file.member_ref(index);
        let named = caller.loader.find(file.class_name(member.class_index))?;
        Some((named, named.method(member.name, member.descriptor)?))
    };
    match bytecode_at(at) {
        Bytecode::InvokeStatic(index) => look_up(index).map(|(_, method)| method),
        Bytecode::InvokeSpecial(index) => {
            // For any other class that it names, the search starts elsewhere (JVMS 6.5).
            let (named, method) = look_up(index)?;
            (named == caller || Some(named) == caller.superclass || method.has_name("<init>")).then_some(method)
        }
        Bytecode::InvokeVirtual(index) | Bytecode::InvokeInterface(index) => {
            let (_, resolved) = look_up(index)?;
            if resolved.is_monomorphic() { Some(resolved) } else { select(receiver?, resolved) }
        }
        _ => None,
    }
}

/// The plain cases of JVMS 5.4.6.
fn select(receiver: ClassRef, resolved: MethodRef) -> Option<MethodRef> {
    let nearest = receiver.method(resolved.name(), resolved.descriptor())?;
    let can_override = !nearest.is(access::PRIVATE | access::STATIC) && resolved.is(access::PUBLIC | access::PROTECTED);
    (nearest == resolved || can_override).then_some(nearest)
}
