//! `jdk.internal.vm.Text`: the embedded library's loops over text. `Text.java` gives each one's contract.

pub mod properties;
mod unicode;

use std::ops::Range;

use natives::pure;
use natives::table::{Table, checked};
use natives::text::{build, chars, decimal, latin1, of_long, substring, view};
use runtime::strings::{self, Text};
use runtime::{Class, Handle, Kind, Object, Result, Thread, native};

pub static NATIVES: Table = checked(&[(
    "jdk/internal/vm/Text",
    &[
        (
            "hash",
            "(Ljava/lang/String;)I",
            native!(|it: &mut Thread, of: Handle| Ok(chars::hash(strings::text(it, of)))),
        ),
        ("equal", "(Ljava/lang/String;Ljava/lang/String;)Z", native!(equal)),
        ("compare", "(Ljava/lang/String;Ljava/lang/String;)I", native!(compare)),
        ("indexOf", "([BIILjava/lang/String;I)I", native!(search::<true>)),
        ("lastIndexOf", "([BIILjava/lang/String;I)I", native!(search::<false>)),
        ("indexOfChar", "(Ljava/lang/String;CI)I", native!(index_of_char)),
        ("holdsAt", "(Ljava/lang/String;Ljava/lang/String;I)Z", native!(holds_at)),
        ("slice", "([BIII)Ljava/lang/String;", native!(slice)),
        ("concat", "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;", native!(concat)),
        ("replace", "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;", native!(replace)),
        ("fromChars", "([CII)Ljava/lang/String;", native!(from_chars)),
        ("getChars", "([BIII[CI)V", native!(get_chars)),
        ("inflate", "([BI[BI)V", native!(inflate)),
        ("encode", "(Ljava/lang/String;I)[B", native!(encode)),
        ("decode", "([BIII)Ljava/lang/String;", native!(decode)),
        ("toUpperCase", "(Ljava/lang/String;)Ljava/lang/String;", native!(change_case::<true>)),
        ("toLowerCase", "(Ljava/lang/String;)Ljava/lang/String;", native!(change_case::<false>)),
        ("upperCaseOf", "(I)I", pure!(|code: i32| unicode::mapped(code, unicode::simple_upper_case))),
        ("lowerCaseOf", "(I)I", pure!(|code: i32| unicode::mapped(code, unicode::simple_lower_case))),
        ("category", "(I)I", pure!(|code: i32| unicode::category(code))),
        ("isAlphabetic", "(I)Z", pure!(|code: i32| char::from_u32(code as u32).is_some_and(char::is_alphabetic))),
        ("isUppercase", "(I)Z", pure!(|code: i32| char::from_u32(code as u32).is_some_and(char::is_uppercase))),
        ("isLowercase", "(I)Z", pure!(|code: i32| char::from_u32(code as u32).is_some_and(char::is_lowercase))),
        ("ofLong", "(J)Ljava/lang/String;", native!(of_long)),
        ("putLong", "(J[BI)I", native!(put_long)),
        ("ofDouble", "(D)Ljava/lang/String;", native!(|it: &mut Thread, x: f64| strings::new(it, &decimal::format(x)))),
        ("ofFloat", "(F)Ljava/lang/String;", native!(|it: &mut Thread, x: f32| strings::new(it, &decimal::format(x)))),
        ("parseDouble", "(Ljava/lang/String;)D", native!(parse::<f64>)),
        ("parseFloat", "(Ljava/lang/String;)F", native!(parse::<f32>)),
    ],
)]);

/// The values of `String.coder`. Each is also the shift from chars to bytes.
const LATIN1: i32 = 0;
const UTF16: i32 = 1;

const UTF_8: i32 = 0;
const ISO_8859_1: i32 = 1;

