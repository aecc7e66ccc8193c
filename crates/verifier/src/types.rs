//! Verification types (JVMS 4.10.1.2), each packed into a word so that frames copy and compare quickly.

use classfile::{Kind, descriptor};
use hashbrown::HashMap;
use std::borrow::Cow;

/// The type of one local variable or one unit of the operand stack. A `long` or `double` is two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Type(u32);

const UNINITIALIZED: u32 = 1 << 16;
const RETURN_ADDRESS: u32 = 2 << 16;
const NAMED: u32 = 3 << 16;

/// The classes that instructions imply. Every [`Names`] starts with them, in the order of their constants.
const WELL_KNOWN: [&str; 8] = [
    "java/lang/Object",
    "java/lang/Throwable",
    "java/lang/String",
    "java/lang/Class",
    "java/lang/invoke/MethodHandle",
    "java/lang/invoke/MethodType",
    "java/lang/Cloneable",
    "java/io/Serializable",
];

impl Type {
    /// Anything at all, and so of no use.
    pub const TOP: Type = Type(0);
    pub const INT: Type = Type(1);
    pub const FLOAT: Type = Type(2);
    pub const LONG: Type = Type(3);
    pub const LONG_SECOND: Type = Type(4);
    pub const DOUBLE: Type = Type(5);
    pub const DOUBLE_SECOND: Type = Type(6);
    pub const NULL: Type = Type(7);
    pub const UNINITIALIZED_THIS: Type = Type(8);

    pub const OBJECT: Type = Type(NAMED);
    pub const THROWABLE: Type = Type(NAMED + 1);
    pub const STRING: Type = Type(NAMED + 2);
    pub const CLASS: Type = Type(NAMED + 3);
    pub const METHOD_HANDLE: Type = Type(NAMED + 4);
    pub const METHOD_TYPE: Type = Type(NAMED + 5);
    pub const CLONEABLE: Type = Type(NAMED + 6);
    pub const SERIALIZABLE: Type = Type(NAMED + 7);

    /// The type that a value of this kind has at least.
    #[inline]
    pub fn of(kind: Kind) -> Type {
        match kind.on_stack() {
            Kind::Int => Type::INT,
            Kind::Float => Type::FLOAT,
            Kind::Long => Type::LONG,
            Kind::Double => Type::DOUBLE,
            Kind::Reference => Type::OBJECT,
            _ => Type::TOP,
        }
    }

    /// The object made by the `new` at `bci`, before its constructor is called.
    pub fn uninitialized(bci: u16) -> Type {
        Type(UNINITIALIZED + u32::from(bci))
    }

    /// Where the `new` is that made this object, if it is still uninitialized.
    pub fn new_bci(self) -> Option<u16> {
        (UNINITIALIZED..RETURN_ADDRESS).contains(&self.0).then_some(self.0 as u16)
    }

    /// What a `jsr` to `entry` pushes.
    pub fn return_address(entry: u16) -> Type {
        Type(RETURN_ADDRESS + u32::from(entry))
    }

    pub fn subroutine(self) -> Option<u16> {
        (RETURN_ADDRESS..NAMED).contains(&self.0).then_some(self.0 as u16)
    }

    /// Whether this is a class, interface or array type.
    #[inline]
    pub fn is_named(self) -> bool {
        self.0 >= NAMED
    }

    /// Whether this is the type of null or of an initialized object.
    #[inline]
    pub fn is_object(self) -> bool {
        self.is_named() || self == Type::NULL
    }

    #[inline]
    pub fn is_reference(self) -> bool {
        self.is_object() || self == Type::UNINITIALIZED_THIS || self.new_bci().is_some()
    }

    /// What follows a `long` or `double`.
    #[inline]
    pub fn second_half(self) -> Option<Type> {
        matches!(self, Type::LONG | Type::DOUBLE).then_some(Type(self.0 + 1))
    }

    #[inline]
    pub fn is_second_half(self) -> bool {
        matches!(self, Type::LONG_SECOND | Type::DOUBLE_SECOND)
    }

    /// Appends the one or two units of a value of this type.
    #[inline]
    pub fn append_to(self, units: &mut Vec<Type>) {
        units.push(self);
        units.extend(self.second_half());
    }
}

/// The names of class and array types. Equal names get equal [`Type`]s.
pub(crate) struct Names<'a> {
    names: Vec<Cow<'a, str>>,
    types: HashMap<Cow<'a, str>, Type>,
    /// The component types of arrays, and the arrays of types, that have been asked for.
    components: HashMap<Type, Type>,
    arrays: HashMap<Type, Type>,
}

impl<'a> Names<'a> {
    pub fn new() -> Self {
        let (names, types) = (Vec::with_capacity(56), HashMap::with_capacity(56));
        let mut names = Names { names, types, components: HashMap::new(), arrays: HashMap::new() };
        for name in WELL_KNOWN {
            names.intern(name);
        }
        names
    }

    /// The type of a class name or array descriptor.
    pub fn intern(&mut self, name: impl Into<Cow<'a, str>>) -> Type {
        *self.types.entry(name.into()).or_insert_with_key(|name| {
            self.names.push(name.clone());
            Type(NAMED + self.names.len() as u32 - 1)
        })
    }

    /// The type of a field descriptor, or `TOP` for `V`.
    pub fn of_descriptor(&mut self, field: &'a str) -> Type {
        descriptor::class_name(field).map_or(Type::of(Kind::of(field)), |name| self.intern(name))
    }

    /// Empty for a type without a name.
    #[inline]
    pub fn name(&self, named: Type) -> &str {
        self.names.get(named.0.wrapping_sub(NAMED) as usize).map_or("", |name| name)
    }

    #[inline]
    pub fn is_array(&self, any: Type) -> bool {
        self.element_kind(any).is_some()
    }

    /// The kind of an array type's components.
    #[inline]
    pub fn element_kind(&self, any: Type) -> Option<Kind> {
        self.name(any).strip_prefix('[').map(Kind::of)
    }

    /// The component type of an array of references.
    pub fn component(&mut self, array: Type) -> Option<Type> {
        if let Some(&component) = self.components.get(&array) {
            return Some(component);
        }
        let name = descriptor::class_name(self.name(array).strip_prefix('[')?)?.to_owned();
        let component = self.intern(name);
        self.components.insert(array, component);
        Some(component)
    }

    pub fn array_of(&mut self, component: Type) -> Type {
        if let Some(&array) = self.arrays.get(&component) {
            return array;
        }
        let name = self.name(component);
        let array = self.intern(if name.starts_with('[') { format!("[{name}") } else { format!("[L{name};") });
        self.arrays.insert(component, array);
        array
    }

    pub fn primitive_array(&mut self, element: Kind) -> Type {
        self.intern(["[Z", "[B", "[C", "[S", "[I", "[J", "[F", "[D"][element as usize])
    }

    /// A type as HotSpot's messages spell it.
    pub fn describe(&self, any: Type) -> String {
        const SIMPLE: [&str; 9] =
            ["top", "integer", "float", "long", "long_2nd", "double", "double_2nd", "null", "uninitializedThis"];
        match any.0 {
            ..UNINITIALIZED => SIMPLE[any.0 as usize].into(),
            UNINITIALIZED..RETURN_ADDRESS => format!("uninitialized {}", any.0 as u16),
            RETURN_ADDRESS..NAMED => "returnAddress".into(),
            NAMED.. => format!("'{}'", self.name(any)),
        }
    }
}
