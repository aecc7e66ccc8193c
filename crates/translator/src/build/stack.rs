//! The operand stack at translation time: where each value is, and of what kind.
//!
//! An entry may be a constant, a local variable or a temporary. Between blocks, the entry at each
//! depth is in that depth's *home* register, so that all paths agree.

use classfile::Kind;
use smallvec::SmallVec;

use super::Builder;
use crate::Untranslatable;
use crate::graph::{Graph, Operand, Reg};
use crate::isa::Op;

pub type Entry = (Operand, Kind);

/// Most methods are small enough that none of this is allocated.
#[derive(Default)]
pub struct Stack {
    entries: SmallVec<[Entry; 16]>,
    /// How many entries name each register.
    mentions: SmallVec<[u32; 64]>,
    homes: SmallVec<[Reg; 8]>,
    /// Temporaries that may be free; each is checked before it is used.
    spare: SmallVec<[Reg; 32]>,
    is_temporary: SmallVec<[bool; 64]>,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn kinds(&self) -> Vec<Kind> {
        self.entries.iter().map(|entry| entry.1).collect()
    }

    pub fn registers(&self) -> impl Iterator<Item = (Reg, Kind)> {
        self.entries.iter().filter_map(|&(operand, kind)| Some((operand.reg()?, kind)))
    }

    pub fn home(&mut self, depth: usize, graph: &mut Graph) -> Reg {
        while self.homes.len() <= depth {
            self.homes.push(graph.new_register());
        }
        self.homes[depth]
    }

    /// Starts a block.
    pub fn reset(&mut self, kinds: &[Kind], graph: &mut Graph) {
        while self.pop().is_ok() {}
        for (depth, &kind) in kinds.iter().enumerate() {
            let home = self.home(depth, graph);
            self.push(Operand::Reg(home), kind);
        }
    }

    pub fn mentions(&self, reg: Reg) -> bool {
        self.mentions.get(reg as usize).is_some_and(|&count| count > 0)
    }

    pub fn is_temporary(&self, reg: Reg) -> bool {
        self.is_temporary.get(reg as usize) == Some(&true)
    }

    #[inline]
    fn count(&mut self, operand: Operand, change: i32) {
        let Operand::Reg(reg) = operand else { return };
        if self.mentions.len() <= reg as usize {
            self.mentions.resize(reg as usize + 32, 0);
        }
        self.mentions[reg as usize] = self.mentions[reg as usize].wrapping_add_signed(change);
        if self.mentions[reg as usize] == 0 && self.is_temporary(reg) {
            self.spare.push(reg);
        }
    }

    #[inline]
    pub fn push(&mut self, operand: Operand, kind: Kind) {
        self.count(operand, 1);
        self.entries.push((operand, kind));
    }

    #[inline]
    pub fn pop(&mut self) -> Result<Entry, Untranslatable> {
        let entry = self.entries.pop().ok_or("Operand stack underflow")?;
        self.count(entry.0, -1);
        Ok(entry)
    }

    fn replace(&mut self, depth: usize, operand: Operand) {
        let old = std::mem::replace(&mut self.entries[depth].0, operand);
        self.count(operand, 1);
        self.count(old, -1);
    }

    /// A register that no entry names. It may be one that was just popped.
    pub fn temporary(&mut self, graph: &mut Graph) -> Reg {
        while let Some(reg) = self.spare.pop() {
            if !self.mentions(reg) {
                return reg;
            }
        }
        self.fresh(graph)
    }

    /// A register that nothing uses yet.
    pub fn fresh(&mut self, graph: &mut Graph) -> Reg {
        let reg = graph.new_register();
        self.is_temporary.resize(reg as usize, false);
        self.is_temporary.push(true);
        reg
    }

    /// Copies the top `copied` words to below the `skipped` words under them: the `dup` family.
    pub fn duplicate(&mut self, copied: usize, skipped: usize) -> Result<(), Untranslatable> {
        let top = self.depth_below(self.entries.len(), copied)?;
        let place = self.depth_below(top, skipped)?;
        for offset in 0..self.entries.len() - top {
            let entry = self.entries[top + 2 * offset];
            self.count(entry.0, 1);
            self.entries.insert(place + offset, entry);
        }
        Ok(())
    }

    pub fn discard(&mut self, words: usize) -> Result<(), Untranslatable> {
        let depth = self.depth_below(self.entries.len(), words)?;
        (depth..self.entries.len()).try_for_each(|_| self.pop().map(drop))
    }

