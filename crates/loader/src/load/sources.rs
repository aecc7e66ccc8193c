//! Where the bootstrap loader finds bytes: the class library, then `-Xbootclasspath/a:`.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use classfile::jar::Jar;
use runtime::Library;

use super::image;
use crate::modules;

pub struct Found {
    pub bytes: Cow<'static, [u8]>,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub enum Source {
    Embedded,
    Module(&'static str),
    Appended(&'static Path),
}

impl Source {
    pub fn url(self) -> String {
        match self {
            Self::Embedded => "embedded".to_owned(),
            Self::Module(name) => format!("jrt:/{name}"),
            Self::Appended(path) => path.display().to_string(),
        }
    }
}

enum Entry {
    Folder,
    Jar(Jar),
}

static APPENDED: LazyLock<Vec<(&'static PathBuf, Entry)>> = LazyLock::new(|| {
    let open = |path: &PathBuf| if path.is_dir() { Some(Entry::Folder) } else { Jar::open(path).ok().map(Entry::Jar) };
    // As on any class path, an entry that cannot be read is passed over.
    runtime::options().boot_class_path.iter().filter_map(|path| Some((path, open(path)?))).collect()
});

/// Opens the class library. It comes once, before the first class is loaded.
pub fn open_boot_sources() -> io::Result<()> {
    let Library::Jdk { home, .. } = runtime::library() else { return Ok(()) };
    let path = home.join("lib/modules");
    image::open(&path).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

pub fn find(name: &str) -> Option<Found> {
    let in_library = match runtime::library() {
        Library::Embedded => {
            jdk_stubs::class(name).map(|bytes| Found { bytes: bytes.into(), source: Source::Embedded })
        }
        Library::Jdk { .. } => {
            let package = name.rsplit_once('/').map_or("", |(package, _)| package);
            match modules::of_package(runtime::boot_loader(), package) {
                // A package of a named module is never added to from the appended path.
                Some(module) => return find_in_image(&module.get().name, name),
                None if modules::is_base_defined() => None,
                None => find_in_image("java.base", name),
            }
        }
    };
    in_library.or_else(|| find_appended(name))
}

fn find_in_image(module: &'static str, name: &str) -> Option<Found> {
    let bytes = image::boot_image()?.class(module, name).ok()??;
    Some(Found { bytes: bytes.into(), source: Source::Module(module) })
}

fn find_appended(name: &str) -> Option<Found> {
    // No class has such a name, and as a path it could lead out of a folder.
    if name.contains('.') || name.starts_with('/') {
        return None;
    }
    APPENDED.iter().find_map(|(path, entry)| {
        let file = format!("{name}.class");
        let bytes = match entry {
            Entry::Folder => fs::read(path.join(file)).ok()?,
            Entry::Jar(jar) => jar.read(&file).ok()??,
        };
        Some(Found { bytes: bytes.into(), source: Source::Appended(path) })
    })
}

/// The packages in which the bootstrap loader has defined a class, in internal form.
pub fn boot_packages() -> Vec<&'static str> {
    let mut packages: Vec<_> = runtime::boot_loader().dictionary.read().values().map(|class| class.package()).collect();
    packages.sort_unstable();
    packages.dedup();
    packages.retain(|package| !package.is_empty());
    packages
}

/// Where the bootstrap loader found the classes of a package: `jrt:/java.base`, or an appended path.
pub fn boot_source_of(package: &str) -> Option<String> {
    let class = runtime::boot_loader().dictionary.read().values().copied().find(|class| class.package() == package)?;
    find(class.name).map(|found| found.source.url())
}
