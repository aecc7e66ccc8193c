//! The graph that the optimizer starts from: the first form's, with what running it has resolved.

use classfile::Kind;

use super::{Known, Program, Settings, webs};
use crate::build::{Built, build};
use crate::flow::{Liveness, holding};
use crate::graph::{Block, BytecodeSite, Graph, Instruction, Operand};
use crate::isa::{Op, VOLATILE};
use crate::{Payload, Source};

/// The graph of the method being optimized.
pub fn root(source: Source<'_>, settings: Settings, program: &impl Program) -> Option<Graph> {
    let mut built = linked(source, program)?;
    built.graph.pinned = match () {
        // Its native function reads the arguments where they are.
        () if source.replaced => built.graph.parameters.iter().map(|parameter| parameter.0).collect(),
        () if settings.keep_variables => long_lived_variables(&built),
        () => Vec::new(),
    };
    let unused = program.unused_loops();
    if settings.at_loop.is_some() || !unused.is_empty() {
        let (references, liveness) = (holding(&built.graph, Kind::Reference), Liveness::of(&built.graph));
        let graph = &mut built.graph;
        for &(bci, header) in &built.loops {
            let (site, references) = (BytecodeSite { scope: 0, bci }, &references[header as usize]);
            if settings.at_loop == Some(bci) {
                let kind = |reg| if references[reg as usize] { Kind::Reference } else { Kind::Long };
                graph.parameters = (0..built.variables).map(|reg| (reg, kind(reg))).collect();
                graph.has_receiver = false;
                graph.order[0] = graph.add_block(Block::default());
                graph.blocks.last_mut()?.goto(header, site);
            } else if let Some(&crate::LoopCounter { unit, .. }) = unused.iter().find(|unused| unused.bci == bci) {
                // The first form maps every variable that holds a reference, so a dead one must be null.
                let kept = |reg| {
                    liveness.at_start(header).contains(reg as usize)
                        || (references[reg as usize] && graph.pinned.contains(&reg))
                };
                let inputs: Vec<_> = (0..built.variables)
                    .map(|reg| if kept(reg) { Operand::Reg(reg) } else { Operand::Const(0) })
                    .collect();
                let code = vec![Instruction::new(Op::Resume, &inputs, site).with(unit.into())];
                graph[header] = Block { code, cold: true, ..Block::default() };
            }
        }
        graph.sort();
    }
    webs::split(&mut built.graph);
    Some(built.graph)
}

/// The graph of a method to be inlined.
pub fn callee(source: Source<'_>, program: &impl Program) -> Option<Graph> {
    let mut graph = linked(source, program)?.graph;
    graph.pinned.clear();
    webs::split(&mut graph);
    Some(graph)
}

fn linked(source: Source<'_>, program: &impl Program) -> Option<Built> {
    let mut built = build(source, None).ok().filter(|built| !built.lists_monitors)?;
    let mut links = program.links(source.id);
    links.sort_unstable_by_key(|link| (link.bci, link.link));
    for block in &mut built.graph.blocks {
        for instruction in block.code.iter_mut().filter(|instruction| instruction.op.is_link()) {
            let found =
                links.binary_search_by_key(&(instruction.site.bci, instruction.op), |link| (link.bci, link.link));
            let Ok(link) = found.map(|index| links[index]) else {
                block.cold = true;
                continue;
            };
            let packed = link.payload.pack(link.op);
            let datum = match link.payload {
                Payload::Field { offset, volatile: true, .. } if link.op != Op::PutFieldVolatile => {
                    u64::from(offset) | VOLATILE
                }
                Payload::Static { address, volatile: true, .. } if link.op != Op::PutStaticVolatile => {
                    address | VOLATILE
                }
                Payload::Static { .. } => u64::from(packed.b.unwrap_or(0)) | u64::from(packed.c) << 16,
                _ => u64::from(packed.c) | u64::from(packed.b.unwrap_or(0)) << 32 | packed.wide,
            };
            let receivers = link.receivers.map(|class| class.unwrap_or(0));
            (instruction.op, instruction.datum) = (link.op, datum);
            match link.known {
                _ if link.op == Op::Move => instruction.replace(Op::Move, &[Operand::Const(datum)]),
                Some(Known::Value(bits)) => instruction.replace(Op::Move, &[Operand::Const(bits)]),
                Some(Known::Instance(class)) => instruction.classes[0] = class,
                // Many classes may still share one method, which a vtable can tell.
                None if link.more_receivers => {
                    let [first, second] =
                        receivers.map(|class| (class != 0).then(|| program.select(class, datum as u32)));
                    if link.op == Op::CallVirtual && second.is_some() && first == second {
                        instruction.classes = receivers;
                    }
                }
                None => instruction.classes = receivers,
            }
        }
        block.cold |= block.last().op == Op::Throw;
    }
    let graph = &mut built.graph;
    graph.sort();
    for (_, body) in graph.loops(&graph.predecessors()) {
        body.ones().for_each(|id| graph.blocks[id].looping = true);
    }
    Some(built)
}

/// The variables that may hold a reference, and that no loop assigns.
fn long_lived_variables(built: &Built) -> Vec<u32> {
    let (graph, count) = (&built.graph, built.variables as usize);
    let (mut is_reference, mut loops) = (vec![false; count], vec![false; count]);
    graph.parameters.iter().for_each(|&(reg, kind)| is_reference[reg as usize] = kind == Kind::Reference);
    for block in graph.order.iter().map(|&id| &graph[id]) {
        for instruction in &block.code {
            if let Some(reg) = instruction.result.map(|reg| reg as usize).filter(|&reg| reg < count) {
                is_reference[reg] |= instruction.kind == Kind::Reference;
                loops[reg] |= block.looping;
            }
        }
    }
    (0..built.variables).filter(|&reg| is_reference[reg as usize] && !loops[reg as usize]).collect()
}
