//! Library methods that are a single instruction.

use crate::isa::{Input, Op};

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
    match class {
        "jdk/internal/misc/Unsafe" => {
            let (name, descriptor) = method();
            if descriptor.starts_with("(Ljava/lang/Object;J") { raw_access(name) } else { None }
        }
        // The body of `reachabilityFence` is empty, so inlining it would let the object die too soon.
        "java/lang/ref/Reference" => {
            let (name, _) = method();
            (name == "reachabilityFence").then_some(Intrinsic { op: Op::Nop, arguments: &[0], fenced: false })
        }
        _ => {
            let class = class.strip_prefix("java/lang/")?;
            // This spares most classes the decoding of a name.
            if class.len() > "StrictMath".len() {
                return None;
            }
            let (name, descriptor) = method();
            let op = operation(class, name, descriptor)?;
            let count = op.spec().inputs.iter().filter(|&&input| input != Input::None).count();
            Some(Intrinsic { op, arguments: &[0, 1][..count], fenced: false })
        }
    }
}

/// The operation that does the work of a method in `java.lang`, with the same inputs.
fn operation(class: &str, name: &str, descriptor: &str) -> Option<Op> {
    use Op::*;
    let op = match (class, name, descriptor) {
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
        ("Math", "sin", _) => DoubleSin,
        ("Math", "cos", _) => DoubleCos,
        ("Math", "exp", _) => DoubleExp,
        ("Math", "log", _) => DoubleLog,
        ("Math", "pow", _) => DoublePow,
        // Its other functions are fixed to the last bit, and are not those of `Math`.
        ("StrictMath", "sqrt" | "abs" | "min" | "max" | "multiplyHigh", _) => operation("Math", name, descriptor)?,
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
        ("Float", "floatToFloat16", _) => FloatToHalf,
        ("Float", "float16ToFloat", _) => HalfToFloat,
        ("Double", "doubleToRawLongBits" | "longBitsToDouble", _) => Move,
        ("Object", "getClass", _) => GetClass,
        // It only stands in front of the call.
        ("Object", "notify" | "notifyAll", _) => NotifyIsIdle,
        ("Thread", "currentThread", _) => CurrentThread,
        ("Thread", "currentCarrierThread", _) => CarrierThread,
        _ => return None,
    };
    Some(op)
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

#[cfg(test)]
mod tests {
    use super::intrinsic;

    fn shown(class: &str, name: &str, descriptor: &str) -> String {
        let Some(found) = intrinsic(class, || (name, descriptor)) else { return "a call".to_owned() };
        format!("{:?} {:?}{}", found.op, found.arguments, if found.fenced { " Fence" } else { "" })
    }

    #[test]
    fn the_descriptor_picks_the_operation() {
        assert_eq!(shown("java/lang/Math", "min", "(JJ)J"), "LongMin [0, 1]");
        assert_eq!(shown("java/lang/StrictMath", "abs", "(I)I"), "IntAbs [0]");
        assert_eq!(shown("java/lang/Math", "min", "(FF)F"), "a call");
        assert_eq!(shown("java/lang/Math", "pow", "(DD)D"), "DoublePow [0, 1]");
        assert_eq!(shown("java/lang/StrictMath", "pow", "(DD)D"), "a call");
    }

    #[test]
    fn only_a_volatile_store_needs_a_fence() {
        let access = |name, descriptor| shown("jdk/internal/misc/Unsafe", name, descriptor);
        assert_eq!(access("putIntVolatile", "(Ljava/lang/Object;JI)V"), "RawPutInt [3, 2, 1] Fence");
        assert_eq!(access("putIntRelease", "(Ljava/lang/Object;JI)V"), "RawPutInt [3, 2, 1]");
        assert_eq!(access("getIntVolatile", "(Ljava/lang/Object;J)I"), "RawGetInt [1, 2]");
        assert_eq!(access("getInt", "(J)I"), "a call");
    }
}
