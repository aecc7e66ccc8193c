//! Escape analysis. An object that is only ever read, written and locked by this graph is replaced
//! by its fields, each in a register. Nothing else can see it, so its locks go too.
//!
//! `simplify` has replaced each copy of the reference by the original, so a copy that is left means
//! that the object meets another in a variable.

use classfile::Kind;
use hashbrown::HashMap;

use super::program::{Decision, Escape, Place};
use crate::graph::{Graph, Instruction, Operand, Reg};
use crate::isa::{Family, Op};

pub const IN_FIELD: &str = "it is stored in a field";
pub const IN_STATIC: &str = "it is stored in a static field";
pub const RETURNED: &str = "it is returned";
const SHARED: &str = "it shares a variable with other values";
const NOT_RUN: &str = "code that has not run yet uses it";

/// Why an object escapes by being input `index` of an operation. `None` if it does not.
pub fn reason(op: Op, index: usize, eliminate_locks: bool) -> Option<&'static str> {
    use Op::*;
    let is_own_field = matches!(op.family(), Family::GetField | Family::PutField) && op.object_input() == Some(index);
    Some(match op {
        PutFieldVolatile if is_own_field => "it has a volatile field",
        _ if is_own_field => return None,
        MonitorEnter | MonitorExit if eliminate_locks => return None,
        MonitorEnter | MonitorExit => "it is locked, and locks are not being removed",
        PutFieldReference | PutFieldVolatile => IN_FIELD,
        PutStaticReference | PutStaticVolatile => IN_STATIC,
        StoreReference => "it is stored in an array",
        Return => RETURNED,
        Throw => "it is thrown",
        Move => SHARED,
        IfIntEq | IfIntNe => "its identity is compared",
        Resume => NOT_RUN,
        _ => match op.family() {
            Family::Link => NOT_RUN,
            Family::DirectCall | Family::SelectingCall | Family::OtherCall => {
                "it is passed to a method that is not inlined"
            }
            _ => "an instruction needs its address",
        },
    })
}

/// The object of a `New`.
#[derive(Default)]
struct Candidate {
    escapes: Option<Escape>,
    /// The fields that are read. They get the registers from `first_register` on.
    fields: Vec<ReadField>,
    first_register: Reg,
    locks: u32,
}

#[derive(Clone, Copy)]
struct ReadField {
    offset: u32,
    kind: Kind,
}

/// By the register that holds the object.
type Candidates = HashMap<Reg, Candidate>;

/// Whether it has replaced any. `decisions` gets the latest word on each `new`.
pub fn replace(graph: &mut Graph, eliminate_locks: bool, decisions: &mut Vec<Decision>) -> bool {
    let mut candidates = survey(graph, eliminate_locks);
    record(graph, &candidates, decisions);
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
            match object_of(&instruction).and_then(|reg| candidates.get(&reg)) {
                Some(candidate) => candidate.rewrite(instruction, code),
                None => code.push(instruction),
            }
        }
    }
    true
}

fn allocations(graph: &Graph) -> impl Iterator<Item = &Instruction> {
    graph.instructions().filter(|instruction| instruction.op == Op::New)
}

/// The register with the object that an instruction makes or works on.
fn object_of(instruction: &Instruction) -> Option<Reg> {
    if instruction.op == Op::New { instruction.result } else { instruction.object()?.reg() }
}

fn survey(graph: &Graph, eliminate_locks: bool) -> Candidates {
    let mut candidates: Candidates =
        allocations(graph).filter_map(object_of).map(|reg| (reg, Candidate::default())).collect();
    if candidates.is_empty() {
        return candidates;
    }
    for instruction in graph.instructions() {
        for (index, input) in instruction.inputs.iter().enumerate() {
            if let Some(candidate) = input.reg().and_then(|reg| candidates.get_mut(&reg)) {
                candidate.note_use(graph, instruction, index, eliminate_locks);
            }
        }
    }
    let definitions = graph.definitions();
    for new in allocations(graph) {
        let Some(reg) = new.result else { continue };
        if definitions[reg as usize] != 1 || graph.pinned.contains(&reg) {
            candidates.entry(reg).or_default().escapes.get_or_insert(Escape { why: SHARED, at: Place::of(graph, new) });
        }
    }
    candidates
}

