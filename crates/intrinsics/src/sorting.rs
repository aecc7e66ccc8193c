//! Sorting arrays of primitives. Equal numbers cannot be told apart, so every sort has the same result.

use natives::table::{Table, checked};
use runtime::{Handle, Object, Primitive, Thread};

use crate::access::range_in;

/// The library splits a longer range, and comes back with the parts.
const LONGEST: usize = 1 << 20;

/// For each type: its descriptor, the type of its bits, and a key that has their order. The key is its own inverse.
macro_rules! sorts {
    ($($letter:literal $bits:ty: $key:expr),*; short $($short_letter:literal $short:ty),*) => {
        &[
            $(("sort", concat!("(Ljava/util/DualPivotQuicksort$Sorter;[", $letter, "III)V"),
                quick!(|it, _sorter: Option<Handle>, array: Handle, _depth: i32, from: i32, to: i32| {
                sort::<$bits, $bits>(it, array, from, to, $key, $key)?
            })),)*
            $(("sort", concat!("([", $short_letter, "II)V"), quick!(|it, array: Handle, from: i32, to: i32| {
                sort::<$short, i32>(it, array, from, to, i32::from, |key| key as $short)?
            })),)*
        ]
    };
}

// The library has set the NaNs aside by now. The bits of negative numbers are in the opposite order to their values.
pub static INTERNAL: Table = checked(&[(
    "java/util/DualPivotQuicksort",
    sorts!(
        "I" i32: |value| value,
        "J" i64: |value| value,
        "F" i32: |bits| if bits < 0 { bits ^ i32::MAX } else { bits },
        "D" i64: |bits| if bits < 0 { bits ^ i64::MAX } else { bits };
        short "B" i8, "C" u16, "S" i16
    ),
)]);

/// It sorts a copy, which no other thread can change and no collection need wait for.
fn sort<T: Primitive, Key: Ord + Send>(
    thread: &mut Thread,
    array: Handle,
    from: i32,
    to: i32,
    to_key: impl Fn(T) -> Key,
    from_key: impl Fn(Key) -> T,
) -> Option<()> {
    let range = range_in(array, from, to.checked_sub(from)?).filter(|range| range.len() <= LONGEST)?;
    let mut keys = Vec::from_iter(array.elements(thread)[range.clone()].iter().map(|&element| to_key(element)));
    thread.blocking(|| keys.sort_unstable());
    for (element, key) in array.elements_mut(thread)[range].iter_mut().zip(keys) {
        *element = from_key(key);
    }
    Some(())
}
