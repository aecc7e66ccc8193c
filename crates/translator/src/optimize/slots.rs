//! Gives each register a slot of the frame.
//!
//! Two registers *conflict* if one is assigned while the other is live. Any others may share a slot.
//! The two sides of a move are joined first, where they may be, so that the move disappears.

use fixedbitset::FixedBitSet;

use super::sets::Sets;
use super::{dead, webs};
use crate::flow::Liveness;
use crate::graph::{Graph, Operand, Reg};

/// The conflicts take a bit for each pair.
const MAX_REGISTERS: u32 = 12_000;

/// `None` if there are too many registers.
pub fn allocate(graph: &mut Graph) -> Option<()> {
    webs::split(graph);
    dead::remove(graph);
    if graph.registers > MAX_REGISTERS {
        return None;
    }
    let mut groups = Groups::new(graph);
    groups.join_moves(graph);
    groups.choose_slots();

    graph.rename(|reg| groups.slot_of(reg));
    graph.registers = groups.slots.iter().flatten().max().map_or(0, |highest| highest + 1);
    for block in &mut graph.blocks {
        block.code.retain(|instruction| instruction.moved().is_none_or(|moved| moved.reg() != instruction.result));
    }
    Some(())
}

/// Groups of registers that are to share a slot. A group's leader has its conflicts and its slot.
struct Groups {
    sets: Sets,
    conflicts: Vec<FixedBitSet>,
    slots: Vec<Option<Reg>>,
}

impl Groups {
    fn new(graph: &Graph) -> Self {
        let mut slots = vec![None; graph.registers as usize];
        // The caller has put the arguments in the first slots.
        for (parameter, slot) in graph.parameters.iter().zip(0..) {
            slots[parameter.reg as usize] = Some(slot);
        }
        Self { sets: Sets::new(graph.registers), conflicts: conflicts(graph), slots }
    }

    /// Those that run most often go first, since one join may rule out another.
    fn join_moves(&mut self, graph: &Graph) {
        let cold = graph.cold_blocks();
        let mut blocks = graph.order.clone();
        blocks.sort_by_key(|&id| (cold[id as usize], !graph[id].looping));
        for instruction in blocks.iter().flat_map(|&id| &graph[id].code) {
            if let (Some(to), Some(Operand::Reg(from))) = (instruction.result, instruction.moved()) {
                self.try_to_join(to, from);
            }
        }
    }

    fn try_to_join(&mut self, one: Reg, other: Reg) {
        let leader = self.sets.leader(one) as usize;
        let follower = self.sets.leader(other) as usize;
        let both_have_slots = self.slots[leader].is_some() && self.slots[follower].is_some();
        if leader == follower || self.conflicts[leader][follower] || both_have_slots {
            return;
        }
        self.sets.join(one, other);
        self.slots[leader] = self.slots[leader].or(self.slots[follower]);
        let inherited = std::mem::take(&mut self.conflicts[follower]);
        for rival in inherited.ones() {
            self.conflicts[rival].grow_and_insert(leader);
        }
        self.conflicts[leader].union_with(&inherited);
    }

    /// Each group gets the lowest slot that none of its rivals has.
    fn choose_slots(&mut self) {
        let count = self.slots.len();
        let mut taken = FixedBitSet::with_capacity(count + 1);
        for reg in 0..count {
            if !self.sets.is_leader(reg as Reg) || self.slots[reg].is_some() {
                continue;
            }
            taken.clear();
            for rival in self.conflicts[reg].ones() {
                if self.sets.is_leader(rival as Reg)
                    && let Some(slot) = self.slots[rival]
                {
                    taken.insert(slot as usize);
                }
            }
            self.slots[reg] = taken.zeroes().next().map(|slot| slot as Reg);
        }
    }

    fn slot_of(&mut self, reg: Reg) -> Reg {
        self.slots[self.sets.leader(reg) as usize].expect("every group has a slot")
    }
}

/// For each register, those that it conflicts with.
fn conflicts(graph: &Graph) -> Vec<FixedBitSet> {
    let count = graph.registers as usize;
    let liveness = Liveness::of(graph);
    let mut live = FixedBitSet::with_capacity(count);
    let mut conflicts = vec![live.clone(); count];
    for &id in &graph.order {
        let block = &graph[id];
        liveness.at_end(block, &mut live);
        for instruction in block.code.iter().rev() {
            if let Some(result) = instruction.result {
                // A move's two sides hold the same value, so the move itself is no conflict.
                if let Some(Operand::Reg(source)) = instruction.moved() {
                    live.remove(source as usize);
                }
                conflicts[result as usize].union_with(&live);
            }
            liveness.step_back(block, instruction, &mut live);
        }
    }
    for &reg in &graph.pinned {
        conflicts[reg as usize].insert_range(..);
    }

    // So far only one of each pair knows.
    for reg in 0..count {
        let rivals = std::mem::take(&mut conflicts[reg]);
        for rival in rivals.ones().filter(|&rival| rival != reg) {
            conflicts[rival].insert(reg);
        }
        conflicts[reg] = rivals;
    }
    conflicts
}

#[cfg(test)]
mod tests {
    use super::allocate;
    use crate::text::check;

    #[test]
    fn the_two_sides_of_a_move_share_a_slot_and_the_move_goes() {
        check(
            allocate,
            "parameters r0 r1
            b0:
                r2 = Move r1
                r3 = IntAdd r2 1
                r4 = IntMul r3 r0
                Return r4",
            "parameters r0 r1
            b0:
                r1 = IntAdd r1 1
                r0 = IntMul r1 r0
                Return r0",
        );
    }

    #[test]
    fn a_pinned_variable_keeps_its_slot_to_itself() {
        check(
            allocate,
            "parameters r0:ref
            pinned r0
            b0:
                r1 = ArrayLength r0
                r2 = IntAdd r1 1
                Return r2",
            "parameters r0:ref
            pinned r0
            b0:
                r1 = ArrayLength r0
                r1 = IntAdd r1 1
                Return r1",
        );
    }
}
