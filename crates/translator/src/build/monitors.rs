//! The code that a method needs for its monitors, besides `monitorenter` and `monitorexit`.

use classfile::Kind;

use crate::graph::{Block, BlockId, BytecodeSite, Graph, Handler, Instruction, Operand, Reg};
use crate::isa::Op;
use crate::source::Source;

/// The monitor of a synchronized method (JVMS 2.11.10).
#[derive(Clone, Copy)]
pub struct MethodLock {
    /// The register that keeps the object, since the method may assign to variable 0.
    pub object: Reg,
    /// The handler that unlocks the object and throws again.
    pub handler: BlockId,
}

/// Makes `block` lock a synchronized method's receiver or class, and keep it in `object`.
pub fn lock(source: Source<'_>, graph: &mut Graph, block: BlockId, object: Reg) -> MethodLock {
    let site = BytecodeSite::default();
    let load = if source.is_static() {
        Instruction::new(Op::LinkMirror, &[], site)
    } else {
        Instruction::new(Op::Move, &[Operand::Reg(0)], site)
    };
    graph[block].code.push(load.giving(Some(object), Kind::Reference));
    graph[block].code.push(Instruction::new(Op::MonitorEnter, &[Operand::Reg(object)], site));

    let handler = add_finally(graph, Instruction::new(Op::MonitorExit, &[Operand::Reg(object)], site));
    graph[handler].cold = true;
    MethodLock { object, handler }
}

/// Adds a handler that runs an instruction and throws again.
fn add_finally(graph: &mut Graph, instruction: Instruction) -> BlockId {
    let exception = graph.new_register();
    let site = instruction.site;
    let code = vec![
        Instruction::new(Op::Catch, &[], site).giving(Some(exception), Kind::Reference),
        instruction,
        Instruction::new(Op::Throw, &[Operand::Reg(exception)], site),
    ];
    graph.add_block(Block { code, ..Block::default() })
}

/// Enforces structured locking where `balance` cannot show it: the method keeps a list of the objects
/// that it has locked in a register, and checks it on every way out. The result is that register.
pub fn keep_a_list(graph: &mut Graph) -> Reg {
    let list = graph.new_register();
    let start = BytecodeSite::default();
    let check = |site| Instruction::new(Op::CheckUnlocked, &[Operand::Reg(list)], site);
    let on_exception = add_finally(graph, check(start));

    for id in graph.order.clone() {
        let block = &mut graph[id];
        block.code.iter_mut().for_each(|instruction| use_the_list(instruction, list));
        block.handlers.push(Handler::of_everything(on_exception));
        // In a block of its own, since no handler of the method covers the check.
        if let Some(leave) = block.code.pop_if(|last| last.is_return()) {
            let site = leave.site;
            let exit = graph.add_block(Block { code: vec![check(site), leave], ..Block::default() });
            graph[id].goto(exit, site);
            graph.order.push(exit);
        }
    }
    graph.order.push(on_exception);
    let entry = graph.entry();
    graph[entry].code.insert(0, Instruction::copy(list, Kind::Reference, Operand::ZERO, start));
    list
}

fn use_the_list(instruction: &mut Instruction, list: Reg) {
    let listed = match instruction.op {
        Op::MonitorEnter => Op::EnterListed,
        Op::MonitorExit => Op::ExitListed,
        // The method will never be optimized.
        Op::CountCall | Op::CountLoop => return instruction.op = Op::Nop,
        _ => return,
    };
    let inputs = [instruction.inputs[0], Operand::Reg(list)];
    *instruction = Instruction::new(listed, &inputs, instruction.site).giving(Some(list), Kind::Reference);
}
