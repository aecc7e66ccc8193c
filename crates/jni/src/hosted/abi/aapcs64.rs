//! Arm's procedure call standard for aarch64, as Linux follows it.

use std::arch::naked_asm;

use super::Returned;

pub const INTEGER_REGISTERS: usize = 8;
pub const FLOAT_REGISTERS: usize = 8;

/// # Safety
/// `function` must take the arguments that are in `registers`, and the `words` of `stack`.
#[unsafe(naked)]
pub unsafe extern "C" fn call(function: usize, registers: *const u64, stack: *const u64, words: usize) -> Returned {
    naked_asm!(
        "stp x29, x30, [sp, #-16]!; mov x29, sp; mov x16, x0; mov x9, x1",
        // The stack is always aligned to 16 bytes.
        "sub x10, x29, x3, lsl #3; and sp, x10, #-16",
        "2: cbz x3, 3f; sub x3, x3, #1; ldr x10, [x2, x3, lsl #3]; str x10, [sp, x3, lsl #3]; b 2b",
        "3: ldp x0, x1, [x9]; ldp x2, x3, [x9, #16]; ldp x4, x5, [x9, #32]; ldp x6, x7, [x9, #48]",
        "ldp d0, d1, [x9, #64]; ldp d2, d3, [x9, #80]; ldp d4, d5, [x9, #96]; ldp d6, d7, [x9, #112]",
        "blr x16",
        // Rust expects the second field of `Returned` in `x1`.
        "fmov x1, d0",
        "mov sp, x29; ldp x29, x30, [sp], #16; ret",
    )
}

/// A `va_list`. The offsets count from the end of the saved registers of each class, and so are negative.
#[repr(C)]
pub struct VaList {
    stack: *const u64,
    end_of_integers: *const u8,
    end_of_floats: *const u8,
    integer_offset: i32,
    float_offset: i32,
}

impl VaList {
    /// The list that C has passed in this word, which points to it.
    ///
    /// # Safety
    /// The word must be a `va_list` argument.
    pub unsafe fn passed_as(word: &mut u64) -> &mut VaList {
        // SAFETY: the caller's promise.
        unsafe { &mut *(*word as *mut VaList) }
    }

    /// # Safety
    /// The list must have another argument, of that class.
    pub unsafe fn next(&mut self, float: bool) -> u64 {
        let (offset, step, end) = match float {
            true => (&mut self.float_offset, 16, self.end_of_floats),
            false => (&mut self.integer_offset, 8, self.end_of_integers),
        };
        let place = if *offset < 0 {
            *offset += step;
            end.wrapping_offset((*offset - step) as isize).cast()
        } else {
            self.stack = self.stack.wrapping_add(1);
            self.stack.wrapping_sub(1)
        };
        // SAFETY: the caller's promise.
        unsafe { place.read() }
    }
}

/// The address of a variadic function with `$fixed` (2 to 4) integer parameters. It calls `$target` with those
/// and then a `va_list` of the rest.
macro_rules! variadic {
    ($target:path, $fixed:literal) => {{
        #[unsafe(naked)]
        unsafe extern "C" fn collect() {
            std::arch::naked_asm!(
                // The frame holds the list, then the integer registers from 32, then the others from 96.
                "stp x29, x30, [sp, #-16]!; mov x29, sp; sub sp, sp, #224",
                "stp x2, x3, [sp, #48]; stp x4, x5, [sp, #64]; stp x6, x7, [sp, #80]",
                "stp q0, q1, [sp, #96]; stp q2, q3, [sp, #128]; stp q4, q5, [sp, #160]; stp q6, q7, [sp, #192]",
                "add x9, x29, #16; add x10, sp, #96; stp x9, x10, [sp]; str x29, [sp, #16]",
                "mov w9, #(8 * {fixed} - 64); mov w10, #-128; stp w9, w10, [sp, #24]",
                "mov x{fixed}, sp; bl {target}; fmov d0, x0",
                "mov sp, x29; ldp x29, x30, [sp], #16; ret",
                fixed = const $fixed,
                target = sym $target,
            )
        }
        collect as *const () as usize
    }};
}
pub(crate) use variadic;

/// The address at which C finds the result of a function that gives a [`Returned`], whatever type it expects.
macro_rules! returning_both {
    ($function:ident<$($parameter:ident),*> where $($bounds:tt)*) => {{
        #[unsafe(naked)]
        unsafe extern "C" fn copy_to_d0<$($parameter),*>() where $($bounds)* {
            std::arch::naked_asm!(
                "stp x29, x30, [sp, #-16]!; mov x29, sp",
                "bl {function}; fmov d0, x1",
                "ldp x29, x30, [sp], #16; ret",
                function = sym $function::<$($parameter),*>,
            )
        }
        copy_to_d0::<$($parameter),*> as *const () as usize
    }};
}
pub(crate) use returning_both;

pub const STUB_SIZE: usize = 8;

/// The body of a naked function: `$count` stubs, of which the `n`th calls `$target(n)`.
macro_rules! numbered_stubs {
    ($count:expr, $target:path) => {
        std::arch::naked_asm!(
            ".set .Ldemitasse_stub, 0",
            ".rept {count}",
            "mov w0, #.Ldemitasse_stub; b 2f",
            ".set .Ldemitasse_stub, .Ldemitasse_stub + 1",
            ".endr",
            "2: b {target}",
            count = const $count,
            target = sym $target,
        )
    };
}
pub(crate) use numbered_stubs;
