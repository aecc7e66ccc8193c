//! The largest honest methods are accepted, and hostile ones are refused by the stated limits.

use crate::library::Library;
use crate::rules::{class_with, refusal};
use classfile::Kind;
use classfile::builder::{CodeBuilder, u2s};
use classfile::bytecode::opcode::*;

/// `count` instructions that each jump to the next.
fn hops(code: &mut CodeBuilder<'_>, count: usize) {
    for _ in 0..count {
        code.op_u2(GOTO, 3);
    }
}

#[test]
fn a_full_method_of_branches_is_accepted_either_way() {
    for version in [49, 61] {
        let class = class_with(version, "()V", |code| {
            hops(code, 21_000);
            code.op(RETURN).limits(0, 65535);
            code.attribute("StackMapTable", &[u2s(&[21_000]), vec![3], vec![2; 20_999]].concat());
        });
        assert_eq!(Library::embedded().verify_new(class), Ok(()));
    }
}

#[test]
fn many_handlers_over_much_code_are_accepted() {
    let class = class_with(49, "()V", |code| {
        let start = code.here();
        let end = code.raw(&[NOP; 60_000]).op(RETURN).here();
        for _ in 0..60_000 {
            code.catch(start, end, end, None);
        }
        code.op(ATHROW);
    });
    assert_eq!(Library::embedded().verify_new(class), Ok(()));
}

#[test]
fn a_thousand_nested_subroutines_are_accepted() {
    let class = class_with(49, "()V", |code| {
        let mut next = code.label();
        code.jump(JSR, next).op(RETURN);
        for local in 0..1000 {
            code.bind(next).store(Kind::Reference, local);
            next = code.label();
            code.jump(JSR, next).jump(JSR, next).local(RET, local);
        }
        code.bind(next).store(Kind::Reference, 1000).local(RET, 1000).limits(1, 1001);
    });
    assert_eq!(Library::embedded().verify_new(class), Ok(()));
}

#[test]
fn branches_times_variables_is_refused_before_memory_runs_out() {
    let class = class_with(49, "()V", |code| {
        hops(code.int(0).store(Kind::Int, 65_000), 20_000);
        code.op(RETURN);
    });
    assert!(refusal(class).contains("limit of 16 million types"));
}

#[test]
fn handlers_times_stores_is_refused_before_time_runs_out() {
    let class = class_with(49, "()V", |code| {
        let start = code.here();
        let end = code.raw(&[ICONST_0, ISTORE_0].repeat(30_000)).op(RETURN).here();
        for _ in 0..60_000 {
            code.catch(start, end, end, None);
        }
        code.op(ATHROW);
    });
    assert!(refusal(class).contains("limit of 536 million steps"));
}
