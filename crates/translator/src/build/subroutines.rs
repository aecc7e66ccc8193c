//! `jsr` and `ret` (JVMS 4.10.2.5). Each call gets a copy of the subroutine, so no frame holds a return address.

use classfile::Kind;
use classfile::bytecode::{self, Bytecode};

use super::Builder;
use crate::Untranslatable;
use crate::graph::Operand;

/// One call of a subroutine. Number 0 stands for the method's own code.
#[derive(Clone, Copy, Default)]
pub struct Subroutine {
    caller: u32,
    start: u16,
    return_to: u16,
}

impl Builder<'_> {
    fn active_subroutines(&self) -> impl Iterator<Item = Subroutine> {
        let first = Some(self.subroutine).filter(|&index| index != 0);
        let caller = |&index: &u32| Some(self.subroutines[index as usize].caller).filter(|&index| index != 0);
        std::iter::successors(first, caller).map(|index| self.subroutines[index as usize])
    }

    /// `jsr`: the subroutine is translated anew for this call, so the return address is never needed.
    pub(super) fn call_subroutine(&mut self, start: u16, return_to: u16) -> Result<(), Untranslatable> {
        self.charge(self.subroutines.len() / 4)?;
        // A subroutine cannot recurse: if it seems to be active, it was left by a jump or an exception.
        let caller =
            self.active_subroutines().find(|active| active.start == start).map_or(self.subroutine, |it| it.caller);
        let known = self.subroutines.iter().skip(1).position(|it| (it.caller, it.return_to) == (caller, return_to));
        self.subroutine = 1 + known.unwrap_or_else(|| {
            self.subroutines.push(Subroutine { caller, start, return_to });
            self.subroutines.len() - 2
        }) as u32;
        self.stack.push(Operand::Const(0), Kind::Reference);
        self.goto(start)
    }

    /// `ret`, which may leave several subroutines at once: the variable tells which.
    pub(super) fn leave_subroutine(&mut self, local: u16) -> Result<(), Untranslatable> {
        let stores_here = |active: &Subroutine| matches!(bytecode::decode(self.code.bytes, active.start.into()), Ok((Bytecode::Store(_, to), _)) if to == local);
        let left = self.active_subroutines().find(stores_here).or(self.active_subroutines().next());
        let left = left.ok_or("Illegal return from subroutine")?;
        self.subroutine = left.caller;
        self.goto(left.return_to)
    }
}
