//! Where memory comes from, and how much of it there is.
#![allow(unsafe_code)] // Some tests take memory and make no object of it.

use demitasse_heap::Placement::{Movable, Pinned};
use demitasse_heap::*;

use crate::mock::*;

fn origin(vm: &mut Vm, bytes: usize) -> Origin {
    vm.allocate(BYTES, bytes, Movable).unwrap().origin
}

#[test]
fn size_decides_the_origin() {
    let mut vm = Vm::new(config(32 * MB));
    let origins = [8, 8, 20_000, 8, 2 * MB].map(|bytes| origin(&mut vm, bytes));
    assert_eq!(origins, [Origin::NewTlab, Origin::Tlab, Origin::Eden, Origin::Tlab, Origin::Large]);
    let refills = (0..10_000).filter(|_| origin(&mut vm, 8) == Origin::NewTlab).count();
    assert!((7..14).contains(&refills), "{refills} refills for 240 KB");
}

#[test]
fn a_tlab_that_keeps_missing_is_replaced() {
    let mut vm = Vm::new(config(32 * MB));
    let shared = (0..1000).filter(|_| origin(&mut vm, 1000) == Origin::Eden).count();
    assert!(shared < 20, "{shared} objects went to shared Eden");
}

#[test]
fn a_full_heap_can_be_overdrawn_a_little() {
    let mut vm = Vm::new(config(2 * MB));
    let list = vm.hold(Ref::NULL);
    while vm.push(list, 0).is_some() {}
    // SAFETY: no collection follows.
    assert_eq!(std::iter::from_fn(|| unsafe { vm.heap.overdraw(1024) }).count(), 512);
}

#[test]
fn a_thread_that_cannot_collect_may_use_the_whole_budget() {
    let heap = Heap::new(config(64 * MB)).unwrap();
    // SAFETY: no collection follows.
    assert_eq!(std::iter::from_fn(|| unsafe { heap.allocate_without_collecting(MB, Movable) }).count(), 64);
}

#[test]
fn options_change_the_origin() {
    let mut vm = Vm::new(Config { use_tlab: false, pretenure_size: Some(1000), ..config(32 * MB) });
    assert_eq!([8, 8, 1000].map(|bytes| origin(&mut vm, bytes)), [Origin::Eden, Origin::Eden, Origin::Large]);
    assert!(vm.heap.max_tlab_object() < 1000);
}

#[test]
fn racing_threads_get_disjoint_memory() {
    for use_tlab in [true, false] {
        let heap = Heap::new(Config { use_tlab, ..config(16 * MB) }).unwrap();
        let fill = || {
            let mut tlab = Tlab::default();
            // SAFETY: no collection follows.
            std::iter::from_fn(|| unsafe { heap.allocate(&mut tlab, 64, Movable) })
                .map(|new| new.object)
                .collect::<Vec<_>>()
        };
        let mut objects =
            std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(fill)).map(|t| t.join().unwrap())).concat();
        objects.sort();
        assert_eq!(objects.len() * 64, heap.usage().eden);
        assert!(objects.windows(2).all(|pair| pair[1].address() - pair[0].address() >= 64));
    }
}

#[test]
fn small_and_large_objects_can_each_use_the_whole_heap() {
    let mut vm = Vm::new(Config { verify: false, ..config(16 * MB) });
    let list = vm.hold(Ref::NULL);
    for _ in 0..2 {
        let nodes = (0..).take_while(|&value| vm.push(list, value).is_some()).count();
        assert!((16 * MB - 4096..=16 * MB).contains(&(nodes * NODE_SIZE)));
        vm.world.roots[list] = Ref::NULL;
        assert!(vm.array(BYTES, 16 * MB - 4096).is_some());
        assert!(vm.array(BYTES, 16 * MB).is_none());
    }
    assert!(vm.reports.len() < 40, "{} collections", vm.reports.len());
}

#[test]
fn the_heap_grows_and_shrinks_with_its_live_data() {
    let mut vm = Vm::new(Config { initial: 8 * MB, ..config(256 * MB) });
    let first = vm.heap.committed();
    assert!((8 * MB..32 * MB).contains(&first));
    for _ in 0..20 {
        let array = vm.array(BYTES, 3 * MB).unwrap();
        vm.hold(array);
    }
    assert!(vm.heap.committed() > 60 * MB && vm.heap.used() > 60 * MB);
    vm.world.roots.clear();
    assert_eq!((vm.full().capacity, vm.heap.used()), (first, 0));
}

#[test]
fn pinned_objects_are_dense_stay_put_and_leave_reusable_holes() {
    let mut vm = Vm::new(config(16 * MB));
    let objects: Vec<_> = (0..100).map(|_| vm.allocate(NODE, 0, Pinned).unwrap().object).collect();
    assert_eq!(objects[0].address() - objects[99].address(), 99 * NODE_SIZE);
    vm.world.roots = vec![objects[0], objects[99]];
    assert_eq!(vm.young().after.large, 100 * NODE_SIZE);
    assert_eq!(vm.full().after.large, 2 * NODE_SIZE);
    assert_eq!(vm.world.roots, [objects[0], objects[99]]);
    assert_eq!(vm.allocate(BYTES, 98 * NODE_SIZE - 16, Pinned).unwrap().object, objects[98]);
}

#[test]
fn discarded_memory_reads_as_zero_and_its_neighbours_are_kept() {
    let memory = Reservation::within(4 << 30..32 << 30, MB).unwrap();
    let start = crate::mock::at(memory.start());
    (0..MB).step_by(4).for_each(|offset| write(start, offset, 7));
    memory.discard(memory.start() + 100..memory.start() + 200_000);
    assert!((0..MB).step_by(4).all(|offset| (read(start, offset) == 0) == (100..200_000).contains(&offset)));
}
