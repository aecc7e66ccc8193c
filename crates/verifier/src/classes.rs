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

    fn superclass(&self, class: &Self::Class) -> Option<Self::Class>;

    fn file<'a>(&'a self, class: &'a Self::Class) -> &'a ClassFile;

    /// Whether a class has the same defining loader as the current one.
    fn shares_loader(&self, class: &Self::Class) -> bool;
}
