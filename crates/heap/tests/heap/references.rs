//! The rules of `java.lang.ref`, which both collectors must follow.

use demitasse_heap::*;

use crate::mock::*;

const COLLECTORS: [fn(&mut Vm) -> Report; 2] = [Vm::young, Vm::full];

/// One node, in root 0, with a reference of each of `classes` to it in the roots that follow.
fn referred_to_by(classes: &[u32]) -> Vm {
    let mut vm = Vm::new(config(16 * MB));
    vm.rooted(NODE, 99);
    for &class in classes {
        let reference = vm.rooted(class, class);
        vm.store(vm.root(reference), LEFT, vm.root(0));
    }
    vm
}

fn take_pending(vm: &mut Vm) -> Vec<u32> {
    let mut classes: Vec<_> = vm.world.pending.drain(..).map(|reference| read(reference, VALUE)).collect();
    classes.sort();
    classes
}

#[test]
fn references_follow_a_live_referent() {
    for collect in COLLECTORS {
        let mut vm = referred_to_by(&[SOFT, WEAK, FINAL, PHANTOM]);
        assert_eq!(collect(&mut vm).pending_references, 0);
        assert!((1..5).all(|reference| load(vm.root(reference), LEFT) == vm.root(0)));
    }
}

#[test]
fn weak_clears_before_finalization_and_phantom_after() {
    for collect in COLLECTORS {
        let mut vm = referred_to_by(&[PHANTOM, FINAL, WEAK]);
        vm.world.weak_roots.push(std::mem::take(&mut vm.world.roots[0]));
        collect(&mut vm);
        assert_eq!(take_pending(&mut vm), [WEAK, FINAL]);
        let referent = vm.world.weak_roots[0];
        assert_eq!(read(referent, VALUE), 99);
        assert_eq!([1, 2, 3].map(|reference| load(vm.root(reference), LEFT)), [referent, referent, Ref::NULL]);

        assert_eq!(collect(&mut vm).pending_references, 0, "an inactive final reference is strong");
        vm.store(vm.root(2), LEFT, Ref::NULL);
        collect(&mut vm);
        assert_eq!(take_pending(&mut vm), [PHANTOM]);
        assert_eq!((load(vm.root(1), LEFT), vm.world.weak_roots[0]), (Ref::NULL, Ref::NULL));
    }
}

#[test]
fn soft_references_last_until_memory_is_short() {
    let mut vm = referred_to_by(&[WEAK, SOFT]);
    vm.world.roots[0] = Ref::NULL;
    for collect in COLLECTORS {
        assert_eq!(collect(&mut vm).pending_references, 0);
    }
    assert!(vm.array(BYTES, 16 * MB).is_none());
    assert_eq!(take_pending(&mut vm), [SOFT, WEAK]);
}

#[test]
fn a_neglected_soft_reference_counts_as_weak() {
    for collect in COLLECTORS {
        let mut vm = referred_to_by(&[SOFT]);
        vm.world.neglects_soft = true;
        assert_eq!(collect(&mut vm).pending_references, 0, "its referent is strongly reachable");
        let mut vm = referred_to_by(&[SOFT]);
        vm.world.neglects_soft = true;
        vm.world.roots[0] = Ref::NULL;
        collect(&mut vm);
        assert_eq!(take_pending(&mut vm), [SOFT]);
    }
}

#[test]
fn a_dead_reference_is_not_reported() {
    for collect in COLLECTORS {
        let mut vm = referred_to_by(&[WEAK, PHANTOM]);
        vm.world.roots.clear();
        let report = collect(&mut vm);
        assert_eq!((report.pending_references, report.after.total()), (0, 0));
    }
}
