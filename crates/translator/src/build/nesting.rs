//! Which calls of subroutines are running where the builder is.

use classfile::Kind;
use hashbrown::HashMap;

use crate::graph::BlockId;

/// How `jsr` and `ret` are translated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// Each call gets a copy of the subroutine, so no frame holds a return address. Nested calls multiply the copies.
    Copy,
    /// A subroutine is translated once. A return address is the number of a call, and `ret` is a switch on that.
    Share,
}

/// A call of a subroutine, numbered from one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CallId(u32);

impl CallId {
    /// The method's own code.
    pub const NONE: Self = Self(0);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Call {
    /// The call in whose subroutine the `jsr` is.
    pub caller: CallId,
    pub start: u16,
    pub return_to: u16,
}

/// The calls and the `ret`s of a shared subroutine that have been met so far. Each `ret` has a case for each call.
#[derive(Default)]
pub struct SharedSubroutine {
    pub calls: Vec<Call>,
    pub exits: Vec<SubroutineExit>,
}

#[derive(Clone)]
pub struct SubroutineExit {
    /// The block that the `ret` ends.
    pub block: BlockId,
    pub stack: Vec<Kind>,
}

pub struct Nesting {
    pub strategy: Strategy,
    /// The innermost call on the path by which the current block was first reached.
    pub current: CallId,
    calls: Vec<Call>,
    /// By the bytecode index of their start.
    pub shared: HashMap<u16, SharedSubroutine>,
}

impl Nesting {
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, current: CallId::NONE, calls: Vec::new(), shared: HashMap::new() }
    }

    /// Which copy of the code the builder is in.
    pub fn copy(&self) -> CallId {
        if self.strategy == Strategy::Copy { self.current } else { CallId::NONE }
    }

    pub fn calls(&self) -> usize {
        self.calls.len()
    }

    /// The calls that are running, innermost first.
    pub fn active(&self) -> impl Iterator<Item = Call> {
        std::iter::successors(self.get(self.current), |call| self.get(call.caller))
    }

    fn get(&self, CallId(number): CallId) -> Option<Call> {
        Some(self.calls[number.checked_sub(1)? as usize])
    }

    pub fn find(&self, call: Call) -> Option<CallId> {
        let index = self.calls.iter().position(|&known| known == call)?;
        Some(CallId(index as u32 + 1))
    }

    pub fn add(&mut self, call: Call) -> CallId {
        self.calls.push(call);
        CallId(self.calls.len() as u32)
    }
}
