//! A JDK's `lib/modules`, mapped for as long as the process lives. Classes are parsed where they lie.
#![allow(unsafe_code)] // Mapping a file.

use std::borrow::Cow;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use classfile::jimage::Image;
use platform::files::{FileVersion, MappedFile};
use runtime::LoaderRef;

use crate::modules;

/// The file, and the index that borrows from it.
struct BootImage {
    home: OnceLock<PathBuf>,
    file: OnceLock<MappedFile>,
    version: OnceLock<FileVersion>,
    index: OnceLock<Image<'static>>,
}

static IMAGE: BootImage =
    BootImage { home: OnceLock::new(), file: OnceLock::new(), version: OnceLock::new(), index: OnceLock::new() };

/// Maps the image of the JDK at `home`, unless that is done already.
pub fn open(home: &Path) -> io::Result<Image<'static>> {
    if IMAGE.home.get_or_init(|| home.to_owned()) != home {
        return Err(io::Error::other("this process already uses another JDK"));
    }
    if let Some(image) = boot_image() {
        return Ok(image);
    }
    let path = home.join("lib/modules");
    map(&path).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

fn map(path: &Path) -> io::Result<Image<'static>> {
    let file = File::open(path)?;
    let version = FileVersion::of(&file)?;
    IMAGE.version.get_or_init(|| version);
    // SAFETY: the bytes change only if the JDK is overwritten while in use, which `java` does not survive either.
    let bytes = unsafe { MappedFile::new(&file) }?;
    let image = Image::new(IMAGE.file.get_or_init(|| bytes)).map_err(io::Error::other)?;
    // An image that cannot be read is reported now, not as a missing class.
    image.class("java.base", "java/lang/Object").map_err(io::Error::other)?;
    Ok(*IMAGE.index.get_or_init(|| image))
}

/// The text that `jlink --add-options` has stored in the image of the JDK at `home`. Most images have none.
pub fn linked_options(home: &Path) -> io::Result<Vec<u8>> {
    let options = open(home)?.resource("java.base", "jdk/internal/vm/options").map_err(io::Error::other)?;
    Ok(options.unwrap_or_default().into_owned())
}

/// The run-time image; `None` on the embedded library.
pub fn boot_image() -> Option<Image<'static>> {
    IMAGE.index.get().copied()
}

/// The class file at this address, if it is that of the class `name` in one of the JDK's own modules in `loader`.
/// The built-in loaders define such classes from buffers that point into the image.
pub fn jdk_class_at(address: usize, loader: LoaderRef, name: &str) -> Option<&'static [u8]> {
    let (package, _) = name.rsplit_once('/')?;
    let module = modules::of_package(loader, package)?;
    // `jlink` may have put an application's modules there too.
    if !module.name.starts_with("java.") && !module.name.starts_with("jdk.") {
        return None;
    }
    match boot_image()?.class(&module.name, name).ok()?? {
        Cow::Borrowed(bytes) if bytes.as_ptr().addr() == address => Some(bytes),
        _ => None,
    }
}

/// Tells the image that is mapped from any other.
pub fn boot_image_version() -> Option<FileVersion> {
    IMAGE.version.get().copied()
}

pub fn boot_image_bytes() -> Option<&'static [u8]> {
    IMAGE.file.get().map(|bytes| &**bytes)
}
