//! `jdk.internal.vm.Bignums`: the arithmetic of `BigInteger`. `Bignums.java` gives each method's contract.
//!
//! Operands are copied out of the heap, so that the work, which may take minutes, runs while the thread counts as blocked.

use std::hint::black_box;

use natives::table::{Table, checked};
use natives::text::latin1;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use runtime::{Class, Handle, Kind, Object, Result, Thread, heap, native};

/// The native for an operation whose result is no longer than its two operands together.
macro_rules! binary {
    (|$a:ident, $b:ident| $result:expr) => {
        native!(|it: &mut Thread, a: Handle, b: Handle| number(it, [a, b], 0, |[$a, $b]| $result))
    };
}

pub static NATIVES: Table = checked(&[(
    "jdk/internal/vm/Bignums",
    &[
        ("add", "([I[I)[I", binary!(|a, b| a + b)),
        ("subtract", "([I[I)[I", binary!(|a, b| a - b)),
        ("multiply", "([I[I)[I", binary!(|a, b| a * b)),
        ("divide", "([I[I)[I", binary!(|a, b| a / b)),
        ("remainder", "([I[I)[I", binary!(|a, b| a % b)),
        ("and", "([I[I)[I", binary!(|a, b| a & b)),
        ("or", "([I[I)[I", binary!(|a, b| a | b)),
        ("xor", "([I[I)[I", binary!(|a, b| a ^ b)),
        ("gcd", "([I[I)[I", binary!(|a, b| gcd(a, b))),
        ("modInverse", "([I[I)[I", binary!(|a, modulus| a.modinv(&modulus).unwrap_or_default())),
        ("modPow", "([I[I[I)[I", native!(mod_pow)),
        ("pow", "([III)[I", native!(pow)),
        ("shift", "([II)[I", native!(shift)),
        ("sqrt", "([I)[I", native!(|it: &mut Thread, a: Handle| number(it, [a], 0, |[a]| a.sqrt()))),
        ("parse", "([BI)[I", native!(parse)),
        ("format", "([II)Ljava/lang/String;", native!(format)),
    ],
)]);

/// No operation needs more scratch space than this many times its operands and its result.
const SCRATCH_FACTOR: usize = 8;
/// Numbers up to this many bytes are like any other small allocation.
const SMALL_BYTES: usize = 1 << 16;

/// Rust aborts when an allocation fails, so the room for work on large numbers is asked for beforehand.
fn check_room(thread: &mut Thread, words: usize) -> Result<()> {
    let bytes = words.saturating_mul(size_of::<u32>());
    if bytes <= SMALL_BYTES {
        return Ok(());
    }
    let mut scratch = Vec::<u8>::new();
    let reserved = scratch.try_reserve_exact(bytes.saturating_mul(SCRATCH_FACTOR));
    drop(black_box(scratch));
    reserved.map_err(|_| thread.throw_out_of_memory("no room outside the heap for the arithmetic of BigInteger"))
}

/// Runs an operation that needs `extra_words` beyond the size of its operands.
fn compute<const N: usize, T>(
    thread: &mut Thread,
    operands: [Handle; N],
    extra_words: usize,
    operation: impl FnOnce([BigInt; N]) -> T + Send,
) -> Result<T> {
    let words: usize = operands.iter().map(|operand| operand.length()).sum();
    check_room(thread, words + extra_words)?;
    let values = operands.map(|operand| from_words(operand.elements(thread)));
    Ok(thread.blocking(|| operation(values)))
}

/// Like [`compute`], for an operation that gives a number.
fn number<'s, const N: usize>(
    thread: &mut Thread<'s>,
    operands: [Handle; N],
    extra_words: usize,
    operation: impl FnOnce([BigInt; N]) -> BigInt + Send,
) -> Result<Handle<'s>> {
    let result = compute(thread, operands, extra_words, operation)?;
    let magnitude = result.iter_u32_digits();
    let array = thread.new_array_of(Class::primitive(Kind::Int), 1 + magnitude.len())?;
    let words = array.elements_mut::<u32>(thread);
    words[0] = match result.sign() {
        Sign::Minus => u32::MAX,
        Sign::NoSign => 0,
        Sign::Plus => 1,
    };
    for (word, digit) in words[1..].iter_mut().zip(magnitude) {
        *word = digit;
    }
    Ok(array)
}

fn from_words(words: &[u32]) -> BigInt {
    match words {
        [u32::MAX, magnitude @ ..] => BigInt::from_slice(Sign::Minus, magnitude),
        [_, magnitude @ ..] => BigInt::from_slice(Sign::Plus, magnitude),
        [] => BigInt::ZERO,
    }
}

/// The crate's binary method takes a step for each bit, so a difference in size is first divided away.
fn gcd(a: BigInt, b: BigInt) -> BigInt {
    let (mut larger, mut smaller) = if a.bits() >= b.bits() { (a, b) } else { (b, a) };
    while smaller != BigInt::ZERO && larger.bits() > smaller.bits() + 32 {
        let rest = larger % &smaller;
        larger = std::mem::replace(&mut smaller, rest);
    }
    larger.gcd(&smaller)
}

fn mod_pow<'s>(thread: &mut Thread<'s>, base: Handle, exponent: Handle, modulus: Handle) -> Result<Handle<'s>> {
    // The crate keeps a table of small powers.
    let table_words = 4 * modulus.length();
    number(thread, [base, exponent, modulus], table_words, |[base, exponent, modulus]| base.modpow(&exponent, &modulus))
}

fn pow<'s>(thread: &mut Thread<'s>, base: Handle, exponent: i32, least_bits: i32) -> Result<Handle<'s>> {
    let words = least_bits.unsigned_abs() as usize / 32;
    // Hours of work must not end in a result for which there was never room.
    if words * size_of::<u32>() > heap().maximum() {
        return Err(thread.throw_out_of_memory("Java heap space"));
    }
    number(thread, [base], words, |[base]| base.pow(exponent.unsigned_abs()))
}

fn shift<'s>(thread: &mut Thread<'s>, value: Handle, left: i32) -> Result<Handle<'s>> {
    let distance = left.unsigned_abs();
    if left < 0 {
        return number(thread, [value], 0, |[value]| value >> distance);
    }
    number(thread, [value], distance as usize / 32, |[value]| value << distance)
}

fn parse<'s>(thread: &mut Thread<'s>, digits: Handle, radix: i32) -> Result<Handle<'s>> {
    check_room(thread, digits.length() / size_of::<u32>())?;
    let digits = digits.elements::<u8>(thread).to_vec();
    number(thread, [], 0, |[]| BigInt::from_radix_be(Sign::Plus, &digits, radix.unsigned_abs()).unwrap_or_default())
}

fn format<'s>(thread: &mut Thread<'s>, value: Handle, radix: i32) -> Result<Handle<'s>> {
    // A digit takes a byte, where it took a few bits.
    let text_words = value.length() * 8 / radix.ilog2() as usize;
    let text = compute(thread, [value], text_words, |[value]| value.to_str_radix(radix.unsigned_abs()))?;
    latin1(thread, text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_a_sign_and_a_magnitude() {
        assert_eq!(from_words(&[u32::MAX, 0, 1]), BigInt::from(-1i64 << 32));
        assert_eq!(from_words(&[0]), BigInt::ZERO);
    }

    #[test]
    fn gcd_is_positive_whatever_the_sizes_and_signs() {
        let huge = BigInt::from(-6).pow(1001);
        assert_eq!(gcd(huge.clone(), BigInt::from(-20)), BigInt::from(4));
        assert_eq!(gcd(BigInt::ZERO, huge.clone()), -huge);
    }
}
