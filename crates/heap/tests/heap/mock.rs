//! A tiny VM: a handful of classes, a vector of roots and one mutator.

// A mutator reads and writes objects in place.
#![allow(unsafe_code)]

use std::collections::{HashMap, HashSet};

use demitasse_heap::layout::{CLASS, ELEMENTS, LENGTH};
use demitasse_heap::*;

pub const MB: usize = 1 << 20;

/// Two references and a number.
pub const NODE: u32 = 1;
pub const BYTES: u32 = 2;
pub const OBJECTS: u32 = 3;
/// Nodes whose left child is a referent.
pub const SOFT: u32 = 4;
pub const WEAK: u32 = 5;
pub const FINAL: u32 = 6;
pub const PHANTOM: u32 = 7;

pub const LEFT: usize = 12;
pub const RIGHT: usize = 16;
pub const VALUE: usize = 20;
pub const NODE_SIZE: usize = 24;

pub fn config(maximum: usize) -> Config {
    Config {
        initial: 0,
        maximum,
        young: None,
        new_ratio: None,
        survivor_ratio: None,
        target_survivor_percent: 50,
        tenuring_threshold: 15,
        pretenure_size: None,
        use_tlab: true,
        verify: true,
        shares_eagerly: false,
    }
}

pub fn element(index: usize) -> usize {
    ELEMENTS + 4 * index
}

pub fn read(object: Ref, offset: usize) -> u32 {
    // SAFETY: the tests pass live objects and offsets within them.
    unsafe { *((object.address() + offset) as *const u32) }
}

pub fn write(object: Ref, offset: usize, value: u32) {
    // SAFETY: as for `read`.
    unsafe { *((object.address() + offset) as *mut u32) = value }
}

/// Plain memory, for `read` and `write`.
pub fn at(address: usize) -> Ref {
    // SAFETY: the collector never sees it.
    unsafe { Ref::from_address(address) }
}

pub fn load(object: Ref, offset: usize) -> Ref {
    // SAFETY: the tests load only from places that hold references.
    unsafe { Ref::from_bits(read(object, offset)) }
}

#[derive(Default)]
pub struct Mock {
    pub roots: Vec<Ref>,
    pub weak_roots: Vec<Ref>,
    pub pending: Vec<Ref>,
    /// Forget pending references, as if they had no queue.
    pub drops_pending: bool,
    /// The values of the final references that are no longer active.
    pub finalized: HashSet<u32>,
    /// Whether the soft references have long gone unused.
    pub neglects_soft: bool,
    /// For a class, the pinned object that its instances keep alive.
    pub mirrors: HashMap<u32, Ref>,
    /// The most threads that may help with a collection.
    pub helpers: usize,
}

impl World for Mock {
    fn most_threads(&self) -> usize {
        1 + self.helpers
    }

    fn layout(&self, _: Ref, class: u32) -> Layout<'_> {
        let size = NODE_SIZE as u32;
        let reference =
            |strength| Layout::Instance { size, references: &[RIGHT as u32], strength: Some((strength, LEFT as u32)) };
        match class {
            NODE => Layout::Instance { size, references: &[LEFT as u32, RIGHT as u32], strength: None },
            BYTES => Layout::Array { shift: 0, references: false },
            OBJECTS => Layout::Array { shift: 2, references: true },
            SOFT => reference(Strength::Soft),
            WEAK => reference(Strength::Weak),
            FINAL => reference(Strength::Final),
            PHANTOM => reference(Strength::Phantom),
            _ => panic!("{class:#x} is not a class"),
        }
    }

    fn roots(&mut self, _: bool, visit: &mut dyn FnMut(&mut Ref)) {
        self.roots.iter_mut().chain(&mut self.pending).for_each(visit);
    }

    fn weak_roots(&mut self, _: bool, visit: &mut dyn FnMut(&mut Ref) -> bool) {
        for root in &mut self.weak_roots {
            if !visit(root) {
                *root = Ref::NULL;
            }
        }
    }

    fn marked(&self, _: Ref, class: u32, mut keep: impl FnMut(Ref)) {
        if let Some(&mirror) = self.mirrors.get(&class) {
            keep(mirror);
        }
    }

    fn is_active(&self, reference: Ref) -> bool {
        !self.finalized.contains(&read(reference, VALUE))
    }

    fn is_neglected(&self, _: Ref) -> bool {
        self.neglects_soft
    }

    fn pending(&mut self, references: Vec<Ref>) {
        self.finalized.extend(references.iter().map(|&reference| read(reference, VALUE)));
        if !self.drops_pending {
            self.pending.extend(references);
        }
    }
}

