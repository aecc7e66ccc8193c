//! What the translator is given.

use classfile::{ClassFile, Kind, Member, access, descriptor};

use crate::payload::MethodId;

/// A method to translate.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub id: MethodId,
    pub file: &'a ClassFile,
    pub member: &'a Member,
    /// Its class is one of the library's own, which a Java compiler made.
    pub trusted: bool,
    /// Nothing has verified it, so the translator must see that it can be mapped.
    pub unverified: bool,
    /// A native function runs first, and the bytecode only if that declines.
    pub replaced: bool,
    /// Each bytecode is to be reported.
    pub stepped: bool,
    /// It is stepped for a debugger, which also sees it entered, and can make it throw before any bytecode.
    pub debugged: bool,
    /// Another thread can make it throw in the middle of a loop.
    pub stoppable: bool,
}

impl Source<'_> {
    pub(crate) fn is_static(&self) -> bool {
        self.member.access_flags & access::STATIC != 0
    }

    /// A class initializer's flags are ignored (JVMS 4.6).
    pub(crate) fn is_synchronized(&self) -> bool {
        self.member.access_flags & access::SYNCHRONIZED != 0 && self.name() != "<clinit>"
    }

    pub(crate) fn name(&self) -> &str {
        self.file.utf8(self.member.name_index)
    }

    pub(crate) fn descriptor(&self) -> &str {
        self.file.utf8(self.member.descriptor_index)
    }

    pub(crate) fn return_kind(&self) -> Kind {
        Kind::of(descriptor::return_type(self.descriptor()))
    }

    /// `None` for a method that has no bytecode.
    pub(crate) fn bytecode_length(&self) -> Option<usize> {
        self.file.code(self.member).map(|code| code.bytes.len())
    }
}

/// Why a method cannot be translated. It becomes a `VerifyError`.
pub type Untranslatable = &'static str;
