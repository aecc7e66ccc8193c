//! The translator alone: its instruction set's laws, and the code and maps that it makes.

use classfile::builder::{ClassBuilder, CodeBuilder};
use classfile::bytecode::*;
use classfile::{ClassFile, Kind, Options, access};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use crate::isa::Op;
use crate::semantics::{compute, is_arithmetic, is_comparison, is_taken};
use crate::{Source, Untranslatable, first_form_maps, translate};

fn class(descriptor: &str, body: impl FnOnce(&mut CodeBuilder<'_>)) -> ClassFile {
    let mut class = ClassBuilder::new(access::PUBLIC, "T", "java/lang/Object");
    class.method(access::STATIC, "m", descriptor, body);
    ClassFile::parse(class.finish().into(), Options { trusted: true, max_major: 69, preview: false }).unwrap()
}

fn source(file: &ClassFile) -> Source<'_> {
    Source {
        id: 8,
        file,
        member: &file.methods[0],
        trusted: false,
        unverified: true,
        replaced: false,
        stepped: false,
        debugged: false,
        stoppable: false,
    }
}

fn ops(file: &ClassFile) -> Result<Vec<Op>, Untranslatable> {
    Ok(translate(source(file), None)?.instructions.iter().map(|placed| placed.opcode.0).collect())
}

