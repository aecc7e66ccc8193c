//! A method's code being written.

use super::pool::PoolBuilder;
use super::table::{Table, u2s};
use crate::bytecode::{self, ARRAY_TYPES, Bytecode, KINDS, opcode::*};
use crate::{Kind, descriptor, tag};

/// A place in the code, which branches may name before it is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(usize);

/// A branch offset that is filled in at the end.
struct Fixup {
    instruction: usize,
    operand: std::ops::Range<usize>,
    target: Label,
}

pub struct CodeBuilder<'a> {
    pub pool: &'a mut PoolBuilder,
    bytes: Vec<u8>,
    labels: Vec<Option<u16>>,
    fixups: Vec<Fixup>,
    handlers: Vec<([Label; 3], u16)>,
    attributes: Table,
    limits: Option<[u16; 2]>,
}

/// A kind's place in a family of opcodes.
fn family_index(kind: Kind) -> u8 {
    let kind = if kind == Kind::Boolean { Kind::Byte } else { kind };
    KINDS.iter().position(|&other| other == kind).expect("no value is void") as u8
}

impl<'a> CodeBuilder<'a> {
    pub(super) fn new(pool: &'a mut PoolBuilder) -> Self {
        let (bytes, labels, fixups, handlers, attributes, limits) = Default::default();
        Self { pool, bytes, labels, fixups, handlers, attributes, limits }
    }

    /// The index of the next instruction.
    pub fn bci(&self) -> u16 {
        u16::try_from(self.bytes.len()).expect("a method holds at most 65,535 bytes of code")
    }

