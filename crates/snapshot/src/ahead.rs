//! Reading ahead: while the main thread boots, a second one parses the classes that it is about to load, and reads the
//! locale that it is about to set.
//!
//! A snapshot lists the classes that an earlier run loaded first, each with the place of its file in the image. That
//! thread runs no Java code, and ends within milliseconds.

use classfile::{Reader, Truncated};
use runtime::{ClassRef, address_space};

use crate::keys;
use crate::wire::{Get, Put};

/// A little more than a full boot and a short program load.
const MAX_CLASSES: usize = 480;
/// About how many classes a JDK loads before it sets the locale.
const CLASSES_BEFORE_LOCALE: usize = 56;

/// The first classes that this run has loaded from `java.base`.
pub fn list_classes() -> Vec<u8> {
    let is_in_base = |&class: &ClassRef| loader::modules::of_class(class).is_some_and(|it| it.name == "java.base");
    let loaded = runtime::boot_loader().classes().into_iter();
    let wanted = loaded.filter(is_in_base).filter(|class| !crate::is_replaced(class.name));
    let files = wanted.filter_map(|class| class.file());
    let placed = files.filter_map(|file| Some((file, u32::try_from(keys::class_in_image(file)?).ok()?)));

    let mut list = Vec::new();
    for (file, offset) in placed.take(MAX_CLASSES) {
        list.put_bytes(file.name().as_bytes());
        list.put(offset);
        list.put(file.bytes().len() as u32);
    }
    list
}

/// Starts the thread if there is address space to spare. It gives up if there is no processor.
pub fn start(list: &'static [u8]) {
    if runtime::options().processors == Some(1) || address_space::limit().is_some() {
        return;
    }
    let Some(image) = loader::boot_image_bytes() else { return };
    let read_ahead = move || {
        // Counting them reads several files, which the boot is spared too.
        if runtime::processors() < 2 {
            return;
        }
        let mut reader = Reader::new(list);
        let mut classes = std::iter::from_fn(|| next_class(&mut reader, image).ok());
        classes.by_ref().take(CLASSES_BEFORE_LOCALE).for_each(|(name, bytes)| loader::parse_ahead(name, bytes));
        platform::system::load_locale();
        classes.for_each(|(name, bytes)| loader::parse_ahead(name, bytes));
    };
    // The boot can do without it.
    _ = std::thread::Builder::new().spawn(read_ahead);
}

fn next_class<'a>(list: &mut Reader<'a>, image: &'a [u8]) -> Result<(&'a str, &'a [u8]), Truncated> {
    let (name, offset, length) = (list.text()?, list.number()?, list.number()?);
    Ok((name, Reader::at(image, offset).take(length)?))
}
