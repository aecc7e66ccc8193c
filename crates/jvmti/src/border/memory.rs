//! An agent's memory: the pointers that it passes, and the blocks that it gets and must give to `Deallocate`.

use std::ptr::NonNull;

use classfile::text;

use crate::error::{Error, Result};

/// Where the agent wants a result.
pub struct Out<T>(pub(super) NonNull<T>);

impl<T> Out<T> {
    pub fn set(&self, value: T) {
        // SAFETY: JVMTI has the agent pass room for the value.
        unsafe { self.0.write_unaligned(value) }
    }

    /// For a function whose last step this is.
    pub fn give(self, value: T) -> Result<()> {
        self.set(value);
        Ok(())
    }

    /// The place of an item, in a buffer of the agent's.
    ///
    /// # Safety
    /// The agent must have promised room for more than `index` items.
    pub unsafe fn item(&self, index: usize) -> Out<T> {
        // SAFETY: the caller's promise.
        Out(unsafe { self.0.add(index) })
    }
}

impl<T> Out<Array<T>> {
    /// Gives the agent a copy of the items, and their number in `count`.
    pub fn give_list(self, count: Out<i32>, items: &[T]) -> Result<()>
    where
        T: Copy,
    {
        self.set(c_array(items)?);
        count.give(items.len() as i32)
    }
}

/// What the agent has passed by address. Any bits must make a `T`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct In<T>(pub(super) NonNull<T>);

impl<T: Copy> In<T> {
    pub fn get(self) -> T {
        // SAFETY: JVMTI has the agent pass a value of this type.
        unsafe { self.0.read_unaligned() }
    }

    /// A copy of the list that starts here. `count` is the agent's word for its length.
    pub fn list(self, count: i32) -> Result<Vec<T>> {
        let count = usize::try_from(count).map_err(|_| Error::IllegalArgument)?;
        // SAFETY: JVMTI has the agent pass that many.
        Ok((0..count).map(|index| unsafe { self.0.add(index).read_unaligned() }).collect())
    }
}

/// A block that now belongs to the agent, or null.
#[repr(transparent)]
pub struct Array<T>(*mut T);

/// A terminated string in modified UTF-8 that now belongs to the agent, or null.
pub type Chars = Array<u8>;

impl<T> Array<T> {
    pub const NULL: Self = Array(std::ptr::null_mut());

    pub fn as_ptr(self) -> *mut T {
        self.0
    }
}

impl<T> Clone for Array<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Array<T> {}

/// An empty block is null.
pub fn allocate(bytes: usize) -> Result<Array<u8>> {
    if bytes == 0 {
        return Ok(Array::NULL);
    }
    let block = platform::allocator::allocate(bytes);
    if block.is_null() { Err(Error::OutOfMemory) } else { Ok(Array(block)) }
}

/// Frees a block that the agent has given back.
pub fn deallocate(block: In<u8>) {
    // SAFETY: JVMTI has the agent give back only what `allocate` made, and only once.
    unsafe { platform::allocator::free(block.0.as_ptr()) }
}

pub fn c_array<T: Copy>(items: &[T]) -> Result<Array<T>> {
    let block = allocate(size_of_val(items))?.0.cast::<T>();
    if !block.is_null() {
        // SAFETY: the block is new, as large as the items, and aligned for any type.
        unsafe { block.copy_from_nonoverlapping(items.as_ptr(), items.len()) };
    }
    Ok(Array(block))
}

/// The bytes, and a zero to end them.
pub fn c_bytes(bytes: &[u8]) -> Result<Chars> {
    c_array(&[bytes, &[0]].concat())
}

pub fn c_string(string: &str) -> Result<Chars> {
    c_bytes(&text::encode_modified_utf8(&text::to_utf16(string)))
}

/// The contents of a block that the agent has handed over, if it has. The block is freed.
///
/// # Safety
/// It must be null, or come from [`allocate`], have this length, and not be used again.
pub unsafe fn take_block(block: *mut u8, length: i32) -> Option<Vec<u8>> {
    let block = In(NonNull::new(block)?);
    let contents = block.list(length).unwrap_or_default();
    deallocate(block);
    Some(contents)
}
