//! The pages that the heap says it is about to use.

use demitasse_heap::*;

use crate::mock::*;

#[test]
fn each_page_of_eden_is_named_once_and_before_it_is_used_but_for_the_first() {
    let mut vm = Vm::new(Config { verify: false, young: Some(20 * MB), ..config(128 * MB) });
    let start = vm.array(BYTES, 0).unwrap().address();
    let mut named = Vec::new();
    while vm.reports.len() < 2 {
        let newest = vm.array(BYTES, MB / 16).unwrap().address();
        named.extend(vm.heap.next_eden_pages().inspect(|pages| assert!(pages.start > newest)));
        assert!(named.is_empty() || !vm.reports.is_empty() || newest > start + MB / 4, "a short program asks for none");
    }
    assert!(named.windows(2).all(|pair| pair[0].end == pair[1].start), "{named:x?}");
    assert!(named[0].start < start + 3 * MB);
    assert!((start + 16 * MB..start + 18 * MB).contains(&named.last().unwrap().end));
}

#[test]
fn the_next_collection_copies_to_the_pages_that_were_named() {
    for (tenuring_threshold, space) in [(15, 0), (0, 1)] {
        let mut vm = Vm::new(Config { tenuring_threshold, ..config(64 * MB) });
        let mut collect_a_list = || {
            let list = vm.hold(Ref::NULL);
            (0..10_000).for_each(|value| vm.push(list, value).unwrap());
            let report = vm.young();
            let head = vm.root(list).address();
            vm.world.roots.clear();
            (head, vm.heap.next_copy_pages(&report)[space].clone())
        };
        let (_, named) = collect_a_list();
        let (head, _) = collect_a_list();
        assert!(named.contains(&head) && named.len() == 10_000 * NODE_SIZE, "{head:x} in {named:x?}");
    }
}
