//! The instruction set of register code, described once for the optimizer, the encoder and the interpreter.
//!
//! An instruction is 16 bytes, `{handler, a: u16, b: u16, c: u32}`; a few take further units. Its
//! operands are slots of the frame. Every result goes to its slot, and also stays in an accumulator
//! (one for doubles, one for the rest), from where the next instructions can have it sooner. A result
//! that only the next instruction wants is *transient*: it need reach its slot only if that instruction
//! leaves the fast path. So off the fast path an accumulator is only a cache, which a collection ignores.
//!
//! A slot holds one value of any type. The high half of a 32-bit value's slot means nothing.

mod format;
mod relations;

pub use format::*;

bitflags::bitflags! {
    /// What the optimizer and the encoder must respect of an operation.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Properties: u8 {
        /// It may throw.
        const THROWS = 1;
        /// It may stop for a collection and then go on, so the accumulators are lost.
        const COLLECTS = 1 << 1;
        /// It has an effect beyond its result.
        const EFFECT = 1 << 2;
        /// It may change any field, or see another thread's changes.
        const BARRIER = 1 << 3;
        /// Its two inputs may change places.
        const COMMUTES = 1 << 4;
        /// It ends a block.
        const ENDS = 1 << 5;
        /// It may run Java code.
        const ANYTHING = Self::THROWS.bits() | Self::COLLECTS.bits() | Self::EFFECT.bits() | Self::BARRIER.bits();
    }
}

/// The operations that the passes treat alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// `semantics::compute` gives its result.
    Arithmetic,
    /// A branch that `semantics::is_taken` decides.
    Comparison,
    GetField,
    PutField,
    GetStatic,
    PutStatic,
    LoadElement,
    StoreElement,
    /// A call of the method that the instruction names.
    DirectCall,
    /// A call whose method depends on its receiver's class.
    SelectingCall,
    /// A call of a method that is found in another way.
    OtherCall,
    /// It is overwritten when its symbolic reference has been resolved.
    Link,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub format: Format,
    /// The first two inputs. A third is always a slot.
    pub inputs: [Input; 2],
    pub properties: Properties,
}

