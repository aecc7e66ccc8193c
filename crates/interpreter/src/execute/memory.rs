//! Loads, stores and allocation on the fast path.
//!
//! Every load acquires, which gives volatile reads with no instructions of their own. Every store of a reference
//! releases, which publishes the object with its final fields (JLS 17.5). On x86-64 both are free. On Arm a load that
//! acquires waits for an earlier store that releases, so a plain number is stored with no order.
#![allow(unsafe_code)] // The heap is raw memory.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, fence};

use heap::{Ref, layout};
use platform::guarded::{self, LostPage, Size, WordSize};
use runtime::{Kind, Obj, Object, RawObject};
use translator::isa::Op;

use crate::machine::{Machine, object_of};

/// How a value is kept in memory. `Int` serves `float` too, and references that are loaded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Reference,
    Long,
    Double,
}

impl Width {
    #[inline(always)]
    fn size(self) -> Size {
        match self {
            Self::Boolean | Self::Byte => Size::One,
            Self::Char | Self::Short => Size::Two,
            Self::Int | Self::Reference => Size::Four,
            Self::Long | Self::Double => Size::Eight,
        }
    }

    #[inline(always)]
    pub fn of(op: Op) -> Self {
        use Op::*;
        match op {
            PutFieldBoolean | PutStaticBoolean => Self::Boolean,
            GetFieldByte | PutFieldByte | GetStaticByte | PutStaticByte => Self::Byte,
            LoadByte | StoreByte | RawGetByte | RawPutByte => Self::Byte,
            GetFieldChar | GetStaticChar | LoadChar | RawGetChar => Self::Char,
            GetFieldShort | PutFieldShort | GetStaticShort | PutStaticShort => Self::Short,
            LoadShort | StoreShort | RawGetShort | RawPutShort => Self::Short,
            PutFieldReference | PutStaticReference | StoreReference => Self::Reference,
            RawPutReference | CompareAndSetReference => Self::Reference,
            GetFieldLong | PutFieldLong | GetStaticLong | PutStaticLong => Self::Long,
            LoadLong | StoreLong | RawGetLong | RawPutLong | CompareAndSetLong => Self::Long,
            GetFieldDouble | PutFieldDouble | GetStaticDouble | PutStaticDouble => Self::Double,
            LoadDouble | StoreDouble => Self::Double,
            _ => Self::Int,
        }
    }

    #[inline(always)]
    fn bytes(self) -> usize {
        match self {
            Self::Boolean | Self::Byte => 1,
            Self::Char | Self::Short => 2,
            Self::Int | Self::Reference => 4,
            Self::Long | Self::Double => 8,
        }
    }
}

/// The address of a variable. Verification and linking have shown that it holds the type for which
/// the instruction uses it; with `Unsafe`, the Java program vouches for that.
#[derive(Clone, Copy)]
pub struct Address(usize);

impl Address {
    #[inline(always)]
    pub fn field(object: Obj<'_>, offset: u32) -> Self {
        Self(object.raw().address() + offset as usize)
    }

    #[inline(always)]
    pub fn fixed(address: usize) -> Self {
        Self(address)
    }

    /// As `Unsafe` has it: with no object, the offset is an address.
    #[inline(always)]
    pub fn raw(object: u64, offset: u64) -> Self {
        let base = object_of(object).map_or(0, |object| object.raw().address());
        Self(base.wrapping_add(offset as usize))
    }

    /// `None`, with the index and the length left in the accumulator, if there is no such element.
    #[inline(always)]
    pub fn element(array: Obj<'_>, index: u64, width: Width, m: &mut Machine) -> Option<Self> {
        let (index, length) = (index as u32, array_length(array));
        if index >= length {
            m.word = u64::from(index) | u64::from(length) << 32;
            return None;
        }
        Some(Self(array.raw().address() + layout::ELEMENTS + index as usize * width.bytes()))
    }

    #[inline(always)]
    fn cell<'a, T>(self) -> &'a T {
        // SAFETY: see the type. `T` is an atomic integer of the variable's size.
        unsafe { &*(self.0 as *const T) }
    }

    /// Makes the value the instruction's result.
    #[inline(always)]
    pub fn load(self, width: Width, m: &mut Machine) {
        match width {
            Width::Boolean | Width::Byte => m.produce(self.cell::<AtomicU8>().load(Acquire) as i8 as u64),
            Width::Char => m.produce(self.cell::<AtomicU16>().load(Acquire).into()),
            Width::Short => m.produce(self.cell::<AtomicU16>().load(Acquire) as i16 as u64),
            Width::Int | Width::Reference => m.produce(self.cell::<AtomicU32>().load(Acquire).into()),
            Width::Long => m.produce(self.cell::<AtomicU64>().load(Acquire)),
            Width::Double => m.produce_double(self.cell::<AtomicU64>().load(Acquire)),
        }
    }

