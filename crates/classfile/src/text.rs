//! Modified UTF-8 (JVMS 4.4.7), UTF-16, and the Rust strings that stand for them.
//!
//! Nearly every string in a class file is plain UTF-8 too and is used in place. The rest are converted. A Java string
//! may hold an unpaired surrogate and a Rust string may not, so each one becomes one of the last 2,048 code points,
//! which are for private use. Those code points themselves are spelled as two such escapes, so that different Java
//! strings always give different Rust strings, and [`to_utf16`] undoes [`from_utf16`].

const FIRST_SURROGATE: u32 = 0xD800;
const FIRST_ESCAPE: u32 = 0x10_F800;

/// The form in which [`ClassFile::utf8`](crate::ClassFile::utf8) would give this Java string.
pub fn from_utf16(units: &[u16]) -> String {
    let escape = |unit: u16| char::from_u32(u32::from(unit) - FIRST_SURROGATE + FIRST_ESCAPE);
    let mut text = String::with_capacity(units.len());
    for decoded in char::decode_utf16(units.iter().copied()) {
        match decoded {
            Ok(character) if u32::from(character) < FIRST_ESCAPE => text.push(character),
            Ok(character) => text.extend(character.encode_utf16(&mut [0; 2]).iter().filter_map(|&unit| escape(unit))),
            Err(unpaired) => text.extend(escape(unpaired.unpaired_surrogate())),
        }
    }
    text
}

/// The Java string that `text` stands for.
pub fn to_utf16(text: &str) -> Vec<u16> {
    let mut units = Vec::with_capacity(text.len());
    for character in text.chars() {
        match u32::from(character).checked_sub(FIRST_ESCAPE) {
            Some(escaped) => units.push((FIRST_SURROGATE + escaped) as u16),
            None => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
        }
    }
    units
}

/// Decodes modified UTF-8. A byte that starts no sequence stands for itself.
pub fn decode_modified_utf8(mut bytes: &[u8]) -> Vec<u16> {
    if bytes.is_ascii() {
        return bytes.iter().map(|&byte| byte.into()).collect();
    }
    let mut units = Vec::with_capacity(bytes.len());
    while let [first, rest @ ..] = bytes {
        let (unit, length) = multibyte_unit(bytes).unwrap_or(((*first).into(), 1));
        units.push(unit);
        bytes = &rest[length - 1..];
    }
    units
}

pub fn encode_modified_utf8(units: &[u16]) -> Vec<u8> {
    let continuation = |bits: u16| 0x80 | (bits & 0x3F) as u8;
    let mut bytes = Vec::with_capacity(units.len());
    for &unit in units {
        match encoded_length(unit) {
            1 => bytes.push(unit as u8),
            2 => bytes.extend([0xC0 | (unit >> 6) as u8, continuation(unit)]),
            _ => bytes.extend([0xE0 | (unit >> 12) as u8, continuation(unit >> 6), continuation(unit)]),
        }
    }
    bytes
}

/// Whether `bytes` are modified UTF-8. Class files before version 48 may spend more bytes on a character than it needs.
pub fn is_modified_utf8(mut bytes: &[u8], allow_overlong: bool) -> bool {
    // No early exit, so that the compiler checks many bytes at a time.
    if bytes.iter().fold(true, |plain, &byte| plain & (byte as i8 > 0)) {
        return true;
    }
    while let [first, rest @ ..] = bytes {
        bytes = match multibyte_unit(bytes) {
            Some((unit, length)) if allow_overlong || length == encoded_length(unit) => &bytes[length..],
            None if (1..0x80).contains(first) => rest,
            _ => return false,
        };
    }
    true
}

fn encoded_length(unit: u16) -> usize {
    match unit {
        1..0x80 => 1,
        0 | 0x80..0x800 => 2,
        _ => 3,
    }
}

/// The unit and the length of the two- or three-byte sequence that `bytes` start with.
fn multibyte_unit(bytes: &[u8]) -> Option<(u16, usize)> {
    let low = |byte: u8| u16::from(byte & 0x3F);
    match *bytes {
        [x @ 0xC0..0xE0, y @ 0x80..0xC0, ..] => Some((u16::from(x & 0x1F) << 6 | low(y), 2)),
        [x @ 0xE0..0xF0, y @ 0x80..0xC0, z @ 0x80..0xC0, ..] => Some((u16::from(x) << 12 | low(y) << 6 | low(z), 3)),
        _ => None,
    }
}
