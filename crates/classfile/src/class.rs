//! The `ClassFile` structure (JVMS 4.1).

use crate::{Attributes, Constant, FormatError, access};
use std::{borrow::Cow, fmt, sync::OnceLock};

pub(crate) const MAGIC: u32 = 0xCAFE_BABE;

/// A `field_info` or `method_info`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// The flags that count: unassigned bits are cleared, and `<clinit>` is always just `static`.
    pub access_flags: u16,
    pub name_index: u16,
    pub descriptor_index: u16,
    pub attributes: Attributes,
    /// Where the contents of its `Code` attribute start; zero if it has none.
    pub(crate) code_offset: u32,
    /// For a method: [`Member::hash_name`] of its name.
    pub name_hash: u32,
}

impl Member {
    /// A hash that rejects most candidates of a search at once. Its lowest byte is the name's first. Only ASCII
    /// names have one other than zero, since UTF-8 and modified UTF-8 agree on no more.
    #[inline(always)]
    pub fn hash_name(name: &[u8]) -> u32 {
        match *name {
            [first @ 1..0x80, .., last] if name.is_ascii() => {
                u32::from_le_bytes([first, last, name[name.len() / 2], name.len() as u8])
            }
            _ => 0,
        }
    }

    /// Whether this method is `<init>` or `<clinit>` (JVMS 2.9). No other's name may start as they do.
    #[inline]
    pub fn is_initializer(&self) -> bool {
        self.name_hash as u8 == b'<'
    }
}

pub struct ClassFile {
    pub major_version: u16,
    pub minor_version: u16,
    /// The flags that count: unassigned bits are cleared, and an interface is always abstract.
    pub access_flags: u16,
    pub this_class: u16,
    /// Zero for `java/lang/Object`.
    pub super_class: u16,
    pub interfaces: Vec<u16>,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
    pub attributes: Attributes,
    /// The number by which a cache knows these very bytes, if one does.
    pub cache_key: Option<u64>,
    pub(crate) bytes: Cow<'static, [u8]>,
    /// The offset of each constant.
    pub(crate) constants: Vec<u32>,
    /// The strings that are not plain UTF-8, by rising index, once one has been asked for.
    pub(crate) converted: OnceLock<Vec<(u16, Box<str>)>>,
}

impl ClassFile {
    pub(crate) fn check_name(&self, expected_name: Option<&str>) -> Result<(), FormatError> {
        match expected_name {
            Some(expected) if expected != self.name() => {
                Err(FormatError::not_the_class(format!("{expected} (wrong name: {})", self.name())))
            }
            _ => Ok(()),
        }
    }

    /// The binary name, with slashes.
    pub fn name(&self) -> &str {
        self.class_name(self.this_class)
    }

    /// Whether a `CONSTANT_Class` has this class's name.
    pub fn is_this_class(&self, index: u16) -> bool {
        let spelling = |index| match self.constant(index) {
            Constant::Class { name_index } => self.modified_utf8(name_index),
            _ => &[],
        };
        spelling(index) == spelling(self.this_class)
    }

    pub fn super_name(&self) -> Option<&str> {
        (self.super_class != 0).then(|| self.class_name(self.super_class))
    }

    pub fn is_interface(&self) -> bool {
        self.access_flags & access::INTERFACE != 0
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The field, or for a method descriptor the method, that this class itself declares.
    pub fn find_member(&self, name: &str, descriptor: &str) -> Option<&Member> {
        let members = if descriptor.starts_with('(') { &self.methods } else { &self.fields };
        members.iter().find(|m| self.utf8(m.name_index) == name && self.utf8(m.descriptor_index) == descriptor)
    }
}

impl fmt::Debug for ClassFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ClassFile({}, version {}.{})", self.name(), self.major_version, self.minor_version)
    }
}
