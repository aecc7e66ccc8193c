//! Fields (JVMS 4.5) and methods (JVMS 4.6).

use super::attributes::{Attribute, Owner};
use super::checker::{Checker, Result, require};
use crate::access::{ABSTRACT, FIELD_FLAGS, NATIVE, STATIC};
use crate::reader::rows;
use crate::{FormatError, Kind, tag};

const MAX_ARGUMENT_SLOTS: u32 = 255;

impl Checker<'_> {
    pub(super) fn fields(&mut self) -> Result {
        self.members("field", Self::field)
    }

    pub(super) fn methods(&mut self) -> Result {
        self.members("method", Self::method)
    }

    /// `check` reads one member and returns the indexes of its name and descriptor.
    fn members(&mut self, role: &str, check: fn(&mut Self) -> Result<[u16; 2]>) -> Result {
        let count = self.reader.u2()?;
        let mut members = Vec::with_capacity(count.into());
        for _ in 0..count {
            members.push(check(self)?.map(|index| self.identity(index)));
        }
        members.sort_unstable();
        let Some(pair) = members.windows(2).find(|pair| pair[0] == pair[1]) else { return Ok(()) };
        let [name, descriptor] = pair[0].map(|index| self.class.utf8(index));
        Err(self.refusal(format_args!("Duplicate {role} name \"{name}\" with signature \"{descriptor}\"")))
    }

    fn field(&mut self) -> Result<[u16; 2]> {
        let (flags, name, descriptor) = (self.reader.u2()? & FIELD_FLAGS, self.reader.u2()?, self.reader.u2()?);
        self.field_flags(flags)?;
        require!(self, self.is_utf8(name), "Invalid constant pool index {name} for field name");
        self.field_name(name)?;
        require!(self, self.is_utf8(descriptor), "Invalid constant pool index {descriptor} for field signature");
        self.field_descriptor(name, descriptor)?;
        let mut has_value = false;
        self.attributes(Owner::Field, |checker, Attribute { name, length, .. }| {
            if name != b"ConstantValue" || flags & STATIC == 0 {
                return Ok(());
            }
            require!(checker, !std::mem::replace(&mut has_value, true), "Duplicate ConstantValue attribute");
            require!(checker, length == 2, "Invalid ConstantValue field attribute length {length}");
            checker.constant_value(descriptor)
        })?;
        Ok([name, descriptor])
    }

    fn constant_value(&mut self, descriptor_index: u16) -> Result {
        let (index, descriptor) = (self.reader.u2()?, self.class.utf8(descriptor_index));
        let is_in_pool = (1..self.class.constant_count()).contains(&index);
        require!(self, is_in_pool, "Bad initial value index {index} in ConstantValue attribute");
        require!(self, !descriptor.starts_with('['), "Unable to set initial value {index}");
        let expected = match Kind::of(descriptor).on_stack() {
            Kind::Int => tag::INTEGER,
            Kind::Long => tag::LONG,
            Kind::Float => tag::FLOAT,
            Kind::Double => tag::DOUBLE,
            _ => {
                let is_string = descriptor == "Ljava/lang/String;" && self.class.tag(index) == tag::STRING;
                require!(self, is_string, "Bad string initial value");
                tag::STRING
            }
        };
        require!(self, self.class.tag(index) == expected, "Inconsistent constant value type");
        Ok(())
    }

    fn method(&mut self) -> Result<[u16; 2]> {
        let (mut flags, name, descriptor) = (self.reader.u2()?, self.reader.u2()?, self.reader.u2()?);
        require!(self, self.is_utf8(name), "Illegal constant pool index {name} for method name");
        self.method_name(name)?;
        require!(self, self.is_utf8(descriptor), "Illegal constant pool index {descriptor} for method signature");
        if self.class.modified_utf8(name) == b"<clinit>" {
            require!(self, self.version < 51 || flags & STATIC != 0, "Method <clinit> is not static");
            flags = STATIC;
        } else {
            self.method_flags(flags, name)?;
        }
        if self.class.is_interface() && self.class.modified_utf8(name) == b"<init>" {
            let message = format!("Interface cannot have a method named <init>, class file {}", self.name);
            return Err(FormatError::malformed(message));
        }
        let arguments = self.method_descriptor(name, descriptor)? + u32::from(flags & STATIC == 0);
        require!(self, arguments <= MAX_ARGUMENT_SLOTS, "Too many arguments in method signature");
        let (needs_code, mut has_code) = (flags & (NATIVE | ABSTRACT) == 0, false);
        self.attributes(Owner::Method, |checker, attribute| match attribute.name {
            b"Code" => {
                require!(checker, needs_code, "Code attribute in native or abstract methods");
                has_code = true;
                checker.code(attribute, arguments)
            }
            b"Exceptions" => checker.exceptions(attribute),
            b"MethodParameters" => {
                let (length, count) = (attribute.length, usize::from(checker.reader.u1()?));
                require!(checker, length == 1 + 4 * count, "Invalid MethodParameters method attribute length {length}");
                Ok(())
            }
            _ => Ok(()),
        })?;
        require!(self, has_code || !needs_code, "Absent Code attribute in method that is not native or abstract");
        Ok([name, descriptor])
    }

    fn exceptions(&mut self, attribute: Attribute<'_>) -> Result {
        for [index] in rows(self.reader.table(2)?) {
            require!(self, self.is_class(index), "Exception name has bad type at constant pool {index}");
        }
        require!(self, self.has_finished(attribute), "Exceptions attribute has wrong length");
        Ok(())
    }
}
