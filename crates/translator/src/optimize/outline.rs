//! The part of a method that is to be optimized.
//!
//! Optimized code meets the first form at the headers of loops: a running frame comes in at a hot loop, and goes back
//! at one that has never run. What lies beyond is left out, so a method with many loops is optimized piece by piece.

use classfile::Kind;
use fixedbitset::FixedBitSet;
use hashbrown::HashMap;

use super::program::{Program, Settings};
use crate::build::build;
use crate::flow::{Liveness, holding};
use crate::graph::{Block, BlockId, BytecodeSite, Graph, Instruction, Operand, Reg, Typed};
use crate::isa::Op;
use crate::payload::Payload;
use crate::source::Source;

/// A part with more instructions stays in its first form, since some passes take quadratic time.
const MAX_INSTRUCTIONS: usize = 6_000;

/// What all the parts of a method are cut from. It depends on the class file alone.
pub struct Outline {
    graph: Graph,
    /// Registers below this are the first form's variables.
    variables: Reg,
    headers: HashMap<BlockId, Header>,
    /// A native function reads the method's arguments where they are.
    is_replaced: bool,
    /// The variables that may hold a reference, and that no loop assigns.
    long_lived: Vec<Reg>,
}

/// The start of a loop, with the first form's variables there.
struct Header {
    bci: u16,
    references: FixedBitSet,
    live: FixedBitSet,
}

impl Outline {
    /// `None` if the method is to stay in its first form.
    pub fn of(source: Source<'_>) -> Option<Self> {
        let built = build(source, None).ok().filter(|built| !built.stays_in_first_form)?;
        let mut graph = built.graph;
        graph.mark_loops();

        let mut headers = HashMap::new();
        if !built.loops.is_empty() {
            let references = holding(&graph, Kind::Reference);
            let liveness = Liveness::of(&graph);
            for header in &built.loops {
                let references = references[header.block as usize].clone();
                let live = liveness.at_start(header.block).clone();
                headers.insert(header.block, Header { bci: header.bci, references, live });
            }
        }
        let long_lived = long_lived_variables(&graph, built.variables);
        Some(Self { graph, variables: built.variables, headers, is_replaced: source.replaced, long_lived })
    }

    /// A copy of the blocks that can be reached from where `settings` start. `None` if that is too much.
    pub(super) fn part(&self, settings: Settings, program: &impl Program) -> Option<Graph> {
        let mut part = Graph {
            blocks: Vec::new(),
            order: vec![0],
            pinned: self.pinned(settings),
            parameters: self.graph.parameters.clone(),
            scopes: self.graph.scopes.clone(),
            ..self.graph
        };
        let entry = match settings.at_loop {
            Some(bci) => self.start_at(bci, &mut part)?,
            None => self.graph[self.graph.entry()].clone(),
        };
        part.add_block(entry);

        // Each block is copied when one before it first leads there.
        let mut copies: HashMap<BlockId, BlockId> = HashMap::new();
        let mut size = 0;
        let mut next = 0;
        while let Some(mut block) = part.blocks.get_mut(next).map(std::mem::take) {
            for successor in block.successors_mut() {
                let original = *successor;
                *successor = *copies.entry(original).or_insert_with(|| {
                    let copy = self.copy(original, settings, &part.pinned, program);
                    part.add_block(copy)
                });
            }
            size += block.code.len();
            if size > MAX_INSTRUCTIONS {
                return None;
            }
            part.blocks[next] = block;
            next += 1;
        }
        part.sort();
        Some(part)
    }

    fn pinned(&self, settings: Settings) -> Vec<Reg> {
        if self.is_replaced {
            self.graph.parameters.iter().map(|parameter| parameter.reg).collect()
        } else if settings.keep_variables {
            self.long_lived.clone()
        } else {
            Vec::new()
        }
    }

    /// Makes the variables the parameters, and gives an entry that leads to the loop.
    fn start_at(&self, bci: u16, part: &mut Graph) -> Option<Block> {
        let (&block, header) = self.headers.iter().find(|(_, header)| header.bci == bci)?;
        // Only the collector asks for a parameter's kind, and to it all numbers are alike.
        let kind = |reg: Reg| if header.references[reg as usize] { Kind::Reference } else { Kind::Long };
        part.parameters = (0..self.variables).map(|reg| Typed { reg, kind: kind(reg) }).collect();
        part.has_receiver = false;

        let mut entry = Block::default();
        entry.goto(block, BytecodeSite { scope: 0, bci });
        Some(entry)
    }

    /// The block, or a return to the first form if it starts a loop that has never run.
    fn copy(&self, id: BlockId, settings: Settings, pinned: &[Reg], program: &impl Program) -> Block {
        let header = self.headers.get(&id).filter(|header| settings.at_loop != Some(header.bci));
        let Some((header, counter)) = header.and_then(|header| Some((header, program.unused_loop(header.bci)?))) else {
            return self.graph[id].clone();
        };
        // The first form maps every variable that holds a reference, so a dead one must be null.
        let value = |reg: Reg| {
            let keeps_an_object = header.references[reg as usize] && pinned.contains(&reg);
            if header.live.contains(reg as usize) || keeps_an_object { Operand::Reg(reg) } else { Operand::ZERO }
        };
        let values: Vec<_> = (0..self.variables).map(value).collect();
        let site = BytecodeSite { scope: 0, bci: header.bci };
        let resume = Instruction::new(Op::Resume, &values, site).with(Payload::Header(counter.unit));
        Block { code: vec![resume], cold: true, ..Block::default() }
    }
}

fn long_lived_variables(graph: &Graph, variables: Reg) -> Vec<Reg> {
    let mut is_reference = vec![false; graph.registers as usize];
    let mut changes_in_loop = is_reference.clone();
    for parameter in &graph.parameters {
        is_reference[parameter.reg as usize] = parameter.kind == Kind::Reference;
    }
    for &id in &graph.order {
        for instruction in &graph[id].code {
            let Some(reg) = instruction.result else { continue };
            is_reference[reg as usize] |= instruction.kind == Kind::Reference;
            changes_in_loop[reg as usize] |= graph[id].looping;
        }
    }
    (0..variables).filter(|&reg| is_reference[reg as usize] && !changes_in_loop[reg as usize]).collect()
}
