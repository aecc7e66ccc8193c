//! Which handler goes into an instruction.
//!
//! It is the instruction's own, unless the compiler has missed one of its tail calls. Then a
//! *stand-in* does the same work and returns to the loop in `run`, which is slower but takes no stack.
#![allow(unsafe_code)] // Handlers are `unsafe` functions.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use translator::isa::{FORMS, Op, Opcode};

use crate::handlers;
use crate::instruction::Handler;
use crate::shared::SHARED;

/// In `SHARED.chosen`, for an opcode whose own handler has been found fit.
const OWN: u8 = 1;

/// The handler for an operation in one of its forms. It is the same every time.
#[inline]
pub fn handler_for(opcode: Opcode) -> Handler {
    let Opcode(op, form) = opcode;
    let chosen = &SHARED.chosen[op as usize][usize::from(form)];
    if chosen.load(Relaxed) == OWN { handlers::own(opcode) } else { choose(opcode, chosen) }
}

#[cold]
fn choose(opcode: Opcode, chosen: &AtomicU8) -> Handler {
    #[cfg(all(threaded, debug_assertions))]
    let own = stand_ins::spoiled_on_request(opcode).unwrap_or_else(|| handlers::own(opcode));
    #[cfg(not(all(threaded, debug_assertions)))]
    let own = handlers::own(opcode);

    #[cfg(threaded)]
    {
        const STAND_IN: u8 = 2;
        if chosen.load(Relaxed) == STAND_IN || !is_fit(opcode, own) {
            if chosen.swap(STAND_IN, Relaxed) != STAND_IN {
                log::warn!("{opcode} misses a tail call, so a slower handler stands in for it");
            }
            return stand_ins::stand_in_for(opcode);
        }
    }
    chosen.store(OWN, Relaxed);
    own
}

/// Whether no opcode needs a stand-in. That holds for every run of this executable, or for none.
pub fn are_all_handlers_fit() -> bool {
    opcodes().all(|opcode| is_fit(opcode, handlers::own(opcode)))
}

pub fn opcodes() -> impl Iterator<Item = Opcode> {
    let pairs = Op::ALL.iter().flat_map(|&op| (0..FORMS as u8).map(move |form| Opcode(op, form)));
    pairs.filter(|&Opcode(op, form)| op.has_form(form))
}

/// Spares this run the reading of the handlers' machine code. An earlier one must have found that [`are_all_handlers_fit`].
pub fn assume_fit_handlers() {
    SHARED.all_are_fit.store(true, Relaxed);
}

fn is_fit(opcode: Opcode, handler: Handler) -> bool {
    let is_own = std::ptr::fn_addr_eq(handler, handlers::own(opcode));
    is_own && SHARED.all_are_fit.load(Relaxed) || keeps_the_stack_flat(handler)
}

/// Whether a handler can run any number of times with no growth of the native stack.
#[cfg(threaded)]
pub fn keeps_the_stack_flat(handler: Handler) -> bool {
    // SAFETY: a handler is a function of this executable.
    unsafe { crate::tail_calls::are_made(handler as usize) }
}

/// In this build every handler returns to the loop in `run`.
#[cfg(not(threaded))]
pub fn keeps_the_stack_flat(_: Handler) -> bool {
    true
}

#[cfg(threaded)]
mod stand_ins {
    use std::ptr::NonNull;

    use runtime::ThreadRecord;
    use runtime::thread::Frame;
    use translator::isa::{Op, Opcode};

    use crate::execute::{Flow, step};
    use crate::exit::Exit;
    use crate::handlers::{code, decode, stopping};
    use crate::instruction::{Handler, Ip, in_registers};
    use crate::machine::Machine;

    /// Defines a function that finds the instance of a generic handler for an opcode.
    /// It is a `match`, since the addresses in a table would have to be relocated at every start.
    macro_rules! finder {
        ($name:ident, $handler:ident, $($op:ident)*) => {
            pub fn $name(Opcode(op, form): Opcode) -> Handler {
                match op { $(Op::$op => finder!(@ $handler, $op, form, 0 1 2 3 4 5 6 7 8),)* }
            }
        };
        (@ $handler:ident, $op:ident, $given:ident, $($form:literal)*) => {
            match $given {
                $($form if const { Op::$op.has_form($form) } => $handler::<{ code(Op::$op, $form) }>,)*
                _ => unreachable!("the translator emits only forms that exist"),
            }
        };
    }

    macro_rules! finders {
        ($($op:ident)*) => {
            finder!(stand_in_for, stand_in, $($op)*);
            #[cfg(debug_assertions)]
            finder!(spoiled_for, spoiled, $($op)*);
        };
    }

    translator::with_every_op!(finders);

    in_registers!(
        unsafe fn stand_in<const CODE: u16>(
            ip: Ip,
            frame: Frame,
            thread: NonNull<ThreadRecord>,
            word: u64,
            real: f64,
        ) -> Exit {
            run_one(ip, frame, thread, word, real, CODE)
        }
    );

    /// Runs one instruction, and stops. All stand-ins share this copy of `execute`.
    #[inline(never)]
    fn run_one(ip: Ip, frame: Frame, thread: NonNull<ThreadRecord>, word: u64, real: f64, code: u16) -> Exit {
        let mut machine = Machine::of(ip, frame, thread, word, real);
        let decoded = decode(code);
        let reason = match step(decoded.op, decoded.form, decoded.inputs, &mut machine) {
            Flow::Next(units) => {
                machine.ip = machine.ip.after(units);
                Exit::Continue
            }
            Flow::Jump => Exit::Continue,
            Flow::Exit(reason) => reason,
        };
        // SAFETY: a handler that stops suits any instruction.
        unsafe { machine.jump(stopping(reason)) }
    }

    /// For tests: `DEMITASSE_MISS_TAIL_CALLS` lists operations whose handlers are to miss their tail calls.
    #[cfg(debug_assertions)]
    pub fn spoiled_on_request(opcode: Opcode) -> Option<Handler> {
        let names = std::env::var("DEMITASSE_MISS_TAIL_CALLS").ok()?;
        let is_listed = names.split(',').any(|name| name == "all" || name == format!("{:?}", opcode.0));
        is_listed.then(|| spoiled_for(opcode))
    }

    in_registers!(
        /// What a compiler would make of a handler if it missed the tail call.
        #[cfg(debug_assertions)]
        unsafe fn spoiled<const CODE: u16>(
            ip: Ip,
            frame: Frame,
            thread: NonNull<ThreadRecord>,
            word: u64,
            real: f64,
        ) -> Exit {
            let own: Handler = std::hint::black_box(crate::handlers::handler::<CODE, 0, 0, 0>);
            // SAFETY: it is the handler for this instruction.
            std::hint::black_box(unsafe { own(ip, frame, thread, word, real) })
        }
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn this_compiler_needs_no_stand_in() {
        let missing: Vec<_> = opcodes().filter(|&opcode| !keeps_the_stack_flat(handlers::own(opcode))).collect();
        assert_eq!(missing, []);
        assert!(are_all_handlers_fit());
    }
}
