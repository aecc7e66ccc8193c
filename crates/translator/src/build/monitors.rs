//! Structured locking (JVMS 2.11.10): a method exits the monitors that it enters, and no others.
//!
//! A compiler's code can be seen to do so, and needs no check. Any other method keeps a list of the
//! objects that it has locked in a register, and is never optimized.

use classfile::{Kind, access};

use crate::Source;
use crate::graph::{Block, BlockId, BytecodeSite, Graph, Handler, Instruction, Operand, Reg};
use crate::isa::Op;

/// Makes `block` lock a synchronized method's receiver or class, and keep it in `object`. The result
/// is a handler that unlocks it and throws again.
pub fn lock(source: Source<'_>, graph: &mut Graph, block: BlockId, object: Reg) -> BlockId {
    let site = BytecodeSite::default();
    let load = match source.member.access_flags & access::STATIC {
        0 => Instruction::new(Op::Move, &[Operand::Reg(0)], site),
        _ => Instruction::new(Op::LinkMirror, &[], site),
    };
    graph[block].code.push(load.giving(Some(object), Kind::Reference));
    graph[block].code.push(Instruction::new(Op::MonitorEnter, &[Operand::Reg(object)], site));
    let exception = graph.new_register();
    let code = vec![
        Instruction::new(Op::Catch, &[], site).giving(Some(exception), Kind::Reference),
        Instruction::new(Op::MonitorExit, &[Operand::Reg(object)], site),
        Instruction::new(Op::Throw, &[Operand::Reg(exception)], site),
    ];
    graph.add_block(Block { code, cold: true, ..Block::default() })
}

/// Whether every path has entered as many monitors as it exits, at each exit and wherever it leaves the method.
pub fn is_balanced(graph: &Graph) -> bool {
    let mut depths: Vec<Option<u32>> = vec![None; graph.blocks.len()];
    let mut work = vec![(graph.order[0], 0)];
    while let Some((id, mut depth)) = work.pop() {
        match depths[id as usize].replace(depth) {
            Some(known) if known == depth => continue,
            Some(_) => return false,
            None => {}
        }
        let block = &graph[id];
        let catches_all = block.handlers.iter().position(|handler| handler.catch_type == 0);
        let handlers = &block.handlers[..catches_all.map_or(block.handlers.len(), |last| last + 1)];
        let mut thrown_at = None;
        for instruction in &block.code {
            if instruction.throws() && thrown_at.replace(depth) != Some(depth) {
                work.extend(handlers.iter().map(|handler| (handler.block, depth)));
            }
            let escapes = instruction.throws() && catches_all.is_none();
            match instruction.op {
                Op::MonitorExit if depth == 0 => return false,
                Op::MonitorExit => depth -= 1,
                Op::Return | Op::ReturnVoid if depth > 0 => return false,
                _ if escapes && depth > 0 => return false,
                Op::MonitorEnter => depth += 1,
                _ => {}
            }
        }
        work.extend(block.targets.iter().map(|&target| (target, depth)));
    }
    true
}

/// Makes the method keep its list, and check it on every way out.
pub fn track(graph: &mut Graph) {
    let (list, exception, site) = (graph.new_register(), graph.new_register(), BytecodeSite::default());
    let check = |site| Instruction::new(Op::CheckUnlocked, &[Operand::Reg(list)], site);
    let code = vec![
        Instruction::new(Op::Catch, &[], site).giving(Some(exception), Kind::Reference),
        check(site),
        Instruction::new(Op::Throw, &[Operand::Reg(exception)], site),
    ];
    let unwind = graph.add_block(Block { code, ..Block::default() });
    for id in graph.order.clone() {
        for instruction in &mut graph[id].code {
            match instruction.op {
                Op::MonitorEnter | Op::MonitorExit => {
                    instruction.op = if instruction.op == Op::MonitorEnter { Op::EnterListed } else { Op::ExitListed };
                    instruction.inputs.push(Operand::Reg(list));
                    (instruction.result, instruction.kind) = (Some(list), Kind::Reference);
                }
                Op::CountCall | Op::CountLoop => instruction.op = Op::Nop,
                _ => {}
            }
        }
        graph[id].handlers.push(Handler { scope: 0, catch_type: 0, block: unwind });
        // In a block of its own, since no handler of the method covers the check.
        if let Some(last) = graph[id].code.pop_if(|last| matches!(last.op, Op::Return | Op::ReturnVoid)) {
            let site = last.site;
            let exit = graph.add_block(Block { code: vec![check(site), last], ..Block::default() });
            graph[id].goto(exit, site);
            graph.order.push(exit);
        }
    }
    graph.order.push(unwind);
    let (entry, empty) = (graph.order[0], Instruction::new(Op::Move, &[Operand::Const(0)], site));
    graph[entry].code.insert(0, empty.giving(Some(list), Kind::Reference));
}
