//! The Rust types that stand for Java's primitive types (JVMS 2.3) in the heap.
#![allow(unsafe_code)] // This is where an address becomes a value.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64};

use classfile::Kind;

/// A number as memory holds it. `u8` serves for `boolean` and `u16` for `char`.
///
/// # Safety
/// The type must take at most eight bytes, and every pattern of their bits must be a value of it.
pub unsafe trait Primitive: Copy {
    /// # Safety
    /// `address` must be valid and aligned for the type.
    unsafe fn load(address: usize) -> Self;
    /// # Safety
    /// As for `load`.
    unsafe fn store(self, address: usize);
}

macro_rules! primitives {
    ($($atomic:ty, $bits:ty: $($type:ty)*;)*) => {$($(
        // SAFETY: it is a plain integer or float.
        unsafe impl Primitive for $type {
            #[inline(always)]
            unsafe fn load(address: usize) -> Self {
                // SAFETY: the caller's promise.
                Self::from_ne_bytes(unsafe { &*(address as *const $atomic) }.load(Relaxed).to_ne_bytes())
            }
            #[inline(always)]
            unsafe fn store(self, address: usize) {
                // SAFETY: the caller's promise.
                unsafe { &*(address as *const $atomic) }.store(<$bits>::from_ne_bytes(self.to_ne_bytes()), Relaxed);
            }
        }
    )*)*};
}

primitives! {
    AtomicU8, u8: u8 i8;
    AtomicU16, u16: u16 i16;
    AtomicU32, u32: u32 i32 f32;
    AtomicU64, u64: u64 i64 f64;
}

/// The one Rust type for fields of each primitive type.
///
/// # Safety
/// `KIND` must be a primitive kind that has the size of `Stored`.
pub unsafe trait FieldType: Copy {
    const KIND: Kind;
    type Stored: Primitive;
    fn from_stored(stored: Self::Stored) -> Self;
    fn to_stored(self) -> Self::Stored;
}

macro_rules! field_types {
    ($($type:ty: $kind:ident),*) => {$(
        // SAFETY: JVMS 2.3 gives the kind this size.
        unsafe impl FieldType for $type {
            const KIND: Kind = Kind::$kind;
            type Stored = Self;
            #[inline(always)]
            fn from_stored(stored: Self) -> Self {
                stored
            }
            #[inline(always)]
            fn to_stored(self) -> Self {
                self
            }
        }
    )*};
}

field_types!(i8: Byte, u16: Char, i16: Short, i32: Int, i64: Long, f32: Float, f64: Double);

// SAFETY: a `boolean` field takes a byte.
unsafe impl FieldType for bool {
    const KIND: Kind = Kind::Boolean;
    type Stored = u8;
    #[inline(always)]
    fn from_stored(stored: u8) -> Self {
        stored != 0
    }
    #[inline(always)]
    fn to_stored(self) -> u8 {
        self.into()
    }
}
