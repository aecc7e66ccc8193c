//! A place in memory that Java code has named. It may be in a mapped file, so an access can fail.
#![allow(unsafe_code)] // This is what the name `Unsafe` warns of.

use std::marker::PhantomData;
use std::sync::atomic::AtomicU32;

use platform::guarded::{self, LostPage, Size, WordSize};
use runtime::{Handle, Obj, Object, Primitive, RawObject, Ref, Thread};

const _: () = assert!(cfg!(target_endian = "little"));

/// It borrows the thread, so its object cannot move. That it exists is the Java caller's promise.
#[derive(Clone, Copy)]
pub struct Place<'t> {
    base: Option<Handle<'t>>,
    offset: usize,
    thread: PhantomData<&'t Thread<'t>>,
}

impl<'t> Place<'t> {
    #[inline(always)]
    pub fn new(_: &'t Thread, base: Option<Handle<'t>>, offset: i64) -> Self {
        Self { base, offset: offset as usize, thread: PhantomData }
    }

    #[inline(always)]
    fn address(self) -> usize {
        self.base.map_or(0, |base| base.raw().address()).wrapping_add(self.offset)
    }

    /// Atomic if the place is aligned.
    #[inline(always)]
    pub fn load<T: Primitive>(self) -> Result<T, LostPage> {
        // SAFETY: the place exists.
        let bits = unsafe { guarded::load(self.address(), Size::of::<T>()) }?;
        // SAFETY: any bits are a `Primitive`, and the low bytes come first.
        Ok(unsafe { std::mem::transmute_copy(&bits) })
    }

    #[inline(always)]
    pub fn store<T: Primitive>(self, value: T) -> Result<(), LostPage> {
        let mut bits = 0u64;
        // SAFETY: a `Primitive` fits in the low bytes, which come first, and the place exists.
        unsafe {
            (&raw mut bits).cast::<T>().write(value);
            guarded::store(self.address(), Size::of::<T>(), bits)
        }
    }

    /// Gives what the place held.
    #[inline(always)]
    pub fn compare_exchange(self, size: WordSize, expected: i64, value: i64) -> Result<i64, LostPage> {
        // SAFETY: the place exists, and `Unsafe` demands an aligned one for an atomic update.
        unsafe { guarded::compare_exchange(self.address(), size, expected as u64, value as u64) }.map(|it| it as i64)
    }

    /// Gives what the place held.
    #[inline(always)]
    pub fn fetch_add(self, size: WordSize, delta: i64) -> Result<i64, LostPage> {
        // SAFETY: as in `compare_exchange`.
        unsafe { guarded::fetch_add(self.address(), size, delta as u64) }.map(|it| it as i64)
    }

    /// A place that holds a reference, which no file's does.
    #[inline(always)]
    pub fn word(self) -> &'t AtomicU32 {
        // SAFETY: the place exists, and a reference is aligned.
        unsafe { &*(self.address() as *const AtomicU32) }
    }

    /// The reference that this word of the place stands for.
    #[inline(always)]
    pub fn referent(self, bits: u32) -> Option<Obj<'t>> {
        // SAFETY: the Java caller says that the place holds a reference.
        unsafe { Obj::from_bits(bits) }
    }

    /// The object whose full address the place holds.
    pub fn uncompressed_referent(self) -> Option<Obj<'t>> {
        let address = Some(self.load::<u64>().ok()? as usize).filter(|&address| address != 0)?;
        // SAFETY: the Java caller says that an object is there.
        unsafe { Obj::new(Ref::from_address(address)) }
    }

    /// The write barrier, after a reference has been stored.
    #[inline(always)]
    pub fn mark_card(self) {
        if let Some(base) = self.base {
            // SAFETY: the place exists, so it is in its object.
            unsafe { base.mark_cards(self.offset, size_of::<Ref>()) };
        }
    }

    /// The two ranges may overlap.
    pub fn copy_to(self, target: Self, bytes: usize) -> Result<(), LostPage> {
        // SAFETY: both ranges exist.
        unsafe { guarded::copy(self.address(), target.address(), bytes) }
    }

    pub fn fill(self, bytes: usize, value: u8) -> Result<(), LostPage> {
        // SAFETY: the range exists and holds no references.
        unsafe { guarded::fill(self.address(), bytes, value) }
    }

    /// Reverses the order of the bytes in each element of a range. An element has 2, 4 or 8 bytes.
    pub fn reverse_each(self, bytes: usize, element_size: usize) -> Result<(), LostPage> {
        let mut buffer = [0u8; 2048];
        for done in (0..bytes).step_by(buffer.len()) {
            let length = buffer.len().min(bytes - done);
            let part = self.address() + done;
            // SAFETY: the range exists, and the buffer has room for the part.
            unsafe { guarded::copy(part, buffer.as_mut_ptr() as usize, length) }?;
            match element_size {
                2 => swap_each(&mut buffer[..length], |bytes| u16::from_be_bytes(bytes).to_le_bytes()),
                4 => swap_each(&mut buffer[..length], |bytes| u32::from_be_bytes(bytes).to_le_bytes()),
                _ => swap_each(&mut buffer[..length], |bytes| u64::from_be_bytes(bytes).to_le_bytes()),
            }
            // SAFETY: as above, and the range holds no references.
            unsafe { guarded::copy(buffer.as_ptr() as usize, part, length) }?;
        }
        Ok(())
    }
}

fn swap_each<const SIZE: usize>(bytes: &mut [u8], swap: impl Fn([u8; SIZE]) -> [u8; SIZE]) {
    bytes.as_chunks_mut().0.iter_mut().for_each(|element| *element = swap(*element));
}
