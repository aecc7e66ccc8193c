//! A seeded mutator edits the heap and a plain Rust model alike. After any collection the two must still agree.

use std::collections::HashMap;

use demitasse_heap::layout::{CLASS, ELEMENTS, LENGTH, LOCK};
use demitasse_heap::*;

use crate::mock::*;
use crate::random::Random;

const ROOTS: usize = 64;

/// An object of the model. Its index is also in the real object's lock half; index zero is null.
#[derive(Default)]
struct Twin {
    class: u32,
    length: usize,
    /// By offset.
    slots: HashMap<usize, usize>,
}

fn index(object: Ref) -> usize {
    if object.is_null() { 0 } else { read(object, LOCK) as usize }
}

/// Compares the graphs, and returns the size of the strongly reachable objects.
fn compare(vm: &Vm, roots: &[usize], model: &[Twin]) -> usize {
    let mut seen = HashMap::new();
    let mut stack: Vec<_> = vm.world.roots.iter().copied().zip(roots.iter().copied()).collect();
    let (mut live, mut weak) = (0, Vec::new());
    while let Some((object, expected)) = stack.pop() {
        assert_eq!(index(object), expected);
        if let Some(earlier) = seen.insert(expected, object) {
            assert_eq!(earlier, object, "an object was duplicated");
        } else if expected != 0 {
            let twin = &model[expected];
            assert_eq!(read(object, CLASS), twin.class);
            let size = match twin.class {
                BYTES => ELEMENTS + twin.length,
                OBJECTS => element(twin.length),
                _ => NODE_SIZE,
            };
            live += size.next_multiple_of(8);
            assert!(twin.length == 0 || read(object, LENGTH) as usize == twin.length);
            assert!(twin.class == OBJECTS || read(object, size - 4) as usize == expected);
            for (&offset, &target) in &twin.slots {
                let edges = if (twin.class, offset) == (WEAK, LEFT) { &mut weak } else { &mut stack };
                edges.push((load(object, offset), target));
            }
        }
    }
    for (referent, expected) in weak {
        match seen.get(&expected) {
            Some(&object) if !referent.is_null() => assert_eq!(referent, object),
            Some(_) => assert_eq!(expected, 0, "a reachable referent was cleared"),
            None => assert!([0, expected].contains(&index(referent))),
        }
    }
    live
}

/// Returns the reports of its collections.
fn run(seed: u64, helpers: usize, operations: usize) -> Vec<Report> {
    let mut random = Random(seed);
    let mut vm = Vm::new(Config {
        young: [None, Some(64 << 10), Some(MB)][random.below(3)],
        tenuring_threshold: random.below(4) as u8,
        new_ratio: [None, None, Some(1)][random.below(3)],
        survivor_ratio: [None, None, Some(1), Some(1000)][random.below(4)],
        pretenure_size: [None, Some(300), Some(MB)][random.below(3)],
        use_tlab: random.below(4) != 0,
        shares_eagerly: helpers > 0,
        ..config((2 + random.below(8)) * MB)
    });
    vm.world.helpers = helpers;
    vm.world.drops_pending = true;
    vm.world.roots = vec![Ref::NULL; ROOTS];
    let (mut roots, mut model) = (vec![0; ROOTS], vec![Twin::default()]);
    for _ in 0..operations {
        let (a, b) = (random.below(ROOTS), random.below(ROOTS));
        let holder = &mut model[roots[a]];
        let slot = match holder.class {
            NODE | WEAK => Some([LEFT, RIGHT][random.below(2)]),
            OBJECTS => Some(element(random.below(holder.length))),
            _ => None,
        };
        match (random.below(1000), slot) {
            (0..3, _) => {
                let report = vm.collect(Request { full: random.below(3) == 0, ..Request::default() });
                let live = compare(&vm, &roots, &model);
                assert!(report.kind == Kind::Young || report.after.total() == live, "garbage survived");
            }
            (3..600, Some(offset)) => {
                vm.store(vm.root(a), offset, vm.root(b));
                holder.slots.insert(offset, roots[b]);
            }
            (600..700, Some(offset)) if holder.class != WEAK => {
                vm.world.roots[b] = load(vm.root(a), offset);
                roots[b] = holder.slots.get(&offset).copied().unwrap_or(0);
            }
            _ => {
                let class = [NODE, NODE, NODE, WEAK, BYTES, OBJECTS][random.below(6)];
                let scale = if random.below(200) == 0 { 200_000 } else { [8, 8, 300][random.below(3)] };
                let length = if let BYTES | OBJECTS = class { 4 * (1 + random.below(scale)) } else { 0 };
                let placement = if random.below(20) == 0 { Placement::Pinned } else { Placement::Movable };
                let Some(Allocation { object, .. }) = vm.allocate(class, length, placement) else {
                    let live = compare(&vm, &roots, &model);
                    assert!(live + element(length) + NODE_SIZE > vm.heap.maximum(), "out of memory too early");
                    vm.world.roots.fill(Ref::NULL);
                    roots.fill(0);
                    continue;
                };
                write(object, LOCK, model.len() as u32);
                match class {
                    OBJECTS => {}
                    BYTES => write(object, ELEMENTS + length - 4, model.len() as u32),
                    _ => write(object, VALUE, model.len() as u32),
                }
                (vm.world.roots[b], roots[b]) = (object, model.len());
                model.push(Twin { class, length, slots: HashMap::new() });
            }
        }
    }
    compare(&vm, &roots, &model);
    vm.reports
}

#[test]
fn collections_preserve_the_graph_and_full_ones_free_all_garbage() {
    for seed in 0..24 {
        println!("seed {seed}");
        run(seed, 0, 20_000);
    }
}

#[test]
fn so_do_collections_that_threads_share() {
    let mut reports = Vec::new();
    for seed in 100..112 {
        println!("seed {seed}");
        reports.extend(run(seed, 1 + seed as usize % 4, 10_000));
    }
    for kind in [Kind::Young, Kind::Full] {
        assert!(reports.iter().any(|report| report.kind == kind && report.helpers > 1));
    }
}
