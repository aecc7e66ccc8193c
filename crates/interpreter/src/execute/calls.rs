//! Finding the method that a call runs, and the guards in front of inlined ones.
#![allow(unsafe_code)] // Vtables are indexed without a check.

use std::sync::atomic::Ordering;

use runtime::{ClassRef, MethodRef, Obj, Object, RawObject, vm_fields};
use translator::isa::{Op, SPECIAL};

use super::flow::{Flow, goto, object};
use crate::exit::Exit;
use crate::machine::{Machine, object_of};
use crate::shared::HANDLE_FIELDS;

#[inline(always)]
pub fn call(op: Op, form: u8, m: &mut Machine) -> Flow {
    if m.is_past_limit() {
        return Flow::Exit(Exit::StackLimit);
    }
    let count = m.argument_count(form);
    let mut resolved = m.ip.c();
    if matches!(op, Op::CallBasic | Op::CallMemberStatic | Op::CallMemberExact | Op::CallMemberSelected) {
        // `invokeBasic` runs the entry of its handle's form. A `linkTo` method has its target as the last argument.
        let member_name = if op == Op::CallBasic {
            let handle = object!(m.receiver());
            let form = object!(field(handle, HANDLE_FIELDS.form.offset()));
            object!(field(form, HANDLE_FIELDS.vmentry.offset()))
        } else {
            object!(m.argument(count - 1))
        };
        let resolved_name = object!(field(member_name, HANDLE_FIELDS.method.offset()));
        resolved = field(resolved_name, vm_fields::TARGET.offset());
    }
    // SAFETY: linking stored a method in the instruction, and resolution in the `MemberName`.
    let method = |bits| unsafe { MethodRef::from_bits(bits).unwrap_unchecked() };

    let selected = if matches!(op, Op::CallStatic | Op::CallBasic | Op::CallMemberStatic) {
        Some(method(resolved))
    } else {
        let receiver = object!(m.receiver());
        let cache = || m.ip.cache().load(Ordering::Acquire);
        match op {
            Op::CallCached => match cache() {
                cache if cache as u32 == receiver.class().bits() => Some(method((cache >> 32) as u32)),
                _ => return Flow::Exit(Exit::CacheMiss),
            },
            // SAFETY: the verifier has shown that the receiver's class has the resolved method.
            Op::CallVirtual => unsafe { receiver.class().vtable_entry(m.ip.word(1)) },
            Op::CallInterface => receiver.class().itable_entry(resolved, m.ip.word(1)),
            Op::CallChecked => {
                let (class, interface) = (receiver.class(), m.ip.word(1));
                // SAFETY: linking stored an interface here.
                let wanted = unsafe { ClassRef::from_bits(interface & !SPECIAL).unwrap_unchecked() };
                match class.is_subtype_with_no_call(wanted) {
                    true if interface & SPECIAL != 0 => Some(method(resolved)),
                    true => class.selected(method(resolved)),
                    false => None,
                }
            }
            Op::CallMemberSelected => receiver.class().selected(method(resolved)),
            _ => Some(method(resolved)),
        }
    };
    let Some(selected) = selected else {
        m.word = resolved.into();
        return Flow::Exit(Exit::Select);
    };
    m.enter(selected, count);
    Flow::Jump
}

/// The bits of a field on the way from a method handle to its method.
#[inline(always)]
fn field(object: Obj<'_>, offset: u32) -> u32 {
    // SAFETY: only `java.lang.invoke` makes these calls, and each object has the type of the field that led to it.
    unsafe { object.word_at(offset) }.load(Ordering::Acquire)
}

/// Tests whether the receiver has the class for which a method was inlined, or a class that inherits that method.
#[inline(always)]
pub fn guard(op: Op, receiver: u64, m: &mut Machine) -> Flow {
    let is_expected = object_of(receiver).is_some_and(|receiver| {
        let class = receiver.class();
        let found = if op == Op::IfNotMethod {
            // SAFETY: as for the `CallVirtual` that this stands in front of.
            unsafe { class.vtable_entry(m.ip.word(1)) }.map_or(0, MethodRef::bits)
        } else {
            class.bits()
        };
        found == m.ip.word(0)
    });
    if is_expected == (op == Op::IfClass) { goto(m, m.ip.c(), false) } else { Flow::Next(2) }
}
