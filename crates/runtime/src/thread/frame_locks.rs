//! The monitors that the methods of a frame have entered.
#![allow(unsafe_code)] // Code may name a locked object by its bits.

use std::iter::successors;

use super::LiveFrame;
use crate::{Locked, Obj};

impl<'t> LiveFrame<'t> {
    /// For each of [`Self::activations`], the objects of the `synchronized` regions that it is in, the innermost
    /// first. It leaves out locks that were optimized away, and those that no handler would release.
    pub fn synchronized_on(self) -> Vec<Vec<Obj<'t>>> {
        let tables = &self.code().get().tables;
        let calls = successors(Some(tables.activation(self.unit())), |&(_, key)| tables.caller(key));
        let keys: Vec<u16> = calls.map(|(_, key)| key).collect();
        let mut objects = vec![Vec::new(); keys.len()];
        tables.locks(self.unit(), &mut |key, locked| {
            let object = match locked {
                Locked::InSlot(slot) => self.object_in(slot),
                // SAFETY: code holds the bits only of a pinned object, which lives as long as the code.
                Locked::Pinned(bits) => unsafe { Obj::from_bits(bits) },
            };
            let position = keys.iter().position(|&other| other == key);
            if let (Some(position), Some(object)) = (position, object)
                && !objects[position].contains(&object)
            {
                objects[position].push(object);
            }
        });
        objects
    }

    fn object_in(self, wanted: usize) -> Option<Obj<'t>> {
        let mut found = None;
        self.references(|slot, object| found = found.or(object.filter(|_| slot == wanted)));
        found
    }
}
