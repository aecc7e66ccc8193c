//! The method area (JVMS 2.5.4): classes under their loaders, and the strings that their constants share.

use super::value::{Value, Variable};
use crate::{Class, Loader};

/// The program's part of the method area.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MethodArea {
    /// The bytes that all classes take, the library's too.
    pub used: u64,
    /// `-XX:MaxMetaspaceSize`, if it was given.
    pub limit: Option<u64>,
    /// The loaders of `classes`, and their ancestors, each after its parent.
    pub loaders: Vec<LoaderNode>,
    /// The program's classes, in the order of loading. Array classes are not among them.
    pub classes: Vec<LoadedClass>,
    /// The strings of the string table that the program's code resolved or interned, each a [`Value::String`].
    pub strings: Vec<Value>,
}

/// A loader's place in the tree of delegation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoaderNode {
    /// The loader.
    pub loader: Loader,
    /// Its parent's [`id`](Loader::id); `None` for the bootstrap loader.
    pub parent: Option<u32>,
}

impl LoaderNode {
    /// `loader`, under `parent`.
    pub fn new(loader: Loader, parent: Option<u32>) -> LoaderNode {
        LoaderNode { loader, parent }
    }
}

/// One class or interface.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadedClass {
    /// Its name and its defining loader.
    pub class: Class,
    /// How far it has come.
    pub stage: Stage,
    /// The bytes of the method area that it takes.
    pub size: u64,
    /// Its static fields as they are now, in the order of the class file. It has none until it is linked.
    pub statics: Vec<Variable>,
    /// The entries of its run-time constant pool that its code uses and that need resolving, by index.
    pub constants: Vec<Constant>,
    /// How many more of those the bound cut.
    pub constants_left_out: u32,
}

impl LoadedClass {
    /// A class of which only the stage is known.
    pub fn new(class: Class, stage: Stage) -> LoadedClass {
        LoadedClass { class, stage, size: 0, statics: Vec::new(), constants: Vec::new(), constants_left_out: 0 }
    }
}

/// How far a class has come (JVMS 5.3 to 5.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// It is defined.
    Loaded,
    /// It is verified and prepared.
    Linked,
    /// A thread is initializing it.
    Initializing,
    /// It is ready for use.
    Initialized,
    /// Its initialization failed.
    Erroneous,
}

/// A symbolic reference or a string in a run-time constant pool (JVMS 5.1).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Constant {
    /// Its index, as `javap -v` shows it.
    pub index: u16,
    /// Its kind and what it names: `class Cup`, `field Cup.size`, `method Cup.fill`, `string "tea"`.
    pub text: String,
    /// Whether it has been resolved (JVMS 5.4.3).
    pub resolved: bool,
}

impl Constant {
    /// The entry at `index`.
    pub fn new(index: u16, text: impl Into<String>, resolved: bool) -> Constant {
        Constant { index, text: text.into(), resolved }
    }
}
