//! The graph of a native method. It has a frame too, for its arguments and for stack traces.

use classfile::Kind;

use super::monitors;
use crate::graph::{Block, BytecodeSite, Graph, Handler, Instruction, Operand};
use crate::isa::Op;
use crate::payload::Payload;
use crate::source::Source;

/// Fills a graph that has only its parameters.
pub fn build(source: Source<'_>, graph: &mut Graph) {
    graph.pinned = (0..graph.registers).collect();
    if source.is_synchronized() {
        build_synchronized(source, graph);
    } else {
        build_plain(graph);
    }
    if source.stepped {
        let entry = graph.entry();
        let step = Instruction::new(Op::Step, &[], BytecodeSite::default()).with(Payload::Step(0));
        graph[entry].code.insert(0, step);
    }
}

fn build_plain(graph: &mut Graph) {
    // `Native` itself returns.
    let site = BytecodeSite::default();
    let code = vec![Instruction::new(Op::Native, &[], site), Instruction::returning(None, Kind::Void, site)];
    graph.order = vec![graph.add_block(Block { code, ..Block::default() })];
}

fn build_synchronized(source: Source<'_>, graph: &mut Graph) {
    let site = BytecodeSite::default();
    let kind = source.return_kind().on_stack();
    let object = graph.new_register();
    let result = (kind != Kind::Void).then(|| graph.new_register());
    let [entry, call, exit] = [(); 3].map(|()| graph.add_block(Block::default()));

    let lock = monitors::lock(source, graph, entry, object);
    graph[entry].goto(call, site);

    graph[call].handlers.push(Handler::of_everything(lock.handler));
    graph[call].code.push(Instruction::new(Op::NativeValue, &[], site).giving(result, kind));
    graph[call].goto(exit, site);

    graph[exit].code.push(Instruction::new(Op::MonitorExit, &[Operand::Reg(object)], site));
    graph[exit].code.push(Instruction::returning(result.map(Operand::Reg), kind, site));
    graph.order = vec![entry, call, exit, lock.handler];
}
