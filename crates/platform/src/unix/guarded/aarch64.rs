//! On aarch64 the instructions that acquire and release need an aligned address, so any other takes a barrier instead.

use std::arch::naked_asm;

use crate::access::{LostPage, Size, WordSize};

macro_rules! guarded {
    ($($access:tt)*) => { guarded_by!("x17", $($access)*) };
}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn load(address: usize, size: Size) -> Result<u64, LostPage> {
    let value: u64;
    macro_rules! load {
        ($instructions:literal) => { guarded!($instructions, lateout(reg) value, in(reg) address)? };
    }
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            Size::One => load!("ldarb {:w}, [{}]"),
            Size::Two if address.is_multiple_of(2) => load!("ldarh {:w}, [{}]"),
            Size::Four if address.is_multiple_of(4) => load!("ldar {:w}, [{}]"),
            Size::Eight if address.is_multiple_of(8) => load!("ldar {}, [{}]"),
            Size::Two => load!("ldrh {:w}, [{}]; dmb ishld"),
            Size::Four => load!("ldr {:w}, [{}]; dmb ishld"),
            Size::Eight => load!("ldr {}, [{}]; dmb ishld"),
        }
    }
    Ok(value)
}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn store(address: usize, size: Size, value: u64) -> Result<(), LostPage> {
    macro_rules! store {
        ($instructions:literal) => { guarded!($instructions, in(reg) value, in(reg) address) };
    }
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            Size::One => store!("stlrb {:w}, [{}]"),
            Size::Two if address.is_multiple_of(2) => store!("stlrh {:w}, [{}]"),
            Size::Four if address.is_multiple_of(4) => store!("stlr {:w}, [{}]"),
            Size::Eight if address.is_multiple_of(8) => store!("stlr {}, [{}]"),
            Size::Two => store!("dmb ish; strh {:w}, [{}]"),
            Size::Four => store!("dmb ish; str {:w}, [{}]"),
            Size::Eight => store!("dmb ish; str {}, [{}]"),
        }
    }
}

/// Repeats a load, `$change` and a store until no other write has come between them, and gives what was loaded. The
/// barrier behind them keeps every later access from passing the store.
macro_rules! update {
    ($address:expr, $width:literal, $change:expr, $($operands:tt)*) => {{
        let found: u64;
        guarded!(
            concat!(
                "4: ldaxr {found:", $width, "}, [{address}]; ",
                $change,
                "; stlxr {failed:w}, {new:", $width, "}, [{address}]; cbnz {failed:w}, 4b; 5: dmb ish"
            ),
            address = in(reg) $address,
            found = out(reg) found,
            failed = out(reg) _,
            $($operands)*
        )
        .map(|()| found)
    }};
}

/// Stores `new` if the word holds `expected`, and gives what it held.
///
/// # Safety
/// See the module. The address must be aligned.
#[inline(always)]
pub unsafe fn compare_exchange(address: usize, size: WordSize, expected: u64, new: u64) -> Result<u64, LostPage> {
    macro_rules! exchange {
        ($width:literal, $compare:literal) => {
            update!(address, $width, concat!($compare, "; b.ne 5f"), expected = in(reg) expected, new = in(reg) new)
        };
    }
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            WordSize::Four => exchange!("w", "cmp {found:w}, {expected:w}"),
            WordSize::Eight => exchange!("x", "cmp {found}, {expected}"),
        }
    }
}

/// Adds to the word, and gives what it held.
///
/// # Safety
/// See the module. The address must be aligned.
#[inline(always)]
pub unsafe fn fetch_add(address: usize, size: WordSize, value: u64) -> Result<u64, LostPage> {
    macro_rules! add {
        ($width:literal) => { update!(address, $width, "add {new}, {found}, {value}", value = in(reg) value, new = out(reg) _) };
    }
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            WordSize::Four => add!("w"),
            WordSize::Eight => add!("x"),
        }
    }
}

/// Calls `function` with the first three arguments, and says whether it was left for a lost page.
///
/// # Safety
/// `way_back` gets the address of a word of the stack, which is valid only until this returns.
#[unsafe(naked)]
pub unsafe extern "C" fn call(_: usize, _: usize, _: usize, function: *const (), way_back: *mut *const usize) -> bool {
    naked_asm!(
        "adr x9, 2f; str x9, [sp, #-176]!; mov x9, sp; str x9, [x4]",
        "stp x19, x20, [sp, #16]; stp x21, x22, [sp, #32]; stp x23, x24, [sp, #48]",
        "stp x25, x26, [sp, #64]; stp x27, x28, [sp, #80]; stp x29, x30, [sp, #96]",
        "stp d8, d9, [sp, #112]; stp d10, d11, [sp, #128]; stp d12, d13, [sp, #144]; stp d14, d15, [sp, #160]",
        "blr x3",
        "mov x17, #0",
        "2: mov x0, x17",
        "ldp x19, x20, [sp, #16]; ldp x21, x22, [sp, #32]; ldp x23, x24, [sp, #48]",
        "ldp x25, x26, [sp, #64]; ldp x27, x28, [sp, #80]; ldp x29, x30, [sp, #96]",
        "ldp d8, d9, [sp, #112]; ldp d10, d11, [sp, #128]; ldp d12, d13, [sp, #144]; ldp d14, d15, [sp, #160]",
        "add sp, sp, #176; ret",
    )
}

pub fn instruction_pointer(registers: &libc::mcontext_t) -> usize {
    registers.pc as usize
}

pub fn go_on_as_lost(registers: &mut libc::mcontext_t, instruction: usize, stack: Option<usize>) {
    registers.regs[17] = 1;
    registers.pc = instruction as u64;
    if let Some(stack) = stack {
        registers.sp = stack as u64;
    }
}