/// A row is `Family Format(first input, second input) [PROPERTIES] => operations;`. The order means nothing.
macro_rules! define {
    ($d:tt $(
        $family:ident $format:ident($x:ident, $y:ident) $properties:tt => $($(#[$doc:meta])* $name:ident)+;
    )*) => {
        /// An operation.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Op { $($($(#[$doc])* $name,)+)* }

        impl Op {
            pub const ALL: &[Op] = &[$($(Op::$name,)+)*];
            const SPECS: &[Spec] = &[$($({
                let _ = Op::$name;
                Spec { format: Format::$format, inputs: [Input::$x, Input::$y], properties: union! $properties }
            },)+)*];

            #[inline(always)]
            pub const fn family(self) -> Family {
                match self { $($(Op::$name)|+ => Family::$family,)* }
            }
        }

        /// Calls a macro with the name of every operation.
        #[macro_export]
        macro_rules! with_every_op {
            ($d callback:ident) => { $d callback! { $($($name)+)* } };
        }
    };
}

macro_rules! union {
    ($($property:ident)*) => { Properties::empty()$(.union(Properties::$property))* };
}

define! { $
    Other Moving(Long, None) [] => Move;
    Other Moving(Double, None) [] => MoveDouble;
    Other Wide(None, None) [] => MoveWide MoveWideDouble;

    Arithmetic Plain(Word, Int) [COMMUTES] => IntAdd IntMul IntAnd IntOr IntXor IntMin IntMax FloatAdd FloatMul;
    Arithmetic Plain(Int, Int) [] => IntSub IntShl;
    Arithmetic Plain(Word, Int) [] => IntShr IntUshr IntRotateLeft
        FloatSub FloatDiv FloatRem FloatCompareL FloatCompareG;
    Arithmetic Plain(Wide, Int) [] => LongShl LongShr LongUshr LongRotateLeft;
    Arithmetic Plain(Word, Int) [THROWS] => IntDiv IntRem;
    Arithmetic Plain(Wide, Long) [COMMUTES] => LongAdd LongMul LongAnd LongOr LongXor LongMin LongMax LongMultiplyHigh;
    Arithmetic Plain(Wide, Long) [] => LongSub LongCompare;
    Arithmetic Plain(Wide, Long) [THROWS] => LongDiv LongRem;
    Arithmetic Plain(Real, Double) [COMMUTES] => DoubleAdd DoubleMul DoubleMin DoubleMax;
    Arithmetic Plain(Double, Double) [] => DoubleSub DoubleDiv;
    Arithmetic Plain(Real, Double) [] => DoubleRem DoublePow DoubleCompareL DoubleCompareG;
    Arithmetic Plain(Word, None) [] => IntNeg FloatNeg IntAbs IntToByte IntToChar IntToShort
        IntToLong IntToFloat IntToDouble FloatToInt FloatToLong FloatToDouble FloatToHalf HalfToFloat
        IntBitCount IntLeadingZeros IntTrailingZeros IntReverseBytes;
    Arithmetic Plain(Wide, None) [] => LongNeg LongAbs LongToInt LongToFloat LongToDouble
        LongBitCount LongLeadingZeros LongTrailingZeros LongReverseBytes;
    Arithmetic Plain(Real, None) [] => DoubleNeg DoubleAbs DoubleSqrt DoubleToInt DoubleToLong DoubleToFloat
        DoubleSin DoubleCos DoubleExp DoubleLog;

    // A 32-bit operation serves `int`, `float` and references alike. The inputs of a store are the value and the object.
    GetField Plain(Word, None) [THROWS] =>
        GetFieldByte GetFieldChar GetFieldShort GetFieldInt GetFieldLong GetFieldDouble;
    PutField Storing(Int, Word) [THROWS EFFECT] =>
        PutFieldBoolean PutFieldByte PutFieldShort PutFieldInt PutFieldReference;
    PutField Storing(Long, Word) [THROWS EFFECT] => PutFieldLong;
    PutField Storing(Double, Word) [THROWS EFFECT] => PutFieldDouble;
    PutField Storing(Slot, Slot) [THROWS EFFECT BARRIER] => PutFieldVolatile;
    GetStatic Static(None, None) [] =>
        GetStaticByte GetStaticChar GetStaticShort GetStaticInt GetStaticLong GetStaticDouble;
    PutStatic Static(Word, None) [EFFECT] =>
        PutStaticBoolean PutStaticByte PutStaticShort PutStaticInt PutStaticReference;
    PutStatic Static(Wide, None) [EFFECT] => PutStaticLong;
    PutStatic Static(Real, None) [EFFECT] => PutStaticDouble;
    PutStatic Static(Slot, None) [EFFECT BARRIER] => PutStaticVolatile;

    Other Plain(Word, None) [THROWS] => ArrayLength;
    LoadElement Plain(Word, Int) [THROWS] => LoadByte LoadChar LoadShort LoadInt LoadLong LoadDouble;
    // The inputs of a store are the value, the index and the array.
    StoreElement Plain(Int, Int) [THROWS EFFECT] => StoreByte StoreShort StoreInt StoreReference;
    StoreElement Plain(Long, Int) [THROWS EFFECT] => StoreLong;
    StoreElement Plain(Double, Int) [THROWS EFFECT] => StoreDouble;

    // `Unsafe`: the inputs are the object and the offset, with the value in front for a store.
    Other Plain(Word, Long) [THROWS EFFECT BARRIER] => RawGetByte RawGetChar RawGetShort RawGetInt RawGetLong;
    Other Plain(Wide, Wide) [THROWS EFFECT BARRIER] => RawPutByte RawPutShort RawPutInt RawPutLong RawPutReference;
    Other Call(None, None) [THROWS EFFECT BARRIER] => CompareAndSetInt CompareAndSetLong CompareAndSetReference;
    Other Plain(None, None) [EFFECT BARRIER] => Fence;

    // `c` is a class. `New` takes the size in `b`, in words; `NewSlowly` always asks the runtime.
    Other Plain(None, None) [THROWS COLLECTS] => New;
    Other Plain(None, None) [ANYTHING] => NewSlowly;
    Other Plain(Word, None) [THROWS COLLECTS EFFECT] => NewArray;
    Other Plain(Slot, None) [ANYTHING] => NewArraySlowly;
    Other Call(None, None) [ANYTHING] => NewMultiArray;
    // The `Shallow` tests are for a class that has a place in the display.
    Other Plain(Word, None) [THROWS] => CheckCast CheckCastShallow NullCheck;
    Other Plain(Word, None) [] => InstanceOf InstanceOfShallow;
    Other Plain(Word, None) [THROWS COLLECTS] => GetClass;
    Other Plain(None, None) [] => CurrentThread /** The platform thread, even if a virtual one is mounted on it. */ CarrierThread;
    Other Plain(None, None) [ANYTHING] =>
        /** Goes on if the class is initialized, or if this thread is initializing it. */ CheckInitialized;
    Other Plain(Word, None) [THROWS COLLECTS EFFECT] => /** The end of `Object`'s constructor. */ RegisterFinalizer;
    Other Plain(Word, None) [ANYTHING] => MonitorEnter MonitorExit;
    Other Plain(Word, None) [EFFECT] =>
        /** One if `notify` is sure to do nothing: the thread holds the lock, and none waits on it. */ NotifyIsIdle;
    // For a method that lists its monitors: the last input is the list, and so is the result.
    Other Plain(Slot, Slot) [ANYTHING] => EnterListed ExitListed;
    Other Plain(Slot, None) [ANYTHING] => CheckUnlocked;
    Other Plain(None, None) [EFFECT] => /** The first instruction of a handler. */ Catch;
    Other Plain(Word, None) [THROWS EFFECT ENDS] => Throw;
    Other Plain(None, None) [THROWS EFFECT] => /** Where `Thread.stop` may throw. It is never emitted. */ StopPoint;

    Other Branch(None, None) [EFFECT ENDS] => Goto /** A backward `Goto`, which polls for a safepoint. */ Loop;
    Comparison Branch(Word, Int) [EFFECT ENDS] => IfIntEq IfIntNe IfIntLt IfIntGe IfIntGt IfIntLe
        LoopIfEq LoopIfNe LoopIfLt LoopIfGe LoopIfGt LoopIfLe;
    Comparison Branch(Wide, Long) [EFFECT ENDS] => IfLongEq IfLongNe IfLongLt IfLongGe IfLongGt IfLongLe;
    Comparison Branch(Real, Double) [EFFECT ENDS] => IfDoubleEq IfDoubleNe IfDoubleLt IfDoubleNotLt
        IfDoubleGt IfDoubleNotGt IfDoubleLe IfDoubleNotLe IfDoubleGe IfDoubleNotGe;
    // Null has no class and no method.
    Other Guard(Word, None) [EFFECT ENDS] => IfNotClass IfClass IfNotMethod;
    Other Switch(Word, None) [EFFECT ENDS COLLECTS] => TableSwitch LookupSwitch;
    Other Moving(Long, None) [EFFECT ENDS] => Return;
    Other Moving(Double, None) [EFFECT ENDS] => ReturnDouble;
    Other Plain(None, None) [EFFECT ENDS] => ReturnVoid;

    DirectCall Call(None, None) [ANYTHING] =>
        CallStatic /** Needs no selection, but a receiver that is not null. */ CallExact;
    OtherCall Call(None, None) [ANYTHING] => /** Remembers one receiver class, and its method's entry. */ CallCached;
    SelectingCall Call(None, None) [ANYTHING] =>
        CallVirtual CallInterface /** Tests the receiver against an interface first. */ CallChecked;
    // `invokeBasic`, and then the `linkTo` methods of `MethodHandle`.
    OtherCall Call(None, None) [ANYTHING] => CallBasic CallMemberStatic CallMemberExact CallMemberSelected;
    Other Plain(None, None) [ANYTHING] =>
        /** Calls the method's native function and returns, unless that declines. */ Native
        /** Calls the method's native function for a result. */ NativeValue;
    Other Call(None, None) [EFFECT ENDS] =>
        /** Goes back to the first form, at a loop that had never run. Its inputs are the variables. */ Resume;

    Link Plain(None, None) [ANYTHING] => LinkValue LinkAppendix LinkMirror;
    Link Plain(Slot, None) [ANYTHING] => LinkUnary /** Lets null pass, which resolves nothing. */ LinkTypeTest;
    Link Storing(Slot, Slot) [ANYTHING] => LinkPutField;
    Link Static(Slot, None) [ANYTHING] => LinkPutStatic;
    Link Call(None, None) [ANYTHING] => LinkCall LinkMultiArray;

    // Only in the first form, but for `Nop`, which may keep its input alive.
    // A counter's `c` counts down; `Switchover` has optimized code's entry in `a` and `b`.
    // A `Step` has its number in `c`, until the interpreter puts there what it is a step before.
    Other Plain(None, None) [EFFECT COLLECTS] => CountCall CountLoop Switchover Nop Step;
}

impl Op {
    #[inline(always)]
    pub const fn spec(self) -> Spec {
        Self::SPECS[self as usize]
    }

    /// Whether it has any of these properties.
    #[inline(always)]
    pub const fn is(self, properties: Properties) -> bool {
        self.spec().properties.intersects(properties)
    }

    /// Whether it writes a field or an element.
    pub fn is_store(self) -> bool {
        matches!(self.family(), Family::PutField | Family::PutStatic | Family::StoreElement)
    }

    /// Which input is the object whose field or element is accessed, or which is called or locked.
    /// The operation throws if that is null.
    pub fn object_input(self) -> Option<usize> {
        use Op::*;
        match self.family() {
            Family::GetField | Family::LoadElement | Family::SelectingCall => Some(0),
            Family::PutField => Some(1),
            Family::StoreElement => Some(2),
            _ if matches!(self, ArrayLength | NullCheck | GetClass | MonitorEnter | MonitorExit | CallExact) => Some(0),
            _ => None,
        }
    }

    /// Whether the operation has a handler for this form.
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

    /// Whether it has a form for each small number of arguments.
    const fn specializes_calls(self) -> bool {
        matches!(self, Self::CallStatic | Self::CallExact | Self::CallCached | Self::CallVirtual | Self::CallInterface)
    }

    /// The form of a call with this many arguments.
    pub fn call_form(self, arguments: usize) -> u8 {
        if self.specializes_calls() { arguments.min(MANY_ARGUMENTS.into()) as u8 } else { MANY_ARGUMENTS }
    }
}

/// An operation in one of its forms: what a handler implements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opcode(pub Op, pub u8);

impl std::fmt::Display for Opcode {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:?}/{}", self.0, self.1)
    }
}
