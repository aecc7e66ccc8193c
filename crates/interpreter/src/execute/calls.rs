//! Finding the method that a call runs, and the guards in front of inlined ones.
#![allow(unsafe_code)] // Vtables are indexed without a check.

use std::sync::atomic::Ordering;

use runtime::{ClassRef, Code, MethodRef, Obj, Object, RawObject, vm_fields};
use translator::isa::{Op, SPECIAL};

use super::flow::{Flow, goto, object};
use crate::exit::Exit;
use crate::hints::{opaque, rarely};
use crate::instruction::Ip;
use crate::machine::{Machine, object_of};
use crate::shared::HANDLE_FIELDS;

/// A call that selects its method changes its guess at one in so many of the thread's wrong guesses. So it tends to the
/// commonest method, and threads seldom write to code that they share.
const WRONG_GUESSES_PER_CHANGE: u32 = 61;

#[inline(always)]
pub fn call(op: Op, form: u8, m: &mut Machine) -> Flow {
    if m.is_past_limit() {
        return Flow::Exit(Exit::StackLimit);
    }
    let count = m.argument_count(form);
    if op == Op::CallCached {
        return call_cached(count, m);
    }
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
        match op {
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
    m.enter_at(guess_entry(op, selected, m), selected, count);
    Flow::Jump
}

/// The method's entry, but from the call's own guess if that is right. Finding the entry takes a chain of loads, and
/// every instruction of the callee depends on it. A comparison can be predicted, so the processor need not wait.
#[inline(always)]
fn guess_entry(op: Op, method: MethodRef, m: &Machine) -> Ip {
    let (guess, entry) = (m.ip.guess().load(Ordering::Relaxed), method.entry());
    if opaque(guess) == entry {
        return Ip::at(guess);
    }
    if matches!(op, Op::CallStatic | Op::CallExact) || count_wrong_guess(m) {
        rarely();
        m.ip.guess().store(entry, Ordering::Relaxed);
    }
    Ip::at(entry)
}

/// Says whether this one is to be corrected.
#[inline(always)]
fn count_wrong_guess(m: &Machine) -> bool {
    let counter = &m.record().wrong_guesses;
    let count = counter.load(Ordering::Relaxed) + 1;
    let is_due = count == WRONG_GUESSES_PER_CHANGE;
    counter.store(if is_due { 0 } else { count }, Ordering::Relaxed);
    is_due
}

/// The cache holds for its class, for as long as its code is the method's best.
#[inline(always)]
fn call_cached(count: usize, m: &mut Machine) -> Flow {
    let cache = m.ip.cache().load(Ordering::Acquire);
    let (class, entry) = (cache as u32, (cache >> 32) as u32);
    if class != object!(m.receiver()).class().bits() {
        return Flow::Exit(Exit::CacheMiss);
    }
    // SAFETY: a cache that has a class has the entry of some code.
    let method = unsafe { Code::at_entry(entry).unwrap_unchecked() }.original;
    if method.entry() != opaque(entry) {
        return Flow::Exit(Exit::CacheMiss);
    }
    m.enter_at(Ip::at(entry), method, count);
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
