//! Analyses of control flow and of data flow that several passes share.

use classfile::Kind;
use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use crate::graph::{Block, BlockId, Graph, Instruction};

pub struct Loop {
    pub header: BlockId,
    /// The blocks from which the header is reached again. If the loop can also be entered elsewhere, they include the entry.
    pub body: FixedBitSet,
}

impl Graph {
    /// Puts the reachable blocks in reverse postorder: each comes before its successors, loops apart.
    pub fn sort(&mut self) {
        /// A block on the path from the entry, and how many of its successors have been looked at.
        struct Visit {
            id: BlockId,
            done: usize,
        }
        let entry = self.entry();
        let mut seen = FixedBitSet::with_capacity(self.blocks.len());
        seen.insert(entry as usize);
        let mut path = vec![Visit { id: entry, done: 0 }];
        self.order.clear();
        while let Some(visit) = path.last_mut() {
            let Some(successor) = self.blocks[visit.id as usize].successor(visit.done) else {
                self.order.push(visit.id);
                path.pop();
                continue;
            };
            visit.done += 1;
            if !seen.put(successor as usize) {
                path.push(Visit { id: successor, done: 0 });
            }
        }
        self.order.reverse();
    }

    /// Each block's place in `order`; `u32::MAX` for one that is unreachable.
    pub fn positions(&self) -> Vec<u32> {
        let mut positions = vec![u32::MAX; self.blocks.len()];
        self.order.iter().zip(0..).for_each(|(&id, position)| positions[id as usize] = position);
        positions
    }

    /// The blocks that are marked cold, and those that only such blocks lead to. The graph must be sorted.
    pub fn cold_blocks(&self) -> FixedBitSet {
        let mut cold = FixedBitSet::with_capacity(self.blocks.len());
        cold.insert_range(..);
        cold.remove(self.entry() as usize);
        for &id in &self.order {
            if !cold[id as usize] {
                self[id].targets.iter().filter(|&&to| !self[to].cold).for_each(|&to| cold.remove(to as usize));
            }
        }
        cold
    }

    /// The graph must be sorted.
    pub fn loops(&self) -> Vec<Loop> {
        let headers = self.reentered_blocks();
        if headers.is_clear() {
            return Vec::new();
        }
        let positions = self.positions();
        let predecessors = self.predecessors();
        let mut loops = Vec::new();
        for &header in self.order.iter().filter(|&&id| headers[id as usize]) {
            let retreats = |from: &BlockId| positions[*from as usize] >= positions[header as usize];
            let mut work: Vec<BlockId> = predecessors[header as usize].iter().copied().filter(retreats).collect();
            // Backwards from the branches that close the loop, as far as its header.
            let mut body = FixedBitSet::with_capacity(self.blocks.len());
            body.insert(header as usize);
            while let Some(id) = work.pop() {
                if !body.put(id as usize) {
                    work.extend(&predecessors[id as usize]);
                }
            }
            loops.push(Loop { header, body });
        }
        loops
    }

    /// Sorts the graph, and marks the blocks that are in a loop.
    pub fn mark_loops(&mut self) {
        self.sort();
        for found in self.loops() {
            found.body.ones().for_each(|id| self.blocks[id].looping = true);
        }
    }

    fn predecessors(&self) -> Vec<SmallVec<[BlockId; 4]>> {
        let mut predecessors = vec![SmallVec::new(); self.blocks.len()];
        for &id in &self.order {
            for successor in self[id].successors() {
                predecessors[successor as usize].push(id);
            }
        }
        predecessors
    }

    /// The blocks to which a block that is no earlier in the order leads.
    pub fn reentered_blocks(&self) -> FixedBitSet {
        let positions = self.positions();
        let mut reentered = FixedBitSet::with_capacity(self.blocks.len());
        for &id in &self.order {
            for successor in self[id].successors() {
                if positions[successor as usize] <= positions[id as usize] {
                    reentered.insert(successor as usize);
                }
            }
        }
        reentered
    }
}

/// For each block, the registers that may be read from its start on before they are written.
pub struct Liveness(Vec<FixedBitSet>);

