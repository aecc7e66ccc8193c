//! Filling, comparing, hashing and copying arrays.

use heap::layout;
use natives::lang::arraycopy::arraycopy;
use natives::table::{Table, checked};
use natives::text::chars::{self, polynomial};
use runtime::{Form, Handle, Kind, Object, Primitive, Replaced, Thread, Unfinished::Declined, replacement};

use crate::access::{range_in, slice, slice_mut};

/// For each type: its descriptor, its Rust type, and that of an argument. Integers are equal if their bits are.
macro_rules! public {
    (integers $($integer:literal)*; $($letter:literal $type:ty, $argument:ty);*) => {
        &[
            ("fill", "([Ljava/lang/Object;Ljava/lang/Object;)V", quick!(|_it, array: Handle, value: Option<Handle>| {
                array.can_hold(value).then(|| runtime::fill_references(array, value))?
            })),
            ("fill", "([Ljava/lang/Object;IILjava/lang/Object;)V",
                quick!(|_it, array: Handle, from: i32, to: i32, value: Option<Handle>| {
                let range = range_in(array, from, to.checked_sub(from)?)?;
                array.can_hold(value).then(|| runtime::fill_reference_range(array, range, value))?
            })),
            ("copyOf", "([Ljava/lang/Object;I)[Ljava/lang/Object;", replacement!(copy_of)),
            ("hashCode", "([B)I", quick!(|it, array: Handle| polynomial(1, array.elements::<i8>(it)))),
            ("hashCode", "([C)I", quick!(|it, array: Handle| polynomial(1, array.elements::<u16>(it)))),
            ("hashCode", "([S)I", quick!(|it, array: Handle| polynomial(1, array.elements::<i16>(it)))),
            ("hashCode", "([I)I", quick!(|it, array: Handle| polynomial(1, array.elements::<i32>(it)))),
            ("hashCode", "([J)I", quick!(|it, array: Handle| hash_longs(array.elements(it)))),
            $(("equals", concat!("([", $integer, "[", $integer, ")Z"), EQUAL_BITS),)*
            $(("fill", concat!("([", $letter, $letter, ")V"), quick!(|it, array: Handle, value: $argument| {
                array.elements_mut::<$type>(it).fill(value.into())
            })),
            ("fill", concat!("([", $letter, "II", $letter, ")V"),
                quick!(|it, array: Handle, from: i32, to: i32, value: $argument| {
                slice_mut::<$type>(it, array, from, to.checked_sub(from)?)?.fill(value.into())
            })),)*
        ]
    };
}

pub static PUBLIC: Table = checked(&[(
    "java/util/Arrays",
    public!(integers "Z" "B" "C" "S" "I" "J";
        "Z" u8, bool; "B" i8, i8; "C" u16, u16; "S" i16, i16; "I" i32, i32; "J" i64, i64; "F" f32, f32; "D" f64, f64),
)]);

macro_rules! internal {
    ($($letter:literal $type:ty),*) => {
        &[
            ("vectorizedHashCode", "(Ljava/lang/Object;IIII)I",
                quick!(|it, array: Handle, from: i32, count: i32, seed: i32, element_type: i32| {
                hash_range(it, array, from, count, seed, element_type)?
            })),
            ("vectorizedMismatch", "(Ljava/lang/Object;JLjava/lang/Object;JII)I",
                quick!(|it, first: Handle, from: i64, second: Handle, to: i64, count: i32, shift: i32| {
                mismatch_at_offsets(it, [(first, from), (second, to)], count, shift)?
            })),
            $(("mismatch", concat!("([", $letter, "[", $letter, "I)I"),
                quick!(|it, first: Handle, second: Handle, count: i32| {
                mismatch::<$type>(it, [(first, 0), (second, 0)], count)?
            })),
            ("mismatch", concat!("([", $letter, "I[", $letter, "II)I"),
                quick!(|it, first: Handle, from: i32, second: Handle, to: i32, count: i32| {
                mismatch::<$type>(it, [(first, from), (second, to)], count)?
            })),)*
        ]
    };
}

pub static INTERNAL: Table =
    checked(&[("jdk/internal/util/ArraysSupport", internal!("Z" u8, "B" u8, "C" u16, "S" u16, "I" u32, "J" u64))]);

const EQUAL_BITS: runtime::NativeFn =
    quick!(|it, first: Handle, second: Handle| first.elements::<u8>(it) == second.elements::<u8>(it));

fn copy_of<'s>(thread: &mut Thread<'s>, original: Option<Handle>, length: i32) -> Replaced<Handle<'s>> {
    let original = original.filter(|_| length >= 0).ok_or(Declined)?;
    let copy = thread.new_array(original.class(), length)?;
    arraycopy(thread, original, 0, copy, 0, length.min(original.length() as i32))?;
    Ok(copy)
}

fn hash_longs(longs: &[u64]) -> i32 {
    longs.iter().fold(1, |hash: i32, long| hash.wrapping_mul(31).wrapping_add((long ^ long >> 32) as i32))
}

/// The types are numbered as `newarray` has them (JVMS 6.5). `boolean` stands for bytes without a sign.
fn hash_range(thread: &Thread, array: Handle, from: i32, count: i32, seed: i32, element_type: i32) -> Option<i32> {
    let Form::Array(kind) = array.class().form else { return None };
    Some(match (element_type, kind) {
        (4, Kind::Byte) => polynomial(seed, slice::<u8>(thread, array, from, count)?),
        (5, Kind::Byte | Kind::Char) => polynomial(seed, slice::<u16>(thread, array, from, count)?),
        (8, Kind::Byte) => polynomial(seed, slice::<i8>(thread, array, from, count)?),
        (9, Kind::Short) => polynomial(seed, slice::<i16>(thread, array, from, count)?),
        (10, Kind::Int) => polynomial(seed, slice::<i32>(thread, array, from, count)?),
        _ => return None,
    })
}

fn mismatch<T: Primitive + PartialEq>(thread: &Thread, sides: [(Handle, i32); 2], count: i32) -> Option<i32> {
    let [first, second] = sides.map(|(array, from)| slice::<T>(thread, array, from, count));
    Some(chars::mismatch(first?, second?).map_or(-1, |index| index as i32))
}

/// Compares `count` elements of `1 << shift` bytes, at places that are given as for `Unsafe`. If none differ, the result
/// is the complement of how many the caller has yet to compare.
fn mismatch_at_offsets(thread: &Thread, sides: [(Handle, i64); 2], count: i32, shift: i32) -> Option<i32> {
    let bytes = count.checked_mul(1i32.checked_shl(shift as u32)?)?;
    let [first, second] = sides.map(|(array, offset)| {
        array.class().component.filter(|component| component.is_primitive())?;
        Some((array, i32::try_from(offset).ok()?.checked_sub(layout::ELEMENTS as i32)?))
    });
    let index = mismatch::<u8>(thread, [first?, second?], bytes)?;
    Some(if index < 0 { !0 } else { index >> shift })
}
