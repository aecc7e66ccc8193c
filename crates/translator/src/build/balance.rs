//! Whether a method's locking is structured (JVMS 2.11.10): it exits the very monitors that it enters, and no others.
//!
//! A compiler keeps each locked object in a variable, and unlocks that. So it is enough to follow which
//! registers surely hold each locked object. Where that shows nothing, the method is checked as it runs.

use crate::graph::{Block, BlockId, Graph, Handler, Reg};
use crate::isa::Op;
use crate::names::Names;
use crate::payload::Payload;

/// This keeps the work linear in the size of the method.
const MAX_HELD: usize = 64;

/// The monitors that the method has entered and not yet exited.
type Held = Vec<Names>;

/// Structured locking cannot be shown.
struct Unproven;

struct Proof {
    /// What is held at the start of each block that has been reached.
    starts: Vec<Option<Held>>,
    /// The blocks whose start has changed since they were last walked.
    work: Vec<BlockId>,
    /// What is held at each `Step`, by its number.
    at_steps: Vec<Held>,
}

pub fn is_balanced(graph: &Graph) -> bool {
    prove(graph).is_ok()
}

/// For each `Step` by its number, a register for each object that is locked there. The lowest is a variable if any is.
pub fn locks_at_steps(graph: &Graph) -> Vec<Vec<Reg>> {
    let at_steps = prove(graph).map(|proof| proof.at_steps).unwrap_or_default();
    at_steps.iter().map(|held| held.iter().filter_map(Names::lowest_register).collect()).collect()
}

fn prove(graph: &Graph) -> Result<Proof, Unproven> {
    let mut proof = Proof { starts: vec![None; graph.blocks.len()], work: Vec::new(), at_steps: Vec::new() };
    proof.reach(graph.entry(), &Held::new())?;
    while let Some(id) = proof.work.pop() {
        let held = proof.starts[id as usize].clone().unwrap_or_default();
        proof.walk(&graph[id], held)?;
    }
    Ok(proof)
}

impl Proof {
    fn reach(&mut self, block: BlockId, held: &Held) -> Result<(), Unproven> {
        let changed = match &mut self.starts[block as usize] {
            Some(known) if known.len() != held.len() => return Err(Unproven),
            Some(known) => known.iter_mut().zip(held).fold(false, |changed, (known, now)| known.meet(now) | changed),
            unknown => {
                *unknown = Some(held.clone());
                true
            }
        };
        if changed {
            self.work.push(block);
        }
        Ok(())
    }

    fn walk(&mut self, block: &Block, mut held: Held) -> Result<(), Unproven> {
        for (index, instruction) in block.code.iter().enumerate() {
            if let Payload::Step(number) = instruction.payload {
                self.at_steps.resize(self.at_steps.len().max(number as usize + 1), Held::new());
                self.at_steps[number as usize] = held.clone();
            }
            let mut may_leave = instruction.is_return();
            if instruction.throws() {
                may_leave = !self.throw(&block.handlers, &held)?;
            }
            match instruction.op {
                // Exiting a monitor that is held cannot fail.
                Op::MonitorExit => {
                    let object = instruction.inputs[0];
                    let entered = held.iter().rposition(|names| names.contains(object)).ok_or(Unproven)?;
                    held.remove(entered);
                }
                _ if may_leave && !held.is_empty() => return Err(Unproven),
                Op::MonitorEnter if held.len() == MAX_HELD => return Err(Unproven),
                Op::MonitorEnter => held.push(Names::after(&block.code[..index], instruction.inputs[0])),
                _ => held.iter_mut().for_each(|names| names.follow(instruction)),
            }
        }
        block.targets.iter().try_for_each(|&target| self.reach(target, &held))
    }

    /// Follows an exception, and says whether a handler is sure to catch it.
    fn throw(&mut self, handlers: &[Handler], held: &Held) -> Result<bool, Unproven> {
        for handler in handlers {
            self.reach(handler.block, held)?;
            if handler.catch_type == 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use crate::text::parse;

    fn is_balanced(code: &str) -> bool {
        super::is_balanced(&parse(&format!("parameters r0:ref r1:ref\nb0:\n{}", code.replace("; ", "\n"))))
    }

    #[test]
    fn a_copy_made_before_or_after_the_entry_names_the_same_monitor() {
        assert!(is_balanced("r2:ref = Move r0; MonitorEnter r0; r0:ref = Move r1; MonitorExit r2; ReturnVoid"));
        assert!(is_balanced("r2:ref = Move r0; MonitorEnter r2; r3:ref = Move r0; MonitorExit r3; ReturnVoid"));
    }

    #[test]
    fn another_object_does_not() {
        assert!(!is_balanced("MonitorEnter r0; MonitorExit r1; ReturnVoid"));
        assert!(!is_balanced("MonitorEnter r0; r0:ref = Move r1; MonitorExit r0; ReturnVoid"));
        assert!(!is_balanced("r2:ref = Move r0; r0:ref = Move r1; MonitorEnter r0; MonitorExit r2; ReturnVoid"));
    }

    #[test]
    fn a_name_must_hold_on_every_path() {
        let fork = "MonitorEnter r0; IfIntEq r1 0 -> b2 b1; b1:; r0:ref = Move r1; Goto -> b2; b2:";
        assert!(!is_balanced(&format!("{fork}; MonitorExit r0; ReturnVoid")));
    }

    #[test]
    fn no_monitor_may_be_held_on_the_way_out() {
        assert!(!is_balanced("MonitorEnter r0; ReturnVoid"));
        assert!(!is_balanced("MonitorEnter r0; NullCheck r1; MonitorExit r0; ReturnVoid"));
    }
}
