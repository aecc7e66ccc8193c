//! From a graph, whose registers are slots by now, to instructions in memory.
//!
//! Blocks are laid out in the graph's order. A branch to the next block is left out, and a branch
//! backwards polls for a safepoint. `encode` picks each instruction's form.

mod encode;
mod pack;

pub use encode::fits;
pub use pack::Packed;

use crate::Untranslatable;
use crate::graph::{BlockId, BytecodeSite, Graph, Instruction, Reg, Scope};
use crate::isa::{Format, Op, Opcode};
use crate::maps::{Mapper, Maps};

/// Sixteen bytes: four words for the handler, then `a`, `b` and the two halves of `c`.
pub type Unit = [u16; 8];
/// The slots between a frame and the next.
const LINK_SLOTS: u32 = 2;

/// Where a unit came from, and which list of `catches` covers it.
#[derive(Clone, Copy, Debug)]
pub struct UnitSite {
    pub site: BytecodeSite,
    pub catches: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Catch {
    /// The method whose constant pool `catch_type` indexes; zero there catches everything.
    pub scope: u16,
    pub catch_type: u16,
    pub unit: u32,
}

/// An instruction's first unit, and the handler that it needs.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub unit: u32,
    pub opcode: Opcode,
}

/// The `CountLoop` at a loop's header.
#[derive(Clone, Copy, Debug)]
pub struct LoopCounter {
    pub bci: u16,
    pub unit: u32,
    /// The count that it starts with.
    pub start: u32,
}

/// Instructions that have neither handlers nor a place in memory yet.
#[derive(Default)]
pub struct Encoded {
    pub units: Vec<Unit>,
    /// The 16-bit words at which a target starts. It is a byte offset in the code, 32 bits wide.
    targets: Vec<u32>,
}

impl Encoded {
    /// Makes the targets right for code that starts at `entry`.
    pub fn relocate(&mut self, entry: u32) {
        let words = self.units.as_flattened_mut();
        for &word in &self.targets {
            let halves = &mut words[word as usize..][..2];
            let target = entry + (u32::from(halves[0]) | u32::from(halves[1]) << 16);
            halves.copy_from_slice(&[target as u16, (target >> 16) as u16]);
        }
    }
}

#[derive(Default)]
pub struct Translation {
    pub encoded: Encoded,
    pub instructions: Vec<Placed>,
    pub loops: Vec<LoopCounter>,
    pub frame_size: u32,
    pub sites: Vec<UnitSite>,
    pub scopes: Vec<Scope>,
    /// List 0 is empty.
    pub catches: Vec<Vec<Catch>>,
    pub maps: Option<Maps>,
}

/// The slots of which the two accumulators hold a copy.
#[derive(Clone, Copy, Default, PartialEq)]
struct Accumulators {
    word: Option<Reg>,
    real: Option<Reg>,
}

struct Emitter<'a> {
    graph: &'a Graph,
    out: Translation,
    positions: Vec<u32>,
    /// The first unit of each block.
    starts: Vec<u32>,
    /// What the accumulators hold on every edge so far into each block.
    entries: Vec<Option<Accumulators>>,
    accumulators: Accumulators,
    /// The slots after the graph's own, in which constants wait for an instruction that has no room for them.
    scratch: u32,
    calls: Vec<usize>,
    position: u32,
}

pub fn emit(graph: &Graph, with_maps: bool) -> Result<Translation, Untranslatable> {
    let size = graph.instructions().count();
    let mut emitter = Emitter {
        graph,
        out: Translation {
            encoded: Encoded { units: Vec::with_capacity(size * 2), targets: Vec::new() },
            instructions: Vec::with_capacity(size),
            sites: Vec::with_capacity(size * 2),
            scopes: graph.scopes.clone(),
            catches: vec![Vec::new()],
            ..Translation::default()
        },
        positions: graph.positions(),
        starts: vec![0; graph.blocks.len()],
        entries: vec![None; graph.blocks.len()],
        accumulators: Accumulators::default(),
        scratch: 1,
        calls: Vec::new(),
        position: 0,
    };
    // Nothing is known of the accumulators where an exception or a backward branch arrives.
    for (&id, position) in graph.order.iter().zip(0..) {
        let retreats =
            graph[id].targets.iter().copied().filter(|&target| emitter.positions[target as usize] <= position);
        for target in retreats.chain(graph[id].handlers.iter().map(|handler| handler.block)) {
            emitter.entries[target as usize] = Some(Accumulators::default());
        }
    }
    let mut mapper = with_maps.then(|| Mapper::new(graph));
    for (&id, position) in graph.order.iter().zip(0..) {
        emitter.position = position;
        emitter.block(id, mapper.as_mut());
    }
    emitter.out.maps = mapper.map(|mapper| mapper.maps);
    emitter.finish()
}

