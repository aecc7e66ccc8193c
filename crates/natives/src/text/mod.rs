//! Reading and making strings in either of their codings, for every native that loops over text.

pub mod chars;
pub mod decimal;
mod vectors;

use std::ops::Range;

use runtime::strings::{self, Text};
use runtime::{Class, Handle, Kind, Object, Result, Thread};

/// The text in a `byte[]` that holds it as a string would, or in a `char[]` if `wide`.
#[inline(always)]
pub fn view<'t>(thread: &'t Thread, array: Handle, wide: bool) -> Text<'t> {
    if wide { Text::Utf16(array.elements(thread)) } else { Text::Latin1(array.elements(thread)) }
}

/// A new string of this many chars, which `fill` writes.
#[inline]
pub fn build<'s>(
    thread: &mut Thread<'s>,
    length: usize,
    wide: bool,
    fill: impl FnOnce(&Thread, &mut Chars),
) -> Result<Handle<'s>> {
    let value = thread.new_array_of(Class::primitive(Kind::Byte), length << u8::from(wide))?;
    if wide {
        value.write_elements(thread, |thread, units| fill(thread, &mut Chars::Utf16(units)));
    } else {
        value.write_elements(thread, |thread, bytes| fill(thread, &mut Chars::Latin1(bytes)));
    }
    strings::from_value(thread, value, wide)
}

/// The array of a string that is being made.
pub enum Chars<'a> {
    Latin1(&'a mut [u8]),
    Utf16(&'a mut [u16]),
}

impl Chars<'_> {
    /// The text must fit the array's coding.
    #[inline]
    pub fn write(&mut self, at: usize, text: Text<'_>) {
        match self {
            Self::Latin1(bytes) => chars::narrow(text, &mut bytes[at..]),
            Self::Utf16(units) => chars::widen(text, &mut units[at..]),
        }
    }
}

/// A new string of part of an array.
#[inline]
pub fn substring<'s>(thread: &mut Thread<'s>, array: Handle, wide: bool, range: Range<usize>) -> Result<Handle<'s>> {
    let stays_wide = !chars::is_latin1(chars::part(view(thread, array, wide), range.clone()));
    build(thread, range.len(), stays_wide, |thread, into| {
        into.write(0, chars::part(view(thread, array, wide), range));
    })
}

/// A new string of these Latin-1 characters.
pub fn latin1<'s>(thread: &mut Thread<'s>, bytes: &[u8]) -> Result<Handle<'s>> {
    let value = thread.new_byte_array(bytes)?;
    strings::from_value(thread, value, false)
}

/// A number in decimal.
pub fn of_long<'s>(thread: &mut Thread<'s>, number: i64) -> Result<Handle<'s>> {
    latin1(thread, itoa::Buffer::new().format(number).as_bytes())
}
