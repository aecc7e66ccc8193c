//! The fields and methods of a loaded class.
#![allow(unsafe_code)] // A method's words say where the interpreter jumps.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64, AtomicUsize, Ordering};

use classfile::{ClassFile, Kind, Member, access, descriptor};

use super::TypeCheck;
use super::kinds::Kinds;
use crate::metaspace::{self, AtomicMeta, Meta};
use crate::{Class, ClassRef, Code, CodeRef, EditionRef, NativeBody, NativeFn, Object};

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

    /// Whether the object is an instance that has this field or, for a static, the mirror that does.
    pub fn is_in(&self, object: impl Object) -> bool {
        if self.is_static() {
            object.class().traits.is_mirror && Class::of_mirror(object) == self.class
        } else {
            object.is_instance_of(self.class)
        }
    }

    /// `None` if the VM injected the field.
    pub fn member(&self) -> Option<&'static Member> {
        self.class.file()?.fields.get(usize::from(self.index))
    }
}

#[repr(C, align(8))]
pub struct Method {
    /// Where a call goes: the first instruction of the best code so far, as an offset in metaspace.
    entry: AtomicU32,
    /// The method's slot in vtables, or its key in itables: see `dispatch`.
    pub dispatch_index: u32,
    pub class: ClassRef,
    /// The edition of the class that has this body.
    pub edition: EditionRef,
    /// The plain translation, once the method has been called.
    first_form: AtomicMeta<Code>,
    pub access_flags: u16,
    /// Its place in `class.methods`.
    pub index: u16,
    /// A hash of the name, to reject most candidates of a search at once.
    pub name_hash: u32,
    /// Two bits for each [`Note`]: whether it has been looked up, and whether it holds.
    notes: AtomicU8,
    /// Whether a later edition has given the method other code.
    is_obsolete: AtomicBool,
    results: TypeCheck,
    native: AtomicUsize,
    /// The address of the C function, for a JNI method.
    foreign: AtomicUsize,
    /// The word of [`Kinds`]; zero until it is first asked for.
    kinds: AtomicU64,
}

/// What a walk of the stack asks of each frame's method. It takes names and annotations to tell, so it is kept.
#[derive(Clone, Copy)]
pub enum Note {
    /// Stack traces leave the method out.
    Hidden,
    /// A stack trace just lists it: it is not hidden, and never unloaded.
    Ordinary,
    /// It only passes a call on, so that its caller counts as the caller.
    Transparent,
    /// What it does depends on who calls it.
    CallerSensitive,
}

/// A note's two bits.
impl Note {
    const fn is_known(self) -> u8 {
        1 << (2 * self as u8)
    }

    const fn holds(self) -> u8 {
        self.is_known() << 1
    }
}

impl Method {
    pub(super) fn new(
        class: ClassRef,
        edition: EditionRef,
        file: &ClassFile,
        index: usize,
        dispatch_index: u32,
    ) -> Self {
        let member = &file.methods[index];
        Self {
            entry: AtomicU32::new(metaspace::stubs()),
            dispatch_index,
            class,
            edition,
            is_obsolete: AtomicBool::new(false),
            first_form: AtomicMeta::default(),
            access_flags: member.access_flags,
            index: index as u16,
            name_hash: member.name_hash,
            notes: AtomicU8::new(0),
            native: AtomicUsize::new(0),
            foreign: AtomicUsize::new(0),
            kinds: AtomicU64::new(0),
            results: TypeCheck::new(),
        }
    }

    /// For an ASCII name, whose modified UTF-8 is itself.
    #[inline(always)]
    pub fn has_name(&self, name: &str) -> bool {
        self.name_hash == Member::hash_name(name.as_bytes())
            && self.file().modified_utf8(self.member().name_index) == name.as_bytes()
    }

    /// Whether it is an `<init>` (JVMS 2.9.1).
    #[inline]
    pub fn is_constructor(&self) -> bool {
        self.name_hash as u8 == b'<' && !self.is_static()
    }

    #[inline]
    pub fn is_named(&self, name: &str, descriptor: &str) -> bool {
        self.name_hash == Member::hash_name(name.as_bytes()) && self.is_spelled(name, descriptor)
    }

    #[inline(never)]
    pub(super) fn is_spelled(&self, name: &str, descriptor: &str) -> bool {
        let (file, member) = (self.file(), self.member());
        // Decoding is slow, and changes only text that is not ASCII.
        let is = |index, text: &str| {
            let bytes = file.modified_utf8(index);
            bytes == text.as_bytes() || (!bytes.is_ascii() && file.utf8(index) == text)
        };
        is(member.descriptor_index, descriptor) && is(member.name_index, name)
    }

    pub fn this(&self) -> MethodRef {
        Meta::of(self)
    }

    pub fn file(&self) -> &'static ClassFile {
        self.edition.file()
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

    /// Whether the note holds for this method. `look_up` is asked only the first time.
    #[inline(always)]
    pub fn has_note(&self, note: Note, look_up: impl FnOnce() -> bool) -> bool {
        let notes = self.notes.load(Ordering::Relaxed);
        notes & note.holds() != 0 || notes & note.is_known() == 0 && self.take_note(note, look_up)
    }

