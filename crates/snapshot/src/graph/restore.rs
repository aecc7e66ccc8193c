//! From bytes to the heap of a JDK that is about to start its module system.
#![allow(unsafe_code)] // An object's contents are written as bytes.

use classfile::{Reader, Truncated};
use runtime::{ClassRef, Handle, KnownClass, Object, RawObject, State, Thread, strings};

use super::{Failure, ROOTS, contents_start, for_each_reference, modules, origin};
use crate::wire::Get;

/// As it is initialized, it takes its table of packages from a root, or makes an empty one.
static FIRST_READER_OF_ROOTS: KnownClass = KnownClass::new("jdk/internal/loader/BuiltinClassLoader");

/// `graph` must be what `save` gave in this build on this JDK, which a snapshot's key and checksum vouch for.
/// After a refusal the library sees nothing of it.
pub fn restore(thread: &mut Thread, graph: &'static [u8]) -> Result<(), Failure> {
    let mut reader = Reader::new(graph);
    let mut classes = Vec::new();
    for _ in 0..reader.number()? {
        classes.push(loader::resolve_descriptor(thread, runtime::boot_loader(), reader.text()?)?);
    }

    strings::reserve(reader.number()?);

    // All are allocated before any is filled, so that a collection finds no number where it expects a reference.
    let count = reader.number()?;
    let mut objects = Vec::with_capacity(count);
    let mut copies = Vec::with_capacity(count);
    for _ in 0..count {
        let origin = reader.u1()?;
        let object = obtain(thread, origin, &mut reader, &classes)?;
        // Saved hash tables have their keys in the places that these hashes give.
        let hash = reader.u4()?;
        if hash != 0 && !object.adopt_identity_hash(hash) {
            return Err(Failure::Refused(format!("a {} has another identity hash", object.class().binary_name())));
        }
        objects.push(object);
        if origin == origin::COPY {
            copies.push(object);
        }
    }
    for _ in 0..reader.number()? {
        let origin = reader.u1()?;
        // No saved table has a bystander as a key, so it does no harm if one has another hash by now.
        obtain(thread, origin, &mut reader, &classes)?.adopt_identity_hash(reader.u4()?);
    }
    for &copy in &copies {
        fill(copy, &mut reader, &objects)?;
    }
    if FIRST_READER_OF_ROOTS.loaded().is_some_and(|class| class.state() > State::Linked) {
        return Err(Failure::Refused("the JDK has made its class loaders already".into()));
    }

    for root in &ROOTS {
        root.set(thread, objects[reader.number()? - 1].into())?;
    }
    modules::restore(thread, &mut reader, &objects)?;
    // No class has an instance before it is initialized (JVMS 5.5).
    for copy in copies {
        copy.class().initialize(thread)?;
    }
    Ok(())
}

/// Reads the rest of an object's origin, and finds or allocates the object.
fn obtain<'s>(
    thread: &mut Thread<'s>,
    origin: u8,
    reader: &mut Reader,
    classes: &[ClassRef],
) -> Result<Handle<'s>, Failure> {
    if origin == origin::INTERNED {
        // Few are in the table yet, so asking first would only search it twice.
        let string = strings::new(thread, reader.text()?)?;
        return Ok(strings::intern(thread, string));
    }
    let class = classes[reader.number()?];
    if origin == origin::MIRROR {
        return Ok(class.mirror(thread)?);
    }
    if origin == origin::CONSTANT {
        let field = &class.get().fields[reader.number()?];
        class.initialize(thread)?;
        let constant = class.mirror(thread)?.field(thread, field).reference();
        return constant.ok_or_else(|| Failure::Refused(format!("{field:?} is null")));
    }
    let length = reader.u4()? as i32;
    Ok(if class.is_array() { thread.new_array(class, length)? } else { thread.new_instance(class)? })
}

/// Gives a new object its saved contents.
fn fill(object: Handle, reader: &mut Reader, objects: &[Handle]) -> Result<(), Truncated> {
    let class = object.class();
    let start = contents_start(class);
    let contents = reader.take(object.size() - start)?;
    let length = if class.is_array() { object.length() } else { 0 };
    // SAFETY: the contents are those of an object of this class and size, and each number in them names an object
    // that its place held before. Nothing can collect until they have all become references.
    unsafe {
        let place = (object.raw().address() + start) as *mut u8;
        place.copy_from_nonoverlapping(contents.as_ptr(), contents.len());
        for_each_reference(class, length, |offset| {
            let number = object.get_at::<u32>(offset as u32) as usize;
            if number != 0 {
                object.set_at(offset as u32, objects[number - 1].raw().bits());
            }
        });
        object.mark_cards(start, contents.len());
    }
    Ok(())
}
