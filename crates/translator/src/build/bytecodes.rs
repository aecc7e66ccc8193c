//! What each bytecode becomes (JVMS chapter 6).

use classfile::bytecode::{Bytecode, Condition, Switch};
use classfile::{Constant, Kind, descriptor, tag};
use smallvec::SmallVec;

use super::builder::Builder;
use super::operations::{arithmetic, array_load, array_store, comparison, conversion, fused_branch, if_int, negation};
use crate::graph::{Instruction, Operand};
use crate::isa::Op;
use crate::source::Untranslatable;

/// What a call passes besides the parameters in its descriptor.
#[derive(Clone, Copy)]
struct Extras {
    receiver: bool,
    /// A last argument that linking supplies.
    appendix: bool,
}

impl Builder<'_> {
    /// `next` is the index of the bytecode after this one.
    #[inline]
    pub(super) fn translate(&mut self, bytecode: Bytecode<'_>, next: u16) -> Result<(), Untranslatable> {
        use Kind::{Double, Float, Int, Long, Reference, Void};
        match bytecode {
            Bytecode::Nop => {}
            Bytecode::Null => self.stack.push(Operand::ZERO, Reference),
            Bytecode::Int(value) => self.stack.push(Operand::int(value), Int),
            Bytecode::Long(value) => self.stack.push(Operand::Const(value as u64), Long),
            Bytecode::Float(value) => self.stack.push(Operand::Const(value.to_bits().into()), Float),
            Bytecode::Double(value) => self.stack.push(Operand::Const(value.to_bits()), Double),
            Bytecode::Ldc(index) | Bytecode::Ldc2(index) => return self.load_constant(index),

            // A move of its own lets `maps::check` see the load.
            Bytecode::Load(Reference, local) if self.source.unverified => {
                self.produce(Op::Move, &[Operand::Reg(self.local(local, Reference))], Reference);
            }
            Bytecode::Load(kind, local) => self.stack.push(Operand::Reg(self.local(local, kind)), kind),
            Bytecode::Store(Reference, local) => self.store(local, self.kind_of_astore())?,
            Bytecode::Store(kind, local) => self.store(local, kind)?,
            Bytecode::Increment(local, by) => {
                let reg = self.local(local, Int);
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
            Bytecode::Swap => {
                self.stack.duplicate(1, 1)?;
                self.stack.discard(1)?;
            }

            Bytecode::Arithmetic(operator, kind) => {
                let right = if operator.is_shift() { Int } else { kind };
                self.operate(arithmetic(operator, kind), &[kind, right], kind)?;
            }
            Bytecode::Negate(kind) => self.operate(negation(kind), &[kind], kind)?,
            Bytecode::Convert(from, to) => self.operate(conversion(from, to), &[from], to)?,
            Bytecode::Compare(kind, nan) => self.operate(comparison(kind, nan > 0), &[kind, kind], Int)?,

            Bytecode::If(condition, target) => {
                let value = self.pop(Int)?;
                let test = self.test_against_zero(value, condition);
                self.branch(test, [target, next])?;
            }
            Bytecode::IfCompare(condition, kind, target) => {
                let inputs = self.pop_all(&[kind, kind])?;
                self.branch(self.instruction(if_int(condition), &inputs), [target, next])?;
            }
            Bytecode::IfNull(target) | Bytecode::IfNonNull(target) => {
                let op = if matches!(bytecode, Bytecode::IfNull(_)) { Op::IfIntEq } else { Op::IfIntNe };
                let value = self.pop(Reference)?;
                self.branch(self.instruction(op, &[value, Operand::ZERO]), [target, next])?;
            }
            Bytecode::Goto(target) => self.goto(target)?,
            Bytecode::Jsr(target) => self.call_subroutine(target, next)?,
            Bytecode::Ret(local) => self.leave_subroutine(local)?,
            Bytecode::Switch(switch) => self.switch(switch)?,
            Bytecode::Return(kind) => self.leave(kind)?,
            Bytecode::Throw => self.operate(Op::Throw, &[Reference], Void)?,

            Bytecode::ArrayLength => self.operate(Op::ArrayLength, &[Reference], Int)?,
            Bytecode::ArrayLoad(kind) => self.operate(array_load(kind), &[Reference, Int], kind)?,
            Bytecode::ArrayStore(kind) => {
                let inputs = [self.pop(kind)?, self.pop(Int)?, self.pop(Reference)?];
                self.produce(array_store(kind), &inputs, Void);
            }
            Bytecode::GetStatic(index) => self.produce(Op::LinkValue, &[], self.field_kind(index)?),
            Bytecode::PutStatic(index) => self.operate(Op::LinkPutStatic, &[self.field_kind(index)?], Void)?,
            Bytecode::GetField(index) => self.operate(Op::LinkUnary, &[Reference], self.field_kind(index)?)?,
            Bytecode::PutField(index) => {
                let inputs = [self.pop(self.field_kind(index)?)?, self.pop(Reference)?];
                self.produce(Op::LinkPutField, &inputs, Void);
            }

            Bytecode::InvokeVirtual(index) => {
                self.invoke(index, Extras { receiver: true, appendix: self.needs_appendix(index) })?;
            }
            Bytecode::InvokeSpecial(index) | Bytecode::InvokeInterface(index) => {
                self.invoke(index, Extras { receiver: true, appendix: false })?;
            }
            Bytecode::InvokeStatic(index) => self.invoke(index, Extras { receiver: false, appendix: false })?,
            Bytecode::InvokeDynamic(index) => self.invoke(index, Extras { receiver: false, appendix: true })?,

            Bytecode::New(_) => self.produce(Op::LinkValue, &[], Reference),
            Bytecode::NewArray(_) | Bytecode::ANewArray(_) => self.operate(Op::LinkUnary, &[Int], Reference)?,
            Bytecode::MultiANewArray(_, 0) => return Err("Illegal dimension in multianewarray instruction"),
            Bytecode::MultiANewArray(_, count) => {
                self.operate(Op::LinkMultiArray, &vec![Int; count.into()], Reference)?
            }
            Bytecode::InstanceOf(_) => self.operate(Op::LinkTypeTest, &[Reference], Int)?,
            Bytecode::CheckCast(_) => {
                let object = self.pop(Reference)?;
                self.produce(Op::LinkTypeTest, &[object], Void);
                self.stack.push(object, Reference);
            }
            Bytecode::MonitorEnter => self.operate(Op::MonitorEnter, &[Reference], Void)?,
            Bytecode::MonitorExit => self.operate(Op::MonitorExit, &[Reference], Void)?,
        }
        Ok(())
    }

    fn store(&mut self, local: u16, kind: Kind) -> Result<(), Untranslatable> {
        let value = self.pop(kind)?;
        let reg = self.local(local, kind);
        self.preserve(reg, Some(value))?;
        self.assign(reg, value, kind);
        Ok(())
    }

    /// A number is a constant operand. Anything else must be resolved.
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
    fn invoke(&mut self, index: u16, extras: Extras) -> Result<(), Untranslatable> {
        let file = self.source.file;
        if !matches!(file.tag(index), tag::METHODREF | tag::INTERFACE_METHODREF | tag::INVOKE_DYNAMIC) {
            return Err("Illegal type at constant pool entry");
        }
        let mut kinds: SmallVec<[Kind; 16]> = extras.receiver.then_some(Kind::Reference).into_iter().collect();
        let mut parameters = descriptor::parameters(file.member_descriptor(index));
        kinds.extend(parameters.by_ref().map(Kind::of));
        if extras.appendix {
            self.produce(Op::LinkAppendix, &[], Kind::Reference);
            kinds.push(Kind::Reference);
        }
        self.operate(Op::LinkCall, &kinds, Kind::of(parameters.return_type()))
    }

    /// The branch for an `if<cond>`. If `value` has just come from `lcmp` or `dcmp<op>`, it makes that comparison itself.
    fn test_against_zero(&mut self, value: Operand, condition: Condition) -> Instruction {
        if let Some(maker) = self.maker_of(value)
            && let Some(fused) = fused_branch(maker.op, condition)
        {
            let compared = [maker.inputs[0], maker.inputs[1]];
            self.built.graph[self.block].code.pop();
            return self.instruction(fused, &compared);
        }
        self.instruction(if_int(condition), &[value, Operand::ZERO])
    }

    fn switch(&mut self, switch: Switch<'_>) -> Result<(), Untranslatable> {
        let keys = switch.cases().map(|(key, _)| Operand::int(key));
        let inputs: Vec<_> = std::iter::once(self.pop(Kind::Int)?).chain(keys).collect();
        let op = if switch.low.is_some() { Op::TableSwitch } else { Op::LookupSwitch };
        let targets = std::iter::once(switch.default).chain(switch.cases().map(|(_, target)| target));
        self.branch(self.instruction(op, &inputs), targets)
    }

    /// The return instructions.
    fn leave(&mut self, kind: Kind) -> Result<(), Untranslatable> {
        let declared = self.source.return_kind();
        let differ_in = |special: Kind| (declared == special) != (kind == special);
        if differ_in(Kind::Reference) || differ_in(Kind::Void) {
            return Err("Wrong return type in function");
        }
        // A Java compiler has narrowed the value already.
        if kind == Kind::Int && declared.size() < 4 && !self.source.trusted {
            self.narrow(declared)?;
        }
        let value = if kind == Kind::Void { None } else { Some(self.pop(kind)?) };

        // An object is finalizable only once `Object`'s constructor has completed (JLS 12.6).
        if self.source.file.super_class == 0 && self.source.name() == "<init>" {
            self.produce(Op::RegisterFinalizer, &[Operand::Reg(self.local(0, Kind::Reference))], Kind::Void);
        }
        if let Some(lock) = self.lock {
            // In a block of its own, since no handler of the method covers it.
            let exit = self.new_block(Vec::new());
            self.built.graph[self.block].goto(exit, self.site);
            self.built.graph.order.push(exit);
            self.block = exit;
            self.produce(Op::MonitorExit, &[Operand::Reg(lock.object)], Kind::Void);
        }
        self.emit(Instruction::returning(value, kind, self.site));
        Ok(())
    }

    /// `ireturn` narrows its value to the method's return type.
    fn narrow(&mut self, to: Kind) -> Result<(), Untranslatable> {
        match self.pop(Kind::Int)? {
            value @ Operand::Const(0 | 1) => self.stack.push(value, Kind::Int),
            value if to == Kind::Boolean => self.produce(Op::IntAnd, &[value, Operand::int(1)], Kind::Int),
            value => self.produce(conversion(Kind::Int, to), &[value], Kind::Int),
        }
        Ok(())
    }
}
