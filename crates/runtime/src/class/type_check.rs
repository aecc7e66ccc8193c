//! Holding a reference that Rust code hands to Java against the type that a descriptor promises.
//!
//! The interpreter trusts descriptors, as the verifier lets it. Rust code is not verified, so it is checked here.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use classfile::Kind;

use crate::{Class, ClassRef, Lifetime, LoaderRef};

const OBJECT: &str = "Ljava/lang/Object;";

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

/// [`Class::fits`] for one descriptor, with a memory of the last class that passed.
pub(crate) struct TypeCheck(AtomicU32);

impl TypeCheck {
    /// Remembered when the descriptor is `Object`'s. No class has these bits, which are not aligned.
    const ANY_CLASS: u32 = u32::MAX;

    pub const fn new() -> Self {
        Self(AtomicU32::new(0))
    }

    #[inline(always)]
    pub fn remembers(&self, class: ClassRef) -> bool {
        let known = self.0.load(Relaxed);
        known == class.bits() || known == Self::ANY_CLASS
    }

    #[cold]
    pub fn check(&self, class: ClassRef, descriptor: &str, loader: LoaderRef) -> bool {
        let fits = class.fits(descriptor, loader);
        if descriptor == OBJECT {
            self.0.store(Self::ANY_CLASS, Relaxed);
        } else if fits && class.home.lifetime == Lifetime::Permanent {
            // Another class could come to have the bits of one that is unloaded.
            self.0.store(class.bits(), Relaxed);
        }
        fits
    }
}
