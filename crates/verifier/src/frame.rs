//! The types of a method's local variables and operand stack at one instruction.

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
