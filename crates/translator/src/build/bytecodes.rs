//! What each bytecode becomes (JVMS chapter 6).

use classfile::bytecode::{Bytecode, Condition, Operator, Switch};
use classfile::{Constant, Kind, descriptor, tag};
use smallvec::SmallVec;

use super::{Builder, return_kind, returning};
use crate::Untranslatable;
use crate::graph::{Operand, Reg};
use crate::isa::Op;

impl Builder<'_> {
    #[inline]
    pub(super) fn translate(&mut self, bytecode: Bytecode<'_>, next: u16) -> Result<(), Untranslatable> {
        use Kind::{Double, Float, Int, Long, Reference, Void};
        let zero = Operand::Const(0);
        match bytecode {
            Bytecode::Nop => {}
            Bytecode::Null => self.stack.push(zero, Reference),
            Bytecode::Int(value) => self.stack.push(Operand::int(value), Int),
            Bytecode::Long(value) => self.stack.push(Operand::Const(value as u64), Long),
            Bytecode::Float(value) => self.stack.push(Operand::Const(value.to_bits().into()), Float),
            Bytecode::Double(value) => self.stack.push(Operand::Const(value.to_bits()), Double),
            Bytecode::Ldc(index) | Bytecode::Ldc2(index) => return self.load_constant(index),

            // A move of its own lets `maps::check` see the load.
            Bytecode::Load(Reference, local) if self.source.unverified => {
                self.produce(Op::Move, &[Operand::Reg(self.local(local))], Reference);
            }
            Bytecode::Load(kind, local) => self.stack.push(Operand::Reg(self.local(local)), kind),
            Bytecode::Store(kind, local) => {
                let (value, reg) = (self.pop(kind)?, self.local(local));
                self.preserve(reg, Some(value))?;
                if !self.redirect(value, reg) {
                    self.copy(reg, value, kind);
                }
            }
            Bytecode::Increment(local, by) => {
                let reg = self.local(local);
                self.preserve(reg, None)?;
                let inputs = [Operand::Reg(reg), Operand::int(by.into())];
                self.emit(self.instruction(Op::IntAdd, &inputs).giving(Some(reg), Int));
            }

            Bytecode::Pop => self.stack.discard(1)?,
            Bytecode::Pop2 => self.stack.discard(2)?,
            Bytecode::Dup => self.stack.duplicate(1, 0)?,
            Bytecode::DupX1 => self.stack.duplicate(1, 1)?,
            Bytecode::DupX2 => self.stack.duplicate(1, 2)?,
            Bytecode::Dup2 => self.stack.duplicate(2, 0)?,
            Bytecode::Dup2X1 => self.stack.duplicate(2, 1)?,
            Bytecode::Dup2X2 => self.stack.duplicate(2, 2)?,
            Bytecode::Swap => self.stack.duplicate(1, 1).and_then(|()| self.stack.discard(1))?,

            Bytecode::Arithmetic(operator, kind) => {
                let right = if operator.is_shift() { Int } else { kind };
                self.operate(arithmetic(operator, kind), &[kind, right], kind)?;
            }
            Bytecode::Negate(kind) => {
                self.operate(by_kind(kind, [Op::IntNeg, Op::LongNeg, Op::FloatNeg, Op::DoubleNeg]), &[kind], kind)?;
            }
            Bytecode::Convert(from, to) => self.operate(conversion(from, to), &[from], to)?,
            Bytecode::Compare(kind, nan) => {
                let first = by_kind(kind, [Op::LongCompare, Op::LongCompare, Op::FloatCompareL, Op::DoubleCompareL]);
                self.operate(first.offset(usize::from(nan > 0)), &[kind, kind], Int)?;
            }

            Bytecode::If(condition, target) => {
                let value = self.pop(Int)?;
                let (op, inputs) = self.fuse_comparison(value, condition).unwrap_or((if_int(condition), [value, zero]));
                self.branch(self.instruction(op, &inputs), [target, next])?;
            }
            Bytecode::IfCompare(condition, kind, target) => {
                let inputs = self.pop_all(&[kind, kind])?;
                self.branch(self.instruction(if_int(condition), &inputs), [target, next])?;
            }
            Bytecode::IfNull(target) | Bytecode::IfNonNull(target) => {
                let op = if matches!(bytecode, Bytecode::IfNull(_)) { Op::IfIntEq } else { Op::IfIntNe };
                let value = self.pop(Reference)?;
                self.branch(self.instruction(op, &[value, zero]), [target, next])?;
            }
            Bytecode::Goto(target) => self.goto(target)?,
            Bytecode::Jsr(target) => self.call_subroutine(target, next)?,
            Bytecode::Ret(local) => self.leave_subroutine(local)?,
            Bytecode::Switch(switch) => self.switch(switch)?,
            Bytecode::Return(kind) => self.leave(kind)?,
            Bytecode::Throw => self.operate(Op::Throw, &[Reference], Void)?,

            Bytecode::ArrayLength => self.operate(Op::ArrayLength, &[Reference], Int)?,
            Bytecode::ArrayLoad(kind) => self.operate(array_access(kind).0, &[Reference, Int], kind)?,
            Bytecode::ArrayStore(kind) => {
                let inputs = [self.pop(kind)?, self.pop(Int)?, self.pop(Reference)?];
                self.produce(array_access(kind).1, &inputs, Void);
            }
            Bytecode::GetStatic(index) => self.produce(Op::LinkValue, &[], self.field_kind(index)?),
            Bytecode::PutStatic(index) => self.operate(Op::LinkPutStatic, &[self.field_kind(index)?], Void)?,
            Bytecode::GetField(index) => self.operate(Op::LinkUnary, &[Reference], self.field_kind(index)?)?,
            Bytecode::PutField(index) => {
                let inputs = [self.pop(self.field_kind(index)?)?, self.pop(Reference)?];
                self.produce(Op::LinkPutField, &inputs, Void);
            }

            Bytecode::InvokeVirtual(index) | Bytecode::InvokeSpecial(index) | Bytecode::InvokeInterface(index) => {
                self.invoke(index, true, matches!(bytecode, Bytecode::InvokeVirtual(_)) && self.needs_appendix(index))?;
            }
            Bytecode::InvokeStatic(index) => self.invoke(index, false, false)?,
            Bytecode::InvokeDynamic(index) => self.invoke(index, false, true)?,

            Bytecode::New(_) => self.produce(Op::LinkValue, &[], Reference),
            Bytecode::NewArray(_) | Bytecode::ANewArray(_) => self.operate(Op::LinkUnary, &[Int], Reference)?,
            Bytecode::MultiANewArray(_, 0) => return Err("Illegal dimension in multianewarray instruction"),
            Bytecode::MultiANewArray(_, count) => {
                self.operate(Op::LinkMultiArray, &vec![Int; count.into()], Reference)?
            }
            Bytecode::InstanceOf(_) => self.operate(Op::LinkUnary, &[Reference], Int)?,
            Bytecode::CheckCast(_) => {
                let object = self.pop(Reference)?;
                self.produce(Op::LinkUnary, &[object], Void);
                self.stack.push(object, Reference);
            }
            Bytecode::MonitorEnter => self.operate(Op::MonitorEnter, &[Reference], Void)?,
            Bytecode::MonitorExit => self.operate(Op::MonitorExit, &[Reference], Void)?,
        }
        Ok(())
    }

    fn local(&self, index: u16) -> Reg {
        self.built.locals[usize::from(index)].expect("the survey numbered every variable")
    }

    fn pop_all(&mut self, kinds: &[Kind]) -> Result<SmallVec<[Operand; 8]>, Untranslatable> {
        let mut operands = SmallVec::from_elem(Operand::Const(0), kinds.len());
        for (operand, &kind) in operands.iter_mut().zip(kinds).rev() {
            *operand = self.pop(kind)?;
        }
        Ok(operands)
    }

    fn operate(&mut self, op: Op, inputs: &[Kind], result: Kind) -> Result<(), Untranslatable> {
        self.pop_all(inputs).map(|inputs| self.produce(op, &inputs, result))
    }

    fn load_constant(&mut self, index: u16) -> Result<(), Untranslatable> {
        let file = self.source.file;
        let literal = match file.constant(index) {
            Constant::Integer(value) => Bytecode::Int(value),
            Constant::Float(value) => Bytecode::Float(value),
            Constant::Long(value) => Bytecode::Long(value),
            Constant::Double(value) => Bytecode::Double(value),
            _ => {
                let kind = match file.tag(index) {
                    tag::DYNAMIC => Kind::of(file.member_descriptor(index)),
                    tag::STRING | tag::CLASS | tag::METHOD_TYPE | tag::METHOD_HANDLE => Kind::Reference,
                    _ => return Err("Illegal type at constant pool entry"),
                };
                self.produce(Op::LinkValue, &[], kind);
                return Ok(());
            }
        };
        self.translate(literal, 0)
    }

    fn field_kind(&self, index: u16) -> Result<Kind, Untranslatable> {
        let file = self.source.file;
        let is_field = file.tag(index) == tag::FIELDREF;
        is_field.then(|| Kind::of(file.member_descriptor(index))).ok_or("Illegal type at constant pool entry")
    }

    /// Whether the method may be signature polymorphic (JVMS 2.9.3), and so take one more argument.
    fn needs_appendix(&self, index: u16) -> bool {
        let file = self.source.file;
        let Constant::Methodref { class_index, .. } = file.constant(index) else { return false };
        matches!(file.class_name(class_index), "java/lang/invoke/MethodHandle" | "java/lang/invoke/VarHandle")
            && file.member_ref(index).name != "invokeBasic"
    }

    /// A method that takes no appendix is passed a null, which it never sees.
    fn invoke(&mut self, index: u16, has_receiver: bool, has_appendix: bool) -> Result<(), Untranslatable> {
        let file = self.source.file;
        if !matches!(file.tag(index), tag::METHODREF | tag::INTERFACE_METHODREF | tag::INVOKE_DYNAMIC) {
            return Err("Illegal type at constant pool entry");
        }
        let mut kinds: SmallVec<[Kind; 16]> = has_receiver.then_some(Kind::Reference).into_iter().collect();
        let mut parameters = descriptor::parameters(file.member_descriptor(index));
        kinds.extend(parameters.by_ref().map(Kind::of));
        if has_appendix {
            self.produce(Op::LinkAppendix, &[], Kind::Reference);
            kinds.push(Kind::Reference);
        }
        self.operate(Op::LinkCall, &kinds, Kind::of(parameters.return_type()))
    }

    /// If `value` has just come from `lcmp` or `dcmp<op>`, the branch makes that comparison itself.
    fn fuse_comparison(&mut self, value: Operand, condition: Condition) -> Option<(Op, [Operand; 2])> {
        use {Condition::*, Op::*};
        let reg = value.reg().filter(|&reg| self.stack.is_temporary(reg) && !self.stack.mentions(reg))?;
        let code = &mut self.built.graph[self.block].code;
        let last = code.last().filter(|last| last.result == Some(reg))?;
        let op = match (last.op, condition) {
            (LongCompare, _) => IfLongEq.offset(condition as usize),
            (DoubleCompareL | DoubleCompareG, Eq) => IfDoubleEq,
            (DoubleCompareL | DoubleCompareG, Ne) => IfDoubleNe,
            (DoubleCompareL, Lt) => IfDoubleNotGe,
            (DoubleCompareL, Le) => IfDoubleNotGt,
            (DoubleCompareL, Gt) => IfDoubleGt,
            (DoubleCompareL, Ge) => IfDoubleGe,
            (DoubleCompareG, Lt) => IfDoubleLt,
            (DoubleCompareG, Le) => IfDoubleLe,
            (DoubleCompareG, Gt) => IfDoubleNotLe,
            (DoubleCompareG, Ge) => IfDoubleNotLt,
            _ => return None,
        };
        code.pop().map(|last| (op, [last.inputs[0], last.inputs[1]]))
    }

    fn switch(&mut self, switch: Switch<'_>) -> Result<(), Untranslatable> {
        let keys = switch.cases().map(|(key, _)| Operand::int(key));
        let inputs: Vec<_> = std::iter::once(self.pop(Kind::Int)?).chain(keys).collect();
        let op = if switch.low.is_some() { Op::TableSwitch } else { Op::LookupSwitch };
        let targets = std::iter::once(switch.default).chain(switch.cases().map(|(_, target)| target));
        self.branch(self.instruction(op, &inputs), targets)
    }

    fn leave(&mut self, kind: Kind) -> Result<(), Untranslatable> {
        let declared = return_kind(self.source);
        if (declared == Kind::Reference) != (kind == Kind::Reference)
            || (declared == Kind::Void) != (kind == Kind::Void)
        {
            return Err("Wrong return type in function");
        }
        // `ireturn` narrows its value to the return type. A Java compiler has seen to that already.
        if kind == Kind::Int && declared.size() < 4 && !self.source.trusted {
            match self.pop(kind)? {
                value @ Operand::Const(0 | 1) => self.stack.push(value, kind),
                value if declared == Kind::Boolean => self.produce(Op::IntAnd, &[value, Operand::int(1)], kind),
                value => self.produce(conversion(kind, declared), &[value], kind),
            }
        }
        let value = (kind != Kind::Void).then(|| self.pop(kind)).transpose()?;
        // An object is finalizable only once `Object`'s constructor has completed (JLS 12.6).
        let (file, member) = (self.source.file, self.source.member);
        if file.super_class == 0 && file.utf8(member.name_index) == "<init>" {
            self.produce(Op::RegisterFinalizer, &[Operand::Reg(self.local(0))], Kind::Void);
        }
        if let Some((object, _)) = self.lock {
            // In a block of its own, since no handler of the method covers it.
            let exit = self.new_block(Vec::new());
            self.built.graph[self.block].goto(exit, self.site);
            self.built.graph.order.push(exit);
            self.block = exit;
            self.produce(Op::MonitorExit, &[Operand::Reg(object)], Kind::Void);
        }
        self.emit(returning(value, kind, self.site));
        Ok(())
    }
}

