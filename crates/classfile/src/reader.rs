//! A cursor over big-endian bytes, with the specification's names for their sizes.

use byteorder::{BigEndian, ByteOrder};

/// The bytes ended too soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Truncated;

#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::at(bytes, 0)
    }

    #[inline]
    pub fn at(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    #[inline]
    pub fn position(&self) -> usize {
        self.position
    }

    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.position >= self.bytes.len()
    }

    #[inline]
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Truncated> {
        let end = self.position.wrapping_add(length);
        let taken = self.bytes.get(self.position..end).ok_or(Truncated)?;
        self.position = end;
        Ok(taken)
    }

    #[inline]
    pub fn u1(&mut self) -> Result<u8, Truncated> {
        Ok(self.take(1)?[0])
    }

    #[inline]
    pub fn u2(&mut self) -> Result<u16, Truncated> {
        self.take(2).map(BigEndian::read_u16)
    }

    #[inline]
    pub fn u4(&mut self) -> Result<u32, Truncated> {
        self.take(4).map(BigEndian::read_u32)
    }

    #[inline]
    pub fn u8(&mut self) -> Result<u64, Truncated> {
        self.take(8).map(BigEndian::read_u64)
    }

    /// A `u2` count, then that many entries of `entry_size` bytes.
    #[inline]
    pub fn table(&mut self, entry_size: usize) -> Result<&'a [u8], Truncated> {
        let count = self.u2()?;
        self.take(usize::from(count) * entry_size)
    }
}

/// The rows of a table whose entries are `N` items of type `u2`.
#[inline]
pub(crate) fn rows<const N: usize>(table: &[u8]) -> impl ExactSizeIterator<Item = [u16; N]> + Clone {
    table.chunks_exact(2 * N).map(|row| std::array::from_fn(|column| BigEndian::read_u16(&row[2 * column..])))
}
