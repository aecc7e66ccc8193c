//! `indexOf` and `lastIndexOf`, for strings and string builders.

use natives::table::{Table, checked};
use natives::text::{chars, view};
use runtime::{Handle, Thread};

use crate::access::{natural, pieces, stretch};

macro_rules! search {
    ($name:literal, $function:ident, text: $wide:literal, wanted: $wanted_wide:literal) => {
        (
            $name,
            "([BI[BII)I",
            quick!(|it, value: Handle, length: i32, wanted: Handle, count: i32, from: i32| {
                let text = Chars::new(it, value, $wide, length)?;
                let wanted = Chars::new(it, wanted, $wanted_wide, count).filter(|_| count > 0)?;
                $function(it, text, wanted, natural(from)? as usize)?
            }),
        )
    };
}

/// The methods that `StringLatin1` and `StringUTF16` have alike, then the rest.
macro_rules! coding {
    ($wide:literal $(, $rest:expr)*) => {
        &[
            ("indexOfChar", "([BIII)I", quick!(|it, value: Handle, wanted: i32, from: i32, end: i32| {
                chars::index_of_char(stretch(it, value, $wide, 0, end)?, wanted.try_into().ok()?, natural(from)?)
            })),
            ("lastIndexOf", "([BII)I", quick!(|it, value: Handle, wanted: i32, from: i32| {
                chars::last_index_of_char(view(it, value, $wide), wanted.try_into().ok()?, from)
            })),
            search!("lastIndexOf", backwards, text: $wide, wanted: $wide),
            $($rest),*
        ]
    };
}

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[
    ("java/lang/StringLatin1", coding!(false, search!("indexOf", forwards, text: false, wanted: false))),
    ("java/lang/StringUTF16", coding!(true,
        search!("indexOfUnsafe", forwards, text: true, wanted: true),
        search!("indexOfLatin1Unsafe", forwards, text: true, wanted: false),
        search!("lastIndexOfLatin1", backwards, text: true, wanted: false)
    )),
]);

/// At worst a search compares all that is wanted at every place. It polls after about this many chars of that.
const WORK_BETWEEN_POLLS: usize = 1 << 20;

/// The first chars in an array, which has been seen to hold so many.
#[derive(Clone, Copy)]
struct Chars<'s> {
    value: Handle<'s>,
    wide: bool,
    length: usize,
}

impl<'s> Chars<'s> {
    #[inline(always)]
    fn new(thread: &Thread, value: Handle<'s>, wide: bool, length: i32) -> Option<Self> {
        stretch(thread, value, wide, 0, length).map(|_| Self { value, wide, length: length as usize })
    }

    #[inline(always)]
    fn part<'t>(self, thread: &'t Thread, from: usize, to: usize) -> runtime::strings::Text<'t> {
        chars::part(view(thread, self.value, self.wide), from..to)
    }
}

#[inline]
fn forwards(thread: &mut Thread, text: Chars, wanted: Chars, from: usize) -> Option<i32> {
    let starts = from..(text.length + 1).saturating_sub(wanted.length);
    // The search for Latin-1 takes linear time.
    let size = if text.wide { WORK_BETWEEN_POLLS.div_ceil(wanted.length) } else { text.length };
    for piece in pieces(starts, size) {
        let searched = text.part(thread, 0, piece.end + wanted.length - 1);
        let found = chars::index_of(searched, wanted.part(thread, 0, wanted.length), piece.start as i32);
        if found >= 0 {
            return Some(found);
        }
        thread.poll();
    }
    Some(-1)
}

fn backwards(thread: &mut Thread, text: Chars, wanted: Chars, from: usize) -> Option<i32> {
    if from + wanted.length > text.length {
        return None;
    }
    for distances in pieces(0..from + 1, WORK_BETWEEN_POLLS.div_ceil(wanted.length)) {
        let (first, last) = (from + 1 - distances.end, from - distances.start);
        let searched = text.part(thread, first, last + wanted.length);
        let found = chars::last_index_of(searched, wanted.part(thread, 0, wanted.length), i32::MAX);
        if found >= 0 {
            return Some(first as i32 + found);
        }
        thread.poll();
    }
    Some(-1)
}
