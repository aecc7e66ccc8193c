//! Gives each *web* a register of its own: the assignments that reach a common use, and those uses.
//!
//! A compiler reuses one variable for unrelated values. After this pass most registers are
//! assigned once, and what is known of such a register is true wherever it is used.

use crate::flow::Liveness;
use crate::graph::{BlockId, Graph, Operand, Reg};

/// Disjoint sets of numbers.
pub struct Sets(pub Vec<u32>);

impl Sets {
    pub fn add(&mut self) -> u32 {
        self.0.push(self.0.len() as u32);
        self.0.len() as u32 - 1
    }

    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    pub fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.find(one), self.find(other));
        self.0[other as usize] = one;
    }
}

pub fn split(graph: &mut Graph) {
    let liveness = Liveness::of(graph);
    // One number for each register that is live at the start of each block, then one for each assignment.
    let (mut firsts, mut count) = (vec![0; graph.blocks.len()], 0);
    for &id in &graph.order {
        firsts[id as usize] = count;
        count += liveness.at_start(id).count_ones(..) as u32;
    }
    let mut sets = Sets((0..count).collect());
    let live_at = |id: BlockId| liveness.at_start(id).ones().zip(firsts[id as usize]..);
    let flow =
        |to: BlockId, current: &[u32], sets: &mut Sets| live_at(to).for_each(|(reg, web)| sets.join(web, current[reg]));

    let mut whole: Vec<Option<u32>> = vec![None; graph.registers as usize];
    for reg in &mut graph.pinned {
        *reg = *whole[*reg as usize].insert(sets.add());
    }
    let mut current = vec![0; graph.registers as usize];
    let assign = |reg: Reg, sets: &mut Sets| whole[reg as usize].unwrap_or_else(|| sets.add());
    let unassigned = sets.add();
    current.fill(unassigned);
    for (reg, _) in &mut graph.parameters {
        current[*reg as usize] = assign(*reg, &mut sets);
        *reg = current[*reg as usize];
    }
    flow(graph.order[0], &current, &mut sets);

    for &id in &graph.order {
        live_at(id).for_each(|(reg, web)| current[reg] = web);
        let block = &mut graph.blocks[id as usize];
        for instruction in &mut block.code {
            if !block.handlers.is_empty() && instruction.throws() {
                block.handlers.iter().for_each(|handler| flow(handler.block, &current, &mut sets));
            }
            for input in &mut instruction.inputs {
                if let Operand::Reg(reg) = input {
                    *reg = current[*reg as usize];
                }
            }
            if let Some(reg) = &mut instruction.result {
                current[*reg as usize] = assign(*reg, &mut sets);
                *reg = current[*reg as usize];
            }
        }
        block.targets.iter().for_each(|&target| flow(target, &current, &mut sets));
    }

    let (mut numbers, mut next) = (vec![None; sets.0.len()], 0);
    graph.rename(|web| {
        *numbers[sets.find(web) as usize].get_or_insert_with(|| {
            next += 1;
            next - 1
        })
    });
    graph.registers = next;
}
