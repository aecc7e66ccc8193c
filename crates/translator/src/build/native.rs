//! The graph of a native method. It has a frame too, for its arguments and for stack traces.

use classfile::Kind;

use super::builder::Built;
use super::monitors;
use crate::graph::{Block, BytecodeSite, Graph, Handler, Instruction, Operand, Typed};
use crate::isa::Op;
use crate::payload::Payload;
use crate::source::Source;

/// Fills a graph that has only its parameters.
pub fn build(source: Source<'_>, mut graph: Graph) -> Built {
    graph.pinned = (0..graph.registers).collect();
    let mut result = None;
    if source.is_synchronized() || source.debugged {
        result = build_with_epilogue(source, &mut graph);
    } else {
        build_plain(&mut graph);
    }
    if !source.stepped {
        return Built { graph, ..Built::default() };
    }
    let entry = graph.entry();
    graph[entry].code.insert(0, step(0, None));
    // With no bytecode, the only variable that means anything is `this`.
    let locals = Vec::from_iter(graph.has_receiver.then_some(Some(0)));
    let stacks = if source.debugged { vec![Vec::new(), Vec::from_iter(result)] } else { Vec::new() };
    Built { variables: graph.registers, graph, locals, stacks, ..Built::default() }
}

fn step(number: u32, operand: Option<Operand>) -> Instruction {
    Instruction::new(Op::Step, operand.as_slice(), BytecodeSite::default()).with(Payload::Step(number))
}

fn build_plain(graph: &mut Graph) {
    // `Native` itself returns.
    let site = BytecodeSite::default();
    let code = vec![Instruction::new(Op::Native, &[], site), Instruction::returning(None, Kind::Void, site)];
    graph.order = vec![graph.add_block(Block { code, ..Block::default() })];
}

/// For a method that has something to do after its function has returned. The result is where that leaves its value.
fn build_with_epilogue(source: Source<'_>, graph: &mut Graph) -> Option<Typed> {
    let site = BytecodeSite::default();
    let kind = source.return_kind().on_stack();
    let object = source.is_synchronized().then(|| graph.new_register());
    let result = (kind != Kind::Void).then(|| graph.new_register());
    let [entry, call, exit] = [(); 3].map(|()| graph.add_block(Block::default()));
    graph.order = vec![entry, call, exit];

    if let Some(object) = object {
        let lock = monitors::lock(source, graph, entry, object);
        graph[call].handlers.push(Handler::of_everything(lock.handler));
        graph.order.push(lock.handler);
    }
    graph[entry].goto(call, site);

    graph[call].code.push(Instruction::new(Op::NativeValue, &[], site).giving(result, kind));
    graph[call].goto(exit, site);

    if source.debugged {
        graph[exit].code.push(step(1, result.map(Operand::Reg)));
    }
    if let Some(object) = object {
        graph[exit].code.push(Instruction::new(Op::MonitorExit, &[Operand::Reg(object)], site));
    }
    graph[exit].code.push(Instruction::returning(result.map(Operand::Reg), kind, site));
    result.map(|reg| Typed { reg, kind })
}
