//! Base64 (RFC 4648) in whole groups of three bytes and four letters. Padding, lines and errors stay in Java.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::NO_PAD;
use natives::table::{Table, checked};
use natives::text::chars::first_where;
use runtime::{Handle, Object, Thread};

use crate::access::{pieces, range, range_in, slice, transfer};

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[
    ("java/util/Base64$Encoder", &[("encodeBlock", "([BII[BIZ)V",
        quick!(|it, _this: Handle, bytes: Handle, from: i32, to: i32, text: Handle, at: i32, for_urls: bool| {
            encode(it, (bytes, from, to.checked_sub(from)?), (text, at), for_urls)?
        }),
    )]),
    ("java/util/Base64$Decoder", &[("decodeBlock", "([BII[BIZZ)I",
        quick!(|it, _this: Handle, text: Handle, from: i32, to: i32, bytes: Handle, at: i32, for_urls: bool| {
            decode(it, (text, from, to.checked_sub(from)?), (bytes, at), for_urls)?
        }),
    )]),
]);

/// How many groups are done between two polls.
const GROUPS: usize = 1 << 14;

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn engine(for_urls: bool) -> &'static impl Engine {
    use base64::engine::Simd;
    static ENGINES: LazyLock<[Simd; 2]> = LazyLock::new(|| [Simd::standard(NO_PAD), Simd::url_safe(NO_PAD)]);
    &ENGINES[usize::from(for_urls)]
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn engine(for_urls: bool) -> &'static impl Engine {
    use base64::{alphabet, engine::GeneralPurpose};
    static ENGINES: LazyLock<[GeneralPurpose; 2]> =
        LazyLock::new(|| [alphabet::STANDARD, alphabet::URL_SAFE].map(|it| GeneralPurpose::new(&it, NO_PAD)));
    &ENGINES[usize::from(for_urls)]
}

fn encode(
    thread: &mut Thread,
    (bytes, from, count): (Handle, i32, i32),
    (text, at): (Handle, i32),
    for_urls: bool,
) -> Option<()> {
    let source = range_in(bytes, from, count).filter(|source| source.len() % 3 == 0)?;
    let target = range_in(text, at, (count / 3).checked_mul(4)?)?;
    for (piece, place) in pieces(source, 3 * GROUPS).zip(pieces(target, 4 * GROUPS)) {
        transfer(thread, bytes, text, place, |thread, letters| {
            engine(for_urls).encode_slice(&bytes.elements::<u8>(thread)[piece], letters).ok()
        })?;
        thread.poll();
    }
    Some(())
}

/// Decodes the groups before the first that is not all letters, and returns how many bytes that makes. The library
/// calls again for what is left, so a long text need not be done at once.
fn decode(
    thread: &mut Thread,
    (text, from, count): (Handle, i32, i32),
    (bytes, at): (Handle, i32),
    for_urls: bool,
) -> Option<i32> {
    let last_two = if for_urls { *b"-_" } else { *b"+/" };
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() | (byte == last_two[0]) | (byte == last_two[1]);
    let offered = slice::<u8>(thread, text, from, count.min(4 * GROUPS as i32))?;
    let groups = (first_where(offered, |byte| !is_letter(byte)).unwrap_or(offered.len()) / 4) as i32;
    transfer(thread, text, bytes, range(at, 3 * groups)?, |thread, into| {
        engine(for_urls).decode_slice(slice::<u8>(thread, text, from, 4 * groups)?, into).ok()
    })?;
    Some(3 * groups)
}
