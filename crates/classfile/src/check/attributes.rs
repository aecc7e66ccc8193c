//! Tables of attributes (JVMS 4.7), and the attributes that several kinds of owner share.

use super::checker::{Checker, Result, require};
use crate::attributes::first_version;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Class,
    Field,
    Method,
    Code,
    RecordComponent,
}

/// The attribute whose contents the checker's reader has come to.
#[derive(Clone, Copy)]
pub(super) struct Attribute<'a> {
    /// Empty if the attribute is too new to mean anything in this file.
    pub name: &'a [u8],
    pub length: usize,
    /// The offset at which it claims to end.
    pub end: usize,
}

impl Owner {
    /// Whether the attribute may appear only once here.
    fn has_one(self, name: &[u8]) -> bool {
        use Owner::*;
        match name {
            b"Signature" | b"RuntimeVisibleAnnotations" | b"RuntimeInvisibleAnnotations" => self != Code,
            b"RuntimeVisibleTypeAnnotations" | b"RuntimeInvisibleTypeAnnotations" => self != Code,
            b"Code" | b"Exceptions" | b"MethodParameters" | b"AnnotationDefault" => self == Method,
            b"RuntimeVisibleParameterAnnotations" | b"RuntimeInvisibleParameterAnnotations" => self == Method,
            b"SourceFile" | b"SourceDebugExtension" | b"InnerClasses" | b"EnclosingMethod" => self == Class,
            b"BootstrapMethods" | b"NestHost" | b"NestMembers" | b"Record" | b"PermittedSubclasses" => self == Class,
            b"StackMapTable" => self == Code,
            _ => false,
        }
    }

    /// How the message about a repeated attribute ends.
    fn qualifier(self, name: &[u8]) -> &'static str {
        match self {
            Owner::Field => " for field",
            Owner::RecordComponent => " for Record component",
            Owner::Method if !matches!(name, b"Code" | b"Exceptions" | b"MethodParameters") => " for method",
            _ => "",
        }
    }
}

impl<'a> Checker<'a> {
    /// Reads a table of attributes, calling `check` on each of them that is particular to its owner.
    pub(super) fn attributes(
        &mut self,
        owner: Owner,
        mut check: impl FnMut(&mut Self, Attribute<'a>) -> Result,
    ) -> Result {
        // No owner has more than 14 kinds of attribute that may appear only once.
        let (mut seen, mut seen_count) = ([&[][..]; 16], 0);
        for _ in 0..self.reader.u2()? {
            let attribute = self.attribute_header(owner)?;
            let Attribute { name, length, .. } = attribute;
            let text = || String::from_utf8_lossy(name);
            if owner.has_one(name) {
                let is_new = !seen[..seen_count].contains(&name);
                require!(self, is_new, "Multiple {} attributes{}", text(), owner.qualifier(name));
                seen[seen_count] = name;
                seen_count += 1;
            }
            let mut after = self.reader;
            match (name, owner) {
                (b"Synthetic" | b"Deprecated", Owner::Class | Owner::Field | Owner::Method) => {
                    let owner = ["classfile", "field", "method"][owner as usize];
                    require!(self, length == 0, "Invalid {} {owner} attribute length {length}", text());
                }
                (b"Signature", _) if owner != Owner::Code => self.signature(owner, length)?,
                _ => check(self, attribute)?,
            }
            after.take(length)?;
            self.reader = after;
        }
        Ok(())
    }

    fn attribute_header(&mut self, owner: Owner) -> Result<Attribute<'a>> {
        let (index, length) = (self.reader.u2()?, self.reader.u4()? as usize);
        let problem = match owner {
            Owner::Class => "Attribute name has bad constant pool index",
            Owner::Field => "Invalid field attribute index",
            Owner::Method => "Invalid method attribute name index",
            Owner::Code => "Invalid code attribute name index",
            Owner::RecordComponent => "Invalid Record attribute name index",
        };
        require!(self, self.is_utf8(index), "{problem} {index}");
        let name = self.class.modified_utf8(index);
        let name = if self.version >= first_version(name) { name } else { &[] };
        Ok(Attribute { name, length, end: self.reader.position().saturating_add(length) })
    }

    fn signature(&mut self, owner: Owner, length: usize) -> Result {
        require!(self, length == 2 || owner != Owner::Class, "Wrong Signature attribute length {length}");
        require!(self, length == 2 || owner != Owner::Field, "Wrong size {length} for field's Signature attribute");
        require!(self, length == 2, "Invalid Signature attribute length {length}");
        let index = self.reader.u2()?;
        let is_legal = self.is_utf8(index);
        require!(self, is_legal || owner != Owner::Class, "Invalid constant pool index {index} in Signature attribute");
        require!(self, is_legal, "Invalid Signature attribute at constant pool index {index}");
        Ok(())
    }

    /// Whether the reader has come exactly to the end of the attribute.
    pub(super) fn has_finished(&self, attribute: Attribute<'_>) -> bool {
        self.reader.position() == attribute.end
    }
}
