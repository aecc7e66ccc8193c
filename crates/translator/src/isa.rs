//! The instruction set of register code, described once for the optimizer, the encoder and the interpreter.
//!
//! An instruction is 16 bytes, `{handler, a: u16, b: u16, c: u32}`; a few take further units. Its
//! operands are slots of the frame. Every result goes to its slot, and also stays in an accumulator
//! (one for doubles, one for the rest), from where the next instructions can have it sooner. So an
//! accumulator is only ever a cache, and a collection need not know of it.
//!
//! A slot holds one value of any type. The high half of a 32-bit value's slot means nothing.

use classfile::Kind;

/// What an input may be, besides a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    None,
    Slot,
    /// The accumulator.
    Word,
    /// The accumulator, or an immediate of 32 bits: an `int`, a `float` or a pinned reference.
    Int,
    /// The accumulator, or an immediate that is sign-extended.
    Long,
    /// The floating-point accumulator.
    Real,
    /// The floating-point accumulator, or an immediate that gives a double's highest bits.
    Double,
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
    /// The inputs are `b`, `c` and `a`. If there is only one, `c` is the instruction's datum.
    Plain,
    /// The input is `c`.
    Moving,
    /// The inputs are `b` and `a`; `c` is the datum.
    Storing,
    /// The inputs are `b` and `a`; `c` is the target.
    Branch,
    /// A branch with its datum in a second unit.
    Guard,
    /// The datum is in a second unit.
    Wide,
    /// The input is `a`; `b` and `c` together are the datum, an address.
    Static,
    /// `a` is the distance to the new frame, `b` the number of arguments and `c` the method. Then
    /// come a word of cache, the arguments' slots and, in the last two bytes, the result's slot.
    Call,
    /// The key is `b` and the default `c`. Then come the count, the lowest key and the cases.
    Switch,
}

impl Format {
    pub const fn field(self, input: usize) -> Field {
        match (self, input) {
            (Self::Moving, _) | (Self::Plain, 1) => Field::C,
            (Self::Static, _) | (_, 1..) => Field::A,
            _ => Field::B,
        }
    }
}

/// It may throw.
pub const THROWS: u8 = 1;
/// It may stop for a collection and then go on, so the accumulators are lost.
pub const COLLECTS: u8 = 2;
/// It has an effect beyond its result.
pub const EFFECT: u8 = 4;
/// It may change any field, or see another thread's changes.
pub const BARRIER: u8 = 8;
pub const COMMUTES: u8 = 16;
/// It ends a block.
pub const ENDS: u8 = 32;
const ANYTHING: u8 = THROWS | COLLECTS | EFFECT | BARRIER;

/// In the datum of a field's load: the field is volatile. It is not encoded.
pub const VOLATILE: u64 = 1 << 63;
/// In the datum of a volatile store, the field's `Kind` is shifted by so much.
pub const FIELD_KIND_SHIFT: u32 = 28;
pub const STATIC_KIND_SHIFT: u32 = 40;
/// Added to the interface of a `CallChecked` that is an `invokespecial`, and so selects nothing.
pub const SPECIAL: u32 = 1;

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub format: Format,
    /// The first two inputs. A third is always a slot.
    pub inputs: [Input; 2],
    pub flags: u8,
}

