//! The System V calling convention of x86-64, where Rust cannot express it: calls whose signature is
//! known only at run time, and variadic functions.

use std::arch::naked_asm;

use runtime::Kind;

const INTEGER_REGISTERS: usize = 6;
const FLOAT_REGISTERS: usize = 8;

/// Both result registers, `rax` and `xmm0`. A function that fills both serves for every result type.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Returned {
    pub integer: u64,
    pub float: f64,
}

impl Returned {
    pub fn both(bits: u64) -> Self {
        Self { integer: bits, float: f64::from_bits(bits) }
    }
}

/// The slot for a primitive that C has left in a register, whose upper bits are arbitrary.
pub fn narrow(kind: Kind, bits: u64) -> u64 {
    match kind {
        Kind::Boolean => (bits as u8 != 0).into(),
        Kind::Byte => (bits as i8 as u32).into(),
        Kind::Char => (bits as u16).into(),
        Kind::Short => (bits as i16 as u32).into(),
        Kind::Int | Kind::Float => (bits as u32).into(),
        Kind::Long | Kind::Double | Kind::Reference => bits,
        Kind::Void => 0,
    }
}

/// The arguments of a call to C, sorted into the places where it expects them.
#[derive(Default)]
pub struct Call {
    registers: [u64; INTEGER_REGISTERS + FLOAT_REGISTERS],
    integers: usize,
    floats: usize,
    stack: Vec<u64>,
}

impl Call {
    #[inline]
    pub fn integer(&mut self, bits: u64) {
        if self.integers == INTEGER_REGISTERS {
            return self.stack.push(bits);
        }
        self.registers[self.integers] = bits;
        self.integers += 1;
    }

    #[inline]
    pub fn float(&mut self, bits: u64) {
        if self.floats == FLOAT_REGISTERS {
            return self.stack.push(bits);
        }
        self.registers[INTEGER_REGISTERS + self.floats] = bits;
        self.floats += 1;
    }

    /// # Safety
    /// `function` must be a C function that takes these arguments.
    #[inline]
    pub unsafe fn make(&self, function: usize) -> Returned {
        // SAFETY: the caller's promise.
        unsafe { call(function, self.registers.as_ptr(), self.stack.as_ptr(), self.stack.len()) }
    }
}

#[unsafe(naked)]
unsafe extern "C" fn call(function: usize, registers: *const u64, stack: *const u64, words: usize) -> Returned {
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

/// The address of a variadic function with `$fixed` integer parameters. It calls `$target` with those
/// and then, in `$register`, a `va_list` of the rest.
macro_rules! variadic {
    ($target:path, $fixed:literal, $register:literal) => {{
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
                concat!("lea ", $register, ", [rsp + 176]"),
                "call {target}; leave; ret",
                fixed = const $fixed,
                target = sym $target,
            )
        }
        collect as *const () as usize
    }};
}
pub(super) use variadic;

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads `pairs` of a `long` and a `double`, and weighs each by its place.
    unsafe extern "C" fn weigh(pairs: u64, _: u64, list: &mut VaList) -> Returned {
        // SAFETY: the test passes that many.
        let mut pair = || unsafe { list.next(false) as f64 + f64::from_bits(list.next(true)) };
        Returned::both((1..=pairs).map(|place| place as f64 * pair()).sum::<f64>().to_bits())
    }

    #[test]
    fn arguments_arrive_in_order_from_registers_and_stack() {
        for pairs in 0..14 {
            let mut call = Call::default();
            call.integer(pairs);
            call.integer(0);
            for place in 1..=pairs {
                call.integer(place * 100);
                call.float((place as f64 / 2.0).to_bits());
            }
            // SAFETY: the arguments are as `weigh` reads them.
            let returned = unsafe { call.make(variadic!(weigh, 2, "rdx")) };
            assert_eq!(returned.float, (1..=pairs).map(|place| (place * place) as f64 * 100.5).sum::<f64>());
        }
    }
}
