//! The machine code for Windows on x86-64. In `Registers`, `rax` is at byte 0, `rcx` at 8, `rdx` at 16, `r8` at 64,
//! `r9` at 72, and `xmm0` to `xmm3` from 80. The JDK's offsets on the stack count from above the four words that a
//! caller leaves for the registers.

use std::arch::naked_asm;

use super::places::Registers;

/// The JDK's numbers for two types of `VMStorage`.
pub const STACK_TYPE: i8 = 3;
pub const PLACEHOLDER_TYPE: i8 = 4;

/// Calls with all of `registers`, and stores those that can hold a result. It has System V's convention itself, so
/// `registers` comes in `rsi`, which the function must preserve.
///
/// # Safety
/// `function` must take the arguments that are in `registers`, and the `words` of `stack`.
#[unsafe(naked)]
pub unsafe extern "sysv64" fn call(function: u64, registers: *mut Registers, stack: *const u64, words: usize) {
    naked_asm!(
        ".seh_proc {this}",
        "push rbp; .seh_pushreg rbp",
        "mov rbp, rsp; .seh_setframe rbp, 0",
        ".seh_endprologue",
        // The stack is aligned to 16 bytes at a call.
        "test cl, 1; jz 2f; push rax",
        "2: jrcxz 3f; push qword ptr [rdx + 8 * rcx - 8]; dec rcx; jmp 2b",
        "3: mov rcx, [rsi + 8]; mov rdx, [rsi + 16]; mov r8, [rsi + 64]; mov r9, [rsi + 72]",
        ".irp n, 0, 1, 2, 3",
        r"movq xmm\n, qword ptr [rsi + 80 + 8 * \n]",
        ".endr",
        "sub rsp, 32; call rdi",
        "mov [rsi], rax; movq qword ptr [rsi + 80], xmm0",
        "leave; ret",
        ".seh_endproc",
        this = sym call,
    )
}

// A JDK's `errno` is the Universal C Runtime's, whichever runtime this program was linked with.
#[link(name = "ucrtbase", kind = "raw-dylib")]
unsafe extern "C" {
    fn _errno() -> *mut i32;
}

/// Saves those of `GetLastError`, `WSAGetLastError` and `errno` that have their bit in `mask`.
///
/// # Safety
/// `state` must have the layout of `Linker.Option.captureStateLayout`.
#[inline]
pub unsafe fn capture(mask: i32, state: *mut i32) {
    // The first two read one word of the thread.
    let last_error = std::io::Error::last_os_error().raw_os_error().unwrap_or(0);
    // SAFETY: the runtime gives the address of this thread's `errno`.
    let codes = [last_error, last_error, unsafe { _errno().read() }];
    for (index, code) in codes.into_iter().enumerate() {
        if mask & (1 << index) != 0 {
            // SAFETY: the caller's promise.
            unsafe { state.add(index).write_unaligned(code) };
        }
    }
}

pub const TRAMPOLINE_SIZE: usize = 6;

/// Each is a call and a return. The address that the call pushes tells which one it was. With no description of its
/// frame, the system rightly takes one to have only a return address.
#[unsafe(naked)]
pub unsafe extern "C" fn trampolines() {
    naked_asm!(
        ".rept {count}",
        "call 2f; ret",
        ".endr",
        "2: jmp {save_and_enter}",
        count = const super::trampolines::COUNT,
        save_and_enter = sym save_and_enter,
    )
}

#[unsafe(naked)]
unsafe extern "C" fn save_and_enter() {
    naked_asm!(
        ".seh_proc {this}",
        // Four words for the callee, and then the registers. Two return addresses have left the stack aligned.
        "sub rsp, 176; .seh_stackalloc 176",
        ".seh_endprologue",
        "mov [rsp + 40], rcx; mov [rsp + 48], rdx; mov [rsp + 96], r8; mov [rsp + 104], r9",
        ".irp n, 0, 1, 2, 3",
        r"movq qword ptr [rsp + 112 + 8 * \n], xmm\n",
        ".endr",
        // Above the frame are the return addresses, the caller's four words, and then the arguments.
        "mov rcx, [rsp + 176]; lea rdx, [rsp + 32]; lea r8, [rsp + 224]",
        "call {enter}",
        "mov rax, [rsp + 32]; movq xmm0, qword ptr [rsp + 112]",
        "add rsp, 176; ret",
        ".seh_endproc",
        this = sym save_and_enter,
        enter = sym super::upcall::enter,
    )
}
