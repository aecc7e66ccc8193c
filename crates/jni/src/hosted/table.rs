//! A table of functions, which C sees as a structure of function pointers.

use std::ops::RangeInclusive;

/// The index of a function in one of `jni.h`'s structures.
macro_rules! slot {
    ($structure:ty, $($field:ident).+) => {
        std::mem::offset_of!($structure, $($field).+) / size_of::<usize>()
    };
}
pub(super) use slot;

/// A table whose slots are being filled. Those that are not stay null.
pub struct Slots(Vec<usize>);

impl Slots {
    /// For a table that C takes for a `Structure`.
    pub fn of<Structure>() -> Slots {
        Slots(vec![0; size_of::<Structure>() / size_of::<usize>()])
    }

    pub fn set(&mut self, slot: usize, function: usize) {
        self.0[slot] = function;
    }

    /// Fills a run of slots with these functions, over and over.
    pub fn repeat(&mut self, slots: RangeInclusive<usize>, functions: &[usize]) {
        for group in self.0[slots].chunks_mut(functions.len()) {
            group.copy_from_slice(functions);
        }
    }

    #[cfg(test)]
    pub fn empty(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&slot| self.0[slot] == 0).collect()
    }

    pub fn finish(self) -> Table {
        Table(self.0.leak().as_ptr() as usize)
    }
}

/// The address of a finished table, which lives as long as the process.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Table(usize);

impl Table {
    pub const NONE: Table = Table(0);
}
