//! Lazy resolution (JVMS 5.4.3). The first run of a `Link` instruction has `linkage` resolve its
//! symbolic reference, and then overwrites the instruction.

use classfile::bytecode::Bytecode;
use runtime::{Activation, Result, Thread};
use translator::isa::{self, Format, From, Op, Opcode};

use super::{hot, linkage};
use crate::choice::handler_for;
use crate::instruction::{Handler, Ip};
use crate::machine::Machine;
use crate::profile::Resolution;
use crate::tables::Tables;
use crate::tables::bytecode_at;

/// Links the current instruction, which is `link`, and gives the handler to go on with.
pub fn link(link: Op, m: &mut Machine, thread: &mut Thread) -> Result<Handler> {
    let at = m.activation();
    if link == Op::LinkUnary && tests_null(at, m) {
        // Null is what `checkcast` gives, and false what `instanceof` does.
        m.complete(0);
        return Ok(m.ip.handler());
    }
    let linkage = linkage::resolve(link, at, thread)?;

    let ip = m.ip;
    let mut profile = Tables::of_method(at.method).profile.lock();
    let is_linked_already = !ip.has_handler(handler_in_place(link, ip));
    if is_linked_already {
        return Ok(ip.handler());
    }
    let packed = linkage.payload.pack(linkage.op);
    if let Some(b) = packed.b {
        ip.set_b(b);
    }
    ip.set_c(packed.c);
    let handler = handler_in_place(if linkage.cached { Op::CallCached } else { linkage.op }, ip);

    // Otherwise the handler serves this once, and the next run links again.
    if linkage.needs.is_none_or(|class| class.is_initialized()) {
        ip.set_handler(handler);
        let linkage::Linkage { op, payload, constancy, .. } = linkage;
        profile.links.push(Resolution { bci: at.bci, link, op, payload, constancy });
        if link == Op::LinkCall {
            hot::reconsider(m.code());
        }
    }
    Ok(handler)
}

/// The handler of `op` where a `Link` instruction stands. That has all its inputs in slots.
fn handler_in_place(op: Op, ip: Ip) -> Handler {
    let form = match op {
        Op::Move => isa::form(From::Immediate, From::Slot),
        _ if op.spec().format == Format::Call => op.call_form(ip.b().into()),
        _ => isa::form(From::Slot, From::Slot),
    };
    handler_for(Opcode(op, form))
}

/// `checkcast` and `instanceof` do not resolve their class for null (JVMS 6.5).
fn tests_null(at: Activation, m: &Machine) -> bool {
    m.get(m.ip.b()) as u32 == 0 && matches!(bytecode_at(at), Bytecode::CheckCast(_) | Bytecode::InstanceOf(_))
}
