//! From bytes to a [`Bytecode`].

use super::instruction::{Bytecode, Condition, Operator, Switch};
use super::opcode::*;
use crate::{Kind, Reader, Truncated};
use std::fmt;

/// Why the bytes at an index are not an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Truncated,
    IllegalOpcode,
    IllegalWide,
    IllegalArrayType,
    IllegalSwitch,
    TargetOutsideCode,
}

impl From<Truncated> for DecodeError {
    fn from(_: Truncated) -> Self {
        Self::Truncated
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Truncated => "Bad instruction: the code stops in the middle of it",
            Self::IllegalOpcode => "Bad instruction",
            Self::IllegalWide => "Bad wide instruction",
            Self::IllegalArrayType => "Illegal newarray instruction",
            Self::IllegalSwitch => "Bad switch instruction",
            Self::TargetOutsideCode => "Illegal target of jump or branch",
        })
    }
}

impl std::error::Error for DecodeError {}

/// The kinds in the order in which every family of opcodes lists them.
pub(crate) const KINDS: [Kind; 8] =
    [Kind::Int, Kind::Long, Kind::Float, Kind::Double, Kind::Reference, Kind::Byte, Kind::Char, Kind::Short];

/// The element types of `newarray`, from `atype` 4 on.
pub(crate) const ARRAY_TYPES: [Kind; 8] =
    [Kind::Boolean, Kind::Char, Kind::Float, Kind::Double, Kind::Byte, Kind::Short, Kind::Int, Kind::Long];

/// Decodes the instruction at `bci`, and says where the next one starts. Its targets lie inside `code`, though not
/// always at the start of an instruction: that is for the verifier to check.
#[inline(always)]
pub fn decode(code: &[u8], bci: usize) -> Result<(Bytecode<'_>, usize), DecodeError> {
    use Bytecode::*;
    use Operator::*;
    let mut operands = Reader::at(code, bci);
    let opcode = operands.u1()?;
    // The opcode's place in the family that starts at `first`.
    let nth = |first: u8| usize::from(opcode - first);
    let near = |offset: u16| target(code, bci, (offset as i16).into());
    let bytecode = match opcode {
        NOP => Nop,
        ACONST_NULL => Null,
        ICONST_M1..=ICONST_5 => Int(nth(ICONST_M1) as i32 - 1),
        LCONST_0..=LCONST_1 => Long(nth(LCONST_0) as i64),
        FCONST_0..=FCONST_2 => Float(nth(FCONST_0) as f32),
        DCONST_0..=DCONST_1 => Double(nth(DCONST_0) as f64),
        BIPUSH => Int((operands.u1()? as i8).into()),
        SIPUSH => Int((operands.u2()? as i16).into()),
        LDC => Ldc(operands.u1()?.into()),
        LDC_W => Ldc(operands.u2()?),
        LDC2_W => Ldc2(operands.u2()?),
        ILOAD..=ALOAD => Load(KINDS[nth(ILOAD)], operands.u1()?.into()),
        ILOAD_0..=ALOAD_3 => Load(KINDS[nth(ILOAD_0) / 4], nth(ILOAD_0) as u16 % 4),
        IALOAD..=SALOAD => ArrayLoad(KINDS[nth(IALOAD)]),
        ISTORE..=ASTORE => Store(KINDS[nth(ISTORE)], operands.u1()?.into()),
        ISTORE_0..=ASTORE_3 => Store(KINDS[nth(ISTORE_0) / 4], nth(ISTORE_0) as u16 % 4),
        IASTORE..=SASTORE => ArrayStore(KINDS[nth(IASTORE)]),
        POP => Pop,
        POP2 => Pop2,
        DUP => Dup,
        DUP_X1 => DupX1,
        DUP_X2 => DupX2,
        DUP2 => Dup2,
        DUP2_X1 => Dup2X1,
        DUP2_X2 => Dup2X2,
        SWAP => Swap,
        IADD..=DREM => Arithmetic([Add, Sub, Mul, Div, Rem][nth(IADD) / 4], KINDS[nth(IADD) % 4]),
        INEG..=DNEG => Negate(KINDS[nth(INEG)]),
        ISHL..=LXOR => Arithmetic([Shl, Shr, Ushr, And, Or, Xor][nth(ISHL) / 2], KINDS[nth(ISHL) % 2]),
        IINC => Increment(operands.u1()?.into(), (operands.u1()? as i8).into()),
        I2L..=D2F => {
            // Each of the four kinds converts to the three others.
            let (from, to) = (nth(I2L) / 3, nth(I2L) % 3);
            Convert(KINDS[from], KINDS[to + usize::from(to >= from)])
        }
        I2B..=I2S => Convert(Kind::Int, KINDS[5 + nth(I2B)]),
        LCMP => Compare(Kind::Long, 0),
        FCMPL..=DCMPG => Compare(KINDS[2 + nth(FCMPL) / 2], [-1, 1][nth(FCMPL) % 2]),
        IFEQ..=IFLE => If(Condition::ALL[nth(IFEQ)], near(operands.u2()?)?),
        IF_ICMPEQ..=IF_ICMPLE => IfCompare(Condition::ALL[nth(IF_ICMPEQ)], Kind::Int, near(operands.u2()?)?),
        IF_ACMPEQ..=IF_ACMPNE => IfCompare(Condition::ALL[nth(IF_ACMPEQ)], Kind::Reference, near(operands.u2()?)?),
        IFNULL => IfNull(near(operands.u2()?)?),
        IFNONNULL => IfNonNull(near(operands.u2()?)?),
        GOTO => Goto(near(operands.u2()?)?),
        JSR => Jsr(near(operands.u2()?)?),
        GOTO_W => Goto(target(code, bci, operands.u4()? as i32)?),
        JSR_W => Jsr(target(code, bci, operands.u4()? as i32)?),
        RET => Ret(operands.u1()?.into()),
        TABLESWITCH | LOOKUPSWITCH => return switch(code, bci),
        IRETURN..=ARETURN => Return(KINDS[nth(IRETURN)]),
        RETURN => Return(Kind::Void),
        GETSTATIC => GetStatic(operands.u2()?),
        PUTSTATIC => PutStatic(operands.u2()?),
        GETFIELD => GetField(operands.u2()?),
        PUTFIELD => PutField(operands.u2()?),
        INVOKEVIRTUAL => InvokeVirtual(operands.u2()?),
        INVOKESPECIAL => InvokeSpecial(operands.u2()?),
        INVOKESTATIC => InvokeStatic(operands.u2()?),
        // The last two bytes of these add nothing to the first two.
        INVOKEINTERFACE => InvokeInterface((operands.u4()? >> 16) as u16),
        INVOKEDYNAMIC => InvokeDynamic((operands.u4()? >> 16) as u16),
        NEW => New(operands.u2()?),
        NEWARRAY => {
            let atype = usize::from(operands.u1()?);
            NewArray(*ARRAY_TYPES.get(atype.wrapping_sub(4)).ok_or(DecodeError::IllegalArrayType)?)
        }
        ANEWARRAY => ANewArray(operands.u2()?),
        MULTIANEWARRAY => MultiANewArray(operands.u2()?, operands.u1()?),
        ARRAYLENGTH => ArrayLength,
        ATHROW => Throw,
        CHECKCAST => CheckCast(operands.u2()?),
        INSTANCEOF => InstanceOf(operands.u2()?),
        MONITORENTER => MonitorEnter,
        MONITOREXIT => MonitorExit,
        WIDE => match operands.u1()? {
            load @ ILOAD..=ALOAD => Load(KINDS[usize::from(load - ILOAD)], operands.u2()?),
            store @ ISTORE..=ASTORE => Store(KINDS[usize::from(store - ISTORE)], operands.u2()?),
            IINC => Increment(operands.u2()?, operands.u2()? as i16),
            RET => Ret(operands.u2()?),
            _ => return Err(DecodeError::IllegalWide),
        },
        _ => return Err(DecodeError::IllegalOpcode),
    };
    Ok((bytecode, operands.position()))
}

