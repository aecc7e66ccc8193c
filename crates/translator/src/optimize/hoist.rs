//! Moves what every iteration of a loop would compute alike in front of the loop.
//!
//! Nothing may throw earlier or later than it did. So an instruction that can throw moves only if it is the first thing
//! that the loop does, and one from further inside only if it is sure not to throw.

use fixedbitset::FixedBitSet;

use super::dead::has_effect;
use super::location::Location;
use crate::flow::Loop;
use crate::graph::{Block, BlockId, Graph, Instruction, Operand, Reg};
use crate::isa::{Family, Format, Op, Properties};

/// Each costs an instruction whenever the loop is entered, though its block may never run.
const MAX_HOISTED: usize = 12;

/// The graph must be sorted.
pub fn invariants(graph: &mut Graph) {
    let mut loops = graph.loops();
    if loops.is_empty() {
        return;
    }
    let definitions = graph.definitions();
    // Inner loops first, so that what leaves one may go on to leave the next.
    while let Some(found) = loops.pop() {
        let has_other_entries = found.body.contains(graph.entry() as usize);
        let is_a_handler = graph[found.header].code[0].op == Op::Catch;
        if has_other_entries || is_a_handler {
            continue;
        }
        let hoisted = Hoister::new(graph, &found, &definitions).take_invariants(graph, &found);
        if !hoisted.is_empty() {
            let front = put_in_front(graph, &found, hoisted);
            for outer in loops.iter_mut().filter(|outer| outer.body.contains(found.header as usize)) {
                outer.body.grow_and_insert(front as usize);
                graph[front].looping = true;
            }
        }
    }
}

/// Adds a block with this code on the way into the loop.
fn put_in_front(graph: &mut Graph, found: &Loop, code: Vec<Instruction>) -> BlockId {
    let site = code[0].site;
    let mut block = Block { code, ..Block::default() };
    block.goto(found.header, site);
    let front = graph.add_block(block);
    for &id in graph.order.iter().filter(|&&id| !found.body.contains(id as usize)) {
        let targets = graph.blocks[id as usize].targets.iter_mut();
        targets.filter(|target| **target == found.header).for_each(|target| *target = front);
    }
    graph.sort();
    front
}

/// What is known of one loop.
struct Hoister<'a> {
    definitions: &'a [u8],
    /// The registers that the loop assigns.
    varying: FixedBitSet,
    stores: Vec<Instruction>,
    /// Whether memory may be read once for all iterations, where the loop itself does not write it.
    may_keep_loads: bool,
    /// The registers that the loop tests for equality, as it would a flag that another thread sets.
    flags: Vec<Reg>,
    /// References that are not null in front of the loop.
    objects: Vec<Operand>,
    /// A test of a type has been passed, so an object may lack a field that is loaded from here on.
    is_past_a_type_test: bool,
}

impl<'a> Hoister<'a> {
    fn new(graph: &Graph, found: &Loop, definitions: &'a [u8]) -> Self {
        let code = || found.body.ones().flat_map(|id| &graph.blocks[id].code);
        let mut varying = FixedBitSet::with_capacity(graph.registers as usize);
        varying.extend(code().filter_map(|instruction| instruction.result).map(|reg| reg as usize));

        let is_barrier = |it: &Instruction| it.op.is(Properties::BARRIER) || it.payload.is_volatile();
        let is_store = |it: &&Instruction| it.op.is_store();
        let is_equality = |it: &&Instruction| matches!(it.op, Op::IfIntEq | Op::IfIntNe);
        let receiver =
            graph.parameters.first().filter(|this| graph.has_receiver && definitions[this.reg as usize] == 1);
        Self {
            definitions,
            varying,
            stores: code().filter(is_store).cloned().collect(),
            // Any other loop may be waiting for another thread's store, which an interpreter's users expect it to see.
            may_keep_loads: is_counted(graph, found) && !code().any(is_barrier),
            flags: code().filter(is_equality).flat_map(Instruction::uses).collect(),
            objects: receiver.map(|this| Operand::Reg(this.reg)).into_iter().collect(),
            is_past_a_type_test: false,
        }
    }

    fn take_invariants(mut self, graph: &mut Graph, found: &Loop) -> Vec<Instruction> {
        let cold = graph.cold_blocks();
        let mut hoisted = Vec::new();
        for &id in graph.order.iter().filter(|&&id| found.body.contains(id as usize)) {
            let block = &mut graph.blocks[id as usize];
            // A handler could see that the instructions in between have not run.
            let mut comes_first = id == found.header && block.handlers.is_empty();
            block.code.retain(|instruction| {
                let is_pinned = instruction.result.is_some_and(|reg| graph.pinned.contains(&reg));
                let may_move = !cold[id as usize] && !is_pinned && hoisted.len() < MAX_HOISTED;
                if may_move && self.is_invariant(instruction) && (comes_first || self.is_safe(instruction)) {
                    self.note_hoisted(instruction);
                    hoisted.push(instruction.clone());
                    return false;
                }
                comes_first &= !has_effect(instruction);
                self.is_past_a_type_test |= tests_a_type(instruction.op);
                true
            });
        }
        hoisted
    }

