//! Handlers: `execute`, compiled once for each operation and form, with a jump to the next at its end.
//!
//! The jump must be a tail call, or the native stack would grow with each instruction. So nothing
//! here or in `execute` may let a local's address escape or hold a value that needs dropping.
//! If the compiler makes a call all the same, `choice` does without that handler.
#![allow(unsafe_code)] // Handlers call each other through the instruction stream.

use std::ptr::NonNull;

use runtime::ThreadRecord;
use runtime::thread::Frame;
use translator::isa::{FORMS, Op, Opcode};

use crate::execute::{Flow, step};
use crate::exit::{Exit, with_every_exit};
use crate::hints::rarely;
use crate::instruction::{Handler, Ip, in_registers};
use crate::machine::{Decoded, Machine};

macro_rules! stopping {
    ($($name:ident)*) => {
        /// The handler that stops for this reason.
        #[inline(always)]
        pub fn stopping(reason: Exit) -> Handler {
            match reason { $(Exit::$name => exit::<{ Exit::$name as u8 }>,)* }
        }
    };
}

with_every_exit!(stopping);

in_registers!(
    /// Leaves the registers in the thread's record, and returns to the loop in `run`.
    #[cold]
    #[inline(never)]
    unsafe fn exit<const REASON: u8>(
        ip: Ip,
        frame: Frame,
        thread: NonNull<ThreadRecord>,
        word: u64,
        real: f64,
    ) -> Exit {
        let machine = Machine::of(ip, frame, thread, word, real);
        machine.save();
        // Were the value known, a handler would call this function and return the value itself.
        std::hint::black_box(const { Exit::ALL[REASON as usize] })
    }
);

/// An opcode as a constant parameter. Zero is none.
pub const fn code(op: Op, form: u8) -> u16 {
    1 + op as u16 * FORMS as u16 + form as u16
}

/// Added to a code if the instruction is not to store its result.
pub const TRANSIENT: u16 = 1 << 15;

pub const fn decode(code: u16) -> Decoded {
    let code = (code & !TRANSIENT).saturating_sub(1) as usize;
    Decoded::new(Op::ALL[code / FORMS], (code % FORMS) as u8)
}

macro_rules! define_handler {
    ($d:tt $(#[$attribute:meta])* $name:ident) => {
        in_registers!(
            $(#[$attribute])*
            pub unsafe fn $name<const A: u16, const B: u16, const C: u16, const D: u16>(
                ip: Ip,
                frame: Frame,
                thread: NonNull<ThreadRecord>,
                word: u64,
                real: f64,
            ) -> Exit {
                let mut machine = Machine::of(ip, frame, thread, word, real);
                macro_rules! next {
                    ($d handler:expr) => {
                        // SAFETY: each instruction holds its own handler, and `exit` suits any.
                        return unsafe { machine.jump($d handler) }
                    };
                }
                macro_rules! dispatch {
                    () => {
                        next!(if cfg!(threaded) { machine.ip.handler() } else { stopping(Exit::Continue) })
                    };
                }
                macro_rules! run {
                    ($d($d code:ident)*) => {$d(
                        if const { $d code != 0 } {
                            machine.is_transient = const { $d code & TRANSIENT != 0 };
                            let (op, form) = (const { decode($d code).op }, const { decode($d code).form });
                            match step(op, form, const { decode($d code).inputs }, &mut machine) {
                                Flow::Next(units) => machine.ip = machine.ip.after(units),
                                Flow::Jump => dispatch!(),
                                Flow::Exit(reason) => {
                                    rarely();
                                    next!(stopping(reason))
                                }
                            }
                        }
                    )*};
                }
                #[cfg(feature = "count")]
                crate::count::instruction(ip, const { decode(A) }.op);
                run!(A B C D);
                dispatch!()
            }
        );
    };
}

define_handler! { $
    /// The handler of one instruction, or of up to four in a row: a superinstruction.
    handler
}

define_handler! { $
    /// The same by another name, for the many superinstructions of a release build. A function's copies lie together,
    /// so the few handlers that cold code runs then share a few pages.
    #[cfg(fused)]
    fused_handler
}

macro_rules! table {
    ($($op:ident)*) => {
        static HANDLERS: [[Option<Handler>; FORMS]; Op::ALL.len()] = [$(table!($op: 0 1 2 3 4 5 6 7 8),)*];
    };
    ($op:ident: $($form:literal)*) => {
        [$(if Op::$op.has_form($form) { Some(handler::<{ code(Op::$op, $form) }, 0, 0, 0>) } else { None },)*]
    };
}

translator::with_every_op!(table);

/// The handler that was compiled for an opcode. `choice` decides whether it is used.
pub fn own(Opcode(op, form): Opcode) -> Handler {
    HANDLERS[op as usize][usize::from(form)].expect("the translator emits only forms that exist")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_names_one_opcode_and_is_never_zero() {
        for &op in Op::ALL {
            for form in 0..FORMS as u8 {
                let decoded = decode(code(op, form));
                assert_ne!(code(op, form), 0);
                assert_eq!((decoded.op, decoded.form), (op, form));
            }
        }
    }
}
