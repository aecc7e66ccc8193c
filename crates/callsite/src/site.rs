//! A call site as the constant pool describes it, and the class that is spun for it.

use classfile::builder::{ClassBuilder, CodeBuilder};
use classfile::{ClassFile, Constant, Kind, MemberRef, access, descriptor, reference_kind};
use runtime::{ClassRef, EditionRef, MethodRef, Thread, Thrown};

/// Why the VM did not link a site itself.
pub enum NotLinked {
    /// Resolving something that the site names failed, as it would before any bootstrap method ran.
    Thrown(Thrown),
    /// The bootstrap method would reject the site.
    Invalid(String),
    /// Only the bootstrap method can tell.
    Unsupported,
}

impl From<Thrown> for NotLinked {
    fn from(thrown: Thrown) -> Self {
        Self::Thrown(thrown)
    }
}

pub type Outcome<T> = Result<T, NotLinked>;

pub fn require(condition: bool, reason: impl FnOnce() -> String) -> Outcome<()> {
    if condition { Ok(()) } else { Err(NotLinked::Invalid(reason())) }
}

pub const OBJECT: &str = "java/lang/Object";
pub const STRING: &str = "java/lang/String";

/// The name and flags of the static method that a site calls.
const TARGET: &str = "$site";
const TARGET_FLAGS: u16 = access::STATIC | access::SYNTHETIC;

/// These keep a spun class within the 16-bit limits of the class file format.
pub const MAX_ARGUMENTS: usize = 1000;
const MAX_NAME: usize = 10_000;

pub struct CallSite {
    /// The class that holds the instruction.
    pub host: ClassRef,
    pub edition: EditionRef,
    pub file: &'static ClassFile,
    pub name: &'static str,
    pub descriptor: &'static str,
    /// The class and name of the bootstrap method.
    pub bootstrap: (&'static str, &'static str),
    /// The pool indexes of the static arguments.
    pub arguments: Vec<u16>,
}

/// A method type whose classes are loaded.
pub struct Signature {
    pub parameters: Vec<ClassRef>,
    pub result: ClassRef,
}

impl CallSite {
    /// Reads a `CONSTANT_InvokeDynamic` or a `CONSTANT_Dynamic`.
    pub fn read(edition: EditionRef, index: u16) -> Option<Self> {
        let (host, file) = (edition.class, edition.file());
        let (Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index }
        | Constant::Dynamic { bootstrap_method_attr_index, name_and_type_index }) = file.constant(index)
        else {
            return None;
        };
        let (name, descriptor) = file.name_and_type(name_and_type_index);
        let method = file.bootstrap_method(bootstrap_method_attr_index)?;
        let mut site =
            Self { host, edition, file, name, descriptor, bootstrap: ("", ""), arguments: method.arguments.collect() };
        site.bootstrap = site.member_names(method.method_ref).ok()?;
        Some(site)
    }

    /// The index of a static argument.
    pub fn argument(&self, position: usize) -> Outcome<u16> {
        self.arguments.get(position).copied().ok_or(NotLinked::Unsupported)
    }

    pub fn integer(&self, index: u16) -> Outcome<i32> {
        let Constant::Integer(value) = self.file.constant(index) else { return Err(NotLinked::Unsupported) };
        Ok(value)
    }

    pub fn string(&self, index: u16) -> Outcome<&'static str> {
        let Constant::String { string_index } = self.file.constant(index) else { return Err(NotLinked::Unsupported) };
        Ok(self.file.utf8(string_index))
    }

    pub fn class(&self, thread: &mut Thread, index: u16) -> Outcome<ClassRef> {
        let Constant::Class { .. } = self.file.constant(index) else { return Err(NotLinked::Unsupported) };
        Ok(loader::resolve_class(thread, self.edition, index)?)
    }

    /// The descriptor in a `CONSTANT_MethodType`.
    pub fn method_type(&self, index: u16) -> Outcome<&'static str> {
        let Constant::MethodType { descriptor_index } = self.file.constant(index) else {
            return Err(NotLinked::Unsupported);
        };
        Ok(self.file.utf8(descriptor_index))
    }

    /// The kind of a `CONSTANT_MethodHandle`, the index of its member, and that member.
    pub fn method_handle(&self, index: u16) -> Outcome<(u8, u16, MemberRef<'static>)> {
        let Constant::MethodHandle { reference_kind, reference_index } = self.file.constant(index) else {
            return Err(NotLinked::Unsupported);
        };
        Ok((reference_kind, reference_index, self.file.member_ref(reference_index)))
    }

    /// The class and name in a `CONSTANT_MethodHandle`.
    pub fn member_names(&self, index: u16) -> Outcome<(&'static str, &'static str)> {
        let (kind, _, member) = self.method_handle(index)?;
        let name = if kind == reference_kind::INVOKE_STATIC { member.name } else { "<not static>" };
        Ok((self.file.class_name(member.class_index), name))
    }

    /// Loads the classes of a method descriptor, as resolving a method type does (JVMS 5.4.3.5).
    pub fn signature(&self, thread: &mut Thread, method: &str) -> Outcome<Signature> {
        let mut load = |field| loader::resolve_type(thread, self.host, field);
        let parameters = descriptor::parameters(method).map(&mut load).collect::<Result<_, _>>()?;
        Ok(Signature { parameters, result: load(descriptor::return_type(method))? })
    }

    /// The name of a class that is spun for this site.
    pub fn spun_name(&self, suffix: &str) -> Outcome<String> {
        let host = self.file.name();
        let fits = host.len() < MAX_NAME && self.descriptor.len() < MAX_NAME && self.arguments.len() <= MAX_ARGUMENTS;
        fits.then(|| format!("{host}$${suffix}")).ok_or(NotLinked::Unsupported)
    }

    /// Adds the method that the site calls, and defines the class as a nestmate of the host.
    pub fn spin(
        &self,
        thread: &mut Thread,
        mut class: ClassBuilder,
        write: impl FnOnce(&mut CodeBuilder<'_>),
    ) -> Outcome<MethodRef> {
        class.method(TARGET_FLAGS, TARGET, self.descriptor, write);
        let class = loader::define_spun(thread, self.host, class.finish())?;
        class.initialize(thread)?;
        Ok(class.declared_method(TARGET, self.descriptor).expect("the method has just been written"))
    }
}

/// How a constant pool names a class. For a hidden one that is not its run-time name.
pub fn spelling(class: ClassRef) -> &'static str {
    class.file().map_or(class.name, ClassFile::name)
}

pub fn new_class(name: &str) -> ClassBuilder {
    ClassBuilder::new(access::FINAL | access::SUPER | access::SYNTHETIC, name, OBJECT)
}

/// The kind and local variable of each parameter, if the first is in local `first`.
pub fn locals(method: &str, first: u16) -> impl Iterator<Item = (Kind, u16)> {
    descriptor::parameters(method).map(Kind::of).scan(first, |next, kind| {
        *next += kind.slots();
        Some((kind, *next - kind.slots()))
    })
}
