//! A JDK's `lib/modules`, mapped for as long as the process lives. Classes are parsed where they lie.
#![allow(unsafe_code)] // Mapping a file.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

use classfile::jimage::Image;
use platform::files::MappedFile;

static BYTES: OnceLock<MappedFile> = OnceLock::new();
static IMAGE: OnceLock<Image<'static>> = OnceLock::new();

pub fn open(path: &Path) -> io::Result<()> {
    // SAFETY: the bytes change only if the JDK is overwritten while in use, which `java` does not survive either.
    let bytes = unsafe { MappedFile::new(&File::open(path)?) }?;
    let image = Image::new(BYTES.get_or_init(|| bytes)).map_err(io::Error::other)?;
    // An image that cannot be read is reported now, not as a missing class.
    image.class("java.base", "java/lang/Object").map_err(io::Error::other)?;
    IMAGE.get_or_init(|| image);
    Ok(())
}

/// The run-time image; `None` on the embedded library.
pub fn boot_image() -> Option<Image<'static>> {
    IMAGE.get().copied()
}

pub fn boot_image_bytes() -> Option<&'static [u8]> {
    BYTES.get().map(|bytes| &**bytes)
}
