//! Runs register code.
//!
//! There are two halves. The *fast path* is `execute`: each instruction has a handler, which does
//! the common case in a few machine instructions and then jumps to the next handler. A Java call
//! is such a jump too, so Java recursion takes no native stack. For anything else (linking,
//! allocating from a full TLAB, throwing, calling a native) a handler stops with an `Exit`, and
//! the loop in this file calls the *slow path* for it: ordinary Rust, which may collect or run Java.
//!
//! # Invariants
//!
//! - The fast path never collects, blocks or throws. It holds bare references freely.
//! - On the slow path, the thread's PC register names the current instruction.
//! - Code is written once, but for a `Link` instruction, an inline cache, a call's guess, a counter, a step, and the
//!   handlers of a warm first form. An instruction's operands are written before its handler, and its length never
//!   changes.
//! - The native stack does not grow with the instructions that run, whatever the compiler has made of them.
//! - Handlers trust the translator, and the translator trusts the verifier, so types are not checked again.
#![allow(unsafe_code)] // Entering the fast path.

mod background;
mod choice;
#[cfg(feature = "count")]
mod count;
mod counter;
mod execute;
mod exit;
mod foresee;
mod forms;
mod fusion;
mod handlers;
mod hints;
mod instruction;
mod machine;
mod profile;
mod program;
pub mod redefinition;
mod shared;
mod slow;
mod steps;
mod store;
mod tables;
#[cfg(threaded)]
mod tail_calls;
mod warm;

pub use choice::{are_all_handlers_fit, assume_fit_handlers};
pub use slow::debug::Repetition;
pub use slow::hot::postpone_optimization;
pub use steps::{await_returns, debugged_code, set_breakpoint};
pub use store::{FirstFormStore, take_first_forms_from};

use runtime::services::Execution;
use runtime::thread::{LINK_SLOTS, Position};
use runtime::{MethodRef, Result, Thread, Value};

use exit::Exit;
use instruction::Ip;
use machine::Machine;

/// The interpreter, as the runtime calls it.
pub struct Interpreter;

/// Sets up the instructions that belong to no method. It follows `runtime::start`.
pub fn install() {
    Ip::untranslated().set_handler(handlers::stopping(Exit::Translate));
    Ip::finish().set_handler(handlers::stopping(Exit::Finished));
}

impl Execution for Interpreter {
    unsafe fn call<'s>(&self, thread: &mut Thread<'s>, method: MethodRef, arguments: &[Value]) -> Result<Value<'s>> {
        thread.check_native_stack()?;
        // SAFETY: this is the current thread. The register gets this value back once the new frames are gone.
        let caller = unsafe { thread.position() }.get();
        if caller.frame.address() > thread.stack_limit() {
            return Err(thread.throw_stack_overflow());
        }
        let entry = Ip::entry_of(method);
        // SAFETY: the top frame is within the limit, beyond which there is room for two more. The
        // arguments are in place before anything can look at the new frame.
        let (boundary, frame) = unsafe {
            let boundary = thread.push_boundary();
            let frame = boundary.push(1 + LINK_SLOTS, Ip::finish().offset(), entry.offset());
            arguments.iter().enumerate().for_each(|(index, argument)| frame.slot(index).write(argument.slot()));
            (boundary, frame)
        };
        let outcome =
            run(Machine::new(thread, Position { frame, pc: entry.offset() }, [method.bits().into(), 0]), thread);
        // SAFETY: as above.
        unsafe { thread.position() }.set(caller);
        // SAFETY: the method returned its result into the boundary's slot, and nothing has run since.
        outcome.map(|()| unsafe { Value::from_slot(thread, method.return_kind(), *boundary.slot(0)) })
    }
}

/// Runs until the frame above the newest boundary returns or throws.
fn run(mut machine: Machine, thread: &mut Thread) -> Result<()> {
    let mut handler = machine.ip.handler();
    loop {
        // SAFETY: the machine is at an instruction of its frame's code, and this is a handler for it.
        let exit = unsafe { machine.jump(handler) };
        if exit == Exit::Finished {
            return Ok(());
        }
        machine.restore();
        // By far the most common exit goes a short way of its own.
        let outcome = match exit {
            Exit::Native => {
                thread.scope(|thread| slow::native(true, &mut machine, thread)).map(|()| machine.ip.handler())
            }
            _ => thread.scope(|thread| slow::handle(exit, &mut machine, thread)),
        };
        handler = outcome.or_else(|thrown| thread.scope(|thread| slow::unwind(thrown, &mut machine, thread)))?;
    }
}
