//! Live data that fits in `-Xmx` must fit, whatever holes its history has left.

use demitasse_heap::Placement::{Movable, Pinned};
use demitasse_heap::layout::{CLASS, ELEMENTS, LOCK};
use demitasse_heap::*;

use crate::mock::*;
use crate::random::Random;

/// An array that the test holds, in the root of the same index.
struct Held {
    size: usize,
    placement: Placement,
    /// Where it was allocated.
    first_address: usize,
}

/// A mutator that marks each array at both ends, and knows what is alive.
struct Hoard {
    vm: Vm,
    held: Vec<Held>,
}

impl Hoard {
    fn new(config: Config) -> Self {
        Self { vm: Vm::new(config), held: Vec::new() }
    }

    fn alive(&self) -> impl Iterator<Item = usize> {
        (0..self.held.len()).filter(|&index| !self.vm.root(index).is_null())
    }

    fn live_bytes(&self) -> usize {
        self.alive().map(|index| self.held[index].size + NODE_SIZE).sum()
    }

    /// Its lock half has its index. So have its last four bytes, or a young node that they refer to.
    fn add(&mut self, size: usize, placement: Placement) {
        let index = self.held.len();
        // Arrays of references are slow to collect, so the largest are few.
        let has_references = size <= 64 << 10 && index.is_multiple_of(3) || index.is_multiple_of(50);
        let (class, length) = if has_references { (OBJECTS, (size - ELEMENTS) / 4) } else { (BYTES, size - ELEMENTS) };
        let Some(Allocation { object, .. }) = self.vm.allocate(class, length, placement) else {
            panic!("no room for {size} {placement:?} bytes with {} alive", self.live_bytes());
        };
        write(object, LOCK, index as u32);
        self.vm.hold(object);
        self.held.push(Held { size, placement, first_address: object.address() });
        if has_references {
            let node = self.vm.instance(NODE, index as u32);
            self.vm.store(self.vm.root(index), size - 4, node);
        } else {
            write(object, size - 4, index as u32);
        }
    }

    /// Drops all but one array in each stretch of addresses, so that no hole is as long as two stretches.
    fn thin_out(&mut self, stretch: usize) {
        let mut taken = std::collections::HashSet::new();
        let mut alive: Vec<_> = self.alive().filter(|&index| self.held[index].placement == Movable).collect();
        alive.sort_by_key(|&index| self.held[index].size);
        for index in alive {
            if !taken.insert(self.vm.root(index).address() / stretch) {
                self.vm.world.roots[index] = Ref::NULL;
            }
        }
    }

    /// Returns how many large arrays have moved.
    fn check(&self) -> usize {
        let mut moved = 0;
        for index in self.alive() {
            let (array, held) = (self.vm.root(index), &self.held[index]);
            assert_eq!(read(array, LOCK) as usize, index);
            let tail = match read(array, CLASS) {
                OBJECTS => read(load(array, held.size - 4), VALUE),
                _ => read(array, held.size - 4),
            };
            assert_eq!(tail as usize, index);
            if array.address() != held.first_address {
                assert_eq!(held.placement, Movable, "a pinned object moved");
                moved += 1;
            }
        }
        moved
    }
}

/// Each round fills the heap with arrays too long for the holes of the round before, with pinned objects among them.
/// Returns whether any array had to move.
fn run(seed: u64) -> bool {
    let mut random = Random(seed);
    let maximum = (12 + random.below(12)) * MB;
    let mut hoard =
        Hoard::new(Config { pretenure_size: Some(4096), verify: seed == 3, shares_eagerly: true, ..config(maximum) });
    hoard.vm.world.helpers = seed as usize % 3;
    let (mut size, mut moved) = (8 << 10, 0);
    while size < maximum / 2 {
        hoard.thin_out(size / 2);
        let mut live = hoard.live_bytes();
        // The last array of a round takes all that is left.
        while maximum - live >= 8192 {
            let pinned = 8 * (3 + random.below(20));
            let wanted = (size + 8 * random.below(size / 64)).min(maximum - live - pinned - 2 * NODE_SIZE);
            hoard.add(wanted, Movable);
            hoard.add(pinned, Pinned);
            live += wanted + pinned + 2 * NODE_SIZE;
        }
        moved += hoard.check();
        size *= 2 + random.below(2);
    }
    moved > 0
}

#[test]
fn growing_arrays_among_pinned_objects_can_always_fill_the_heap() {
    let compacted = (0..4).filter(|&seed| run(seed)).count();
    assert!(compacted >= 2, "only {compacted} of the seeds ran out of addresses");
}

#[test]
fn large_objects_stay_put_while_there_are_addresses() {
    let mut hoard = Hoard::new(config(32 * MB));
    (0..20).for_each(|_| hoard.add(MB, Movable));
    hoard.thin_out(2 * MB);
    hoard.vm.collect(Request { clear_soft: true, ..Request::default() });
    hoard.add(16 * MB, Movable);
    assert_eq!(hoard.check(), 0);
}

#[test]
fn pinned_objects_can_use_the_whole_heap_and_give_it_back() {
    let mut hoard = Hoard::new(config(16 * MB));
    hoard.add(MB, Movable);
    (0..149).for_each(|_| hoard.add(100 << 10, Pinned));
    assert_eq!(hoard.check(), 1, "the large array made way");
    hoard.vm.world.roots[..149].fill(Ref::NULL);
    hoard.add(15 * MB, Movable);
    hoard.check();
}
