//! Reading objects without making handles, for tools that must not keep alive what they look at.
#![allow(unsafe_code)] // Each read is at an offset that the object's class gives.

use heap::layout;

use super::{Obj, Object, RawObject};
use crate::{Class, Field, Form, Kind, Lifetime, Loader, Thread};

/// What a variable holds.
#[derive(Clone, Copy)]
pub enum Bare<'t> {
    /// A primitive, as a frame's slot would hold it.
    Bits(u64),
    Reference(Option<Obj<'t>>),
}

impl<'t> Obj<'t> {
    /// For a static, the object is its class's mirror.
    pub fn bare_field(self, thread: &'t Thread, field: &Field) -> Bare<'t> {
        assert!(field.is_in(self), "{:?} has no field {field:?}", self.class());
        // SAFETY: the object has the field.
        unsafe { self.bare_at(thread, field.offset() as usize, field.kind) }
    }

    pub fn bare_element(self, thread: &'t Thread, index: usize) -> Bare<'t> {
        let Form::Array(kind) = self.class().form else { panic!("only an array has elements") };
        assert!(index < self.length());
        let offset = layout::ELEMENTS + index * kind.size() as usize;
        // SAFETY: the array has the element.
        unsafe { self.bare_at(thread, offset, kind) }
    }

    /// # Safety
    /// The object must have a value of this kind at the offset.
    unsafe fn bare_at(self, thread: &'t Thread, offset: usize, kind: Kind) -> Bare<'t> {
        let offset = u32::try_from(offset).expect("tools read only the start of an array");
        // SAFETY: the caller's promise. Only a reference would have made a handle.
        unsafe {
            match kind {
                Kind::Reference => Bare::Reference(self.reference_at(thread, offset)),
                _ => Bare::Bits(self.value_at(thread, offset, kind).slot()),
            }
        }
    }

    /// Each place through which this object keeps another alive, as a full collection follows them. The referent
    /// of a `java.lang.ref.Reference` is not among them.
    pub fn strong_references(self, thread: &'t Thread) -> impl Iterator<Item = Option<Obj<'t>>> {
        let class = self.class();
        let mirrored = class.traits.is_mirror.then(|| Class::of_mirror(self));

        let referent = class.strength.map(|(_, offset)| offset);
        let offsets = class.reference_offsets.iter().copied().filter(move |&offset| Some(offset) != referent);
        let declared = mirrored.into_iter().flat_map(|class| class.fields);
        let statics = declared.filter(|field| field.is_static() && field.kind == Kind::Reference).map(Field::offset);
        // SAFETY: an instance has a reference at each of its class's offsets, and a mirror has its class's statics.
        let fields = offsets.chain(statics).map(move |offset| unsafe { self.reference_at(thread, offset) });

        let length = if class.form == Form::Array(Kind::Reference) { self.length() } else { 0 };
        let elements = (0..length).map(move |index| self.reference_element(thread, index));

        let as_loader = class.traits.is_loader.then(|| Loader::existing(self)).flatten();
        let loaders = [Some(class.home), mirrored.map(|class| class.home), as_loader].into_iter().flatten();
        let unloadable = loaders.filter(|loader| loader.lifetime == Lifetime::Unloadable);
        // SAFETY: an anchor is pinned, and lives as long as its loader's record.
        let anchors = unloadable.map(|loader| unsafe { Obj::new(loader.anchor()) });

        fields.chain(elements).chain(anchors)
    }
}