fn if_int(condition: Condition) -> Op {
    Op::IfIntEq.offset(condition as usize)
}

fn by_kind(kind: Kind, [int, long, float, double]: [Op; 4]) -> Op {
    match kind {
        Kind::Long => long,
        Kind::Float => float,
        Kind::Double => double,
        _ => int,
    }
}

fn arithmetic(operator: Operator, kind: Kind) -> Op {
    use Op::*;
    let integral = |int, long| [int, long, int, long];
    let choices = match operator {
        Operator::Add => [IntAdd, LongAdd, FloatAdd, DoubleAdd],
        Operator::Sub => [IntSub, LongSub, FloatSub, DoubleSub],
        Operator::Mul => [IntMul, LongMul, FloatMul, DoubleMul],
        Operator::Div => [IntDiv, LongDiv, FloatDiv, DoubleDiv],
        Operator::Rem => [IntRem, LongRem, FloatRem, DoubleRem],
        Operator::Shl => integral(IntShl, LongShl),
        Operator::Shr => integral(IntShr, LongShr),
        Operator::Ushr => integral(IntUshr, LongUshr),
        Operator::And => integral(IntAnd, LongAnd),
        Operator::Or => integral(IntOr, LongOr),
        Operator::Xor => integral(IntXor, LongXor),
    };
    by_kind(kind, choices)
}

fn conversion(from: Kind, to: Kind) -> Op {
    use Op::*;
    match to {
        Kind::Byte => IntToByte,
        Kind::Char => IntToChar,
        Kind::Short => IntToShort,
        Kind::Long => by_kind(from, [IntToLong, Move, FloatToLong, DoubleToLong]),
        Kind::Float => by_kind(from, [IntToFloat, LongToFloat, Move, DoubleToFloat]),
        Kind::Double => by_kind(from, [IntToDouble, LongToDouble, FloatToDouble, Move]),
        _ => by_kind(from, [Move, LongToInt, FloatToInt, DoubleToInt]),
    }
}

/// The load and the store.
fn array_access(element: Kind) -> (Op, Op) {
    match element {
        Kind::Boolean | Kind::Byte => (Op::LoadByte, Op::StoreByte),
        Kind::Char => (Op::LoadChar, Op::StoreShort),
        Kind::Short => (Op::LoadShort, Op::StoreShort),
        Kind::Long => (Op::LoadLong, Op::StoreLong),
        Kind::Double => (Op::LoadDouble, Op::StoreDouble),
        Kind::Reference => (Op::LoadInt, Op::StoreReference),
        _ => (Op::LoadInt, Op::StoreInt),
    }
}
