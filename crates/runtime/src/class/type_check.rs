//! Holding a reference that Rust code hands to Java against the type that a descriptor promises.
//!
//! The interpreter trusts descriptors, as the verifier lets it. Rust code is not verified, so it is checked here.

use classfile::Kind;

use crate::metaspace::AtomicMeta;
use crate::{Class, ClassRef, Lifetime, LoaderRef};

impl Class {
    /// Whether a variable may hold an instance of this class. Its descriptor is one that `loader` would resolve, but
    /// nothing is loaded: a class that an object is an instance of is among that object's supertypes.
    pub fn fits(&self, descriptor: &str, loader: LoaderRef) -> bool {
        if self.is_primitive() {
            return self.kind() == Kind::of(descriptor);
        }
        if let Some(element) = descriptor.strip_prefix('[') {
            return self.component.is_some_and(|component| component.fits(element, loader));
        }
        let Some(name) = descriptor.strip_prefix('L').and_then(|rest| rest.strip_suffix(';')) else { return false };
        match self.ancestry().chain(self.all_interfaces.iter().copied()).find(|supertype| supertype.name == name) {
            // Only the library can define these, so they have no namesakes (JVMS 5.3.5).
            Some(_) if name.starts_with("java/") => true,
            Some(supertype) => loader.find(name).is_none_or(|meant| meant == supertype),
            // The verifier lets any object pass for an interface (JVMS 4.10.1.2).
            None => loader.find(name).is_some_and(|meant| meant.is_interface()),
        }
    }
}

/// [`Class::fits`] for one descriptor, with a memory of the class that the descriptor names.
pub(crate) struct TypeCheck(AtomicMeta<Class>);

impl TypeCheck {
    pub const fn new() -> Self {
        Self(AtomicMeta::new())
    }

    #[inline(always)]
    pub fn remembers(&self, class: ClassRef) -> bool {
        self.0.get().is_some_and(|named| class == named || class.is_subtype_of(named))
    }

    #[cold]
    pub fn check(&self, class: ClassRef, descriptor: &str, loader: LoaderRef) -> bool {
        if !class.fits(descriptor, loader) {
            return false;
        }
        // An array class may fit without the named one having been made. Then it stands for that itself.
        let mut supertypes = class.ancestry().chain(class.all_interfaces.iter().copied());
        let named = supertypes.find(|supertype| descriptor.get(1..descriptor.len() - 1) == Some(supertype.name));
        let named = named.unwrap_or(class);
        if named.home.lifetime == Lifetime::Permanent {
            self.0.set(named);
        }
        true
    }
}
