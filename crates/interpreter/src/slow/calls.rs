//! Calls that the fast path cannot make: a cache has missed, or the method is native.

use std::sync::atomic::Ordering;

use classfile::bytecode::Bytecode;
use runtime::{Activation, Args, ClassRef, MethodRef, NativeFn, Object, Result, Thread, access, errors, services};
use translator::isa::{Op, Opcode};

use crate::forms::{self, Tables};
use crate::handlers::handler_for;
use crate::machine::Machine;

/// After so many misses an inline cache gives way to the tables, whatever classes it has seen.
const MAX_MISSES: u8 = 12;

/// The instruction that calls `resolved` with no inline cache.
pub fn general_call(resolved: MethodRef) -> Op {
    match resolved.class.is_interface() {
        _ if resolved.is_monomorphic() => Op::CallExact,
        true => Op::CallInterface,
        false => Op::CallVirtual,
    }
}

/// Selects the method (JVMS 5.4.6), calls it, and tells the inline cache and the profile of the receiver.
pub fn miss(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let (resolved, at, count) = (forms::method_of(m.ip.c()), m.activation(), usize::from(m.ip.b()));
    let class = receiver_class(m);
    let selected = select_checked(thread, at, class, resolved)?;

    let mut profile = Tables::of_method(at.method).profile.lock();
    let seen = profile.receivers.entry(at.bci).or_default();
    // Code never points to a class that could be unloaded before it.
    let place = seen.classes.iter_mut().find(|place| place.is_none_or(|known| known == class));
    match place.filter(|_| class.home.outlives(at.method.class.home)) {
        Some(place) => *place = Some(class),
        None => seen.more = true,
    }
    seen.misses = seen.misses.saturating_add(1);
    let handler = |op: Op| handler_for(Opcode(op, op.call_form(count)));
    if m.ip.has_handler(handler(Op::CallCached)) {
        if seen.more || seen.misses > MAX_MISSES {
            m.ip.cache().store(u64::from(resolved.dispatch_index) << 32, Ordering::Relaxed);
            m.ip.set_handler(handler(general_call(resolved)));
        } else {
            m.ip.cache().store(u64::from(class.bits()) | u64::from(selected.bits()) << 32, Ordering::Release);
        }
    }
    m.enter(selected, count);
    Ok(())
}

/// Fills an entry of a vtable or itable, and makes the call.
pub fn select(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let selected = select_checked(thread, m.activation(), receiver_class(m), forms::method_of(m.word as u32))?;
    m.enter(selected, m.ip.b().into());
    Ok(())
}

fn receiver_class(m: &Machine) -> ClassRef {
    m.object(m.ip.argument(0)).expect("the fast path has checked for null").class()
}

/// The verifier lets any object pass for an interface, so `invokeinterface` checks it (JVMS 6.5).
fn select_checked(thread: &mut Thread, at: Activation, class: ClassRef, resolved: MethodRef) -> Result<MethodRef> {
    if let Bytecode::InvokeInterface(index) = super::bytecode_at(at) {
        let named = loader::resolve_class(thread, at.method.class, at.method.file().member_ref(index).class_index)?;
        if !class.is_subtype_of(named) {
            let (class, named) = (class.binary_name(), named.binary_name());
            let message = format!("Class {class} does not implement the requested interface {named}");
            return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message));
        }
    }
    class.select(thread, resolved)
}

/// Calls the native function of the frame's method. With `returns`, its result is the method's.
#[inline]
pub fn native(returns: bool, m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let method = m.code().method;
    let function = method.native().map_or_else(|| bind(thread, method), Ok)?;
    match function(thread, Args(m.frame)) {
        Ok(result) if returns => m.leave(Some(result)),
        Ok(result) => {
            m.produce(result);
            (m.real, m.ip) = (f64::from_bits(result), m.ip.after(1));
        }
        Err(_) if thread.pending().is_none() => m.ip = m.ip.after(1),
        Err(thrown) => return Err(thrown),
    }
    Ok(())
}

#[cold]
fn bind(thread: &mut Thread, method: MethodRef) -> Result<NativeFn> {
    if method.is(access::ABSTRACT) {
        return Err(thread.throw(errors::ABSTRACT_METHOD, format!("'{}'", method.external_name())));
    }
    services::binding().bind_native(thread, method).inspect(|&function| method.bind(Some(function)))
}
