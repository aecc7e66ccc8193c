//! Removes jumps. A block takes in the one that it jumps to, or a copy if that one is short.
//!
//! Copying lets `simplify` see which way a test of an inlined method's result goes. Copying a loop's
//! header to its end turns a jump and a test into one backward branch.

use fixedbitset::FixedBitSet;

use crate::graph::{BlockId, Graph};
use crate::isa::{Format, Op};

// The longest blocks that are copied, in instructions.
const SHORT_TEST: usize = 2;
const SHORT: usize = 3;
const SHORT_HEADER: usize = 6;
/// How many copies one block may take in.
const MAX_COPIES: usize = 2;
/// How many empty blocks in a row are skipped. An empty loop would never end.
const MAX_SKIPPED: usize = 7;

/// Which blocks may be copied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Copying {
    /// Only what may let a test be decided. Loops keep their shape, which the other passes need.
    OnlyTests,
    /// Whatever saves a jump.
    Freely,
}

pub fn straighten(graph: &mut Graph, copying: Copying) {
    skip_empty_blocks(graph);
    graph.sort();
    let mut pass = Straightener::new(graph, copying);
    for position in 0..graph.order.len() {
        pass.extend(graph, graph.order[position]);
    }
    graph.sort();
}

fn skip_empty_blocks(graph: &mut Graph) {
    for position in 0..graph.order.len() {
        let id = graph.order[position];
        for index in 0..graph[id].targets.len() {
            graph[id].targets[index] = past_empty_blocks(graph, graph[id].targets[index]);
        }
    }
}

fn past_empty_blocks(graph: &Graph, mut id: BlockId) -> BlockId {
    for _ in 0..MAX_SKIPPED {
        match jump_of(graph, id) {
            Some(next) if graph[id].code.len() == 1 => id = next,
            _ => break,
        }
    }
    id
}

/// Where a block leads, if it ends with a `Goto`.
fn jump_of(graph: &Graph, id: BlockId) -> Option<BlockId> {
    let block = &graph[id];
    (block.code.last()?.op == Op::Goto).then(|| block.targets[0])
}

struct Straightener {
    copying: Copying,
    positions: Vec<u32>,
    cold: FixedBitSet,
    headers: FixedBitSet,
    /// How many edges lead to each block.
    entries: Vec<u32>,
}

impl Straightener {
    fn new(graph: &Graph, copying: Copying) -> Self {
        let positions = graph.positions();
        let mut headers = FixedBitSet::with_capacity(graph.blocks.len());
        let mut entries = vec![0; graph.blocks.len()];
        for &id in &graph.order {
            for successor in graph[id].successors() {
                entries[successor as usize] += 1;
                if positions[successor as usize] <= positions[id as usize] {
                    headers.insert(successor as usize);
                }
            }
        }
        Self { copying, positions, cold: graph.cold_blocks(), headers, entries }
    }

    /// Lets a block take in its successors for as long as that pays.
    fn extend(&mut self, graph: &mut Graph, id: BlockId) {
        let mut copies = 0;
        while let Some(to) = jump_of(graph, id) {
            // One list of handlers must do for both parts.
            let keeps_handlers = graph[id].handlers == graph[to].handlers || !graph[to].throws();
            if to == id || (!keeps_handlers && graph[id].throws()) {
                return;
            }
            let next = if self.can_move(graph, id, to) {
                std::mem::take(&mut graph[to])
            } else if copies < MAX_COPIES && self.is_worth_copying(graph, id, to) {
                copies += 1;
                graph[to].successors().for_each(|successor| self.entries[successor as usize] += 1);
                graph[to].clone()
            } else {
                return;
            };
            self.entries[to as usize] -= 1;

            let block = &mut graph[id];
            block.code.pop();
            block.code.extend(next.code);
            block.targets = next.targets;
            block.looping |= next.looping;
            if !keeps_handlers {
                block.handlers = next.handlers;
            }
        }
    }

    /// Whether nothing else leads to `to`. Cold code stays out of warm blocks all the same.
    fn can_move(&self, graph: &Graph, from: BlockId, to: BlockId) -> bool {
        self.entries[to as usize] == 1 && (!graph[to].cold || self.cold[from as usize])
    }

    /// Whether a copy of the block, at position `here`, would close a loop that `Thread.stop` cannot leave.
    fn bypasses_stop_point(&self, graph: &Graph, here: u32, copied: BlockId) -> bool {
        let is_unmarked_and_behind = |&target: &BlockId| {
            let is_marked = graph[target].code.first().is_some_and(|first| first.op == Op::StopPoint);
            self.positions[target as usize] <= here && !is_marked
        };
        graph[copied].code.iter().any(|instruction| instruction.op == Op::StopPoint)
            && graph[copied].targets.iter().any(is_unmarked_and_behind)
    }

    fn is_worth_copying(&self, graph: &Graph, from: BlockId, to: BlockId) -> bool {
        let next = &graph[to];
        let ending = next.last().op.spec().format;
        if self.cold[from as usize] || next.cold || ending == Format::Switch {
            return false;
        }
        let here = self.positions[from as usize];
        let there = self.positions[to as usize];
        if self.bypasses_stop_point(graph, here, to) {
            return false;
        }
        let is_header = self.headers[to as usize];
        match self.copying {
            Copying::OnlyTests => {
                let is_test = ending == Format::Branch && next.targets.len() == 2;
                !is_header && is_test && next.code.len() <= SHORT_TEST
            }
            Copying::Freely if is_header => there < here && next.code.len() <= SHORT_HEADER,
            // A jump to the very next block costs nothing.
            Copying::Freely => there != here + 1 && next.code.len() <= SHORT,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Copying, straighten};
    use crate::text::{check, check_unchanged};

    #[test]
    fn a_chain_of_jumps_becomes_one_block() {
        check(
            |graph| straighten(graph, Copying::OnlyTests),
            "b0:
                r0 = Move 1
                Goto -> b1
            b1:
                Goto -> b2
            b2:
                Return r0",
            "b0:
                r0 = Move 1
                Return r0",
        );
    }

    const LOOP: &str = "
        parameters r0
        b0:
            Goto -> b1
        b1:
            IfIntGe r0 10 -> b3 b2
        b2:
            r0 = IntAdd r0 1
            Goto -> b1
        b3:
            Return r0";

    #[test]
    fn a_loop_keeps_its_shape_until_the_end() {
        check_unchanged(|graph| straighten(graph, Copying::OnlyTests), LOOP);
    }

    #[test]
    fn at_the_end_a_loop_gets_its_test_at_the_bottom() {
        check(
            |graph| straighten(graph, Copying::Freely),
            LOOP,
            "parameters r0
            b0:
                Goto -> b1
            b1:
                IfIntGe r0 10 -> b3 b2
            b2:
                r0 = IntAdd r0 1
                IfIntGe r0 10 -> b3 b2
            b3:
                Return r0",
        );
    }

    #[test]
    fn code_that_throws_to_different_handlers_stays_apart() {
        check_unchanged(
            |graph| straighten(graph, Copying::Freely),
            "parameters r0:ref
            b0:
                NullCheck r0
                Goto -> b1
            b1 catch b2:
                Throw r0
            b2:
                ReturnVoid",
        );
    }
}
