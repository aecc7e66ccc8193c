//! Class files of `java.base` that another processor has parsed before they are asked for.
//!
//! Parsing has no effect that a program or a listener could see. The class is still loaded when it is needed, or never.

use std::sync::LazyLock;

use classfile::ClassFile;
use hashbrown::HashMap;
use parking_lot::Mutex;

use super::derive::parsing_options;
use super::image::boot_image;
use super::sources::BootSource;

const MODULE: &str = "java.base";
pub const SOURCE: BootSource = BootSource::Module(MODULE);

static PARSED: LazyLock<Mutex<HashMap<&'static str, ClassFile>>> = LazyLock::new(Mutex::default);

/// Parses a class that the boot is likely to load. Any OS thread may call it, unless `java.base` is patched.
pub fn parse_ahead(name: &'static str) {
    if runtime::boot_loader().find(name).is_some() || !super::is_trusted(SOURCE) {
        return;
    }
    let Some(Ok(Some(bytes))) = boot_image().map(|image| image.class(MODULE, name)) else { return };
    if let Ok(file) = ClassFile::parse_named(bytes, Some(name), parsing_options(true)) {
        PARSED.lock().insert(name, file);
    }
}

/// It does not wait for the other thread, which may have lost its processor.
pub fn take(name: &str) -> Option<ClassFile> {
    let mut parsed = PARSED.try_lock()?;
    if parsed.is_empty() { None } else { parsed.remove(name) }
}
