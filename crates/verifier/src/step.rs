//! What each instruction needs of the frame and leaves in it (JVMS 4.10.1.9). Where control goes next is not
//! decided here.

use crate::context::Mode;
use crate::failure::{Flaw, Result, require};
use crate::method::Method;
use crate::types::Type;
use classfile::Kind;
use classfile::bytecode::{self, Bytecode};

impl Method<'_, '_> {
    /// Turns the frame before an instruction, whose operands have been checked, into the frame after it.
    #[inline(always)]
    pub fn step(&mut self, bytecode: Bytecode<'_>) -> Result {
        use Bytecode::*;
        match bytecode {
            Nop | Goto(_) => Ok(()),
            Null => self.push(Type::NULL),
            Int(_) => self.push(Type::INT),
            Long(_) => self.push(Type::LONG),
            Float(_) => self.push(Type::FLOAT),
            Double(_) => self.push(Type::DOUBLE),
            Ldc(index) | Ldc2(index) => self.constant_type(index).and_then(|constant| self.push(constant)),
            Load(kind, local) => self.read_local(kind, local.into()).and_then(|value| self.push(value)),
            Store(kind, local) => self.store(kind, local.into()),
            Increment(local, _) => self.read_local(Kind::Int, local.into()).map(drop),
            ArrayLoad(kind) => {
                let array = self.pop_element(kind)?;
                let element = match kind {
                    Kind::Reference => self.context.names.component(array).unwrap_or(Type::NULL),
                    _ => Type::of(kind),
                };
                self.push(element)
            }
            // Whether a reference suits the array is checked when `aastore` runs.
            ArrayStore(kind) => self.pop(Type::of(kind)).and_then(|_| self.pop_element(kind)).map(drop),
            Pop => self.discard(1),
            Pop2 => self.discard(2),
            Dup => self.duplicate(1, 0),
            DupX1 => self.duplicate(1, 1),
            DupX2 => self.duplicate(1, 2),
            Dup2 => self.duplicate(2, 0),
            Dup2X1 => self.duplicate(2, 1),
            Dup2X2 => self.duplicate(2, 2),
            Swap => {
                let (top, below) = (self.whole_values(1)?, self.whole_values(2)?);
                self.frame.stack.swap(top, below);
                Ok(())
            }
            Arithmetic(operator, kind) if operator.is_shift() => self.compute(&[Kind::Int, kind], kind),
            Arithmetic(_, kind) => self.compute(&[kind, kind], kind),
            Negate(kind) => self.compute(&[kind], kind),
            Convert(from, to) => self.compute(&[from], to),
            Compare(kind, _) => self.compute(&[kind, kind], Kind::Int),
            If(..) | Switch(_) => self.pop(Type::INT).map(drop),
            IfCompare(_, Kind::Reference, _) => self.pop_identity().and_then(|()| self.pop_identity()),
            IfCompare(..) => self.pop(Type::INT).and_then(|_| self.pop(Type::INT)).map(drop),
            IfNull(_) | IfNonNull(_) => self.pop_reference().map(drop),
            Jsr(_) | Ret(_) if self.context.mode == Mode::Checking => Err(Flaw::new("Bad instruction")),
            Jsr(entry) => self.push(Type::return_address(entry)),
            Ret(_) => Ok(()),
            Return(kind) => self.return_value(kind),
            GetStatic(index) => {
                let value = self.context.member_signature(index).result;
                self.push(value)
            }
            PutStatic(index) => {
                let value = self.context.member_signature(index).result;
                self.pop(value).map(drop)
            }
            GetField(index) => self.get_field(index),
            PutField(index) => self.put_field(index),
            InvokeVirtual(index) | InvokeSpecial(index) | InvokeStatic(index) => self.invoke(bytecode, index),
            InvokeInterface(index) | InvokeDynamic(index) => self.invoke(bytecode, index),
            New(_) => self.push(Type::uninitialized(self.bci)),
            NewArray(kind) => {
                let array = self.context.names.primitive_array(kind);
                self.new_array(array, 1)
            }
            ANewArray(index) => {
                let component = self.context.class_type(index)?;
                let array = self.context.names.array_of(component);
                self.new_array(array, 1)
            }
            MultiANewArray(index, count) => {
                self.context.class_type(index).and_then(|array| self.new_array(array, count))
            }
            ArrayLength => self.pop_array(None).and_then(|_| self.push(Type::INT)),
            Throw => self.pop(Type::THROWABLE).map(drop),
            CheckCast(index) => {
                self.pop(Type::OBJECT)?;
                self.context.class_type(index).and_then(|class| self.push(class))
            }
            InstanceOf(_) => self.compute(&[Kind::Reference], Kind::Int),
            MonitorEnter | MonitorExit => self.pop_identity(),
        }
    }

