//! Lock elision for an object that stays on the heap.
//!
//! An object that is passed to a method which is not inlined needs an address, so `escape` cannot replace it. But if
//! that method keeps it to itself too, no other thread can reach the object, and locking it has no effect (JLS 17.4).
//! To see that, this pass follows the object through the bytecode of what is called, whether that has run or not.

use classfile::Kind;
use fixedbitset::FixedBitSet;

use super::program::{Decision, Escape, Place, Program};
use super::{escape, webs};
use crate::build::build;
use crate::graph::{Graph, Instruction, Operand, Reg};
use crate::isa::{Family, Op};
use crate::payload::{ClassId, MethodId};

/// How many methods are read for one object, and how long each may be.
const MAX_METHODS: usize = 48;
const MAX_BYTECODE: usize = 1000;

const UNKNOWN_CALLEE: &str = "it is passed to a method whose code is not known";

/// Removes the locking of each new object that only this thread can reach, and amends its decision.
pub fn remove_locks(graph: &mut Graph, program: &impl Program, decisions: &mut [Decision]) {
    let definitions = graph.definitions();
    let allocations: Vec<Instruction> = graph.instructions().filter(|it| it.op == Op::New).cloned().collect();
    for new in allocations {
        let (Some(reg), Some(class)) = (new.result, new.payload.class()) else { continue };
        let locks = graph.instructions().filter(|it| it.op == Op::MonitorEnter && is_locking(it, reg)).count();
        // A lock that is entered through a copy could be left through the original.
        let is_copied = graph.instructions().any(|it| it.moved() == Some(Operand::Reg(reg)));
        if locks == 0 || is_copied || definitions[reg as usize] != 1 {
            continue;
        }

        let mut search = Search { program, class, seen: Vec::new() };
        let outcome = search.follow(graph, reg).and_then(|returned_at| match returned_at {
            Some(at) => Err(Escape { why: escape::RETURNED, at }),
            None => Ok(()),
        });
        if outcome.is_ok() {
            graph.blocks.iter_mut().for_each(|block| block.code.retain(|it| !is_locking(it, reg)));
        }

        let site = Place::of(graph, &new);
        for decision in decisions.iter_mut().filter(|decision| decision.site == site && decision.escapes.is_some()) {
            match outcome {
                Ok(()) => decision.locks_removed = locks as u32,
                // This says more: it is why the locks stay too.
                Err(escape) => decision.escapes = Some(escape),
            }
        }
    }
}

fn is_locking(instruction: &Instruction, object: Reg) -> bool {
    matches!(instruction.op, Op::MonitorEnter | Op::MonitorExit) && instruction.inputs[0] == Operand::Reg(object)
}

/// Follows one object, which is an instance of exactly `class`.
struct Search<'p, P> {
    program: &'p P,
    class: ClassId,
    seen: Vec<Argument>,
}

/// A parameter that gets the object.
struct Argument {
    method: MethodId,
    index: usize,
    may_be_returned: bool,
}

