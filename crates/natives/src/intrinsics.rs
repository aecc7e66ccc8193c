//! Loops of the library that are much quicker in Rust: much the same ones that HotSpot's compilers replace.
//!
//! None of them throws. Given a null or a bad range it declines before it has changed anything, and then the
//! method's own bytecode runs, so exceptions and their stack traces are the library's.

use std::ops::Range;

use runtime::strings::{self, Text, Text::Latin1};
use runtime::{Handle, Object, Primitive, Replaced, Thread, Unfinished::Declined, native, replacement};

use crate::table::{Table, checked};
use crate::text::{self, chars, decimal};

/// A replacement that cannot allocate. In its body, `?` declines; so does a null `Handle`.
macro_rules! quick {
    (|$thread:ident, $($name:ident: $type:ty),*| $body:expr) => {
        replacement!(|$thread: &mut Thread, $($name: $type),*| or_decline($thread, |$thread| Some($body)))
    };
}

#[inline(always)]
fn or_decline<T>(thread: &mut Thread, body: impl FnOnce(&mut Thread) -> Option<T>) -> Replaced<T> {
    body(thread).ok_or(Declined)
}

/// The methods that `StringLatin1` and `StringUTF16` have alike, then the rest.
macro_rules! coding {
    ($wide:literal, $($rest:expr),* $(,)?) => {
        &[
            ("hashCode", "([B)I", quick!(|it, value: Handle| chars::hash(text::view(it, value, $wide)))),
            ("compareTo", "([B[B)I", quick!(|it, first: Handle, second: Handle| {
                chars::compare(text::view(it, first, $wide), text::view(it, second, $wide))
            })),
            ("indexOfChar", "([BIII)I", quick!(|it, value: Handle, wanted: i32, from: i32, end: i32| {
                chars::index_of_char(stretch(it, value, $wide, 0, end)?, wanted.try_into().ok()?, natural(from)?)
            })),
            ("indexOf", "([BI[BII)I", quick!(|it, value: Handle, length: i32, part: Handle, count: i32, from: i32| {
                let wanted = stretch(it, part, $wide, 0, natural(count - 1)? + 1)?;
                chars::index_of(stretch(it, value, $wide, 0, length)?, wanted, natural(from)?)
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

/// For each integral type: its descriptor, its Rust type, and that of an argument.
macro_rules! arrays {
    ($($letter:literal $type:ty, $argument:ty);*) => {
        &[
            ("java/util/Arrays", &[
                ("fill", "([Ljava/lang/Object;Ljava/lang/Object;)V", quick!(|_it, array: Handle, value: Option<Handle>| {
                    array.can_hold(value).then(|| runtime::fill_references(array, value))?
                })),
                ("copyOf", "([Ljava/lang/Object;I)[Ljava/lang/Object;", replacement!(copy_of)),
                ("hashCode", "([B)I", quick!(|it, array: Handle| chars::polynomial(1, array.elements::<i8>(it)))),
                ("hashCode", "([C)I", quick!(|it, array: Handle| chars::polynomial(1, array.elements::<u16>(it)))),
                ("hashCode", "([I)I", quick!(|it, array: Handle| chars::polynomial(1, array.elements::<i32>(it)))),
                ("fill", "([DD)V", quick!(|it, array: Handle, value: f64| array.elements_mut(it).fill(value))),
                ("fill", "([FF)V", quick!(|it, array: Handle, value: f32| array.elements_mut(it).fill(value))),
                $(("fill", concat!("([", $letter, $letter, ")V"), quick!(|it, array: Handle, value: $argument| {
                    array.elements_mut::<$type>(it).fill(value.into())
                })),
                ("fill", concat!("([", $letter, "II", $letter, ")V"),
                    quick!(|it, array: Handle, from: i32, to: i32, value: $argument| {
                    slice_mut::<$type>(it, array, from, to.checked_sub(from)?)?.fill(value.into())
                })),
                ("equals", concat!("([", $letter, "[", $letter, ")Z"), quick!(|it, first: Handle, second: Handle| {
                    first.elements::<u8>(it) == second.elements::<u8>(it)
                })),)*
            ]),
            ("jdk/internal/util/ArraysSupport", &[
                $(("mismatch", concat!("([", $letter, "[", $letter, "I)I"),
                    quick!(|it, first: Handle, second: Handle, count: i32| {
                    mismatch::<$type>(it, [(first, 0), (second, 0)], count)?
                })),
                ("mismatch", concat!("([", $letter, "I[", $letter, "II)I"),
                    quick!(|it, first: Handle, from: i32, second: Handle, to: i32, count: i32| {
                    mismatch::<$type>(it, [(first, from), (second, to)], count)?
                })),)*
            ]),
        ]
    };
}

pub static ARRAYS: Table =
    checked(arrays!("Z" u8, bool; "B" i8, i8; "C" u16, u16; "S" i16, i16; "I" i32, i32; "J" i64, i64));

pub static STRINGS: Table = checked(&[
    (
        "java/lang/StringLatin1",
        coding!(
            false,
            ("equals", "([B[B)Z", quick!(|it, a: Handle, b: Handle| a.elements::<u8>(it) == b.elements::<u8>(it))),
            ("lastIndexOf", "([BII)I", quick!(|it, value: Handle, c: i32, from: i32| last_byte(it, value, c, from)?)),
            ("inflate", "([BI[CII)V", INFLATE),
            ("inflate", "([BI[BII)V", INFLATE),
            ("newString", "([BII)Ljava/lang/String;", replacement!(new_string)),
            ("replace", "([BCC)Ljava/lang/String;", replacement!(replace_char)),
        ),
    ),
    (
        "java/lang/StringUTF16",
        coding!(true, ("compress", "([CI[BII)I", NARROW_TO_LATIN1), ("compress", "([BI[BII)I", NARROW_TO_LATIN1)),
    ),
    (
        "java/lang/StringCoding",
        &[
            ("hasNegatives", "([BII)Z", HAS_NEGATIVES),
            ("countPositives", "([BII)I", COUNT_POSITIVES),
            ("implEncodeAsciiArray", "([CI[BII)I", NARROW_TO_ASCII),
        ],
    ),
    (
        "java/lang/Double",
        &[(
            "parseDouble",
            "(Ljava/lang/String;)D",
            quick!(|it, text: Handle| decimal::parse::<f64>(ascii(it, text)?).ok()?),
        )],
    ),
    ("java/lang/String", &[("startsWith", "(Ljava/lang/String;I)Z", STARTS_WITH)]),
    (
        "java/lang/Integer",
        &[
            ("toString", "(I)Ljava/lang/String;", native!(|it: &mut Thread, x: i32| text::of_long(it, x.into()))),
            ("getChars", "(II[B)I", quick!(|it, x: i32, end: i32, into: Handle| put_before(it, x.into(), end, into)?)),
            (
                "parseInt",
                "(Ljava/lang/String;I)I",
                quick!(|it, text: Handle, radix: i32| parse::<i32>(it, text, radix)?),
            ),
            ("bitCount", "(I)I", pure!(|x: i32| x.count_ones() as i32)),
            ("numberOfLeadingZeros", "(I)I", pure!(|x: i32| x.leading_zeros() as i32)),
            ("numberOfTrailingZeros", "(I)I", pure!(|x: i32| x.trailing_zeros() as i32)),
        ],
    ),
    (
        "java/lang/Long",
        &[
            (
                "parseLong",
                "(Ljava/lang/String;I)J",
                quick!(|it, text: Handle, radix: i32| parse::<i64>(it, text, radix)?),
            ),
            ("toString", "(J)Ljava/lang/String;", native!(text::of_long)),
            ("getChars", "(JI[B)I", quick!(|it, x: i64, end: i32, into: Handle| put_before(it, x, end, into)?)),
        ],
    ),
]);

const INFLATE: runtime::NativeFn = quick!(|it, source: Handle, from: i32, into: Handle, at: i32, count: i32| {
    transfer(it, source, into, range(at, count)?, |it, into| {
        stretch(it, source, false, from, count).map(|text| chars::widen(text, into))
    })?
});
const NARROW_TO_LATIN1: runtime::NativeFn =
    quick!(|it, source: Handle, from: i32, into: Handle, at: i32, count: i32| {
        transfer(it, source, into, range(at, count)?, |it, into| narrow(slice(it, source, from, count)?, into, 0xff))?
    });
const NARROW_TO_ASCII: runtime::NativeFn =
    quick!(|it, source: Handle, from: i32, into: Handle, at: i32, count: i32| {
        transfer(it, source, into, range(at, count)?, |it, into| narrow(slice(it, source, from, count)?, into, 0x7f))?
    });
const HAS_NEGATIVES: runtime::NativeFn =
    quick!(|it, bytes: Handle, from: i32, count: i32| !slice::<u8>(it, bytes, from, count)?.is_ascii());
const COUNT_POSITIVES: runtime::NativeFn = quick!(|it, bytes: Handle, from: i32, count: i32| {
    let bytes = slice::<u8>(it, bytes, from, count)?;
    let whole = 32 * bytes.as_chunks::<32>().0.iter().take_while(|block| block.is_ascii()).count();
    (whole + bytes[whole..].iter().take_while(|byte| byte.is_ascii()).count()) as i32
});
const STARTS_WITH: runtime::NativeFn = quick!(|it, string: Handle, prefix: Handle, offset: i32| {
    chars::holds_at(strings::text(it, string), strings::text(it, prefix), natural(offset)? as usize)
});

#[inline(always)]
fn natural(number: i32) -> Option<i32> {
    (number >= 0).then_some(number)
}

#[inline(always)]
fn range(from: i32, count: i32) -> Option<Range<usize>> {
    (from | count >= 0).then(|| from as usize..from as usize + count as usize)
}

#[inline(always)]
fn slice<'t, T: Primitive>(thread: &'t Thread, array: Handle, from: i32, count: i32) -> Option<&'t [T]> {
    array.elements(thread).get(range(from, count)?)
}

#[inline(always)]
fn slice_mut<'t, T: Primitive>(thread: &'t mut Thread, array: Handle, from: i32, count: i32) -> Option<&'t mut [T]> {
    array.elements_mut(thread).get_mut(range(from, count)?)
}

/// Lets `write` fill part of `target` from `source`, unless they are one array.
#[inline(always)]
fn transfer<T: Primitive, R>(
    thread: &mut Thread,
    source: Handle,
    target: Handle,
    part: Range<usize>,
    write: impl FnOnce(&Thread, &mut [T]) -> Option<R>,
) -> Option<R> {
    if source.is_same(target) {
        return None;
    }
    target.write_elements(thread, |thread, elements| write(thread, elements.get_mut(part)?))
}

#[inline(always)]
fn stretch<'t>(thread: &'t Thread, value: Handle, wide: bool, from: i32, count: i32) -> Option<Text<'t>> {
    if wide {
        slice(thread, value, from, count).map(Text::Utf16)
    } else {
        slice(thread, value, from, count).map(Latin1)
    }
}