    /// Pops the operands, topmost first, and pushes the result.
    #[inline]
    fn compute(&mut self, operands: &[Kind], result: Kind) -> Result {
        for &operand in operands {
            self.pop(Type::of(operand))?;
        }
        self.push(Type::of(result))
    }

    /// Pops a reference that is compared or locked. Only type checking lets it be uninitialized.
    fn pop_identity(&mut self) -> Result {
        if self.context.mode == Mode::Checking { self.pop_reference() } else { self.pop(Type::OBJECT) }.map(drop)
    }

    #[inline]
    fn read_local(&self, kind: Kind, index: usize) -> Result<Type> {
        let found = self.frame.local(index);
        if kind == Kind::Reference {
            return if found.is_reference() { Ok(found) } else { Err(self.bad_local(index, "reference type")) };
        }
        let check = |index, expected| match self.frame.local(index) == expected {
            true => Ok(found),
            false => Err(self.bad_local(index, &self.context.names.describe(expected))),
        };
        check(index, Type::of(kind))?;
        found.second_half().map_or(Ok(found), |half| check(index + 1, half))
    }

    fn store(&mut self, kind: Kind, index: usize) -> Result {
        let value = match kind {
            Kind::Reference if self.frame.stack.last().is_some_and(|top| top.subroutine().is_some()) => self.pop_any(),
            Kind::Reference => self.pop_reference(),
            _ => self.pop(Type::of(kind)),
        }?;
        self.context.budget.spend(index.saturating_sub(self.frame.locals.len()))?;
        self.frame.set_local(index, value);
        if let Some(half) = value.second_half() {
            self.frame.set_local(index + 1, half);
        }
        Ok(())
    }

    /// Pops an index and an array, and returns the array's type.
    fn pop_element(&mut self, kind: Kind) -> Result<Type> {
        self.pop(Type::INT)?;
        self.pop_array(Some(kind))
    }

    /// Pops null or an array, whose components must be of the `expected` kind if there is one.
    fn pop_array(&mut self, expected: Option<Kind>) -> Result<Type> {
        let array = self.pop_any()?;
        let fits = match (self.context.names.element_kind(array), expected) {
            (None, _) => array == Type::NULL,
            (Some(_), None) | (Some(Kind::Boolean), Some(Kind::Byte)) => true,
            (found, expected) => found == expected,
        };
        if fits {
            return Ok(array);
        }
        let message =
            format!("Bad type on operand stack in {}", bytecode::mnemonic(self.code.bytes[self.bci as usize]));
        let expected = expected.map_or("an array".into(), |kind| format!("an array of {}", kind.name()));
        Err(self.mismatch(&message, array, &expected))
    }

    fn new_array(&mut self, array: Type, lengths: u8) -> Result {
        for _ in 0..lengths {
            self.pop(Type::INT)?;
        }
        self.push(array)
    }

    /// Where the top `units` of the stack start. They must be whole values, and usable ones.
    fn whole_values(&self, units: usize) -> Result<usize> {
        let stack = &self.frame.stack;
        let start = stack.len().checked_sub(units).ok_or_else(|| Flaw::new("Operand stack underflow"))?;
        let unusable = (start..stack.len()).find(|&at| stack[at] == Type::TOP);
        match unusable.or(stack[start].is_second_half().then_some(start)) {
            None => Ok(start),
            Some(at) => {
                Err(self.mismatch_at("Bad type on operand stack", stack[at], &format!("stack[{at}]"), "category1 type"))
            }
        }
    }

    fn discard(&mut self, units: usize) -> Result {
        self.frame.stack.truncate(self.whole_values(units)?);
        Ok(())
    }

    /// Copies the top `units` to below the `skipped` units under them.
    fn duplicate(&mut self, units: usize, skipped: usize) -> Result {
        let (copied, below) = (self.whole_values(units)?, self.whole_values(units + skipped)?);
        self.frame.stack.extend_from_within(copied..);
        self.frame.stack[below..].rotate_right(units);
        self.check_stack_size()
    }

    fn return_value(&mut self, kind: Kind) -> Result {
        if kind == Kind::Void {
            require(self.return_type == Type::TOP, "Method expects a return value")?;
            return require(!self.frame.this_uninitialized, "Constructor must call super() or this() before return");
        }
        let found = if kind == Kind::Reference { self.pop_reference() } else { self.pop(Type::of(kind)) }?;
        require(self.return_type != Type::TOP, "Method does not expect a return value")?;
        if self.context.is_assignable(found, self.return_type)? {
            return Ok(());
        }
        let expected = self.context.names.describe(self.return_type) + " (from method signature)";
        Err(self.mismatch("Bad return type", found, &expected))
    }
}
