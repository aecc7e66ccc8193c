//! Loads, stores, atomic updates and fences.

use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::fence;

use platform::guarded::WordSize;
use runtime::{Handle, Object, Primitive, Result, Thread, native};

use super::UNSAFE;
use super::place::Place;
use crate::table::{Table, checked};

/// The name and descriptor of a method whose first parameters are a place.
macro_rules! at {
    ($($name:literal)+, $($rest:literal)+, $($function:tt)*) => {
        (concat!($($name),+), concat!("(Ljava/lang/Object;J", $($rest),+), native!($($function)*))
    };
}

macro_rules! accessors {
    ($($name:literal $letter:literal $type:ty, $get:expr, $put:expr;)*) => {
        &[$(
            at!("get" $name, ")" $letter, $get),
            at!("put" $name, $letter ")V", $put),
            at!("get" $name "Volatile", ")" $letter, |thread: &mut Thread, this: Base, base: Base, offset: i64| {
                $get(thread, this, base, offset).inspect(|_| fence(Acquire))
            }),
            at!("put" $name "Volatile", $letter ")V", |thread: &mut Thread, this: Base, base: Base, offset: i64, value: $type| {
                fence(Release);
                $put(thread, this, base, offset, value).inspect(|()| fence(SeqCst))
            }),
        )*]
    };
}

pub static NATIVES: Table = checked(&[
    (
        UNSAFE,
        accessors! {
            "Reference" "Ljava/lang/Object;" Base, get_reference, put_reference;
            "Int" "I" i32, get::<i32>, put::<i32>;
            "Long" "J" i64, get::<i64>, put::<i64>;
            "Boolean" "Z" bool, get_boolean, put_boolean;
            "Byte" "B" i8, get::<i8>, put::<i8>;
            "Short" "S" i16, get::<i16>, put::<i16>;
            "Char" "C" u16, get::<u16>, put::<u16>;
            "Float" "F" f32, get::<f32>, put::<f32>;
            "Double" "D" f64, get::<f64>, put::<f64>;
        },
    ),
    (
        UNSAFE,
        &[
            at!("compareAndSetInt", "II)Z", compare_and_set_int),
            at!("compareAndSetLong", "JJ)Z", compare_and_set_long),
            at!("compareAndSetReference", "Ljava/lang/Object;Ljava/lang/Object;)Z", compare_and_set_reference),
            at!("compareAndExchangeInt", "II)I", exchange_int),
            at!("compareAndExchangeLong", "JJ)J", exchange_long),
            at!(
                "compareAndExchangeReference",
                "Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;",
                exchange_reference
            ),
            ("loadFence", "()V", native!(load_fence)),
            ("storeFence", "()V", native!(store_fence)),
            ("fullFence", "()V", native!(full_fence)),
        ],
    ),
]);

/// In Java these are loops of compare-and-set, or are put together from bytes. The fences are full ones from JDK 21.
pub static REPLACEMENTS: Table = checked(&[(
    UNSAFE,
    &[
        at!("getAndAddInt", "I)I", get_and_add_int),
        at!("getAndAddLong", "J)J", get_and_add_long),
        at!("getLongUnaligned", ")J", get::<i64>),
        at!("getIntUnaligned", ")I", get::<i32>),
        at!("getShortUnaligned", ")S", get::<i16>),
        at!("getCharUnaligned", ")C", get::<u16>),
        at!("putLongUnaligned", "J)V", put::<i64>),
        at!("putIntUnaligned", "I)V", put::<i32>),
        at!("putShortUnaligned", "S)V", put::<i16>),
        ("loadFence", "()V", native!(load_fence)),
        ("storeFence", "()V", native!(store_fence)),
    ],
)]);

/// A reference argument, which may be null.
type Base<'s> = Option<Handle<'s>>;

fn bits(object: Base) -> u32 {
    object.map_or(0, |object| object.raw().bits())
}

// Each of these is a method of the one `Unsafe` object, which they all ignore.

fn get<T: Primitive>(thread: &mut Thread, _: Base, base: Base, offset: i64) -> Result<T> {
    Place::new(thread, base, offset).load().map_err(|_| thread.throw_lost_page())
}

