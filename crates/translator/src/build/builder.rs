//! The state of the builder, and the small steps that all its files take.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use classfile::{Code, Kind};
use hashbrown::HashMap;

use super::monitors::MethodLock;
use super::nesting::{CallId, Nesting, Strategy};
use super::stack::Stack;
use crate::graph::{Block, BlockId, BytecodeSite, Graph, Instruction, Operand, Reg, Typed};
use crate::isa::Op;
use crate::source::{Source, Untranslatable};

/// Deep operand stacks and long exception tables could otherwise take quadratic time.
const MAX_WORK: usize = 4_000_000;
pub const TOO_COMPLEX: Untranslatable = "Method is too complex to translate";

#[derive(Default)]
pub struct Built {
    pub graph: Graph,
    /// The register of each local variable that is used.
    pub locals: Vec<Option<Reg>>,
    /// Registers below this are local variables, or the object that a synchronized method locks.
    pub variables: Reg,
    /// The loops that can switch over to optimized code.
    pub loops: Vec<LoopHeader>,
    /// The operand stack at each `Step`.
    pub stacks: Vec<Vec<Typed>>,
    /// The register of the list, if it lists its monitors.
    pub lock_list: Option<Reg>,
    /// It lists its monitors or shares its subroutines, so it is neither optimized nor inlined.
    pub stays_in_first_form: bool,
}

#[derive(Clone, Copy)]
pub struct LoopHeader {
    pub bci: u16,
    pub block: BlockId,
}

bitflags::bitflags! {
    /// What the survey has found at a bytecode index.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Marks: u8 {
        const INSTRUCTION = 1;
        const BLOCK = 1 << 1;
        /// A branch from further on leads here.
        const LOOP = 1 << 2;
        /// A handler that names a class starts here.
        const CATCH_TYPE = 1 << 3;
    }
}

/// What tells the blocks apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BlockKey {
    /// Which copy of a subroutine it is in.
    pub copy: CallId,
    pub bci: u16,
    /// It is not the code at `bci`, but the block that takes an exception there.
    pub catches: bool,
}

/// A block that is yet to be filled. The least comes first, so that blocks lie as their bytecode does.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Waiting {
    pub call: CallId,
    pub bci: u16,
    pub block: BlockId,
}

pub struct Builder<'a> {
    pub source: Source<'a>,
    pub code: Code<'a>,
    pub threshold: Option<u32>,
    pub built: Built,
    pub stack: Stack,
    /// By bytecode index.
    pub marks: Vec<Marks>,
    pub blocks: HashMap<BlockKey, BlockId>,
    /// The kinds on the operand stack at each block's start.
    pub entries: Vec<Vec<Kind>>,
    pub waiting: BinaryHeap<Reverse<Waiting>>,
    pub nesting: Nesting,
    /// How far a variable's register for references is from that for other values: zero, unless subroutines are shared.
    pub reference_distance: Reg,
    pub lock: Option<MethodLock>,
    /// Whether there is a `monitorenter` or a `monitorexit`.
    pub has_monitors: bool,
    work: usize,

    /// The block that is being filled, and the bytecode that is being translated.
    pub block: BlockId,
    pub site: BytecodeSite,
}

impl<'a> Builder<'a> {
    pub fn new(source: Source<'a>, code: Code<'a>, threshold: Option<u32>, strategy: Strategy, graph: Graph) -> Self {
        Self {
            source,
            marks: vec![Marks::empty(); code.bytes.len() + 1],
            code,
            threshold,
            built: Built { graph, ..Built::default() },
            stack: Stack::default(),
            blocks: HashMap::new(),
            entries: Vec::new(),
            waiting: BinaryHeap::new(),
            nesting: Nesting::new(strategy),
            reference_distance: 0,
            lock: None,
            has_monitors: false,
            work: 0,
            block: 0,
            site: BytecodeSite::default(),
        }
    }

    pub fn charge(&mut self, work: usize) -> Result<(), Untranslatable> {
        self.work += work;
        if self.work > MAX_WORK { Err(TOO_COMPLEX) } else { Ok(()) }
    }

    /// Makes room for so many blocks at once, since growing step by step shows in start-up time.
    pub fn reserve_blocks(&mut self, count: usize) {
        // A large switch or exception table has far fewer blocks than entries.
        let count = count.min(256);
        self.built.graph.blocks.reserve_exact(count);
        self.built.graph.order.reserve_exact(count);
        self.entries.reserve_exact(count);
        self.blocks.reserve(count);
    }

    /// An empty block, to be entered with these kinds on the operand stack.
    pub fn new_block(&mut self, entry: Vec<Kind>) -> BlockId {
        self.entries.push(entry);
        self.built.graph.add_block(Block::default())
    }

    /// The register in which a local variable has a value of this kind.
    pub fn local(&self, index: u16, kind: Kind) -> Reg {
        let reg = self.built.locals[usize::from(index)].expect("the survey numbered every variable");
        if kind == Kind::Reference { reg + self.reference_distance } else { reg }
    }

    /// An instruction that comes from the current bytecode.
    pub fn instruction(&self, op: Op, inputs: &[Operand]) -> Instruction {
        Instruction::new(op, inputs, self.site)
    }

    pub fn emit(&mut self, instruction: Instruction) {
        self.built.graph[self.block].code.push(instruction);
    }
}
