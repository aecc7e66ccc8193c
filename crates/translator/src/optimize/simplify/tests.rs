//! The classes and methods are those of `fake`.

use crate::graph::Graph;
use crate::optimize::fake::Fake;
use crate::text::{check, check_unchanged};

fn simplify(graph: &mut Graph) -> bool {
    super::run(graph, &Fake::new()).bound_a_call
}

#[test]
fn constants_are_folded_and_decide_branches() {
    check(
        simplify,
        "b0:
            r0 = Move 6
            r1 = IntMul r0 7
            IfIntEq r1 42 -> b2 b1
        b1:
            Return 0
        b2:
            r2 = IntDiv r1 0
            Return r2",
        "b0:
            r0 = Move 6
            r1 = Move 42
            Goto -> b2
        b2:
            r2 = IntDiv 42 0
            Return r2",
    );
}

#[test]
fn a_value_is_reused_until_a_store_may_have_changed_it() {
    check(
        simplify,
        "parameters r0:ref r1:ref
        b0:
            r2 = GetFieldInt r0 @12
            PutFieldInt 5 r1 @16
            r3 = GetFieldInt r0 @12
            PutFieldInt 6 r1 @12
            r4 = GetFieldInt r0 @12
            r5 = GetFieldInt r1 @16
            ReturnVoid",
        "parameters r0:ref r1:ref
        b0:
            r2 = GetFieldInt r0 @12
            PutFieldInt 5 r1 @16
            r3 = Move r2
            PutFieldInt 6 r1 @12
            r4 = GetFieldInt r0 @12
            r5 = Move 5
            ReturnVoid",
    );
}

#[test]
fn memory_is_read_again_after_a_volatile_load_a_call_or_a_turn_of_a_loop() {
    check_unchanged(
        simplify,
        "parameters r0:ref
        b0:
            r1 = GetFieldInt r0 @12
            r2 = GetFieldInt r0 volatile@16
            r3 = GetFieldInt r0 @12
            CallStatic method=100
            r4 = GetFieldInt r0 @12
            Goto -> b1
        b1:
            r5 = GetFieldInt r0 @12
            IfIntEq r5 0 -> b1 b2
        b2:
            ReturnVoid",
    );
}

#[test]
fn nothing_is_known_at_the_header_of_a_loop_with_a_second_entry() {
    // By way of b3, the header b2 is reached with r1 as it came.
    check_unchanged(
        simplify,
        "parameters r0:ref r1 r2
        b0:
            IfIntEq r2 0 -> b1 b3
        b1:
            r3 = GetFieldInt r0 @12
            r1 = Move r3
            Goto -> b2
        b2:
            PutFieldInt r1 r0 @16
            Goto -> b3
        b3:
            r4 = GetFieldInt r0 @20
            IfIntEq r4 0 -> b2 b4
        b4:
            ReturnVoid",
    );
}

#[test]
fn a_test_of_a_final_class_removes_the_checks_and_binds_the_call() {
    let bound_a_call = check(
        simplify,
        "parameters r0:ref
        b0:
            r1 = InstanceOf r0 class=24
            IfIntEq r1 0 -> b2 b1
        b1:
            CheckCast r0 class=8
            NullCheck r0
            r2 = CallVirtual r0 resolved=100
            Goto -> b2
        b2:
            NullCheck r0
            ReturnVoid",
        "parameters r0:ref
        b0:
            r1 = InstanceOf r0 class=24
            IfIntEq r1 0 -> b2 b1
        b1:
            r2 = CallExact r0 method=200
            Goto -> b2
        b2:
            NullCheck r0
            ReturnVoid",
    );
    assert!(bound_a_call);
}
