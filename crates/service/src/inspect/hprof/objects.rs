//! The entries for classes, instances and arrays.

use std::io::{self, Write};

use hashbrown::HashMap;
use runtime::{Bare, Class, ClassRef, Field, Form, Kind, Obj, Object};

use super::writer::{Body, Writer};
use super::{Dumper, NO_TRACE, id_of};

const CLASS: u8 = 0x20;
const INSTANCE: u8 = 0x21;
const OBJECT_ARRAY: u8 = 0x22;
const PRIMITIVE_ARRAY: u8 = 0x23;

/// The elements that are written at a time.
const PART: usize = 32 << 10;
/// The bytes of an array's entry before its elements and their type: its id, a trace and its length.
const ARRAY_HEADER: usize = Writer::ID_SIZE + 4 + 4;

fn type_code(kind: Kind) -> u8 {
    match kind {
        Kind::Boolean => 4,
        Kind::Char => 5,
        Kind::Float => 6,
        Kind::Double => 7,
        Kind::Byte => 8,
        Kind::Short => 9,
        Kind::Int => 10,
        Kind::Long => 11,
        _ => 2,
    }
}

fn size_in_dump(kind: Kind) -> usize {
    if kind == Kind::Reference { Writer::ID_SIZE } else { kind.size() as usize }
}

fn put_value(body: &mut Body, kind: Kind, value: Bare) {
    match value {
        Bare::Bits(bits) => body.number(bits, size_in_dump(kind)),
        Bare::Reference(object) => body.id(id_of(object)),
    };
}

/// The fields of an instance in the order of its entry: those of its own class first.
struct Layout {
    fields: Vec<&'static Field>,
    size: u32,
}

impl Layout {
    fn of(class: ClassRef) -> Layout {
        let fields: Vec<_> = class.ancestry().flat_map(|class| class.fields).filter(|it| !it.is_static()).collect();
        Layout { size: fields.iter().map(|field| size_in_dump(field.kind) as u32).sum(), fields }
    }
}

impl<'t> Dumper<'t, '_> {
    pub(super) fn class(&mut self, class: ClassRef) -> io::Result<()> {
        let thread = self.thread;
        let mirror = class.existing_mirror(thread);
        let of_mirror = |name| id_of(mirror.and_then(|it| it.handle_named(thread, name)).map(|it| it.obj(thread)));
        let loader = id_of(class.loader.object(thread).map(|loader| loader.obj(thread)));
        let (id, superclass) = (self.id_of_class(class), class.superclass.map_or(0, |it| self.id_of_class(it)));
        let named = class.fields.iter().map(|field| Ok((self.out.name(field.name)?, field)));
        let named: Vec<(u64, &Field)> = named.collect::<io::Result<_>>()?;
        let (statics, fields): (Vec<_>, Vec<_>) = named.into_iter().partition(|(_, field)| field.is_static());

        let body = self.out.entry(CLASS)?;
        body.id(id).u4(NO_TRACE).id(superclass).id(loader).id(of_mirror("signers")).id(of_mirror("protectionDomain"));
        // Two ids are reserved, and no constants of the pool are listed.
        body.id(0).id(0).u4(Layout::of(class).size).u2(0);
        body.u2(statics.len() as u16);
        for (name, field) in statics {
            body.id(name).u1(type_code(field.kind));
            // Statics are in the mirror, so without one they have their default values.
            put_value(body, field.kind, mirror.map_or(Bare::Bits(0), |mirror| mirror.bare_field(thread, field)));
        }
        body.u2(fields.len() as u16);
        for (name, field) in fields {
            body.id(name).u1(type_code(field.kind));
        }
        Ok(())
    }

    pub(super) fn objects(&mut self, objects: impl Iterator<Item = Obj<'t>>) -> io::Result<()> {
        let mut layouts = HashMap::new();
        for object in objects {
            let class = object.class();
            match class.form {
                Form::Array(Kind::Reference) => self.object_array(object)?,
                Form::Array(kind) => self.primitive_array(object, kind)?,
                _ if self.is_dumped_as_class(object) => {}
                _ => self.instance(object, layouts.entry(class).or_insert_with(|| Layout::of(class)))?,
            }
        }
        Ok(())
    }

    /// Not so the mirror of a primitive type, nor one that is still being made.
    fn is_dumped_as_class(&self, object: Obj) -> bool {
        let class = object.class().traits.is_mirror.then(|| Class::of_mirror(object));
        class.is_some_and(|class| self.serials.contains_key(&class) && self.id_of_class(class) == id_of(Some(object)))
    }

    fn instance(&mut self, object: Obj<'t>, layout: &Layout) -> io::Result<()> {
        let class = self.id_of_class(object.class());
        let body = self.out.entry(INSTANCE)?;
        body.id(id_of(Some(object))).u4(NO_TRACE).id(class).u4(layout.size);
        for field in &layout.fields {
            put_value(body, field.kind, object.bare_field(self.thread, field));
        }
        Ok(())
    }

    fn object_array(&mut self, array: Obj<'t>) -> io::Result<()> {
        let length = length_that_fits(array, Writer::ID_SIZE);
        let class = self.id_of_class(array.class());
        let body = self.out.sized_entry(OBJECT_ARRAY, ARRAY_HEADER + Writer::ID_SIZE * (1 + length))?;
        body.id(id_of(Some(array))).u4(NO_TRACE).u4(length as u32).id(class);
        for start in (0..length).step_by(PART) {
            let body = self.out.more()?;
            for index in start..length.min(start + PART) {
                body.id(id_of(array.reference_element(self.thread, index)));
            }
        }
        Ok(())
    }

    fn primitive_array(&mut self, array: Obj<'t>, kind: Kind) -> io::Result<()> {
        let size = size_in_dump(kind);
        let length = length_that_fits(array, size);
        let body = self.out.sized_entry(PRIMITIVE_ARRAY, ARRAY_HEADER + 1 + size * length)?;
        body.id(id_of(Some(array))).u4(NO_TRACE).u4(length as u32).u1(type_code(kind));
        for part in array.elements::<u8>(self.thread)[..size * length].chunks(PART * size) {
            self.out.more()?.elements(part, size);
        }
        Ok(())
    }
}

/// A record's length has 32 bits, and an entry cannot be split. So a larger array loses its end, as on HotSpot.
fn length_that_fits(array: Obj, element_size: usize) -> usize {
    let most = (u32::MAX as usize - 2 * ARRAY_HEADER) / element_size;
    if array.length() > most {
        let (class, length) = (array.class().binary_name(), array.length());
        let _ = writeln!(
            io::stderr(),
            "demitasse 64-Bit VM warning: only {most} of {length} elements of a {class} are dumped"
        );
    }
    array.length().min(most)
}
