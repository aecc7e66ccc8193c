//! A method as a graph of basic blocks, whose instructions work on any number of registers.

use classfile::Kind;
use smallvec::SmallVec;

use crate::isa::{Op, Properties};
use crate::payload::{MethodId, Payload, SeenClasses};

pub type Reg = u32;
pub type BlockId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Reg(Reg),
    /// The bits of a slot, with a 32-bit value zero-extended.
    Const(u64),
}

impl Operand {
    /// Zero of any kind, or null.
    pub const ZERO: Self = Self::Const(0);

    pub fn int(value: i32) -> Self {
        Self::Const(u64::from(value as u32))
    }

    pub fn reg(self) -> Option<Reg> {
        if let Self::Reg(reg) = self { Some(reg) } else { None }
    }
}

/// A register, and the kind of value in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typed {
    pub reg: Reg,
    pub kind: Kind,
}

/// A bytecode of the method itself (scope 0) or of an inlined one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BytecodeSite {
    pub scope: u16,
    pub bci: u16,
}

/// A method in the graph, and the call that it replaced.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub method: MethodId,
    pub caller: Option<BytecodeSite>,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub op: Op,
    /// The kind of the result, or of what is returned.
    pub kind: Kind,
    pub result: Option<Reg>,
    /// A switch has its keys after its input.
    pub inputs: SmallVec<[Operand; 3]>,
    pub payload: Payload,
    pub site: BytecodeSite,
    /// For a call or a guard, the receivers' classes to expect. For a load of a constant, its very class.
    pub seen: SeenClasses,
}

// The first form of every method is made of these, so their size is start-up time.
const _: () = assert!(size_of::<Instruction>() <= 96);

impl Instruction {
    pub fn new(op: Op, inputs: &[Operand], site: BytecodeSite) -> Self {
        Self {
            op,
            kind: Kind::Void,
            result: None,
            inputs: SmallVec::from_slice(inputs),
            payload: Payload::None,
            site,
            seen: SeenClasses::default(),
        }
    }

    /// `to = from`.
    pub fn copy(to: Reg, kind: Kind, from: Operand, site: BytecodeSite) -> Self {
        Self::new(Op::Move, &[from], site).giving(Some(to), kind)
    }

    /// Returns a value of this kind, or nothing.
    pub fn returning(value: Option<Operand>, kind: Kind, site: BytecodeSite) -> Self {
        let op = if value.is_some() { Op::Return } else { Op::ReturnVoid };
        Self::new(op, value.as_slice(), site).giving(None, kind)
    }

    pub fn giving(self, result: Option<Reg>, kind: Kind) -> Self {
        Self { result, kind, ..self }
    }

    pub fn with(self, payload: Payload) -> Self {
        Self { payload, ..self }
    }

    /// Turns this into another operation with the same result.
    pub fn replace(&mut self, op: Op, inputs: &[Operand]) {
        *self = Self::new(op, inputs, self.site).giving(self.result, self.kind);
    }

    pub fn become_copy_of(&mut self, value: Operand) {
        self.replace(Op::Move, &[value]);
    }

    /// Turns a call that depends on its receiver into one of this very method.
    pub fn become_call_of(&mut self, method: MethodId) {
        self.op = Op::CallExact;
        self.payload = Payload::Method(method);
    }

    /// The registers that it reads.
    pub fn uses(&self) -> impl Iterator<Item = Reg> {
        self.inputs.iter().filter_map(|input| input.reg())
    }

    /// The object whose field or element is accessed, or which is called or locked.
    pub fn object(&self) -> Option<Operand> {
        self.op.object_input().map(|index| self.inputs[index])
    }

    /// What a `Move` copies.
    pub fn moved(&self) -> Option<Operand> {
        (self.op == Op::Move).then(|| self.inputs[0])
    }

    pub fn is_return(&self) -> bool {
        matches!(self.op, Op::Return | Op::ReturnVoid)
    }

    pub fn throws(&self) -> bool {
        match self.op {
            Op::IntDiv | Op::IntRem | Op::LongDiv | Op::LongRem => !matches!(self.inputs[1], Operand::Const(1..)),
            Op::Catch => matches!(self.payload, Payload::CatchType),
            op => op.is(Properties::THROWS),
        }
    }
}