/// Threads that race on a `StringBuilder` can get a bad range past the library's own checks.
#[inline(always)]
fn in_bounds(thread: &mut Thread, begin: i32, end: i32, length: usize) -> Result<Range<usize>> {
    if 0 <= begin && begin <= end && end as usize <= length {
        return Ok(begin as usize..end as usize);
    }
    Err(thread.throw("java/lang/IndexOutOfBoundsException", format!("begin {begin}, end {end}, length {length}")))
}

fn equal(thread: &mut Thread, first: Handle, second: Handle) -> Result<bool> {
    Ok(strings::text(thread, first) == strings::text(thread, second))
}

fn compare(thread: &mut Thread, first: Handle, second: Handle) -> Result<i32> {
    Ok(chars::compare(strings::text(thread, first), strings::text(thread, second)))
}

fn search<const FORWARDS: bool>(
    thread: &mut Thread,
    value: Handle,
    coder: i32,
    length: i32,
    part: Handle,
    from: i32,
) -> Result<i32> {
    let range = in_bounds(thread, 0, length, value.length() >> coder)?;
    let (text, part) = (chars::part(view(thread, value, coder == UTF16), range), strings::text(thread, part));
    Ok(if FORWARDS { chars::index_of(text, part, from) } else { chars::last_index_of(text, part, from) })
}

fn index_of_char(thread: &mut Thread, string: Handle, wanted: u16, from: i32) -> Result<i32> {
    Ok(chars::index_of_char(strings::text(thread, string), wanted, from))
}

fn holds_at(thread: &mut Thread, string: Handle, part: Handle, offset: i32) -> Result<bool> {
    Ok(offset >= 0 && chars::holds_at(strings::text(thread, string), strings::text(thread, part), offset as usize))
}

fn slice<'s>(thread: &mut Thread<'s>, value: Handle, coder: i32, begin: i32, end: i32) -> Result<Handle<'s>> {
    let range = in_bounds(thread, begin, end, value.length() >> coder)?;
    substring(thread, value, coder == UTF16, range)
}

fn from_chars<'s>(thread: &mut Thread<'s>, array: Handle, offset: i32, count: i32) -> Result<Handle<'s>> {
    let range = in_bounds(thread, offset, offset.wrapping_add(count), array.length())?;
    substring(thread, array, true, range)
}

fn concat<'s>(thread: &mut Thread<'s>, first: Handle, second: Handle) -> Result<Handle<'s>> {
    let texts = [first, second].map(|string| strings::text(thread, string));
    let (wide, [split, rest]) = (texts.iter().any(|text| matches!(text, Text::Utf16(_))), texts.map(chars::length));
    build(thread, split + rest, wide, |thread, into| {
        into.write(0, strings::text(thread, first));
        into.write(split, strings::text(thread, second));
    })
}

fn replace<'s>(thread: &mut Thread<'s>, string: Handle<'s>, target: Handle, replacement: Handle) -> Result<Handle<'s>> {
    let [text, old, new] = [string, target, replacement].map(|string| strings::text(thread, string));
    // What stays: the stretches between the occurrences.
    let (mut kept, mut start) = (Vec::new(), 0);
    while let Ok(found) = usize::try_from(chars::index_of(text, old, start as i32)) {
        kept.push(start..found);
        start = found + chars::length(old);
    }
    if kept.is_empty() {
        return Ok(string);
    }
    let inserted = kept.len() * chars::length(new);
    kept.push(start..chars::length(text));
    let wide = !chars::is_latin1(new) || kept.iter().any(|range| !chars::is_latin1(chars::part(text, range.clone())));
    build(thread, inserted + kept.iter().map(Range::len).sum::<usize>(), wide, |thread, into| {
        let (text, new) = (strings::text(thread, string), strings::text(thread, replacement));
        let mut at = 0;
        for piece in kept.into_iter().flat_map(|range| [new, chars::part(text, range)]).skip(1) {
            into.write(at, piece);
            at += chars::length(piece);
        }
    })
}

