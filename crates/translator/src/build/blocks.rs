//! The blocks of a method: where they start, and the way from each to the next.
//!
//! A block is made when a branch first leads to it, and filled later. So dead code is never translated.

use std::cmp::Reverse;

use classfile::Kind;
use classfile::bytecode::{self, Bytecode};

use super::builder::{BlockKey, Builder, Built, LoopHeader, Marks, Waiting};
use super::monitors;
use super::nesting::{CallId, Strategy};
use crate::graph::{BlockId, BytecodeSite, Handler, Instruction, Operand};
use crate::isa::{Op, Properties};
use crate::payload::Payload;
use crate::source::Untranslatable;

/// A loop is hot after this many times the iterations that make a method hot.
const LOOP_FACTOR: u32 = 2;

impl Builder<'_> {
    /// Finds where blocks start, and numbers the local variables that are used, densely.
    pub(super) fn survey(&mut self) -> Result<(), Untranslatable> {
        let Built { graph, locals, .. } = &mut self.built;
        for parameter in &graph.parameters {
            locals.push(Some(parameter.reg));
            // A long or a double takes two variables, but one register.
            if parameter.kind.is_wide() {
                locals.push(None);
            }
        }
        locals.resize(locals.len().max(self.code.max_locals.into()), None);

        let mut edges = 0;
        let mut bci = 0;
        while bci < self.code.bytes.len() {
            let (bytecode, next) = bytecode::decode(self.code.bytes, bci).map_err(|_| "Bad instruction")?;
            self.marks[bci] |= Marks::INSTRUCTION;
            match bytecode {
                Bytecode::MonitorEnter | Bytecode::MonitorExit => self.has_monitors = true,
                Bytecode::Load(_, local) | Bytecode::Store(_, local) | Bytecode::Increment(local, _) => {
                    let reg = locals.get_mut(usize::from(local)).ok_or("Illegal local variable number")?;
                    reg.get_or_insert_with(|| graph.new_register());
                }
                _ => bytecode.for_each_target(|target| {
                    edges += 1;
                    let target = usize::from(target);
                    self.marks[target] |= if target <= bci { Marks::BLOCK | Marks::LOOP } else { Marks::BLOCK };
                }),
            }
            bci = next;
        }

        for handler in self.code.handlers() {
            for bci in [handler.start_pc, handler.end_pc, handler.handler_pc] {
                *self.marks.get_mut(usize::from(bci)).ok_or("Illegal exception table range")? |= Marks::BLOCK;
            }
            if handler.catch_type != 0 {
                self.marks[usize::from(handler.handler_pc)] |= Marks::CATCH_TYPE;
            }
        }
        // The entry and the first bytecode's; the two sides of each branch; a range's two ends and its handler's two.
        self.reserve_blocks(2 + 2 * edges + 4 * self.code.handlers().len());
        Ok(())
    }

    /// Makes the entry block, which has what runs before the first bytecode.
    pub(super) fn prologue(&mut self) -> Result<(), Untranslatable> {
        self.block = self.new_block(Vec::new());
        self.built.graph.order.push(self.block);
        if let Some(threshold) = self.threshold {
            self.emit(self.instruction(Op::CountCall, &[]).with(Payload::Count(threshold)));
        }
        if self.source.replaced {
            self.step_for_debugger();
            self.emit(self.instruction(Op::Native, &[]));
        }
        if self.nesting.strategy == Strategy::Share {
            self.keep_references_apart();
        }

        let locked = self.source.is_synchronized().then(|| self.built.graph.new_register());
        self.built.variables = self.built.graph.registers;
        self.built.graph.pinned = (0..self.built.variables).collect();
        if let Some(object) = locked {
            self.lock = Some(monitors::lock(self.source, &mut self.built.graph, self.block, object));
            // For the block of the lock's handler.
            self.entries.push(Vec::new());
        }
        self.step_for_debugger();
        self.goto(0)
    }

    pub(super) fn fill_all(&mut self) -> Result<(), Untranslatable> {
        while let Some(Reverse(Waiting { call, bci, block })) = self.waiting.pop() {
            self.nesting.current = call;
            self.built.graph.order.push(block);
            match self.built.graph[block].code.first() {
                None => self.fill(block, bci)?,
                Some(catch) if catch.throws() => self.built.graph[block].handlers = self.handlers_of(catch.site.bci)?,
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// Translates the bytecodes from `start` to the end of the block.
    fn fill(&mut self, block: BlockId, start: u16) -> Result<(), Untranslatable> {
        self.block = block;
        self.site.bci = start;
        self.built.graph[block].code.reserve(8);
        self.stack.reset(&self.entries[block as usize], &mut self.built.graph);
        self.built.graph[block].handlers = self.handlers_of(start)?;
        if self.marks[usize::from(start)].contains(Marks::LOOP) {
            self.start_loop();
        }

        loop {
            let decoded = bytecode::decode(self.code.bytes, self.site.bci.into());
            let (bytecode, next) = decoded.map_err(|_| "Bad instruction")?;
            self.charge(1)?;
            if self.source.stepped {
                self.step();
            }
            self.translate(bytecode, next as u16)?;

            let has_ended = self.built.graph[self.block].code.last().is_some_and(|last| last.op.is(Properties::ENDS));
            if has_ended {
                return Ok(());
            }
            if self.marks[next] != Marks::INSTRUCTION {
                return self.goto(next as u16);
            }
            self.site.bci = next as u16;
        }
    }

    /// A frame can change its form only where the variables are all that it holds.
    fn start_loop(&mut self) {
        if !self.stack.is_empty() || self.nesting.current != CallId::NONE {
            return;
        }
        self.built.loops.push(LoopHeader { bci: self.site.bci, block: self.block });
        if let Some(threshold) = self.threshold {
            let start = threshold.saturating_mul(LOOP_FACTOR);
            self.emit(self.instruction(Op::CountLoop, &[]).with(Payload::Count(start)));
        }
    }

    /// Gives every value on the stack a slot, and reports the frame.
    fn step(&mut self) {
        self.settle(&mut []);
        let stack: Vec<_> = self.stack.registers().collect();
        let inputs: Vec<_> = stack.iter().map(|value| Operand::Reg(value.reg)).collect();
        let number = self.built.stacks.len() as u32;
        self.emit(self.instruction(Op::Step, &inputs).with(Payload::Step(number)));
        self.built.stacks.push(stack);
        // A method that has monitors may yet get a handler that releases them.
        if self.source.debugged && (self.has_monitors || !self.built.graph[self.block].handlers.is_empty()) {
            self.emit(self.instruction(Op::StopPoint, &[]));
        }
    }

    /// A step in the prologue, which comes before no bytecode.
    fn step_for_debugger(&mut self) {
        if self.source.debugged {
            let number = self.built.stacks.len() as u32;
            self.emit(self.instruction(Op::Step, &[]).with(Payload::Step(number)));
            self.built.stacks.push(Vec::new());
        }
    }

    /// Ends the block with an instruction that leads to these bytecode indices.
    pub(super) fn branch(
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

    pub(super) fn goto(&mut self, bci: u16) -> Result<(), Untranslatable> {
        self.branch(self.instruction(Op::Goto, &[]), [bci])
    }

    /// The block at a bytecode index, to be entered with these kinds on the operand stack.
    pub(super) fn block_at(&mut self, bci: u16, kinds: Vec<Kind>) -> Result<BlockId, Untranslatable> {
        self.charge(kinds.len() + 4)?;
        if !self.marks.get(usize::from(bci)).is_some_and(|marks| marks.contains(Marks::INSTRUCTION)) {
            return Err("Control flow leaves the code");
        }
        let key = BlockKey { copy: self.nesting.copy(), bci, catches: false };
        if let Some(&block) = self.blocks.get(&key) {
            let agrees = self.stacks_agree(&self.entries[block as usize], &kinds);
            return if agrees { Ok(block) } else { Err("Inconsistent operand stack") };
        }
        let block = self.new_block(kinds);
        self.blocks.insert(key, block);
        self.waiting.push(Reverse(Waiting { call: self.nesting.current, bci, block }));
        Ok(block)
    }

    /// Old verifiers let values of different types meet on the stack if nothing uses them, so verified
    /// code need only agree in depth.
    fn stacks_agree(&self, one: &[Kind], other: &[Kind]) -> bool {
        let are_alike =
            |(x, y): (&Kind, &Kind)| x.is_wide() == y.is_wide() && (*x == Kind::Reference) == (*y == Kind::Reference);
        one.len() == other.len() && (!self.source.unverified || one.iter().zip(other).all(are_alike))
    }

    /// Where an exception from the bytecode at an index goes (JVMS 2.10).
    fn handlers_of(&mut self, bci: u16) -> Result<Vec<Handler>, Untranslatable> {
        self.charge(self.code.handlers().len() / 8)?;
        let mut handlers = Vec::new();
        for entry in self.code.handlers() {
            if (entry.start_pc..entry.end_pc).contains(&bci) {
                let block = self.catch_at(entry.handler_pc)?;
                handlers.push(Handler { scope: 0, catch_type: entry.catch_type, block });
            }
        }
        self.charge(handlers.len())?;
        if let Some(lock) = self.lock {
            handlers.push(Handler::of_everything(lock.handler));
        }
        Ok(handlers)
    }

    /// A small block that takes the exception and goes on to the handler's code, which other code may reach too.
    fn catch_at(&mut self, bci: u16) -> Result<BlockId, Untranslatable> {
        let key = BlockKey { copy: self.nesting.copy(), bci, catches: true };
        if let Some(&block) = self.blocks.get(&key) {
            return Ok(block);
        }
        let id = self.new_block(Vec::new());
        let code = self.block_at(bci, vec![Kind::Reference])?;
        let exception = self.stack.home(0, &mut self.built.graph);
        let site = BytecodeSite { scope: 0, bci };
        let names_a_class = self.marks[usize::from(bci)].contains(Marks::CATCH_TYPE);
        let payload = if names_a_class { Payload::CatchType } else { Payload::None };

        let block = &mut self.built.graph[id];
        block.code.push(Instruction::new(Op::Catch, &[], site).with(payload).giving(Some(exception), Kind::Reference));
        block.goto(code, site);
        block.cold = true;
        self.blocks.insert(key, id);
        // Just before the handler's code, so that it needs no jump.
        self.waiting.push(Reverse(Waiting { call: self.nesting.current, bci: bci.saturating_sub(1), block: id }));
        Ok(id)
    }
}
