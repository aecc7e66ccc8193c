//! Ageing, promotion and the card table.

use demitasse_heap::layout::{HASH, LOCK};
use demitasse_heap::*;

use crate::mock::*;

#[test]
fn an_object_is_promoted_at_its_age_with_its_mark_word() {
    for tenuring_threshold in [0, 1, 3, 15] {
        let mut vm = Vm::new(Config { tenuring_threshold, ..config(16 * MB) });
        let node = vm.rooted(NODE, 7);
        write(vm.root(node), HASH, HASH_MASK);
        write(vm.root(node), LOCK, !0);
        assert_eq!(vm.heap.space_of(vm.root(node)), Space::Eden);
        for age in 1..=tenuring_threshold {
            assert_eq!(vm.young().ages[age as usize], NODE_SIZE);
            assert_eq!(vm.heap.space_of(vm.root(node)), Space::Survivor);
        }
        assert_eq!(vm.young().promoted, Tally { objects: 1, bytes: NODE_SIZE });
        let node = vm.root(node);
        assert_eq!(vm.heap.space_of(node), Space::Old);
        assert_eq!((read(node, HASH) & HASH_MASK, read(node, LOCK), read(node, VALUE)), (HASH_MASK, !0, 7));
    }
}

#[test]
fn tenured_objects_keep_young_ones_alive() {
    let mut vm = Vm::new(config(16 * MB));
    for (length, placement) in [(5000, Placement::Movable), (MB, Placement::Movable), (3, Placement::Pinned)] {
        let array = vm.allocate(OBJECTS, length, placement).unwrap().object;
        let array = vm.hold(array);
        vm.full();
        let node = vm.instance(NODE, 7);
        vm.store(vm.root(array), element(length - 1), node);
        for _ in 0..3 {
            assert_eq!(vm.young().survived.objects, 1);
            assert_eq!(read(load(vm.root(array), element(length - 1)), VALUE), 7);
        }
    }
}

#[test]
fn a_young_collection_frees_a_large_object_that_dies_fresh() {
    let mut vm = Vm::new(config(64 * MB));
    let (old, weak) = (vm.rooted(NODE, 0), vm.rooted(WEAK, 0));
    let [rooted, held, referent, dead] = [(); 4].map(|()| vm.array(BYTES, 2 * MB - 16).unwrap());
    vm.hold(rooted);
    vm.store(vm.root(old), LEFT, held);
    vm.store(vm.root(weak), LEFT, referent);
    vm.world.weak_roots = vec![held, dead];
    assert_eq!(vm.young().after.large, 4 * MB);
    assert_eq!((load(vm.root(weak), LEFT), &vm.world.weak_roots[..]), (Ref::NULL, &[held, Ref::NULL][..]));

    (0..50).for_each(|_| _ = vm.array(BYTES, 2 * MB).unwrap());
    assert!(vm.reports.iter().all(|report| report.kind == Kind::Young));
}

#[test]
#[should_panic = "on a clean card"]
fn verification_finds_a_missing_card_mark() {
    let mut vm = Vm::new(config(16 * MB));
    let old = vm.rooted(NODE, 1);
    vm.full();
    let young = vm.instance(NODE, 2);
    write(vm.root(old), LEFT, young.bits());
    vm.young();
}

#[test]
fn a_million_node_list_survives_in_order() {
    let mut vm = Vm::new(Config { verify: false, ..config(64 * MB) });
    let list = vm.hold(Ref::NULL);
    (0..1_000_000).for_each(|value| vm.push(list, value).unwrap());
    assert_eq!(vm.full().after.total(), 1_000_000 * NODE_SIZE);
    let nodes = std::iter::successors(Some(vm.root(list)), |&node| Some(load(node, LEFT)).filter(|n| !n.is_null()));
    assert!(nodes.map(|node| read(node, VALUE)).eq((0..1_000_000).rev()));
}

#[test]
fn eden_grows_only_while_objects_survive() {
    let mut vm = Vm::new(Config { verify: false, ..config(128 * MB) });
    let churn = |vm: &mut Vm, megabytes: usize| {
        (0..megabytes * 16).for_each(|_| _ = vm.array(BYTES, MB / 16));
        vm.reports.last().unwrap().eden_capacity
    };
    assert_eq!(churn(&mut vm, 10), 4 * MB);
    let list = vm.hold(Ref::NULL);
    (0..300_000).for_each(|value| vm.push(list, value).unwrap());
    assert!(vm.reports.last().unwrap().eden_capacity > 4 * MB);
    vm.world.roots.clear();
    assert_eq!(churn(&mut vm, 300), 4 * MB);
}

#[test]
fn eden_grows_beyond_8_mb_only_after_ten_collections_if_those_are_cheap() {
    let mut vm = Vm::new(Config { verify: false, ..config(256 * MB) });
    while vm.reports.len() < 12 {
        let array = vm.array(BYTES, MB / 16).unwrap();
        // The newest megabyte is alive.
        vm.hold(array);
        if vm.world.roots.len() > 16 {
            vm.world.roots.remove(0);
        }
    }
    let sizes: Vec<_> = vm.reports.iter().map(|report| report.eden_capacity / MB).collect();
    assert_eq!(sizes, [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 16]);
}

#[test]
fn eden_stays_small_enough_for_a_short_pause_if_everything_survives() {
    let mut vm = Vm::new(Config { verify: false, ..config(1024 * MB) });
    for _ in 0..400 {
        let array = vm.array(BYTES, MB / 2).unwrap();
        vm.hold(array);
    }
    assert_eq!(vm.reports.iter().map(|report| report.eden_capacity).max(), Some(32 * MB));
}

#[test]
fn many_objects_that_all_live_on_are_promoted_early() {
    for (is_kept, threshold) in [(true, 2), (false, 15)] {
        let mut vm = Vm::new(Config { pretenure_size: Some(4 * MB), ..config(128 * MB) });
        let array = vm.array(BYTES, MB).unwrap();
        vm.hold(array);
        assert_eq!(vm.young().tenuring_threshold, 15);
        if !is_kept {
            vm.world.roots[0] = vm.array(BYTES, MB).unwrap();
        }
        assert_eq!(vm.young().tenuring_threshold, threshold);
    }
}

#[test]
fn a_failed_promotion_ends_in_a_full_collection() {
    let mut vm = Vm::new(Config { young: Some(2 * MB), verify: false, ..config(4 * MB) });
    let list = vm.hold(Ref::NULL);
    let ballast = vm.array(BYTES, 2 * MB - 4096).unwrap();
    vm.hold(ballast);
    vm.full();
    while vm.push(list, 0).is_some() {}
    assert!(vm.reports.iter().any(|report| report.promotion_failed && report.kind == Kind::Full));
}

#[test]
fn an_instance_keeps_its_mirror_alive() {
    let mut vm = Vm::new(config(16 * MB));
    let mirror = vm.allocate(BYTES, 8, Placement::Pinned).unwrap().object;
    vm.world.mirrors.insert(NODE, mirror);
    vm.world.weak_roots.push(mirror);
    vm.rooted(NODE, 0);
    vm.full();
    assert_eq!(vm.world.weak_roots, [mirror]);
    vm.world.roots.clear();
    vm.full();
    assert_eq!(vm.world.weak_roots, [Ref::NULL]);
}
