//! Changing and ignoring the case of ASCII letters. What case other letters have depends on the JDK's Unicode.

use natives::table::{Table, checked};
use natives::text::chars::first_where;
use runtime::strings::{self, Text};
use runtime::{Handle, Object, Replaced, Thread, Unfinished::Declined, replacement};

use crate::access::slice;
use crate::strings::map_latin1;

const CHANGE: &str = "(Ljava/lang/String;[BLjava/util/Locale;)Ljava/lang/String;";

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[("java/lang/StringLatin1", &[
    ("toLowerCase", CHANGE, replacement!(change_case::<b'A'>)),
    ("toUpperCase", CHANGE, replacement!(change_case::<b'a'>)),
    ("compareToCI", "([B[B)I", quick!(|it, first: Handle, second: Handle| compare(first.elements(it), second.elements(it))?)),
    ("regionMatchesCI", "([BI[BII)Z", quick!(|it, first: Handle, from: i32, second: Handle, to: i32, count: i32| {
        compare(slice(it, first, from, count)?, slice(it, second, to, count)?)? == 0
    })),
])]);

fields!("java/util/Locale": BASE_LOCALE = "baseLocale");
fields!("sun/util/locale/BaseLocale": LANGUAGE = "language");

/// Gives the other case to the alphabet that starts at `FIRST`. A string that has none of it is itself the result.
fn change_case<'s, const FIRST: u8>(
    thread: &mut Thread<'s>,
    string: Handle<'s>,
    value: Handle,
    locale: Handle,
) -> Replaced<Handle<'s>> {
    const CASE_BIT: u8 = b'a' ^ b'A';
    let changes = |byte: u8| byte.wrapping_sub(FIRST) < 26;
    let bytes = value.elements::<u8>(thread);
    if !bytes.is_ascii() {
        return Err(Declined);
    }
    if first_where(bytes, changes).is_none() {
        return Ok(string);
    }
    if has_dotless_i(thread, locale).ok_or(Declined)? {
        return Err(Declined);
    }
    Ok(map_latin1(thread, value, |byte| if changes(byte) { byte ^ CASE_BIT } else { byte })?)
}

/// In Turkish and Azeri, `i` and `I` are different letters.
fn has_dotless_i(thread: &Thread, locale: Handle) -> Option<bool> {
    let language = locale.reference(thread, &BASE_LOCALE)?.reference(thread, &LANGUAGE)?;
    Some(matches!(strings::text(thread, language), Text::Latin1(b"tr" | b"az")))
}

/// `None` if the first difference is not between ASCII characters.
fn compare(first: &[u8], second: &[u8]) -> Option<i32> {
    match first.iter().zip(second).find(|(a, b)| !a.eq_ignore_ascii_case(b)) {
        Some((a, b)) => {
            (a | b).is_ascii().then(|| i32::from(a.to_ascii_lowercase()) - i32::from(b.to_ascii_lowercase()))
        }
        None => Some(first.len() as i32 - second.len() as i32),
    }
}
