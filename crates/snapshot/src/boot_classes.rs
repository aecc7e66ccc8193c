//! Copies of the class files that a start loads from `java.base`, each with its outline.
//!
//! In the image they are scattered over 25 MB. Side by side they cost a fraction of the page faults, and with their
//! outlines they need no parsing.

use classfile::{ClassFile, Reader, Truncated};
use runtime::ClassRef;

use crate::keys::{self, Origin};
use crate::shelf::Shelf;
use crate::wire::{Get, Put};

/// A little more than a full boot and a short program load.
const MAX_CLASSES: usize = 480;

/// A shelf with the first classes that this run has loaded from `java.base`.
pub fn of_this_run() -> Shelf {
    let is_in_base = |&class: &ClassRef| loader::modules::of_class(class).is_some_and(|it| it.name == "java.base");
    let loaded = runtime::boot_loader().classes().into_iter();
    let wanted = loaded.filter(is_in_base).filter(|class| !crate::is_replaced(class.name));
    // Whether a class with preview features may be parsed depends on a flag.
    let files = wanted.filter_map(|class| class.file()).filter(|file| file.minor_version == 0);

    let shelf = Shelf::default();
    for file in files.take(MAX_CLASSES) {
        let Some(Origin::Image(place)) = Origin::of(file) else { continue };
        shelf.add(keys::boot_class(file.name()), |out| {
            out.put(place);
            out.put_bytes(file.bytes());
            file.save_outline(out);
            true
        });
    }
    shelf
}

pub fn find(shelf: &Shelf, name: &str) -> Option<ClassFile> {
    let record = shelf.find(keys::boot_class(name))?;
    // Two names may have one key.
    read(record).ok().filter(|file| file.name() == name)
}

fn read(record: &'static [u8]) -> Result<ClassFile, Truncated> {
    let mut reader = Reader::new(record);
    let place = reader.u4()?;
    let bytes = reader.bytes()?;
    let mut file = ClassFile::with_outline(bytes, &record[reader.position()..])?;
    Origin::Image(place).note_in(&mut file);
    Ok(file)
}