    pub fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.bytes.extend_from_slice(bytes);
        self
    }

    /// An instruction without operands.
    pub fn op(&mut self, opcode: u8) -> &mut Self {
        self.raw(&[opcode])
    }

    /// An instruction with one `u2` operand.
    pub fn op_u2(&mut self, opcode: u8, operand: u16) -> &mut Self {
        self.op(opcode).raw(&operand.to_be_bytes())
    }

    pub fn int(&mut self, value: i32) -> &mut Self {
        match value {
            -1..=5 => self.op(ICONST_M1 + (value + 1) as u8),
            -0x8000..0x8000 => self.op_u2(SIPUSH, value as u16),
            _ => self.constant(LDC_W, |pool| pool.integer(value)),
        }
    }

    pub fn string(&mut self, text: &str) -> &mut Self {
        self.constant(LDC_W, |pool| pool.string(text))
    }

    /// An instruction whose operand is the constant that `make` adds to the pool.
    pub fn constant(&mut self, opcode: u8, make: impl FnOnce(&mut PoolBuilder) -> u16) -> &mut Self {
        let index = make(self.pool);
        self.op_u2(opcode, index)
    }

    /// An instruction that names a local variable, made `wide` if it has to be.
    pub fn local(&mut self, opcode: u8, local: u16) -> &mut Self {
        match u8::try_from(local) {
            Ok(local) => self.raw(&[opcode, local]),
            Err(_) => self.op(WIDE).op_u2(opcode, local),
        }
    }

    pub fn load(&mut self, kind: Kind, local: u16) -> &mut Self {
        self.local(ILOAD + family_index(kind.on_stack()), local)
    }

    pub fn store(&mut self, kind: Kind, local: u16) -> &mut Self {
        self.local(ISTORE + family_index(kind.on_stack()), local)
    }

    pub fn increment(&mut self, local: u16, amount: i16) -> &mut Self {
        self.op(WIDE).op_u2(IINC, local).raw(&amount.to_be_bytes())
    }

    pub fn array_load(&mut self, kind: Kind) -> &mut Self {
        self.op(IALOAD + family_index(kind))
    }

    pub fn array_store(&mut self, kind: Kind) -> &mut Self {
        self.op(IASTORE + family_index(kind))
    }

    pub fn return_(&mut self, kind: Kind) -> &mut Self {
        self.op(if kind == Kind::Void { RETURN } else { IRETURN + family_index(kind.on_stack()) })
    }

    /// `new`, `anewarray`, `checkcast`, `instanceof` or `ldc_w` of a class.
    pub fn class(&mut self, opcode: u8, name: &str) -> &mut Self {
        self.constant(opcode, |pool| pool.class(name))
    }

    /// `newarray` or `anewarray`, for elements with this descriptor.
    pub fn new_array(&mut self, element: &str) -> &mut Self {
        match ARRAY_TYPES.iter().position(|&kind| kind == Kind::of(element)) {
            Some(index) => self.raw(&[NEWARRAY, index as u8 + 4]),
            None => self.class(ANEWARRAY, descriptor::class_name(element).unwrap_or(element)),
        }
    }

    /// `getstatic`, `putstatic`, `getfield` or `putfield`.
    pub fn field(&mut self, opcode: u8, class: &str, name: &str, descriptor: &str) -> &mut Self {
        self.constant(opcode, |pool| pool.member_ref(tag::FIELDREF, class, name, descriptor))
    }

    /// Calls a method of a class, or with `invokeinterface` one of an interface.
    pub fn invoke(&mut self, opcode: u8, class: &str, name: &str, descriptor: &str) -> &mut Self {
        if opcode == INVOKEINTERFACE {
            return self.invoke_on_interface(opcode, class, name, descriptor);
        }
        self.constant(opcode, |pool| pool.member_ref(tag::METHODREF, class, name, descriptor))
    }

    /// Calls a method of an interface, with `invokeinterface`, `invokestatic` or `invokespecial`.
    pub fn invoke_on_interface(&mut self, opcode: u8, interface: &str, name: &str, descriptor: &str) -> &mut Self {
        self.constant(opcode, |pool| pool.member_ref(tag::INTERFACE_METHODREF, interface, name, descriptor));
        if opcode == INVOKEINTERFACE {
            self.raw(&[(descriptor::parameter_slots(descriptor) + 1) as u8, 0]);
        }
        self
    }

    /// `call_site` comes from [`PoolBuilder::dynamic`].
    pub fn invoke_dynamic(&mut self, call_site: u16) -> &mut Self {
        self.op_u2(INVOKEDYNAMIC, call_site).raw(&[0, 0])
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(None);
        Label(self.labels.len() - 1)
    }

    /// Puts `label` at the next instruction.
    pub fn bind(&mut self, label: Label) -> &mut Self {
        self.labels[label.0] = Some(self.bci());
        self
    }

    /// A new label at the next instruction.
    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.bind(label);
        label
    }

    fn offset(&mut self, instruction: usize, width: usize, target: Label) -> &mut Self {
        let start = self.bytes.len();
        self.fixups.push(Fixup { instruction, operand: start..start + width, target });
        self.raw(&[0; 4][..width])
    }

    /// Any branch but a switch.
    pub fn jump(&mut self, opcode: u8, target: Label) -> &mut Self {
        let instruction = self.bytes.len();
        self.op(opcode).offset(instruction, if matches!(opcode, GOTO_W | JSR_W) { 4 } else { 2 }, target)
    }

    fn switch_head(&mut self, opcode: u8, default: Label) -> usize {
        let instruction = self.bytes.len();
        self.op(opcode).raw(&[0; 3][instruction % 4..]).offset(instruction, 4, default);
        instruction
    }

    pub fn table_switch(&mut self, low: i32, targets: &[Label], default: Label) -> &mut Self {
        let instruction = self.switch_head(TABLESWITCH, default);
        self.raw(&low.to_be_bytes()).raw(&(low + (targets.len() as i32 - 1)).to_be_bytes());
        targets.iter().fold(self, |code, &target| code.offset(instruction, 4, target))
    }

    /// The keys must rise.
    pub fn lookup_switch(&mut self, cases: &[(i32, Label)], default: Label) -> &mut Self {
        let instruction = self.switch_head(LOOKUPSWITCH, default);
        self.raw(&(cases.len() as u32).to_be_bytes());
        cases.iter().fold(self, |code, &(key, target)| code.raw(&key.to_be_bytes()).offset(instruction, 4, target))
    }

    /// Adds an exception handler. With no `class` it catches everything.
    pub fn catch(&mut self, start: Label, end: Label, handler: Label, class: Option<&str>) -> &mut Self {
        self.handlers.push(([start, end, handler], class.map_or(0, |name| self.pool.class(name))));
        self
    }

    /// Adds an attribute of the code, such as a `StackMapTable`.
    pub fn attribute(&mut self, name: &str, info: &[u8]) -> &mut Self {
        self.attributes.push_attribute(self.pool.utf8(name), info);
        self
    }

    /// States these limits in place of the ones that the code needs.
    pub fn limits(&mut self, max_stack: u16, max_locals: u16) -> &mut Self {
        self.limits = Some([max_stack, max_locals]);
        self
    }

    fn bound(&self, label: Label) -> u16 {
        self.labels[label.0].expect("every label is bound")
    }

    /// The contents of the `Code` attribute.
    pub(super) fn finish(mut self, argument_slots: usize) -> Vec<u8> {
        for Fixup { instruction, operand, target } in std::mem::take(&mut self.fixups) {
            let offset = i32::from(self.bound(target)) - instruction as i32;
            assert!(operand.len() == 4 || i16::try_from(offset).is_ok(), "a short branch spans at most 32 KB");
            self.bytes[operand.clone()].copy_from_slice(&offset.to_be_bytes()[4 - operand.len()..]);
        }
        let mut handlers = Table::default();
        for &(labels, catch_type) in &self.handlers {
            let [start, end, handler] = labels.map(|label| self.bound(label));
            handlers.push(&u2s(&[start, end, handler, catch_type]));
        }
        let limits = self.limits.unwrap_or_else(|| [self.max_stack(), self.max_locals(argument_slots)]);
        let length = (self.bytes.len() as u32).to_be_bytes().to_vec();
        [u2s(&limits), length, self.bytes, handlers.to_bytes(), self.attributes.to_bytes()].concat()
    }

    fn max_locals(&self, argument_slots: usize) -> u16 {
        let ends = bytecode::instructions(&self.bytes).map(|(_, bytecode)| match bytecode {
            Bytecode::Load(kind, local) | Bytecode::Store(kind, local) => local.saturating_add(kind.slots()),
            Bytecode::Increment(local, _) | Bytecode::Ret(local) => local.saturating_add(1),
            _ => 0,
        });
        ends.fold(argument_slots as u16, u16::max)
    }

    fn max_stack(&self) -> u16 {
        let mut visited = vec![false; self.bytes.len()];
        let mut pending = vec![(0, 0usize)];
        pending.extend(self.handlers.iter().map(|&([.., handler], _)| (usize::from(self.bound(handler)), 1)));
        let mut deepest = 0;
        while let Some((bci, before)) = pending.pop() {
            deepest = deepest.max(before);
            let Ok((bytecode, next)) = bytecode::decode(&self.bytes, bci) else { continue };
            if std::mem::replace(&mut visited[bci], true) {
                continue;
            }
            let effect = bytecode.stack_effect(|index| self.pool.member_descriptor(index));
            let after = before.saturating_sub(effect.pops) + effect.pushes;
            bytecode.for_each_target(|target| pending.push((target.into(), after)));
            match bytecode {
                Bytecode::Jsr(_) => pending.push((next, before)),
                _ if bytecode.falls_through() => pending.push((next, after)),
                _ => {}
            }
        }
        deepest as u16
    }
}
