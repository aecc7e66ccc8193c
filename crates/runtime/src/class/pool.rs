//! An entry of the run-time constant pool (JVMS 5.1): one word, which says what it points to.
#![allow(unsafe_code)] // The word is turned back into the pointer that was stored.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

use heap::Ref;

use crate::metaspace::{Erased, Meta, Zeroable};
use crate::{ClassRef, ConstantCell, FieldRef, MethodRef};

/// What a symbolic reference has been resolved to (JVMS 5.4.3).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resolved {
    Class(ClassRef),
    Field(FieldRef),
    Method(MethodRef),
    /// A string, method type, method handle or dynamically-computed reference.
    Cell(ConstantCell),
    /// A record of the loader's own, such as a linked call site or an error that must be repeated.
    Record(Meta<Erased>),
}

const CLASS: u16 = 1;
const FIELD: u16 = 2;
const METHOD: u16 = 3;
const CELL: u16 = 4;
const RECORD: u16 = 5;

/// From the top: 16 bits of tag, 16 of a cell's index, and 32 of pointer. Zero is unresolved.
#[derive(Default)]
#[repr(transparent)]
pub struct PoolEntry(AtomicU64);

// SAFETY: it is an atomic integer.
unsafe impl Zeroable for PoolEntry {}

impl PoolEntry {
    #[inline]
    pub fn get(&self) -> Option<Resolved> {
        let word = self.0.load(Acquire);
        let (tag, index, pointer) = ((word >> 48) as u16, (word >> 32) as u16, word as u32);
        // SAFETY: only `replace` writes the word, with the tag of the pointer's type.
        unsafe {
            match tag {
                CLASS => Meta::from_bits(pointer).map(Resolved::Class),
                FIELD => Meta::from_bits(pointer).map(Resolved::Field),
                METHOD => Meta::from_bits(pointer).map(Resolved::Method),
                CELL => Some(Resolved::Cell(ConstantCell::element(Ref::from_bits(pointer), index))),
                RECORD => Meta::from_bits(pointer).map(Resolved::Record),
                _ => None,
            }
        }
    }

    /// Stores `new` if the entry still holds `old`, and says whether it did.
    pub fn replace(&self, old: Option<Resolved>, new: Resolved) -> bool {
        self.0.compare_exchange(old.map_or(0, pack), pack(new), AcqRel, Acquire).is_ok()
    }
}

fn pack(resolved: Resolved) -> u64 {
    let (tag, index, pointer) = match resolved {
        Resolved::Class(class) => (CLASS, 0, class.bits()),
        Resolved::Field(field) => (FIELD, 0, field.bits()),
        Resolved::Method(method) => (METHOD, 0, method.bits()),
        Resolved::Cell(cell) => {
            let (array, index) = cell.parts();
            (CELL, index, array.bits())
        }
        Resolved::Record(record) => (RECORD, 0, record.bits()),
    };
    u64::from(tag) << 48 | u64::from(index) << 32 | u64::from(pointer)
}
