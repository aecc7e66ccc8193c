//! The operand stack at translation time: where each value is, and of what kind.
//!
//! An entry may be a constant, a local variable or a temporary. Between blocks, the entry at each
//! depth is in that depth's *home* register, so that all paths agree.

use classfile::Kind;
use smallvec::SmallVec;

use crate::graph::{Graph, Operand, Reg, Typed};
use crate::source::Untranslatable;

#[derive(Clone, Copy)]
pub struct Entry {
    pub operand: Operand,
    pub kind: Kind,
}

#[derive(Clone, Copy, Default)]
struct Usage {
    /// How many entries name the register.
    mentions: u32,
    is_temporary: bool,
}

/// Most methods are small enough that none of this is allocated.
#[derive(Default)]
pub struct Stack {
    entries: SmallVec<[Entry; 16]>,
    /// By register. It grows as registers are first mentioned.
    usages: SmallVec<[Usage; 64]>,
    homes: SmallVec<[Reg; 8]>,
    /// Temporaries that may be free; each is checked before it is used.
    spare: SmallVec<[Reg; 32]>,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.entries.len()
    }

    pub fn top_kind(&self) -> Option<Kind> {
        self.entries.last().map(|entry| entry.kind)
    }

    pub fn kinds(&self) -> Vec<Kind> {
        self.entries.iter().map(|entry| entry.kind).collect()
    }

    pub fn registers(&self) -> impl Iterator<Item = Typed> {
        self.entries.iter().filter_map(|entry| Some(Typed { reg: entry.operand.reg()?, kind: entry.kind }))
    }

    pub fn home(&mut self, depth: usize, graph: &mut Graph) -> Reg {
        while self.homes.len() <= depth {
            self.homes.push(graph.new_register());
        }
        self.homes[depth]
    }

    /// The depths whose entry is not in its home.
    pub fn displaced(&mut self, graph: &mut Graph) -> Vec<usize> {
        let mut displaced = Vec::new();
        for depth in 0..self.entries.len() {
            if Operand::Reg(self.home(depth, graph)) != self.entries[depth].operand {
                displaced.push(depth);
            }
        }
        displaced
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
        self.usages.get(reg as usize).is_some_and(|usage| usage.mentions > 0)
    }

    pub fn is_temporary(&self, reg: Reg) -> bool {
        self.usages.get(reg as usize).is_some_and(|usage| usage.is_temporary)
    }

    #[inline]
    fn usage(&mut self, reg: Reg) -> &mut Usage {
        if self.usages.len() <= reg as usize {
            self.cover(reg);
        }
        &mut self.usages[reg as usize]
    }

    #[cold]
    fn cover(&mut self, reg: Reg) {
        self.usages.resize(reg as usize + 4, Usage::default());
    }

    #[inline]
    fn add_mention(&mut self, operand: Operand) {
        if let Operand::Reg(reg) = operand {
            self.usage(reg).mentions += 1;
        }
    }

    /// A temporary that has no mention left may be used again.
    #[inline]
    fn drop_mention(&mut self, operand: Operand) {
        let Operand::Reg(reg) = operand else { return };
        let usage = &mut self.usages[reg as usize];
        usage.mentions -= 1;
        if usage.mentions == 0 && usage.is_temporary {
            self.spare.push(reg);
        }
    }

    #[inline]
    pub fn push(&mut self, operand: Operand, kind: Kind) {
        self.add_mention(operand);
        self.entries.push(Entry { operand, kind });
    }

    #[inline]
    pub fn pop(&mut self) -> Result<Entry, Untranslatable> {
        let entry = self.entries.pop().ok_or("Operand stack underflow")?;
        self.drop_mention(entry.operand);
        Ok(entry)
    }

    /// Gives an entry another operand. The result is what it was.
    pub fn replace(&mut self, depth: usize, operand: Operand) -> Entry {
        let old = self.entries[depth];
        self.entries[depth].operand = operand;
        self.add_mention(operand);
        self.drop_mention(old.operand);
        old
    }

    /// Makes the entries at these depths that name `old` name `new`. The result is their kind, if there are any.
    pub fn rename(&mut self, depths: impl Iterator<Item = usize>, old: Reg, new: Reg) -> Option<Kind> {
        let mut kind = None;
        for depth in depths {
            if self.entries[depth].operand == Operand::Reg(old) {
                kind = Some(self.replace(depth, Operand::Reg(new)).kind);
            }
        }
        kind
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
        self.usage(reg).is_temporary = true;
        reg
    }

    /// Copies the top `copied` words to below the `skipped` words under them: the `dup` family.
    pub fn duplicate(&mut self, copied: usize, skipped: usize) -> Result<(), Untranslatable> {
        let top = self.depth_below(self.entries.len(), copied)?;
        let place = self.depth_below(top, skipped)?;
        for offset in 0..self.entries.len() - top {
            // Each copy that has been inserted has moved the originals up by one.
            let entry = self.entries[top + 2 * offset];
            self.add_mention(entry.operand);
            self.entries.insert(place + offset, entry);
        }
        Ok(())
    }

    /// `pop` and `pop2`.
    pub fn discard(&mut self, words: usize) -> Result<(), Untranslatable> {
        let depth = self.depth_below(self.entries.len(), words)?;
        while self.entries.len() > depth {
            self.pop()?;
        }
        Ok(())
    }

    /// The depth that is `words` of the JVMS's words below `depth`; a long or double is two.
    fn depth_below(&self, mut depth: usize, mut words: usize) -> Result<usize, Untranslatable> {
        while words > 0 {
            depth = depth.checked_sub(1).ok_or("Operand stack underflow")?;
            words = words.checked_sub(self.entries[depth].kind.slots().into()).ok_or("Bad type on operand stack")?;
        }
        Ok(depth)
    }
}
