//! The fields and methods of a loaded class.
#![allow(unsafe_code)] // A function pointer kept in an atomic word.

use std::fmt;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};

use classfile::{ClassFile, Kind, Member, access, descriptor};

use crate::metaspace::{self, AtomicMeta, Meta};
use crate::{ClassRef, Code, NativeFn};

pub type FieldRef = Meta<Field>;
pub type MethodRef = Meta<Method>;

pub struct Field {
    pub class: ClassRef,
    pub name: &'static str,
    pub descriptor: &'static str,
    pub access_flags: u16,
    pub kind: Kind,
    /// Its place in `class.fields`.
    pub index: u16,
    /// In an instance; for a static, from the start of the statics.
    pub(super) position: u32,
}

impl Field {
    pub fn this(&self) -> FieldRef {
        Meta::of(self)
    }

    pub fn is(&self, flag: u16) -> bool {
        self.access_flags & flag != 0
    }

    pub fn is_static(&self) -> bool {
        self.is(access::STATIC)
    }

    /// Where the field is in an instance or, if it is static, in its class's mirror.
    pub fn offset(&self) -> u32 {
        if self.is_static() { self.position + super::mirror::statics_start() } else { self.position }
    }

    /// `None` if the VM injected the field.
    pub fn member(&self) -> Option<&'static Member> {
        self.class.file()?.fields.get(usize::from(self.index))
    }
}

#[repr(C, align(8))]
pub struct Method {
    /// Where a call goes: the first instruction of the best code so far, as an offset in metaspace.
    pub entry: AtomicU32,
    /// The method's slot in vtables, or its key in itables: see `dispatch`.
    pub dispatch_index: u32,
    pub class: ClassRef,
    /// The plain translation, once the method has been called.
    pub first_form: AtomicMeta<Code>,
    pub access_flags: u16,
    /// Its place in `class.methods`.
    pub index: u16,
    /// A hash of the name, to reject most candidates of a search at once.
    pub name_hash: u32,
    /// Whether stack traces leave it out. It is looked up once, since a deep trace asks for every frame.
    pub hidden: std::mem::ManuallyDrop<std::sync::OnceLock<bool>>,
    native: AtomicUsize,
    /// The address of the C function, for a JNI method.
    pub foreign: AtomicUsize,
}

impl Method {
    pub(super) fn new(class: ClassRef, file: &ClassFile, index: usize, dispatch_index: u32) -> Self {
        let member = &file.methods[index];
        Self {
            entry: AtomicU32::new(metaspace::stubs()),
            dispatch_index,
            class,
            first_form: AtomicMeta::default(),
            access_flags: member.access_flags,
            index: index as u16,
            name_hash: Self::hash_name(file.modified_utf8(member.name_index)),
            hidden: Default::default(),
            native: AtomicUsize::new(0),
            foreign: AtomicUsize::new(0),
        }
    }

    /// Only ASCII counts, since UTF-8 and modified UTF-8 agree on no more.
    #[inline]
    fn hash_name(name: &[u8]) -> u32 {
        let ascii = |byte: u8| byte.wrapping_sub(1) < 0x7f;
        match *name {
            [first, .., last] if name.is_ascii() && ascii(first) => {
                u32::from_le_bytes([first, last, name[name.len() / 2], name.len() as u8])
            }
            _ => 0,
        }
    }

    /// For an ASCII name, whose modified UTF-8 is itself.
    #[inline]
    pub fn has_name(&self, name: &str) -> bool {
        self.name_hash == Self::hash_name(name.as_bytes())
            && self.file().modified_utf8(self.member().name_index) == name.as_bytes()
    }

    #[inline]
    pub fn is_named(&self, name: &str, descriptor: &str) -> bool {
        // Decoding is slow, and changes only text that is not ASCII.
        let is = |index, text: &str| {
            let bytes = self.file().modified_utf8(index);
            bytes == text.as_bytes() || (!bytes.is_ascii() && self.file().utf8(index) == text)
        };
        self.name_hash == Self::hash_name(name.as_bytes())
            && is(self.member().name_index, name)
            && is(self.member().descriptor_index, descriptor)
    }

    pub fn this(&self) -> MethodRef {
        Meta::of(self)
    }

    pub fn file(&self) -> &'static ClassFile {
        self.class.file().expect("only a class file declares methods")
    }

    pub fn member(&self) -> &'static Member {
        &self.file().methods[usize::from(self.index)]
    }

    pub fn name(&self) -> &'static str {
        self.file().utf8(self.member().name_index)
    }

    pub fn descriptor(&self) -> &'static str {
        self.file().utf8(self.member().descriptor_index)
    }

    /// The `Code` attribute.
    pub fn code(&self) -> Option<classfile::Code<'static>> {
        self.file().code(self.member())
    }

    pub fn line(&self, bci: u16) -> Option<u16> {
        self.file().line_number(&self.code()?, bci)
    }

    #[inline]
    pub fn is(&self, flag: u16) -> bool {
        self.access_flags & flag != 0
    }

    #[inline]
    pub fn is_static(&self) -> bool {
        self.is(access::STATIC)
    }

    /// Whether a call of this method needs no selection (JVMS 5.4.6), because nothing can override it.
    pub fn is_monomorphic(&self) -> bool {
        self.is(access::STATIC | access::PRIVATE | access::FINAL)
            || self.class.is(access::FINAL)
            || self.dispatch_index == super::dispatch::NO_DISPATCH
    }

    /// The kinds of the arguments, the receiver first.
    pub fn argument_kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let receiver = (!self.is_static()).then_some(Kind::Reference);
        receiver.into_iter().chain(descriptor::parameters(self.descriptor()).map(Kind::of))
    }

    pub fn return_kind(&self) -> Kind {
        Kind::of(descriptor::return_type(self.descriptor()))
    }

    /// The Rust function that implements the method, once it is bound.
    #[inline(always)]
    pub fn native(&self) -> Option<NativeFn> {
        // SAFETY: only `bind` writes the word, and zero is `None`.
        unsafe { std::mem::transmute::<usize, Option<NativeFn>>(self.native.load(Ordering::Acquire)) }
    }

    pub fn bind(&self, native: Option<NativeFn>) {
        self.native.store(native.map_or(0, |function| function as usize), Ordering::Release);
    }

    /// As HotSpot's messages have it: `int java.lang.String.indexOf(int, int)`.
    pub fn external_name(&self) -> String {
        let parameters: Vec<_> = descriptor::parameters(self.descriptor()).map(descriptor::external).collect();
        let result = descriptor::external(descriptor::return_type(self.descriptor()));
        format!("{result} {}.{}({})", self.class.binary_name(), self.name(), parameters.join(", "))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.class.name, self.name)
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}{}", self.class.name, self.name(), self.descriptor())
    }
}
