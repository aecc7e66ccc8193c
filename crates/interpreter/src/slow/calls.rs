//! Calls that the fast path cannot make: a cache has missed, or the method is native.
#![allow(unsafe_code)] // A native trusts its frame.

use std::sync::atomic::Ordering;

use classfile::bytecode::Bytecode;
use runtime::{
    Activation, Args, ClassRef, Completion, MethodRef, NativeBody, Object, Result, Thread, access, errors, services,
};
use translator::Payload;
use translator::isa::{Op, Opcode};

use crate::choice::handler_for;
use crate::forms;
use crate::instruction::Ip;
use crate::machine::Machine;
use crate::tables::bytecode_at;
use crate::tables::{Tables, method_of};

/// A call that needs no inline cache.
pub struct GeneralCall {
    pub op: Op,
    pub payload: Payload,
}

/// The verifier lets any object pass for an interface, so two kinds of call check their receiver (JVMS 6.5).
#[derive(Clone, Copy)]
pub enum ReceiverCheck {
    None,
    /// `invokeinterface`, against the interface that it names.
    Named(ClassRef),
    /// `invokespecial` in an interface, against that interface.
    Current(ClassRef),
}

impl ReceiverCheck {
    pub fn of(thread: &mut Thread, at: Activation, resolved: MethodRef) -> Result<Self> {
        let from = at.method.class;
        Ok(match bytecode_at(at) {
            // A lambda's class passes the body the `this` that it has captured, which needs no second check.
            Bytecode::InvokeInterface(_) if from.traits.spun && resolved.is(access::PRIVATE) => Self::None,
            Bytecode::InvokeInterface(index) => Self::Named(loader::resolve_class(
                thread,
                at.method.edition,
                at.method.file().member_ref(index).class_index,
            )?),
            Bytecode::InvokeSpecial(_) if from.is_interface() && resolved.name() != "<init>" => Self::Current(from),
            _ => Self::None,
        })
    }

    /// The instruction that calls `resolved` on any receiver, and makes this check.
    pub fn general_call(self, resolved: MethodRef) -> GeneralCall {
        let method = resolved.bits();
        let checked = |interface: ClassRef, selects| GeneralCall {
            op: Op::CallChecked,
            payload: Payload::Checked { method, interface: interface.bits(), selects },
        };
        let indexed = |op| GeneralCall { op, payload: Payload::Dispatch { method, index: resolved.dispatch_index } };
        match self {
            Self::Current(interface) => checked(interface, false),
            // An itable vouches only for the interface that declares the method.
            Self::Named(interface) if interface != resolved.class || resolved.is_monomorphic() => {
                checked(interface, true)
            }
            _ if resolved.is_monomorphic() => GeneralCall { op: Op::CallExact, payload: Payload::Method(method) },
            _ if resolved.class.is_interface() => indexed(Op::CallInterface),
            _ => indexed(Op::CallVirtual),
        }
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
    let resolved = method_of(m.ip.c());
    let at = m.activation();
    let class = receiver_class(m);
    let check = ReceiverCheck::of(thread, at, resolved)?;
    let selected = check.select(thread, class, resolved)?;
    // If not, the cache has missed only because the method has other code by now.
    let is_other_class = m.ip.cache().load(Ordering::Relaxed) as u32 != class.bits();
    if is_other_class {
        loader::report_selection(thread, selected, m.object(m.ip.argument(0)));
    }
    // The cache is to hold the entry of its code. If there can be none, the call says why.
    _ = forms::first_form(forms::body_of(selected));

    let mut profile = Tables::of_method(at.method).profile.lock();
    let seen = profile.receivers_at_mut(at.bci);
    if is_other_class {
        // Code never points to a class that could be unloaded before it.
        seen.record(class.home.outlives(at.method.class.home).then_some(class));
    }

    let count = usize::from(m.ip.b());
    let opcode = |op: Op| Opcode(op, op.call_form(count));
    let entry = Ip::entry_of(selected);
    if !m.ip.has_handler(handler_for(opcode(Op::CallCached))) {
        // Another thread has done away with the cache meanwhile.
    } else if seen.defeat_the_cache() {
        let general = check.general_call(resolved);
        m.ip.cache().store(general.payload.pack(general.op).wide, Ordering::Relaxed);
        m.ip.set_handler(handler_for(opcode(general.op)));
        if let Some(opcodes) = profile.opcodes.as_mut().filter(|_| m.is_in_first_form()) {
            opcodes.note_uncached(m.code(), m.unit(), opcode(general.op));
        }
    } else if entry != Ip::untranslated() {
        m.ip.cache().store(u64::from(class.bits()) | u64::from(entry.offset()) << 32, Ordering::Release);
    }
    m.enter(selected, count);
    Ok(())
}

/// Fills an entry of a vtable or itable, and makes the call.
pub fn select(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let (class, resolved) = (receiver_class(m), method_of(m.word as u32));
    let selected = ReceiverCheck::of(thread, m.activation(), resolved)?.select(thread, class, resolved)?;
    m.enter(selected, m.ip.b().into());
    Ok(())
}

fn receiver_class(m: &Machine) -> ClassRef {
    m.object(m.ip.argument(0)).expect("the fast path has checked for null").class()
}

/// Calls the native function of the frame's method. With `returns`, its result is the method's.
#[inline(always)]
pub fn native(returns: bool, m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let method = m.code().method;
    let function = method.native().map_or_else(|| bind(thread, method), Ok)?;
    // SAFETY: the function was bound to the frame's method, and the frame and the scope both outlast the call.
    match unsafe { function(thread, Args::of(m.frame)) } {
        Completion::Returned(result) if returns => m.leave(Some(result)),
        Completion::Returned(result) => {
            m.produce(result);
            (m.real, m.ip) = (f64::from_bits(result), m.ip.after(1));
        }
        Completion::Declined => m.ip = m.ip.after(1),
        Completion::Threw(thrown) => return Err(thrown),
        Completion::Transferred(transfer) => super::transfers::make(transfer, m, thread)?,
    }
    Ok(())
}

#[cold]
fn bind(thread: &mut Thread, method: MethodRef) -> Result<NativeBody> {
    if method.is(access::ABSTRACT) {
        return Err(thread.throw(errors::ABSTRACT_METHOD, format!("'{}'", method.external_name())));
    }
    services::binding().bind_native(thread, method).map(|native| method.bind(native))
}
