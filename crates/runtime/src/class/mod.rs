//! Classes as the method area holds them (JVMS 2.5.4), with their members and loaders.

mod create;
mod dispatch;
mod edition;
mod kinds;
mod loader;
mod member;
mod mirror;
mod pool;
mod subtype;
mod type_check;

use std::fmt;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64, Ordering};

use classfile::{ClassFile, Kind, access};
use parking_lot::{Condvar, Mutex};

pub use create::Definition;
pub use edition::{Edition, EditionRef, History};
pub use loader::{Lifetime, Loader, LoaderRef};
pub use member::{Field, FieldRef, Method, MethodRef, Note};
pub use pool::{PoolEntry, Resolved};
pub use subtype::DISPLAY;
pub(crate) use type_check::TypeCheck;

use crate::metaspace::{AtomicMeta, Erased, Meta};
use crate::{ConstantCell, Result, Thread, services};

pub type ClassRef = Meta<Class>;

/// A class, interface, array class or primitive type. Its vtable follows it in memory.
#[repr(C)]
pub struct Class {
    /// The superclasses from `Object` down, as far as they fit: see `subtype`.
    display: [u32; DISPLAY],
    interface_set: subtype::InterfaceSet,
    itable: AtomicU64,
    pub component: Option<ClassRef>,
    /// The bytes of an instance, header included.
    pub instance_size: u32,
    /// The number of superclasses.
    pub depth: u32,
    pub form: Form,
    state: AtomicU8,
    pub access_flags: u16,
    pub traits: Traits,
    vtable_length: u32,

    /// In internal form (JVMS 4.2.1): `java/lang/String`, `[I`, `int`.
    pub name: &'static str,
    /// Where the last slash of `name` is, or zero.
    package_length: u32,
    /// The defining loader.
    pub loader: LoaderRef,
    /// The record whose arena holds this class: `loader`, but for a hidden class that can be unloaded alone.
    pub home: LoaderRef,
    pub superclass: Option<ClassRef>,
    /// The direct superinterfaces.
    pub interfaces: &'static [ClassRef],
    /// Every superinterface, each once.
    pub all_interfaces: &'static [ClassRef],
    /// The declared fields in the file's order, then any that the VM injects.
    pub fields: &'static [Field],
    /// Those of the first edition.
    pub methods: &'static [Method],
    /// The class file in force, and its run-time constant pool.
    edition: AtomicMeta<Edition>,

    /// Where an instance's fields end, before padding, and the gaps among them as (offset, size).
    fields_end: u32,
    gaps: &'static [(u32, u32)],
    pub reference_offsets: &'static [u32],
    statics_size: u32,
    /// Counted from the start of the statics.
    static_references: &'static [u32],
    mirror_references: std::sync::OnceLock<&'static [u32]>,
    /// For a `java.lang.ref.Reference`: how strong it is, and where its referent is.
    pub strength: Option<(heap::Strength, u32)>,

    /// What `mirror_cell` holds, one load nearer.
    mirror: AtomicU32,
    mirror_cell: std::sync::OnceLock<ConstantCell>,
    array_class: AtomicMeta<Class>,
    pub nest_host: AtomicMeta<Class>,
    /// For a class that the VM has spun: the class whose access rights it has.
    pub spun_for: AtomicMeta<Class>,
    /// The loader's record of the class's module, once it is known.
    pub module: AtomicMeta<Erased>,
    /// How often a bias on an instance has been revoked.
    pub revocations: AtomicU32,
    /// The initialization lock `LC` of JVMS 5.5, and what waits on it.
    pub initialization: Mutex<Initialization>,
    pub initialization_done: Condvar,
    /// The index of the thread that is running the initializer, or zero. It changes only under the lock.
    initializer: AtomicU32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Instance,
    Array(Kind),
    Primitive(Kind),
}

/// How far a class has come (JVMS 5.3 to 5.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Loaded,
    Linked,
    BeingInitialized,
    Initialized,
    Erroneous,
}

#[derive(Default)]
pub struct Initialization {
    /// Why initialization failed.
    pub error: Option<ConstantCell>,
}

/// What the VM must know of a class beyond its access flags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// No loader can find it by name.
    pub hidden: bool,
    /// The VM made it: it is not verified, and has the access rights of [`Class::spun_for`].
    pub spun: bool,
    /// It overrides `finalize` with a method that does something.
    pub has_finalizer: bool,
    /// It is `java.lang.Class`.
    pub is_mirror: bool,
    /// It is `java.lang.ClassLoader` or a subclass.
    pub is_loader: bool,
}

impl Class {
    #[inline(always)]
    pub fn this(&self) -> ClassRef {
        Meta::of(self)
    }

