//! Hashing, comparing and copying strings. A JDK has a class of static methods for each of a string's two codings.

use natives::table::{Table, checked};
use natives::text::{self, chars, view};
use runtime::strings::{self, Text};
use runtime::{Class, Handle, Kind, NativeFn, Object, Replaced, Thread, Unfinished::Declined, replacement};

use crate::access::{natural, range, range_in, slice, stretch, transfer};

pub static PUBLIC: Table = checked(&[("java/lang/String", &[("startsWith", "(Ljava/lang/String;I)Z", STARTS_WITH)])]);

/// The methods that `StringLatin1` and `StringUTF16` have alike, then the rest.
macro_rules! coding {
    ($wide:literal, $compare_to_other:literal, $($rest:expr),* $(,)?) => {
        &[
            ("hashCode", "([B)I", quick!(|it, value: Handle| chars::hash(view(it, value, $wide)))),
            ("equals", "([B[B)Z", EQUALS),
            ("compareTo", "([B[B)I", quick!(|it, first: Handle, second: Handle| {
                chars::compare(view(it, first, $wide), view(it, second, $wide))
            })),
            ($compare_to_other, "([B[B)I", quick!(|it, first: Handle, second: Handle| {
                chars::compare(view(it, first, $wide), view(it, second, !$wide))
            })),
            ("getChars", "([BII[CI)V", quick!(|it, value: Handle, begin: i32, end: i32, into: Handle, at: i32| {
                let count = end.checked_sub(begin)?;
                transfer(it, value, into, range(at, count)?, |it, into| {
                    stretch(it, value, $wide, begin, count).map(|text| chars::widen(text, into))
                })?
            })),
            $($rest),*
        ]
    };
}

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[
    ("java/lang/StringLatin1", coding!(false, "compareToUTF16",
        ("inflate", "([BI[CII)V", INFLATE),
        ("inflate", "([BI[BII)V", INFLATE),
        ("newString", "([BII)Ljava/lang/String;", replacement!(new_string)),
        ("replace", "([BCC)Ljava/lang/String;", replacement!(replace_char)),
    )),
    ("java/lang/StringUTF16", coding!(true, "compareToLatin1",
        ("compress", "([CI[BII)I", COMPRESS),
        ("compress", "([BI[BII)I", COMPRESS),
        ("toBytes", "([CII)[B", replacement!(chars_to_value)),
    )),
    ("java/lang/StringCoding", &[
        ("hasNegatives", "([BII)Z", HAS_NEGATIVES),
        ("countPositives", "([BII)I", COUNT_POSITIVES),
        ("implEncodeAsciiArray", "([CI[BII)I", ENCODE_ASCII),
        ("implEncodeISOArray", "([BI[BII)I", ENCODE_LATIN1),
    ]),
    ("sun/nio/cs/ISO_8859_1$Encoder", &[("implEncodeISOArray", "([CI[BII)I", ENCODE_LATIN1)]),
]);

const STARTS_WITH: NativeFn = quick!(|it, string: Handle, prefix: Handle, offset: i32| {
    chars::holds_at(strings::text(it, string), strings::text(it, prefix), natural(offset)? as usize)
});
const EQUALS: NativeFn = quick!(|it, first: Handle, second: Handle| first.elements::<u8>(it) == second.elements(it));
const INFLATE: NativeFn = quick!(|it, source: Handle, from: i32, into: Handle, at: i32, count: i32| {
    transfer(it, source, into, range(at, count)?, |it, into| {
        stretch(it, source, false, from, count).map(|text| chars::widen(text, into))
    })?
});
/// JDKs differ in what they return if a char is not Latin-1, so that case is left to them.
const COMPRESS: NativeFn = quick!(|it, source: Handle, from: i32, into: Handle, at: i32, count: i32| {
    narrow_prefix(it, source, from, into, at, count, 0xff).filter(|&done| done == count)?
});
const ENCODE_ASCII: NativeFn = quick!(|it, source: Handle, from: i32, into: Handle, at: i32, count: i32| {
    narrow_prefix(it, source, from, into, at, count, 0x7f)?
});
const ENCODE_LATIN1: NativeFn = quick!(|it, source: Handle, from: i32, into: Handle, at: i32, count: i32| {
    narrow_prefix(it, source, from, into, at, count, 0xff)?
});
const HAS_NEGATIVES: NativeFn =
    quick!(|it, bytes: Handle, from: i32, count: i32| !slice::<u8>(it, bytes, from, count)?.is_ascii());
const COUNT_POSITIVES: NativeFn = quick!(|it, bytes: Handle, from: i32, count: i32| {
    chars::first_where(slice::<i8>(it, bytes, from, count)?, i8::is_negative).map_or(count, |index| index as i32)
});

/// Copies chars to bytes, up to the first that is above the limit, and returns how many.
#[inline(always)]
fn narrow_prefix(
    thread: &mut Thread,
    source: Handle,
    from: i32,
    into: Handle,
    at: i32,
    count: i32,
    limit: u16,
) -> Option<i32> {
    transfer(thread, source, into, range(at, count)?, |thread, into| {
        let units = slice::<u16>(thread, source, from, count)?;
        let fitting = chars::first_where(units, |unit| unit > limit).unwrap_or(units.len());
        chars::narrow(Text::Utf16(&units[..fitting]), into);
        Some(fitting as i32)
    })
}

/// The library answers an empty range with the one empty string.
fn new_string<'s>(thread: &mut Thread<'s>, value: Handle, from: i32, count: i32) -> Replaced<Handle<'s>> {
    let range = range_in(value, from, count).filter(|range| !range.is_empty()).ok_or(Declined)?;
    Ok(text::substring(thread, value, false, range)?)
}

/// The array of a UTF-16 string. The library has its own words for one that is too long.
fn chars_to_value<'s>(thread: &mut Thread<'s>, units: Handle, from: i32, count: i32) -> Replaced<Handle<'s>> {
    let range = range_in(units, from, count).filter(|range| range.len() < 1 << 29).ok_or(Declined)?;
    let value = thread.new_array_of(Class::primitive(Kind::Byte), 2 * range.len())?;
    value.write_elements(thread, |thread, into: &mut [u16]| into.copy_from_slice(&units.elements(thread)[range]));
    Ok(value)
}

/// Null means that nothing changes.
fn replace_char<'s>(thread: &mut Thread<'s>, value: Handle, old: u16, new: u16) -> Replaced<Option<Handle<'s>>> {
    let (Ok(old), Ok(new)) = (u8::try_from(old), u8::try_from(new)) else { return Err(Declined) };
    if !value.elements(thread).contains(&old) {
        return Ok(None);
    }
    Ok(Some(map_latin1(thread, value, |byte| if byte == old { new } else { byte })?))
}

/// A new string, of what `change` makes of each byte of a Latin-1 one's array.
#[inline]
pub fn map_latin1<'s>(
    thread: &mut Thread<'s>,
    value: Handle,
    change: impl Fn(u8) -> u8,
) -> runtime::Result<Handle<'s>> {
    let copy = thread.new_array(value.class(), value.length() as i32)?;
    copy.write_elements(thread, |thread, places| {
        for (place, &byte) in places.iter_mut().zip(value.elements::<u8>(thread)) {
            *place = change(byte);
        }
    });
    strings::from_value(thread, copy, false)
}
