//! Which monitors a frame holds. Locking keeps no list, but whatever enters a monitor has a handler that exits it
//! should an exception pass (JVMS 3.14). So the handlers that cover an instruction name the monitors held there.

use crate::graph::{Graph, Handler, Instruction, Operand};
use crate::isa::Op;
use crate::payload::Payload;

/// Such a handler does little but copy values before it exits the monitor.
const LOOK_AHEAD: usize = 12;

/// The monitor that a handler exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    /// The method that entered it.
    pub scope: u16,
    pub object: LockedObject,
}

/// Where the object is as the handler starts, and so in all the code that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockedObject {
    Slot(u32),
    /// The bits of a reference to a pinned object.
    Constant(u32),
}

pub fn exits_a_monitor(graph: &Graph, handler: &Handler) -> bool {
    of(graph, handler).is_some()
}

fn is_locking(instruction: &Instruction) -> bool {
    matches!(instruction.op, Op::MonitorEnter | Op::MonitorExit) || instruction.payload == Payload::SparedExit
}

/// `None` for a handler of any other kind.
pub(super) fn of(graph: &Graph, handler: &Handler) -> Option<Unlock> {
    if handler.catch_type != 0 {
        return None;
    }
    let blocks = std::iter::successors(Some(&graph[handler.block]), |block| match block.targets[..] {
        [only] => Some(&graph[only]),
        _ => None,
    });
    let code = || blocks.clone().flat_map(|block| &block.code).take(LOOK_AHEAD);
    let (position, exit) = code().enumerate().find(|(_, it)| is_locking(it))?;
    if exit.op == Op::MonitorEnter {
        return None;
    }

    // Back along the copies that made the operand.
    let mut operand = exit.inputs[0];
    let before: Vec<&Instruction> = code().take(position).collect();
    for instruction in before.into_iter().rev() {
        if instruction.result.map(Operand::Reg) == Some(operand) {
            operand = instruction.moved()?;
        }
    }
    let object = match operand {
        Operand::Reg(slot) => LockedObject::Slot(slot),
        Operand::Const(bits) => LockedObject::Constant(bits as u32),
    };
    Some(Unlock { scope: exit.site.scope, object })
}
