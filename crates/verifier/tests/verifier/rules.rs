//! What is loaded and when, and what an error says. The rules themselves are compared with HotSpot's elsewhere.

use crate::library::{Library, Missing};
use classfile::builder::{ClassBuilder, CodeBuilder};
use classfile::bytecode::opcode::*;
use classfile::{Kind, access};
use demitasse_verifier::NotVerified;

pub fn class_with(version: u16, descriptor: &str, write: impl FnOnce(&mut CodeBuilder<'_>)) -> Vec<u8> {
    let mut class = ClassBuilder::new(access::PUBLIC, "Sample", "java/lang/Object");
    class.version(version).method(access::STATIC, "run", descriptor, write);
    class.finish()
}

pub fn refusal(class: Vec<u8>) -> String {
    match Library::embedded().verify_new(class) {
        Err(NotVerified::Refused { class: "java/lang/VerifyError", message }) => message,
        other => panic!("not a VerifyError: {other:?}"),
    }
}

/// Verifies a method that returns its parameter, and tells what was loaded.
fn pass(from: &str, to: &str) -> (Result<(), NotVerified<Missing>>, Vec<String>) {
    let mut library = Library::embedded();
    let class = class_with(61, &format!("({from}){to}"), |code| _ = code.op(ALOAD_0).op(ARETURN));
    (library.verify_new(class), library.requests)
}

#[test]
fn equal_names_and_object_load_nothing() {
    assert_eq!(pass("LAbsent;", "LAbsent;"), (Ok(()), vec![]));
    assert_eq!(pass("LAbsent;", "Ljava/lang/Object;"), (Ok(()), vec![]));
    assert_eq!(pass("[[LAbsent;", "[Ljava/lang/Object;"), (Ok(()), vec![]));
}

#[test]
fn an_interface_is_loaded_but_not_what_is_assigned_to_it() {
    assert_eq!(pass("LAbsent;", "Ljava/lang/Runnable;"), (Ok(()), vec!["java/lang/Runnable".into()]));
}

#[test]
fn the_target_class_is_loaded_first_and_a_failure_to_load_is_passed_on() {
    let (outcome, requests) = pass("LAbsent;", "Ljava/lang/Number;");
    assert_eq!(outcome, Err(NotVerified::Loading("Absent".into())));
    assert_eq!((&*requests[0], &*requests[requests.len() - 1]), ("java/lang/Number", "Absent"));
}

#[test]
fn an_error_names_the_place_and_both_types() {
    let class = class_with(61, "()I", |code| {
        code.int(1).invoke(INVOKEVIRTUAL, "java/lang/String", "length", "()I").op(IRETURN);
    });
    let expected = "Bad type on operand stack\nException Details:\n  Location:\n    Sample.run()I @1: invokevirtual\n  \
                    Reason:\n    Type integer (current frame, stack[0]) is not assignable to 'java/lang/String'\n  \
                    Current Frame:\n    bci: @1\n    flags: { }\n    locals: { }\n    stack: { integer }\n  \
                    Bytecode:\n    0000000: 04b6 ";
    let message = refusal(class);
    assert!(message.starts_with(expected) && message.trim_end().ends_with(" ac"), "{message}");
}

#[test]
fn only_version_50_falls_back_on_inference() {
    let branching = |version| {
        class_with(version, "(I)V", |code| {
            let end = code.label();
            code.load(Kind::Int, 0).jump(IFEQ, end).bind(end).op(RETURN);
        })
    };
    assert_eq!(Library::embedded().verify_new(branching(50)), Ok(()));
    assert!(refusal(branching(51)).starts_with("Expecting a stackmap frame at branch target 5"));
}

#[test]
fn a_subroutine_keeps_the_variables_it_does_not_use() {
    let program = |is_used: bool| {
        class_with(49, "()I", |code| {
            let subroutine = code.label();
            code.string("text").store(Kind::Reference, 0).jump(JSR, subroutine);
            code.int(1).store(Kind::Int, 0).jump(JSR, subroutine).load(Kind::Int, 0).op(IRETURN);
            code.bind(subroutine).store(Kind::Reference, 1);
            if is_used {
                code.op(FCONST_0).store(Kind::Float, 0);
            }
            code.local(RET, 1);
        })
    };
    assert_eq!(Library::embedded().verify_new(program(false)), Ok(()));
    assert!(refusal(program(true)).contains("Type float (current frame, locals[0]) is not assignable to integer"));
}

#[test]
fn a_malformed_stack_map_gets_no_second_chance_at_version_50() {
    let class = class_with(50, "()V", |code| _ = code.op(RETURN).attribute("StackMapTable", &[0, 1, 200]));
    let message = "StackMapTable format error: reserved frame type".into();
    assert_eq!(
        Library::embedded().verify_new(class),
        Err(NotVerified::Refused { class: "java/lang/ClassFormatError", message })
    );
}

#[test]
fn only_inference_lets_an_array_of_primitives_pass_for_any_interface() {
    let class = |version| class_with(version, "([Z)Ljava/util/List;", |code| _ = code.op(ALOAD_0).op(ARETURN));
    assert_eq!(Library::embedded().verify_new(class(49)), Ok(()));
    assert!(refusal(class(51)).starts_with("Bad return type"));
}

/// Had the second subroutine reached the handler first, the handler would count as outside both.
#[test]
fn a_handler_that_calls_the_subroutine_it_covers_is_recursion() {
    let class = class_with(49, "()V", |code| {
        let (first, second) = (code.label(), code.label());
        code.jump(JSR, first).jump(JSR, second).op(RETURN);
        code.bind(first).store(Kind::Reference, 0).local(RET, 0);
        let handler = code.bind(second).store(Kind::Reference, 1).local(RET, 1).here();
        code.op(POP).jump(JSR, first).op(RETURN).catch(first, handler, handler, None);
    });
    assert!(refusal(class).contains("Recursive call to jsr entry"));
}
