//! All that the verifier asks of the VM.

use classfile::ClassFile;

/// The classes around the one that is being verified.
pub trait Classes {
    /// A loaded class.
    type Class: Clone + PartialEq;
    /// Why a class could not be loaded.
    type Error;

    /// The class that is being verified. Its superclasses are loaded already.
    fn current(&self) -> Self::Class;

    /// The current class's name, if it is hidden. Only `this_class` stands for such a class, not the name in its file.
    fn hidden_name(&self) -> Option<&str> {
        None
    }

    /// Loads a class or interface, never an array class, through the current class's loader, without linking it.
    fn load(&mut self, name: &str) -> Result<Self::Class, Self::Error>;

    /// Says what the next [`load`](Self::load) is for.
    fn expect_load(&mut self, _name: &str, _need: Need<'_>) {}

    fn superclass(&self, class: &Self::Class) -> Option<Self::Class>;

    fn file<'a>(&'a self, class: &'a Self::Class) -> &'a ClassFile;

    /// Whether a class has the same defining loader as the current one.
    fn shares_loader(&self, class: &Self::Class) -> bool;
}

/// Why the verifier needs a class.
#[derive(Clone, Copy, Debug)]
pub struct Need<'a> {
    /// The name of the method that is being verified, as an index of its class's constant pool.
    pub method_name_index: u16,
    /// The two types, if it is checking that the first is assignable to the second.
    pub assignment: Option<[&'a str; 2]>,
}
