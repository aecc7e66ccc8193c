//! The System V calling convention of x86-64.

use std::arch::naked_asm;

use super::Returned;

pub const INTEGER_REGISTERS: usize = 6;
pub const FLOAT_REGISTERS: usize = 8;

/// # Safety
/// `function` must take the arguments that are in `registers`, and the `words` of `stack`.
#[unsafe(naked)]
pub unsafe extern "C" fn call(function: usize, registers: *const u64, stack: *const u64, words: usize) -> Returned {
    naked_asm!(
        "push rbp; mov rbp, rsp; mov r11, rdi; mov r10, rsi",
        // The stack is aligned to 16 bytes at a call.
        "test cl, 1; jz 2f; push rax",
        "2: jrcxz 3f; push qword ptr [rdx + 8 * rcx - 8]; dec rcx; jmp 2b",
        "3: mov rdi, [r10]; mov rsi, [r10 + 8]; mov rdx, [r10 + 16]",
        "mov rcx, [r10 + 24]; mov r8, [r10 + 32]; mov r9, [r10 + 40]",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
        r"movq xmm\n, qword ptr [r10 + 48 + 8 * \n]",
        ".endr",
        "mov eax, 8; call r11; leave; ret",
    )
}

/// A `va_list`.
#[repr(C)]
pub struct VaList {
    integer_offset: u32,
    float_offset: u32,
    stack: *const u64,
    saved_registers: *const u8,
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
            true => (&mut self.float_offset, 16, 8 * INTEGER_REGISTERS + 16 * FLOAT_REGISTERS),
            false => (&mut self.integer_offset, 8, 8 * INTEGER_REGISTERS),
        };
        let place = if (*offset as usize) < end {
            *offset += step;
            self.saved_registers.wrapping_add((*offset - step) as usize).cast()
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
                "push rbp; mov rbp, rsp; sub rsp, 208",
                "mov [rsp + 16], rdx; mov [rsp + 24], rcx; mov [rsp + 32], r8; mov [rsp + 40], r9",
                ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
                r"movaps [rsp + 48 + 16 * \n], xmm\n",
                ".endr",
                "mov dword ptr [rsp + 176], 8 * {fixed}; mov dword ptr [rsp + 180], 48",
                "lea rax, [rbp + 16]; mov [rsp + 184], rax; mov [rsp + 192], rsp",
                ".if {fixed} == 2; lea rdx, [rsp + 176]; .endif",
                ".if {fixed} == 3; lea rcx, [rsp + 176]; .endif",
                ".if {fixed} == 4; lea r8, [rsp + 176]; .endif",
                "call {target}; leave; ret",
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
    ($function:ident<$($parameter:ident),*> where $($bounds:tt)*) => {
        // The structure comes back in `rax` and `xmm0` as it is.
        $function::<$($parameter),*> as *const () as usize
    };
}
pub(crate) use returning_both;

pub const STUB_SIZE: usize = 10;

/// The body of a naked function: `$count` stubs, of which the `n`th calls `$target(n)`.
macro_rules! numbered_stubs {
    ($count:expr, $target:path) => {
        std::arch::naked_asm!(
            ".set .Ldemitasse_stub, 0",
            ".rept {count}",
            // Spelled out so that every stub has one size: `mov edi, n` and `jmp 2f`.
            ".byte 0xbf; .long .Ldemitasse_stub; .byte 0xe9; .long 2f - . - 4",
            ".set .Ldemitasse_stub, .Ldemitasse_stub + 1",
            ".endr",
            "2: jmp {target}",
            count = const $count,
            target = sym $target,
        )
    };
}
pub(crate) use numbered_stubs;
