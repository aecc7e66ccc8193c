//! UTF-8, for strings and for a charset's coders. Malformed input is left to the library, which knows how to report it.

use std::ops::Range;

use encoding_rs::{Encoding, mem};
use natives::table::{Table, checked};
use natives::text::chars::first_where;
use runtime::{
    Class, Handle, Kind, KnownField, Object, Primitive, Replaced, Thread, Unfinished::Declined, replacement,
};

use crate::access::{natural, range_in};

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[
    ("java/lang/String", &[
        ("encodeUTF8", "(B[BZ)[B", replacement!(encode_string)),
        ("decodeUTF8_UTF16", "([BII[BIZ)I", quick!(|it, bytes: Handle, from: i32, to: i32, value: Handle, at: i32| {
            decode_string(it, bytes, range_in(bytes, from, to.checked_sub(from)?)?, value, natural(at)? as usize)?
        })),
    ]),
    ("sun/nio/cs/UTF_8$Decoder", &[(
        "decodeArrayLoop",
        "(Ljava/nio/ByteBuffer;Ljava/nio/CharBuffer;)Ljava/nio/charset/CoderResult;",
        replacement!(|it: &mut Thread, _: Handle, from: Handle, to: Handle| get_ahead(it, from, to, decode)),
    )]),
    ("sun/nio/cs/UTF_8$Encoder", &[(
        "encodeArrayLoop",
        "(Ljava/nio/CharBuffer;Ljava/nio/ByteBuffer;)Ljava/nio/charset/CoderResult;",
        replacement!(|it: &mut Thread, _: Handle, from: Handle, to: Handle| get_ahead(it, from, to, encode_utf16)),
    )]),
]);

/// How many elements a step read, and how many it wrote.
type Progress = (usize, usize);

/// Converts what is well formed at the start of the source, as far as the target has room. It may spoil the rest of that.
type Step<From, To> = fn(&[From], &mut [To]) -> Progress;

fn decode(bytes: &[u8], units: &mut [u16]) -> Progress {
    let valid = Encoding::utf8_valid_up_to(&bytes[..bytes.len().min(units.len())]);
    mem::convert_utf8_to_utf16_without_replacement(&bytes[..valid], units).map_or((0, 0), |written| (valid, written))
}

fn encode_utf16(units: &[u16], bytes: &mut [u8]) -> Progress {
    mem::convert_utf16_to_utf8_partial(&units[..mem::utf16_valid_up_to(units)], bytes)
}

/// Converts from one array to another until a step gets nowhere. A step works on copies, which no other thread can change.
fn convert<From: Primitive + Default, To: Primitive + Default>(
    thread: &mut Thread,
    (source, from): (Handle, Range<usize>),
    (target, to): (Handle, Range<usize>),
    step: Step<From, To>,
) -> Progress {
    const PIECE: usize = 512;
    let (mut input, mut output) = ([From::default(); PIECE], [To::default(); PIECE]);
    let (mut read, mut written) = (0, 0);
    while read < from.len() {
        let (count, room) = (PIECE.min(from.len() - read), PIECE.min(to.len() - written));
        input[..count].copy_from_slice(&source.elements(thread)[from.start + read..][..count]);
        let (taken, made) = step(&input[..count], &mut output[..room]);
        if taken == 0 {
            break;
        }
        target.elements_mut(thread)[to.start + written..][..made].copy_from_slice(&output[..made]);
        (read, written) = (read + taken, written + made);
        thread.poll();
    }
    (read, written)
}

fn encode_string<'s>(thread: &mut Thread<'s>, coder: i8, value: Handle) -> Replaced<Handle<'s>> {
    let is_wide = coder != 0;
    if !is_wide && value.elements::<u8>(thread).is_ascii() {
        return Ok(thread.copy_of(value)?);
    }
    let (count, size) =
        if is_wide { measure(value.elements::<u16>(thread)) } else { measure(value.elements::<u8>(thread)) };
    // The library has its own words for a result that may be too long.
    if count >= 1 << 29 {
        return Err(Declined);
    }
    let bytes = thread.new_array_of(Class::primitive(Kind::Byte), size)?;
    let (source, target) = ((value, 0..count), (bytes, 0..size));
    let progress = if is_wide {
        convert(thread, source, target, encode_utf16)
    } else {
        convert(thread, source, target, mem::convert_latin1_to_utf8_partial)
    };
    if progress == (count, size) { Ok(bytes) } else { Err(Declined) }
}

/// How many chars there are, and how many bytes they make. Each surrogate is half of four.
fn measure<T: Copy + Into<u16>>(text: &[T]) -> (usize, usize) {
    let size = |unit: u16| 1 + usize::from(unit >= 0x80) + usize::from(unit >= 0x800 && unit >> 11 != 0xd800 >> 11);
    (text.len(), text.iter().map(|&unit| size(unit.into())).sum())
}

/// Returns where the chars end in `value`. If it declines, the bytecode writes again what has been written.
fn decode_string(thread: &mut Thread, bytes: Handle, from: Range<usize>, value: Handle, at: usize) -> Option<i32> {
    let room = Some(at..value.length() / 2).filter(|room| room.start <= room.end && !bytes.is_same(value))?;
    let (read, written) = convert(thread, (bytes, from.clone()), (value, room), decode);
    (read == from.len()).then_some((at + written) as i32)
}

fields!("java/nio/Buffer": POSITION: i32 = "position", LIMIT: i32 = "limit");
fields!("java/nio/ByteBuffer": BYTES = "hb", BYTES_OFFSET: i32 = "offset");
fields!("java/nio/CharBuffer": CHARS = "hb", CHARS_OFFSET: i32 = "offset");

/// The array behind a buffer of `T`s, and the part of it that remains.
fn remaining<'s, T>(thread: &Thread<'s>, buffer: Handle) -> Option<(Handle<'s>, Range<usize>)> {
    let (array, offset): (&KnownField, _) =
        if size_of::<T>() == 1 { (&BYTES, &BYTES_OFFSET) } else { (&CHARS, &CHARS_OFFSET) };
    let (array, position) = (buffer.handle(thread, array)?, buffer.get(&POSITION));
    let range = range_in(array, buffer.get(offset).checked_add(position)?, buffer.get(&LIMIT).checked_sub(position)?)?;
    Some((array, range))
}

/// Converts what it can and moves both buffers on, and then always declines: a coder keeps no state but the buffers',
/// so the bytecode takes up from there, and says why it ends. It is quick enough by itself if all is ASCII.
fn get_ahead<'s, From: Primitive + Default + Into<u16>, To: Primitive + Default>(
    thread: &mut Thread<'s>,
    from: Handle,
    to: Handle,
    step: Step<From, To>,
) -> Replaced<Handle<'s>> {
    let (array, range) = remaining::<From>(thread, from).ok_or(Declined)?;
    let target = remaining::<To>(thread, to).ok_or(Declined)?;
    let elements = &array.elements::<From>(thread)[range.clone()];
    first_where(&elements[..elements.len().min(target.1.len())], |element| element.into() >= 0x80).ok_or(Declined)?;

    let (read, written) = convert(thread, (array, range), target, step);
    from.set(&POSITION, from.get(&POSITION).wrapping_add(read as i32));
    to.set(&POSITION, to.get(&POSITION).wrapping_add(written as i32));
    Err(Declined)
}
