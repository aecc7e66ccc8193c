//! The checksums of `java.util.zip`. Each method takes the sum so far, and returns it with more bytes counted in.
#![allow(unsafe_code)] // A direct buffer is a bare address.

use natives::table::{Table, checked};
use platform::guarded;
use runtime::{Handle, Object, Replaced, Result, Thread, Unfinished::Declined, errors, native, replacement};

use crate::access::{pieces, range, range_in};

/// The sum so far, and more bytes.
type Update = fn(u32, &[u8]) -> u32;

macro_rules! natives {
    ($update:ident, $of_array:literal, $of_memory:literal) => {
        &[
            ("update", "(II)I", pure!(|sum: i32, byte: i32| $update(sum as u32, &[byte as u8]) as i32)),
            (
                $of_array,
                "(I[BII)I",
                native!(|it: &mut Thread, sum: i32, array: Handle, from: i32, count: i32| {
                    of_array(it, $update, sum, array, from, count).ok_or_else(|| it.throw_bare(errors::ARRAY_INDEX))
                }),
            ),
            (
                $of_memory,
                "(IJII)I",
                native!(|it: &mut Thread, sum: i32, address: i64, from: i32, count: i32| {
                    of_memory(it, $update, sum, address, from, count)
                }),
            ),
        ]
    };
}

pub static NATIVES: Table = checked(&[
    ("java/util/zip/CRC32", natives!(crc32, "updateBytes0", "updateByteBuffer0")),
    ("java/util/zip/Adler32", natives!(adler32, "updateBytes", "updateByteBuffer")),
]);

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[("java/util/zip/CRC32C", &[
    ("updateBytes", "(I[BII)I", quick!(|it, sum: i32, array: Handle, from: i32, to: i32| {
        of_array(it, crc32c, sum, array, from, to.checked_sub(from)?)?
    })),
    ("updateDirectByteBuffer", "(IJII)I", replacement!(crc32c_of_memory)),
])]);

fn crc32(sum: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(sum);
    hasher.update(bytes);
    hasher.finalize()
}

/// The library keeps the complement of this checksum until it is read.
fn crc32c(sum: u32, bytes: &[u8]) -> u32 {
    #[cfg(target_arch = "x86_64")]
    let (sum, bytes) = crate::crc32c_folding::update(sum, bytes);
    #[cfg(target_arch = "x86_64")]
    let (sum, bytes) = crate::crc32c_lanes::update(sum, bytes);
    !crc32c::crc32c_append(!sum, bytes)
}

fn adler32(sum: u32, bytes: &[u8]) -> u32 {
    let mut hasher = simd_adler32::Adler32::from_checksum(sum);
    hasher.write(bytes);
    hasher.finish()
}

#[inline]
fn of_array(thread: &mut Thread, update: Update, sum: i32, array: Handle, from: i32, count: i32) -> Option<i32> {
    let mut sum = sum as u32;
    for piece in pieces(range_in(array, from, count)?, 1 << 20) {
        sum = update(sum, &array.elements(thread)[piece]);
        thread.poll();
    }
    Some(sum as i32)
}

/// The memory may be a mapped file that has shrunk, so it is read by a copy that can fail.
fn of_memory(thread: &mut Thread, update: Update, sum: i32, address: i64, from: i32, count: i32) -> Result<i32> {
    let mut sum = sum as u32;
    let range = range(from, count).unwrap_or_default();
    let mut buffer = vec![0; range.len().min(16 << 10)];
    for piece in pieces(range, buffer.len()) {
        // SAFETY: the library passes memory that its buffer keeps alive, and no piece is longer than the copy.
        let copied =
            unsafe { guarded::copy(address as usize + piece.start, buffer.as_mut_ptr() as usize, piece.len()) };
        copied.map_err(|_| thread.throw_lost_page())?;
        sum = update(sum, &buffer[..piece.len()]);
        thread.poll();
    }
    Ok(sum as i32)
}

fn crc32c_of_memory(thread: &mut Thread, sum: i32, address: i64, from: i32, to: i32) -> Replaced<i32> {
    Ok(of_memory(thread, crc32c, sum, address, from, to.checked_sub(from).ok_or(Declined)?)?)
}