/// Each instruction with its index, up to the end of the code or the first bytes that are no instruction.
pub fn instructions(code: &[u8]) -> impl Iterator<Item = (u16, Bytecode<'_>)> {
    let mut bci = 0;
    std::iter::from_fn(move || {
        let (bytecode, next) = decode(code, bci).ok()?;
        Some((std::mem::replace(&mut bci, next) as u16, bytecode))
    })
}

#[inline]
fn target(code: &[u8], bci: usize, offset: i32) -> Result<u16, DecodeError> {
    let target = bci.wrapping_add_signed(offset as isize);
    if target < code.len() { Ok(target as u16) } else { Err(DecodeError::TargetOutsideCode) }
}

fn switch(code: &[u8], bci: usize) -> Result<(Bytecode<'_>, usize), DecodeError> {
    let mut operands = Reader::at(code, (bci + 1).next_multiple_of(4));
    let default = target(code, bci, operands.u4()? as i32)?;
    let first = operands.u4()? as i32;
    let (low, length) = if code[bci] == TABLESWITCH {
        let high = operands.u4()? as i32;
        if high < first {
            return Err(DecodeError::IllegalSwitch);
        }
        (Some(first), (i64::from(high) - i64::from(first) + 1) * 4)
    } else {
        (None, i64::from(first) * 8)
    };
    let entries = operands.take(usize::try_from(length).map_err(|_| DecodeError::IllegalSwitch)?)?;
    let switch = Switch { default, low, bci: bci as u16, entries };
    for (_, offset) in switch.offsets() {
        target(code, bci, offset)?;
    }
    Ok((Bytecode::Switch(switch), operands.position()))
}
