//! Numbers and runs of bytes in a file. Numbers are big-endian, so that a class file's reader can read them.

use bstr::ByteSlice;
use classfile::{Reader, Truncated};

pub trait Put {
    fn put(&mut self, number: u32);
    /// The length, then the bytes.
    fn put_bytes(&mut self, bytes: &[u8]);
}

impl Put for Vec<u8> {
    fn put(&mut self, number: u32) {
        self.extend(number.to_be_bytes());
    }

    fn put_bytes(&mut self, bytes: &[u8]) {
        self.put(bytes.len() as u32);
        self.extend_from_slice(bytes);
    }
}

pub trait Get<'a> {
    /// A count, a length or an index.
    fn number(&mut self) -> Result<usize, Truncated>;
    /// What `put_bytes` wrote.
    fn bytes(&mut self) -> Result<&'a [u8], Truncated>;
    fn text(&mut self) -> Result<&'a str, Truncated>;
}

impl<'a> Get<'a> for Reader<'a> {
    #[inline]
    fn number(&mut self) -> Result<usize, Truncated> {
        Ok(self.u4()? as usize)
    }

    #[inline]
    fn bytes(&mut self) -> Result<&'a [u8], Truncated> {
        let length = self.number()?;
        self.take(length)
    }

    #[inline]
    fn text(&mut self) -> Result<&'a str, Truncated> {
        self.bytes()?.to_str().map_err(|_| Truncated)
    }
}