impl Liveness {
    pub fn of(graph: &Graph) -> Self {
        let mut this = Self(vec![FixedBitSet::new(); graph.blocks.len()]);
        let mut live = FixedBitSet::with_capacity(graph.registers as usize);
        let reentered = graph.reentered_blocks();
        let mut again = true;
        while again {
            again = false;
            for &id in graph.order.iter().rev() {
                let block = &graph[id];
                this.at_end(block, &mut live);
                for instruction in block.code.iter().rev() {
                    this.step_back(block, instruction, &mut live);
                }
                if live != this.0[id as usize] {
                    this.0[id as usize].clone_from(&live);
                    // The blocks before this one are still to come in this round.
                    again |= reentered[id as usize];
                }
            }
        }
        this
    }

    pub fn at_start(&self, block: BlockId) -> &FixedBitSet {
        &self.0[block as usize]
    }

    /// Sets `live` to what is live at the end of a block.
    pub fn at_end(&self, block: &Block, live: &mut FixedBitSet) {
        live.clear();
        block.targets.iter().for_each(|&target| live.union_with(self.at_start(target)));
    }

    /// From what is live after an instruction to what is live while it runs.
    #[inline]
    pub fn step_into(&self, block: &Block, instruction: &Instruction, live: &mut FixedBitSet) {
        if let Some(result) = instruction.result {
            live.remove(result as usize);
        }
        if !block.handlers.is_empty() && instruction.throws() {
            block.handlers.iter().for_each(|handler| live.union_with(self.at_start(handler.block)));
        }
    }

    /// From what is live after an instruction to what is live before it.
    #[inline]
    pub fn step_back(&self, block: &Block, instruction: &Instruction, live: &mut FixedBitSet) {
        self.step_into(block, instruction, live);
        instruction.uses().for_each(|reg| live.insert(reg as usize));
    }
}

/// For each block, the registers that hold a value of `kind` on every path to its start.
pub fn holding(graph: &Graph, kind: Kind) -> Vec<FixedBitSet> {
    let mut held = FixedBitSet::with_capacity(graph.registers as usize);
    for parameter in &graph.parameters {
        held.set(parameter.reg as usize, parameter.kind == kind);
    }
    let mut starts =
        Starts { held: vec![None; graph.blocks.len()], stale: FixedBitSet::with_capacity(graph.blocks.len()) };
    starts.reach(graph.entry(), &held);

    while !starts.stale.is_clear() {
        for &id in &graph.order {
            let Some(start) = starts.take_if_stale(id) else { continue };
            held.clone_from(start);
            let block = &graph[id];
            for instruction in &block.code {
                if !block.handlers.is_empty() && instruction.throws() {
                    block.handlers.iter().for_each(|handler| starts.reach(handler.block, &held));
                }
                assign(instruction, kind, &mut held);
            }
            block.targets.iter().for_each(|&target| starts.reach(target, &held));
        }
    }
    // A handler that nothing can throw to holds nothing.
    starts.held.into_iter().map(|start| start.unwrap_or_else(|| FixedBitSet::with_capacity(held.len()))).collect()
}

/// The work of [`holding`] so far.
struct Starts {
    /// `None` for a block that no path has reached yet.
    held: Vec<Option<FixedBitSet>>,
    /// The blocks whose start has changed since they were last walked.
    stale: FixedBitSet,
}

impl Starts {
    fn reach(&mut self, block: BlockId, held: &FixedBitSet) {
        match &mut self.held[block as usize] {
            Some(known) if known.is_subset(held) => return,
            Some(known) => known.intersect_with(held),
            unknown => *unknown = Some(held.clone()),
        }
        self.stale.insert(block as usize);
    }

    fn take_if_stale(&mut self, block: BlockId) -> Option<&FixedBitSet> {
        if !self.stale[block as usize] {
            return None;
        }
        self.stale.remove(block as usize);
        self.held[block as usize].as_ref()
    }
}

/// One step of [`holding`].
#[inline]
pub fn assign(instruction: &Instruction, kind: Kind, state: &mut FixedBitSet) {
    if let Some(result) = instruction.result {
        state.set(result as usize, instruction.kind == kind);
    }
}
