//! One pass forwards that uses what is already known: it propagates copies and constants, reuses
//! loaded values, removes checks that cannot fail, and binds calls whose receiver's class is known.
//!
//! `facts` keeps what is known. At each instruction, `reduce` uses it and `observe` adds to it. This
//! file carries it from block to block: a block starts with what holds on every edge into it.

mod facts;
mod observe;
mod reduce;
#[cfg(test)]
mod tests;

use fixedbitset::FixedBitSet;

use super::program::Program;
use crate::graph::{Block, BlockId, Graph};
use crate::isa::Format;
use facts::{Fact, Knowledge};
use reduce::Reduction;

pub struct Simplified {
    /// A call that depended on its receiver has a known method now, and so may be inlined.
    pub bound_a_call: bool,
}

/// The graph must be sorted.
pub fn run(graph: &mut Graph, program: &impl Program) -> Simplified {
    let mut pass = Simplifier {
        program,
        known: Knowledge::new(graph.definitions()),
        entries: vec![None; graph.blocks.len()],
        loops: loop_effects(graph),
        bound_a_call: false,
    };
    let receiver = graph.parameters.first().filter(|_| graph.has_receiver);
    pass.entries[graph.entry() as usize] = Some(receiver.map(|this| Fact::NonZero(this.reg)).into_iter().collect());

    for position in 0..graph.order.len() {
        let id = graph.order[position];
        if pass.enter(id) {
            pass.instructions(&mut graph[id]);
            pass.decide_branch(graph, id);
            pass.leave(&mut graph[id]);
        }
    }
    graph.sort();
    Simplified { bound_a_call: pass.bound_a_call }
}

/// What a loop can do to the facts at its header.
struct LoopEffect {
    header: BlockId,
    assigned: FixedBitSet,
    /// It can be entered past its header, as a loop is around the one at which a running frame comes in.
    has_other_entries: bool,
}

fn loop_effects(graph: &Graph) -> Vec<LoopEffect> {
    let mut effects = Vec::new();
    for found in graph.loops() {
        let mut assigned = FixedBitSet::with_capacity(graph.registers as usize);
        for instruction in found.body.ones().flat_map(|id| &graph.blocks[id].code) {
            if let Some(reg) = instruction.result {
                assigned.insert(reg as usize);
            }
        }
        let has_other_entries = found.body.contains(graph.entry() as usize);
        effects.push(LoopEffect { header: found.header, assigned, has_other_entries });
    }
    effects
}

struct Simplifier<'a, P> {
    program: &'a P,
    known: Knowledge,
    /// What holds on every edge so far into each block. `None` if none has led there.
    entries: Vec<Option<Vec<Fact>>>,
    loops: Vec<LoopEffect>,
    bound_a_call: bool,
}

impl<P: Program> Simplifier<'_, P> {
    /// Takes up the facts at the start of a block, and says whether it may be reached.
    fn enter(&mut self, id: BlockId) -> bool {
        let entry = self.entries[id as usize].take();
        let effect = self.loops.iter().find(|effect| effect.header == id);
        if entry.is_none() && effect.is_none() {
            return false;
        }
        self.known.facts = entry.unwrap_or_default();
        // The edges that close a loop are still to come, so whatever the loop may change is forgotten.
        // Memory is read afresh each time round, so a loop that waits for a field still sees it change.
        match effect {
            // What comes round from another entry has never passed the code that these facts are from.
            Some(LoopEffect { has_other_entries: true, .. }) => self.known.facts.clear(),
            Some(LoopEffect { assigned, .. }) => {
                self.known.forget(|fact| fact.is_about_memory() || fact.mentions(|reg| assigned[reg as usize]));
            }
            None => {}
        }
        true
    }

    fn instructions(&mut self, block: &mut Block) {
        block.code.retain_mut(|instruction| {
            for input in &mut instruction.inputs {
                *input = self.known.value(*input);
            }
            match reduce::instruction(instruction, &self.known, self.program) {
                Reduction::Needless => return false,
                Reduction::Value(value) => instruction.become_copy_of(value),
                Reduction::CallOf(method) => {
                    instruction.become_call_of(method);
                    self.bound_a_call = true;
                }
                Reduction::None => {}
            }
            observe::instruction(instruction, &mut self.known);
            true
        });
    }

    /// Turns a branch whose outcome is known into a `Goto`.
    fn decide_branch(&self, graph: &mut Graph, id: BlockId) {
        let block = &mut graph[id];
        let Some(edge) = reduce::branch(block.last(), &self.known) else { return };
        let target = block.targets[edge];
        let branch = block.code.pop().expect("a block has an end");
        block.goto(target, branch.site);

        // What lies behind a guard that always fails is the usual path after all.
        if branch.op.spec().format == Format::Guard && edge == reduce::TAKEN {
            graph[target].cold = false;
        }
    }

    /// Hands the facts at the end of a block on to its successors.
    fn leave(&mut self, block: &mut Block) {
        if !block.throws() {
            block.handlers.clear();
        }
        // An exception may come from anywhere in the block.
        for handler in &block.handlers {
            self.entries[handler.block as usize] = Some(Vec::new());
        }
        let facts = &self.known.facts;
        for (edge, &target) in block.targets.iter().enumerate() {
            let learnt = observe::edge(block, edge == reduce::TAKEN);
            match &mut self.entries[target as usize] {
                Some(entry) => entry.retain(|fact| facts.contains(fact) || learnt.contains(fact)),
                none => *none = Some([&facts[..], &learnt[..]].concat()),
            }
        }
    }
}