fn get_chars(
    thread: &mut Thread,
    value: Handle,
    coder: i32,
    begin: i32,
    end: i32,
    into: Handle,
    at: i32,
) -> Result<()> {
    let range = in_bounds(thread, begin, end, value.length() >> coder)?;
    let room = into.elements::<u16>(thread).len();
    let place = in_bounds(thread, at, at.wrapping_add(end - begin), room)?;
    if value.is_same(into) {
        // Only threads that race on a `StringBuilder` can get here, and they may see any characters.
        return Ok(());
    }
    into.write_elements(thread, |thread, units| {
        chars::widen(chars::part(view(thread, value, coder == UTF16), range), &mut units[place]);
    });
    Ok(())
}

fn inflate(thread: &mut Thread, latin1: Handle, count: i32, utf16: Handle, at: i32) -> Result<()> {
    get_chars(thread, latin1, LATIN1, 0, count, utf16, at)
}

fn encode<'s>(thread: &mut Thread<'s>, string: Handle, encoding: i32) -> Result<Handle<'s>> {
    let limit = if encoding == ISO_8859_1 { '\u{ff}' } else { '\u{7f}' };
    if matches!(strings::text(thread, string), Text::Latin1(bytes) if encoding == ISO_8859_1 || bytes.is_ascii()) {
        let length = chars::length(strings::text(thread, string));
        let bytes = thread.new_array_of(Class::primitive(Kind::Byte), length)?;
        bytes.write_elements(thread, |thread, into| chars::narrow(strings::text(thread, string), into));
        return Ok(bytes);
    }
    let characters = char::decode_utf16(strings::to_utf16(thread, string)).map(|found| found.unwrap_or('?'));
    let bytes = match encoding {
        UTF_8 => characters.collect::<String>().into_bytes(),
        _ => characters.map(|character| if character <= limit { character as u8 } else { b'?' }).collect(),
    };
    thread.new_byte_array(&bytes)
}

fn decode<'s>(thread: &mut Thread<'s>, array: Handle, offset: i32, length: i32, encoding: i32) -> Result<Handle<'s>> {
    let range = in_bounds(thread, offset, offset.wrapping_add(length), array.length())?;
    let bytes = &array.elements::<u8>(thread)[range.clone()];
    let units = match encoding {
        _ if encoding == ISO_8859_1 || bytes.is_ascii() => return substring(thread, array, false, range),
        UTF_8 => unicode::decode_utf8(bytes),
        _ => bytes.iter().map(|&byte| if byte.is_ascii() { byte.into() } else { unicode::REPLACEMENT }).collect(),
    };
    strings::from_utf16(thread, &units)
}

fn change_case<'s, const UPPER: bool>(thread: &mut Thread<'s>, string: Handle<'s>) -> Result<Handle<'s>> {
    match strings::text(thread, string) {
        Text::Latin1(bytes) if bytes.is_ascii() => {
            let changed = if UPPER { bytes.to_ascii_uppercase() } else { bytes.to_ascii_lowercase() };
            if changed == bytes { Ok(string) } else { latin1(thread, &changed) }
        }
        _ => {
            let units = strings::to_utf16(thread, string);
            let changed = unicode::map_runs(&units, if UPPER { str::to_uppercase } else { str::to_lowercase });
            if changed == units { Ok(string) } else { strings::from_utf16(thread, &changed) }
        }
    }
}

fn put_long(thread: &mut Thread, number: i64, value: Handle, at: i32) -> Result<i32> {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    let place = in_bounds(thread, at, at.wrapping_add(digits.len() as i32), value.length())?;
    value.elements_mut(thread)[place.clone()].copy_from_slice(digits);
    Ok(place.end as i32)
}

fn parse<F: decimal::Float>(thread: &mut Thread, string: Handle) -> Result<F> {
    let text = strings::to_string(thread, string);
    decimal::parse(&text).map_err(|message| thread.throw("java/lang/NumberFormatException", message))
}