    fn is_invariant(&self, instruction: &Instruction) -> bool {
        if instruction.uses().any(|reg| self.varying[reg as usize]) {
            return false;
        }
        let Some(result) = instruction.result else { return instruction.op == Op::NullCheck };
        if self.definitions[result as usize] != 1 {
            return false;
        }
        match Location::read_by(instruction) {
            Some(Location::Length { .. }) => true,
            Some(location) => {
                let is_written = self.stores.iter().any(|store| location.may_be_changed_by(store));
                self.may_keep_loads && !is_written && !self.flags.contains(&result)
            }
            None => instruction.op.family() == Family::Arithmetic,
        }
    }

    /// Whether it does no harm to run the instruction where the loop might not have.
    fn is_safe(&self, instruction: &Instruction) -> bool {
        match instruction.object() {
            _ if instruction.op.family() == Family::LoadElement => false,
            Some(object) => self.objects.contains(&object) && !self.is_past_a_type_test,
            None => !instruction.throws(),
        }
    }

    fn note_hoisted(&mut self, instruction: &Instruction) {
        self.objects.extend(instruction.object());
        if let Some(result) = instruction.result {
            self.varying.remove(result as usize);
            // Only the load of a constant object has seen a class.
            if !instruction.seen.is_empty() {
                self.objects.push(Operand::Reg(result));
            }
        }
    }
}

fn tests_a_type(op: Op) -> bool {
    use Op::*;
    op.spec().format == Format::Guard
        || matches!(op, CheckCast | CheckCastShallow | InstanceOf | InstanceOfShallow | LinkTypeTest)
}

/// Whether the loop ends when an `int` that it steps has reached a bound.
fn is_counted(graph: &Graph, found: &Loop) -> bool {
    let blocks = || found.body.ones().map(|id| &graph.blocks[id]);
    let is_stepped = |reg: Reg| {
        let steps = |it: &Instruction| matches!(it.op, Op::IntAdd | Op::IntSub) && it.result == Some(reg);
        blocks().flat_map(|block| &block.code).any(|it| steps(it) && it.uses().any(|used| used == reg))
    };
    blocks().any(|block| {
        let leaves = block.targets.iter().any(|&target| !found.body.contains(target as usize));
        let is_ordering = matches!(block.last().op, Op::IfIntLt | Op::IfIntGe | Op::IfIntGt | Op::IfIntLe);
        leaves && is_ordering && block.last().uses().any(is_stepped)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{check, check_unchanged};

    /// A loop that counts r1 up to r2, with this code first.
    fn counted(body: &str) -> String {
        format!(
            "parameters r0:ref r1 r2
            b0:
                Goto -> b1
            b1:
                {body}
                r1 = IntAdd r1 1
                IfIntLt r1 r2 -> b1 b2
            b2:
                ReturnVoid"
        )
    }

    #[test]
    fn a_row_is_loaded_once_though_its_elements_are_written() {
        check(
            invariants,
            &counted(
                "r3:ref = GetFieldInt r0 @12
                r4:ref = LoadInt r3 r2
                StoreInt r1 r1 r4
                r5 = IntMul r2 3
                r6 = LoadInt r4 r5",
            ),
            "parameters r0:ref r1 r2
            b0:
                Goto -> b3
            b3:
                r3:ref = GetFieldInt r0 @12
                r4:ref = LoadInt r3 r2
                r5 = IntMul r2 3
                Goto -> b1
            b1:
                StoreInt r1 r1 r4
                r6 = LoadInt r4 r5
                r1 = IntAdd r1 1
                IfIntLt r1 r2 -> b1 b2
            b2:
                ReturnVoid",
        );
    }

    #[test]
    fn what_may_throw_stays_behind_an_effect() {
        check_unchanged(invariants, &counted("PutStaticInt r1 static@8\n r3 = ArrayLength r0\n r4 = IntDiv 1 r2"));
    }

    #[test]
    fn a_load_stays_if_the_loop_may_change_it() {
        check_unchanged(invariants, &counted("r3 = GetFieldInt r0 @12\n PutFieldInt r1 r0 @12"));
        check_unchanged(invariants, &counted("r3 = GetFieldInt r0 @12\n CallStatic method=100"));
    }

    #[test]
    fn a_field_is_not_loaded_ahead_of_its_cast() {
        let with_a_receiver = |graph: &mut Graph| {
            graph.has_receiver = true;
            invariants(graph);
        };
        check_unchanged(with_a_receiver, &counted("CheckCast r0 class=16\n r3:ref = GetFieldInt r0 @40"));
    }

    #[test]
    fn a_loop_that_waits_for_a_field_reads_it_each_time() {
        check_unchanged(
            invariants,
            "parameters r0:ref
            b0:
                Goto -> b1
            b1:
                r1 = GetFieldInt r0 @12
                IfIntLt r1 5 -> b1 b2
            b2:
                ReturnVoid",
        );
    }
}
