//! Collections that several threads share.

use demitasse_heap::*;

use crate::mock::*;
use crate::random::Random;

fn vm_with(helpers: usize, config: Config) -> Vm {
    let mut vm = Vm::new(config);
    vm.world.helpers = helpers;
    vm.world.drops_pending = true;
    vm
}

/// Eden is large enough that nothing is collected unless a test asks.
fn roomy() -> Config {
    Config { young: Some(40 * MB), initial: 128 * MB, ..config(128 * MB) }
}

/// Fills a table, in root 0, with objects that refer to others at random, so that workers often meet at one.
/// Entry `n` is a node or a weak reference whose value is `n`, or an array of some length.
fn weave(vm: &mut Vm, random: &mut Random, length: usize) {
    if vm.world.roots.is_empty() {
        let table = vm.array(OBJECTS, length).unwrap();
        vm.hold(table);
    }
    for index in 0..length {
        if random.below(3) == 0 {
            continue;
        }
        let (object, slots) = match random.below(100) {
            0 => {
                let length = 2 + random.below(700);
                (vm.array(OBJECTS, length).unwrap(), [element(0), element(length - 1)])
            }
            1..10 => (vm.instance(WEAK, index as u32), [LEFT, RIGHT]),
            _ => (vm.instance(NODE, index as u32), [LEFT, RIGHT]),
        };
        for slot in slots {
            let popular = random.below(length).min(random.below(length)) / (1 + random.below(50));
            vm.store(object, slot, load(vm.root(0), element(popular)));
        }
        vm.store(vm.root(0), element(index), object);
    }
}

/// What root 0 reaches, in an order and with numbers that do not depend on addresses, and where each object is.
fn outline(vm: &Vm) -> (Vec<u32>, Vec<Ref>) {
    let (mut words, mut objects) = (Vec::new(), vec![Ref::NULL, vm.root(0)]);
    let mut numbers = std::collections::HashMap::from([(Ref::NULL, 0), (vm.root(0), 1)]);
    let mut next = 1;
    while let Some(&object) = objects.get(next) {
        let class = read(object, layout::CLASS);
        let (value, slots) = match class {
            OBJECTS => (0, (0..read(object, layout::LENGTH) as usize).map(element).collect()),
            _ => (read(object, VALUE), vec![LEFT, RIGHT]),
        };
        words.extend([class, value]);
        for target in slots.into_iter().map(|slot| load(object, slot)) {
            words.push(*numbers.entry(target).or_insert_with(|| {
                objects.push(target);
                objects.len() as u32 - 1
            }));
        }
        next += 1;
    }
    (words, objects)
}

#[test]
fn helpers_leave_the_same_graph_as_one_thread() {
    for seed in 0..4 {
        // The survivor space overflows with one seed, and takes everything with another.
        let survivor_ratio = Some([8, 200][seed as usize % 2]);
        let config = Config { survivor_ratio, tenuring_threshold: 1, shares_eagerly: true, ..roomy() };
        let mut twins = [0, 1 + seed as usize].map(|helpers| (vm_with(helpers, config.clone()), Random(seed)));
        for round in 0..6 {
            let [alone, shared] = twins.each_mut().map(|(vm, random)| {
                weave(vm, random, 20_000);
                // Which referents a young collection clears depends on what was promoted, so all are kept through it.
                let everything = outline(vm).1;
                vm.world.roots.extend(&everything);
                let young = vm.young();
                vm.world.roots.truncate(1);
                let full = (round % 3 == 2).then(|| vm.full()).map(|full| (full.after, full.pending_references));
                assert_eq!(young.helpers > 0, vm.world.helpers > 0);
                (outline(vm).0, full)
            });
            assert!(alone == shared, "seed {seed}, round {round}");
        }
    }
}

#[test]
fn workers_that_meet_at_an_object_copy_it_once() {
    let mut vm = vm_with(3, Config { tenuring_threshold: 0, shares_eagerly: true, ..roomy() });
    let mut random = Random(7);
    for _ in 0..5 {
        vm.world.roots.clear();
        let nodes: Vec<Ref> = (0..30_000).map(|value| vm.instance(NODE, value)).collect();
        for &node in &nodes {
            vm.store(node, LEFT, nodes[random.below(nodes.len())]);
        }
        // Each worker gets one of these rows, in which the same objects come in the same order.
        vm.world.roots = nodes.repeat(4);
        let before = vm.heap.usage().old;
        let report = vm.young();
        assert_eq!(report.promoted, Tally { objects: nodes.len(), bytes: nodes.len() * NODE_SIZE });
        assert!(report.after.old - before < report.promoted.bytes + MB / 4, "fillers take little room");
        assert!(vm.world.roots.chunks(nodes.len()).all(|row| row == &vm.world.roots[..nodes.len()]));
    }
}

#[test]
fn a_full_collection_puts_each_object_in_the_same_place_however_it_is_shared() {
    let [alone, shared] = [0, 3].map(|helpers| {
        let (mut vm, mut random) = (vm_with(helpers, Config { shares_eagerly: true, ..roomy() }), Random(1));
        let mut places = Vec::new();
        for _ in 0..3 {
            weave(&mut vm, &mut random, 60_000);
            assert_eq!(vm.full().helpers > 0, helpers > 0);
            let objects = outline(&vm).1;
            places.extend(objects[1..].iter().map(|object| object.address().wrapping_sub(vm.root(0).address())));
        }
        places
    });
    assert!(alone == shared);
}

#[test]
fn helpers_start_only_for_long_work() {
    let mut vm = vm_with(2, Config { verify: false, ..roomy() });
    let helpers = |vm: &mut Vm| [vm.young().helpers, vm.full().helpers];
    weave(&mut vm, &mut Random(1), 5_000);
    assert_eq!(helpers(&mut vm), [0, 0], "short");

    vm.world.roots.clear();
    weave(&mut vm, &mut Random(1), 400_000);
    assert!(helpers(&mut vm).iter().all(|count| (1..=2).contains(count)));
}
