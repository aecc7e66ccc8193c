//! What the translator hands to the interpreter.

use smallvec::SmallVec;

use super::unlock::Unlock;
use crate::graph::{BytecodeSite, Scope};
use crate::isa::Opcode;
use crate::maps::Maps;

/// Sixteen bytes: four words for the handler, then `a`, `b` and the two halves of `c`.
pub type Unit = [u16; UNIT_WORDS];
/// The 16-bit words of a unit, and where `a` and `c` are among them.
pub(super) const UNIT_WORDS: usize = 8;
pub(super) const WORD_A: usize = 4;
pub(super) const WORD_C: usize = 6;

/// The method and those that are inlined into it. A first form has only the one.
pub type Scopes = SmallVec<[Scope; 1]>;

/// Where a unit came from, and which list of `catches` covers it.
#[derive(Clone, Copy, Debug)]
pub struct UnitSite {
    pub site: BytecodeSite,
    pub catches: u32,
}

/// An exception handler, which starts at `unit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catch {
    /// The method whose constant pool `catch_type` indexes; zero there catches everything.
    pub scope: u16,
    pub catch_type: u16,
    pub unit: u32,
    /// The monitor that it exits, if it ends a `synchronized` region.
    pub unlock: Option<Unlock>,
}

/// An instruction's first unit, and the handler that it needs.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub unit: u32,
    pub opcode: Opcode,
    /// Nothing wants its result but the next instruction, which has it from an accumulator.
    pub is_transient: bool,
}

/// The `CountLoop` at a loop's header.
#[derive(Clone, Copy, Debug)]
pub struct LoopCounter {
    pub bci: u16,
    pub unit: u32,
    /// The count that it starts with.
    pub start: u32,
}

/// Instructions that have neither handlers nor a place in memory yet.
#[derive(Default)]
pub struct Encoded {
    pub units: Vec<Unit>,
    /// The 16-bit words at which a target starts. It is a byte offset in the code, 32 bits wide.
    pub(super) targets: Vec<u32>,
}

impl Encoded {
    /// Makes the targets right for code that starts at `entry`.
    pub fn relocate(&mut self, entry: u32) {
        let words = self.units.as_flattened_mut();
        for &word in &self.targets {
            let halves = &mut words[word as usize..][..2];
            let target = entry + (u32::from(halves[0]) | u32::from(halves[1]) << 16);
            halves.copy_from_slice(&[target as u16, (target >> 16) as u16]);
        }
    }

    /// Writes 32 bits, from this word of the code on.
    pub(super) fn set(&mut self, word: usize, value: u32) {
        self.units.as_flattened_mut()[word..word + 2].copy_from_slice(&[value as u16, (value >> 16) as u16]);
    }
}

#[derive(Default)]
pub struct Translation {
    pub encoded: Encoded,
    pub instructions: Vec<Placed>,
    pub loops: Vec<LoopCounter>,
    pub frame_size: u32,
    pub sites: Vec<UnitSite>,
    pub scopes: Scopes,
    /// List 0 is empty, and may be left out if it is the only one.
    pub catches: Vec<Vec<Catch>>,
    pub maps: Option<Maps>,
    /// The units before which the handlers can take an exception, whatever the instruction there is.
    pub stop_points: Vec<u32>,
}
