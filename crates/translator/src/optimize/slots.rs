//! Gives each register a slot of the frame.
//!
//! Two registers may share a slot unless one is assigned while the other is live. The two sides of
//! a move are joined first, where they may be, so that the move disappears.

use fixedbitset::FixedBitSet;

use super::webs::{self, Sets};
use crate::flow::Liveness;
use crate::graph::{Graph, Operand, Reg};
use crate::isa::Op;

/// The conflicts take a bit for each pair.
const MAX_REGISTERS: u32 = 12_000;

pub fn allocate(graph: &mut Graph) -> Option<()> {
    webs::split(graph);
    super::dead::remove(graph);
    let count = Some(graph.registers).filter(|&count| count <= MAX_REGISTERS)? as usize;
    let mut conflicts = conflicts(graph);
    let mut slots: Vec<Option<Reg>> = vec![None; count];
    graph.parameters.iter().zip(0..).for_each(|(parameter, slot)| slots[parameter.0 as usize] = Some(slot));

    let (mut sets, cold) = (Sets((0..graph.registers).collect()), graph.cold_blocks());
    let mut blocks = graph.order.clone();
    blocks.sort_by_key(|&id| (cold[id as usize], !graph[id].looping));
    for instruction in blocks.iter().flat_map(|&id| &graph[id].code).filter(|instruction| instruction.op == Op::Move) {
        let (Some(to), Operand::Reg(from)) = (instruction.result, instruction.inputs[0]) else { continue };
        let (to, from) = (sets.find(to) as usize, sets.find(from) as usize);
        if to != from && !conflicts[to][from] && (slots[to].is_none() || slots[from].is_none()) {
            sets.join(to as Reg, from as Reg);
            slots[to] = slots[to].or(slots[from]);
            let others = std::mem::take(&mut conflicts[from]);
            others.ones().for_each(|other| conflicts[other].grow_and_insert(to));
            conflicts[to].union_with(&others);
        }
    }

    let mut taken = FixedBitSet::with_capacity(count + 1);
    for reg in (0..count).filter(|&reg| sets.0[reg] == reg as Reg) {
        if slots[reg].is_none() {
            taken.clear();
            let others = conflicts[reg].ones().filter(|&other| sets.0[other] == other as Reg);
            taken.extend(others.filter_map(|other| slots[other]).map(|slot| slot as usize));
            slots[reg] = taken.zeroes().next().map(|slot| slot as Reg);
        }
    }
    graph.rename(|reg| slots[sets.find(reg) as usize].unwrap_or_default());
    graph.registers = slots.iter().flatten().max().map_or(0, |highest| highest + 1);
    for block in &mut graph.blocks {
        block
            .code
            .retain(|instruction| instruction.op != Op::Move || instruction.inputs[0].reg() != instruction.result);
    }
    Some(())
}

fn conflicts(graph: &Graph) -> Vec<FixedBitSet> {
    let count = graph.registers as usize;
    let (liveness, mut live) = (Liveness::of(graph), FixedBitSet::with_capacity(count));
    let mut conflicts = vec![live.clone(); count];
    for block in graph.order.iter().map(|&id| &graph[id]) {
        liveness.at_end(block, &mut live);
        for instruction in block.code.iter().rev() {
            if let Some(result) = instruction.result {
                // A move's two sides hold the same value, so the move itself is no conflict.
                if instruction.op == Op::Move {
                    instruction.uses().for_each(|source| live.remove(source as usize));
                }
                conflicts[result as usize].union_with(&live);
            }
            liveness.step_back(block, instruction, &mut live);
        }
    }
    graph.pinned.iter().for_each(|&reg| conflicts[reg as usize].insert_range(..));
    for reg in 0..count {
        let others = std::mem::take(&mut conflicts[reg]);
        others.ones().filter(|&other| other != reg).for_each(|other| conflicts[other].insert(reg));
        conflicts[reg] = others;
    }
    conflicts
}
