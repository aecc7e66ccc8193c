//! Lazy resolution (JVMS 5.4.3). The first run of a `Link` instruction has `linkage` resolve its
//! symbolic reference, and then overwrites the instruction.

use events::Topics;
use runtime::{ClassRef, MethodRef, Result, Thread, access};
use translator::isa::{self, Format, From, Op, Opcode};

use super::{hot, linkage};
use crate::choice::handler_for;
use crate::instruction::{Handler, Ip};
use crate::machine::Machine;
use crate::profile::Resolution;
use crate::tables::Tables;

/// Links the current instruction, which is `link`, and gives the handler to go on with.
pub fn link(link: Op, m: &mut Machine, thread: &mut Thread) -> Result<Handler> {
    let at = m.activation();
    let linkage = linkage::resolve(link, at, thread)?;

    let ip = m.ip;
    let mut profile = Tables::of_method(at.method).profile.lock();
    let is_linked_already = !ip.has_handler(handler_for(opcode_in_place(link, ip)));
    if is_linked_already {
        return Ok(ip.handler());
    }
    let packed = linkage.payload.pack(linkage.op);
    if let Some(b) = packed.b {
        ip.set_b(b);
    }
    ip.set_c(packed.c);
    let opcode = opcode_in_place(if linkage.cached { Op::CallCached } else { linkage.op }, ip);
    let handler = handler_for(opcode);

    let linkage::Linkage { op, payload, constancy, needs, .. } = linkage;
    let resolution = Resolution { bci: at.bci, link, op, payload, constancy, needs };
    let unfinished = needs.filter(|class| !class.is_initialized());
    if unfinished.is_some() && runtime::listening(Topics::INIT) {
        // Each use of the class is to be reported, so the handler serves this once.
        return Ok(handler);
    }
    if unfinished.is_some_and(|class| !has_waited_for(at.method, class)) {
        profile.add_waiting(resolution);
        return Ok(handler);
    }
    ip.set_handler(handler);
    let Some(opcodes) = &mut profile.opcodes else { return Ok(handler) };
    if m.is_in_first_form() {
        opcodes.note_linked(m.unit(), opcode);
    } else if link == Op::LinkCall {
        hot::reconsider(m.code());
    }
    profile.add_link(resolution);
    Ok(handler)
}

/// A thread gets into a static method only through the initialization procedure of its class (JVMS 5.5). So
/// whichever thread runs the method may use that class.
fn has_waited_for(method: MethodRef, class: ClassRef) -> bool {
    method.class == class && method.is(access::STATIC)
}

/// The form of `op` where a `Link` instruction stands. That has all its inputs in slots.
fn opcode_in_place(op: Op, ip: Ip) -> Opcode {
    let form = match op {
        Op::Move => isa::form(From::Immediate, From::Slot),
        _ if op.spec().format == Format::Call => op.call_form(ip.b().into()),
        _ => isa::form(From::Slot, From::Slot),
    };
    Opcode(op, form)
}
