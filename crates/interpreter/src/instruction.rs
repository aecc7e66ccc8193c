//! Instructions in memory. `translator::isa` says what their fields mean.
#![allow(unsafe_code)] // An instruction pointer is a raw pointer into metaspace.

use std::ptr::NonNull;
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64, AtomicUsize, Ordering};

use heap::BASE;
use runtime::thread::Frame;
use runtime::{MethodRef, ThreadRecord, UNIT, metaspace};
use translator::isa::FIRST_ARGUMENT;

use crate::exit::Exit;

/// Gives a function, or the type of one, a calling convention that keeps all of a handler's arguments in registers. That
/// is C's, but for Windows on x86-64, where C's has only four.
macro_rules! in_registers {
    ($(#[$attribute:meta])* $visibility:vis $(type $name:ident =)? unsafe fn $($rest:tt)*) => {
        #[cfg(target_arch = "x86_64")]
        $(#[$attribute])* $visibility $(type $name =)? unsafe extern "sysv64" fn $($rest)*
        #[cfg(not(target_arch = "x86_64"))]
        $(#[$attribute])* $visibility $(type $name =)? unsafe extern "C" fn $($rest)*
    };
}
pub(crate) use in_registers;

in_registers!(
    /// The machine code of an instruction. Its arguments are the interpreter's registers: see `Machine`.
    #[allow(improper_ctypes_definitions)]
    pub type Handler = unsafe fn(Ip, Frame, NonNull<ThreadRecord>, u64, f64) -> Exit;
);

/// A pointer to an instruction of live code. That is what makes its methods safe: they read only
/// fields that the instruction's shape has.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ip(*mut u8);

impl Ip {
    /// From an offset in metaspace.
    #[inline(always)]
    pub fn at(offset: u32) -> Self {
        Self((BASE + offset as usize) as *mut u8)
    }

    #[inline(always)]
    pub fn offset(self) -> u32 {
        (self.0 as usize - BASE) as u32
    }

    #[inline(always)]
    pub fn entry_of(method: MethodRef) -> Self {
        Self::at(method.entry())
    }

    /// Where every method enters until it has been translated.
    pub fn untranslated() -> Self {
        Self::at(metaspace::stubs())
    }

    /// Where a method that Rust has called returns to. The unit before it is zero, which names slot 0 for the result.
    pub fn finish() -> Self {
        Self::untranslated().after(2)
    }

    #[inline(always)]
    pub fn after(self, units: usize) -> Self {
        Self(self.0.wrapping_add(units * UNIT))
    }

    #[inline(always)]
    fn read<T: Copy>(self, byte: usize) -> T {
        // SAFETY: see the type. The field was last changed before the handler that reads it was stored.
        unsafe { self.0.add(byte).cast::<T>().read() }
    }

    #[inline(always)]
    fn atomic<'a, T>(self, byte: usize) -> &'a T {
        // SAFETY: see the type. `T` is an atomic integer, and fields are aligned to their size.
        unsafe { &*self.0.add(byte).cast::<T>() }
    }

    #[inline(always)]
    pub fn handler(self) -> Handler {
        // SAFETY: only `set_handler` writes the word.
        unsafe { std::mem::transmute::<usize, Handler>(self.atomic::<AtomicUsize>(0).load(Ordering::Acquire)) }
    }

    pub fn has_handler(self, handler: Handler) -> bool {
        self.handler() as usize == handler as usize
    }

    pub fn set_handler(self, handler: Handler) {
        self.atomic::<AtomicUsize>(0).store(handler as usize, Ordering::Release);
    }

    #[inline(always)]
    pub fn a(self) -> u16 {
        self.read(8)
    }

    #[inline(always)]
    pub fn b(self) -> u16 {
        self.read(10)
    }

    #[inline(always)]
    pub fn c(self) -> u32 {
        self.read(12)
    }

    /// `a` and `b` together.
    #[inline(always)]
    pub fn ab(self) -> &'static AtomicU32 {
        self.atomic(8)
    }

    /// `c`, where it may change.
    #[inline(always)]
    pub fn counter(self) -> &'static AtomicU32 {
        self.atomic(12)
    }

    pub fn set_b(self, value: u16) {
        self.atomic::<AtomicU16>(10).store(value, Ordering::Relaxed);
    }

    pub fn set_c(self, value: u32) {
        self.counter().store(value, Ordering::Relaxed);
    }

    /// `b` and `c` together, as an address.
    #[inline(always)]
    pub fn address(self) -> usize {
        BASE + (self.read::<u64>(8) >> 16) as usize
    }

    /// The first word of the second unit.
    #[inline(always)]
    pub fn wide(self) -> u64 {
        self.read(UNIT)
    }

    /// A 32-bit word from the second unit on.
    #[inline(always)]
    pub fn word(self, index: usize) -> u32 {
        self.read(UNIT + 4 * index)
    }

    /// A call's inline cache: a class in the low half, and the entry of its method in the high one. In a call that has no
    /// cache, the high half is the resolved method's dispatch index.
    #[inline(always)]
    pub fn cache(self) -> &'static AtomicU64 {
        self.atomic(UNIT)
    }

    /// In a call that has no inline cache, the entry at which it is likely to go on, or zero. Neither is a class, so a
    /// thread that still takes the word for a cache misses.
    #[inline(always)]
    pub fn guess(self) -> &'static AtomicU32 {
        self.atomic(UNIT)
    }

    /// The slot of a call's argument.
    #[inline(always)]
    pub fn argument(self, index: usize) -> usize {
        self.read::<u16>(2 * (FIRST_ARGUMENT + index)).into()
    }

    /// The slot for the result of the call that ends just before this instruction.
    #[inline(always)]
    pub fn previous_result(self) -> usize {
        Self(self.0.wrapping_sub(2)).read::<u16>(0).into()
    }

    /// Copies new code here.
    ///
    /// # Safety
    /// There must be room for it, and nothing may be running it.
    pub unsafe fn write(self, units: &[translator::Unit]) {
        // SAFETY: the caller's promise.
        unsafe { self.0.cast::<translator::Unit>().copy_from_nonoverlapping(units.as_ptr(), units.len()) }
    }
}

const _: () = assert!(size_of::<translator::Unit>() == UNIT);