/// JDKs differ in what they return for a char above the limit, so that case is left to them.
fn narrow(units: &[u16], into: &mut [u8], limit: u16) -> Option<i32> {
    (units.iter().fold(0, |all, unit| all | unit) <= limit).then(|| {
        chars::narrow(Text::Utf16(units), into);
        units.len() as i32
    })
}

fn last_byte(thread: &Thread, value: Handle, wanted: i32, from: i32) -> Option<i32> {
    let bytes = value.elements::<u8>(thread);
    let searched = &bytes[..bytes.len().min(natural(from)? as usize + 1)];
    Some(memchr::memrchr(wanted.try_into().ok()?, searched).map_or(-1, |index| index as i32))
}

fn ascii<'t>(thread: &'t Thread, string: Handle) -> Option<&'t str> {
    let Latin1(bytes) = strings::text(thread, string) else { return None };
    str::from_utf8(bytes).ok().filter(|text| text.is_ascii())
}

/// Whatever Rust takes for a decimal integer, Java does too.
fn parse<T: std::str::FromStr>(thread: &Thread, string: Handle, radix: i32) -> Option<T> {
    ascii(thread, string).filter(|_| radix == 10)?.parse().ok()
}

/// The library answers an empty range with the one empty string.
fn new_string<'s>(thread: &mut Thread<'s>, value: Option<Handle>, from: i32, count: i32) -> Replaced<Handle<'s>> {
    match value.zip(range(from, count)) {
        Some((value, range)) if count > 0 && range.end <= value.length() => {
            Ok(text::substring(thread, value, false, range)?)
        }
        _ => Err(Declined),
    }
}

