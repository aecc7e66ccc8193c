//! A decoded instruction, and the types of its operands.

use crate::Kind;

/// An instruction. A bare `u16` is a local variable for `Load`, `Store`, `Increment` and `Ret`, a target for
/// branches, and a constant pool index elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bytecode<'a> {
    Nop,
    /// `aconst_null`.
    Null,
    /// `iconst_<i>`, `bipush` and `sipush`.
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// `ldc` and `ldc_w`.
    Ldc(u16),
    /// `ldc2_w`.
    Ldc2(u16),
    Load(Kind, u16),
    Store(Kind, u16),
    /// `Kind::Byte` serves arrays of `boolean` too.
    ArrayLoad(Kind),
    ArrayStore(Kind),
    Pop,
    Pop2,
    Dup,
    DupX1,
    DupX2,
    Dup2,
    Dup2X1,
    Dup2X2,
    Swap,
    /// Takes two operands of this kind, except that a shift's distance is an `int`.
    Arithmetic(Operator, Kind),
    Negate(Kind),
    /// `iinc`.
    Increment(u16, i16),
    /// From the first kind to the second, which may be `Byte`, `Char` or `Short`.
    Convert(Kind, Kind),
    /// `lcmp`, `fcmp<op>` and `dcmp<op>`, with the result for NaN: -1, 1, or 0 for `lcmp`.
    Compare(Kind, i8),
    /// Compares an `int` with zero.
    If(Condition, u16),
    /// `if_icmp<cond>` (`Kind::Int`) and `if_acmp<cond>` (`Kind::Reference`).
    IfCompare(Condition, Kind, u16),
    IfNull(u16),
    IfNonNull(u16),
    Goto(u16),
    Jsr(u16),
    Ret(u16),
    Switch(Switch<'a>),
    /// `Kind::Void` for `return`.
    Return(Kind),
    GetStatic(u16),
    PutStatic(u16),
    GetField(u16),
    PutField(u16),
    InvokeVirtual(u16),
    InvokeSpecial(u16),
    InvokeStatic(u16),
    InvokeInterface(u16),
    InvokeDynamic(u16),
    New(u16),
    NewArray(Kind),
    /// `anewarray`, with the class of the elements.
    ANewArray(u16),
    /// `multianewarray`, with the class of the array and the number of lengths on the stack.
    MultiANewArray(u16, u8),
    ArrayLength,
    Throw,
    CheckCast(u16),
    InstanceOf(u16),
    MonitorEnter,
    MonitorExit,
}

impl Bytecode<'_> {
    /// Whether the next instruction can run straight after this one. After a `jsr` it is reached by `ret`.
    #[inline]
    pub fn falls_through(&self) -> bool {
        use Bytecode::*;
        !matches!(self, Goto(_) | Jsr(_) | Ret(_) | Switch(_) | Return(_) | Throw)
    }

    /// Calls `visit` with each place that this instruction can branch to, repeats included.
    #[inline]
    pub fn for_each_target(&self, mut visit: impl FnMut(u16)) {
        use Bytecode::*;
        match *self {
            If(_, target) | IfCompare(_, _, target) | IfNull(target) | IfNonNull(target) => visit(target),
            Goto(target) | Jsr(target) => visit(target),
            Switch(switch) => {
                visit(switch.default);
                switch.cases().for_each(|(_, target)| visit(target));
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Shl,
    Shr,
    Ushr,
    And,
    Or,
    Xor,
}

impl Operator {
    #[inline]
    pub fn is_shift(self) -> bool {
        matches!(self, Self::Shl | Self::Shr | Self::Ushr)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Condition {
    Eq,
    Ne,
    Lt,
    Ge,
    Gt,
    Le,
}

impl Condition {
    /// In the order of their opcodes.
    pub const ALL: [Condition; 6] = [Self::Eq, Self::Ne, Self::Lt, Self::Ge, Self::Gt, Self::Le];

    /// The condition that holds exactly when this one does not.
    #[inline]
    pub fn negated(self) -> Condition {
        Self::ALL[self as usize ^ 1]
    }

    /// The same test with its operands exchanged.
    #[inline]
    pub fn swapped(self) -> Condition {
        [Self::Eq, Self::Ne, Self::Gt, Self::Le, Self::Lt, Self::Ge][self as usize]
    }
}

/// A `tableswitch` or `lookupswitch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch<'a> {
    pub default: u16,
    /// The first key of a `tableswitch`, whose keys are consecutive; `None` for a `lookupswitch`.
    pub low: Option<i32>,
    pub(super) bci: u16,
    pub(super) entries: &'a [u8],
}

impl<'a> Switch<'a> {
    /// Each key with its target. In verified code the keys rise.
    #[inline]
    pub fn cases(&self) -> impl ExactSizeIterator<Item = (i32, u16)> + Clone + use<'a> {
        let bci = self.bci;
        self.offsets().map(move |(key, offset)| (key, bci.wrapping_add(offset as u16)))
    }

    #[inline]
    pub(super) fn offsets(&self) -> impl ExactSizeIterator<Item = (i32, i32)> + Clone + use<'a> {
        use byteorder::{BigEndian, ByteOrder};
        let low = self.low;
        self.entries.chunks_exact(if low.is_some() { 4 } else { 8 }).enumerate().map(move |(index, entry)| match low {
            Some(low) => (low + index as i32, BigEndian::read_i32(entry)),
            None => (BigEndian::read_i32(entry), BigEndian::read_i32(&entry[4..])),
        })
    }
}