    /// `None` for array classes and primitive types.
    pub fn file(&self) -> Option<&'static ClassFile> {
        self.edition().map(|edition| edition.file())
    }

    #[inline]
    pub fn state(&self) -> State {
        use State::*;
        [Loaded, Linked, BeingInitialized, Initialized, Erroneous][usize::from(self.state.load(Ordering::Acquire))]
    }

    pub fn set_state(&self, state: State) {
        self.state.store(state as u8, Ordering::Release);
    }

    #[inline]
    pub fn is_initialized(&self) -> bool {
        self.state.load(Ordering::Acquire) == State::Initialized as u8
    }

    /// The index of the thread that is running the initializer.
    pub fn initializing_thread(&self) -> Option<u32> {
        Some(self.initializer.load(Ordering::Relaxed)).filter(|&index| index != 0)
    }

    /// `lock` is this class's.
    pub fn set_initializing_thread(&self, _lock: &mut Initialization, index: Option<u32>) {
        self.initializer.store(index.unwrap_or(0), Ordering::Relaxed);
    }

    /// Whether this thread would come through the initialization procedure at once (JVMS 5.5, steps 3 and 4).
    #[inline(always)]
    pub fn may_be_used_by(&self, thread: &crate::ThreadRecord) -> bool {
        self.is_initialized() || self.initializer.load(Ordering::Relaxed) == thread.index
    }

    /// Links and initializes the class if that is still to do (JVMS 5.5).
    #[inline]
    pub fn initialize(&self, thread: &mut Thread) -> Result<()> {
        if self.is_initialized() { Ok(()) } else { services::loading().initialize(thread, self.this()) }
    }

    #[inline]
    pub fn is(&self, flag: u16) -> bool {
        self.access_flags & flag != 0
    }

    #[inline]
    pub fn is_interface(&self) -> bool {
        self.is(access::INTERFACE)
    }

    #[inline]
    pub fn is_array(&self) -> bool {
        matches!(self.form, Form::Array(_))
    }

    pub fn is_primitive(&self) -> bool {
        matches!(self.form, Form::Primitive(_))
    }

    /// The kind of a variable of this type.
    pub fn kind(&self) -> Kind {
        if let Form::Primitive(kind) = self.form { kind } else { Kind::Reference }
    }

    /// The element type of an array class of any dimension; any other class is its own.
    pub fn element(&self) -> ClassRef {
        std::iter::successors(Some(self.this()), |class| class.component).last().unwrap_or(self.this())
    }

    /// This class, then its superclasses.
    pub fn ancestry(&self) -> impl Iterator<Item = ClassRef> + use<> {
        std::iter::successors(Some(self.this()), |class| class.superclass)
    }

    /// In internal form; empty for the unnamed package.
    pub fn package(&self) -> &'static str {
        let element = self.element();
        &element.name[..element.package_length as usize]
    }

    /// The name as `Class.getName` gives it. A hidden class's internal name ends in `+0x...`.
    pub fn binary_name(&self) -> String {
        let mut name = self.name.replace('/', ".");
        if let Some(suffix) = name.rfind('+').filter(|_| self.element().traits.hidden) {
            name.replace_range(suffix..=suffix, "/");
        }
        name
    }

    /// The bytes of the class file, of this record with its vtable, and of its members and run-time constant pool.
    pub fn size_in_method_area(&self) -> usize {
        let file = self.file().map_or(0, |file| size_of::<ClassFile>() + file.bytes().len());
        let record = size_of::<Self>() + self.vtable_length as usize * size_of::<u32>();
        let pool = self.edition().map_or(0, |edition| size_of_val(edition.resolved));
        file + record + size_of_val(self.fields) + size_of_val(self.methods) + pool
    }

    pub fn descriptor(&self) -> String {
        match self.form {
            Form::Instance => format!("L{};", self.name),
            Form::Array(_) => self.name.to_owned(),
            Form::Primitive(kind) => "ZBCSIJFDLV"[kind as usize..][..1].to_owned(),
        }
    }

    pub fn declared_field(&self, name: &str, descriptor: &str) -> Option<FieldRef> {
        self.fields.iter().find(|field| field.name == name && field.descriptor == descriptor).map(Meta::of)
    }

    /// A field of this class or a superclass, whatever its type: for the VM's own use of library classes.
    pub fn field_named(&self, name: &str) -> Option<FieldRef> {
        self.ancestry().find_map(|class| class.fields.iter().find(|field| field.name == name).map(Meta::of))
    }

    pub fn declared_method(&self, name: &str, descriptor: &str) -> Option<MethodRef> {
        // The file's records are a third the size of ours, so searching them touches less memory.
        let (members, hash) = (&self.file()?.methods, classfile::Member::hash_name(name.as_bytes()));
        let mut candidates = members.iter().zip(self.methods).filter(|(member, _)| member.name_hash == hash);
        candidates.find(|(_, method)| method.is_spelled(name, descriptor)).map(|(_, method)| method.this())
    }

    /// The same for a name and a descriptor in modified UTF-8, as another class file has them.
    pub fn declared_method_spelled(&self, name: &[u8], descriptor: &[u8]) -> Option<MethodRef> {
        let (file, hash) = (self.file()?, classfile::Member::hash_name(name));
        let is_it = |member: &classfile::Member| {
            member.name_hash == hash
                && file.modified_utf8(member.descriptor_index) == descriptor
                && file.modified_utf8(member.name_index) == name
        };
        file.methods.iter().position(is_it).map(|index| self.methods[index].this())
    }

    /// A method of this class or a superclass.
    pub fn method(&self, name: &str, descriptor: &str) -> Option<MethodRef> {
        self.ancestry().find_map(|class| class.declared_method(name, descriptor))
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
