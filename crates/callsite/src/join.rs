//! The native half of string concatenation: it measures the pieces, allocates once, and fills the result.
//!
//! One function serves every site. Its last argument, the layout, says what form each piece has.

use runtime::strings::{self, Text};
use runtime::{Args, Class, Handle, Kind, NativeFn, Primitive, Result, Thread, errors, native};

#[derive(Clone, Copy)]
pub enum PieceForm {
    /// A `String`, or null.
    String,
    Int,
    Long,
    Char,
    Boolean,
}

impl PieceForm {
    pub fn descriptor(self) -> &'static str {
        ["Ljava/lang/String;", "I", "J", "C", "Z"][self as usize]
    }
}

const FORM_BITS: usize = 3;
pub const MAX_PIECES: usize = 16;

pub fn layout(forms: &[PieceForm]) -> i64 {
    forms.iter().rfold(0, |layout, &form| layout << FORM_BITS | form as i64)
}

macro_rules! natives {
    ($($count:literal)*) => { [$(native!(|thread: &mut Thread, args| join(thread, args, $count))),*] };
}

/// The function for each number of pieces.
pub const NATIVES: [NativeFn; MAX_PIECES + 1] = natives!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);

enum Part<'a> {
    Text(Text<'a>),
    Number(i64),
    Char(u16),
}

#[inline(always)]
fn parts<'t>(thread: &'t Thread, args: Args, count: usize) -> impl Iterator<Item = Part<'t>> {
    let layout = args.slot(count);
    let word = |word: &'static str| Part::Text(Text::Latin1(word.as_bytes()));
    (0..count).map(move |index| match (layout >> (FORM_BITS * index)) as u8 & 7 {
        form if form == PieceForm::String as u8 => {
            args.handle(index).map_or(word("null"), |string| Part::Text(strings::text(thread, string)))
        }
        form if form == PieceForm::Int as u8 => Part::Number((args.slot(index) as i32).into()),
        form if form == PieceForm::Long as u8 => Part::Number(args.slot(index) as i64),
        form if form == PieceForm::Char as u8 => Part::Char(args.slot(index) as u16),
        _ => word(if args.slot(index) & 1 != 0 { "true" } else { "false" }),
    })
}

fn decimal_length(number: i64) -> usize {
    usize::from(number < 0) + number.unsigned_abs().checked_ilog10().map_or(1, |log| log as usize + 1)
}

#[inline(never)]
fn join<'s>(thread: &mut Thread<'s>, args: Args, count: usize) -> Result<Handle<'s>> {
    let (mut length, mut utf16) = (0, false);
    for part in parts(thread, args, count) {
        let (units, wide) = match part {
            Part::Text(Text::Latin1(bytes)) => (bytes.len(), false),
            Part::Text(Text::Utf16(units)) => (units.len(), true),
            Part::Number(number) => (decimal_length(number), false),
            Part::Char(unit) => (1, unit > 0xFF),
        };
        length += units;
        utf16 |= wide;
    }
    let bytes = length << u32::from(utf16);
    if bytes > i32::MAX as usize {
        return Err(thread.throw(errors::OUT_OF_MEMORY, "Overflow: String length out of range"));
    }
    let value = thread.new_array_of(Class::primitive(Kind::Byte), bytes)?;
    if utf16 {
        value.write_elements(thread, |thread, into| fill(into, parts(thread, args, count), |unit| unit));
    } else {
        value.write_elements(thread, |thread, into| fill(into, parts(thread, args, count), |unit| unit as u8));
    }
    strings::from_value(thread, value, utf16)
}

#[inline(always)]
fn fill<'a, T: Primitive + From<u8>>(mut rest: &mut [T], parts: impl Iterator<Item = Part<'a>>, narrow: fn(u16) -> T) {
    // A string that is changed through reflection meanwhile gets too little room, never too much.
    let mut take = |length: usize| rest.split_off_mut(..length.min(rest.len())).unwrap_or_default();
    for part in parts {
        match part {
            Part::Text(Text::Latin1(bytes)) => {
                take(bytes.len()).iter_mut().zip(bytes).for_each(|(to, &b)| *to = b.into())
            }
            Part::Text(Text::Utf16(units)) => {
                take(units.len()).iter_mut().zip(units).for_each(|(to, &u)| *to = narrow(u))
            }
            Part::Char(unit) => take(1).fill(narrow(unit)),
            Part::Number(number) => write_decimal(take(decimal_length(number)), number),
        }
    }
}

fn write_decimal<T: From<u8>>(place: &mut [T], number: i64) {
    let mut rest = number.unsigned_abs();
    for unit in place.iter_mut().rev() {
        // Only a sign is left to write once the digits have run out.
        *unit = if rest == 0 && number < 0 { b'-' } else { b'0' + (rest % 10) as u8 }.into();
        rest /= 10;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_in_decimal_around_every_power_of_ten() {
        let around = (0..19).flat_map(|power| [-1, 0, 1].map(|step| 10i64.pow(power) + step));
        for number in around.flat_map(|number| [number, -number]).chain([i64::MIN, i64::MAX]) {
            let mut place = vec![0u8; decimal_length(number)];
            write_decimal(&mut place, number);
            assert_eq!(place, number.to_string().as_bytes());
        }
    }
}
