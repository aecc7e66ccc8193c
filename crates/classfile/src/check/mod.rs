//! Format checking (JVMS 4.8). The file is read from front to back, so that of several faults the one reported is the
//! one HotSpot would report.

mod attributes;
mod checker;
mod class_attributes;
mod code;
mod flags;
mod members;
mod names;
mod pool;

use crate::{ClassFile, FormatError, Reader, access};
use checker::{Checker, Facts, Result, require};
use hashbrown::{HashMap, HashSet};

/// Checks a class whose bytes have been read up to `interfaces_offset`. `flags` are as the file states them.
pub(crate) fn format(class: &ClassFile, expected_name: Option<&str>, flags: u16, interfaces_offset: usize) -> Result {
    let mut checker = Checker {
        class,
        name: expected_name.unwrap_or("<Unknown>"),
        version: class.major_version,
        reader: Reader::at(class.bytes(), interfaces_offset),
        strings: vec![Facts::default(); class.constant_count().into()],
        first_indexes: HashMap::with_capacity(usize::from(class.constant_count()) / 4),
        bootstrap_methods_needed: 0,
    };
    checker.constant_pool(flags)?;
    checker.class_flags(flags)?;
    checker.this_class()?;
    class.check_name(expected_name)?;
    checker.supertypes()?;
    checker.fields()?;
    checker.methods()?;
    checker.class_attributes()?;
    if !checker.reader.is_at_end() {
        return Err(FormatError::malformed(format!("Extra bytes at the end of class file {}", checker.name)));
    }
    let extends_object = class.super_name() == Some(OBJECT);
    require!(checker, !class.is_interface() || extends_object, "Interfaces must have java.lang.Object as superclass");
    Ok(())
}

const OBJECT: &str = "java/lang/Object";

impl Checker<'_> {
    fn this_class(&mut self) -> Result {
        let index = self.class.this_class;
        require!(self, self.is_class(index), "Invalid this class index {index} in constant pool");
        require!(self, !self.is_array_class(index), "Bad class name");
        self.name = self.class.name();
        Ok(())
    }

    fn supertypes(&mut self) -> Result {
        let (index, is_object) = (self.class.super_class, self.name == OBJECT);
        require!(self, self.is_class(index) || index == 0 && is_object, "Invalid superclass index {index}");
        require!(self, !self.is_array_class(index), "Bad superclass name");
        let mut seen = HashSet::new();
        for _ in 0..self.reader.u2()? {
            let index = self.reader.u2()?;
            require!(self, self.is_class(index), "Interface name has bad constant pool index {index}");
            require!(self, !self.is_array_class(index), "Bad interface name");
            let name = self.class.class_name(index);
            require!(self, seen.insert(name), "Duplicate interface name \"{name}\"");
            require!(self, !is_object, "java.lang.Object cannot implement an interface");
        }
        Ok(())
    }

    fn is_module(&self, flags: u16) -> bool {
        flags & access::MODULE != 0 && self.version >= 53
    }
}
