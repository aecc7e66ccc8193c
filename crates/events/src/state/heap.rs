//! Objects in the heap (JVMS 2.5.3).

use super::value::{ObjectId, Value, Variable};
use crate::Space;

/// The part of the heap that an object is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Region {
    /// In Eden, inside a buffer that a thread took for itself.
    Tlab,
    /// In Eden, outside any TLAB.
    Eden,
    /// In the survivor space that is in use.
    Survivor,
    /// In the old space.
    Old,
    /// In the space where nothing moves.
    Large,
}

impl From<Space> for Region {
    fn from(space: Space) -> Region {
        match space {
            Space::Tlab => Region::Tlab,
            Space::Eden => Region::Eden,
            Space::Large => Region::Large,
        }
    }
}

/// One instance or array.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// Its name.
    pub id: ObjectId,
    /// The binary name of its class.
    pub class: String,
    /// Its bytes.
    pub size: u64,
    /// Where it is.
    pub region: Region,
    /// How many young collections it has survived.
    pub age: u8,
    /// False only if no root of the VM leads to it by strong references, so that a collection could free it.
    pub reachable: bool,
    /// What it holds.
    pub contents: Contents,
}

impl Object {
    /// A reachable object of age 0, whose contents are not recorded.
    pub fn new(id: ObjectId, class: impl Into<String>, size: u64, region: Region) -> Object {
        Object { id, class: class.into(), size, region, age: 0, reachable: true, contents: Contents::Unrecorded }
    }
}

/// What an object holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contents {
    /// An instance's fields, in the order of declaration, a superclass's first.
    Fields(Vec<Variable>),
    /// An array.
    Elements {
        /// How many elements it has.
        length: u32,
        /// As many as the bound allows.
        first: Vec<Value>,
    },
    /// A string's text, which ends in `…` if it was cut to the bound. Its array is not an object of the state.
    Text(String),
    /// The library's machinery, whose fields would bury the program's: a thread, a stream, a class, a loader.
    /// Collections and boxes are not such, and show their fields.
    Unrecorded,
}
