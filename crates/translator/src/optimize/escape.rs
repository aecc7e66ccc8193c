//! Escape analysis. An object that is only ever read, written and locked by this graph is replaced
//! by its fields, each in a register. Nothing else can see it, so its locks go too.
//!
//! `simplify` has replaced each copy of the reference by the original, so a copy that is left means
//! that the object meets another in a variable.

use classfile::Kind;
use hashbrown::HashMap;

use super::Decision;
use crate::graph::{Graph, Instruction, Operand, Reg};
use crate::isa::{self, Op};

const SHARED: &str = "it shares a variable with other values";

/// Why this use of an object, as input `index`, lets it escape.
pub fn escapes(instruction: &Instruction, index: usize, eliminate_locks: bool) -> Option<&'static str> {
    use Op::*;
    let within = |first: Op, last: Op| (first..=last).contains(&instruction.op);
    Some(match instruction.op {
        _ if within(GetFieldByte, PutFieldDouble) && instruction.object_input() == Some(index) => return None,
        MonitorEnter | MonitorExit if eliminate_locks => return None,
        MonitorEnter | MonitorExit => "it is locked, and locks are not being removed",
        PutFieldVolatile if index == 1 => "it has a volatile field",
        PutFieldReference | PutFieldVolatile => "it is stored in a field",
        PutStaticReference | PutStaticVolatile => "it is stored in a static field",
        StoreReference => "it is stored in an array",
        Return => "it is returned",
        Throw => "it is thrown",
        Move => SHARED,
        IfIntEq | IfIntNe => "its identity is compared",
        _ if instruction.op.is_link() || instruction.op == Resume => "code that has not run yet uses it",
        _ if within(CallStatic, CallMemberSelected) => "it is passed to a method that is not inlined",
        _ => "an instruction needs its address",
    })
}

#[derive(Default)]
struct Candidate {
    escapes: Option<&'static str>,
    /// By offset.
    fields: Vec<(u32, Kind)>,
    first_register: Reg,
    locks: u32,
}

/// Whether it has replaced any. `decisions` gets the latest word on each `new`.
pub fn replace(graph: &mut Graph, eliminate_locks: bool, decisions: &mut Vec<Decision>) -> bool {
    let mut candidates = survey(graph, eliminate_locks);
    decisions.retain(|decision| decision.escapes.is_none());
    for instruction in graph.instructions().filter(|instruction| instruction.op == Op::New) {
        let (method, bci) = (graph.scopes[usize::from(instruction.site.scope)].method, instruction.site.bci);
        if let Some(&Candidate { escapes, locks, .. }) = instruction.result.and_then(|reg| candidates.get(&reg)) {
            let locks_removed = if escapes.is_none() { locks } else { 0 };
            decisions.push(Decision { class: instruction.datum as u32, method, bci, escapes, locks_removed });
        }
    }
    candidates.retain(|_, candidate| candidate.escapes.is_none());
    if candidates.is_empty() {
        return false;
    }
    for candidate in candidates.values_mut() {
        candidate.first_register = graph.registers;
        graph.registers += candidate.fields.len() as u32;
    }
    for &id in &graph.order {
        let code = &mut graph.blocks[id as usize].code;
        for instruction in std::mem::take(code) {
            rewrite(instruction, &candidates, code);
        }
    }
    true
}

fn survey(graph: &Graph, eliminate_locks: bool) -> HashMap<Reg, Candidate> {
    let objects = graph.instructions().filter(|instruction| instruction.op == Op::New).filter_map(|new| new.result);
    let mut candidates: HashMap<Reg, Candidate> = objects.map(|reg| (reg, Candidate::default())).collect();
    if candidates.is_empty() {
        return candidates;
    }
    for instruction in graph.instructions() {
        for (index, input) in instruction.inputs.iter().enumerate() {
            let Some(candidate) = input.reg().and_then(|reg| candidates.get_mut(&reg)) else { continue };
            candidate.escapes = candidate.escapes.or(escapes(instruction, index, eliminate_locks));
            candidate.locks += u32::from(instruction.op == Op::MonitorEnter);
            let is_read = (Op::GetFieldByte..=Op::GetFieldDouble).contains(&instruction.op);
            if is_read && candidate.fields.iter().all(|field| field.0 != instruction.datum as u32) {
                candidate.fields.push((instruction.datum as u32, instruction.kind));
            }
        }
    }
    let definitions = graph.definitions();
    for (reg, candidate) in &mut candidates {
        if definitions[*reg as usize] != 1 || graph.pinned.contains(reg) {
            candidate.escapes.get_or_insert(SHARED);
        }
    }
    candidates
}

fn rewrite(mut instruction: Instruction, replaced: &HashMap<Reg, Candidate>, code: &mut Vec<Instruction>) {
    let object = match instruction.op {
        Op::New => instruction.result,
        _ => instruction.object_input().and_then(|index| instruction.inputs[index].reg()),
    };
    let Some(candidate) = object.and_then(|reg| replaced.get(&reg)) else { return code.push(instruction) };
    let mut fields = candidate.fields.iter().zip(candidate.first_register..);
    let site = instruction.site;
    if instruction.op == Op::New {
        let zero = |(&(_, kind), reg)| Instruction::new(Op::Move, &[Operand::Const(0)], site).giving(Some(reg), kind);
        return code.extend(fields.map(zero));
    }
    // Locks go, and so do stores to fields that nothing reads.
    let field = fields.find(|(field, _)| field.0 == instruction.datum as u32 && !instruction.op.is(isa::BARRIER));
    let Some((&(_, kind), reg)) = field else { return };
    let value = instruction.inputs[0];
    // A narrow field is narrowed when it is read.
    match instruction.op {
        Op::GetFieldByte => instruction.replace(Op::IntToByte, &[Operand::Reg(reg)]),
        Op::GetFieldChar => instruction.replace(Op::IntToChar, &[Operand::Reg(reg)]),
        Op::GetFieldShort => instruction.replace(Op::IntToShort, &[Operand::Reg(reg)]),
        Op::GetFieldInt | Op::GetFieldLong | Op::GetFieldDouble => instruction.replace(Op::Move, &[Operand::Reg(reg)]),
        Op::PutFieldBoolean => {
            instruction = Instruction::new(Op::IntAnd, &[value, Operand::int(1)], site).giving(Some(reg), kind)
        }
        _ => instruction = Instruction::new(Op::Move, &[value], site).giving(Some(reg), kind),
    }
    code.push(instruction);
}
