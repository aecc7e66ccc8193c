//! The graph of a native method. It has a frame too, for its arguments and for stack traces.

use classfile::Kind;

use super::monitors::lock;
use super::{Built, is_synchronized, return_kind, returning};
use crate::Source;
use crate::graph::{Block, BytecodeSite, Handler, Instruction, Operand};
use crate::isa::Op;

pub fn build(source: Source<'_>, mut built: Built) -> Built {
    let (graph, site, kind) = (&mut built.graph, BytecodeSite::default(), return_kind(source).on_stack());
    graph.pinned = (0..graph.registers).collect();
    let entry = graph.add_block(Block::default());
    if !is_synchronized(source) {
        graph[entry].code = vec![Instruction::new(Op::Native, &[], site), returning(None, Kind::Void, site)];
        graph.order = vec![entry];
        return built;
    }
    let (object, result) = (graph.new_register(), (kind != Kind::Void).then(|| graph.new_register()));
    let unlock = lock(source, graph, entry, object);
    let code = vec![
        Instruction::new(Op::MonitorExit, &[Operand::Reg(object)], site),
        returning(result.map(Operand::Reg), kind, site),
    ];
    let exit = graph.add_block(Block { code, ..Block::default() });
    let code = vec![Instruction::new(Op::NativeValue, &[], site).giving(result, kind)];
    let handlers = vec![Handler { scope: 0, catch_type: 0, block: unlock }];
    let call = graph.add_block(Block { code, handlers, ..Block::default() });
    graph[entry].goto(call, site);
    graph[call].goto(exit, site);
    graph.order = vec![entry, call, exit, unlock];
    built
}
