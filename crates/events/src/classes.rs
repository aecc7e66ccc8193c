//! The parts of the events about classes and their loaders (JVMS chapter 5).

/// A class loader.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loader {
    /// Tells apart loaders of the same name. The bootstrap loader's is 0.
    pub id: u32,
    /// `bootstrap`; else what `ClassLoader.getName` gives (`app`, `platform`); else, for a loader
    /// with no name, the binary name of its class.
    pub name: String,
    /// Whose loader it is.
    pub kind: LoaderKind,
}

impl Loader {
    /// The bootstrap loader.
    pub fn bootstrap() -> Loader {
        Loader { id: 0, name: "bootstrap".into(), kind: LoaderKind::Bootstrap }
    }
}

/// The three built-in loaders, and all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LoaderKind {
    /// The VM's own loader, which Java sees as `null`.
    Bootstrap,
    /// The loader of the library's other modules.
    Platform,
    /// The loader of the class path.
    Application,
    /// One that the program made.
    Custom,
}

/// A run-time class: a name and a defining loader (JVMS 5.3).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    /// The binary name.
    pub name: String,
    /// The defining loader; for an array class, that of its element type.
    pub loader: Loader,
}

/// A static field as preparation leaves it (JVMS 5.4.2).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StaticField {
    /// The field's name.
    pub name: String,
    /// Its descriptor: `I`, `Ljava/lang/String;`.
    pub descriptor: String,
    /// Its `ConstantValue` as Java source would write it (`42`, `"text"`); `None` for a field that
    /// starts at its type's zero.
    pub constant: Option<String>,
}

/// What a symbolic reference names (JVMS 5.4.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReferenceKind {
    /// A class or an interface.
    Class,
    /// A field.
    Field,
    /// A method of a class or of an interface.
    Method,
}

/// Why a class is initialized: the list of JVMS 5.5. A member is given by its simple name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InitTrigger {
    /// A `new` instruction.
    New,
    /// A `getstatic` of this field.
    GetStatic(String),
    /// A `putstatic` of this field.
    PutStatic(String),
    /// An `invokestatic` of this method.
    InvokeStatic(String),
    /// The first call of a method handle.
    MethodHandle,
    /// The library: `Class.forName`, reflection, `Unsafe.ensureClassInitialized`, JNI.
    Reflection,
    /// It is the superclass of the class of this name, which is being initialized.
    Subclass(String),
    /// It is an interface with a default method, and the class of this name implements it.
    Implementor(String),
    /// It is the main class.
    MainClass,
    /// The VM needs it: to boot, or to make an exception.
    Vm,
}

/// A use of a class that does not initialize it, though it may look as if it should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PassiveUse {
    /// A static member was named through the class, and a supertype declares it.
    InheritedStatic {
        /// The simple name of the field or method.
        member: String,
        /// The binary name of the class that declares it.
        declared_in: String,
    },
    /// An array of the class was made.
    Array,
    /// `ldc` of the class: `Foo.class`.
    ClassLiteral,
    /// `ClassLoader.loadClass`, or `Class.forName` with `initialize` false.
    LoadClass,
}
