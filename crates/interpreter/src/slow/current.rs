//! What the slow path asks about the instruction at which the fast path has stopped.

use runtime::{Activation, ClassRef, CodeRef, CodeTables, Handle, Result, Thread, UNIT, errors};

use crate::machine::Machine;
use crate::tables::{Tables, class_of};

impl Machine {
    pub(super) fn code(&self) -> CodeRef {
        self.frame.code().expect("a frame that runs has code")
    }

    pub(super) fn unit(&self) -> usize {
        (self.ip.offset() - self.code().entry()) as usize / UNIT
    }

    pub(super) fn is_in_first_form(&self) -> bool {
        self.code().method.first_form() == Some(self.code())
    }

    /// The bytecode that the current instruction came from.
    pub(super) fn activation(&self) -> Activation {
        Tables::of(self.code()).activation(self.unit()).0
    }

    /// The instruction's class.
    pub(super) fn class(&self) -> ClassRef {
        class_of(self.ip.c() & !7)
    }

    /// The instruction's first input, which must be an object.
    pub(super) fn operand<'s>(&self, thread: &mut Thread<'s>) -> Result<Handle<'s>> {
        let object = self.object(self.ip.b()).map(|object| thread.root(object));
        object.ok_or_else(|| thread.throw_bare(errors::NULL_POINTER))
    }

    /// Gives an instruction of one unit its result, and steps over it.
    pub(super) fn complete(&mut self, result: u32) {
        self.produce(result.into());
        self.ip = self.ip.after(1);
    }
}
