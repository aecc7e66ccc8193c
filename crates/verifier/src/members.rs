//! The instructions that use an object's fields and methods, with the rules for constructors (JVMS 4.10.2.4) and for
//! protected members (JVMS 4.10.1.8).

use crate::failure::{Flaw, Result};
use crate::method::Method;
use crate::types::Type;
use classfile::bytecode::{self, Bytecode};

impl Method<'_, '_> {
    pub fn get_field(&mut self, index: u16) -> Result {
        let holder = self.holder(index)?;
        let receiver = self.pop(holder)?;
        self.check_protected(index, receiver, "Bad access to protected data in getfield")?;
        let value = self.context.member_signature(index).result;
        self.push(value)
    }

    pub fn put_field(&mut self, index: u16) -> Result {
        let (holder, value) = (self.holder(index)?, self.context.member_signature(index).result);
        self.pop(value)?;
        // A constructor may set its own class's fields before it calls `super`, as inner classes do.
        if self.frame.stack.last() == Some(&Type::UNINITIALIZED_THIS) && holder == self.context.this {
            let class = self.context.class;
            let field = class.member_ref(index);
            self.context.budget.spend(16 * class.fields.len())?;
            if class.find_member(field.name, field.descriptor).is_some() {
                return self.pop_any().map(drop);
            }
        }
        let receiver = self.pop(holder)?;
        self.check_protected(index, receiver, "Bad access to protected data in putfield")
    }

    pub fn invoke(&mut self, call: Bytecode<'_>, index: u16) -> Result {
        let signature = self.context.member_signature(index);
        for parameter in signature.parameters.rev() {
            self.pop_unit(self.context.parameters[parameter])?;
        }
        match call {
            Bytecode::InvokeSpecial(_) if self.member_name(index) == b"<init>" => self.construct(index)?,
            Bytecode::InvokeSpecial(_) => _ = self.pop(self.context.this)?,
            Bytecode::InvokeInterface(_) => _ = self.holder(index).and_then(|holder| self.pop(holder))?,
            Bytecode::InvokeVirtual(_) => {
                let holder = self.holder(index)?;
                let receiver = self.pop(holder)?;
                // `Object.clone` is protected, but arrays have a public one.
                if !(self.context.names.is_array(receiver)
                    && holder == Type::OBJECT
                    && self.member_name(index) == b"clone")
                {
                    self.check_protected(index, receiver, "Bad access to protected data in invokevirtual")?;
                }
            }
            _ => {}
        }
        if signature.result == Type::TOP { Ok(()) } else { self.push(signature.result) }
    }

    /// Whether an instruction, whose operands have been checked, calls a constructor.
    #[inline]
    pub fn constructs(&self, bytecode: Bytecode<'_>) -> bool {
        matches!(bytecode, Bytecode::InvokeSpecial(index) if self.member_name(index) == b"<init>")
    }

    /// Calls a constructor, after which every copy of the receiver counts as initialized.
    fn construct(&mut self, index: u16) -> Result {
        let (holder, receiver) = (self.holder(index)?, self.pop_reference()?);
        let wrong_class = |method: &Self, message, expected| {
            let [found, expected] = [holder, expected].map(|class| method.context.names.describe(class));
            Err(Flaw::because(message, format!("Type {found} is not assignable to {expected}")))
        };
        let initialized = if receiver == Type::UNINITIALIZED_THIS {
            let this = self.context.this;
            if holder != this && holder != self.context.class_type(self.context.class.super_class)? {
                return wrong_class(self, "Bad <init> method call", this);
            }
            self.frame.this_uninitialized = false;
            this
        } else {
            let creation = receiver.new_bci().map(|bci| bytecode::decode(self.code.bytes, bci.into()));
            let Some(Ok((Bytecode::New(class_index), _))) = creation else {
                return Err(self.mismatch(
                    "Bad operand type when invoking <init>",
                    receiver,
                    "an uninitialized object",
                ));
            };
            let class = self.context.class_type(class_index)?;
            if holder != class {
                return wrong_class(self, "Call to wrong <init> method", class);
            }
            self.check_protected(index, class, "Bad access to protected <init> method")?;
            class
        };
        self.frame.types_mut().filter(|any| **any == receiver).for_each(|copy| *copy = initialized);
        self.context.budget.spend(self.frame.size())
    }

    /// A protected member from another package may be used only on objects of the current class.
    fn check_protected(&mut self, index: u16, receiver: Type, message: &str) -> Result {
        let this = self.context.this;
        // An interface would accept `Object` as its own kind, and so reach `clone` and `finalize` on anything.
        if receiver == this
            || !self.context.is_protected(index)?
            || receiver != Type::OBJECT && self.context.is_assignable(receiver, this)?
        {
            return Ok(());
        }
        Err(self.mismatch(message, receiver, &self.context.names.describe(this)))
    }
}