pub struct Vm {
    pub heap: Heap,
    pub world: Mock,
    pub tlab: Tlab,
    pub reports: Vec<Report>,
}

impl Vm {
    pub fn new(config: Config) -> Vm {
        Vm { heap: Heap::new(config).unwrap(), world: Mock::default(), tlab: Tlab::default(), reports: Vec::new() }
    }

    pub fn collect(&mut self, request: Request) -> Report {
        self.tlab.retire();
        // SAFETY: there is one mutator, and it is here.
        let report = unsafe { self.heap.collect(&mut self.world, request) };
        self.reports.push(report.clone());
        report
    }

    pub fn young(&mut self) -> Report {
        self.collect(Request::default())
    }

    pub fn full(&mut self) -> Report {
        self.collect(Request { full: true, ..Request::default() })
    }

    /// Allocates as the runtime does, collecting as needed. `None` is an `OutOfMemoryError`.
    pub fn allocate(&mut self, class: u32, length: usize, placement: Placement) -> Option<Allocation> {
        let needed = match class {
            BYTES => ELEMENTS + length,
            OBJECTS => element(length),
            _ => NODE_SIZE,
        };
        // SAFETY: its header is written below.
        let mut allocation = unsafe { self.heap.allocate(&mut self.tlab, needed, placement) };
        for clear_soft in [false, true] {
            if allocation.is_none() {
                self.collect(Request { full: false, clear_soft, needed, placement });
                // SAFETY: its header is written below.
                allocation = unsafe { self.heap.allocate(&mut self.tlab, needed, placement) };
            }
        }
        let object = allocation?.object;
        assert!((0..needed).step_by(4).all(|offset| read(object, offset) == 0), "new memory is not zero");
        write(object, CLASS, class);
        write(object, LENGTH, length as u32);
        allocation
    }

    pub fn array(&mut self, class: u32, length: usize) -> Option<Ref> {
        Some(self.allocate(class, length, Placement::Movable)?.object)
    }

    pub fn instance(&mut self, class: u32, value: u32) -> Ref {
        let object = self.array(class, 0).unwrap();
        write(object, VALUE, value);
        object
    }

    /// Makes an instance, and returns the index of the root that holds it.
    pub fn rooted(&mut self, class: u32, value: u32) -> usize {
        let object = self.instance(class, value);
        self.hold(object)
    }

    pub fn hold(&mut self, object: Ref) -> usize {
        self.world.roots.push(object);
        self.world.roots.len() - 1
    }

    pub fn root(&self, index: usize) -> Ref {
        self.world.roots[index]
    }

    pub fn store(&self, object: Ref, offset: usize, value: Ref) {
        write(object, offset, value.bits());
        let card = self.heap.card_base().wrapping_add((object.address() + offset) >> CARD_SHIFT);
        // SAFETY: the table has a card for each address of the heap.
        unsafe { *(card as *mut u8) = DIRTY }
    }

    /// Puts a new node at the head of the list in root `list`, unless the heap is full.
    pub fn push(&mut self, list: usize, value: u32) -> Option<()> {
        let node = self.array(NODE, 0)?;
        write(node, VALUE, value);
        self.store(node, LEFT, self.root(list));
        self.world.roots[list] = node;
        Some(())
    }
}