fn copy_of<'s>(thread: &mut Thread<'s>, original: Option<Handle>, length: i32) -> Replaced<Handle<'s>> {
    let original = original.filter(|_| length >= 0).ok_or(Declined)?;
    let copy = thread.new_array(original.class(), length)?;
    crate::lang::arraycopy::arraycopy(thread, original, 0, copy, 0, length.min(original.length() as i32))?;
    Ok(copy)
}

/// Null means that nothing changes.
fn replace_char<'s>(thread: &mut Thread<'s>, value: Handle, old: u16, new: u16) -> Replaced<Option<Handle<'s>>> {
    let (Ok(old), Ok(new)) = (u8::try_from(old), u8::try_from(new)) else { return Err(Declined) };
    if !value.elements(thread).contains(&old) {
        return Ok(None);
    }
    let copy = thread.new_array(value.class(), value.length() as i32)?;
    copy.write_elements(thread, |thread, places| {
        for (place, &byte) in places.iter_mut().zip(value.elements::<u8>(thread)) {
            *place = if byte == old { new } else { byte };
        }
    });
    Ok(Some(strings::from_value(thread, copy, false)?))
}

/// Writes a number's digits so that they stop at `end`, and returns where they start.
fn put_before(thread: &mut Thread, number: i64, end: i32, into: Handle) -> Option<i32> {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    let start = natural(end)? - digits.len() as i32;
    slice_mut(thread, into, start, digits.len() as i32)?.copy_from_slice(digits);
    Some(start)
}

fn mismatch<T: Primitive + PartialEq>(thread: &Thread, sides: [(Handle, i32); 2], count: i32) -> Option<i32> {
    let [first, second] = sides.map(|(array, from)| slice::<T>(thread, array, from, count));
    Some(chars::mismatch(first?, second?).map_or(-1, |index| index as i32))
}