impl Emitter<'_> {
    fn block(&mut self, id: BlockId, mut mapper: Option<&mut Mapper>) {
        let block = &self.graph[id];
        self.starts[id as usize] = self.out.encoded.units.len() as u32;
        self.accumulators = self.entries[id as usize].unwrap_or_default();
        let catches = self.catches(id);
        let maps = mapper.as_mut().map(|mapper| mapper.block(self.graph, id));
        for (index, instruction) in block.code.iter().enumerate() {
            if instruction.op == Op::CountLoop {
                let unit = self.out.encoded.units.len() as u32;
                self.out.loops.push(LoopCounter { bci: instruction.site.bci, unit, start: instruction.datum as u32 });
            }
            match block.targets[..] {
                [target] if instruction.op == Op::Goto => self.goto(target),
                [taken, other] if matches!(instruction.op.spec().format, Format::Branch | Format::Guard) => {
                    self.branch(instruction, taken, other);
                }
                _ => self.encode(instruction.op, instruction, &block.targets),
            }
            let end = self.out.encoded.units.len();
            if let (Some(mapper), Some(maps)) = (&mut mapper, &maps)
                && end > self.out.sites.len()
            {
                mapper.maps.extend_to(end - 1, maps[index][0]);
                mapper.maps.extend_to(end, maps[index][1]);
            }
            self.out.sites.resize(end, UnitSite { site: instruction.site, catches });
        }
    }

    /// Until `finish`, a catch has its block in place of its unit.
    fn catches(&mut self, id: BlockId) -> u32 {
        let handlers = &self.graph[id].handlers;
        if handlers.is_empty() {
            return 0;
        }
        let list = handlers.iter().map(|it| Catch { scope: it.scope, catch_type: it.catch_type, unit: it.block });
        let key = |catch: &Catch| (catch.scope, catch.catch_type, catch.unit);
        if self.out.catches.last().is_none_or(|last| !last.iter().map(key).eq(list.clone().map(|it| key(&it)))) {
            self.out.catches.push(list.collect());
        }
        self.out.catches.len() as u32 - 1
    }

    fn is_next(&self, block: BlockId) -> bool {
        self.positions[block as usize] == self.position + 1
    }

    fn is_behind(&self, block: BlockId) -> bool {
        self.positions[block as usize] <= self.position
    }

    /// Notes that control may go on to `block` from here.
    fn reach(&mut self, block: BlockId) {
        let now = self.accumulators;
        let known = self.entries[block as usize].get_or_insert(now);
        known.word = known.word.filter(|_| known.word == now.word);
        known.real = known.real.filter(|_| known.real == now.real);
    }

    fn goto(&mut self, target: BlockId) {
        if self.is_next(target) {
            self.reach(target);
        } else {
            let op = if self.is_behind(target) { Op::Loop } else { Op::Goto };
            self.encode(op, &Instruction::new(op, &[], BytecodeSite::default()), &[target]);
        }
    }

    fn branch(&mut self, instruction: &Instruction, mut taken: BlockId, mut other: BlockId) {
        let mut op = instruction.op;
        let can_poll = can_poll(op);
        let turn = match (self.is_behind(taken), self.is_behind(other)) {
            (true, false) => !can_poll,
            (false, true) => can_poll,
            // The nearer one is the inner loop.
            (true, true) => self.positions[other as usize] > self.positions[taken as usize],
            (false, false) => self.is_next(taken),
        };
        if let Some(negated) = op.negated().filter(|_| turn) {
            (op, taken, other) = (negated, other, taken);
        }
        if can_poll || !self.is_behind(taken) {
            self.encode(op, instruction, &[taken]);
            return self.goto(other);
        }
        // The branch cannot poll itself, so it leads to a `Loop` behind the jump for its other case.
        self.encode(op, instruction, &[]);
        let branch = self.out.instructions.last().map_or(0, |last| last.unit as usize);
        let plain = if self.is_behind(other) { Op::Loop } else { Op::Goto };
        self.encode(plain, &Instruction::new(plain, &[], BytecodeSite::default()), &[other]);
        self.set_target(branch * 8 + 6, self.out.encoded.units.len() as u32, false);
        self.goto(taken);
    }

    /// Writes a target: a block, or else a unit. `finish` turns either into a byte offset.
    fn set_target(&mut self, word: usize, target: u32, is_block: bool) {
        self.out.encoded.targets.push(word as u32);
        self.set_u32(word, target << 1 | u32::from(is_block));
    }

    fn set_u32(&mut self, word: usize, value: u32) {
        self.out.encoded.units.as_flattened_mut()[word..word + 2]
            .copy_from_slice(&[value as u16, (value >> 16) as u16]);
    }

    fn finish(mut self) -> Result<Translation, Untranslatable> {
        self.out.frame_size = self.graph.registers + self.scratch;
        let distance = u16::try_from(self.out.frame_size + LINK_SLOTS).map_err(|_| "Frame is too large")?;
        for &call in &self.calls {
            self.out.encoded.units[call][4] = distance;
        }
        for index in 0..self.out.encoded.targets.len() {
            let (word, words) = (self.out.encoded.targets[index] as usize, self.out.encoded.units.as_flattened());
            let target = u32::from(words[word]) | u32::from(words[word + 1]) << 16;
            let unit = if target & 1 == 1 { self.starts[target as usize >> 1] } else { target >> 1 };
            self.set_u32(word, unit * size_of::<Unit>() as u32);
        }
        self.out.catches.iter_mut().flatten().for_each(|catch| catch.unit = self.starts[catch.unit as usize]);
        Ok(self.out)
    }
}

fn can_poll(op: Op) -> bool {
    (Op::IfIntEq..=Op::IfIntLe).contains(&op)
}

/// The polling form of an `int` comparison.
fn polling(op: Op) -> Op {
    Op::LoopIfEq.offset(op as usize - Op::IfIntEq as usize)
}
