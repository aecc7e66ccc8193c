//! Whether two class files say the same thing, though their constant pools are numbered differently.

use crate::bytecode::{self, Bytecode};
use crate::{ClassFile, Constant, ExceptionHandler, Member};

/// A dynamic constant may be among its own arguments, or name others a great many times.
const MAX_STEPS: u32 = 10_000;

impl ClassFile {
    /// Whether `method` of this file does what `twin` of another does, with each instruction at the same index.
    pub fn has_equivalent_code(&self, method: &Member, other: &ClassFile, twin: &Member) -> bool {
        let (one, two) = match (self.code(method), other.code(twin)) {
            (Some(one), Some(two)) => (one, two),
            (one, two) => return one.is_none() && two.is_none(),
        };
        let same_constant = |a, b| self.has_equal_constant(a, other, b);
        let same_handler = |(a, b): (ExceptionHandler, ExceptionHandler)| {
            a == ExceptionHandler { catch_type: a.catch_type, ..b } && same_constant(a.catch_type, b.catch_type)
        };
        let same_instruction = |((bci, a), (other_bci, b))| {
            let ((a, index), (b, other_index)) = (without_index(a), without_index(b));
            bci == other_bci && a == b && same_constant(index, other_index)
        };
        (one.max_locals, one.bytes.len(), one.handlers().len())
            == (two.max_locals, two.bytes.len(), two.handlers().len())
            && one.handlers().zip(two.handlers()).all(same_handler)
            && bytecode::instructions(one.bytes).zip(bytecode::instructions(two.bytes)).all(same_instruction)
    }

    /// Whether a constant of this file equals one of another.
    pub fn has_equal_constant(&self, index: u16, other: &ClassFile, other_index: u16) -> bool {
        let mut pairs = vec![(index, other_index)];
        for _ in 0..MAX_STEPS {
            let Some((a, b)) = pairs.pop() else { return true };
            let ((value, parts), (other_value, other_parts)) = (self.taken_apart(a), other.taken_apart(b));
            if self.tag(a) != other.tag(b) || value != other_value || parts.len() != other_parts.len() {
                return false;
            }
            pairs.extend(parts.into_iter().zip(other_parts));
        }
        false
    }

    /// What a constant holds itself, and the constants that it refers to.
    fn taken_apart(&self, index: u16) -> (Vec<u8>, Vec<u16>) {
        use Constant::*;
        let value = |bytes: &[u8]| (bytes.to_vec(), Vec::new());
        let parts = |indexes: &[u16]| (Vec::new(), indexes.to_vec());
        match self.constant(index) {
            Unusable => value(&[]),
            Utf8 => value(self.modified_utf8(index)),
            Integer(number) => value(&number.to_be_bytes()),
            Float(number) => value(&number.to_be_bytes()),
            Long(number) => value(&number.to_be_bytes()),
            Double(number) => value(&number.to_be_bytes()),
            Class { name_index } | Module { name_index } | Package { name_index } => parts(&[name_index]),
            String { string_index: text } | MethodType { descriptor_index: text } => parts(&[text]),
            Fieldref { class_index, name_and_type_index }
            | Methodref { class_index, name_and_type_index }
            | InterfaceMethodref { class_index, name_and_type_index } => parts(&[class_index, name_and_type_index]),
            NameAndType { name_index, descriptor_index } => parts(&[name_index, descriptor_index]),
            MethodHandle { reference_kind, reference_index } => (vec![reference_kind], vec![reference_index]),
            Dynamic { bootstrap_method_attr_index, name_and_type_index }
            | InvokeDynamic { bootstrap_method_attr_index, name_and_type_index } => {
                let mut indexes = vec![name_and_type_index];
                if let Some(bootstrap) = self.bootstrap_method(bootstrap_method_attr_index) {
                    indexes.push(bootstrap.method_ref);
                    indexes.extend(bootstrap.arguments);
                }
                parts(&indexes)
            }
        }
    }
}

/// The instruction with zero for its constant pool index, and that index.
fn without_index(mut instruction: Bytecode<'_>) -> (Bytecode<'_>, u16) {
    use Bytecode::*;
    let index = match &mut instruction {
        Ldc(index) | Ldc2(index) | GetStatic(index) | PutStatic(index) | GetField(index) | PutField(index) => index,
        InvokeVirtual(index) | InvokeSpecial(index) | InvokeStatic(index) | InvokeInterface(index) => index,
        InvokeDynamic(index) | New(index) | ANewArray(index) | MultiANewArray(index, _) => index,
        CheckCast(index) | InstanceOf(index) => index,
        _ => return (instruction, 0),
    };
    let index = std::mem::take(index);
    (instruction, index)
}
