//! `BigInteger`, whose magnitude is an `int[]` with the highest word first and no leading zero.
//!
//! Products, quotients, powers and digits are computed by `num-bigint`, on copies, while the thread counts as blocked.
//! The loops that take linear time work on the words where they are.

use natives::table::{Table, checked};
use natives::text::latin1;
use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;
use runtime::{
    Class, Handle, Kind, KnownClass, KnownStatic, Object, Replaced, Result, Thread, Unfinished::Declined, replacement,
};

use crate::access::{range, slice, transfer};

const BIG_INTEGER: &str = "java/math/BigInteger";
const OPERATOR: &str = "(Ljava/math/BigInteger;)Ljava/math/BigInteger;";

#[rustfmt::skip]
pub static INTERNAL: Table = checked(&[
    (BIG_INTEGER, &[
        ("multiply", OPERATOR, replacement!(multiply)),
        ("multiply", "(J)Ljava/math/BigInteger;", replacement!(multiply_by_long)),
        ("square", "()Ljava/math/BigInteger;", replacement!(|it: &mut Thread, x: Handle| multiply(it, x, x))),
        ("divide", OPERATOR, replacement!(divide)),
        ("remainder", OPERATOR, replacement!(remainder)),
        ("divideAndRemainder", "(Ljava/math/BigInteger;)[Ljava/math/BigInteger;", replacement!(divide_and_remainder)),
        ("gcd", OPERATOR, replacement!(gcd)),
        ("oddModPow", "(Ljava/math/BigInteger;Ljava/math/BigInteger;)Ljava/math/BigInteger;", replacement!(modular_power)),
        ("toString", "(I)Ljava/lang/String;", replacement!(to_string)),
        ("add", "([I[I)[I", replacement!(add_magnitudes)),
        ("subtract", "([I[I)[I", replacement!(subtract_magnitudes)),
        ("destructiveMulAdd", "([III)V", quick!(|it, words: Handle, factor: i32, addend: i32| {
            scale_and_add(words.elements_mut(it), factor as u32, addend as u32)?
        })),
    ]),
    // The inner loop of the long division that `BigDecimal` and square roots use.
    ("java/math/MutableBigInteger", &[("mulsub", "([I[IIII)I",
        quick!(|it, _this: Handle, rest: Handle, divisor: Handle, digit: i32, count: i32, before: i32| {
            transfer(it, divisor, rest, range(before.checked_add(1)?, count)?, |it, rest| {
                Some(subtract_multiple(rest, slice(it, divisor, 0, count)?, digit as u32) as i32)
            })?
        }),
    )]),
]);

static CLASS: KnownClass = KnownClass::new(BIG_INTEGER);
static ZERO: KnownStatic = KnownStatic::new(BIG_INTEGER, "ZERO");
fields!(BIG_INTEGER: SIGNUM: i32 = "signum", MAGNITUDE = "mag");

/// The copies are outside the heap and its limit, so longer numbers are left to the library, which splits them.
const MOST_WORDS: usize = 1 << 18;

fn read(thread: &Thread, number: Handle) -> Replaced<BigInt> {
    let words = number.reference(thread, &MAGNITUDE).ok_or(Declined)?.elements::<u32>(thread);
    if words.len() > MOST_WORDS {
        return Err(Declined);
    }
    let sign = if number.get(&SIGNUM) < 0 { Sign::Minus } else { Sign::Plus };
    Ok(BigInt::new(sign, words.iter().rev().copied().collect()))
}

/// What zero leads to is either an exception or an object that exists, so it is left to the library.
fn read_nonzero(thread: &Thread, number: Handle) -> Replaced<BigInt> {
    if number.get(&SIGNUM) == 0 { Err(Declined) } else { read(thread, number) }
}

/// The other fields of a `BigInteger` are caches, which start at zero.
fn make<'s>(thread: &mut Thread<'s>, value: &BigInt) -> Result<Handle<'s>> {
    if value.sign() == Sign::NoSign {
        return Ok(ZERO.get(thread)?.reference().expect("the class is initialized"));
    }
    let digits = value.iter_u32_digits();
    let words = thread.new_array_of(Class::primitive(Kind::Int), digits.len())?;
    words.elements_mut(thread).iter_mut().rev().zip(digits).for_each(|(word, digit)| *word = digit);
    let class = CLASS.get(thread)?;
    let number = thread.new_instance(class)?;
    number.set(&SIGNUM, if value.sign() == Sign::Minus { -1 } else { 1 });
    put!(number.MAGNITUDE = Some(words));
    Ok(number)
}

fn compute<'s>(thread: &mut Thread<'s>, body: impl FnOnce() -> BigInt + Send) -> Replaced<Handle<'s>> {
    let result = thread.blocking(body);
    Ok(make(thread, &result)?)
}

/// The library multiplies two numbers that fit in a `long` sooner than they can be copied.
fn is_short(thread: &Thread, number: Handle) -> bool {
    number.reference(thread, &MAGNITUDE).is_some_and(|words| words.length() <= 2)
}

fn multiply<'s>(thread: &mut Thread<'s>, x: Handle, y: Handle) -> Replaced<Handle<'s>> {
    if is_short(thread, x) && is_short(thread, y) {
        return Err(Declined);
    }
    let (x, y) = (read(thread, x)?, read(thread, y)?);
    compute(thread, || x * y)
}

