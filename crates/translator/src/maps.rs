//! Reference maps: which slots the collector must update, at each instruction.
//!
//! A slot is in the map if every path has left a reference in it, and it is live or is pinned.
//! Where paths disagree the slot is dead, so frames need no clearing and values no tags.

use classfile::Kind;
use fixedbitset::{Block as Word, FixedBitSet};

use crate::flow::{Liveness, assign, holding};
use crate::graph::{BlockId, Graph, Reg, Typed};
use crate::isa::Op;
use crate::{SLOT_KINDS, Untranslatable};

#[derive(Debug, Default)]
pub struct Maps {
    /// For each unit, where its bits start.
    starts: Vec<u32>,
    words: Vec<Word>,
    words_each: usize,
}

impl Maps {
    /// The slots that hold references at a unit. At the last unit of a call, which is where a
    /// caller waits, the arguments have been passed on.
    #[inline]
    pub fn references(&self, unit: usize, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.words[self.starts[unit] as usize..][..self.words_each].iter().enumerate() {
            let mut rest = word;
            while rest != 0 {
                visit(index * Word::BITS as usize + rest.trailing_zeros() as usize);
                rest &= rest - 1;
            }
        }
    }

    /// Gives every unit up to `end` that has no map yet this one.
    pub(crate) fn extend_to(&mut self, end: usize, start: u32) {
        self.starts.resize(end, start);
    }
}

/// Works out the maps of a graph whose registers are slots.
pub struct Mapper {
    pub maps: Maps,
    references: Vec<FixedBitSet>,
    liveness: Liveness,
    pinned: FixedBitSet,
}

impl Mapper {
    pub fn new(graph: &Graph) -> Self {
        let mut pinned = FixedBitSet::with_capacity(graph.registers as usize);
        pinned.extend(graph.pinned.iter().map(|&reg| reg as usize));
        let maps = Maps { words_each: pinned.as_slice().len(), ..Maps::default() };
        Self { maps, references: holding(graph, Kind::Reference), liveness: Liveness::of(graph), pinned }
    }

    /// For each instruction of a block: its map before it reads its inputs, and after.
    pub fn block(&mut self, graph: &Graph, id: BlockId) -> Vec<[u32; 2]> {
        let block = &graph[id];
        let mut state = self.references[id as usize].clone();
        let was_reference = |instruction: &crate::graph::Instruction| {
            let before = instruction.result.map(|result| (result as usize, state[result as usize]));
            assign(instruction, Kind::Reference, &mut state);
            before
        };
        let undo: Vec<_> = block.code.iter().map(was_reference).collect();
        let mut live = self.pinned.clone();
        self.liveness.at_end(block, &mut live);
        let mut result = vec![[0; 2]; block.code.len()];
        for (index, instruction) in block.code.iter().enumerate().rev() {
            if let Some((slot, before)) = undo[index] {
                state.set(slot, before);
            }
            self.liveness.step_into(block, instruction, &mut live);
            let is_call = instruction.op.spec().format == crate::isa::Format::Call;
            let during = is_call.then(|| self.record(&state, &live));
            live.extend(instruction.uses().map(|reg| reg as usize));
            let before = self.record(&state, &live);
            result[index] = [before, during.unwrap_or(before)];
        }
        result
    }

    fn record(&mut self, references: &FixedBitSet, live: &FixedBitSet) -> u32 {
        let Maps { words, words_each, .. } = &mut self.maps;
        let wanted = live.as_slice().iter().zip(self.pinned.as_slice()).map(|(live, pinned)| live | pinned);
        let start = words.len();
        words.extend(references.as_slice().iter().zip(wanted).map(|(references, wanted)| references & wanted));
        if start > 0 && words[start - *words_each..start] == words[start..] {
            words.truncate(start);
        }
        (words.len() - *words_each) as u32
    }
}

/// Refuses code that loads a reference from a variable which may hold something else.
pub fn check(graph: &Graph) -> Result<(), Untranslatable> {
    let (mut starts, reached) = (holding(graph, Kind::Reference), reached(graph));
    for &id in graph.order.iter().filter(|&&id| reached[id as usize]) {
        let state = &mut starts[id as usize];
        for instruction in &graph[id].code {
            let loads_reference = instruction.op == Op::Move && instruction.kind == Kind::Reference;
            if loads_reference && instruction.uses().any(|reg| !state[reg as usize]) {
                return Err("Bad local variable type");
            }
            assign(instruction, Kind::Reference, state);
        }
    }
    Ok(())
}

/// The blocks that can run: not the handlers of code that cannot throw.
fn reached(graph: &Graph) -> FixedBitSet {
    let (mut reached, mut work) = (FixedBitSet::with_capacity(graph.blocks.len()), vec![graph.order[0]]);
    while let Some(id) = work.pop() {
        if !reached.put(id as usize) {
            work.extend(graph[id].successors().skip(if graph[id].throws() { 0 } else { graph[id].handlers.len() }));
        }
    }
    reached
}

/// The frame of a stepped method before one bytecode, as slots with their kinds.
#[derive(Clone, Debug, Default)]
pub struct StepState {
    pub locals: Vec<Option<Typed>>,
    pub stack: Vec<Typed>,
}

pub fn step_states(graph: &Graph, locals: &[Option<Reg>], stacks: Vec<Vec<Typed>>) -> Vec<StepState> {
    let mut states: Vec<_> =
        stacks.into_iter().map(|stack| StepState { locals: vec![None; locals.len()], stack }).collect();
    for kind in SLOT_KINDS {
        let mut starts = holding(graph, kind);
        for &id in &graph.order {
            let held = &mut starts[id as usize];
            for instruction in &graph[id].code {
                if instruction.op == Op::Step {
                    for (shown, reg) in states[instruction.datum as usize].locals.iter_mut().zip(locals) {
                        *shown = reg.filter(|&reg| held[reg as usize]).map(|reg| Typed { reg, kind }).or(*shown);
                    }
                }
                assign(instruction, kind, held);
            }
        }
    }
    states
}