    #[cold]
    fn take_note(&self, note: Note, look_up: impl FnOnce() -> bool) -> bool {
        let holds = look_up();
        self.notes.fetch_or(note.is_known() | if holds { note.holds() } else { 0 }, Ordering::Relaxed);
        holds
    }

    /// The kinds of the arguments, the receiver first.
    #[inline]
    pub fn argument_kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let method = self.this();
        (0..).map_while(move |index| method.argument_kind(index))
    }

    /// `None` past the last argument.
    #[inline(always)]
    pub fn argument_kind(&self, index: usize) -> Option<Kind> {
        if index < Kinds::ARGUMENTS { self.kinds().argument(index) } else { self.late_argument_kind(index) }
    }

    #[inline(always)]
    pub fn return_kind(&self) -> Kind {
        self.kinds().result()
    }

    #[inline(always)]
    fn kinds(&self) -> Kinds {
        match self.kinds.load(Ordering::Relaxed) {
            0 => self.note_kinds(),
            word => Kinds(word),
        }
    }

    #[cold]
    fn note_kinds(&self) -> Kinds {
        let result = Kind::of(descriptor::return_type(self.descriptor()));
        let kinds = Kinds::new(result, self.read_argument_kinds());
        self.kinds.store(kinds.0, Ordering::Relaxed);
        kinds
    }

    #[cold]
    fn late_argument_kind(&self, index: usize) -> Option<Kind> {
        self.read_argument_kinds().nth(index)
    }

    fn read_argument_kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let receiver = (!self.is_static()).then_some(Kind::Reference);
        receiver.into_iter().chain(descriptor::parameters(self.descriptor()).map(Kind::of))
    }

    /// As HotSpot's messages have it: `int java.lang.String.indexOf(int, int)`.
    pub fn external_name(&self) -> String {
        let parameters: Vec<_> = descriptor::parameters(self.descriptor()).map(descriptor::external).collect();
        let result = descriptor::external(descriptor::return_type(self.descriptor()));
        format!("{result} {}.{}({})", self.class.binary_name(), self.name(), parameters.join(", "))
    }
}

/// The same method in the other editions of its class. Most classes have no other.
impl Method {
    /// The one in the first edition, which stands for all.
    #[inline]
    pub fn original(&self) -> MethodRef {
        self.class.methods[usize::from(self.index)].this()
    }

    /// The one in the edition that is in force.
    #[inline]
    pub fn newest(&self) -> MethodRef {
        self.class.edition().map_or(self.this(), |edition| edition.methods[usize::from(self.index)].this())
    }

    pub fn is_obsolete(&self) -> bool {
        self.is_obsolete.load(Ordering::Relaxed)
    }

    pub fn set_obsolete(&self) {
        self.is_obsolete.store(true, Ordering::Relaxed);
    }
}

/// What runs when the method is called.
impl Method {
    #[inline(always)]
    pub fn entry(&self) -> u32 {
        self.entry.load(Ordering::Acquire)
    }

    /// # Safety
    /// `entry` must be that of finished code for this method, or of the interpreter's stub.
    pub unsafe fn set_entry(&self, entry: u32) {
        self.entry.store(entry, Ordering::Release);
    }

    #[inline(always)]
    pub fn first_form(&self) -> Option<CodeRef> {
        self.first_form.get()
    }

    /// Stores the code unless another thread was first, and returns the winner.
    ///
    /// # Safety
    /// It must be the finished translation of this method.
    pub unsafe fn set_first_form(&self, code: CodeRef) -> CodeRef {
        self.first_form.set_once(code)
    }

    /// The Rust function that implements the method, once it is bound.
    #[inline(always)]
    pub fn native(&self) -> Option<NativeBody> {
        // SAFETY: only `bind` writes a function to the word, and zero is `None`.
        unsafe { std::mem::transmute::<usize, Option<NativeBody>>(self.native.load(Ordering::Acquire)) }
    }

    /// Panics if the function's signature does not fit the method.
    pub fn bind(&self, native: NativeFn) -> NativeBody {
        let signature = native.signature();
        assert!(signature.fits(self.descriptor(), !self.is_static()), "{self:?} does not have {signature:?}");
        assert!(!signature.may_decline() || !self.is(access::NATIVE), "{self:?} has no bytecode to fall back on");
        self.native.store(native.body() as usize, Ordering::Release);
        native.body()
    }

    pub fn unbind(&self) {
        self.native.store(0, Ordering::Release);
    }

    /// The address of the C function of a JNI method; zero if it has none yet.
    #[inline]
    pub fn foreign(&self) -> usize {
        self.foreign.load(Ordering::Acquire)
    }

    /// # Safety
    /// The address must be zero, or that of a C function with the signature that JNI gives this method.
    pub unsafe fn set_foreign(&self, function: usize) {
        self.foreign.store(function, Ordering::Release);
    }

    /// Panics unless the method may return an instance of `class`.
    #[inline(always)]
    pub(crate) fn check_result(&self, class: ClassRef) {
        if !self.results.remembers(class) {
            self.check_unknown_result(class);
        }
    }

    #[cold]
    fn check_unknown_result(&self, class: ClassRef) {
        let fits = self.results.check(class, descriptor::return_type(self.descriptor()), self.class.loader);
        assert!(fits, "{self:?} cannot return a {class:?}");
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
