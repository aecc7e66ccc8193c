//! Taking operands from the stack and giving results to it, and the moves that keep its entries true.

use classfile::Kind;
use smallvec::SmallVec;

use super::builder::Builder;
use crate::graph::{Instruction, Operand, Reg};
use crate::isa::Op;
use crate::source::Untranslatable;

impl Builder<'_> {
    pub(super) fn pop(&mut self, expected: Kind) -> Result<Operand, Untranslatable> {
        let entry = self.stack.pop()?;
        // Even unverified code must not pass a number off as a reference.
        let forges_reference = expected == Kind::Reference && entry.kind != Kind::Reference;
        if forges_reference || entry.kind.is_wide() != expected.is_wide() {
            return Err("Bad type on operand stack");
        }
        Ok(entry.operand)
    }

    /// Pops operands of these kinds, of which the last is on top.
    pub(super) fn pop_all(&mut self, kinds: &[Kind]) -> Result<SmallVec<[Operand; 8]>, Untranslatable> {
        let mut operands = SmallVec::from_elem(Operand::ZERO, kinds.len());
        for (operand, &kind) in operands.iter_mut().zip(kinds).rev() {
            *operand = self.pop(kind)?;
        }
        Ok(operands)
    }

    /// Emits an instruction and pushes its result.
    pub(super) fn produce(&mut self, op: Op, inputs: &[Operand], kind: Kind) {
        let result = (kind != Kind::Void).then(|| self.stack.temporary(&mut self.built.graph));
        self.emit(self.instruction(op, inputs).giving(result, kind.on_stack()));
        if let Some(result) = result {
            self.stack.push(Operand::Reg(result), kind.on_stack());
        }
    }

    /// Pops the inputs of an instruction, emits it, and pushes its result.
    pub(super) fn operate(&mut self, op: Op, inputs: &[Kind], result: Kind) -> Result<(), Untranslatable> {
        let inputs = self.pop_all(inputs)?;
        self.produce(op, &inputs, result);
        Ok(())
    }

    pub(super) fn copy(&mut self, to: Reg, from: Operand, kind: Kind) {
        self.emit(Instruction::copy(to, kind, from, self.site));
    }

    /// Gets a value that has been popped into a register. If the last instruction has just made the
    /// value, and nothing else needs it, that instruction writes there at once.
    pub(super) fn assign(&mut self, to: Reg, value: Operand, kind: Kind) {
        match self.maker_of(value) {
            Some(maker) => maker.result = Some(to),
            None => self.copy(to, value, kind),
        }
    }

    /// The last instruction, if its result is a value that has been popped and is on the stack no more.
    pub(super) fn maker_of(&mut self, value: Operand) -> Option<&mut Instruction> {
        let reg = value.reg()?;
        if !self.stack.is_temporary(reg) || self.stack.mentions(reg) {
            return None;
        }
        self.built.graph[self.block].code.last_mut().filter(|last| last.result == Some(reg))
    }

    /// `reg` is about to change, so the entries that name it get a copy. `popped` is still needed.
    pub(super) fn preserve(&mut self, reg: Reg, popped: Option<Operand>) -> Result<(), Untranslatable> {
        if !self.stack.mentions(reg) {
            return Ok(());
        }
        self.charge(self.stack.depth() / 16)?;
        let mut saved = self.stack.temporary(&mut self.built.graph);
        if popped == Some(Operand::Reg(saved)) {
            saved = self.stack.fresh(&mut self.built.graph);
        }
        let kind = self.stack.rename(0..self.stack.depth(), reg, saved).unwrap_or(Kind::Void);
        self.copy(saved, Operand::Reg(reg), kind);
        Ok(())
    }

    /// Moves every entry to its home. `popped` are operands that are still to be used.
    pub(super) fn settle(&mut self, popped: &mut [Operand]) {
        if self.stack.is_empty() {
            return;
        }
        let displaced = self.stack.displaced(&mut self.built.graph);
        for &depth in &displaced {
            self.vacate_home(depth, &displaced, popped);
        }
        // The top goes first, since the last instruction may be able to write it directly.
        for &depth in displaced.iter().rev() {
            let home = self.stack.home(depth, &mut self.built.graph);
            let entry = self.stack.replace(depth, Operand::Reg(home));
            if popped.contains(&entry.operand) {
                self.copy(home, entry.operand, entry.kind);
            } else {
                self.assign(home, entry.operand, entry.kind);
            }
        }
    }

    /// A home that is about to be overwritten may hold a value that is wanted elsewhere, which then gets a copy.
    fn vacate_home(&mut self, depth: usize, displaced: &[usize], popped: &mut [Operand]) {
        let home = self.stack.home(depth, &mut self.built.graph);
        if !self.stack.mentions(home) && !popped.contains(&Operand::Reg(home)) {
            return;
        }
        let saved = self.stack.fresh(&mut self.built.graph);
        let kind_on_stack = self.stack.rename(displaced.iter().copied(), home, saved);
        let kind_on_entry = self.entries[self.block as usize].get(depth).copied();
        for operand in popped {
            if *operand == Operand::Reg(home) {
                *operand = Operand::Reg(saved);
            }
        }
        self.copy(saved, Operand::Reg(home), kind_on_stack.or(kind_on_entry).unwrap_or(Kind::Int));
    }
}
