//! Subtype tests, by the rules of `checkcast` (JVMS 6.5).
//!
//! A class lists its first superclasses by depth in a display, so testing against a shallow class is one comparison.
//! It keeps its superinterfaces in a hash table, so testing against an interface takes as long however many it has.
//! Neither changes once the class exists, so threads that test the same class share its cache lines in peace.

use crate::metaspace::Arena;
use crate::{Class, ClassRef, Form};

pub const DISPLAY: usize = 8;

/// A hash table with linear probing. Its length is zero or a power of two, and it is at most half full.
#[derive(Clone, Copy, Default)]
pub(super) struct InterfaceSet(&'static [Option<ClassRef>]);

impl InterfaceSet {
    pub fn new(arena: &'static Arena, interfaces: &[ClassRef]) -> Self {
        let mut places = vec![None; (2 * interfaces.len()).next_power_of_two()];
        for &interface in interfaces {
            let mut index = Self::hash(interface) % places.len();
            while places[index].is_some() {
                index = (index + 1) % places.len();
            }
            places[index] = Some(interface);
        }
        Self(arena.slice(places.len(), |index| places[index]))
    }

    /// Classes lie at regular distances, which multiplying by the golden ratio scatters.
    #[inline(always)]
    fn hash(interface: ClassRef) -> usize {
        (interface.bits().wrapping_mul(0x9e37_79b1) >> 16) as usize
    }

    #[inline(always)]
    fn contains(self, interface: ClassRef) -> bool {
        let mut index = Self::hash(interface);
        while let Some(&Some(found)) = self.0.get(index & self.0.len().wrapping_sub(1)) {
            if found == interface {
                return true;
            }
            index += 1;
        }
        false
    }
}

impl Class {
    /// The place of this class in the display of every subtype, if it has one.
    #[inline(always)]
    pub fn display_index(&self) -> Option<usize> {
        let covariant = self.form == Form::Array(crate::Kind::Reference);
        ((self.depth as usize) < DISPLAY && !self.is_interface() && !covariant).then_some(self.depth as usize)
    }

    /// The bits of the superclass at this depth.
    #[inline(always)]
    pub fn displayed(&self, index: usize) -> u32 {
        self.display[index % DISPLAY]
    }

    #[inline]
    pub fn is_subtype_of(&self, other: ClassRef) -> bool {
        self.displays(other) || self.is_distant_subtype_of(other)
    }

    #[inline(never)]
    fn is_distant_subtype_of(&self, other: ClassRef) -> bool {
        self.is_subtype_with_no_call(other)
    }

    /// The whole test in line, for the interpreter's handlers, which call nothing.
    #[inline(always)]
    pub fn is_subtype_with_no_call(&self, mut other: ClassRef) -> bool {
        let mut class = self.this();
        while !class.displays(other) {
            if other.is_interface() {
                return class == other || class.interface_set.contains(other);
            }
            let (Some(mine), Some(theirs)) = (class.component, other.component) else {
                return other.depth as usize >= DISPLAY && class.has_deep_superclass(other);
            };
            (class, other) = (mine, theirs);
        }
        true
    }

    #[inline(always)]
    fn displays(&self, other: ClassRef) -> bool {
        self.displayed(other.depth as usize) == other.bits()
    }

    #[inline(always)]
    fn has_deep_superclass(&self, other: ClassRef) -> bool {
        let mut class = self.this();
        while let Some(superclass) = class.superclass.filter(|_| class.depth > other.depth) {
            class = superclass;
        }
        class == other
    }
}
