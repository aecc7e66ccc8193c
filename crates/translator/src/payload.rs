//! What an instruction knows besides its inputs.

use std::num::NonZeroU32;

use classfile::Kind;

/// A method, as the VM numbers it.
pub type MethodId = u32;
/// A class, as the VM numbers it. It is a multiple of eight, and not zero.
pub type ClassId = u32;

/// Only `emit::pack` knows how these go into an instruction's fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Payload {
    #[default]
    None,
    /// An instance field, so many bytes into its object.
    Field {
        offset: u32,
        kind: Kind,
        volatile: bool,
    },
    /// A static field or a resolved constant. The address counts from the heap's base.
    Static {
        address: u64,
        kind: Kind,
        volatile: bool,
    },
    /// Null or a pinned object, which a `Link` instruction has become a `Move` of.
    Reference(u32),
    Class(ClassId),
    /// The class of a `New`, and the size of an instance.
    Instance {
        class: ClassId,
        words: u16,
    },
    /// The class of a `NewArray`.
    Array {
        class: ClassId,
        element: Kind,
    },
    /// The very method that a call runs.
    Method(MethodId),
    /// A resolved method, and its index in a vtable or its key in an itable.
    Dispatch {
        method: MethodId,
        index: u32,
    },
    /// A resolved method whose receiver must implement an interface. An `invokespecial` selects nothing.
    Checked {
        method: MethodId,
        interface: ClassId,
        selects: bool,
    },
    /// The method that a guard expects at an index of its receiver's vtable.
    Expected {
        method: MethodId,
        index: u32,
    },
    /// Where a counter starts.
    Count(u32),
    /// The number of a `Step` in its method.
    Step(u32),
    /// The unit of the first form at which a `Resume` goes on.
    Header(u32),
    /// The `Catch` of a handler that names a class. If that fails to resolve, this instruction throws.
    CatchType,
    /// A `NullCheck` that stands where a handler would exit a monitor, whose entry was needless.
    SparedExit,
}

impl Payload {
    /// The class that is tested for, or of which an instance is made.
    pub fn class(self) -> Option<ClassId> {
        match self {
            Self::Class(class) | Self::Instance { class, .. } | Self::Array { class, .. } => Some(class),
            _ => None,
        }
    }

    /// The method that a call's symbolic reference has resolved to.
    pub fn method(self) -> Option<MethodId> {
        match self {
            Self::Method(method) | Self::Dispatch { method, .. } | Self::Checked { method, .. } => Some(method),
            _ => None,
        }
    }

    pub fn field_offset(self) -> Option<u32> {
        if let Self::Field { offset, .. } = self { Some(offset) } else { None }
    }

    pub fn is_volatile(self) -> bool {
        matches!(self, Self::Field { volatile: true, .. } | Self::Static { volatile: true, .. })
    }
}

/// Up to two classes that an instruction's object has been seen to have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeenClasses([Option<NonZeroU32>; 2]);

impl SeenClasses {
    pub fn new(classes: [Option<ClassId>; 2]) -> Self {
        Self(classes.map(|class| class.and_then(NonZeroU32::new)))
    }

    pub fn iter(self) -> impl Iterator<Item = ClassId> {
        self.0.into_iter().flatten().map(NonZeroU32::get)
    }

    pub fn is_empty(self) -> bool {
        self.iter().next().is_none()
    }

    pub fn contains(self, class: ClassId) -> bool {
        self.iter().any(|seen| seen == class)
    }
}
