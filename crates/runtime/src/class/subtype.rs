//! Subtype tests, by the rules of `checkcast` (JVMS 6.5).
//!
//! A class lists its first superclasses by depth in a display, so testing against a shallow class is
//! one comparison. Other tests search, and the class remembers the last one that succeeded.

use std::sync::atomic::Ordering;

use crate::{Class, ClassRef, Form};

pub const DISPLAY: usize = 8;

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

    /// The bits of the supertype that the last search found.
    #[inline(always)]
    pub fn last_supertype(&self) -> u32 {
        self.last_supertype.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn is_subtype_of(&self, other: ClassRef) -> bool {
        match other.display_index() {
            Some(index) => self.display[index] == other.bits(),
            None => self.this() == other || self.last_supertype() == other.bits() || self.search(other),
        }
    }

    fn search(&self, other: ClassRef) -> bool {
        let found = match (self.component, other.component) {
            (Some(mine), Some(theirs)) => !mine.is_primitive() && mine.is_subtype_of(theirs),
            _ if other.is_interface() => self.all_interfaces.contains(&other),
            _ => self.ancestry().any(|class| class == other),
        };
        if found {
            self.last_supertype.store(other.bits(), Ordering::Relaxed);
        }
        found
    }
}
