//! The static constraints (JVMS 4.9.1): what an instruction's own operands must be, whatever the frame holds.

use crate::context::Mode;
use crate::failure::{Flaw, Result, require};
use crate::method::Method;
use crate::types::Type;
use classfile::bytecode::{Bytecode, Switch};
use classfile::{Constant, descriptor, tag};

const MAX_DIMENSIONS: usize = 255;

impl Method<'_, '_> {
    #[inline(always)]
    pub fn check_operands(&mut self, bytecode: Bytecode<'_>) -> Result {
        use Bytecode::*;
        match bytecode {
            Load(kind, local) if kind.is_wide() => self.check_local(local, 2, "get long/double overflows locals"),
            Load(_, local) | Increment(local, _) | Ret(local) => {
                self.check_local(local, 1, "Illegal local variable number")
            }
            Store(kind, local) => self.check_local(local, kind.slots(), "Local variable table overflow"),
            Ldc(index) | Ldc2(index) => {
                let is_wide = self.constant_type(index)?.second_half().is_some();
                if is_wide == matches!(bytecode, Ldc2(_)) { Ok(()) } else { Err(self.context.wrong_constant(index)) }
            }
            Switch(switch) => self.check_switch(switch),
            GetStatic(index) | PutStatic(index) => self.check_tag(index, tag::FIELDREF),
            GetField(index) | PutField(index) => {
                self.check_tag(index, tag::FIELDREF)?;
                let holder = self.holder(index)?;
                require(!self.context.names.is_array(holder), "Expecting reference to class")
            }
            InvokeVirtual(index) | InvokeSpecial(index) | InvokeStatic(index) => self.check_call(bytecode, index),
            InvokeInterface(index) | InvokeDynamic(index) => self.check_call(bytecode, index),
            New(index) => require(self.dimensions(index)? == 0, "Illegal new instruction"),
            ANewArray(index) => require(
                self.dimensions(index)? < MAX_DIMENSIONS,
                match self.context.mode {
                    Mode::Checking => "Illegal anewarray instruction, array has more than 255 dimensions",
                    Mode::Inference => "Array with too many dimensions",
                },
            ),
            MultiANewArray(index, count) => require(
                (1..=self.dimensions(index)?).contains(&count.into()),
                "Illegal dimension in multianewarray instruction",
            ),
            CheckCast(index) | InstanceOf(index) => self.check_tag(index, tag::CLASS),
            _ => Ok(()),
        }
    }

    /// HotSpot's two verifiers word this fault differently.
    #[inline]
    fn check_local(&self, local: u16, slots: u16, when_checking: &'static str) -> Result {
        let message = if self.context.mode == Mode::Checking { when_checking } else { "Illegal local variable number" };
        require(u32::from(local) + u32::from(slots) <= self.code.max_locals.into(), message)
    }

    #[inline]
    fn check_tag(&self, index: u16, tag: u8) -> Result {
        if self.context.class.tag(index) == tag { Ok(()) } else { Err(self.context.wrong_constant(index)) }
    }

    fn dimensions(&mut self, class_index: u16) -> Result<usize> {
        let class = self.context.class_type(class_index)?;
        Ok(descriptor::dimensions(self.context.names.name(class)))
    }

    /// The class that a member reference names.
    pub fn holder(&mut self, index: u16) -> Result<Type> {
        use Constant::*;
        match self.context.class.constant(index) {
            Fieldref { class_index, .. } | Methodref { class_index, .. } | InterfaceMethodref { class_index, .. } => {
                self.context.class_type(class_index)
            }
            _ => Err(self.context.wrong_constant(index)),
        }
    }

    pub fn member_name(&self, index: u16) -> &[u8] {
        self.context.class.modified_utf8(self.context.class.member_name_and_descriptor_indexes(index).0)
    }

    /// The type of a loadable constant (JVMS table 4.4-C).
    pub fn constant_type(&mut self, index: u16) -> Result<Type> {
        Ok(match self.context.class.tag(index) {
            tag::INTEGER => Type::INT,
            tag::FLOAT => Type::FLOAT,
            tag::LONG => Type::LONG,
            tag::DOUBLE => Type::DOUBLE,
            tag::STRING => Type::STRING,
            tag::CLASS if self.context.class.major_version >= 49 => Type::CLASS,
            tag::METHOD_HANDLE => Type::METHOD_HANDLE,
            tag::METHOD_TYPE => Type::METHOD_TYPE,
            tag::DYNAMIC => self.context.member_signature(index).result,
            _ => return Err(self.context.wrong_constant(index)),
        })
    }

    fn check_switch(&self, switch: Switch<'_>) -> Result {
        let after_opcode = usize::from(self.bci) + 1;
        let padding = &self.code.bytes[after_opcode..after_opcode.next_multiple_of(4)];
        let is_clean = self.context.class.major_version >= 51 || padding.iter().all(|&byte| byte == 0);
        require(is_clean, "Nonzero padding byte in lookupswitch or tableswitch")?;
        require(switch.cases().is_sorted_by(|a, b| a.0 < b.0), "Bad lookupswitch instruction")
    }

    fn check_call(&mut self, call: Bytecode<'_>, index: u16) -> Result {
        use Bytecode::*;
        let class = self.context.class;
        let is_in_interface = class.tag(index) == tag::INTERFACE_METHODREF;
        let expected_tag = match call {
            InvokeDynamic(_) => tag::INVOKE_DYNAMIC,
            InvokeInterface(_) => tag::INTERFACE_METHODREF,
            InvokeSpecial(_) | InvokeStatic(_) if is_in_interface && class.major_version >= 52 => {
                tag::INTERFACE_METHODREF
            }
            _ => tag::METHODREF,
        };
        self.check_tag(index, expected_tag)?;
        let code = self.code.bytes;
        let extra = &code[usize::from(self.bci) + 3..];
        if let InvokeInterface(_) = call {
            let count = self.context.member_signature(index).parameters.len() + 1;
            require(usize::from(extra[0]) == count, "Inconsistent args count operand in invokeinterface")?;
            require(extra[1] == 0, "Fourth operand byte of invokeinterface must be zero")?;
        } else if let InvokeDynamic(_) = call {
            require(extra[..2] == [0, 0], "Third and fourth operand bytes of invokedynamic must be zero")?;
        }
        match (call, self.member_name(index)) {
            (InvokeSpecial(_), b"<init>") => Ok(()),
            (_, [b'<', ..]) => Err(Flaw::new("Illegal call to internal method")),
            (InvokeSpecial(_), _) => self.check_special_holder(index, is_in_interface),
            _ => Ok(()),
        }
    }

    /// `invokespecial` reaches only the current class, its superclasses and its direct superinterfaces (JVMS 4.9.2).
    fn check_special_holder(&mut self, index: u16, is_in_interface: bool) -> Result {
        let (holder, class) = (self.holder(index)?, self.context.class);
        if holder == self.context.this || holder == self.context.class_type(class.super_class)? {
            return Ok(());
        }
        if self.context.mode == Mode::Inference {
            let is_inherited = self.context.hierarchy.inherits_from(self.context.names.name(holder));
            return require(is_inherited, "Illegal use of nonvirtual function call");
        }
        self.context.budget.spend(class.interfaces.len())?;
        for &interface in &class.interfaces {
            if holder == self.context.class_type(interface)? {
                return Ok(());
            }
        }
        require(
            self.context.is_assignable(self.context.this, holder)?,
            "Bad invokespecial instruction: current class isn't assignable to reference class.",
        )?;
        require(
            !is_in_interface,
            "Bad invokespecial instruction: interface method reference is in an indirect superinterface.",
        )
    }
}