/// The objects that earlier rounds replaced are gone from the graph, so those decisions stand. The others are made anew.
fn record(graph: &Graph, candidates: &Candidates, decisions: &mut Vec<Decision>) {
    decisions.retain(|decision| decision.escapes.is_none());
    for new in allocations(graph) {
        let Some(candidate) = new.result.and_then(|reg| candidates.get(&reg)) else { continue };
        decisions.push(Decision {
            class: new.payload.class().expect("a `New` has a class"),
            site: Place::of(graph, new),
            escapes: candidate.escapes,
            locks_removed: if candidate.escapes.is_none() { candidate.locks } else { 0 },
        });
    }
}

impl Candidate {
    fn note_use(&mut self, graph: &Graph, instruction: &Instruction, index: usize, eliminate_locks: bool) {
        // A use that has run is the better reason.
        if let Some(why) = reason(instruction.op, index, eliminate_locks)
            && self.escapes.is_none_or(|earlier| earlier.why == NOT_RUN && why != NOT_RUN)
        {
            self.escapes = Some(Escape { why, at: Place::of(graph, instruction) });
        }
        if instruction.op == Op::MonitorEnter {
            self.locks += 1;
        }
        if instruction.op.family() == Family::GetField
            && let Some(offset) = instruction.payload.field_offset()
            && self.field_at(offset).is_none()
        {
            self.fields.push(ReadField { offset, kind: instruction.kind });
        }
    }

    fn field_at(&self, offset: u32) -> Option<usize> {
        self.fields.iter().position(|field| field.offset == offset)
    }

    /// Adds to `code` what takes the place of an instruction on this object.
    fn rewrite(&self, mut instruction: Instruction, code: &mut Vec<Instruction>) {
        let site = instruction.site;
        if instruction.op == Op::New {
            for (field, reg) in self.fields.iter().zip(self.first_register..) {
                code.push(Instruction::copy(reg, field.kind, Operand::ZERO, site));
            }
            return;
        }
        // Locks go, and so do stores to fields that nothing reads.
        let Some(index) = instruction.payload.field_offset().and_then(|offset| self.field_at(offset)) else { return };
        let reg = self.first_register + index as Reg;

        if instruction.op.family() == Family::GetField {
            instruction.replace(narrowing(instruction.op), &[Operand::Reg(reg)]);
            return code.push(instruction);
        }
        let value = instruction.inputs[0];
        let store = match instruction.op {
            Op::PutFieldBoolean => Instruction::new(Op::IntAnd, &[value, Operand::int(1)], site),
            _ => Instruction::new(Op::Move, &[value], site),
        };
        code.push(store.giving(Some(reg), self.fields[index].kind));
    }
}

/// A register keeps all the bits that were stored, so a narrow field is narrowed when it is read.
fn narrowing(load: Op) -> Op {
    match load {
        Op::GetFieldByte => Op::IntToByte,
        Op::GetFieldChar => Op::IntToChar,
        Op::GetFieldShort => Op::IntToShort,
        _ => Op::Move,
    }
}

#[cfg(test)]
mod tests {
    use super::replace;
    use crate::text::{check, check_unchanged};

    const LOCKED_PAIR: &str = "
        parameters r0
        b0:
            r1:ref = New class=8
            MonitorEnter r1
            PutFieldByte r0 r1 @12
            PutFieldInt r0 r1 @16
            r2 = GetFieldByte r1 @12
            MonitorExit r1";

    #[test]
    fn an_object_becomes_the_fields_that_are_read_and_loses_its_locks() {
        let mut decisions = Vec::new();
        check(
            |graph| replace(graph, true, &mut decisions),
            &format!("{LOCKED_PAIR}\n Return r2"),
            "parameters r0
            b0:
                r3 = Move 0
                r3 = Move r0
                r2 = IntToByte r3
                Return r2",
        );
        assert_eq!((decisions[0].class, decisions[0].escapes.is_none(), decisions[0].locks_removed), (8, true, 1));
    }

    #[test]
    fn an_object_that_escapes_stays_and_the_decision_says_why() {
        let why = |ending: &str, eliminate_locks| {
            let mut decisions = Vec::new();
            check_unchanged(
                |graph| replace(graph, eliminate_locks, &mut decisions),
                &format!("{LOCKED_PAIR}\n{ending}"),
            );
            decisions[0].escapes.unwrap().why
        };
        assert_eq!(why("Return r1", true), "it is returned");
        assert_eq!(why("PutFieldReference r1 r0 @12", true), "it is stored in a field");
        assert_eq!(why("PutFieldVolatile 1 r1 volatile@20", true), "it has a volatile field");
        assert_eq!(why("r1:ref = Move 0", true), "it shares a variable with other values");
        assert_eq!(why("Return r2", false), "it is locked, and locks are not being removed");
    }
}