    #[inline(always)]
    pub fn store(self, width: Width, value: u64, m: &Machine) {
        match width {
            Width::Boolean => self.cell::<AtomicU8>().store(value as u8 & 1, Relaxed),
            Width::Byte => self.cell::<AtomicU8>().store(value as u8, Relaxed),
            Width::Char | Width::Short => self.cell::<AtomicU16>().store(value as u16, Relaxed),
            Width::Int => self.cell::<AtomicU32>().store(value as u32, Relaxed),
            Width::Reference => self.cell::<AtomicU32>().store(value as u32, Release),
            Width::Long | Width::Double => self.cell::<AtomicU64>().store(value, Relaxed),
        }
        if width == Width::Reference {
            self.mark_card(m);
        }
    }

    /// `kind` is a `Kind` as a number.
    #[inline(always)]
    pub fn store_volatile(self, kind: u8, value: u64, m: &Machine) {
        // Sets of bits, since a `match` would become a jump table, which `tail_calls` cannot follow.
        let is = |one: Kind, other: Kind| (1u32 << (kind & 31)) & (1 << one as u8 | 1 << other as u8) != 0;
        fence(Release);
        if kind == Kind::Reference as u8 {
            self.store(Width::Reference, value, m);
        } else if is(Kind::Int, Kind::Float) {
            self.store(Width::Int, value, m);
        } else if is(Kind::Long, Kind::Double) {
            self.store(Width::Long, value, m);
        } else if is(Kind::Char, Kind::Short) {
            self.store(Width::Short, value, m);
        } else {
            self.store(Width::Byte, if kind == Kind::Boolean as u8 { value & 1 } else { value }, m);
        }
        fence(SeqCst);
    }

    #[inline(always)]
    pub fn compare_and_set(self, width: Width, expected: u64, new: u64, m: &Machine) -> Result<bool, LostPage> {
        if width == Width::Reference {
            self.mark_card(m);
        }
        let (size, expected) = if width == Width::Long {
            (WordSize::Eight, expected)
        } else {
            (WordSize::Four, u64::from(expected as u32))
        };
        // SAFETY: see the type.
        Ok(unsafe { guarded::compare_exchange(self.0, size, expected, new) }? == expected)
    }

    /// For `Unsafe`, whose variable may be in a mapped file.
    #[inline(always)]
    pub fn load_guarded(self, width: Width) -> Result<u64, LostPage> {
        // SAFETY: see the type.
        let bits = unsafe { guarded::load(self.0, width.size()) }?;
        Ok(match width {
            Width::Byte => bits as i8 as u64,
            Width::Short => bits as i16 as u64,
            _ => bits,
        })
    }

    #[inline(always)]
    pub fn store_guarded(self, width: Width, value: u64) -> Result<(), LostPage> {
        // SAFETY: see the type.
        unsafe { guarded::store(self.0, width.size(), value) }
    }

    /// The write barrier: the next young collection will look here for references into the young space.
    #[inline(always)]
    fn mark_card(self, m: &Machine) {
        Self(m.record().card_base.wrapping_add(self.0 >> heap::CARD_SHIFT))
            .cell::<AtomicU8>()
            .store(heap::DIRTY, Relaxed);
    }
}

/// The length of what the verifier has shown to be an array.
#[inline(always)]
pub fn array_length(array: Obj<'_>) -> u32 {
    // SAFETY: every array has a length.
    unsafe { array.get_at(layout::LENGTH as u32) }
}

/// Bumps the TLAB's pointer. The memory is zero already, so only the class is left to write.
#[inline(always)]
pub fn allocate<'a>(size: usize, class: u32, m: &Machine) -> Option<Obj<'a>> {
    // SAFETY: a running thread has its TLAB to itself.
    let tlab = unsafe { &mut *m.record().tlab.get() };
    let start = tlab.top;
    if start + size > tlab.end {
        return None;
    }
    tlab.top = start + size;
    Address(start + layout::CLASS).store(Width::Int, class.into(), m);
    // SAFETY: the heap does not start at its base, so no object is null.
    Some(unsafe { Obj::new(Ref::from_address(start)).unwrap_unchecked() })
}
