//! From bytecode to a graph: the blocks, and the way from each to the next.
//!
//! The builder runs the bytecode in its head. Its operand stack holds no values, only where each
//! value is, so `iload` and `iconst` make no instruction at all. `stack` keeps that stack, and
//! `bytecodes` says what each bytecode becomes.

mod bytecodes;
mod monitors;
mod native;
mod stack;
mod subroutines;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use classfile::bytecode::{self, Bytecode};
use classfile::{Code, Kind, access, descriptor};
use hashbrown::HashMap;

use crate::graph::{Block, BlockId, BytecodeSite, Graph, Handler, Instruction, Operand, Reg, Scope, Typed};
use crate::isa::Op;
use crate::{Source, Untranslatable};
use stack::Stack;
use subroutines::Subroutine;

/// Subroutines are cloned for each `jsr`, which could otherwise grow without bound.
const MAX_WORK: usize = 4_000_000;
/// A loop is hot after this many times the iterations that make a method hot.
const LOOP_FACTOR: u32 = 2;

#[derive(Default)]
pub struct Built {
    pub graph: Graph,
    /// The register of each local variable that is used.
    pub locals: Vec<Option<Reg>>,
    /// Registers below this are local variables, or the object that a synchronized method locks.
    pub variables: Reg,
    /// The headers of the loops that can switch over to optimized code, by bytecode index.
    pub loops: Vec<(u16, BlockId)>,
    /// The operand stack at each `Step`.
    pub stacks: Vec<Vec<Typed>>,
    /// See `monitors`.
    pub lists_monitors: bool,
}

const STARTS_BLOCK: u8 = 1;
const STARTS_LOOP: u8 = 2;
const STARTS_INSTRUCTION: u8 = 4;

struct Builder<'a> {
    source: Source<'a>,
    code: Code<'a>,
    threshold: Option<u32>,
    built: Built,
    stack: Stack,
    marks: Vec<u8>,
    /// The blocks by subroutine call, bytecode index, and whether they are the entry of a handler.
    blocks: HashMap<(u32, u16, bool), BlockId>,
    /// The kinds on the operand stack at each block's start.
    entries: Vec<Vec<Kind>>,
    waiting: BinaryHeap<Reverse<(u32, u16, BlockId)>>,
    subroutines: Vec<Subroutine>,
    /// What a synchronized method locks, and the handler that unlocks it.
    lock: Option<(Reg, BlockId)>,
    has_monitors: bool,
    work: usize,

    block: BlockId,
    subroutine: u32,
    site: BytecodeSite,
}

pub fn build(source: Source<'_>, threshold: Option<u32>) -> Result<Built, Untranslatable> {
    let is_static = source.member.access_flags & access::STATIC != 0;
    let parameters = descriptor::parameters(source.file.utf8(source.member.descriptor_index)).map(Kind::of);
    let kinds = (!is_static).then_some(Kind::Reference).into_iter().chain(parameters);
    let parameters: Vec<(Reg, Kind)> = (0..).zip(kinds.map(Kind::on_stack)).collect();
    let graph = Graph {
        registers: parameters.len() as u32,
        parameters,
        has_receiver: !is_static,
        scopes: vec![Scope { method: source.id, caller: None }],
        ..Graph::default()
    };
    let built = Built { graph, ..Built::default() };
    let Some(code) = source.file.code(source.member) else { return Ok(native::build(source, built)) };
    let mut builder = Builder {
        source,
        marks: vec![0; code.bytes.len() + 1],
        code,
        threshold,
        built,
        stack: Stack::default(),
        blocks: HashMap::new(),
        entries: Vec::new(),
        waiting: BinaryHeap::new(),
        subroutines: vec![Subroutine::default()],
        lock: None,
        has_monitors: false,
        work: 0,
        block: 0,
        subroutine: 0,
        site: BytecodeSite::default(),
    };
    builder.survey()?;
    builder.prologue()?;
    while let Some(Reverse((subroutine, bci, block))) = builder.waiting.pop() {
        builder.subroutine = subroutine;
        builder.fill(block, bci)?;
    }
    builder.finish()
}

fn is_synchronized(source: Source<'_>) -> bool {
    source.member.access_flags & access::SYNCHRONIZED != 0 && source.file.utf8(source.member.name_index) != "<clinit>"
}

fn return_kind(source: Source<'_>) -> Kind {
    Kind::of(descriptor::return_type(source.file.utf8(source.member.descriptor_index)))
}

