//! How an instruction lies in memory: its fields, and where it finds its inputs.

/// What an input may be, besides a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    None,
    Slot,
    /// The accumulator, of which 32 bits count.
    Word,
    /// The accumulator, with all its bits.
    Wide,
    /// The accumulator, or an immediate of 32 bits: an `int`, a `float` or a pinned reference.
    Int,
    /// The accumulator, or an immediate that is sign-extended.
    Long,
    /// The floating-point accumulator.
    Real,
    /// The floating-point accumulator, or an immediate that gives a double's highest bits.
    Double,
}

impl Input {
    /// Whether only the low half of its slot is read.
    pub const fn is_narrow(self) -> bool {
        matches!(self, Self::Word | Self::Int)
    }
}

/// Where an input is found at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum From {
    Slot,
    Accumulator,
    Immediate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    A,
    B,
    C,
}

/// How an instruction's fields are used. The result's slot is always `a`, but for a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The inputs are `b`, `c` and `a`. If there is only one, `c` is the instruction's payload.
    Plain,
    /// The input is `c`.
    Moving,
    /// The inputs are `b` and `a`; `c` is the payload.
    Storing,
    /// The inputs are `b` and `a`; `c` is the target.
    Branch,
    /// A branch with its payload in a second unit.
    Guard,
    /// The payload is in a second unit.
    Wide,
    /// The input is `a`; `b` and `c` together are the payload, an address.
    Static,
    /// `a` is the distance to the new frame, `b` the number of arguments and `c` the method. Then
    /// come a word of cache, the arguments' slots and, in the last two bytes, the result's slot.
    Call,
    /// The key is `b` and the default `c`. Then come the count, the lowest key and the cases.
    Switch,
}

impl Format {
    /// The field that names an input.
    pub const fn field(self, input: usize) -> Field {
        match (self, input) {
            (Self::Moving, _) | (Self::Plain, 1) => Field::C,
            (Self::Static, _) | (_, 1..) => Field::A,
            _ => Field::B,
        }
    }
}

/// In the payload of a volatile store, the field's `Kind` is shifted by so much.
pub const FIELD_KIND_SHIFT: u32 = 28;
pub const STATIC_KIND_SHIFT: u32 = 40;
/// Added to the interface of a `CallChecked` that is an `invokespecial`, and so selects nothing.
pub const SPECIAL: u32 = 1;

/// The forms of an operation: where its two inputs are, or for a call how many arguments it has.
pub const FORMS: usize = 9;
/// The form of a call with this many arguments or more.
pub const MANY_ARGUMENTS: u8 = 7;

/// The form of an instruction that finds its first two inputs in these places.
pub const fn form(first: From, second: From) -> u8 {
    first as u8 * 3 + second as u8
}

/// Where an input of an instruction in this form is.
#[inline(always)]
pub const fn source(form: u8, input: usize) -> From {
    match if input == 0 { form / 3 } else { form % 3 } {
        0 => From::Slot,
        1 => From::Accumulator,
        _ => From::Immediate,
    }
}

/// The index among a call's 16-bit words of its first argument.
pub const FIRST_ARGUMENT: usize = 12;

/// The units of a call.
#[inline(always)]
pub const fn call_length(arguments: usize) -> usize {
    (FIRST_ARGUMENT + arguments + 1).div_ceil(8)
}
