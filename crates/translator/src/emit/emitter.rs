//! The code so far, and what can be filled in only when all of it is there.

use classfile::Kind;
use smallvec::SmallVec;

use super::translation::{Encoded, Placed, Translation, UNIT_WORDS, Unit, WORD_A};
use crate::graph::{BlockId, Graph, Reg};
use crate::isa::{Field, Opcode};
use crate::source::Untranslatable;

/// The slots between a frame and the next.
const LINK_SLOTS: u32 = 2;

/// The slots of which the two accumulators hold a copy.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Accumulators {
    pub word: Option<Reg>,
    pub real: Option<Reg>,
}

impl Accumulators {
    /// A result goes to its slot and to one accumulator. If the other had a copy of that slot, it is stale.
    pub fn note_result(&mut self, slot: Reg, kind: Kind) {
        let Self { word, real } = self;
        let (written, other) = if kind == Kind::Double { (real, word) } else { (word, real) };
        *written = Some(slot);
        other.take_if(|cached| *cached == slot);
    }

    /// Keeps what holds on another path too.
    fn meet(&mut self, other: Self) {
        self.word.take_if(|slot| Some(*slot) != other.word);
        self.real.take_if(|slot| Some(*slot) != other.real);
    }
}

/// The three fields of an instruction's first unit. Only `c` keeps all its bits.
#[derive(Clone, Copy)]
pub struct Fields {
    pub a: u32,
    pub b: u32,
    pub c: u32,
}

impl Fields {
    pub fn set(&mut self, field: Field, value: u32) {
        match field {
            Field::A => self.a = value,
            Field::B => self.b = value,
            Field::C => self.c = value,
        }
    }
}

/// A target whose block may not have its place yet.
#[derive(Clone, Copy)]
struct Jump {
    word: u32,
    to: BlockId,
}

pub struct Emitter<'a> {
    pub graph: &'a Graph,
    pub out: Translation,
    /// Each block's place in the graph's order, and that of the current one.
    pub positions: Vec<u32>,
    pub position: u32,
    /// The first unit of each block.
    pub starts: Vec<u32>,
    /// What the accumulators hold on every edge so far into each block.
    pub entries: Vec<Option<Accumulators>>,
    pub accumulators: Accumulators,
    /// The slots that the current instruction reads, and does not have from an accumulator.
    pub slots_read: SmallVec<[Reg; 8]>,
    /// The slots after the graph's own, in which constants wait for an instruction that has no room for them.
    pub scratch: u32,
    /// The first unit of each call, which needs the size of the frame.
    pub calls: SmallVec<[usize; 16]>,
    jumps: SmallVec<[Jump; 16]>,
}

impl<'a> Emitter<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let size = graph.instructions().count();
        Self {
            graph,
            out: Translation {
                encoded: Encoded { units: Vec::with_capacity(size * 2), targets: Vec::new() },
                instructions: Vec::with_capacity(size),
                sites: Vec::with_capacity(size * 2),
                scopes: graph.scopes[..].into(),
                catches: vec![Vec::new()],
                ..Translation::default()
            },
            positions: graph.positions(),
            position: 0,
            starts: vec![0; graph.blocks.len()],
            entries: vec![None; graph.blocks.len()],
            accumulators: Accumulators::default(),
            slots_read: SmallVec::new(),
            scratch: 1,
            calls: SmallVec::new(),
            jumps: SmallVec::new(),
        }
    }

    pub fn next_unit(&self) -> usize {
        self.out.encoded.units.len()
    }

    pub fn is_next(&self, block: BlockId) -> bool {
        self.positions[block as usize] == self.position + 1
    }

    pub fn is_behind(&self, block: BlockId) -> bool {
        self.positions[block as usize] <= self.position
    }

    /// Notes that control may go on to `block` from here.
    pub fn reach(&mut self, block: BlockId) {
        let now = self.accumulators;
        self.entries[block as usize].get_or_insert(now).meet(now);
    }

    /// Adds the first unit of an instruction, and gives its index.
    pub fn push(&mut self, opcode: Opcode, Fields { a, b, c }: Fields) -> usize {
        debug_assert!(opcode.0.has_form(opcode.1), "{opcode}");
        let unit = self.next_unit();
        self.out.instructions.push(Placed { unit: unit as u32, opcode, is_transient: false });
        self.out.encoded.units.push([0, 0, 0, 0, a as u16, b as u16, c as u16, (c >> 16) as u16]);
        unit
    }

    /// Adds a second unit that starts with this value.
    pub fn push_wide(&mut self, value: u64) {
        let word = |index: u32| (value >> (16 * index)) as u16;
        self.out.encoded.units.push([word(0), word(1), word(2), word(3), 0, 0, 0, 0]);
    }

    /// Adds units of zeros.
    pub fn push_empty(&mut self, units: usize) {
        self.out.encoded.units.resize(self.next_unit() + units, [0; UNIT_WORDS]);
    }

    /// Makes the target at a word of the code lead to a block.
    pub fn aim_at_block(&mut self, word: usize, to: BlockId) {
        self.jumps.push(Jump { word: word as u32, to });
    }

    /// Makes the target at a word of the code lead to a unit.
    pub fn aim_at_unit(&mut self, word: usize, unit: usize) {
        self.out.encoded.targets.push(word as u32);
        self.out.encoded.set(word, (unit * size_of::<Unit>()) as u32);
    }

    pub fn finish(mut self) -> Result<Translation, Untranslatable> {
        self.out.frame_size = self.graph.registers + self.scratch;
        let to_next_frame = u16::try_from(self.out.frame_size + LINK_SLOTS).map_err(|_| "Frame is too large")?;
        for &call in &self.calls {
            self.out.encoded.units[call][WORD_A] = to_next_frame;
        }
        self.out.encoded.targets.reserve(self.jumps.len());
        for index in 0..self.jumps.len() {
            let Jump { word, to } = self.jumps[index];
            self.aim_at_unit(word as usize, self.starts[to as usize] as usize);
        }
        // Until now a catch has had its block in place of its unit.
        for catch in self.out.catches.iter_mut().flatten() {
            catch.unit = self.starts[catch.unit as usize];
        }
        // These are kept for as long as the code.
        self.out.sites.shrink_to_fit();
        Ok(self.out)
    }
}
