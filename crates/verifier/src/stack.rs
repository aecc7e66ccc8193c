//! The checked ways to change the operand stack, and the errors for a wrong type.

use crate::failure::{Flaw, Result, require};
use crate::method::Method;
use crate::types::Type;

const BAD_OPERAND: &str = "Bad type on operand stack";

impl Method<'_, '_> {
    #[inline]
    pub fn check_stack_size(&self) -> Result {
        require(self.frame.stack.len() <= self.code.max_stack.into(), "Operand stack overflow")
    }

    #[inline]
    pub fn push(&mut self, value: Type) -> Result {
        value.append_to(&mut self.frame.stack);
        self.check_stack_size()
    }

    /// Pops one unit, of whatever type.
    #[inline]
    pub fn pop_any(&mut self) -> Result<Type> {
        self.frame.stack.pop().ok_or_else(|| Flaw::new("Operand stack underflow"))
    }

    #[inline]
    pub fn pop_unit(&mut self, expected: Type) -> Result<Type> {
        let found = self.pop_any()?;
        if self.context.is_assignable(found, expected)? { Ok(found) } else { Err(self.bad_operand(found, expected)) }
    }

    /// Pops a value that is assignable to `expected`, and returns its own type.
    #[inline]
    pub fn pop(&mut self, expected: Type) -> Result<Type> {
        if let Some(half) = expected.second_half() {
            self.pop_unit(half)?;
        }
        self.pop_unit(expected)
    }

    /// Pops a reference, which may be to an uninitialized object.
    #[inline]
    pub fn pop_reference(&mut self) -> Result<Type> {
        let found = self.pop_any()?;
        if found.is_reference() { Ok(found) } else { Err(self.mismatch(BAD_OPERAND, found, "reference type")) }
    }

    /// The type just popped, `found`, is not an `expected`.
    #[cold]
    pub fn bad_operand(&self, found: Type, expected: Type) -> Box<Flaw> {
        self.mismatch(BAD_OPERAND, found, &self.context.names.describe(expected))
    }

    #[cold]
    pub fn mismatch(&self, message: &str, found: Type, expected: &str) -> Box<Flaw> {
        self.mismatch_at(message, found, &format!("stack[{}]", self.frame.stack.len()), expected)
    }

    #[cold]
    pub fn bad_local(&self, index: usize, expected: &str) -> Box<Flaw> {
        self.mismatch_at("Bad local variable type", self.frame.local(index), &format!("locals[{index}]"), expected)
    }

    #[cold]
    pub fn mismatch_at(&self, message: &str, found: Type, place: &str, expected: &str) -> Box<Flaw> {
        let found = self.context.names.describe(found);
        Flaw::because(message, format!("Type {found} (current frame, {place}) is not assignable to {expected}"))
    }
}
