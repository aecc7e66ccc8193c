//! What handlers tell the compiler. None of it makes a machine instruction.
#![allow(unsafe_code)] // An empty piece of assembly.

/// Marks a path as one that is seldom taken, so that the common one runs straight through.
#[cold]
#[inline(always)]
pub fn rarely() {}

/// The same number, of which the compiler knows nothing. Unlike `black_box` it needs no stack, which would cost a
/// handler its tail call.
#[inline(always)]
#[allow(unused_mut)]
pub fn opaque(number: u32) -> u32 {
    let mut word = number as usize;
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: it has no instructions.
    unsafe {
        std::arch::asm!("/* {0} */", inout(reg) word, options(pure, nomem, nostack, preserves_flags));
    }
    word as u32
}
