//! Reading and making strings in either of their codings, for every native that loops over text.

pub mod chars;
pub mod decimal;

use std::ops::Range;

use runtime::strings::{self, Text};
use runtime::{Class, Handle, Kind, Object, Result, Thread};

/// The text in a `byte[]` that holds it as a string would, or in a `char[]` if `wide`.
#[inline(always)]
pub fn view(thread: &Thread, array: Handle, wide: bool) -> Text<'_> {
    if wide { Text::Utf16(array.elements(thread)) } else { Text::Latin1(array.elements(thread)) }
}

/// A new string of this many chars, which `fill` writes into its array.
#[inline]
pub fn build(thread: &mut Thread, length: usize, wide: bool, fill: impl FnOnce(&Thread, Handle)) -> Result<Handle> {
    let value = thread.new_array_of(Class::primitive(Kind::Byte), length << u8::from(wide))?;
    fill(thread, value);
    strings::from_value(thread, value, wide)
}

/// Writes text into a string's array. It must fit the array's coding.
#[inline]
pub fn write(thread: &Thread, text: Text<'_>, value: Handle, wide: bool, at: usize) {
    if wide {
        chars::widen(text, &mut value.elements_mut(thread)[at..]);
    } else {
        chars::narrow(text, &mut value.elements_mut(thread)[at..]);
    }
}

/// A new string of part of an array.
#[inline]
pub fn substring(thread: &mut Thread, array: Handle, wide: bool, range: Range<usize>) -> Result<Handle> {
    let stays_wide = !chars::is_latin1(chars::part(view(thread, array, wide), range.clone()));
    build(thread, range.len(), stays_wide, |thread, value| {
        write(thread, chars::part(view(thread, array, wide), range), value, stays_wide, 0);
    })
}

/// A new string of these Latin-1 characters.
pub fn latin1(thread: &mut Thread, bytes: &[u8]) -> Result<Handle> {
    build(thread, bytes.len(), false, |thread, value| value.elements_mut(thread).copy_from_slice(bytes))
}

/// A number in decimal.
pub fn of_long(thread: &mut Thread, number: i64) -> Result<Handle> {
    latin1(thread, itoa::Buffer::new().format(number).as_bytes())
}