    /// The depth that is `words` of the JVMS's words below `depth`; a long or double is two.
    fn depth_below(&self, mut depth: usize, mut words: usize) -> Result<usize, Untranslatable> {
        while words > 0 {
            depth = depth.checked_sub(1).ok_or("Operand stack underflow")?;
            words = words.checked_sub(self.entries[depth].1.slots().into()).ok_or("Bad type on operand stack")?;
        }
        Ok(depth)
    }
}

impl Builder<'_> {
    pub(super) fn pop(&mut self, expected: Kind) -> Result<Operand, Untranslatable> {
        let (operand, kind) = self.stack.pop()?;
        let fits = kind.is_wide() == expected.is_wide() && (expected != Kind::Reference || kind == Kind::Reference);
        if fits { Ok(operand) } else { Err("Bad type on operand stack") }
    }

    /// Emits an instruction and pushes its result.
    pub(super) fn produce(&mut self, op: Op, inputs: &[Operand], kind: Kind) {
        let result = (kind != Kind::Void).then(|| self.stack.temporary(&mut self.built.graph));
        self.emit(self.instruction(op, inputs).giving(result, kind.on_stack()));
        if let Some(result) = result {
            self.stack.push(Operand::Reg(result), kind.on_stack());
        }
    }

    pub(super) fn copy(&mut self, to: Reg, from: Operand, kind: Kind) {
        self.emit(self.instruction(Op::Move, &[from]).giving(Some(to), kind));
    }

    /// `reg` is about to change, so the entries that name it get a copy. `popped` is still needed.
    pub(super) fn preserve(&mut self, reg: Reg, popped: Option<Operand>) -> Result<(), Untranslatable> {
        if !self.stack.mentions(reg) {
            return Ok(());
        }
        self.charge(self.stack.entries.len() / 16)?;
        let mut saved = self.stack.temporary(&mut self.built.graph);
        if popped == Some(Operand::Reg(saved)) {
            saved = self.stack.fresh(&mut self.built.graph);
        }
        let mut kind = Kind::Void;
        for depth in 0..self.stack.entries.len() {
            if self.stack.entries[depth].0 == Operand::Reg(reg) {
                kind = self.stack.entries[depth].1;
                self.stack.replace(depth, Operand::Reg(saved));
            }
        }
        self.copy(saved, Operand::Reg(reg), kind);
        Ok(())
    }

    /// Writes the last instruction's result straight to `to`, if that is `value` and nothing else needs it.
    pub(super) fn redirect(&mut self, value: Operand, to: Reg) -> bool {
        let spent = value.reg().is_some_and(|reg| self.stack.is_temporary(reg) && !self.stack.mentions(reg));
        let last = self.built.graph[self.block].code.last_mut().filter(|last| spent && last.result == value.reg());
        last.map(|last| last.result = Some(to)).is_some()
    }

    /// Moves every entry to its home. `popped` are operands that are still to be used.
    pub(super) fn settle(&mut self, popped: &mut [Operand]) {
        let depths = 0..self.stack.entries.len();
        if depths.is_empty() {
            return;
        }
        self.stack.home(depths.end - 1, &mut self.built.graph);
        // A home that is about to be overwritten may hold a value that is wanted elsewhere.
        let displaced: Vec<usize> =
            depths.filter(|&depth| self.stack.entries[depth].0 != Operand::Reg(self.stack.homes[depth])).collect();
        for &depth in &displaced {
            let home = Operand::Reg(self.stack.homes[depth]);
            if self.stack.mentions(self.stack.homes[depth]) || popped.contains(&home) {
                let saved = self.stack.fresh(&mut self.built.graph);
                let mut kind = self.entries[self.block as usize].get(depth).copied().unwrap_or(Kind::Int);
                for &other in &displaced {
                    if self.stack.entries[other].0 == home {
                        kind = self.stack.entries[other].1;
                        self.stack.replace(other, Operand::Reg(saved));
                    }
                }
                popped
                    .iter_mut()
                    .filter(|operand| **operand == home)
                    .for_each(|operand| *operand = Operand::Reg(saved));
                self.copy(saved, home, kind);
            }
        }
        // The top goes first, since the last instruction may be able to write it directly.
        for &depth in displaced.iter().rev() {
            let ((value, kind), home) = (self.stack.entries[depth], self.stack.homes[depth]);
            self.stack.replace(depth, Operand::Reg(home));
            if popped.contains(&value) || !self.redirect(value, home) {
                self.copy(home, value, kind);
            }
        }
    }
}
