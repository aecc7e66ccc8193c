//! The machine code for aarch64 on Linux. In `Registers`, `x0` to `x8` are from byte 0, and `d0` to `d7` from 80.
//! `x8` points to the room for a structure that is returned in memory.

use std::arch::naked_asm;

use super::places::Registers;

/// The JDK's numbers for two types of `VMStorage`.
pub const STACK_TYPE: i8 = 2;
pub const PLACEHOLDER_TYPE: i8 = 3;

/// Calls with all of `registers`, and stores those that can hold a result.
///
/// # Safety
/// `function` must take the arguments that are in `registers`, and the `words` of `stack`.
#[unsafe(naked)]
pub unsafe extern "C" fn call(function: u64, registers: *mut Registers, stack: *const u64, words: usize) {
    naked_asm!(
        "stp x29, x30, [sp, #-32]!; mov x29, sp; str x1, [x29, #16]; mov x16, x0; mov x9, x1",
        // The stack is always aligned to 16 bytes.
        "sub x10, x29, x3, lsl #3; and sp, x10, #-16",
        "2: cbz x3, 3f; sub x3, x3, #1; ldr x10, [x2, x3, lsl #3]; str x10, [sp, x3, lsl #3]; b 2b",
        "3: ldp x0, x1, [x9]; ldp x2, x3, [x9, #16]; ldp x4, x5, [x9, #32]; ldp x6, x7, [x9, #48]; ldr x8, [x9, #64]",
        "ldp d0, d1, [x9, #80]; ldp d2, d3, [x9, #96]; ldp d4, d5, [x9, #112]; ldp d6, d7, [x9, #128]",
        "blr x16",
        "ldr x9, [x29, #16]; stp x0, x1, [x9]; stp d0, d1, [x9, #80]; stp d2, d3, [x9, #96]",
        "mov sp, x29; ldp x29, x30, [sp], #32; ret",
    )
}

/// Saves `errno`, which is all that there is to capture.
///
/// # Safety
/// `state` must have the layout of `Linker.Option.captureStateLayout`.
#[inline]
pub unsafe fn capture(_mask: i32, state: *mut i32) {
    // SAFETY: the caller's promise.
    unsafe { state.write_unaligned(std::io::Error::last_os_error().raw_os_error().unwrap_or(0)) }
}

pub const TRAMPOLINE_SIZE: usize = 8;

/// Each puts its own address in a register that holds no argument.
#[unsafe(naked)]
pub unsafe extern "C" fn trampolines() {
    naked_asm!(
        ".rept {count}",
        "adr x9, .; b 2f",
        ".endr",
        "2: stp x29, x30, [sp, #-16]!; mov x29, sp; sub sp, sp, #144",
        "stp x0, x1, [sp]; stp x2, x3, [sp, #16]; stp x4, x5, [sp, #32]; stp x6, x7, [sp, #48]; str x8, [sp, #64]",
        "stp d0, d1, [sp, #80]; stp d2, d3, [sp, #96]; stp d4, d5, [sp, #112]; stp d6, d7, [sp, #128]",
        "mov x0, x9; mov x1, sp; add x2, x29, #16",
        "bl {enter}",
        "ldp x0, x1, [sp]; ldp d0, d1, [sp, #80]; ldp d2, d3, [sp, #96]",
        "mov sp, x29; ldp x29, x30, [sp], #16; ret",
        count = const super::trampolines::COUNT,
        enter = sym super::upcall::enter,
    )
}
