//! How operations relate to each other, and which one serves a kind of value.

use classfile::Kind;

use super::{Op, Properties};

/// The other one of the pair that has this operation, if any has.
macro_rules! partner {
    ($op:expr; $($one:ident $other:ident,)*) => {
        match $op {
            $(Op::$one => Some(Op::$other), Op::$other => Some(Op::$one),)*
            _ => None,
        }
    };
}

impl Op {
    /// The branch that is taken exactly when this one is not.
    pub fn negated(self) -> Option<Self> {
        partner! { self;
            IfIntEq IfIntNe, IfIntLt IfIntGe, IfIntGt IfIntLe,
            LoopIfEq LoopIfNe, LoopIfLt LoopIfGe, LoopIfGt LoopIfLe,
            IfLongEq IfLongNe, IfLongLt IfLongGe, IfLongGt IfLongLe,
            IfDoubleEq IfDoubleNe, IfDoubleLt IfDoubleNotLt, IfDoubleGt IfDoubleNotGt,
            IfDoubleLe IfDoubleNotLe, IfDoubleGe IfDoubleNotGe,
            IfClass IfNotClass,
        }
    }

    /// The operation that gives the same with its inputs exchanged.
    pub fn swapped(self) -> Option<Self> {
        use Op::*;
        let is_equality = matches!(self, IfIntEq | IfIntNe | IfLongEq | IfLongNe | IfDoubleEq | IfDoubleNe);
        if is_equality || self.is(Properties::COMMUTES) {
            return Some(self);
        }
        partner! { self;
            IfIntLt IfIntGt, IfIntLe IfIntGe,
            IfLongLt IfLongGt, IfLongLe IfLongGe,
            IfDoubleLt IfDoubleGt, IfDoubleLe IfDoubleGe, IfDoubleNotLt IfDoubleNotGt, IfDoubleNotLe IfDoubleNotGe,
        }
    }

    /// For `>` and `<=` on integers: the comparison that gives the same with a second input that is one more.
    pub fn against_successor(self) -> Option<Self> {
        match self {
            Op::IfIntGt => Some(Op::IfIntGe),
            Op::IfIntLe => Some(Op::IfIntLt),
            Op::IfLongGt => Some(Op::IfLongGe),
            Op::IfLongLe => Some(Op::IfLongLt),
            _ => None,
        }
    }

    /// The comparison that also polls for a safepoint when it is taken. Only those of `int`s have one.
    pub fn polling(self) -> Option<Self> {
        match self {
            Op::IfIntEq => Some(Op::LoopIfEq),
            Op::IfIntNe => Some(Op::LoopIfNe),
            Op::IfIntLt => Some(Op::LoopIfLt),
            Op::IfIntGe => Some(Op::LoopIfGe),
            Op::IfIntGt => Some(Op::LoopIfGt),
            Op::IfIntLe => Some(Op::LoopIfLe),
            _ => None,
        }
    }

    /// The load that gives back the very value that this store was given. A narrow store has none.
    pub fn reloading(self) -> Option<Self> {
        match self {
            Op::PutFieldInt | Op::PutFieldReference => Some(Op::GetFieldInt),
            Op::PutFieldLong => Some(Op::GetFieldLong),
            Op::PutFieldDouble => Some(Op::GetFieldDouble),
            Op::PutStaticInt | Op::PutStaticReference => Some(Op::GetStaticInt),
            Op::PutStaticLong => Some(Op::GetStaticLong),
            _ => None,
        }
    }

    /// The store that writes the arrays from which this loads values of a kind.
    pub fn element_store(self, kind: Kind) -> Option<Self> {
        match self {
            Op::LoadByte => Some(Op::StoreByte),
            Op::LoadChar | Op::LoadShort => Some(Op::StoreShort),
            Op::LoadInt if kind == Kind::Reference => Some(Op::StoreReference),
            Op::LoadInt => Some(Op::StoreInt),
            Op::LoadLong => Some(Op::StoreLong),
            Op::LoadDouble => Some(Op::StoreDouble),
            _ => None,
        }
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
