//! The attributes of the class itself (JVMS table 4.7-C).

use super::attributes::{Attribute, Owner};
use super::checker::{Checker, Result, require};
use crate::reader::rows;
use crate::{FormatError, access, tag};

impl Checker<'_> {
    pub(super) fn class_attributes(&mut self) -> Result {
        let (mut has_host, mut has_members, mut has_bootstrap_methods) = (false, false, false);
        self.attributes(Owner::Class, |checker, attribute| match attribute.name {
            b"SourceFile" => {
                require!(checker, attribute.length == 2, "Wrong SourceFile attribute length");
                let index = checker.reader.u2()?;
                require!(
                    checker,
                    checker.is_utf8(index),
                    "Invalid SourceFile attribute at constant pool index {index}"
                );
                Ok(())
            }
            b"InnerClasses" => checker.inner_classes(attribute),
            b"EnclosingMethod" => checker.enclosing_method(attribute.length),
            b"BootstrapMethods" => {
                has_bootstrap_methods = true;
                checker.bootstrap_methods(attribute)
            }
            b"NestHost" => {
                has_host = true;
                require!(checker, !has_members, "Conflicting NestMembers and NestHost attributes");
                require!(checker, attribute.length == 2, "Wrong NestHost attribute length");
                let index = checker.reader.u2()?;
                require!(checker, checker.is_class(index), "Nest-host class_info_index {index} has bad constant type");
                Ok(())
            }
            b"NestMembers" => {
                has_members = true;
                require!(checker, !has_host, "Conflicting NestHost and NestMembers attributes");
                checker.class_list(attribute, "NestMembers", "Nest member")
            }
            b"PermittedSubclasses" if checker.class.access_flags & access::FINAL != 0 => Err(FormatError::malformed(
                format!("PermittedSubclasses attribute in final class file {}", checker.name),
            )),
            b"PermittedSubclasses" => checker.class_list(attribute, "PermittedSubclasses", "Permitted subclass"),
            b"Record" => checker.record(attribute),
            _ => Ok(()),
        })?;
        require!(
            self,
            has_bootstrap_methods || self.bootstrap_methods_needed == 0,
            "Missing BootstrapMethods attribute"
        );
        Ok(())
    }

    fn class_list(&mut self, attribute: Attribute<'_>, name: &str, entry: &str) -> Result {
        for [index] in rows(self.reader.table(2)?) {
            require!(self, self.is_class(index), "{entry} class_info_index {index} has bad constant type");
        }
        require!(self, self.has_finished(attribute), "Wrong {name} attribute length");
        Ok(())
    }

    fn inner_classes(&mut self, attribute: Attribute<'_>) -> Result {
        let mut entries = Vec::new();
        for [inner, outer, name, flags] in rows(self.reader.table(8)?) {
            require!(self, self.is_class(inner), "inner_class_info_index {inner} has bad constant type");
            require!(self, outer == 0 || self.is_class(outer), "outer_class_info_index {outer} has bad constant type");
            require!(self, !self.is_array_class(outer), "Outer class is an array class");
            require!(self, name == 0 || self.is_utf8(name), "inner_name_index {name} has bad constant type");
            require!(self, inner != outer, "Class is both outer and inner class");
            self.class_flags(flags)?;
            entries.push([inner, outer, name, flags & access::INNER_CLASS_FLAGS]);
        }
        if self.version >= 49 {
            entries.sort_unstable();
            require!(self, entries.is_sorted_by(|a, b| a < b), "Duplicate entry in InnerClasses attribute");
            require!(self, self.has_finished(attribute), "Wrong InnerClasses attribute length");
        }
        Ok(())
    }

    fn enclosing_method(&mut self, length: usize) -> Result {
        require!(self, length == 4, "Wrong EnclosingMethod attribute length {length}");
        let (class, method) = (self.reader.u2()?, self.reader.u2()?);
        require!(self, class != 0, "Invalid class index in EnclosingMethod attribute");
        require!(self, self.is_class(class), "Invalid or out-of-bounds class index in EnclosingMethod attribute");
        let is_legal = method == 0 || self.class.tag(method) == tag::NAME_AND_TYPE;
        require!(self, is_legal, "Invalid or out-of-bounds method index in EnclosingMethod attribute");
        Ok(())
    }

    fn bootstrap_methods(&mut self, attribute: Attribute<'_>) -> Result {
        require!(self, attribute.length >= 2, "Invalid BootstrapMethods attribute length {}", attribute.length);
        let count = usize::from(self.reader.u2()?);
        require!(self, count >= self.bootstrap_methods_needed, "Short length on BootstrapMethods");
        for _ in 0..count {
            let method = self.reader.u2()?;
            let is_handle = self.class.tag(method) == tag::METHOD_HANDLE;
            require!(self, is_handle, "bootstrap_method_index {method} has bad constant type");
            for [index] in rows(self.reader.table(2)?) {
                let is_loadable =
                    matches!(self.class.tag(index), tag::INTEGER..=tag::STRING | tag::METHOD_HANDLE..=tag::DYNAMIC);
                require!(self, is_loadable, "argument_index {index} has bad constant type");
            }
        }
        require!(self, self.has_finished(attribute), "Bad length on BootstrapMethods");
        Ok(())
    }

    fn record(&mut self, attribute: Attribute<'_>) -> Result {
        for _ in 0..self.reader.u2()? {
            let (name, descriptor) = (self.reader.u2()?, self.reader.u2()?);
            require!(self, self.is_utf8(name), "Invalid constant pool index {name} for name in Record attribute");
            self.field_name(name)?;
            let is_text = self.is_utf8(descriptor);
            require!(self, is_text, "Invalid constant pool index {descriptor} for descriptor in Record attribute");
            self.field_descriptor(name, descriptor)?;
            self.attributes(Owner::RecordComponent, |_, _| Ok(()))?;
        }
        require!(self, self.has_finished(attribute), "Record attribute has wrong length");
        Ok(())
    }
}