macro_rules! define {
    ($d:tt $($format:ident($x:ident, $y:ident), $flags:expr => $($(#[$doc:meta])* $name:ident)+;)*) => {
        /// An operation.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Op { $($($(#[$doc])* $name,)+)* }

        impl Op {
            pub const ALL: &[Op] = &[$($(Op::$name,)+)*];
            const SPECS: &[Spec] = &[$($({
                let _ = Op::$name;
                Spec { format: Format::$format, inputs: [Input::$x, Input::$y], flags: $flags }
            },)+)*];
        }

        /// Calls a macro with the name of every operation.
        #[macro_export]
        macro_rules! with_every_op {
            ($d callback:ident) => { $d callback! { $($($name)+)* } };
        }
    };
}

define! { $
    Moving(Long, None), 0 => Move;
    Moving(Double, None), 0 => MoveDouble;
    Wide(None, None), 0 => MoveWide MoveWideDouble;

    Plain(Word, Int), COMMUTES => IntAdd IntMul IntAnd IntOr IntXor IntMin IntMax FloatAdd FloatMul;
    Plain(Int, Int), 0 => IntSub IntShl;
    Plain(Word, Int), 0 => IntShr IntUshr IntRotateLeft LongShl LongShr LongUshr LongRotateLeft
        FloatSub FloatDiv FloatRem FloatCompareL FloatCompareG;
    Plain(Word, Int), THROWS => IntDiv IntRem;
    Plain(Word, Long), COMMUTES => LongAdd LongMul LongAnd LongOr LongXor LongMin LongMax LongMultiplyHigh;
    Plain(Word, Long), 0 => LongSub LongCompare;
    Plain(Word, Long), THROWS => LongDiv LongRem;
    Plain(Real, Double), COMMUTES => DoubleAdd DoubleMul DoubleMin DoubleMax;
    Plain(Double, Double), 0 => DoubleSub DoubleDiv;
    Plain(Real, Double), 0 => DoubleRem DoubleCompareL DoubleCompareG;
    Plain(Word, None), 0 => IntNeg LongNeg FloatNeg IntAbs LongAbs IntToByte IntToChar IntToShort
        IntToLong IntToFloat IntToDouble LongToInt LongToFloat LongToDouble FloatToInt FloatToLong FloatToDouble
        IntBitCount LongBitCount IntLeadingZeros LongLeadingZeros IntTrailingZeros LongTrailingZeros
        IntReverseBytes LongReverseBytes;
    Plain(Real, None), 0 => DoubleNeg DoubleAbs DoubleSqrt DoubleToInt DoubleToLong DoubleToFloat;

    // A 32-bit operation serves `int`, `float` and references alike.
    Plain(Word, None), THROWS => GetFieldByte GetFieldChar GetFieldShort GetFieldInt GetFieldLong GetFieldDouble;
    Storing(Int, Word), THROWS | EFFECT => PutFieldBoolean PutFieldByte PutFieldShort PutFieldInt PutFieldReference;
    Storing(Long, Word), THROWS | EFFECT => PutFieldLong;
    Storing(Double, Word), THROWS | EFFECT => PutFieldDouble;
    Storing(Slot, Slot), THROWS | EFFECT | BARRIER => PutFieldVolatile;
    Static(None, None), 0 => GetStaticByte GetStaticChar GetStaticShort GetStaticInt GetStaticLong GetStaticDouble;
    Static(Word, None), EFFECT => PutStaticBoolean PutStaticByte PutStaticShort PutStaticInt PutStaticReference
        PutStaticLong;
    Static(Real, None), EFFECT => PutStaticDouble;
    Static(Slot, None), EFFECT | BARRIER => PutStaticVolatile;

    Plain(Word, None), THROWS => ArrayLength;
    Plain(Word, Int), THROWS => LoadByte LoadChar LoadShort LoadInt LoadLong LoadDouble;
    // The inputs of a store are the value, the index and the array.
    Plain(Int, Int), THROWS | EFFECT => StoreByte StoreShort StoreInt StoreReference;
    Plain(Long, Int), THROWS | EFFECT => StoreLong;
    Plain(Double, Int), THROWS | EFFECT => StoreDouble;

    // `Unsafe`: the inputs are the object and the offset, with the value in front for a store.
    Plain(Word, Long), EFFECT | BARRIER => RawGetByte RawGetChar RawGetShort RawGetInt RawGetLong;
    Plain(Word, Word), EFFECT | BARRIER => RawPutByte RawPutShort RawPutInt RawPutLong RawPutReference;
    Call(None, None), EFFECT | BARRIER => CompareAndSetInt CompareAndSetLong CompareAndSetReference;
    Plain(None, None), EFFECT | BARRIER => Fence;

    // The datum is a class. `New` takes the size in `b`, in words; `NewSlowly` always asks the runtime.
    Plain(None, None), THROWS | COLLECTS => New;
    Plain(None, None), ANYTHING => NewSlowly;
    Plain(Word, None), THROWS | COLLECTS | EFFECT => NewArray;
    Plain(Slot, None), ANYTHING => NewArraySlowly;
    Call(None, None), ANYTHING => NewMultiArray;
    // The `Shallow` tests are for a class that has a place in the display.
    Plain(Word, None), THROWS => CheckCast CheckCastShallow NullCheck;
    Plain(Word, None), 0 => InstanceOf InstanceOfShallow;
    Plain(Word, None), THROWS | COLLECTS => GetClass;
    Plain(None, None), 0 => CurrentThread;
    Plain(Word, None), THROWS | COLLECTS | EFFECT => /** The end of `Object`'s constructor. */ RegisterFinalizer;
    Plain(Word, None), ANYTHING => MonitorEnter MonitorExit;
    // For a method that lists its monitors: the last input is the list, and so is the result.
    Plain(Slot, Slot), ANYTHING => EnterListed ExitListed;
    Plain(Slot, None), ANYTHING => CheckUnlocked;
    Plain(None, None), EFFECT => /** The first instruction of a handler. */ Catch;
    Plain(Word, None), THROWS | EFFECT | ENDS => Throw;

    Branch(None, None), EFFECT | ENDS => Goto /** A backward `Goto`, which polls for a safepoint. */ Loop;
    Branch(Word, Int), EFFECT | ENDS => IfIntEq IfIntNe IfIntLt IfIntGe IfIntGt IfIntLe
        LoopIfEq LoopIfNe LoopIfLt LoopIfGe LoopIfGt LoopIfLe;
    Branch(Word, Long), EFFECT | ENDS => IfLongEq IfLongNe IfLongLt IfLongGe IfLongGt IfLongLe;
    Branch(Real, Double), EFFECT | ENDS => IfDoubleEq IfDoubleNe IfDoubleLt IfDoubleNotLt IfDoubleGt IfDoubleNotGt
        IfDoubleLe IfDoubleNotLe IfDoubleGe IfDoubleNotGe;
    // Null fails both. `IfNotMethod` has a method and its vtable index as its datum.
    Guard(Word, None), EFFECT | ENDS => IfNotClass IfNotMethod;
    Switch(Word, None), EFFECT | ENDS | COLLECTS => TableSwitch LookupSwitch;
    Moving(Long, None), EFFECT | ENDS => Return;
    Moving(Double, None), EFFECT | ENDS => ReturnDouble;
    Plain(None, None), EFFECT | ENDS => ReturnVoid;

    Call(None, None), ANYTHING => CallStatic
        /** Needs no selection, but a receiver that is not null. */ CallExact
        /** Remembers one receiver class and its method. */ CallCached
        CallVirtual CallInterface
        /** Tests the receiver against the interface in the high half of its datum. */ CallChecked
        /** `invokeBasic`, and then the `linkTo` methods of `MethodHandle`. */ CallBasic
        CallMemberStatic CallMemberExact CallMemberSelected;
    Plain(None, None), ANYTHING =>
        /** Calls the method's native function and returns, unless that declines. */ Native
        /** Calls the method's native function for a result. */ NativeValue;
    Call(None, None), EFFECT | ENDS =>
        /** Goes back to the first form, at a loop that had never run. Its inputs are the variables. */ Resume;

    // Each is overwritten by one of the above when its symbolic reference has been resolved.
    Plain(None, None), ANYTHING => LinkValue LinkAppendix LinkMirror;
    Plain(Slot, None), ANYTHING => LinkUnary;
    Storing(Slot, Slot), ANYTHING => LinkPutField;
    Static(Slot, None), ANYTHING => LinkPutStatic;
    Call(None, None), ANYTHING => LinkCall LinkMultiArray;

    // Only in the first form, but for `Nop`, which may keep its input alive.
    // A counter's datum counts down; `Switchover` has optimized code's entry in `a` and `b`.
    Plain(None, None), EFFECT | COLLECTS => CountCall CountLoop Switchover Nop Step;
}

/// The forms of an operation: where its two inputs are, or for a call how many arguments it has.
pub const FORMS: usize = 9;
/// The form of a call with this many arguments or more.
pub const MANY_ARGUMENTS: u8 = 7;

impl Op {
    #[inline(always)]
    pub const fn spec(self) -> Spec {
        Self::SPECS[self as usize]
    }

    #[inline(always)]
    pub const fn is(self, flags: u8) -> bool {
        self.spec().flags & flags != 0
    }

    pub fn is_link(self) -> bool {
        (Self::LinkValue..=Self::LinkMultiArray).contains(&self)
    }

    /// Whether it is a call that depends on its receiver's class.
    pub fn is_selecting_call(self) -> bool {
        matches!(self, Self::CallVirtual | Self::CallInterface | Self::CallChecked)
    }

    pub fn get_field(kind: Kind) -> Self {
        use Op::*;
        load_of(kind, [GetFieldByte, GetFieldChar, GetFieldShort, GetFieldInt, GetFieldLong, GetFieldDouble])
    }

    pub fn get_static(kind: Kind) -> Self {
        use Op::*;
        load_of(kind, [GetStaticByte, GetStaticChar, GetStaticShort, GetStaticInt, GetStaticLong, GetStaticDouble])
    }

    pub fn put_field(kind: Kind) -> Self {
        use Op::*;
        store_of(
            kind,
            [
                PutFieldBoolean,
                PutFieldByte,
                PutFieldShort,
                PutFieldInt,
                PutFieldReference,
                PutFieldLong,
                PutFieldDouble,
            ],
        )
    }

    pub fn put_static(kind: Kind) -> Self {
        use Op::*;
        store_of(
            kind,
            [
                PutStaticBoolean,
                PutStaticByte,
                PutStaticShort,
                PutStaticInt,
                PutStaticReference,
                PutStaticLong,
                PutStaticDouble,
            ],
        )
    }

    pub const fn offset(self, by: usize) -> Self {
        Self::ALL[self as usize + by]
    }

    /// The branch that is taken exactly when this one is not.
    pub fn negated(self) -> Option<Self> {
        let place =
            (Self::IfIntEq..=Self::IfDoubleNotGe).contains(&self).then(|| self as usize - Self::IfIntEq as usize);
        place.map(|place| Self::IfIntEq.offset(place ^ 1))
    }

    /// The operation that gives the same with its inputs exchanged.
    pub fn swapped(self) -> Option<Self> {
        use Op::*;
        const PAIRS: [(Op, Op); 8] = [
            (IfIntLt, IfIntGt),
            (IfIntLe, IfIntGe),
            (IfLongLt, IfLongGt),
            (IfLongLe, IfLongGe),
            (IfDoubleLt, IfDoubleGt),
            (IfDoubleLe, IfDoubleGe),
            (IfDoubleNotLt, IfDoubleNotGt),
            (IfDoubleNotLe, IfDoubleNotGe),
        ];
        if self.is(COMMUTES) || matches!(self, IfIntEq | IfIntNe | IfLongEq | IfLongNe | IfDoubleEq | IfDoubleNe) {
            return Some(self);
        }
        PAIRS.iter().find_map(|&(one, other)| if self == one { Some(other) } else { (self == other).then_some(one) })
    }

    pub const fn has_form(self, form: u8) -> bool {
        const fn allows(input: Input, from: From) -> bool {
            match from {
                From::Slot => true,
                From::Accumulator => !matches!(input, Input::None | Input::Slot),
                From::Immediate => matches!(input, Input::Int | Input::Long | Input::Double),
            }
        }
        let spec = self.spec();
        match spec.format {
            Format::Call if self.specializes_calls() => form <= MANY_ARGUMENTS,
            Format::Call => form == MANY_ARGUMENTS,
            _ => allows(spec.inputs[0], source(form, 0)) && allows(spec.inputs[1], source(form, 1)),
        }
    }

    const fn specializes_calls(self) -> bool {
        matches!(self, Self::CallStatic | Self::CallExact | Self::CallCached | Self::CallVirtual | Self::CallInterface)
    }

    /// The form of a call with this many arguments.
    pub fn call_form(self, arguments: usize) -> u8 {
        if self.specializes_calls() { arguments.min(MANY_ARGUMENTS.into()) as u8 } else { MANY_ARGUMENTS }
    }
}

fn load_of(kind: Kind, [byte, char, short, int, long, double]: [Op; 6]) -> Op {
    match kind {
        Kind::Boolean | Kind::Byte => byte,
        Kind::Char => char,
        Kind::Short => short,
        Kind::Long => long,
        Kind::Double => double,
        _ => int,
    }
}

fn store_of(kind: Kind, [boolean, byte, short, int, reference, long, double]: [Op; 7]) -> Op {
    match kind {
        Kind::Boolean => boolean,
        Kind::Byte => byte,
        Kind::Char | Kind::Short => short,
        Kind::Reference => reference,
        Kind::Long => long,
        Kind::Double => double,
        _ => int,
    }
}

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

/// An operation in one of its forms: what a handler implements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opcode(pub Op, pub u8);

impl std::fmt::Display for Opcode {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:?}/{}", self.0, self.1)
    }
}
