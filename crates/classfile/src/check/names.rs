//! Legal names (JVMS 4.2) and descriptors (JVMS 4.3). Before version 49 a name had to be a Java identifier.

use super::checker::{Checker, Facts, Result, require};
use crate::{FormatError, text};

const MAX_DIMENSIONS: usize = 255;

/// Close to `Character.isJavaIdentifierPart`: beyond ASCII it also lets through symbols that Java would not.
fn is_identifier_part(character: char) -> bool {
    match character {
        '\0' | '_' | '$' => true,
        '\u{1}'..='\u{7F}' => character.is_ascii_alphanumeric(),
        '\u{80}'..='\u{9F}' | '¢'..='¥' | '\u{AD}' => true,
        '\u{A0}'..='\u{FF}' => character.is_alphabetic(),
        _ => !character.is_whitespace(),
    }
}

/// Whether `name` is a Java identifier or, `with_slashes`, several of them.
fn is_identifier(name: &[u8], with_slashes: bool) -> bool {
    let is_legal = |character| is_identifier_part(character) || with_slashes && character == '/';
    let all_legal = match name.is_ascii() {
        true => name.iter().all(|&byte| is_legal(byte.into())),
        false => {
            let slashes = name.iter().filter(|&&byte| byte == b'/').count();
            let name = text::from_utf16(&text::decode_modified_utf8(name));
            // An overlong encoding must not smuggle in a separator.
            name.chars().all(is_legal) && name.matches('/').count() == slashes
        }
    };
    all_legal && name.first().is_some_and(|first| !first.is_ascii_digit()) && !name.windows(2).any(|two| two == b"//")
}

fn is_unqualified_name(name: &[u8]) -> bool {
    !name.is_empty() && !name.iter().any(|byte| matches!(byte, b'.' | b';' | b'[' | b'/'))
}

impl<'a> Checker<'a> {
    fn facts(&mut self, index: u16) -> &mut Facts {
        &mut self.strings[usize::from(index)]
    }

    fn is_binary_name(&self, name: &[u8]) -> bool {
        if self.version < 49 {
            is_identifier(name, true)
        } else {
            name.split(|&byte| byte == b'/').all(is_unqualified_name)
        }
    }

    fn is_member_name(&self, name: &[u8]) -> bool {
        if self.version < 49 { is_identifier(name, false) } else { is_unqualified_name(name) }
    }

    #[cold]
    fn illegal_name(&self, role: &str, index: u16) -> FormatError {
        FormatError::malformed(format!("Illegal {role} name \"{}\" in class {}", self.class.utf8(index), self.name))
    }

    #[cold]
    pub(super) fn illegal_descriptor(&self, role: &str, name_index: u16, index: u16) -> FormatError {
        let (name, descriptor) = (self.class.utf8(name_index), self.class.utf8(index));
        FormatError::malformed(format!(
            "{role} \"{name}\" in class {} has illegal signature \"{descriptor}\"",
            self.name
        ))
    }

    pub(super) fn class_name(&mut self, index: u16) -> Result {
        if !self.facts(index).is_class_name {
            let name = self.class.modified_utf8(index);
            let is_legal = if name.starts_with(b"[") {
                self.after_field_type(name)? == Some(&[])
            } else {
                self.is_binary_name(name)
            };
            require!(self, is_legal, "Illegal class name \"{}\"", self.class.utf8(index));
            self.facts(index).is_class_name = true;
        }
        Ok(())
    }

    pub(super) fn field_name(&mut self, index: u16) -> Result {
        if !self.facts(index).is_field_name && !self.is_member_name(self.class.modified_utf8(index)) {
            return Err(self.illegal_name("field", index));
        }
        self.facts(index).is_field_name = true;
        Ok(())
    }

    pub(super) fn method_name(&mut self, index: u16) -> Result {
        let name = self.class.modified_utf8(index);
        let is_legal = self.facts(index).is_method_name
            || matches!(name, b"<init>" | b"<clinit>")
            || self.is_member_name(name) && !name.iter().any(|byte| matches!(byte, b'<' | b'>'));
        if !is_legal {
            return Err(self.illegal_name("method", index));
        }
        self.facts(index).is_method_name = true;
        Ok(())
    }

    pub(super) fn field_descriptor(&mut self, name_index: u16, index: u16) -> Result {
        if !self.facts(index).is_field_descriptor
            && self.after_field_type(self.class.modified_utf8(index))? != Some(&[])
        {
            return Err(self.illegal_descriptor("Field", name_index, index));
        }
        self.facts(index).is_field_descriptor = true;
        Ok(())
    }

    /// Returns how many local variables the parameters take. A method type has no name: `name_index` is 0.
    pub(super) fn method_descriptor(&mut self, name_index: u16, index: u16) -> Result<u32> {
        let descriptor = self.class.modified_utf8(index);
        if self.facts(index).parameter_slots.is_none() {
            self.facts(index).parameter_slots = self.parameter_slots(descriptor)?;
        }
        let suits_name = match self.class.modified_utf8(name_index) {
            b"<clinit>" if self.version >= 51 => descriptor == b"()V",
            [b'<', ..] => descriptor.ends_with(b")V"),
            _ => true,
        };
        let slots = self.facts(index).parameter_slots.filter(|_| suits_name);
        slots.ok_or_else(|| self.illegal_descriptor("Method", name_index, index))
    }

    /// `None` unless this is a method descriptor.
    fn parameter_slots(&self, descriptor: &'a [u8]) -> Result<Option<u32>> {
        let Some(mut rest) = descriptor.strip_prefix(b"(") else { return Ok(None) };
        let mut slots = 0;
        while let Some(after) = self.after_field_type(rest)? {
            slots += if matches!(rest[0], b'J' | b'D') { 2 } else { 1 };
            rest = after;
        }
        let Some(result) = rest.strip_prefix(b")") else { return Ok(None) };
        Ok((result == b"V" || self.after_field_type(result)? == Some(&[])).then_some(slots))
    }

    /// What follows the field type that `text` starts with, if it starts with one.
    fn after_field_type(&self, text: &'a [u8]) -> Result<Option<&'a [u8]>> {
        let dimensions = text.iter().take_while(|&&byte| byte == b'[').count();
        require!(self, dimensions <= MAX_DIMENSIONS, "Array type descriptor has more than 255 dimensions");
        Ok(match &text[dimensions..] {
            [b'B' | b'C' | b'D' | b'F' | b'I' | b'J' | b'S' | b'Z', rest @ ..] => Some(rest),
            [b'L', rest @ ..] => {
                let Some(end) = rest.iter().position(|&byte| byte == b';') else { return Ok(None) };
                let is_legal = self.is_binary_name(&rest[..end]);
                let explains = self.version >= 49;
                require!(
                    self,
                    is_legal || !explains,
                    "Class name is empty or contains illegal character in descriptor"
                );
                is_legal.then(|| &rest[end + 1..])
            }
            _ => None,
        })
    }
}