/// An entry of an exception table (JVMS 4.7.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handler {
    /// The method whose constant pool `catch_type` indexes.
    pub scope: u16,
    pub catch_type: u16,
    pub block: BlockId,
}

impl Handler {
    /// A handler of the method itself, for any exception.
    pub fn of_everything(block: BlockId) -> Self {
        Self { scope: 0, catch_type: 0, block }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The last one ends the block.
    pub code: Vec<Instruction>,
    /// For a branch: taken, then not taken. For a switch: the default, then each key's.
    pub targets: SmallVec<[BlockId; 2]>,
    /// Where an exception goes, innermost first.
    pub handlers: Vec<Handler>,
    /// It is not expected to run often.
    pub cold: bool,
    /// It is in a loop, or was inlined into one.
    pub looping: bool,
}

impl Block {
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = BlockId> {
        self.handlers.iter().map(|handler| handler.block).chain(self.targets.iter().copied())
    }

    pub fn successors_mut(&mut self) -> impl Iterator<Item = &mut BlockId> {
        self.handlers.iter_mut().map(|handler| &mut handler.block).chain(&mut self.targets)
    }

    /// One of [`Self::successors`].
    pub fn successor(&self, index: usize) -> Option<BlockId> {
        match self.handlers.get(index) {
            Some(handler) => Some(handler.block),
            None => self.targets.get(index - self.handlers.len()).copied(),
        }
    }

    pub fn last(&self) -> &Instruction {
        self.code.last().expect("a block has an end")
    }

    pub fn throws(&self) -> bool {
        self.code.iter().any(Instruction::throws)
    }

    pub fn end(&mut self, instruction: Instruction, targets: &[BlockId]) {
        self.code.push(instruction);
        self.targets = SmallVec::from_slice(targets);
    }

    pub fn goto(&mut self, target: BlockId, site: BytecodeSite) {
        self.end(Instruction::new(Op::Goto, &[], site), &[target]);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub blocks: Vec<Block>,
    /// The reachable blocks. The first is the entry, and nothing leads back to it.
    pub order: Vec<BlockId>,
    pub registers: u32,
    /// The registers that start out in the first slots of the frame.
    pub parameters: Vec<Typed>,
    /// Whether the first parameter is `this`, which is never null.
    pub has_receiver: bool,
    /// Local variables that keep their object alive even if they are never read again, as users
    /// of an interpreter expect.
    pub pinned: Vec<Reg>,
    pub scopes: Vec<Scope>,
}

impl Graph {
    pub fn entry(&self) -> BlockId {
        self.order[0]
    }

    pub fn new_register(&mut self) -> Reg {
        self.registers += 1;
        self.registers - 1
    }

    pub fn add_block(&mut self, block: Block) -> BlockId {
        self.blocks.push(block);
        self.blocks.len() as BlockId - 1
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.order.iter().flat_map(|&id| &self[id].code)
    }

    /// How often each register is assigned, up to 255. A parameter is assigned on entry.
    pub fn definitions(&self) -> Vec<u8> {
        let mut counts = vec![0u8; self.registers as usize];
        let results = self.instructions().filter_map(|instruction| instruction.result);
        for reg in results.chain(self.parameters.iter().map(|parameter| parameter.reg)) {
            counts[reg as usize] = counts[reg as usize].saturating_add(1);
        }
        counts
    }

    /// Replaces every register, wherever it is named.
    pub fn rename(&mut self, mut new: impl FnMut(Reg) -> Reg) {
        for &id in &self.order {
            for instruction in &mut self.blocks[id as usize].code {
                for input in &mut instruction.inputs {
                    if let Operand::Reg(reg) = input {
                        *reg = new(*reg);
                    }
                }
                instruction.result = instruction.result.map(&mut new);
            }
        }
        self.parameters.iter_mut().for_each(|parameter| parameter.reg = new(parameter.reg));
        self.pinned.iter_mut().for_each(|reg| *reg = new(*reg));
    }
}

impl std::ops::Index<BlockId> for Graph {
    type Output = Block;
    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id as usize]
    }
}

impl std::ops::IndexMut<BlockId> for Graph {
    fn index_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id as usize]
    }
}
