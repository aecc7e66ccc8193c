//! Loops over text in either of a string's codings. Indexes are Java's: -1 means "nowhere".

use std::ops::Range;

use runtime::strings::Text::{self, Latin1, Utf16};

use super::vectors::with_wide_vectors;

/// Evaluates the body with a slice of whichever width the text has.
macro_rules! either {
    ($text:expr, |$units:ident| $body:expr) => {
        match $text {
            Latin1($units) => $body,
            Utf16($units) => $body,
        }
    };
}

#[inline]
pub fn length(text: Text<'_>) -> usize {
    either!(text, |units| units.len())
}

#[inline]
pub fn part(text: Text<'_>, range: Range<usize>) -> Text<'_> {
    match text {
        Latin1(bytes) => Latin1(&bytes[range]),
        Utf16(units) => Utf16(&units[range]),
    }
}

#[inline]
pub fn is_latin1(text: Text<'_>) -> bool {
    // With no early exit, the loop is vectorized.
    !matches!(text, Utf16(units) if units.iter().fold(0, |all, unit| all | unit) > 0xff)
}

/// Copies the text to the start of `into`.
#[inline]
pub fn widen(text: Text<'_>, into: &mut [u16]) {
    match text {
        Latin1(bytes) => into.iter_mut().zip(bytes).for_each(|(unit, &byte)| *unit = byte.into()),
        Utf16(units) => into[..units.len()].copy_from_slice(units),
    }
}

/// Copies the low byte of each char to the start of `into`.
#[inline]
pub fn narrow(text: Text<'_>, into: &mut [u8]) {
    match text {
        Latin1(bytes) => into[..bytes.len()].copy_from_slice(bytes),
        Utf16(units) => into.iter_mut().zip(units).for_each(|(byte, &unit)| *byte = unit as u8),
    }
}

/// How many sums a long hash keeps side by side.
const LANES: usize = 32;

/// Continues the hash `31 * hash + element`.
#[inline]
pub fn polynomial<T: Copy + Into<i32>>(seed: i32, elements: &[T]) -> i32 {
    if elements.len() < 4 * LANES {
        return polynomial_by_fours(seed, elements);
    }
    let (blocks, rest) = elements.as_chunks();
    polynomial_by_fours(
        with_wide_vectors(
            #[inline(always)]
            || polynomial_in_lanes(seed, blocks),
        ),
        rest,
    )
}

/// Four steps at a time do not wait for one another's products.
#[inline]
fn polynomial_by_fours<T: Copy + Into<i32>>(seed: i32, elements: &[T]) -> i32 {
    let step = |hash: i32, &element: &T| hash.wrapping_mul(31).wrapping_add(element.into());
    let (fours, rest) = elements.as_chunks::<4>();
    let leap = |hash: i32, four: &[T; 4]| hash.wrapping_mul(31i32.pow(4)).wrapping_add(four.iter().fold(0, step));
    rest.iter().fold(fours.iter().fold(seed, leap), step)
}

/// Each lane sums one column of the blocks, and the hash of the lanes is that of the whole.
#[inline(always)]
fn polynomial_in_lanes<T: Copy + Into<i32>>(seed: i32, blocks: &[[T; LANES]]) -> i32 {
    const LEAP: i32 = 31i32.wrapping_pow(LANES as u32);
    let mut lanes = [0; LANES];
    lanes[LANES - 1] = seed;
    for block in blocks {
        for (lane, &element) in lanes.iter_mut().zip(block) {
            *lane = LEAP.wrapping_mul(*lane).wrapping_add(element.into());
        }
    }
    polynomial_by_fours(0, &lanes)
}

/// Whether any of a block passes the test. With no early exit, the loop is vectorized.
#[inline(always)]
fn has_any<T: Copy>(block: &[T; 16], test: impl Fn(T) -> bool) -> bool {
    block.iter().fold(false, |any, &item| any | test(item))
}

/// The index of the first item that passes the test.
#[inline]
pub fn first_where<T: Copy>(items: &[T], test: impl Fn(T) -> bool + Copy) -> Option<usize> {
    let passed = 16 * items.as_chunks().0.iter().take_while(|block| !has_any(block, test)).count();
    items[passed..].iter().position(|&item| test(item)).map(|index| passed + index)
}

#[inline]
fn last_where<T: Copy>(items: &[T], test: impl Fn(T) -> bool + Copy) -> Option<usize> {
    let passed = 16 * items.as_rchunks().1.iter().rev().take_while(|block| !has_any(block, test)).count();
    items[..items.len() - passed].iter().rposition(|&item| test(item))
}

#[inline]
pub fn hash(text: Text<'_>) -> i32 {
    either!(text, |units| polynomial(0, units))
}

/// The first index at which the slices differ, as far as both go.
#[inline]
pub fn mismatch<T: PartialEq>(first: &[T], second: &[T]) -> Option<usize> {
    let blocks = first.as_chunks::<16>().0.iter().zip(second.as_chunks::<16>().0);
    let same = 16 * blocks.take_while(|(a, b)| a == b).count();
    first[same..].iter().zip(&second[same..]).position(|(a, b)| a != b).map(|index| same + index)
}

#[inline]
pub fn compare(first: Text<'_>, second: Text<'_>) -> i32 {
    let difference = match (first, second) {
        (Latin1(a), Latin1(b)) => mismatch(a, b).map(|index| i32::from(a[index]) - i32::from(b[index])),
        (Utf16(a), Utf16(b)) => mismatch(a, b).map(|index| i32::from(a[index]) - i32::from(b[index])),
        _ => either!(first, |a| either!(second, |b| {
            a.iter().zip(b).map(|(&a, &b)| i32::from(a) - i32::from(b)).find(|&difference| difference != 0)
        })),
    };
    difference.unwrap_or(length(first) as i32 - length(second) as i32)
}

#[inline]
pub fn holds_at(text: Text<'_>, wanted: Text<'_>, offset: usize) -> bool {
    let end = offset + length(wanted);
    end <= length(text) && compare(part(text, offset..end), wanted) == 0
}

#[inline]
pub fn index_of_char(text: Text<'_>, wanted: u16, from: i32) -> i32 {
    let from = (from.max(0) as usize).min(length(text));
    let found = match text {
        Latin1(bytes) => u8::try_from(wanted).ok().and_then(|byte| memchr::memchr(byte, &bytes[from..])),
        Utf16(units) => first_where(&units[from..], |unit| unit == wanted),
    };
    found.map_or(-1, |index| (from + index) as i32)
}

pub fn index_of(text: Text<'_>, wanted: Text<'_>, from: i32) -> i32 {
    let from = (from.max(0) as usize).min(length(text));
    let found = match (text, wanted) {
        (Latin1(bytes), Latin1(&[byte])) => memchr::memchr(byte, &bytes[from..]).map(|index| from + index),
        (Latin1(bytes), Latin1(wanted)) => memchr::memmem::find(&bytes[from..], wanted).map(|index| from + index),
        _ => search_forwards(text, wanted, from),
    };
    found.map_or(-1, |index| index as i32)
}

/// Looks for the first char of what is wanted, and then at the rest.
fn search_forwards(text: Text<'_>, wanted: Text<'_>, mut from: usize) -> Option<usize> {
    let Some(first) = first_char(wanted) else { return Some(from) };
    loop {
        let candidate = usize::try_from(index_of_char(text, first, from as i32)).ok()?;
        if holds_at(text, wanted, candidate) {
            return Some(candidate);
        }
        from = candidate + 1;
    }
}

fn first_char(text: Text<'_>) -> Option<u16> {
    match text {
        Latin1(bytes) => bytes.first().map(|&byte| byte.into()),
        Utf16(units) => units.first().copied(),
    }
}

pub fn last_index_of_char(text: Text<'_>, wanted: u16, from: i32) -> i32 {
    let end = (from.saturating_add(1).max(0) as usize).min(length(text));
    let found = match text {
        Latin1(bytes) => u8::try_from(wanted).ok().and_then(|byte| memchr::memrchr(byte, &bytes[..end])),
        Utf16(units) => last_where(&units[..end], |unit| unit == wanted),
    };
    found.map_or(-1, |index| index as i32)
}

pub fn last_index_of(text: Text<'_>, wanted: Text<'_>, from: i32) -> i32 {
    let mut last = from.min(length(text) as i32 - length(wanted) as i32).max(-1);
    let Some(first) = first_char(wanted) else { return last };
    loop {
        let candidate = last_index_of_char(text, first, last);
        if candidate < 0 || holds_at(text, wanted, candidate as usize) {
            return candidate;
        }
        last = candidate - 1;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn codings<'a>(bytes: &'a [u8], units: &'a [u16]) -> [Text<'a>; 2] {
        [Latin1(bytes), Utf16(units)]
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_coding_agrees_with_the_definitions(text in "c{0,70}[ab]{0,90}c{0,70}", wanted in "[ab]{0,4}", from in -2..235i32) {
            let wide = [&text, &wanted].map(|text| Vec::from_iter(text.encode_utf16()));
            let places = 0..=text.len() as i32;
            let matches = Vec::from_iter(places.filter(|&at| text[at as usize..].starts_with(&wanted)));
            let first = matches.iter().find(|&&at| at >= from.min(text.len() as i32)).map_or(-1, |&at| at);
            let last = matches.iter().rfind(|&&at| at <= from).map_or(-1, |&at| at);
            let plain_hash = text.bytes().fold(0i32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
            for haystack in codings(text.as_bytes(), &wide[0]) {
                prop_assert_eq!(hash(haystack), plain_hash);
                for needle in codings(wanted.as_bytes(), &wide[1]) {
                    prop_assert_eq!(index_of(haystack, needle, from), first);
                    prop_assert_eq!(last_index_of(haystack, needle, from), last);
                    prop_assert_eq!(compare(haystack, needle).cmp(&0), text.cmp(&wanted));
                }
            }
        }
    }

    #[test]
    fn a_mismatch_is_found_at_every_place() {
        for place in 0..50 {
            let mut changed = [0u8; 50];
            changed[place] = 1;
            assert_eq!(mismatch(&[0; 50], &changed), Some(place));
            assert_eq!(mismatch(&[0; 50], &changed[..place]), None);
        }
    }
}
