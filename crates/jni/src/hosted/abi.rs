//! The C calling convention, where Rust cannot express it: calls whose signature is known only at run time, and
//! variadic functions. Each convention has a module with its machine code.

#[cfg_attr(target_arch = "aarch64", path = "abi/aapcs64.rs")]
#[cfg_attr(all(target_arch = "x86_64", unix), path = "abi/system_v.rs")]
#[cfg_attr(all(target_arch = "x86_64", windows), path = "abi/win64.rs")]
mod convention;

use runtime::Kind;

#[cfg(windows)]
pub use convention::forward;
use convention::{FLOAT_REGISTERS, INTEGER_REGISTERS, call};
pub use convention::{STUB_SIZE, VaList};
pub(super) use convention::{numbered_stubs, returning_both, variadic};

/// The result register for integers, and the one for floats. A function that fills both serves for every result type.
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
        if FLOAT_REGISTERS == 0 {
            return self.integer(bits);
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads `pairs` of a `long` and a `double`, and weighs each by its place.
    unsafe extern "C" fn weigh(pairs: u64, _: u64, mut list: u64) -> Returned {
        // SAFETY: `variadic` passes a list.
        let list = unsafe { VaList::passed_as(&mut list) };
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
            let returned = unsafe { call.make(variadic!(weigh, 2)) };
            assert_eq!(returned.float, (1..=pairs).map(|place| (place * place) as f64 * 100.5).sum::<f64>());
        }
    }
}
