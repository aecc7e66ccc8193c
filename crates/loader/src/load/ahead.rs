//! Class files of `java.base` that another processor has parsed before they are asked for.
//!
//! Parsing has no effect that a program or a listener could see. The class is still loaded when it is needed, or never.

use std::sync::LazyLock;

use classfile::ClassFile;
use hashbrown::HashMap;
use parking_lot::Mutex;
use platform::memory::prefetch_all;

use super::derive::parsing_options;
use super::sources::BootSource;

/// The bytes of a constant pool that are fetched. A larger one is mostly unused.
const MOST_FETCHED: usize = 8 << 10;
const MODULE: &str = "java.base";
pub const SOURCE: BootSource = BootSource::Module(MODULE);

static PARSED: LazyLock<Mutex<HashMap<&'static str, ClassFile>>> = LazyLock::new(Mutex::default);

/// Parses a class that the boot is likely to load, given its file in the image. Any OS thread may call it, unless
/// `java.base` is patched.
pub fn parse_ahead(name: &'static str, bytes: &'static [u8]) {
    if runtime::boot_loader().find(name).is_some() || !super::is_trusted(SOURCE) {
        return;
    }
    if let Ok(file) = ClassFile::parse_named(bytes.into(), Some(name), parsing_options(true)) {
        PARSED.lock().insert(name, file);
    }
}

/// It does not wait for the other thread, which may have lost its processor.
pub fn take(name: &str) -> Option<ClassFile> {
    let mut parsed = PARSED.try_lock()?;
    let file = if parsed.is_empty() { None } else { parsed.remove(name) };
    drop(parsed);
    file.inspect(fetch)
}

/// The file is in the other processor's cache. Fetching it in one go is quicker than a line at each use.
fn fetch(file: &ClassFile) {
    let (offsets, constants) = file.constant_storage();
    prefetch_all(&file.methods);
    prefetch_all(&file.fields);
    prefetch_all(offsets);
    prefetch_all(&constants[..constants.len().min(MOST_FETCHED)]);
}
