//! Register code as the runtime sees it: enough to walk a stack and to find its references.
#![allow(unsafe_code)] // A frame names its code by an offset.

use std::any::Any;

use crate::{Kind, Meta, MethodRef};

/// The bytes of an instruction, or of each unit of a longer one.
pub const UNIT: usize = 16;

pub type CodeRef = Meta<Code>;

/// One translation of a method. Its instructions follow it in memory.
#[repr(C, align(16))]
pub struct Code {
    pub method: MethodRef,
    /// The method of the first edition, whose entry leads here.
    pub original: MethodRef,
    /// The slots of a frame.
    pub frame_size: u32,
    pub tables: Box<dyn CodeTables>,
}

/// A method that is running, and the index of its current bytecode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activation {
    pub method: MethodRef,
    pub bci: u16,
}

/// A slot of a frame, and the kind of value in it.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub index: usize,
    pub kind: Kind,
}

/// Where a frame has the local variables and the operand stack of JVMS 2.6, before one bytecode.
#[derive(Clone, Debug)]
pub struct FrameLayout {
    /// `None` for a variable that holds nothing usable.
    pub locals: Vec<Option<Slot>>,
    pub stack: Vec<Slot>,
    /// The slots of the objects whose monitors the method has entered, in that order.
    pub locks: Vec<usize>,
    /// In a method that lists those objects instead, the slot of the list.
    pub lock_list: Option<usize>,
    /// Whether that bytecode is under way, and so may have used up its operands.
    pub has_begun: bool,
}

/// Where a frame has an object whose monitor it has entered.
#[derive(Clone, Copy, Debug)]
pub enum Locked {
    InSlot(usize),
    /// The code holds the bits of the reference.
    Pinned(u32),
}

/// What the translator knows about each unit of the code.
pub trait CodeTables: Any + Send + Sync {
    /// The innermost activation at a unit, and a key for `caller`.
    fn activation(&self, unit: usize) -> (Activation, u16);
    /// The activation into which the one of this key was inlined.
    fn caller(&self, key: u16) -> Option<(Activation, u16)>;
    /// Appends the activations at a unit, the innermost first, for the price of one dynamic call.
    fn push_activations(&self, unit: usize, into: &mut Vec<Activation>) {
        let mut next = Some(self.activation(unit));
        while let Some((activation, key)) = next {
            into.push(activation);
            next = self.caller(key);
        }
    }
    /// Names each slot that holds a reference at a unit.
    fn references(&self, unit: usize, visit: &mut dyn FnMut(usize));
    /// Names the object of each `synchronized` region around a unit, the innermost first, with its activation's key.
    fn locks(&self, _unit: usize, _visit: &mut dyn FnMut(u16, Locked)) {}
    /// Only the code of a stepped method keeps a layout.
    fn layout(&self, _unit: usize) -> Option<FrameLayout> {
        None
    }
}

impl Code {
    /// The offset in metaspace of the first instruction.
    #[inline(always)]
    pub fn entry(&self) -> u32 {
        Meta::of(self).bits() + size_of::<Self>() as u32
    }

    /// The code that starts at an entry. Zero is the entry of no code.
    ///
    /// # Safety
    /// Any other must come from [`Code::entry`].
    #[inline(always)]
    pub unsafe fn at_entry(entry: u32) -> Option<CodeRef> {
        // SAFETY: the caller's promise.
        unsafe { Meta::from_bits(entry.saturating_sub(size_of::<Self>() as u32)) }
    }
}
