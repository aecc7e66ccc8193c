//! Putting a copy of one graph in the place of a call in another.

use crate::build::stop_points;
use crate::graph::{Block, BlockId, Graph, Instruction, Operand, Scope};

/// A call that has been taken out of its block.
pub struct Cut {
    pub call: Instruction,
    /// The block with the instructions that followed it.
    pub rest: BlockId,
}

/// An empty block with the same surroundings.
pub fn beside(block: &Block) -> Block {
    Block { handlers: block.handlers.clone(), looping: block.looping, ..Block::default() }
}

/// Takes out a call. Its block is left with the instructions before it, and no end.
pub fn cut(graph: &mut Graph, id: BlockId, index: usize) -> Cut {
    let block = &mut graph[id];
    let mut rest = beside(block);
    rest.code = block.code.split_off(index + 1);
    rest.targets = std::mem::take(&mut block.targets);
    let call = block.code.pop().expect("the call is the last that is left");
    Cut { call, rest: graph.add_block(rest) }
}

/// Ends block `at` with a copy of the callee, whose returns go on after the call. The result is what has been
/// added to the number of each of the callee's blocks.
pub fn copy_in(graph: &mut Graph, at: BlockId, cut: &Cut, callee: &Graph) -> BlockId {
    let call = &cut.call;
    let mut copy = callee.clone();
    copy.rename(|reg| reg + graph.registers);
    graph.registers += copy.registers;
    let scope = graph.scopes.len() as u16;
    graph.scopes.push(Scope { method: copy.scopes[0].method, caller: Some(call.site) });
    let offset = graph.blocks.len() as BlockId;

    for (parameter, &argument) in copy.parameters.iter().zip(&call.inputs) {
        graph[at].code.push(Instruction::copy(parameter.reg, parameter.kind, argument, call.site));
    }
    graph[at].goto(copy.entry() + offset, call.site);

    for mut block in copy.blocks {
        renumber(&mut block, scope, offset);
        // What the callee does not catch goes to the handlers around the call.
        block.handlers.extend(&graph[at].handlers);
        stop_points::drop_if_unhandled(&mut block);
        block.looping |= graph[at].looping;
        replace_return(&mut block, cut);
        graph.blocks.push(block);
    }
    offset
}

fn renumber(block: &mut Block, scope: u16, offset: BlockId) {
    for instruction in &mut block.code {
        instruction.site.scope = scope;
    }
    for target in &mut block.targets {
        *target += offset;
    }
    for handler in &mut block.handlers {
        handler.scope = scope;
        handler.block += offset;
    }
}

/// If the block returns, it gives the call its result instead, and goes on after that.
fn replace_return(block: &mut Block, Cut { call, rest }: &Cut) {
    let Some(leave) = block.code.pop_if(|last| last.is_return()) else { return };
    if let Some(result) = call.result {
        let value = leave.inputs.first().copied().unwrap_or(Operand::ZERO);
        block.code.push(Instruction::copy(result, call.kind, value, call.site));
    }
    block.goto(*rest, call.site);
}
