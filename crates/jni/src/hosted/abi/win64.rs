//! Microsoft's calling convention for x86-64.
//!
//! An argument has its place by position, whatever its type: one of four registers, or else the stack. The caller leaves
//! a word of the stack for each of the four too. A structure of two words is returned through a pointer.
//!
//! The `.seh` directives describe a frame to the system, which walks the stack to find who handles a fault.

use std::arch::naked_asm;

use super::Returned;

pub const INTEGER_REGISTERS: usize = 4;
/// A float takes an integer's place, and `call` puts each of the four in both kinds of register.
pub const FLOAT_REGISTERS: usize = 0;

/// It has System V's convention itself, in which a `Returned` is the two result registers.
///
/// # Safety
/// `function` must take the arguments that are in `registers`, and the `words` of `stack`.
#[unsafe(naked)]
pub unsafe extern "sysv64" fn call(
    function: usize,
    registers: *const u64,
    stack: *const u64,
    words: usize,
) -> Returned {
    naked_asm!(
        ".seh_proc {this}",
        "push rbp; .seh_pushreg rbp",
        "mov rbp, rsp; .seh_setframe rbp, 0",
        ".seh_endprologue",
        // The stack is aligned to 16 bytes at a call.
        "test cl, 1; jz 2f; push rax",
        "2: jrcxz 3f; push qword ptr [rdx + 8 * rcx - 8]; dec rcx; jmp 2b",
        "3: mov rcx, [rsi]; mov rdx, [rsi + 8]; mov r8, [rsi + 16]; mov r9, [rsi + 24]",
        "movq xmm0, rcx; movq xmm1, rdx; movq xmm2, r8; movq xmm3, r9",
        "sub rsp, 32; call rdi; leave; ret",
        ".seh_endproc",
        this = sym call,
    )
}

/// A `va_list`: the address of the next argument.
#[repr(transparent)]
pub struct VaList(*const u64);

impl VaList {
    /// The list that C has passed in this word, which is the list itself.
    ///
    /// # Safety
    /// The word must be a `va_list` argument.
    pub unsafe fn passed_as(word: &mut u64) -> &mut VaList {
        // SAFETY: the two have one size, and any bits are a pointer.
        unsafe { &mut *std::ptr::from_mut(word).cast() }
    }

    /// # Safety
    /// The list must have another argument.
    pub unsafe fn next(&mut self, _float: bool) -> u64 {
        self.0 = self.0.wrapping_add(1);
        // SAFETY: the caller's promise.
        unsafe { self.0.sub(1).read() }
    }
}

/// Calls the function in `rax`, which gives a [`Returned`], and leaves the result in both registers. The function gets
/// the four integer arguments, then `r10` and `r11`, then the float that JNI only ever passes fourth.
#[unsafe(naked)]
pub unsafe extern "C" fn forward() {
    naked_asm!(
        ".seh_proc {this}",
        // Four words for the registers, four arguments, the result, and a word that aligns.
        "sub rsp, 88; .seh_stackalloc 88",
        ".seh_endprologue",
        // The pointer to the result comes first, and moves each argument along.
        "mov [rsp + 32], r9; mov [rsp + 40], r10; mov [rsp + 48], r11; movq [rsp + 56], xmm3",
        "mov r9, r8; mov r8, rdx; mov rdx, rcx; lea rcx, [rsp + 64]",
        "call rax",
        "mov rax, [rsp + 64]; movq xmm0, rax",
        "add rsp, 88; ret",
        ".seh_endproc",
        this = sym forward,
    )
}

/// The address of a variadic function with `$fixed` (2 to 4) integer parameters. It calls `$target`, which gives a
/// [`Returned`], with those and then a `va_list` of the rest.
macro_rules! variadic {
    ($target:path, $fixed:literal) => {{
        #[unsafe(naked)]
        unsafe extern "C" fn collect() {
            std::arch::naked_asm!(
                // Now all lie in a row. The caller of a variadic function puts a float in an integer register too.
                "mov [rsp + 24], r8; mov [rsp + 32], r9",
                ".if {fixed} == 2; lea r8, [rsp + 24]; .endif",
                ".if {fixed} == 3; lea r9, [rsp + 32]; .endif",
                ".if {fixed} == 4; lea r10, [rsp + 40]; .endif",
                "lea rax, [rip + {target}]; jmp {forward}",
                fixed = const $fixed,
                target = sym $target,
                forward = sym $crate::hosted::abi::forward,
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
        unsafe extern "C" fn gather<$($parameter),*>() where $($bounds)* {
            std::arch::naked_asm!(
                "mov r10, [rsp + 40]; mov r11, [rsp + 48]",
                "lea rax, [rip + {function}]; jmp {forward}",
                function = sym $function::<$($parameter),*>,
                forward = sym $crate::hosted::abi::forward,
            )
        }
        gather::<$($parameter),*> as *const () as usize
    }};
}
pub(crate) use returning_both;

pub const STUB_SIZE: usize = 10;

/// The body of a naked function: `$count` stubs, of which the `n`th calls `$target(n)`.
macro_rules! numbered_stubs {
    ($count:expr, $target:path) => {
        std::arch::naked_asm!(
            ".set .Ldemitasse_stub, 0",
            ".rept {count}",
            // Spelled out so that every stub has one size: `mov ecx, n` and `jmp 2f`.
            ".byte 0xb9; .long .Ldemitasse_stub; .byte 0xe9; .long 2f - . - 4",
            ".set .Ldemitasse_stub, .Ldemitasse_stub + 1",
            ".endr",
            "2: jmp {target}",
            count = const $count,
            target = sym $target,
        )
    };
}
pub(crate) use numbered_stubs;
