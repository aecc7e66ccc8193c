//! Where a loop can be left by an exception that another thread has asked for (JVMS 2.10, JLS 11.1.3).
//!
//! A thread learns of `Thread.stop` when it polls: at a call, which may throw anyway, or at a backward branch, which
//! may not. So that a handler finds its variables when the exception comes from there, each block to which a backward
//! branch can lead starts with a `StopPoint`. The passes take it for an instruction that throws, and it becomes no code.
//! A block with no handlers needs none, unless it is inlined where there are some.

use super::builder::Built;
use crate::graph::{Block, BlockId, Graph, Instruction};
use crate::isa::Op;

/// Marks each loop's header, and its successors: one of those becomes the target if the loop is inverted.
pub fn add(built: &mut Built) {
    for header in &built.loops {
        let successors = built.graph[header.block].targets.clone();
        mark(&mut built.graph, header.block);
        successors.into_iter().for_each(|successor| mark(&mut built.graph, successor));
    }
}

fn mark(graph: &mut Graph, id: BlockId) {
    let code = &mut graph[id].code;
    if code[0].op != Op::StopPoint {
        code.insert(0, Instruction::new(Op::StopPoint, &[], code[0].site));
    }
}

/// For a block whose handlers are complete.
pub fn drop_if_unhandled(block: &mut Block) {
    if block.handlers.is_empty() && block.code.first().is_some_and(|first| first.op == Op::StopPoint) {
        block.code.remove(0);
    }
}
