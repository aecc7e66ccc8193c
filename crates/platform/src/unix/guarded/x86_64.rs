//! On x86-64 each access is one instruction, which is as ordered as the module promises.

use std::arch::naked_asm;

use crate::access::{LostPage, Size, WordSize};

macro_rules! guarded {
    ($($access:tt)*) => { guarded_by!("r11", $($access)*) };
}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn load(address: usize, size: Size) -> Result<u64, LostPage> {
    let value: u64;
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            Size::One => guarded!("movzx {:e}, byte ptr [{}]", lateout(reg) value, in(reg) address)?,
            Size::Two => guarded!("movzx {:e}, word ptr [{}]", lateout(reg) value, in(reg) address)?,
            Size::Four => guarded!("mov {:e}, [{}]", lateout(reg) value, in(reg) address)?,
            Size::Eight => guarded!("mov {}, [{}]", lateout(reg) value, in(reg) address)?,
        }
    }
    Ok(value)
}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn store(address: usize, size: Size, value: u64) -> Result<(), LostPage> {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            Size::One => guarded!("mov [{}], {:l}", in(reg) address, in(reg) value),
            Size::Two => guarded!("mov [{}], {:x}", in(reg) address, in(reg) value),
            Size::Four => guarded!("mov [{}], {:e}", in(reg) address, in(reg) value),
            Size::Eight => guarded!("mov [{}], {}", in(reg) address, in(reg) value),
        }
    }
}

/// Stores `new` if the word holds `expected`, and gives what it held.
///
/// # Safety
/// See the module. The address must be aligned.
#[inline(always)]
pub unsafe fn compare_exchange(address: usize, size: WordSize, expected: u64, new: u64) -> Result<u64, LostPage> {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            WordSize::Four => {
                let mut found = expected as u32;
                guarded!("lock cmpxchg [{}], {:e}", in(reg) address, in(reg) new, inout("eax") found)?;
                Ok(found.into())
            }
            WordSize::Eight => {
                let mut found = expected;
                guarded!("lock cmpxchg [{}], {}", in(reg) address, in(reg) new, inout("rax") found)?;
                Ok(found)
            }
        }
    }
}

/// Adds to the word, and gives what it held.
///
/// # Safety
/// See the module. The address must be aligned.
#[inline(always)]
pub unsafe fn fetch_add(address: usize, size: WordSize, mut value: u64) -> Result<u64, LostPage> {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            WordSize::Four => guarded!("lock xadd [{}], {:e}", in(reg) address, inout(reg) value)?,
            WordSize::Eight => guarded!("lock xadd [{}], {}", in(reg) address, inout(reg) value)?,
        }
    }
    Ok(value)
}

/// Calls `function` with the first three arguments, and says whether it was left for a lost page.
///
/// # Safety
/// `way_back` gets the address of a word of the stack, which is valid only until this returns.
#[unsafe(naked)]
pub unsafe extern "C" fn call(_: usize, _: usize, _: usize, function: *const (), way_back: *mut *const usize) -> bool {
    naked_asm!(
        "push rbx; push rbp; push r12; push r13; push r14; push r15",
        "lea rax, [rip + 2f]; push rax; mov [r8], rsp",
        "call rcx",
        "xor r11d, r11d",
        "2: pop rax; mov eax, r11d",
        "pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx; ret",
    )
}

pub fn instruction_pointer(registers: &libc::mcontext_t) -> usize {
    registers.gregs[libc::REG_RIP as usize] as usize
}

pub fn go_on_as_lost(registers: &mut libc::mcontext_t, instruction: usize, stack: Option<usize>) {
    registers.gregs[libc::REG_R11 as usize] = 1;
    registers.gregs[libc::REG_RIP as usize] = instruction as i64;
    if let Some(stack) = stack {
        registers.gregs[libc::REG_RSP as usize] = stack as i64;
    }
}
