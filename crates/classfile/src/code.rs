//! The `Code` attribute (JVMS 4.7.3) and the debugging tables inside it.

use crate::reader::rows;
use crate::{Attributes, ClassFile, Member, Reader, Truncated};

#[derive(Clone, Copy, Debug)]
pub struct Code<'a> {
    pub max_stack: u16,
    pub max_locals: u16,
    pub bytes: &'a [u8],
    pub attributes: Attributes,
    exception_table: &'a [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExceptionHandler {
    pub start_pc: u16,
    /// Exclusive.
    pub end_pc: u16,
    pub handler_pc: u16,
    /// Zero catches everything.
    pub catch_type: u16,
}

/// An entry of `LocalVariableTable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalVariable {
    pub start_pc: u16,
    pub length: u16,
    pub name_index: u16,
    pub descriptor_index: u16,
    /// The variable's place in the frame.
    pub index: u16,
}

impl<'a> Code<'a> {
    /// The exception table, in the order in which it is searched.
    pub fn handlers(&self) -> impl ExactSizeIterator<Item = ExceptionHandler> + Clone + use<'a> {
        rows(self.exception_table).map(|[start_pc, end_pc, handler_pc, catch_type]| ExceptionHandler {
            start_pc,
            end_pc,
            handler_pc,
            catch_type,
        })
    }

    /// Reads up to the attributes.
    #[inline]
    pub(crate) fn read(reader: &mut Reader<'a>) -> Result<Self, Truncated> {
        let (max_stack, max_locals, length) = (reader.u2()?, reader.u2()?, reader.u4()?);
        let (bytes, exception_table) = (reader.take(length as usize)?, reader.table(8)?);
        Ok(Code { max_stack, max_locals, bytes, exception_table, attributes: Attributes::at(reader) })
    }
}

impl ClassFile {
    /// `None` for an abstract or native method.
    #[inline]
    pub fn code(&self, method: &Member) -> Option<Code<'_>> {
        if method.code_offset == 0 {
            return None;
        }
        Code::read(&mut Reader::at(&self.bytes, method.code_offset as usize)).ok()
    }

    /// The bytes from a method's `Code` attribute on, found with no look at them.
    #[inline]
    pub fn bytes_from_code(&self, method: &Member) -> &[u8] {
        &self.bytes[method.code_offset as usize..]
    }

    /// The rows of a table that may be spread over several attributes.
    fn debug_rows<const N: usize>(&self, attributes: Attributes, name: &str) -> impl Iterator<Item = [u16; N]> {
        self.attributes_named(attributes, name).flat_map(|(_, info)| rows(info.get(2..).unwrap_or_default()))
    }

    /// The source line of the instruction at `bci`: that of the first entry which starts exactly there, or else of
    /// the last among those that start nearest before it.
    pub fn line_number(&self, code: &Code<'_>, bci: u16) -> Option<u16> {
        let mut nearest: Option<(u16, u16)> = None;
        for [start_pc, line] in self.debug_rows(code.attributes, "LineNumberTable") {
            if start_pc == bci {
                return Some(line);
            }
            if start_pc < bci && nearest.is_none_or(|(best, _)| start_pc >= best) {
                nearest = Some((start_pc, line));
            }
        }
        nearest.map(|(_, line)| line)
    }

    /// The `LineNumberTable`, as rows of a bytecode index and a line.
    pub fn line_numbers(&self, code: &Code<'_>) -> impl Iterator<Item = [u16; 2]> {
        self.debug_rows(code.attributes, "LineNumberTable")
    }

    /// Where a local variable's generic signature is in the pool, if the `LocalVariableTypeTable` gives it one.
    pub fn local_variable_signature(&self, code: &Code<'_>, variable: LocalVariable) -> Option<u16> {
        let mut rows = self.debug_rows(code.attributes, "LocalVariableTypeTable");
        let row = rows.find(|&[start_pc, _, _, _, index]| (start_pc, index) == (variable.start_pc, variable.index));
        row.map(|[_, _, _, signature_index, _]| signature_index)
    }

    /// Whether an entry of the `LineNumberTable` starts at `bci`.
    pub fn starts_line(&self, code: &Code<'_>, bci: u16) -> bool {
        self.debug_rows(code.attributes, "LineNumberTable").any(|[start_pc, _]| start_pc == bci)
    }

    pub fn local_variables<'a>(&'a self, code: &Code<'_>) -> impl Iterator<Item = LocalVariable> + use<'a> {
        self.debug_rows(code.attributes, "LocalVariableTable").map(
            |[start_pc, length, name_index, descriptor_index, index]| LocalVariable {
                start_pc,
                length,
                name_index,
                descriptor_index,
                index,
            },
        )
    }
}
