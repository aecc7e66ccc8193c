//! Removes jumps. A block takes in the one that it jumps to, or a copy if that one is short.
//!
//! Copying lets `simplify` see which way a test of an inlined method's result goes. Copying a loop's
//! header to its end turns a jump and a test into one backward branch.

use crate::graph::{BlockId, Graph};
use crate::isa::{Format, Op};

/// The longest block that is copied, and the longest loop header.
const SHORT: usize = 3;
const SHORT_HEADER: usize = 6;

pub fn straighten(graph: &mut Graph, invert_loops: bool) {
    for position in 0..graph.order.len() {
        let id = graph.order[position];
        for index in 0..graph[id].targets.len() {
            graph[id].targets[index] = past_empty_blocks(graph, graph[id].targets[index]);
        }
    }
    graph.sort();
    let (positions, cold) = (graph.positions(), graph.cold_blocks());
    let mut entries = vec![0u32; graph.blocks.len()];
    let mut is_header = vec![false; graph.blocks.len()];
    for &id in &graph.order {
        for to in graph[id].successors().map(|to| to as usize) {
            entries[to] += 1;
            is_header[to] |= positions[to] <= positions[id as usize];
        }
    }

    for position in 0..graph.order.len() {
        let (id, mut copies) = (graph.order[position], 0);
        while graph[id].code.last().is_some_and(|last| last.op == Op::Goto) {
            let to = graph[id].targets[0];
            let (block, next) = (&graph[id], &graph[to]);
            let same_handlers = block.handlers == next.handlers || !next.throws();
            let copyable = match next.last().op.spec().format {
                _ if cold[id as usize] || next.cold || copies == 2 => false,
                Format::Switch => false,
                _ if is_header[to as usize] => {
                    invert_loops && positions[to as usize] < position as u32 && next.code.len() <= SHORT_HEADER
                }
                // Until the end, only what may let a test be decided.
                Format::Branch if !invert_loops => next.code.len() <= 2 && next.targets.len() == 2,
                _ => invert_loops && next.code.len() <= SHORT && positions[to as usize] != position as u32 + 1,
            };
            let only_entry = entries[to as usize] == 1 && (!next.cold || cold[id as usize]);
            if to == id || (!same_handlers && block.throws()) || !(only_entry || copyable) {
                break;
            }
            let next = if only_entry { std::mem::take(&mut graph[to]) } else { graph[to].clone() };
            entries[to as usize] -= 1;
            if !only_entry {
                copies += 1;
                next.successors().for_each(|successor| entries[successor as usize] += 1);
            }
            let block = &mut graph[id];
            block.code.pop();
            block.code.extend(next.code);
            (block.targets, block.looping) = (next.targets, block.looping || next.looping);
            if !same_handlers {
                block.handlers = next.handlers;
            }
        }
    }
    graph.sort();
}

fn past_empty_blocks(graph: &Graph, start: BlockId) -> BlockId {
    let next =
        |&id: &BlockId| (graph[id].code.len() == 1 && graph[id].last().op == Op::Goto).then(|| graph[id].targets[0]);
    // An empty loop would never end.
    std::iter::successors(Some(start), next).take(8).last().unwrap_or(start)
}
