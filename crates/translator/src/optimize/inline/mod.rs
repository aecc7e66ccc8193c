//! Inlining: a call gives way to a copy of the method's graph, or to an intrinsic.
//!
//! A virtual call is inlined for the receivers that it has seen, behind `guards`. Any other receiver
//! takes the real call, so a class that is loaded later changes nothing. `policy` says which methods
//! are worth it, and `splice` copies one in.

mod guards;
mod policy;
mod splice;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;

use hashbrown::HashSet;

use super::intrinsics::Intrinsic;
use super::program::{Place, Program};
use crate::graph::{Block, BlockId, BytecodeSite, Graph, Instruction};
use crate::isa::{Family, Op};
use crate::payload::SeenClasses;
use policy::{Callee, Policy};

pub struct Inliner<'a, P> {
    program: &'a P,
    policy: Policy<'a, P>,
    /// Breadth first, so that the budget goes to the outer calls.
    work: VecDeque<BlockId>,
    /// The calls that have had their chance of guards.
    guarded: HashSet<BytecodeSite>,
}

/// A guard, and the method that is inlined behind it.
struct InlinedCase {
    guard: Instruction,
    callee: Rc<Callee>,
}

impl<'a, P: Program> Inliner<'a, P> {
    /// If it is not enabled, it still makes intrinsics.
    pub fn new(program: &'a P, enabled: bool) -> Self {
        Self { program, policy: Policy::new(program, enabled), work: VecDeque::new(), guarded: HashSet::new() }
    }

    pub fn run(&mut self, graph: &mut Graph) {
        let cold = graph.cold_blocks();
        self.policy.start(graph);
        // Calls in loops get the budget first.
        for looping in [true, false] {
            self.work.extend(graph.order.iter().filter(|&&id| !cold[id as usize] && graph[id].looping == looping));
            while let Some(id) = self.work.pop_front() {
                self.block(graph, id);
            }
        }
        graph.sort();
    }

    fn block(&mut self, graph: &mut Graph, mut id: BlockId) {
        let mut index = 0;
        while index < graph[id].code.len() {
            let rest = match graph[id].code[index].op.family() {
                Family::DirectCall => match self.intrinsic_of(&graph[id].code[index]) {
                    Some(Intrinsic { op: Op::NotifyIsIdle, .. }) => self.notification(graph, id, index),
                    Some(intrinsic) => {
                        make_intrinsic(&mut graph[id], index, intrinsic);
                        None
                    }
                    None => self.direct_call(graph, id, index),
                },
                Family::SelectingCall => self.selecting_call(graph, id, index),
                _ => None,
            };
            index += 1;
            if let Some(rest) = rest {
                id = rest;
                index = 0;
            }
        }
    }

    fn intrinsic_of(&self, call: &Instruction) -> Option<Intrinsic> {
        self.program.intrinsic(call.payload.method()?)
    }

    /// Most calls of `notify` find no waiter, and are skipped. Any other is made, so it throws as it would have.
    fn notification(&mut self, graph: &mut Graph, id: BlockId, index: usize) -> Option<BlockId> {
        if !self.guarded.insert(graph[id].code[index].site) {
            return None;
        }
        let cut = splice::cut(graph, id, index);
        guards::unless_idle(graph, id, &cut);
        Some(cut.rest)
    }

    /// Inlines a call of a known method if that is worth it, and gives the block that goes on after it.
    fn direct_call(&mut self, graph: &mut Graph, id: BlockId, index: usize) -> Option<BlockId> {
        let block = &graph[id];
        let call = &block.code[index];
        let callee = self.policy.choose(graph, call.payload.method()?, call, block.looping)?;

        let cut = splice::cut(graph, id, index);
        graph[id].code.extend(null_check(&cut.call));
        self.copy_in(graph, id, &cut, &callee);
        Some(cut.rest)
    }

    /// The same for a call that depends on its receiver. It becomes a chain of guards that ends with the real call.
    fn selecting_call(&mut self, graph: &mut Graph, id: BlockId, index: usize) -> Option<BlockId> {
        let block = &graph[id];
        let call = &block.code[index];
        let expects_none = call.seen.is_empty();
        let is_new = self.guarded.insert(call.site);
        let candidates = if expects_none && is_new {
            guards::cases_of_many(self.program, call, &self.program.receivers(Place::of(graph, call)))
        } else {
            guards::cases(self.program, call)
        };
        let mut cases = Vec::new();
        for case in candidates {
            // With many receivers each guard passes less often, and pays only for a method that is all call.
            if let Some(callee) = self.policy.choose(graph, case.method, call, block.looping)
                && (!expects_none || callee.is_tiny_leaf)
            {
                cases.push(InlinedCase { guard: case.guard, callee });
            }
        }
        if cases.is_empty() {
            return None;
        }
        let is_admitted = |class| cases.iter().any(|case| guards::admits(&case.guard, class));
        let covers_all_seen = !expects_none && call.seen.iter().all(is_admitted);

        let cut = splice::cut(graph, id, index);
        let mut at = id;
        for InlinedCase { guard, callee } in cases {
            let passed = graph.add_block(splice::beside(&graph[id]));
            let failed = graph.add_block(splice::beside(&graph[id]));
            graph[at].end(guard, &[failed, passed]);
            self.copy_in(graph, passed, &cut, &callee);
            at = failed;
        }

        // It forgets its receivers, so that the next round does not guard it again.
        let site = cut.call.site;
        graph[at].code.push(Instruction { seen: SeenClasses::default(), ..cut.call });
        graph[at].goto(cut.rest, site);
        graph[at].cold = covers_all_seen;
        Some(cut.rest)
    }

    fn copy_in(&mut self, graph: &mut Graph, at: BlockId, cut: &splice::Cut, callee: &Callee) {
        self.policy.charge(callee);
        let flag = self.program.replacement_flag(callee.graph.scopes[0].method);
        let at = flag.map_or(at, |flag| guards::unless_replaced(graph, at, cut, flag));
        let offset = splice::copy_in(graph, at, cut, &callee.graph);
        self.work.extend(callee.warm_blocks.iter().map(|id| id + offset));
    }
}

/// Puts an intrinsic in the place of its call.
fn make_intrinsic(block: &mut Block, index: usize, intrinsic: Intrinsic) {
    let call = &mut block.code[index];
    let check = null_check(call);
    let site = call.site;
    let inputs: Vec<_> = intrinsic.arguments.iter().map(|&argument| call.inputs[argument]).collect();
    call.replace(intrinsic.op, &inputs);
    if intrinsic.fenced {
        block.code.insert(index + 1, Instruction::new(Op::Fence, &[], site));
    }
    if let Some(check) = check {
        block.code.insert(index, check);
    }
}

/// What is left of a direct call besides the method's work: it throws if its receiver is null.
fn null_check(call: &Instruction) -> Option<Instruction> {
    let receiver = call.object()?;
    Some(Instruction::new(Op::NullCheck, &[receiver], call.site))
}
