//! `jsr` and `ret` (JVMS 4.10.2.5), by either [`Strategy`].
//!
//! Copies are ordinary code, which the optimizer can take. Subroutines are shared only where there would be too many.

use classfile::Kind;
use classfile::bytecode::{self, Bytecode};

use super::builder::{Builder, TOO_COMPLEX};
use super::nesting::{Call, Strategy, SubroutineExit};
use crate::graph::Operand;
use crate::isa::Op;
use crate::source::Untranslatable;

const MAX_COPIES: usize = 256;

impl Builder<'_> {
    /// `jsr`.
    pub(super) fn call_subroutine(&mut self, start: u16, return_to: u16) -> Result<(), Untranslatable> {
        match self.nesting.strategy {
            Strategy::Copy => self.enter_copy(start, return_to)?,
            Strategy::Share => self.enter_shared(start, return_to)?,
        }
        self.goto(start)
    }

    /// `ret`.
    pub(super) fn leave_subroutine(&mut self, local: u16) -> Result<(), Untranslatable> {
        let call = self.call_left_by(local)?;
        match self.nesting.strategy {
            Strategy::Copy => {
                self.nesting.current = call.caller;
                self.goto(call.return_to)
            }
            Strategy::Share => self.leave_shared(call.start, local),
        }
    }

    /// A `ret` may leave several subroutines at once. A subroutine starts by storing its return address,
    /// so the variable tells which.
    fn call_left_by(&mut self, local: u16) -> Result<Call, Untranslatable> {
        let mut searched = 0;
        let found = self.nesting.active().find(|call| {
            searched += 1;
            let first = bytecode::decode(self.code.bytes, call.start.into());
            matches!(first, Ok((Bytecode::Store(_, stored), _)) if stored == local)
        });
        self.charge(searched / 4)?;
        found.or(self.nesting.active().next()).ok_or("Illegal return from subroutine")
    }

    fn enter_copy(&mut self, start: u16, return_to: u16) -> Result<(), Untranslatable> {
        // A subroutine cannot recurse: if it seems to be active, it was left by a jump or an exception.
        let abandoned = self.nesting.active().find(|call| call.start == start);
        let caller = abandoned.map_or(self.nesting.current, |call| call.caller);
        let call = Call { caller, start, return_to };
        self.nesting.current = self.nesting.find(call).unwrap_or_else(|| self.nesting.add(call));
        if self.nesting.calls() > MAX_COPIES {
            return Err(TOO_COMPLEX);
        }
        // The return address, which nothing will read.
        self.stack.push(Operand::ZERO, Kind::Reference);
        Ok(())
    }

    /// A variable that a shared subroutine leaves alone may hold a reference for one caller and a number for another,
    /// which no map could describe. So each variable gets a second register, which always holds a reference or null.
    pub(super) fn keep_references_apart(&mut self) {
        let variables = self.built.graph.registers;
        self.reference_distance = variables;
        self.built.graph.registers += variables;
        for reg in 0..variables {
            let parameter = self.built.graph.parameters.get(reg as usize);
            let is_reference = parameter.is_some_and(|parameter| parameter.kind == Kind::Reference);
            let first_value = if is_reference { Operand::Reg(reg) } else { Operand::ZERO };
            self.copy(reg + variables, first_value, Kind::Reference);
        }
    }

    /// The kind that an `astore` stores. A shared subroutine's return address is an `int`.
    pub(super) fn kind_of_astore(&self) -> Kind {
        let is_address = self.nesting.strategy == Strategy::Share && self.stack.top_kind() == Some(Kind::Int);
        if is_address { Kind::Int } else { Kind::Reference }
    }

    fn enter_shared(&mut self, start: u16, return_to: u16) -> Result<(), Untranslatable> {
        let call = Call { caller: self.nesting.current, start, return_to };
        let subroutine = self.nesting.shared.entry(start).or_default();
        let number = subroutine.calls.len();
        subroutine.calls.push(call);
        for exit in subroutine.exits.clone() {
            self.add_case(&exit, number, call)?;
        }
        self.nesting.current = self.nesting.add(call);
        self.stack.push(Operand::int(number as i32), Kind::Int);
        Ok(())
    }

    fn leave_shared(&mut self, start: u16, local: u16) -> Result<(), Untranslatable> {
        let address = self.built.locals.get(usize::from(local)).copied().flatten();
        let address = Operand::Reg(address.ok_or("Illegal return from subroutine")?);
        self.branch(self.instruction(Op::TableSwitch, &[address]), [])?;

        let exit = SubroutineExit { block: self.block, stack: self.stack.kinds() };
        let subroutine = self.nesting.shared.entry(start).or_default();
        subroutine.exits.push(exit.clone());
        for (number, call) in subroutine.calls.clone().into_iter().enumerate() {
            self.add_case(&exit, number, call)?;
        }
        Ok(())
    }

    /// Lets a `ret` go back to the call with this number.
    fn add_case(&mut self, exit: &SubroutineExit, number: usize, call: Call) -> Result<(), Untranslatable> {
        self.nesting.current = call.caller;
        let after_call = self.block_at(call.return_to, exit.stack.clone())?;
        let block = &mut self.built.graph[exit.block];
        if block.targets.is_empty() {
            // The default, which verified code never takes.
            block.targets.push(after_call);
        }
        block.targets.push(after_call);
        block.code.last_mut().expect("it ends with the switch").inputs.push(Operand::int(number as i32));
        Ok(())
    }
}