fn multiply_by_long<'s>(thread: &mut Thread<'s>, x: Handle, y: i64) -> Replaced<Handle<'s>> {
    let x = read(thread, x)?;
    compute(thread, || x * y)
}

fn divide<'s>(thread: &mut Thread<'s>, x: Handle, y: Handle) -> Replaced<Handle<'s>> {
    let (x, y) = (read(thread, x)?, read_nonzero(thread, y)?);
    compute(thread, || x / y)
}

fn remainder<'s>(thread: &mut Thread<'s>, x: Handle, y: Handle) -> Replaced<Handle<'s>> {
    let (x, y) = (read(thread, x)?, read_nonzero(thread, y)?);
    compute(thread, || x % y)
}

fn divide_and_remainder<'s>(thread: &mut Thread<'s>, x: Handle, y: Handle) -> Replaced<Handle<'s>> {
    let (x, y) = (read(thread, x)?, read_nonzero(thread, y)?);
    let results: [BigInt; 2] = thread.blocking(|| x.div_rem(&y)).into();
    let class = CLASS.get(thread)?;
    Ok(thread.new_array_from(class, &results, |thread, result| make(thread, result).map(Some))?)
}

fn gcd<'s>(thread: &mut Thread<'s>, x: Handle, y: Handle) -> Replaced<Handle<'s>> {
    let (mut x, mut y) = (read_nonzero(thread, x)?, read_nonzero(thread, y)?);
    compute(thread, || {
        // The crate's algorithm gains a bit at a step, so a great difference in length is first divided away.
        while y.sign() != Sign::NoSign && x.bits().abs_diff(y.bits()) > 64 {
            (y, x) = (x % &y, y);
        }
        x.gcd(&y)
    })
}

/// The library has made the base and the exponent natural numbers. The crate multiplies in Montgomery's form.
fn modular_power<'s>(thread: &mut Thread<'s>, base: Handle, exponent: Handle, modulus: Handle) -> Replaced<Handle<'s>> {
    let natural = |number| -> Replaced<BigUint> { read_nonzero(thread, number)?.try_into().map_err(|_| Declined) };
    let (base, exponent, modulus) = (natural(base)?, natural(exponent)?, natural(modulus)?);
    compute(thread, || base.modpow(&exponent, &modulus).into())
}

fn to_string<'s>(thread: &mut Thread<'s>, number: Handle, radix: i32) -> Replaced<Handle<'s>> {
    if !(2..=36).contains(&radix) {
        return Err(Declined);
    }
    let number = read_nonzero(thread, number)?;
    let digits = thread.blocking(|| number.to_str_radix(radix as u32));
    Ok(latin1(thread, digits.as_bytes())?)
}

fn add_magnitudes<'s>(thread: &mut Thread<'s>, x: Handle, y: Handle) -> Replaced<Handle<'s>> {
    let (long, short) = if x.length() < y.length() { (y, x) } else { (x, y) };
    let (sum, has_carry) = combine(thread, long, short, u32::overflowing_add)?;
    if !has_carry {
        return Ok(sum);
    }
    let longer = thread.new_array(sum.class(), sum.length() as i32 + 1)?;
    longer.set_element(0, 1u32);
    runtime::copy_elements(thread, sum, 0, longer, 1, sum.length());
    Ok(longer)
}

/// The result may have leading zeros.
fn subtract_magnitudes<'s>(thread: &mut Thread<'s>, large: Handle, small: Handle) -> Replaced<Handle<'s>> {
    combine(thread, large, small, u32::overflowing_sub).map(|(difference, _)| difference)
}

/// Adds or subtracts from the lowest word up, into a new array, and says whether the highest had a carry or a borrow.
#[inline]
fn combine<'s>(
    thread: &mut Thread<'s>,
    long: Handle,
    short: Handle,
    operation: impl Fn(u32, u32) -> (u32, bool),
) -> Replaced<(Handle<'s>, bool)> {
    if long.length() < short.length() || long.length() > MOST_WORDS {
        return Err(Declined);
    }
    let result = thread.copy_of(long)?;
    let carry = result.write_elements(thread, |thread, words: &mut [u32]| {
        let operands = short.elements(thread).iter().rev().copied().chain(std::iter::repeat(0));
        let mut carry = false;
        for (word, operand) in words.iter_mut().rev().zip(operands) {
            let (partial, first) = operation(*word, operand);
            let (whole, second) = operation(partial, carry.into());
            (*word, carry) = (whole, first | second);
        }
        carry
    });
    Ok((result, carry))
}

/// One step of reading digits. The library has left room for the result.
fn scale_and_add(words: &mut [u32], factor: u32, addend: u32) -> Option<()> {
    if !(1..=MOST_WORDS).contains(&words.len()) {
        return None;
    }
    let mut carry = u64::from(addend);
    for word in words.iter_mut().rev() {
        let total = u64::from(*word) * u64::from(factor) + carry;
        (*word, carry) = (total as u32, total >> 32);
    }
    Some(())
}

/// Takes `digit` times the divisor from as many words, and returns what must be borrowed from the word before them.
fn subtract_multiple(rest: &mut [u32], divisor: &[u32], digit: u32) -> u32 {
    let mut owed = 0;
    for (word, &part) in rest.iter_mut().zip(divisor).rev() {
        let taken = u64::from(part) * u64::from(digit) + owed;
        let (left, has_borrowed) = word.overflowing_sub(taken as u32);
        (*word, owed) = (left, (taken >> 32) + u64::from(has_borrowed));
    }
    owed as u32
}
