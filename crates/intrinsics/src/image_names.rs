//! The names in a JDK's `lib/modules`, which the library hashes, compares and reads for each class that it loads there.
//!
//! A name is in modified UTF-8, and ends with a zero. Only those in ASCII are handled here.

use std::ffi::CStr;

use natives::table::{Table, checked};
use runtime::strings::{self, Text};
use runtime::{Handle, Object, Replaced, Thread, Unfinished::Declined, replacement};

use crate::access::natural;

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[("jdk/internal/jimage/ImageStringsReader", &[
    ("unmaskedHashCode", "(Ljava/lang/String;I)I", quick!(|it, name: Handle, seed: i32| {
        classfile::jimage::extend_hash(seed as u32, plain(it, name)?) as i32
    })),
    ("stringFromByteBuffer", "(Ljava/nio/ByteBuffer;I)Ljava/lang/String;", replacement!(read)),
    ("stringFromByteBufferMatches", "(Ljava/nio/ByteBuffer;ILjava/lang/String;I)I",
        quick!(|it, names: Handle, offset: i32, path: Handle, from: i32| {
            let name = name_at(names, offset)?;
            let rest = plain(it, path)?.get(natural(from)? as usize..)?;
            if rest.starts_with(name.as_bytes()) { name.len() as i32 } else { -1 }
        })),
])]);

fields!("java/nio/Buffer": ADDRESS: i64 = "address", LIMIT: i32 = "limit");

/// No name in an image is longer.
const LONGEST: usize = u16::MAX as usize;

/// A string's bytes, if those are its modified UTF-8 too.
fn plain<'t>(thread: &'t Thread, string: Handle) -> Option<&'t [u8]> {
    let Text::Latin1(bytes) = strings::text(thread, string) else { return None };
    (bytes.len() <= LONGEST && bytes.is_ascii() && !bytes.contains(&0)).then_some(bytes)
}

/// `None` unless the buffer is a part of the image that the VM has mapped.
fn name_at(names: Handle, offset: i32) -> Option<&'static str> {
    let image = loader::boot_image_bytes()?;
    let start = (names.get(&ADDRESS) as usize).checked_sub(image.as_ptr().addr())?;
    let buffer = image.get(start..)?.get(..names.get(&LIMIT) as usize)?;
    let name = CStr::from_bytes_until_nul(buffer.get(natural(offset)? as usize..)?).ok()?;
    name.to_str().ok().filter(|name| name.is_ascii())
}

fn read<'s>(thread: &mut Thread<'s>, names: Handle, offset: i32) -> Replaced<Handle<'s>> {
    let name = name_at(names, offset).ok_or(Declined)?;
    Ok(strings::new(thread, name)?)
}
