//! The state of a format check, and the questions that all its parts ask.

use crate::{ClassFile, FormatError, Reader, tag};
use hashbrown::HashMap;
use std::fmt;

pub(super) type Result<T = ()> = std::result::Result<T, FormatError>;

/// Returns a `ClassFormatError` unless the condition holds. The checker adds the name of the class file.
macro_rules! require {
    ($checker:expr, $condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($checker.refusal(format_args!($($message)+)));
        }
    };
}
pub(super) use require;

pub(super) struct Checker<'a> {
    /// Only its version, header and constant pool have been filled in.
    pub class: &'a ClassFile,
    /// What messages call the class.
    pub name: &'a str,
    pub version: u16,
    pub reader: Reader<'a>,
    /// What has been found out about each `CONSTANT_Utf8`. A long string may be used thousands of times.
    pub strings: Vec<Facts>,
    /// The first index at which each member's name or descriptor was met.
    pub first_indexes: HashMap<&'a str, u16>,
    /// How many bootstrap methods the constant pool needs.
    pub bootstrap_methods_needed: usize,
}

/// The roles in which a `CONSTANT_Utf8` has been found legal.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    pub is_class_name: bool,
    pub is_field_name: bool,
    pub is_method_name: bool,
    pub is_field_descriptor: bool,
    /// For a method descriptor.
    pub parameter_slots: Option<u32>,
    /// See [`Checker::identity`]. Zero until that is called.
    pub first_index: u16,
}

impl Checker<'_> {
    #[cold]
    pub fn refusal(&self, problem: fmt::Arguments<'_>) -> FormatError {
        FormatError::malformed(format!("{problem} in class file {}", self.name))
    }

    pub fn is_utf8(&self, index: u16) -> bool {
        self.class.tag(index) == tag::UTF8
    }

    pub fn is_class(&self, index: u16) -> bool {
        self.class.tag(index) == tag::CLASS
    }

    pub fn is_array_class(&self, index: u16) -> bool {
        matches!(self.class.constant(index), crate::Constant::Class { name_index }
            if self.class.modified_utf8(name_index).starts_with(b"["))
    }

    /// One index for all the `CONSTANT_Utf8`s that hold the same text.
    pub fn identity(&mut self, index: u16) -> u16 {
        let facts = &mut self.strings[usize::from(index)];
        if facts.first_index == 0 {
            facts.first_index = *self.first_indexes.entry(self.class.utf8(index)).or_insert(index);
        }
        facts.first_index
    }
}
