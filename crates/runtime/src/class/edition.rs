//! An edition of a class: one class file, with the run-time constant pool and the methods that go with it.
//!
//! A class has one edition, unless an agent redefines it. A new edition has the same members in the same order, and
//! takes nothing away: a frame goes on in the method that it has entered, with that edition's constants.
//!
//! The methods of the first edition also *stand for* their later bodies. They are what vtables, call sites and method
//! handles hold, and only their entry changes. So none of those has to be found and corrected.
#![allow(unsafe_code)] // An edition and its methods point to each other.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use classfile::ClassFile;
use parking_lot::Mutex;

use super::{Class, ClassRef, Method, PoolEntry};
use crate::metaspace::{Arena, Meta};
use crate::thread::Stopped;

pub type EditionRef = Meta<Edition>;

pub struct Edition {
    pub class: ClassRef,
    file: Meta<ClassFile>,
    /// The run-time constant pool (JVMS 5.1), which the loader fills.
    pub resolved: &'static [PoolEntry],
    pub methods: &'static [Method],
    /// The edition that this one has replaced.
    pub previous: Option<EditionRef>,
    /// One once another has replaced it. Optimized code reads the word.
    is_replaced: AtomicU32,
    /// Only an edition that an agent has had a hand in, or has replaced, has any.
    history: OnceLock<Box<History>>,
}

/// What an agent has done to an edition.
#[derive(Default)]
pub struct History {
    /// Whether its bytes came from an agent.
    pub is_instrumented: bool,
    /// The bytes that retransformation starts from, if those are not the edition's own.
    pub untransformed: Option<Vec<u8>>,
    /// In a first edition: the constants of later ones to which reflection has given numbers.
    pub later_constants: Mutex<Vec<(EditionRef, u16)>>,
}

impl Edition {
    /// `class` is not looked at, so it may be under construction.
    pub(super) fn new(
        arena: &'static Arena,
        class: ClassRef,
        file: Meta<ClassFile>,
        dispatch_indices: &[u32],
        previous: Option<EditionRef>,
    ) -> EditionRef {
        let method = |this, index| Method::new(class, this, &file, index, dispatch_indices[index]);
        let make = |this| Edition {
            class,
            file,
            resolved: arena.zeroed(file.constant_count().into()),
            methods: arena.slice(dispatch_indices.len(), |index| method(this, index)),
            previous,
            is_replaced: AtomicU32::new(0),
            history: OnceLock::new(),
        };
        // SAFETY: `make` only stores the pointer.
        unsafe { arena.alloc_with(0, make) }
    }

    #[inline(always)]
    pub fn file(&self) -> &'static ClassFile {
        self.file.get()
    }

    pub fn is_replaced(&self) -> bool {
        self.is_replaced.load(Ordering::Relaxed) != 0
    }

    /// The address of a 32-bit word that is zero until the edition is replaced.
    pub fn replacement_flag(&self) -> usize {
        self.is_replaced.as_ptr().expose_provenance()
    }

    /// Whether its bytes came from an agent, and not from its loader.
    pub fn is_instrumented(&self) -> bool {
        self.history.get().is_some_and(|history| history.is_instrumented)
    }

    /// Says that they did. It comes before anything uses the edition.
    pub fn set_instrumented(&self, untransformed: Option<Vec<u8>>) {
        self.history.get_or_init(|| Box::new(History { is_instrumented: true, untransformed, ..History::default() }));
    }

    pub fn history(&self) -> &History {
        self.history.get_or_init(Box::default)
    }
}

impl Class {
    /// The edition in force. `None` for array classes and primitive types.
    #[inline]
    pub fn edition(&self) -> Option<EditionRef> {
        self.edition.get()
    }

    /// Every edition, the newest first.
    pub fn editions(&self) -> impl Iterator<Item = EditionRef> + use<> {
        std::iter::successors(self.edition(), |edition| edition.previous)
    }

    /// Puts a new edition in force, while all threads are stopped. What calls run is for the interpreter to change.
    ///
    /// The file must have been verified, and must declare what the class declares, in the same order.
    pub fn replace_edition(&self, file: ClassFile, _all: &[Stopped]) -> EditionRef {
        let old = self.edition().expect("only a class that has a file is redefined");
        assert!(file.methods.len() == self.methods.len() && file.fields.len() == old.file().fields.len());
        let arena = &self.home.get().arena;
        arena.charge(file.bytes().len());
        let indices: Vec<u32> = self.methods.iter().map(|method| method.dispatch_index).collect();
        let new = Edition::new(arena, self.this(), arena.alloc(file), &indices, Some(old));
        old.is_replaced.store(1, Ordering::Relaxed);
        self.edition.set(new);
        new
    }
}
