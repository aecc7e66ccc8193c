//! Mirrors: the `java.lang.Class` object of each class, with the class's statics behind its fields.
//!
//! A mirror is made when first needed, and is pinned, so that a static has a fixed address.

use std::sync::atomic::Ordering::{Acquire, Release};

use heap::{Layout, Placement};

use crate::{
    Class, ClassRef, ConstantCell, Handle, KnownField, Obj, Object, Result, Thread, known_classes, services, vm_fields,
};

static CLASS_LOADER: KnownField = KnownField::new("java/lang/Class", "classLoader");
static COMPONENT_TYPE: KnownField = KnownField::new("java/lang/Class", "componentType");

pub(super) fn statics_start() -> u32 {
    known_classes::CLASS.loaded().expect("Class is loaded before any static is used").instance_size
}

impl Class {
    /// The class that a `java.lang.Class` object stands for.
    #[inline]
    pub fn of_mirror(mirror: impl Object) -> ClassRef {
        vm_fields::CLASS.get(mirror).expect("only the VM makes mirrors")
    }

    /// The mirror, if it has been made.
    #[inline]
    pub fn existing_mirror<'t>(&self, thread: &'t Thread) -> Option<Obj<'t>> {
        self.mirror_cell.get()?.get(thread)
    }

    /// The mirror as a slot holds it; zero if it has not been made. It is pinned, so the bits never change.
    #[inline(always)]
    pub fn mirror_bits(&self) -> u32 {
        self.mirror.load(Acquire)
    }

    #[inline]
    pub fn mirror<'s>(&self, thread: &mut Thread<'s>) -> Result<Handle<'s>> {
        Ok(self.mirror_cell(thread)?.handle(thread).expect("a mirror is in its cell before it is published"))
    }

    /// The cell that holds the mirror.
    #[inline]
    pub fn mirror_cell(&self, thread: &mut Thread) -> Result<ConstantCell> {
        match self.mirror_cell.get() {
            Some(&cell) => Ok(cell),
            None => thread.scope(|thread| self.make_mirror(thread)),
        }
    }

    #[cold]
    fn make_mirror(&self, thread: &mut Thread) -> Result<ConstantCell> {
        let class = known_classes::CLASS.get(thread)?;
        let component = self.component.map(|component| component.mirror(thread)).transpose()?;
        let cell = self.home.new_cell(thread)?;
        let size = (class.instance_size + self.statics_size) as usize;
        let mirror = thread.allocate(class, size, Placement::Pinned, None)?;
        vm_fields::CLASS.set_once(mirror, self.this());
        mirror.set_reference(&CLASS_LOADER, self.loader.object(thread));
        mirror.set_reference(&COMPONENT_TYPE, component);
        cell.set(thread, Some(mirror));
        services::binding().complete_mirror(thread, self.this(), mirror)?;
        // If two threads race, one mirror stays unseen.
        let winner = *self.mirror_cell.get_or_init(|| cell);
        self.mirror.store(winner.get(thread).map_or(0, |mirror| mirror.raw().bits()), Release);
        Ok(winner)
    }

    /// The layout of this class's mirror, for the collector.
    #[inline(always)] // Or every object's layout would go through memory.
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
