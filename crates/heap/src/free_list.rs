//! A space whose objects stay where they are. The heap has one for large objects, which would be costly to copy, and
//! one for pinned ones. Kept apart, a pinned object is never in the way when the large ones must move after all.
//!
//! An object takes the smallest hole that fits it. If none does, the space grows downwards, towards the old space. A
//! sweep rebuilds the holes from the gaps between the survivors, which also merges neighbours.
//!
//! A large object is *fresh* until its first collection, and even a young one frees it if it is dead by then. Large
//! temporary arrays therefore do not each bring a full collection nearer.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use platform::memory::{HUGE_PAGE, Reservation};

use crate::object::Ref;

pub(crate) struct FreeList {
    extent: Range<usize>,
    /// Memory below this address is known to be zero.
    touched: usize,
    used: usize,
    /// Each object's size, by address.
    objects: BTreeMap<usize, usize>,
    /// Size and address.
    holes: BTreeSet<(usize, usize)>,
    pub fresh: Vec<Ref>,
    pub fresh_bytes: usize,
}

/// Memory for one object.
pub(crate) struct Cell {
    pub address: usize,
    /// The part that has yet to be zeroed.
    pub stale: Range<usize>,
}

impl FreeList {
    pub fn ending_at(end: usize) -> FreeList {
        FreeList {
            extent: end..end,
            touched: end,
            used: 0,
            objects: BTreeMap::new(),
            holes: BTreeSet::new(),
            fresh: Vec::new(),
            fresh_bytes: 0,
        }
    }

    pub fn extent(&self) -> Range<usize> {
        self.extent.clone()
    }

    pub fn used(&self) -> usize {
        self.used
    }

    /// Takes `size` bytes, none of them below `floor`.
    pub fn allocate(&mut self, size: usize, floor: usize) -> Option<Cell> {
        let address = if let Some(&(length, start)) = self.holes.range((size, 0)..).next() {
            self.holes.remove(&(length, start));
            if length > size {
                self.holes.insert((length - size, start));
            }
            start + length - size
        } else {
            self.extent.start = self.extent.start.checked_sub(size).filter(|&start| start >= floor)?;
            self.extent.start
        };
        let stale = address.max(self.touched)..address + size;
        self.touched = self.touched.min(address);
        self.objects.insert(address, size);
        self.used += size;
        Some(Cell { address, stale })
    }

    /// Each object with its size, lowest first.
    pub fn sizes(&self) -> impl Iterator<Item = (Ref, usize)> {
        self.objects.iter().map(|(&address, &size)| (Ref::at(address), size))
    }

    pub fn contains(&self, object: Ref) -> bool {
        self.objects.contains_key(&object.address())
    }

    pub fn objects(&self) -> impl Iterator<Item = Ref> {
        self.objects.keys().map(|&address| Ref::at(address))
    }

    /// The objects that overlap `window`.
    pub fn objects_within(&self, window: &Range<usize>) -> impl Iterator<Item = Ref> {
        let below_end = self.objects.range(..window.end).rev();
        below_end.take_while(|&(address, size)| address + size > window.start).map(|(&address, _)| Ref::at(address))
    }

    /// Ends the freshness of every object.
    pub fn take_fresh(&mut self) -> Vec<Ref> {
        self.fresh_bytes = 0;
        std::mem::take(&mut self.fresh)
    }

    /// Frees each object that is not alive. Up to `allowance` free bytes stay resident, to spare the next objects
    /// their page faults. What lies below `floor`, a multiple of the huge page size, now belongs to another space.
    pub fn sweep(
        &mut self,
        memory: &Reservation,
        floor: usize,
        mut allowance: usize,
        mut is_alive: impl FnMut(Ref) -> bool,
    ) {
        self.objects.retain(|&address, _| is_alive(Ref::at(address)));
        self.used = self.objects.values().sum();
        self.holes.clear();
        let mut above = self.extent.end;
        for (&address, &size) in self.objects.iter().rev() {
            let hole = address + size..above;
            if !hole.is_empty() {
                self.holes.insert((hole.len(), hole.start));
                match allowance.checked_sub(hole.len()) {
                    Some(rest) => allowance = rest,
                    None => memory.discard(hole),
                }
            }
            above = address;
        }
        self.extent.start = above;
        let kept = above.saturating_sub(allowance) / HUGE_PAGE * HUGE_PAGE;
        let resident = (self.touched / HUGE_PAGE * HUGE_PAGE).max(floor);
        if resident < kept {
            memory.discard(resident..kept);
            self.touched = kept;
        }
    }
}
