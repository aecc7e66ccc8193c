//! Calls that the fast path cannot make: a cache has missed, or the method is native.

use std::sync::atomic::Ordering;

use classfile::bytecode::Bytecode;
use runtime::{Activation, Args, ClassRef, MethodRef, NativeFn, Object, Result, Thread, access, errors, services};
use translator::isa::{Op, Opcode, SPECIAL};

use crate::forms::{self, Tables};
use crate::handlers::handler_for;
use crate::machine::Machine;

/// After so many misses an inline cache gives way to the tables, whatever classes it has seen.
const MAX_MISSES: u8 = 12;

/// The verifier lets any object pass for an interface, so two kinds of call check their receiver (JVMS 6.5).
#[derive(Clone, Copy)]
pub enum Check {
    None,
    /// `invokeinterface`, against the interface that it names.
    Named(ClassRef),
    /// `invokespecial` in an interface, against that interface.
    Current(ClassRef),
}

impl Check {
    pub fn of(thread: &mut Thread, at: Activation, resolved: MethodRef) -> Result<Self> {
        let from = at.method.class;
        Ok(match super::bytecode_at(at) {
            Bytecode::InvokeInterface(index) => {
                Self::Named(loader::resolve_class(thread, from, at.method.file().member_ref(index).class_index)?)
            }
            Bytecode::InvokeSpecial(_) if from.is_interface() && resolved.name() != "<init>" => Self::Current(from),
            _ => Self::None,
        })
    }

    /// The instruction that calls `resolved` with no inline cache, and the high half of its datum.
    pub fn general_call(self, from: ClassRef, resolved: MethodRef) -> (Op, u32) {
        let op = match self {
            Self::Current(interface) => return (Op::CallChecked, interface.bits() | SPECIAL),
            // An itable vouches only for the interface that declares the method. That will do for the library's calls.
            Self::Named(interface)
                if (interface != resolved.class || resolved.is_monomorphic())
                    && !(from.loader.is_boot() || from.traits.spun) =>
            {
                return (Op::CallChecked, interface.bits());
            }
            _ if resolved.is_monomorphic() => Op::CallExact,
            _ if resolved.class.is_interface() => Op::CallInterface,
            _ => Op::CallVirtual,
        };
        (op, resolved.dispatch_index)
    }

    fn select(self, thread: &mut Thread, class: ClassRef, resolved: MethodRef) -> Result<MethodRef> {
        match self {
            Self::Named(interface) if !class.is_subtype_of(interface) => {
                let (class, interface) = (class.binary_name(), interface.binary_name());
                let message = format!("Class {class} does not implement the requested interface {interface}");
                Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message))
            }
            Self::Current(interface) if !class.is_subtype_of(interface) => {
                let (class, interface) = (class.binary_name(), interface.binary_name());
                let message =
                    format!("Receiver class {class} must be the current class or a subtype of interface {interface}");
                Err(thread.throw(errors::ILLEGAL_ACCESS, message))
            }
            Self::Current(_) => Ok(resolved),
            _ => class.select(thread, resolved),
        }
    }
}

/// Selects the method (JVMS 5.4.6), calls it, and tells the inline cache and the profile of the receiver.
pub fn miss(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let (resolved, at, count) = (forms::method_of(m.ip.c()), m.activation(), usize::from(m.ip.b()));
    let class = receiver_class(m);
    let check = Check::of(thread, at, resolved)?;
    let selected = check.select(thread, class, resolved)?;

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
            let (op, high) = check.general_call(at.method.class, resolved);
            m.ip.cache().store(u64::from(high) << 32, Ordering::Relaxed);
            m.ip.set_handler(handler(op));
        } else {
            m.ip.cache().store(u64::from(class.bits()) | u64::from(selected.bits()) << 32, Ordering::Release);
        }
    }
    m.enter(selected, count);
    Ok(())
}

/// Fills an entry of a vtable or itable, and makes the call.
pub fn select(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let (class, resolved) = (receiver_class(m), forms::method_of(m.word as u32));
    let selected = Check::of(thread, m.activation(), resolved)?.select(thread, class, resolved)?;
    m.enter(selected, m.ip.b().into());
    Ok(())
}

fn receiver_class(m: &Machine) -> ClassRef {
    m.object(m.ip.argument(0)).expect("the fast path has checked for null").class()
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
