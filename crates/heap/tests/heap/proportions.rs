//! The textbook's experiments with HotSpot's serial collector: `-Xms20m -Xmx20m -Xmn10m`, and the ratios.

use demitasse_heap::*;

use crate::mock::*;

fn textbook() -> Config {
    Config { initial: 20 * MB, young: Some(10 * MB), ..config(20 * MB) }
}

fn keep(vm: &mut Vm, bytes: usize) -> usize {
    let array = vm.array(BYTES, bytes).unwrap();
    vm.hold(array)
}

fn spaces(vm: &Vm) -> Vec<Space> {
    vm.world.roots.iter().map(|&root| vm.heap.space_of(root)).collect()
}

/// The capacities of Eden and of a survivor space.
fn young_sizes(config: Config) -> [usize; 2] {
    let capacities = Vm::new(config).heap.capacities();
    [capacities.eden, capacities.survivor]
}

#[test]
fn arrays_fill_eden_and_one_young_collection_promotes_them() {
    let mut vm = Vm::new(textbook());
    for megabytes in [2, 2, 2, 4] {
        keep(&mut vm, megabytes * MB);
    }
    let collections: Vec<_> = vm.reports.iter().map(|report| (report.kind, report.promoted.bytes / MB)).collect();
    assert_eq!(collections, [(Kind::Young, 6)]);
    assert_eq!(spaces(&vm), [Space::Old, Space::Old, Space::Old, Space::Eden]);
}

#[test]
fn the_pretenure_threshold_moves_the_line_either_way() {
    for config in [textbook(), config(256 * MB)] {
        let mut vm = Vm::new(Config { pretenure_size: Some(3 * MB), ..config });
        keep(&mut vm, 2 * MB);
        keep(&mut vm, 4 * MB);
        assert_eq!(spaces(&vm), [Space::Eden, Space::Large]);
        assert!(vm.reports.is_empty());
    }
}

#[test]
fn what_cannot_fit_in_eden_skips_it_whatever_the_threshold() {
    for pretenure_size in [None, Some(usize::MAX)] {
        let mut vm = Vm::new(Config { pretenure_size, ..textbook() });
        keep(&mut vm, 9 * MB);
        assert_eq!(spaces(&vm), [Space::Large]);
    }
}

#[test]
fn survivors_that_crowd_their_space_are_promoted_early() {
    for (target_survivor_percent, space) in [(50, Space::Old), (90, Space::Survivor)] {
        let mut vm = Vm::new(Config { target_survivor_percent, ..textbook() });
        keep(&mut vm, MB / 4);
        keep(&mut vm, MB / 4);
        vm.young();
        vm.young();
        assert_eq!(spaces(&vm), [space; 2]);
    }
}

#[test]
fn the_ratios_divide_the_heap() {
    let heap = |size| Config { initial: size, ..config(size) };
    assert_eq!(young_sizes(textbook()), [8 * MB, MB]);
    assert_eq!(young_sizes(Config { survivor_ratio: Some(2), ..textbook() }), [5 * MB, 5 * MB / 2]);
    assert_eq!(young_sizes(Config { survivor_ratio: Some(usize::MAX), ..textbook() }), [10 * MB, 0]);
    assert_eq!(young_sizes(Config { new_ratio: Some(9), ..textbook() }), [8 * MB, MB], "-Xmn wins");
    assert_eq!(young_sizes(Config { new_ratio: Some(3), ..heap(40 * MB) }), [8 * MB, MB]);
    assert_eq!(young_sizes(Config { survivor_ratio: Some(3), ..heap(30 * MB) }), [6 * MB, 2 * MB]);
}

#[test]
fn under_a_new_ratio_eden_grows_with_the_tenured_data() {
    let mut vm = Vm::new(Config { initial: 20 * MB, new_ratio: Some(1), ..config(200 * MB) });
    assert_eq!(vm.heap.capacities().eden, 8 * MB);
    keep(&mut vm, 40 * MB);
    assert_eq!(vm.full().eden_capacity / MB, 56);
}