fn put<T: Primitive>(thread: &mut Thread, _: Base, base: Base, offset: i64, value: T) -> Result<()> {
    Place::new(thread, base, offset).store(value).map_err(|_| thread.throw_lost_page())
}

fn get_boolean(thread: &mut Thread, this: Base, base: Base, offset: i64) -> Result<bool> {
    Ok(get::<u8>(thread, this, base, offset)? != 0)
}

fn put_boolean(thread: &mut Thread, this: Base, base: Base, offset: i64, value: bool) -> Result<()> {
    put(thread, this, base, offset, u8::from(value))
}

fn get_reference<'s>(thread: &mut Thread<'s>, _: Base, base: Base, offset: i64) -> Result<Base<'s>> {
    let place = Place::new(thread, base, offset);
    Ok(place.referent(place.word().load(Acquire)).map(|object| thread.root(object)))
}

fn put_reference(thread: &mut Thread, _: Base, base: Base, offset: i64, value: Base) -> Result<()> {
    let place = Place::new(thread, base, offset);
    place.word().store(bits(value), Release);
    place.mark_card();
    Ok(())
}

fn exchange_int(thread: &mut Thread, _: Base, base: Base, offset: i64, expected: i32, value: i32) -> Result<i32> {
    let found = Place::new(thread, base, offset).compare_exchange(WordSize::Four, expected.into(), value.into());
    Ok(found.map_err(|_| thread.throw_lost_page())? as i32)
}

fn exchange_long(thread: &mut Thread, _: Base, base: Base, offset: i64, expected: i64, value: i64) -> Result<i64> {
    let found = Place::new(thread, base, offset).compare_exchange(WordSize::Eight, expected, value);
    found.map_err(|_| thread.throw_lost_page())
}

fn swap_reference(place: Place, expected: Base, value: Base) -> std::result::Result<u32, u32> {
    place.word().compare_exchange(bits(expected), bits(value), SeqCst, SeqCst).inspect(|_| place.mark_card())
}

fn exchange_reference<'s>(
    thread: &mut Thread<'s>,
    _: Base,
    base: Base,
    offset: i64,
    expected: Base,
    value: Base,
) -> Result<Base<'s>> {
    let place = Place::new(thread, base, offset);
    let found = swap_reference(place, expected, value).unwrap_or_else(|found| found);
    Ok(place.referent(found).map(|object| thread.root(object)))
}

fn compare_and_set_int(
    thread: &mut Thread,
    this: Base,
    base: Base,
    offset: i64,
    expected: i32,
    value: i32,
) -> Result<bool> {
    Ok(exchange_int(thread, this, base, offset, expected, value)? == expected)
}

fn compare_and_set_long(
    thread: &mut Thread,
    this: Base,
    base: Base,
    offset: i64,
    expected: i64,
    value: i64,
) -> Result<bool> {
    Ok(exchange_long(thread, this, base, offset, expected, value)? == expected)
}

fn compare_and_set_reference(
    thread: &mut Thread,
    _: Base,
    base: Base,
    offset: i64,
    expected: Base,
    value: Base,
) -> Result<bool> {
    Ok(swap_reference(Place::new(thread, base, offset), expected, value).is_ok())
}

fn get_and_add_int(thread: &mut Thread, _: Base, base: Base, offset: i64, delta: i32) -> Result<i32> {
    let found = Place::new(thread, base, offset).fetch_add(WordSize::Four, delta.into());
    Ok(found.map_err(|_| thread.throw_lost_page())? as i32)
}

fn get_and_add_long(thread: &mut Thread, _: Base, base: Base, offset: i64, delta: i64) -> Result<i64> {
    Place::new(thread, base, offset).fetch_add(WordSize::Eight, delta).map_err(|_| thread.throw_lost_page())
}

fn load_fence(_: &mut Thread) -> Result<()> {
    fence(Acquire);
    Ok(())
}

fn store_fence(_: &mut Thread) -> Result<()> {
    fence(Release);
    Ok(())
}

fn full_fence(_: &mut Thread) -> Result<()> {
    fence(SeqCst);
    Ok(())
}
