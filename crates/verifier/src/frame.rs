//! The types of a method's local variables and operand stack at one instruction, and the checked ways to change them.

use crate::failure::{Flaw, Result, require};
use crate::method::Method;
use crate::types::Type;

#[derive(Clone, Default)]
pub(crate) struct Frame {
    /// Only as long as it needs to be: the variables past its end are `TOP`.
    pub locals: Vec<Type>,
    pub stack: Vec<Type>,
    /// `flagThisUninit`: this is a constructor, and it may not have called another yet.
    pub this_uninitialized: bool,
}

impl Frame {
    #[inline]
    pub fn local(&self, index: usize) -> Type {
        self.locals.get(index).copied().unwrap_or(Type::TOP)
    }

    /// Overwriting half of a `long` or `double` leaves the other half behind, harmlessly: a load needs both.
    #[inline]
    pub fn set_local(&mut self, index: usize, value: Type) {
        if index >= self.locals.len() {
            self.locals.resize(index + 1, Type::TOP);
        }
        self.locals[index] = value;
    }

    pub fn size(&self) -> usize {
        self.locals.len() + self.stack.len()
    }

    pub fn types_mut(&mut self) -> impl Iterator<Item = &mut Type> {
        self.locals.iter_mut().chain(&mut self.stack)
    }
}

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
