//! The machine code for System V on x86-64. In `Registers`, `rax` is at byte 0, `rcx` at 8, `rdx` at 16, `rsi` at 48,
//! `rdi` at 56, `r8` at 64, `r9` at 72, and `xmm0` to `xmm7` from 80.

use std::arch::naked_asm;

use super::places::Registers;

/// The JDK's numbers for two types of `VMStorage`.
pub const STACK_TYPE: i8 = 3;
pub const PLACEHOLDER_TYPE: i8 = 4;

/// Calls with all of `registers`, and stores those that can hold a result.
///
/// # Safety
/// `function` must take the arguments that are in `registers`, and the `words` of `stack`.
#[unsafe(naked)]
pub unsafe extern "C" fn call(function: u64, registers: *mut Registers, stack: *const u64, words: usize) {
    naked_asm!(
        "push rbp; mov rbp, rsp; push rbx; mov r11, rdi; mov rbx, rsi",
        // The stack is aligned to 16 bytes at a call.
        "test cl, 1; jnz 2f; push rax",
        "2: jrcxz 3f; push qword ptr [rdx + 8 * rcx - 8]; dec rcx; jmp 2b",
        // `rax` tells a variadic function how many vector registers it gets.
        "3: mov rax, [rbx]; mov rcx, [rbx + 8]; mov rdx, [rbx + 16]; mov rsi, [rbx + 48]",
        "mov rdi, [rbx + 56]; mov r8, [rbx + 64]; mov r9, [rbx + 72]",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
        r"movq xmm\n, qword ptr [rbx + 80 + 8 * \n]",
        ".endr",
        "call r11",
        "mov [rbx], rax; mov [rbx + 16], rdx; movq qword ptr [rbx + 80], xmm0; movq qword ptr [rbx + 88], xmm1",
        "mov rbx, [rbp - 8]; leave; ret",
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

pub const TRAMPOLINE_SIZE: usize = 6;

/// Each is a call and a return. The address that the call pushes tells which one it was.
#[unsafe(naked)]
pub unsafe extern "C" fn trampolines() {
    naked_asm!(
        ".rept {count}",
        "call 2f; ret",
        ".endr",
        "2: sub rsp, 144",
        // A function that returns a structure in memory gives back the pointer that came in `rdi`.
        "mov [rsp], rdi; mov [rsp + 8], rcx; mov [rsp + 16], rdx; mov [rsp + 48], rsi",
        "mov [rsp + 56], rdi; mov [rsp + 64], r8; mov [rsp + 72], r9",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
        r"movq qword ptr [rsp + 80 + 8 * \n], xmm\n",
        ".endr",
        // Above the registers are two return addresses, and then the arguments.
        "mov rdi, [rsp + 144]; mov rsi, rsp; lea rdx, [rsp + 160]",
        "call {enter}",
        "mov rax, [rsp]; mov rdx, [rsp + 16]; movq xmm0, qword ptr [rsp + 80]; movq xmm1, qword ptr [rsp + 88]",
        "add rsp, 144; ret",
        count = const super::trampolines::COUNT,
        enter = sym super::upcall::enter,
    )
}