impl<P: Program> Search<'_, P> {
    /// Fails if the object in `start` may become reachable from the heap. Otherwise gives a place that returns it.
    fn follow(&mut self, graph: &Graph, start: Reg) -> Result<Option<Place>, Escape> {
        let mut followed = FixedBitSet::with_capacity(graph.registers as usize);
        let mut work = vec![start];
        let mut returned_at = None;
        while let Some(reg) = work.pop() {
            if followed.put(reg as usize) {
                continue;
            }
            for instruction in graph.instructions() {
                let uses = instruction.inputs.iter().enumerate().filter(|(_, input)| input.reg() == Some(reg));
                for (index, _) in uses {
                    let at = Place::of(graph, instruction);
                    if instruction.op == Op::Return {
                        returned_at = Some(at);
                    } else if self.passes_on(instruction, index, at)? {
                        work.extend(instruction.result);
                    }
                }
            }
        }
        Ok(returned_at)
    }

    /// Whether the instruction's result may be its input `index`, which is the object.
    fn passes_on(&mut self, instruction: &Instruction, index: usize, at: Place) -> Result<bool, Escape> {
        use Op::*;
        let is_own_field = match instruction.op.family() {
            Family::GetField | Family::PutField => instruction.op.object_input() == Some(index),
            _ => instruction.op == LinkUnary || (instruction.op == LinkPutField && index == 1),
        };
        match instruction.op {
            _ if is_own_field => Ok(false),
            Move => Ok(true),
            MonitorEnter | MonitorExit | NullCheck | IfIntEq | IfIntNe | IfNotClass | IfNotMethod | GetClass => {
                Ok(false)
            }
            CheckCast | CheckCastShallow | InstanceOf | InstanceOfShallow | LinkTypeTest => Ok(false),
            RegisterFinalizer if !self.program.has_finalizer(self.class) => Ok(false),
            LinkPutField => Err(Escape { why: escape::IN_FIELD, at }),
            LinkPutStatic => Err(Escape { why: escape::IN_STATIC, at }),
            op if op == LinkCall || matches!(op.family(), Family::DirectCall | Family::SelectingCall) => {
                let callee = self.callee(instruction, index, at).ok_or(Escape { why: UNKNOWN_CALLEE, at })?;
                let may_be_returned = self.follow_into(callee, index, at)?;
                Ok(may_be_returned && instruction.kind == Kind::Reference)
            }
            op => Err(Escape { why: escape::reason(op, index, true).unwrap_or(UNKNOWN_CALLEE), at }),
        }
    }

    fn callee(&self, call: &Instruction, index: usize, at: Place) -> Option<MethodId> {
        if call.op.family() == Family::DirectCall {
            return call.payload.method();
        }
        self.program.foresee_call(at, (index == 0).then_some(self.class))
    }

    /// Whether the method may return its parameter `index`.
    fn follow_into(&mut self, method: MethodId, index: usize, call: Place) -> Result<bool, Escape> {
        if let Some(known) = self.seen.iter().find(|known| known.method == method && known.index == index) {
            return Ok(known.may_be_returned);
        }
        let unknown = Escape { why: UNKNOWN_CALLEE, at: call };
        let is_short = |source: &crate::Source| source.bytecode_length().is_some_and(|length| length <= MAX_BYTECODE);
        let source = self.program.bytecode(method).filter(is_short).filter(|_| self.seen.len() < MAX_METHODS);
        let built = source.and_then(|source| build(source, None).ok()).filter(|built| !built.stays_in_first_form);
        let mut graph = built.ok_or(unknown)?.graph;
        graph.pinned.clear();
        graph.sort();
        webs::split(&mut graph);
        let parameter = graph.parameters.get(index).ok_or(unknown)?.reg;

        // A recursive call meets this entry. It assumes the worst of the result, and leaves the rest to this search.
        let place = self.seen.len();
        self.seen.push(Argument { method, index, may_be_returned: true });
        self.seen[place].may_be_returned = self.follow(&graph, parameter)?.is_some();
        Ok(self.seen[place].may_be_returned)
    }
}

#[cfg(test)]
mod tests {
    use classfile::bytecode::opcode::{ALOAD_0, ARETURN, PUTSTATIC, RETURN};
    use classfile::{Kind, access};

    use super::remove_locks;
    use crate::optimize::fake::Fake;
    use crate::text::{check, check_unchanged};

    /// Method 1 does nothing with its argument, 2 returns it, and 3 stores it in a static field.
    fn program() -> Fake {
        let mut program = Fake::new();
        program.add(1, access::STATIC, "(LT;)V", |code| _ = code.op(RETURN));
        program.add(2, access::STATIC, "(LT;)LT;", |code| _ = code.op(ALOAD_0).op(ARETURN));
        program.add(3, access::STATIC, "(LT;)V", |code| {
            code.op(ALOAD_0).field(PUTSTATIC, "T", "shared", "LT;").return_(Kind::Void);
        });
        program
    }

    fn locked(body: &str) -> String {
        format!("b0:\n r0:ref = New class=8\n MonitorEnter r0\n {body}\n MonitorExit r0\n ReturnVoid")
    }

    #[test]
    fn an_object_that_callees_keep_to_themselves_loses_its_locks() {
        let calls = "r1:ref = CallStatic r0 method=2\n CallStatic r1 method=1";
        let unlocked = format!("b0:\n r0:ref = New class=8\n {calls}\n ReturnVoid");
        check(|graph| remove_locks(graph, &program(), &mut []), &locked(calls), &unlocked);
    }

    #[test]
    fn the_locks_stay_if_another_thread_might_get_the_object() {
        let stays = |body| check_unchanged(|graph| remove_locks(graph, &program(), &mut []), &locked(body));
        stays("CallStatic r0 method=3");
        stays("r1:ref = CallStatic r0 method=2\n PutStaticReference r1 static@8");
        stays("CallStatic r0 method=999");
        stays("LinkCall r0");
    }
}
