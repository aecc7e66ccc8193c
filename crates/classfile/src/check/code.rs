//! The `Code` attribute (JVMS 4.7.3) and its tables. The instructions and the stack map are left to the verifier.

use super::attributes::{Attribute, Owner};
use super::checker::{Checker, Result, require};
use crate::reader::rows;
use crate::{Code, FormatError};

/// What tells the entries of a local variable table apart: `name_index`, `start_pc`, `length` and `index`.
type Variable = [u16; 4];

impl Checker<'_> {
    pub(super) fn code(&mut self, attribute: Attribute<'_>, argument_slots: u32) -> Result {
        let mut header = self.reader;
        let (_, max_locals, length) = (header.u2()?, header.u2()?, header.u4()?);
        require!(self, argument_slots <= max_locals.into(), "Arguments can't fit into locals");
        require!(self, (1..=u16::MAX.into()).contains(&length), "Invalid method Code length {length}");
        let code = Code::read(&mut self.reader)?;
        let length = length as u16;
        for handler in code.handlers() {
            require!(
                self,
                handler.start_pc < handler.end_pc && handler.end_pc <= length,
                "Illegal exception table range"
            );
            require!(self, handler.handler_pc < length, "Illegal exception table handler");
            let is_legal = handler.catch_type == 0 || self.is_class(handler.catch_type);
            require!(self, is_legal, "Catch type in exception table has bad constant type");
        }
        let (mut variables, mut generic_variables) = (Vec::new(), Vec::new());
        self.attributes(Owner::Code, |checker, table| match table.name {
            b"LineNumberTable" => checker.line_numbers(table, length),
            b"LocalVariableTable" => checker.local_variables(table, &code, &mut variables),
            b"LocalVariableTypeTable" => checker.local_variables(table, &code, &mut generic_variables),
            _ => Ok(()),
        })?;
        require!(self, self.has_finished(attribute), "Code segment has wrong length");
        self.match_variables(variables, generic_variables)
    }

    fn line_numbers(&mut self, table: Attribute<'_>, code_length: u16) -> Result {
        let count = usize::from(self.reader.u2()?);
        require!(self, table.length == 2 + 4 * count, "LineNumberTable attribute has wrong length");
        for [start_pc, _] in rows(self.reader.take(4 * count)?) {
            require!(self, start_pc < code_length, "Invalid pc in LineNumberTable");
        }
        Ok(())
    }

    fn local_variables(&mut self, attribute: Attribute<'_>, code: &Code<'_>, found: &mut Vec<Variable>) -> Result {
        let has_descriptors = attribute.name == b"LocalVariableTable";
        let table = if has_descriptors { "LocalVariableTable" } else { "LocalVariableTypeTable" };
        let count = usize::from(self.reader.u2()?);
        require!(self, attribute.length == 2 + 10 * count, "{table} has wrong length");
        for [start_pc, length, name, descriptor, index] in rows(self.reader.take(10 * count)?) {
            let end_pc = usize::from(start_pc) + usize::from(length);
            require!(self, usize::from(start_pc) < code.bytes.len(), "Invalid start_pc {start_pc} in {table}");
            require!(self, end_pc <= code.bytes.len(), "Invalid length {length} in {table}");
            require!(self, self.is_utf8(name), "Name index {name} in {table} has bad constant type");
            require!(self, self.is_utf8(descriptor), "Signature index {descriptor} in {table} has bad constant type");
            self.field_name(name)?;
            if has_descriptors {
                self.field_descriptor(name, descriptor)?;
            }
            let is_wide = has_descriptors && matches!(self.class.modified_utf8(descriptor), b"J" | b"D");
            require!(self, index.saturating_add(is_wide.into()) < code.max_locals, "Invalid index {index} in {table}");
            found.push([name, start_pc, length, index]);
        }
        Ok(())
    }

    /// No variable is listed twice, and each one with a generic type is listed with its erased type too.
    fn match_variables(&self, mut variables: Vec<Variable>, mut generic: Vec<Variable>) -> Result {
        if variables.is_empty() || self.version < 49 {
            return Ok(());
        }
        for (table, entries) in [("LocalVariableTable", &mut variables), ("LocalVariableTypeTable", &mut generic)] {
            entries.sort_unstable();
            if let Some(pair) = entries.windows(2).find(|pair| pair[0] == pair[1]) {
                let name = self.class.utf8(pair[0][0]);
                return Err(self.refusal(format_args!("Duplicated {table} attribute entry for '{name}'")));
            }
        }
        let Some(stray) = generic.iter().find(|entry| variables.binary_search(entry).is_err()) else { return Ok(()) };
        let (name, class) = (self.class.utf8(stray[0]), self.name);
        Err(FormatError::malformed(format!(
            "LVTT entry for '{name}' in class file {class} does not match any LVT entry"
        )))
    }
}
