//! The constant pool (JVMS 4.4), in three passes: each entry by itself, the tags of the entries it points at, and
//! then what those say.

use super::checker::{Checker, Result, require};
use crate::Constant::*;
use crate::reference_kind::*;
use crate::{FormatError, tag, text};

impl Checker<'_> {
    pub(super) fn constant_pool(&mut self, class_flags: u16) -> Result {
        let indexes = 1..self.class.constant_count();
        indexes.clone().try_for_each(|index| self.entry_alone(index, class_flags))?;
        indexes.clone().try_for_each(|index| self.entry_links(index))?;
        indexes.into_iter().try_for_each(|index| self.entry_meaning(index))
    }

    fn entry_alone(&self, index: u16, class_flags: u16) -> Result {
        let tag = self.class.tag(index);
        let first_version = match tag {
            tag::UTF8 => {
                let is_legal = text::is_modified_utf8(self.class.modified_utf8(index), self.version <= 47);
                require!(self, is_legal, "Illegal UTF8 string in constant pool");
                return Ok(());
            }
            // A module is refused too, but for its flag.
            tag::MODULE | tag::PACKAGE => {
                require!(self, self.is_module(class_flags), "Unknown constant tag {tag}");
                return Ok(());
            }
            tag::METHOD_HANDLE | tag::METHOD_TYPE | tag::INVOKE_DYNAMIC => 51,
            tag::DYNAMIC => 55,
            _ => return Ok(()),
        };
        require!(self, self.version >= first_version, "Class file version does not support constant tag {tag}");
        Ok(())
    }

    fn link(&self, index: u16, tag: u8) -> Result {
        require!(self, self.class.tag(index) == tag, "Invalid constant pool index {index}");
        Ok(())
    }

    fn entry_links(&mut self, index: u16) -> Result {
        match self.class.constant(index) {
            Class { name_index: text } | String { string_index: text } | MethodType { descriptor_index: text } => {
                self.link(text, tag::UTF8)
            }
            Fieldref { class_index, name_and_type_index }
            | Methodref { class_index, name_and_type_index }
            | InterfaceMethodref { class_index, name_and_type_index } => {
                self.link(class_index, tag::CLASS)?;
                self.link(name_and_type_index, tag::NAME_AND_TYPE)
            }
            NameAndType { name_index, descriptor_index } => {
                self.link(name_index, tag::UTF8)?;
                self.link(descriptor_index, tag::UTF8)
            }
            Dynamic { bootstrap_method_attr_index, name_and_type_index }
            | InvokeDynamic { bootstrap_method_attr_index, name_and_type_index } => {
                let needed = usize::from(bootstrap_method_attr_index) + 1;
                self.bootstrap_methods_needed = self.bootstrap_methods_needed.max(needed);
                self.link(name_and_type_index, tag::NAME_AND_TYPE)
            }
            MethodHandle { reference_kind, reference_index } => {
                self.handle_link(index, reference_kind, reference_index)
            }
            _ => Ok(()),
        }
    }

    fn handle_link(&self, index: u16, kind: u8, reference: u16) -> Result {
        let tag = self.class.tag(reference);
        let (is_legal, expected) = match kind {
            GET_FIELD..=PUT_STATIC => (tag == tag::FIELDREF, "a field"),
            INVOKE_STATIC | INVOKE_SPECIAL if tag == tag::INTERFACE_METHODREF => (self.version >= 52, "a method"),
            INVOKE_VIRTUAL..=NEW_INVOKE_SPECIAL => (tag == tag::METHODREF, "a method"),
            INVOKE_INTERFACE => (tag == tag::INTERFACE_METHODREF, "an interface method"),
            _ => return Err(self.refusal(format_args!("Bad method handle kind at constant pool index {index}"))),
        };
        if is_legal {
            return Ok(());
        }
        let message = format!("Invalid constant pool index {reference} in class file {} (not {expected})", self.name);
        Err(FormatError::malformed(message))
    }

    fn entry_meaning(&mut self, index: u16) -> Result {
        let class = self.class;
        let is_method = |descriptor_index| class.modified_utf8(descriptor_index).starts_with(b"(");
        match class.constant(index) {
            Class { name_index } => self.class_name(name_index)?,
            MethodType { descriptor_index } => _ = self.method_descriptor(0, descriptor_index)?,
            NameAndType { name_index, descriptor_index } => {
                if let Some(empty) =
                    [descriptor_index, name_index].iter().find(|&&at| class.modified_utf8(at).is_empty())
                {
                    let message = format!("Illegal zero length constant pool entry at {empty} in class {}", self.name);
                    return Err(FormatError::malformed(message));
                }
                if is_method(descriptor_index) {
                    self.method_name(name_index)?;
                    self.method_descriptor(name_index, descriptor_index)?;
                } else {
                    self.field_name(name_index)?;
                    self.field_descriptor(name_index, descriptor_index)?;
                }
            }
            entry @ (Fieldref { .. }
            | Dynamic { .. }
            | Methodref { .. }
            | InterfaceMethodref { .. }
            | InvokeDynamic { .. }) => {
                let (name_index, descriptor_index) = class.member_name_and_descriptor_indexes(index);
                let role = match entry {
                    Fieldref { .. } => "Field",
                    Dynamic { .. } => "CONSTANT_Dynamic",
                    _ => "Method",
                };
                if is_method(descriptor_index) != (role == "Method") {
                    return Err(self.illegal_descriptor(role, name_index, descriptor_index));
                }
                let name = class.modified_utf8(name_index);
                let is_legal = !matches!(entry, Methodref { .. }) || !name.starts_with(b"<") || name == b"<init>";
                require!(self, is_legal, "Bad method name at constant pool index {name_index}");
            }
            MethodHandle { reference_kind: kind @ INVOKE_VIRTUAL..=NEW_INVOKE_SPECIAL, reference_index } => {
                let (name_index, _) = class.member_name_and_descriptor_indexes(reference_index);
                let constructs = kind == NEW_INVOKE_SPECIAL;
                let is_legal = constructs == (class.modified_utf8(name_index) == b"<init>");
                let role = if constructs { "constructor" } else { "method" };
                require!(self, is_legal, "Bad {role} name at constant pool index {name_index}");
            }
            _ => {}
        }
        Ok(())
    }
}
