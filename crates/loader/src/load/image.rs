//! A JDK's `lib/modules`, mapped for as long as the process lives. Classes are parsed where they lie.
#![allow(unsafe_code)] // Mapping a file.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

use classfile::jimage::Image;
use platform::files::MappedFile;

/// The file, and the index that borrows from it.
struct BootImage {
    file: OnceLock<MappedFile>,
    index: OnceLock<Image<'static>>,
}

static IMAGE: BootImage = BootImage { file: OnceLock::new(), index: OnceLock::new() };

pub fn open(path: &Path) -> io::Result<()> {
    // SAFETY: the bytes change only if the JDK is overwritten while in use, which `java` does not survive either.
    let bytes = unsafe { MappedFile::new(&File::open(path)?) }?;
    let image = Image::new(IMAGE.file.get_or_init(|| bytes)).map_err(io::Error::other)?;
    // An image that cannot be read is reported now, not as a missing class.
    image.class("java.base", "java/lang/Object").map_err(io::Error::other)?;
    IMAGE.index.get_or_init(|| image);
    Ok(())
}

/// The run-time image; `None` on the embedded library.
pub fn boot_image() -> Option<Image<'static>> {
    IMAGE.index.get().copied()
}

pub fn boot_image_bytes() -> Option<&'static [u8]> {
    IMAGE.file.get().map(|bytes| &**bytes)
}
