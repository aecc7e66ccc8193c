//! Mirrors: the `java.lang.Class` object of each class, with the class's statics behind its fields.
//!
//! A mirror is made when first needed, and is pinned, so that a static has a fixed address.

use std::sync::atomic::{AtomicU32, Ordering};

use heap::{Layout, Placement, Ref};

use crate::{Class, ClassRef, Handle, KnownField, Object, Result, Thread, known_classes, services};

static VM_CLASS: KnownField = KnownField::new("java/lang/Class", "vmClass");
static CLASS_LOADER: KnownField = KnownField::new("java/lang/Class", "classLoader");
static COMPONENT_TYPE: KnownField = KnownField::new("java/lang/Class", "componentType");

pub(super) fn statics_start() -> u32 {
    known_classes::CLASS.loaded().expect("Class is loaded before any static is used").instance_size
}

impl Class {
    /// The class that a `java.lang.Class` object stands for.
    #[inline]
    pub fn of_mirror(mirror: impl Object) -> ClassRef {
        ClassRef::from_bits(mirror.get(VM_CLASS.offset())).expect("only the VM makes mirrors")
    }

    /// The mirror, if it has been made. Being pinned, it is its own root.
    #[inline]
    pub fn existing_mirror(&self) -> Option<Handle> {
        (self.mirror.load(Ordering::Acquire) != 0).then(|| Handle::of_word(&self.mirror))
    }

    #[inline]
    pub fn mirror(&self, thread: &mut Thread) -> Result<Handle> {
        match self.existing_mirror() {
            Some(mirror) => Ok(mirror),
            None => thread.scope(|thread| self.make_mirror(thread)),
        }
    }

    #[cold]
    fn make_mirror(&self, thread: &mut Thread) -> Result<Handle> {
        let class = known_classes::CLASS.get(thread)?;
        let component = self.component.map(|component| component.mirror(thread)).transpose()?;
        let cell = self.home.new_cell(thread)?;
        let size = (class.instance_size + self.statics_size) as usize;
        let mirror = thread.allocate(class, size, Placement::Pinned, None)?;
        mirror.set(VM_CLASS.offset(), self.this().bits());
        mirror.set_reference(CLASS_LOADER.offset(), self.loader.object());
        mirror.set_reference(COMPONENT_TYPE.offset(), component);
        cell.set(Some(mirror));
        services::binding().complete_mirror(thread, self.this(), mirror)?;
        // If two threads race, one mirror stays unseen.
        let winner = self.mirror_cell.get_or_init(|| cell).handle().unwrap_or(mirror);
        self.mirror.store(winner.raw().0, Ordering::Release);
        Ok(Handle::of_word(&self.mirror))
    }

    /// The cell that holds the mirror.
    pub fn mirror_cell(&self, thread: &mut Thread) -> Result<crate::ConstantCell> {
        self.mirror(thread)?;
        Ok(*self.mirror_cell.get().expect("a mirror is in its cell before it is published"))
    }

    /// The layout of this class's mirror, for the collector.
    pub(crate) fn mirror_layout(&self, mirror_class: &Class) -> Layout<'static> {
        let start = mirror_class.instance_size;
        let references = if self.static_references.is_empty() {
            mirror_class.reference_offsets
        } else {
            self.mirror_references.get_or_init(|| {
                let statics = self.static_references.iter().map(|position| start + position);
                let all: Vec<u32> = mirror_class.reference_offsets.iter().copied().chain(statics).collect();
                self.home.get().arena.slice(all.len(), |index| all[index])
            })
        };
        Layout::Instance { size: start + self.statics_size, references, strength: None }
    }
}

const _: () = assert!(size_of::<AtomicU32>() == size_of::<Ref>());
