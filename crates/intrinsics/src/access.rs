//! From a replacement's arguments to slices of the heap. Each function gives `None` for a range that Java would refuse.

use std::ops::Range;

use runtime::strings::Text;
use runtime::{Handle, Object, Primitive, Replaced, Thread, Unfinished};

/// A replacement that cannot allocate. In its body, `?` declines; so does a null `Handle`.
macro_rules! quick {
    (|$thread:ident, $($name:ident: $type:ty),*| $body:expr) => {
        runtime::replacement!(|$thread: &mut runtime::Thread, $($name: $type),*| {
            $crate::access::or_decline($thread, |$thread| Some($body))
        })
    };
}

#[inline(always)]
pub fn or_decline<T>(thread: &mut Thread, body: impl FnOnce(&mut Thread) -> Option<T>) -> Replaced<T> {
    body(thread).ok_or(Unfinished::Declined)
}

#[inline(always)]
pub fn natural(number: i32) -> Option<i32> {
    (number >= 0).then_some(number)
}

#[inline(always)]
pub fn range(from: i32, count: i32) -> Option<Range<usize>> {
    (from | count >= 0).then(|| from as usize..from as usize + count as usize)
}

/// A range of the array's own elements.
#[inline(always)]
pub fn range_in(array: Handle, from: i32, count: i32) -> Option<Range<usize>> {
    range(from, count).filter(|range| range.end <= array.length())
}

#[inline(always)]
pub fn slice<'t, T: Primitive>(thread: &'t Thread, array: Handle, from: i32, count: i32) -> Option<&'t [T]> {
    array.elements(thread).get(range(from, count)?)
}

#[inline(always)]
pub fn slice_mut<'t, T: Primitive>(
    thread: &'t mut Thread,
    array: Handle,
    from: i32,
    count: i32,
) -> Option<&'t mut [T]> {
    array.elements_mut(thread).get_mut(range(from, count)?)
}

/// A copy of `N` bytes.
#[inline(always)]
pub fn block<const N: usize>(thread: &Thread, array: Handle, from: i32) -> Option<[u8; N]> {
    slice(thread, array, from, N as i32)?.try_into().ok()
}

/// Part of the text in a `byte[]` that holds it as a string would.
#[inline(always)]
pub fn stretch<'t>(thread: &'t Thread, value: Handle, wide: bool, from: i32, count: i32) -> Option<Text<'t>> {
    if wide {
        slice(thread, value, from, count).map(Text::Utf16)
    } else {
        slice(thread, value, from, count).map(Text::Latin1)
    }
}

/// Lets `write` fill part of `target` from `source`, unless they are one array.
#[inline(always)]
pub fn transfer<T: Primitive, R>(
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

/// Cuts a range into pieces of at most `size`. Whoever works through them polls after each.
#[inline(always)]
pub fn pieces(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let Range { mut start, end } = range;
    std::iter::from_fn(move || {
        let piece = start..end.min(start + size);
        start = piece.end;
        (!piece.is_empty()).then_some(piece)
    })
}
