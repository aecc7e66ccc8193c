//! Arguments and paths as Rust strings, with no byte lost.
//!
//! They are bytes in the locale's charset, which need not be UTF-8, and only a class library knows that charset. Until
//! it decodes them they travel as text: what is valid UTF-8 stands for itself, and any other byte has a character of
//! Unicode's last private-use plane. Options are ASCII, so the text can be parsed like any other.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::os;

/// The byte 0x80 has the character U+10FF80, and so on up to 0xFF.
const ESCAPE_BASE: u32 = 0x10_FF00;

fn escape(byte: u8) -> char {
    char::from_u32(ESCAPE_BASE + u32::from(byte)).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// The byte that a character stands for, if it is an escape.
fn escaped_byte(c: char) -> Option<u8> {
    let byte = u8::try_from(u32::from(c).checked_sub(ESCAPE_BASE)?).ok()?;
    (!byte.is_ascii()).then_some(byte)
}

/// The text that stands for these bytes.
pub fn from_bytes(bytes: &[u8]) -> String {
    if bytes.is_ascii() {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match escaped_byte(c) {
                // It would be taken for an escape, so each of its own bytes is escaped.
                Some(_) => text.extend(c.encode_utf8(&mut [0; 4]).bytes().map(escape)),
                None => text.push(c),
            }
        }
        text.extend(chunk.invalid().iter().copied().map(escape));
    }
    text
}

/// The inverse of [`from_bytes`].
pub fn to_bytes(text: &str) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return text.as_bytes().into();
    }
    let mut bytes = Vec::new();
    for c in text.chars() {
        match escaped_byte(c) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes.into()
}

/// The text that stands for an argument, a variable's value or a path.
pub fn from_os(string: impl AsRef<OsStr>) -> String {
    from_bytes(string.as_ref().as_encoded_bytes())
}

/// The inverse of [`from_os`].
pub fn to_os(text: &str) -> OsString {
    os::strings::from_bytes(&to_bytes(text))
}

/// The same, as a path.
pub fn to_path(text: &str) -> PathBuf {
    to_os(text).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf8_stands_for_itself() {
        assert_eq!(from_bytes("-Dé=世界😀".as_bytes()), "-Dé=世界😀");
    }

    #[test]
    fn no_byte_is_lost() {
        let lookalike = "a\u{10FFE9}".as_bytes().to_vec();
        let pairs = (0..=u16::MAX).map(|pair| pair.to_le_bytes().to_vec());
        for bytes in pairs.chain([lookalike, b"\xf4\x8f\xbf".to_vec()]) {
            assert_eq!(to_bytes(&from_bytes(&bytes)), bytes);
        }
    }
}
