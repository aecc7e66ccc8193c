//! Reference maps: which slots the collector must update, at each instruction.
//!
//! A slot is in the map if every path has left a reference in it, and it is live or is pinned.
//! Where paths disagree the slot is dead, so frames need no clearing and values no tags.

use classfile::Kind;
use fixedbitset::{Block as Word, FixedBitSet};

use crate::flow::{Liveness, assign, holding};
use crate::graph::{BlockId, Graph};
use crate::isa::{Format, Op};
use crate::source::Untranslatable;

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
        self.starts.resize(end.max(self.starts.len()), start);
    }
}

/// The two maps of an instruction, each as the place where its bits start.
#[derive(Clone, Copy, Default)]
pub struct InstructionMaps {
    /// Before it has read its inputs.
    pub before: u32,
    /// While it waits for a method that it has called.
    pub during: u32,
    /// Once the next instruction has its inputs, this one's result is dead.
    pub result_dies_at_once: bool,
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

    /// The maps of each instruction of a block.
    pub fn block(&mut self, graph: &Graph, id: BlockId) -> Vec<InstructionMaps> {
        let block = &graph[id];
        // What holds a reference is found forwards, but what is live backwards. So the first walk keeps what it overwrites.
        let mut references = self.references[id as usize].clone();
        let mut held_reference = Vec::with_capacity(block.code.len());
        for instruction in &block.code {
            held_reference.push(instruction.result.is_some_and(|result| references[result as usize]));
            assign(instruction, Kind::Reference, &mut references);
        }

        let mut live = FixedBitSet::with_capacity(graph.registers as usize);
        self.liveness.at_end(block, &mut live);
        let mut maps = vec![InstructionMaps::default(); block.code.len()];
        for (index, instruction) in block.code.iter().enumerate().rev() {
            if let Some(result) = instruction.result {
                references.set(result as usize, held_reference[index]);
            }
            self.liveness.step_into(block, instruction, &mut live);
            if let Some(previous) = index.checked_sub(1)
                && let Some(result) = block.code[previous].result
            {
                maps[previous].result_dies_at_once = !live[result as usize] && !self.pinned[result as usize];
            }
            let is_call = instruction.op.spec().format == Format::Call;
            let during = is_call.then(|| self.record(&references, &live));
            live.extend(instruction.uses().map(|reg| reg as usize));
            let before = self.record(&references, &live);
            maps[index] = InstructionMaps { before, during: during.unwrap_or(before), ..maps[index] };
        }
        maps
    }

    /// Adds a map, unless it is the same as the last, and says where its bits start.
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
    let mut starts = holding(graph, Kind::Reference);
    let reached = reached(graph);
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
    let mut reached = FixedBitSet::with_capacity(graph.blocks.len());
    let mut work = vec![graph.entry()];
    while let Some(id) = work.pop() {
        if reached.put(id as usize) {
            continue;
        }
        let block = &graph[id];
        work.extend(&block.targets);
        if block.throws() {
            work.extend(block.handlers.iter().map(|handler| handler.block));
        }
    }
    reached
}
