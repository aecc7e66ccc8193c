//! What each instruction does to the depth of the operand stack.

use super::instruction::Bytecode;
use crate::{Kind, descriptor};

/// Units taken off the operand stack and units then put on it. A `long` or `double` is two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackEffect {
    pub pops: usize,
    pub pushes: usize,
}

impl Bytecode<'_> {
    /// `member_descriptor` gives the descriptor of the field, method or call site at a constant pool index.
    pub fn stack_effect<'d>(&self, member_descriptor: impl Fn(u16) -> &'d str) -> StackEffect {
        use Bytecode::*;
        let size = |kind: Kind| usize::from(kind.slots());
        let field = |index| size(Kind::of(member_descriptor(index)));
        let call = |index, receiver: usize| {
            let method = member_descriptor(index);
            (receiver + descriptor::parameter_slots(method), size(Kind::of(descriptor::return_type(method))))
        };
        let (pops, pushes) = match *self {
            Nop | Increment(..) | Goto(_) | Ret(_) => (0, 0),
            Null | Int(_) | Float(_) | Ldc(_) | Jsr(_) | New(_) => (0, 1),
            Long(_) | Double(_) | Ldc2(_) => (0, 2),
            Load(kind, _) => (0, size(kind)),
            Store(kind, _) | Return(kind) => (size(kind), 0),
            ArrayLoad(kind) => (2, size(kind)),
            ArrayStore(kind) => (2 + size(kind), 0),
            Pop | If(..) | IfNull(_) | IfNonNull(_) | Switch(_) | Throw | MonitorEnter | MonitorExit => (1, 0),
            Pop2 | IfCompare(..) => (2, 0),
            Dup => (1, 2),
            DupX1 => (2, 3),
            DupX2 => (3, 4),
            Dup2 => (2, 4),
            Dup2X1 => (3, 5),
            Dup2X2 => (4, 6),
            Swap => (2, 2),
            Arithmetic(operator, kind) if operator.is_shift() => (size(kind) + 1, size(kind)),
            Arithmetic(_, kind) => (2 * size(kind), size(kind)),
            Negate(kind) => (size(kind), size(kind)),
            Convert(from, to) => (size(from), size(to)),
            Compare(kind, _) => (2 * size(kind), 1),
            GetStatic(index) => (0, field(index)),
            PutStatic(index) => (field(index), 0),
            GetField(index) => (1, field(index)),
            PutField(index) => (1 + field(index), 0),
            InvokeVirtual(index) | InvokeSpecial(index) | InvokeInterface(index) => call(index, 1),
            InvokeStatic(index) | InvokeDynamic(index) => call(index, 0),
            NewArray(_) | ANewArray(_) | ArrayLength | CheckCast(_) | InstanceOf(_) => (1, 1),
            MultiANewArray(_, dimensions) => (dimensions.into(), 1),
        };
        StackEffect { pops, pushes }
    }
}