fn returning(value: Option<Operand>, kind: Kind, site: BytecodeSite) -> Instruction {
    Instruction::new(if value.is_some() { Op::Return } else { Op::ReturnVoid }, value.as_slice(), site)
        .giving(None, kind)
}

impl Builder<'_> {
    /// Finds where blocks start, and numbers the local variables that are used, densely.
    fn survey(&mut self) -> Result<(), Untranslatable> {
        let Built { graph, locals, .. } = &mut self.built;
        for &(reg, kind) in &graph.parameters {
            locals.push(Some(reg));
            locals.extend(kind.is_wide().then_some(None));
        }
        locals.resize(locals.len().max(self.code.max_locals.into()), None);
        let mut bci = 0;
        while bci < self.code.bytes.len() {
            let (bytecode, next) = bytecode::decode(self.code.bytes, bci).map_err(|_| "Bad instruction")?;
            self.marks[bci] |= STARTS_INSTRUCTION;
            self.has_monitors |= matches!(bytecode, Bytecode::MonitorEnter | Bytecode::MonitorExit);
            if let Bytecode::Load(_, local) | Bytecode::Store(_, local) | Bytecode::Increment(local, _) = bytecode {
                let reg = locals.get_mut(usize::from(local)).ok_or("Illegal local variable number")?;
                reg.get_or_insert_with(|| graph.new_register());
            }
            bytecode.for_each_target(|target| {
                self.marks[usize::from(target)] |=
                    STARTS_BLOCK | if usize::from(target) <= bci { STARTS_LOOP } else { 0 };
            });
            bci = next;
        }
        for handler in self.code.handlers() {
            for bci in [handler.start_pc, handler.end_pc, handler.handler_pc] {
                *self.marks.get_mut(usize::from(bci)).ok_or("Illegal exception table range")? |= STARTS_BLOCK;
            }
        }
        Ok(())
    }

    fn prologue(&mut self) -> Result<(), Untranslatable> {
        let object = is_synchronized(self.source).then(|| self.built.graph.new_register());
        self.built.variables = self.built.graph.registers;
        self.built.graph.pinned = (0..self.built.variables).collect();
        self.block = self.new_block(Vec::new());
        self.built.graph.order.push(self.block);
        if let Some(threshold) = self.threshold {
            self.emit(self.instruction(Op::CountCall, &[]).with(threshold.into()));
        }
        if self.source.replaced {
            self.emit(self.instruction(Op::Native, &[]));
        }
        if let Some(object) = object {
            self.lock = Some((object, monitors::lock(self.source, &mut self.built.graph, self.block, object)));
            self.entries.push(Vec::new());
        }
        self.goto(0)
    }

    fn finish(mut self) -> Result<Built, Untranslatable> {
        self.built.graph.order.extend(self.lock.map(|lock| lock.1));
        self.built.lists_monitors = self.has_monitors && !monitors::is_balanced(&self.built.graph);
        if self.built.lists_monitors {
            monitors::track(&mut self.built.graph);
        }
        Ok(self.built)
    }

    fn new_block(&mut self, entry: Vec<Kind>) -> BlockId {
        self.entries.push(entry);
        self.built.graph.add_block(Block::default())
    }

    fn charge(&mut self, work: usize) -> Result<(), Untranslatable> {
        self.work += work;
        if self.work > MAX_WORK { Err("Method is too complex to translate") } else { Ok(()) }
    }

    /// The block at a bytecode index, to be entered with these kinds on the operand stack.
    fn block_at(&mut self, bci: u16, kinds: Vec<Kind>) -> Result<BlockId, Untranslatable> {
        self.charge(kinds.len() + 4)?;
        if self.marks.get(usize::from(bci)).is_none_or(|mark| mark & STARTS_INSTRUCTION == 0) {
            return Err("Control flow leaves the code");
        }
        if let Some(&block) = self.blocks.get(&(self.subroutine, bci, false)) {
            let shape = |kind: &Kind| (kind.is_wide(), *kind == Kind::Reference);
            let known = &self.entries[block as usize];
            // Old verifiers let values of different types meet on the stack if nothing uses them.
            let agrees =
                if self.source.unverified { known.iter().map(shape).eq(kinds.iter().map(shape)) } else { true };
            return if agrees && known.len() == kinds.len() { Ok(block) } else { Err("Inconsistent operand stack") };
        }
        let block = self.new_block(kinds);
        self.blocks.insert((self.subroutine, bci, false), block);
        self.waiting.push(Reverse((self.subroutine, bci, block)));
        Ok(block)
    }

    /// A small block that takes the exception and goes on to the handler, which other code may reach too.
    fn handler_at(&mut self, bci: u16) -> Result<BlockId, Untranslatable> {
        if let Some(&block) = self.blocks.get(&(self.subroutine, bci, true)) {
            return Ok(block);
        }
        let (block, target) = (self.new_block(Vec::new()), self.block_at(bci, vec![Kind::Reference])?);
        let (site, exception) = (BytecodeSite { scope: 0, bci }, self.stack.home(0, &mut self.built.graph));
        let graph = &mut self.built.graph;
        let typed = self.code.handlers().any(|entry| entry.handler_pc == bci && entry.catch_type != 0);
        graph[block]
            .code
            .push(Instruction::new(Op::Catch, &[], site).with(typed.into()).giving(Some(exception), Kind::Reference));
        graph[block].goto(target, site);
        graph[block].cold = true;
        self.blocks.insert((self.subroutine, bci, true), block);
        self.waiting.push(Reverse((self.subroutine, bci.saturating_sub(1), block)));
        Ok(block)
    }

    fn handlers_of(&mut self, start: u16) -> Result<Vec<Handler>, Untranslatable> {
        let mut handlers = Vec::new();
        self.charge(self.code.handlers().len() / 8)?;
        for entry in self.code.handlers().filter(|entry| (entry.start_pc..entry.end_pc).contains(&start)) {
            handlers.push(Handler {
                scope: 0,
                catch_type: entry.catch_type,
                block: self.handler_at(entry.handler_pc)?,
            });
        }
        self.charge(handlers.len())?;
        handlers.extend(self.lock.map(|(_, block)| Handler { scope: 0, catch_type: 0, block }));
        Ok(handlers)
    }

    fn fill(&mut self, block: BlockId, start: u16) -> Result<(), Untranslatable> {
        self.built.graph.order.push(block);
        if !self.built.graph[block].code.is_empty() {
            let catch = &self.built.graph[block].code[0];
            if catch.throws() {
                self.built.graph[block].handlers = self.handlers_of(catch.site.bci)?;
            }
            return Ok(());
        }
        (self.block, self.site.bci) = (block, start);
        self.built.graph[block].code.reserve(8);
        self.stack.reset(&self.entries[block as usize], &mut self.built.graph);
        self.built.graph[block].handlers = self.handlers_of(start)?;
        if self.marks[usize::from(start)] & STARTS_LOOP != 0 && self.stack.is_empty() && self.subroutine == 0 {
            self.built.loops.push((start, block));
            if let Some(threshold) = self.threshold {
                self.emit(self.instruction(Op::CountLoop, &[]).with(threshold.saturating_mul(LOOP_FACTOR).into()));
            }
        }

        loop {
            let (bytecode, next) =
                bytecode::decode(self.code.bytes, self.site.bci.into()).map_err(|_| "Bad instruction")?;
            self.charge(1)?;
            if self.source.stepped {
                self.step();
            }
            self.translate(bytecode, next as u16)?;
            if self.built.graph[self.block].code.last().is_some_and(|last| last.op.is(crate::isa::ENDS)) {
                return Ok(());
            }
            if self.marks[next] != STARTS_INSTRUCTION {
                return self.goto(next as u16);
            }
            self.site.bci = next as u16;
        }
    }

    /// Gives every value on the stack a slot, and reports the frame.
    fn step(&mut self) {
        self.settle(&mut []);
        let stack: Vec<_> = self.stack.registers().map(|(reg, kind)| Typed { reg, kind }).collect();
        let inputs: Vec<_> = stack.iter().map(|entry| Operand::Reg(entry.reg)).collect();
        self.emit(self.instruction(Op::Step, &inputs).with(self.built.stacks.len() as u64));
        self.built.stacks.push(stack);
    }

    fn instruction(&self, op: Op, inputs: &[Operand]) -> Instruction {
        Instruction::new(op, inputs, self.site)
    }

    fn emit(&mut self, instruction: Instruction) {
        self.built.graph[self.block].code.push(instruction);
    }

    /// Ends the block with an instruction that leads to these bytecode indices.
    fn branch(
        &mut self,
        mut instruction: Instruction,
        targets: impl IntoIterator<Item = u16>,
    ) -> Result<(), Untranslatable> {
        self.settle(&mut instruction.inputs);
        self.emit(instruction);
        for bci in targets {
            let target = self.block_at(bci, self.stack.kinds())?;
            self.built.graph[self.block].targets.push(target);
        }
        Ok(())
    }

    fn goto(&mut self, bci: u16) -> Result<(), Untranslatable> {
        self.branch(self.instruction(Op::Goto, &[]), [bci])
    }
}
