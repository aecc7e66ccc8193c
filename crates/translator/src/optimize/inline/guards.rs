//! The tests that stand in front of an inlined virtual call. A guard is a branch that is taken when it fails.

use classfile::Kind;

use super::splice::{Cut, beside};
use crate::graph::{Block, BlockId, Graph, Instruction, Operand};
use crate::isa::Op;
use crate::optimize::program::{Program, target};
use crate::payload::{ClassId, MethodId, Payload, SeenClasses};

/// A guard, and the method that the call runs for a receiver that passes it.
pub struct Case {
    pub guard: Instruction,
    pub method: MethodId,
}

/// The cases for the receivers that a call has seen.
pub fn cases(program: &impl Program, call: &Instruction) -> Vec<Case> {
    let mut cases = Vec::new();
    for class in call.seen.iter() {
        if let Some(method) = target(program, call, class) {
            cases.push(Case { guard: guard(Op::IfNotClass, Payload::Class(class), call), method });
        }
    }
    // Where two classes share a method, one look at the vtable serves both, and any other that inherits it.
    if let [first, second] = &cases[..]
        && first.method == second.method
        && let (Op::CallVirtual, Payload::Dispatch { index, .. }) = (call.op, call.payload)
    {
        let method = first.method;
        return vec![Case { guard: guard(Op::IfNotMethod, Payload::Expected { method, index }, call), method }];
    }
    cases
}

/// The cases for a call that has seen several classes, none of which is expected more than another.
pub fn cases_of_many(program: &impl Program, call: &Instruction, classes: &[ClassId]) -> Vec<Case> {
    let case = |&class: &ClassId| {
        let method = target(program, call, class)?;
        Some(Case { guard: guard(Op::IfNotClass, Payload::Class(class), call), method })
    };
    classes.iter().filter_map(case).collect()
}

fn guard(op: Op, expected: Payload, call: &Instruction) -> Instruction {
    let receiver = call.inputs[0];
    Instruction { seen: call.seen, ..Instruction::new(op, &[receiver], call.site).with(expected) }
}

/// Whether an instance of a class is known to pass a guard.
pub fn admits(guard: &Instruction, class: ClassId) -> bool {
    match guard.payload {
        Payload::Class(expected) => class == expected,
        _ => guard.seen.contains(class),
    }
}

/// Ends block `at` with a test of whether an agent has replaced the method that is about to be inlined. If so, the real
/// call is made, which is how a frame that is already running comes to the new body. The result is the block for if not.
pub fn unless_replaced(graph: &mut Graph, at: BlockId, cut: &Cut, flag: u64) -> BlockId {
    let site = cut.call.site;
    let mut calling = Block { cold: true, ..beside(&graph[at]) };
    calling.code.push(Instruction { seen: SeenClasses::default(), ..cut.call.clone() });
    calling.goto(cut.rest, site);
    let calling = graph.add_block(calling);
    let inlined = graph.add_block(beside(&graph[at]));

    // Volatile, so that it stays inside a loop.
    let variable = Payload::Static { address: flag, kind: Kind::Int, volatile: true };
    let is_replaced = graph.new_register();
    let load = Instruction::new(Op::GetStaticInt, &[], site).with(variable).giving(Some(is_replaced), Kind::Int);
    graph[at].code.push(load);
    let test = Instruction::new(Op::IfIntNe, &[Operand::Reg(is_replaced), Operand::ZERO], site);
    graph[at].end(test, &[calling, inlined]);
    inlined
}

/// Ends block `at` with a test of whether a call of `notify` is idle, and with the call for if it is not.
pub fn unless_idle(graph: &mut Graph, at: BlockId, cut: &Cut) {
    let site = cut.call.site;
    let mut calling = Block { cold: true, ..beside(&graph[at]) };
    calling.code.push(cut.call.clone());
    calling.goto(cut.rest, site);
    let calling = graph.add_block(calling);

    let is_idle = graph.new_register();
    let ask = Instruction::new(Op::NotifyIsIdle, &cut.call.inputs[..1], site).giving(Some(is_idle), Kind::Int);
    graph[at].code.push(ask);
    let test = Instruction::new(Op::IfIntEq, &[Operand::Reg(is_idle), Operand::ZERO], site);
    graph[at].end(test, &[calling, cut.rest]);
}
