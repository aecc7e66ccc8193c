//! Library methods that are a single instruction.

use crate::isa::Op;

/// The instruction that replaces a call, and which of the call's arguments are its inputs.
#[derive(Clone, Copy, Debug)]
pub struct Intrinsic {
    pub op: Op,
    pub arguments: &'static [usize],
    /// A volatile store, which a fence must follow.
    pub fenced: bool,
}

/// The intrinsic for a method of a boot class. `method` gives its name and descriptor.
pub fn intrinsic<'a>(class: &str, method: impl FnOnce() -> (&'a str, &'a str)) -> Option<Intrinsic> {
    use Op::*;
    if class == "jdk/internal/misc/Unsafe" {
        let (name, descriptor) = method();
        return descriptor.starts_with("(Ljava/lang/Object;J").then(|| raw_access(name))?;
    }
    // Its body is empty, so inlining it would let the object die too soon.
    if class == "java/lang/ref/Reference" {
        return (method().0 == "reachabilityFence").then_some(Intrinsic { op: Nop, arguments: &[0], fenced: false });
    }
    let class = class.strip_prefix("java/lang/").filter(|class| class.len() <= "StrictMath".len())?;
    let (name, descriptor) = method();
    let op = match (if class == "StrictMath" { "Math" } else { class }, name, descriptor) {
        ("Math", "sqrt", _) => DoubleSqrt,
        ("Math", "abs", "(I)I") => IntAbs,
        ("Math", "abs", "(J)J") => LongAbs,
        ("Math", "abs", "(D)D") => DoubleAbs,
        ("Math", "min", "(II)I") => IntMin,
        ("Math", "min", "(JJ)J") => LongMin,
        ("Math", "min", "(DD)D") => DoubleMin,
        ("Math", "max", "(II)I") => IntMax,
        ("Math", "max", "(JJ)J") => LongMax,
        ("Math", "max", "(DD)D") => DoubleMax,
        ("Math", "multiplyHigh", _) => LongMultiplyHigh,
        ("Integer", "bitCount", _) => IntBitCount,
        ("Integer", "numberOfLeadingZeros", _) => IntLeadingZeros,
        ("Integer", "numberOfTrailingZeros", _) => IntTrailingZeros,
        ("Integer", "reverseBytes", _) => IntReverseBytes,
        ("Integer", "rotateLeft", _) => IntRotateLeft,
        ("Long", "bitCount", _) => LongBitCount,
        ("Long", "numberOfLeadingZeros", _) => LongLeadingZeros,
        ("Long", "numberOfTrailingZeros", _) => LongTrailingZeros,
        ("Long", "reverseBytes", _) => LongReverseBytes,
        ("Long", "rotateLeft", _) => LongRotateLeft,
        ("Long", "compare", _) => LongCompare,
        ("Float", "floatToRawIntBits" | "intBitsToFloat", _) => Move,
        ("Double", "doubleToRawLongBits" | "longBitsToDouble", _) => Move,
        ("Object", "getClass", _) => GetClass,
        ("Thread", "currentThread" | "currentCarrierThread", _) => CurrentThread,
        _ => return None,
    };
    let count = op.spec().inputs.iter().filter(|&&input| input != crate::isa::Input::None).count();
    Some(Intrinsic { op, arguments: &[0, 1][..count], fenced: false })
}

/// The accesses of `Unsafe` by object and offset. Argument 0 is the `Unsafe` itself.
fn raw_access(name: &str) -> Option<Intrinsic> {
    use Op::*;
    let plain = ["Volatile", "Acquire", "Release", "Opaque"].iter().find_map(|mode| name.strip_suffix(mode));
    let (op, arguments): (Op, &[usize]) = match plain.unwrap_or(name) {
        "getByte" => (RawGetByte, &[1, 2]),
        "getChar" => (RawGetChar, &[1, 2]),
        "getShort" => (RawGetShort, &[1, 2]),
        "getInt" | "getFloat" | "getReference" => (RawGetInt, &[1, 2]),
        "getLong" => (RawGetLong, &[1, 2]),
        "putByte" => (RawPutByte, &[3, 2, 1]),
        "putChar" | "putShort" => (RawPutShort, &[3, 2, 1]),
        "putInt" | "putFloat" => (RawPutInt, &[3, 2, 1]),
        "putLong" => (RawPutLong, &[3, 2, 1]),
        "putReference" => (RawPutReference, &[3, 2, 1]),
        "compareAndSetInt" => (CompareAndSetInt, &[1, 2, 3, 4]),
        "compareAndSetLong" => (CompareAndSetLong, &[1, 2, 3, 4]),
        "compareAndSetReference" => (CompareAndSetReference, &[1, 2, 3, 4]),
        _ => return None,
    };
    Some(Intrinsic { op, arguments, fenced: name.starts_with("put") && name.ends_with("Volatile") })
}
