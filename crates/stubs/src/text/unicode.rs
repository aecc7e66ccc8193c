//! Unicode's tables and UTF-8, as Java applies them.

use unicode_general_category::get_general_category;

pub const REPLACEMENT: u16 = 0xfffd;

/// The general categories in the order of `Character.getType`, which skips 17.
const CATEGORIES: [&str; 31] = [
    "Cn", "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Me", "Mc", "Nd", "Nl", "No", "Zs", "Zl", "Zp", "Cc", "Cf", "", "Co",
    "Cs", "Pd", "Ps", "Pe", "Pc", "Po", "Sm", "Sc", "Sk", "So", "Pi", "Pf",
];

pub fn category(code: i32) -> i32 {
    let name = match char::from_u32(code as u32) {
        Some(character) => get_general_category(character).abbreviation(),
        None if (0xd800..=0xdfff).contains(&code) => "Cs",
        None => "Cn",
    };
    CATEGORIES.iter().position(|&known| known == name).unwrap_or(0) as i32
}

/// What is no character maps to itself.
pub fn mapped(code: i32, map: fn(char) -> char) -> i32 {
    char::from_u32(code as u32).map_or(code, |character| map(character) as i32)
}

/// Of the letters whose full mapping is several characters, only Greek ones with an iota below have a simple one.
pub fn simple_upper_case(character: char) -> char {
    let mut full = character.to_uppercase();
    let simple = match character as u32 {
        _ if full.len() == 1 => full.next(),
        code @ 0x1f80..=0x1faf => char::from_u32(code | 8),
        code @ (0x1fb3 | 0x1fc3 | 0x1ff3) => char::from_u32(code + 9),
        _ => None,
    };
    simple.unwrap_or(character)
}

/// Only the dotted capital I has a longer full mapping, and that begins with its simple one.
pub fn simple_lower_case(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Applies `map` to each run of whole characters, and keeps the lone surrogates between them.
pub fn map_runs(units: &[u16], map: fn(&str) -> String) -> Vec<u16> {
    let (mut result, mut run) = (Vec::new(), String::new());
    for found in char::decode_utf16(units.iter().copied()) {
        match found {
            Ok(character) => run.push(character),
            Err(lone) => {
                result.extend(map(&std::mem::take(&mut run)).encode_utf16().chain([lone.unpaired_surrogate()]))
            }
        }
    }
    result.extend(map(&run).encode_utf16());
    result
}

/// Like Rust, Java replaces each malformed prefix. Unlike it, Java takes an encoded surrogate as one mistake.
pub fn decode_utf8(mut bytes: &[u8]) -> Vec<u16> {
    let mut units = Vec::with_capacity(bytes.len());
    while let Some(chunk) = bytes.utf8_chunks().next() {
        units.extend(chunk.valid().encode_utf16());
        bytes = &bytes[chunk.valid().len()..];
        let malformed = match bytes {
            [0xed, 0xa0..=0xbf, 0x80..=0xbf, ..] => 3,
            [0xed, 0xa0..=0xbf, ..] => 2,
            _ => chunk.invalid().len(),
        };
        units.extend((malformed > 0).then_some(REPLACEMENT));
        bytes = &bytes[malformed..];
    }
    units
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn categories_have_javas_numbers() {
        assert_eq!(['A' as i32, 0xe9, 0x664, 0xd800, 0x20ac, 0xbb, -1].map(category), [1, 2, 9, 19, 26, 30, 0]);
    }

    #[test]
    fn simple_mappings_never_lengthen() {
        assert_eq!(['ß', 'ᾀ', 'ᾳ', 'ÿ'].map(simple_upper_case), ['ß', 'ᾈ', 'ᾼ', 'Ÿ']);
        assert_eq!(simple_lower_case('İ'), 'i');
    }

    #[test]
    fn lone_surrogates_survive_a_change_of_case() {
        assert_eq!(map_runs(&[0xdf, 0xd800, 0x61], str::to_uppercase), [0x53, 0x53, 0xd800, 0x41]);
    }

    #[test]
    fn malformed_utf8_is_replaced_as_java_does() {
        assert_eq!(decode_utf8(b"\xed\xa0\x80a\xe2\x82\xc3\xa9\xff"), [0xfffd, 0x61, 0xfffd, 0xe9, 0xfffd]);
    }
}
