//! The classes and methods are those of `fake`.

use super::Inliner;
use crate::graph::Graph;
use crate::isa::Op;
use crate::optimize::dead;
use crate::optimize::fake::Fake;
use crate::optimize::tails::{self, Copying};
use crate::text::{check, check_unchanged, parse};

/// Inlines, and removes the jumps and the unused moves that would hide the result.
fn inline(graph: &mut Graph) {
    Inliner::new(&Fake::new(), true).run(graph);
    tails::straighten(graph, Copying::OnlyTests);
    dead::remove(graph);
}

#[test]
fn a_direct_call_leaves_only_its_null_check() {
    check(
        inline,
        "b0:
            r1 = CallExact r0 method=100
            Return r1",
        "b0:
            NullCheck r0
            r1 = Move 1
            Return r1",
    );
}

#[test]
fn each_class_gets_a_guard_and_the_real_call_stays_behind_them() {
    check(
        inline,
        "b0:
            r1 = CallVirtual r0 resolved=100 seen=8,24
            Return r1",
        "b0:
            IfNotClass r0 class=8 seen=8,24 -> b3 b2
        b2:
            r1 = Move 1
            Goto -> b1
        b3:
            IfNotClass r0 class=24 seen=8,24 -> b7 b6
        b6:
            r1 = Move 2
            Goto -> b1
        b7 cold:
            r1 = CallVirtual r0 resolved=100
            Goto -> b1
        b1:
            Return r1",
    );
}

#[test]
fn a_call_with_many_receivers_expects_none_and_stays_warm() {
    let mut program = Fake::new();
    program.receivers = vec![8, 16, 24];
    let mut graph = parse("b0:\n r1 = CallVirtual r0 resolved=100\n Return r1");
    let mut inliner = Inliner::new(&program, true);
    inliner.run(&mut graph);
    inliner.run(&mut graph);
    let guards: Vec<_> =
        graph.instructions().filter(|it| it.op == Op::IfNotClass).map(|it| it.payload.class()).collect();
    assert_eq!(guards, [Some(8), Some(16), Some(24)]);
    assert!(graph.blocks.iter().all(|block| !block.cold));
}

#[test]
fn classes_that_share_a_method_share_a_guard() {
    check(
        inline,
        "b0:
            r1 = CallVirtual r0 resolved=100 seen=8,16
            Return r1",
        "b0:
            IfNotMethod r0 method=100 seen=8,16 -> b3 b2
        b2:
            r1 = Move 1
            Goto -> b1
        b3 cold:
            r1 = CallVirtual r0 resolved=100
            Goto -> b1
        b1:
            Return r1",
    );
}

#[test]
fn a_call_that_has_seen_no_receiver_stays() {
    check_unchanged(
        inline,
        "b0:
            r1 = CallVirtual r0 resolved=100
            Return r1",
    );
}

#[test]
fn intrinsics_are_made_even_with_inlining_off() {
    check(
        |graph| Inliner::new(&Fake::new(), false).run(graph),
        "b0:
            r1 = CallExact r0 method=100
            r2 = CallStatic r1 method=300
            Return r2",
        "b0:
            r1 = CallExact r0 method=100
            r2 = IntAbs r1
            Return r2",
    );
}

#[test]
fn a_notification_is_called_only_if_it_is_not_idle_and_is_guarded_once() {
    let inline_twice = |graph: &mut Graph| {
        let program = Fake::new();
        let mut inliner = Inliner::new(&program, true);
        inliner.run(graph);
        inliner.run(graph);
    };
    check(
        inline_twice,
        "b0:
            CallExact r0 method=400
            Return r0",
        "b0:
            r1 = NotifyIsIdle r0
            IfIntEq r1 0 -> b2 b1
        b2 cold:
            CallExact r0 method=400
            Goto -> b1
        b1:
            Return r0",
    );
}
