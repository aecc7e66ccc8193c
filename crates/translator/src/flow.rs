//! Analyses of control flow and of data flow that several passes share.

use classfile::Kind;
use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use crate::graph::{Block, BlockId, Graph, Instruction};

pub type Predecessors = Vec<SmallVec<[BlockId; 4]>>;

impl Graph {
    /// Puts the reachable blocks in reverse postorder: each comes before its successors, loops apart.
    pub fn sort(&mut self) {
        let entry = self.order[0];
        let mut seen = FixedBitSet::with_capacity(self.blocks.len());
        let mut path = vec![(entry, 0)];
        seen.insert(entry as usize);
        self.order.clear();
        while let Some((id, next)) = path.last_mut() {
            let block = &self.blocks[*id as usize];
            let handler = block.handlers.get(*next).map(|handler| handler.block);
            *next += 1;
            match handler.or_else(|| block.targets.get(*next - 1 - block.handlers.len()).copied()) {
                Some(successor) if !seen.put(successor as usize) => path.push((successor, 0)),
                Some(_) => {}
                None => self.order.extend(path.pop().map(|(id, _)| id)),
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

    pub fn predecessors(&self) -> Predecessors {
        let mut predecessors = vec![SmallVec::new(); self.blocks.len()];
        for &id in &self.order {
            self[id].successors().for_each(|successor| predecessors[successor as usize].push(id));
        }
        predecessors
    }

    /// The blocks that are marked cold, and those that only such blocks lead to. The graph must be sorted.
    pub fn cold_blocks(&self) -> FixedBitSet {
        let mut cold = FixedBitSet::with_capacity(self.blocks.len());
        cold.insert_range(..);
        cold.remove(self.order[0] as usize);
        for &id in &self.order {
            if !cold[id as usize] {
                self[id].targets.iter().filter(|&&to| !self[to].cold).for_each(|&to| cold.remove(to as usize));
            }
        }
        cold
    }

    /// Each loop's header, with the blocks from which it is reached again. If the loop can also be
    /// entered elsewhere, they include the entry. The graph must be sorted.
    pub fn loops(&self, predecessors: &Predecessors) -> Vec<(BlockId, FixedBitSet)> {
        let positions = self.positions();
        let body_of = |&header: &BlockId| {
            let retreats = |from: &BlockId| positions[*from as usize] >= positions[header as usize];
            let mut work: Vec<BlockId> = predecessors[header as usize].iter().copied().filter(retreats).collect();
            work.first()?;
            let mut body = FixedBitSet::with_capacity(self.blocks.len());
            body.insert(header as usize);
            while let Some(id) = work.pop() {
                if !body.put(id as usize) {
                    work.extend(&predecessors[id as usize]);
                }
            }
            Some((header, body))
        };
        self.order.iter().filter_map(body_of).collect()
    }
}

/// For each block, the registers that may be read from its start on before they are written.
pub struct Liveness(Vec<FixedBitSet>);

impl Liveness {
    pub fn of(graph: &Graph) -> Self {
        let mut this = Self(vec![FixedBitSet::new(); graph.blocks.len()]);
        let mut live = FixedBitSet::with_capacity(graph.registers as usize);
        let positions = graph.positions();
        // A block whose start has changed needs another round only if a later block leads to it.
        let mut revisited = FixedBitSet::with_capacity(graph.blocks.len());
        for &id in &graph.order {
            let retreats = |to: &BlockId| positions[*to as usize] <= positions[id as usize];
            revisited.extend(graph[id].successors().filter(retreats).map(|to| to as usize));
        }
        let mut again = true;
        while std::mem::take(&mut again) {
            for &id in graph.order.iter().rev() {
                let block = &graph[id];
                this.at_end(block, &mut live);
                block.code.iter().rev().for_each(|instruction| this.step_back(block, instruction, &mut live));
                if live != this.0[id as usize] {
                    this.0[id as usize].clone_from(&live);
                    again |= revisited[id as usize];
                }
            }
        }
        this
    }

    pub fn at_start(&self, block: BlockId) -> &FixedBitSet {
        &self.0[block as usize]
    }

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
    let mut starts: Vec<Option<FixedBitSet>> = vec![None; graph.blocks.len()];
    let mut state = FixedBitSet::with_capacity(graph.registers as usize);
    state.extend(graph.parameters.iter().filter(|parameter| parameter.1 == kind).map(|parameter| parameter.0 as usize));
    starts[graph.order[0] as usize] = Some(state.clone());
    let mut stale = FixedBitSet::with_capacity(graph.blocks.len());
    stale.insert(graph.order[0] as usize);
    while !stale.is_clear() {
        for &id in &graph.order {
            let Some(start) = starts[id as usize].as_ref().filter(|_| stale[id as usize]) else { continue };
            state.clone_from(start);
            stale.remove(id as usize);
            let mut reach = |target: BlockId, state: &FixedBitSet| {
                match &mut starts[target as usize] {
                    Some(known) if known.is_subset(state) => return,
                    Some(known) => known.intersect_with(state),
                    unknown => *unknown = Some(state.clone()),
                }
                stale.insert(target as usize);
            };
            let block = &graph[id];
            for instruction in &block.code {
                if instruction.throws() {
                    block.handlers.iter().for_each(|handler| reach(handler.block, &state));
                }
                assign(instruction, kind, &mut state);
            }
            block.targets.iter().for_each(|&target| reach(target, &state));
        }
    }
    // A handler that nothing can throw to has no state.
    starts.into_iter().map(|start| start.unwrap_or_else(|| FixedBitSet::with_capacity(state.len()))).collect()
}

/// One step of [`holding`].
#[inline]
pub fn assign(instruction: &Instruction, kind: Kind, state: &mut FixedBitSet) {
    if let Some(result) = instruction.result {
        state.set(result as usize, instruction.kind == kind);
    }
}