#[test]
fn negating_and_swapping_keep_the_meaning() {
    let special = [0, 1, u64::MAX, 1 << 63, 1 << 31, f64::NAN.to_bits(), f64::INFINITY.to_bits(), 1f64.to_bits()];
    let value = || prop_oneof![any::<u64>(), proptest::sample::select(special.to_vec())];
    let mut runner = TestRunner::new_with_rng(Default::default(), TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let laws = |(x, y)| {
        for &op in Op::ALL {
            if let Some(negated) = op.negated().filter(|_| is_comparison(op)) {
                prop_assert_ne!(is_taken(op, x, y), is_taken(negated, x, y), "{:?}", op);
            }
            // Java leaves open which NaN comes of two.
            let nans = f64::from_bits(x).is_nan() && f64::from_bits(y).is_nan()
                || f32::from_bits(x as u32).is_nan() && f32::from_bits(y as u32).is_nan();
            match op.swapped() {
                Some(swapped) if is_comparison(op) => prop_assert_eq!(is_taken(op, x, y), is_taken(swapped, y, x)),
                Some(swapped) if is_arithmetic(op) && !nans => {
                    prop_assert_eq!(compute(op, x, y), compute(swapped, y, x), "{:?}", op);
                }
                _ => {}
            }
        }
        Ok(())
    };
    runner.run(&(value(), value()), laws).unwrap();
}

#[test]
fn loads_constants_and_stores_take_no_instruction() {
    let file = class("(I)I", |code| {
        code.load(Kind::Int, 0).int(5).op(IMUL).store(Kind::Int, 1).load(Kind::Int, 1).return_(Kind::Int);
    });
    assert_eq!(ops(&file), Ok(vec![Op::IntMul, Op::Return]));
}

#[test]
fn a_comparison_of_longs_is_fused_with_its_branch() {
    let file = class("(JJ)V", |code| {
        let end = code.label();
        code.load(Kind::Long, 0).load(Kind::Long, 2).op(LCMP).jump(IFLT, end).op(RETURN).bind(end).op(RETURN);
    });
    assert_eq!(ops(&file), Ok(vec![Op::IfLongLt, Op::ReturnVoid, Op::ReturnVoid]));
}

#[test]
fn every_backward_branch_polls() {
    let file = class("(D)V", |code| {
        let top = code.here();
        code.load(Kind::Double, 0).op(DCONST_1).op(DCMPL).jump(IFGT, top).op(RETURN);
    });
    assert_eq!(ops(&file), Ok(vec![Op::IfDoubleNotGt, Op::Loop, Op::ReturnVoid]));
}

/// Variable 1 is a reference on one path and an `int` on the other.
fn conflicting(then: impl FnOnce(&mut CodeBuilder<'_>)) -> ClassFile {
    class("(Ljava/lang/Object;Ljava/lang/Object;I)V", |code| {
        let join = code.label();
        code.load(Kind::Int, 2).jump(IFEQ, join).int(7).store(Kind::Int, 1).bind(join);
        then(code);
        code.op(RETURN);
    })
}

#[test]
fn a_variable_is_mapped_until_paths_disagree_about_it() {
    let file = conflicting(|_| {});
    let (code, maps) = (translate(source(&file), None).unwrap(), first_form_maps(source(&file), None).unwrap());
    let references = |unit| {
        let mut slots = Vec::new();
        maps.references(unit, |slot| slots.push(slot));
        slots
    };
    assert_eq!(references(0), [0, 1]);
    assert_eq!(references(code.encoded.units.len() - 1), [0]);
}

#[test]
fn unverified_code_that_cannot_be_mapped_is_refused() {
    let file = conflicting(|code| _ = code.load(Kind::Reference, 1).op(POP));
    assert_eq!(ops(&file), Err("Bad local variable type"));
}

#[test]
fn subroutines_that_would_multiply_are_shared() {
    let file = class("()V", |code| {
        let levels: Vec<_> = (0..40).map(|_| code.label()).collect();
        code.jump(JSR, levels[0]).op(RETURN);
        for (local, &level) in (0..).zip(&levels) {
            code.bind(level).store(Kind::Reference, local);
            if let Some(&next) = levels.get(usize::from(local) + 1) {
                code.jump(JSR, next).jump(JSR, next);
            }
            code.local(RET, local);
        }
    });
    let returns = ops(&file).unwrap().into_iter().filter(|&op| op == Op::TableSwitch);
    assert_eq!(returns.count(), 40);
}

#[test]
fn a_result_is_transient_only_if_the_next_instruction_is_its_last_use() {
    let transients = |text: &str| {
        let translation = crate::emit::emit_with_maps(&crate::text::parse(text)).unwrap();
        translation.instructions.iter().map(|placed| placed.is_transient).collect::<Vec<_>>()
    };
    assert_eq!(transients("b0:\n r1 = IntNeg r0\n r2 = IntAdd r1 r1\n Return r2"), [true, true, false]);
    assert_eq!(transients("b0:\n r1 = IntNeg r0\n r2 = IntNeg r1\n Return r1"), [false, true, false]);
    // An array is always read from its slot, and so are a call's arguments.
    assert_eq!(transients("b0:\n r1 = Move r0\n StoreInt 1 2 r1\n ReturnVoid"), [false; 3]);
    assert_eq!(transients("b0:\n r1 = Move r0\n CallStatic r1 method=8\n ReturnVoid"), [false; 3]);
    // The handler wants it.
    let caught = "b0 catch b1:\n r1 = IntNeg r0\n r2 = IntDiv r0 r1\n Return r2\n b1:\n r3:ref = Catch\n Return r1";
    assert_eq!(transients(caught)[..2], [false, true]);
}

#[test]
fn a_comparison_with_a_constant_has_one_form_unless_that_would_overflow() {
    let first = |text: &str| {
        let graph = crate::text::parse(&format!("b0:\n {text} -> b2 b1\n b1:\n ReturnVoid\n b2:\n ReturnVoid"));
        crate::emit::emit(&graph)
            .unwrap()
            .instructions
            .iter()
            .map(|placed| placed.opcode.0)
            .find(|&op| is_comparison(op))
    };
    assert_eq!(first("IfIntGt r0 5"), Some(Op::IfIntGe));
    assert_eq!(first("IfIntGt r0 r1"), Some(Op::IfIntLt));
    assert_eq!(first("IfIntGt r0 32767"), Some(Op::IfIntGt));
    assert_eq!(first("IfIntLe r0 2147483647"), Some(Op::IfIntLe));
}
