//! Instructions as text, close to what `javap` prints.

use super::decode::decode;
use super::instruction::Bytecode;
use super::opcode::{self, mnemonic};
use crate::{ClassFile, Constant, Kind};
use std::fmt;

/// The letter that starts a mnemonic.
fn prefix(kind: Kind) -> &'static str {
    ["b", "b", "c", "s", "i", "l", "f", "d", "a", ""][kind as usize]
}

fn lower(word: impl fmt::Debug) -> String {
    format!("{word:?}").to_lowercase()
}

impl fmt::Display for Bytecode<'_> {
    /// Writes the instruction in its general form: `iload_1` comes out as `iload 1`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Bytecode::*;
        match *self {
            Nop | Pop | Pop2 | Dup | Dup2 | Swap | ArrayLength | MonitorEnter | MonitorExit => {
                f.write_str(&lower(self))
            }
            DupX1 | DupX2 | Dup2X1 | Dup2X2 => f.write_str(&lower(self).replace('x', "_x")),
            Null => f.write_str("aconst_null"),
            Int(value) => write!(f, "iconst {value}"),
            Long(value) => write!(f, "lconst {value}"),
            Float(value) => write!(f, "fconst {value}"),
            Double(value) => write!(f, "dconst {value}"),
            Ldc(index) => write!(f, "ldc #{index}"),
            Ldc2(index) => write!(f, "ldc2_w #{index}"),
            Load(kind, local) => write!(f, "{}load {local}", prefix(kind)),
            Store(kind, local) => write!(f, "{}store {local}", prefix(kind)),
            ArrayLoad(kind) => write!(f, "{}aload", prefix(kind)),
            ArrayStore(kind) => write!(f, "{}astore", prefix(kind)),
            Arithmetic(operator, kind) => write!(f, "{}{}", prefix(kind), lower(operator)),
            Negate(kind) => write!(f, "{}neg", prefix(kind)),
            Increment(local, amount) => write!(f, "iinc {local}, {amount}"),
            Convert(from, to) => write!(f, "{}2{}", prefix(from), prefix(to)),
            Compare(Kind::Long, _) => f.write_str("lcmp"),
            Compare(kind, nan) => write!(f, "{}cmp{}", prefix(kind), if nan < 0 { 'l' } else { 'g' }),
            If(condition, target) => write!(f, "if{} {target}", lower(condition)),
            IfCompare(condition, kind, target) => write!(f, "if_{}cmp{} {target}", prefix(kind), lower(condition)),
            IfNull(target) => write!(f, "ifnull {target}"),
            IfNonNull(target) => write!(f, "ifnonnull {target}"),
            Goto(target) => write!(f, "goto {target}"),
            Jsr(target) => write!(f, "jsr {target}"),
            Ret(local) => write!(f, "ret {local}"),
            Switch(switch) => {
                write!(f, "{}switch {{ ", if switch.low.is_some() { "table" } else { "lookup" })?;
                switch.cases().try_for_each(|(key, target)| write!(f, "{key}: {target}, "))?;
                write!(f, "default: {} }}", switch.default)
            }
            Return(kind) => write!(f, "{}return", prefix(kind)),
            GetStatic(index) => write!(f, "getstatic #{index}"),
            PutStatic(index) => write!(f, "putstatic #{index}"),
            GetField(index) => write!(f, "getfield #{index}"),
            PutField(index) => write!(f, "putfield #{index}"),
            InvokeVirtual(index) => write!(f, "invokevirtual #{index}"),
            InvokeSpecial(index) => write!(f, "invokespecial #{index}"),
            InvokeStatic(index) => write!(f, "invokestatic #{index}"),
            InvokeInterface(index) => write!(f, "invokeinterface #{index}"),
            InvokeDynamic(index) => write!(f, "invokedynamic #{index}"),
            New(index) => write!(f, "new #{index}"),
            NewArray(kind) => write!(f, "newarray {}", kind.name()),
            ANewArray(index) => write!(f, "anewarray #{index}"),
            MultiANewArray(index, dimensions) => write!(f, "multianewarray #{index}, {dimensions}"),
            Throw => f.write_str("athrow"),
            CheckCast(index) => write!(f, "checkcast #{index}"),
            InstanceOf(index) => write!(f, "instanceof #{index}"),
        }
    }
}

/// The instruction at `bci` under the mnemonic it was written with, and with its constant spelled out:
/// `aload_0`, `bipush 10`, `getfield Point.x:I`.
pub fn describe(class: &ClassFile, code: &[u8], bci: usize) -> String {
    let Ok((bytecode, next)) = decode(code, bci) else { return "illegal".into() };
    let name = mnemonic(code[bci + usize::from(code[bci] == opcode::WIDE)]);
    let general = bytecode.to_string();
    let operands = general.split_once(' ').map_or("", |(_, operands)| operands);
    if next == bci + 1 {
        return name.into();
    }
    let (first, rest) = operands.split_at(operands.find(',').unwrap_or(operands.len()));
    match first.strip_prefix('#').and_then(|index| index.parse().ok()) {
        Some(index) => format!("{name} {}{rest}", describe_constant(class, index)),
        None => format!("{name} {operands}"),
    }
}

fn describe_constant(class: &ClassFile, index: u16) -> String {
    use Constant::*;
    let member = |index| {
        let member = class.member_ref(index);
        format!("{}.{}:{}", class.class_name(member.class_index), member.name, member.descriptor)
    };
    match class.constant(index) {
        Integer(value) => value.to_string(),
        Long(value) => format!("{value}L"),
        Float(value) => format!("{value:?}f"),
        Double(value) => format!("{value:?}"),
        String { string_index } => format!("{:?}", class.utf8(string_index)),
        Class { name_index: text } | MethodType { descriptor_index: text } => class.utf8(text).into(),
        Fieldref { .. } | Methodref { .. } | InterfaceMethodref { .. } => member(index),
        MethodHandle { reference_index, .. } => member(reference_index),
        Dynamic { name_and_type_index, .. } | InvokeDynamic { name_and_type_index, .. } => {
            let (name, descriptor) = class.name_and_type(name_and_type_index);
            format!("{name}:{descriptor}")
        }
        Unusable | Utf8 | NameAndType { .. } | Module { .. } | Package { .. } => format!("#{index}"),
    }
}
