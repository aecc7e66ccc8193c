//! Follows a locked object through the copies that code makes of it.

use smallvec::SmallVec;

use crate::graph::{Instruction, Operand, Reg};

// These keep the work linear in the size of the method.
const MAX_NAMES: usize = 16;
/// How far before a `monitorenter` to look for copies of its object.
const LOOK_BACK: usize = 16;

/// The operands that surely have one object as their value.
#[derive(Clone)]
pub struct Names(SmallVec<[Operand; 4]>);

impl Names {
    /// The names of an object after some code, as far as the moves at the end of that code show them.
    pub fn after(code: &[Instruction], object: Operand) -> Self {
        let recent = &code[code.len().saturating_sub(LOOK_BACK)..];
        // Back along the moves that made `object`, to where its value first had a name.
        let mut origin = object;
        let mut since = 0;
        for (index, instruction) in recent.iter().enumerate().rev() {
            if instruction.result.is_some_and(|result| origin == Operand::Reg(result)) {
                let Some(moved) = instruction.moved() else {
                    since = index + 1;
                    break;
                };
                origin = moved;
            }
        }
        let mut names = Self(SmallVec::from_slice(&[origin]));
        recent[since..].iter().for_each(|instruction| names.follow(instruction));
        names
    }

    pub fn contains(&self, operand: Operand) -> bool {
        self.0.contains(&operand)
    }

    pub fn lowest_register(&self) -> Option<Reg> {
        self.0.iter().filter_map(|name| name.reg()).min()
    }

    /// An instruction's result is a name if it is a copy of one, and otherwise is one no more.
    pub fn follow(&mut self, instruction: &Instruction) {
        let Some(result) = instruction.result.map(Operand::Reg) else { return };
        let is_copy = instruction.moved().is_some_and(|moved| self.0.contains(&moved));
        self.0.retain(|name| *name != result);
        if is_copy {
            self.0.truncate(MAX_NAMES - 1);
            self.0.push(result);
        }
    }

    /// Keeps the names that hold on another path too, and says whether any was lost.
    pub fn meet(&mut self, other: &Self) -> bool {
        let before = self.0.len();
        self.0.retain(|name| other.0.contains(name));
        self.0.len() < before
    }
}
