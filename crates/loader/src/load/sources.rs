//! Where the bootstrap loader finds bytes: the class library, then `-Xbootclasspath/a:`.

use std::borrow::Cow;
use std::path::{Component, Path};
use std::sync::LazyLock;
use std::{fs, io};

use classfile::jar::Jar;
use parking_lot::RwLock;

use super::image;
use crate::modules;

pub struct Found {
    pub bytes: Cow<'static, [u8]>,
    pub source: BootSource,
}

#[derive(Clone, Copy)]
pub enum BootSource {
    Embedded,
    Module(&'static str),
    Appended(&'static Path),
}

impl BootSource {
    pub fn url(self) -> String {
        match self {
            Self::Embedded => "embedded".to_owned(),
            Self::Module(name) => format!("jrt:/{name}"),
            Self::Appended(path) => path.display().to_string(),
        }
    }
}

/// A folder or a jar.
struct PathEntry {
    path: &'static Path,
    /// `None` for a folder.
    jar: Option<Jar>,
}

/// `--patch-module`: a place that comes before the image.
struct Patch {
    module: &'static str,
    entry: PathEntry,
}

/// The places that the command line adds to the library. Each list is opened when it is first searched.
struct BootPath {
    appended: LazyLock<RwLock<Vec<PathEntry>>>,
    patches: LazyLock<Vec<Patch>>,
}

static BOOT_PATH: BootPath = BootPath { appended: LazyLock::new(open_appended), patches: LazyLock::new(open_patches) };

fn open_appended() -> RwLock<Vec<PathEntry>> {
    RwLock::new(runtime::options().boot_class_path.iter().filter_map(|path| PathEntry::open(path)).collect())
}

/// Adds a folder or a jar to the places where the bootstrap loader looks, and says whether it could be opened.
pub fn append_to_boot_path(path: &Path) -> bool {
    let Some(entry) = PathEntry::open(Box::leak(path.into())) else { return false };
    BOOT_PATH.appended.write().push(entry);
    true
}

fn open_patches() -> Vec<Patch> {
    let properties = runtime::options().properties.iter().filter(|(key, _)| key.starts_with("jdk.module.patch."));
    let mut patches = Vec::new();
    for (module, paths) in properties.filter_map(|(_, value)| value.split_once('=')) {
        let entries = paths
            .split(platform::files::LIST_SEPARATOR)
            .filter_map(|path| PathEntry::open(Box::leak(platform::text::to_path(path).into())));
        patches.extend(entries.map(|entry| Patch { module, entry }));
    }
    patches
}

impl PathEntry {
    /// As on any class path, an entry that cannot be read is passed over.
    fn open(path: &'static Path) -> Option<Self> {
        let jar = if path.is_dir() { None } else { Some(Jar::open(path).ok()?) };
        Some(Self { path, jar })
    }

    fn read(&self, class: &str) -> Option<Vec<u8>> {
        // No class has such a name, and as a path it could lead out of a folder.
        if class.contains('.')
            || matches!(Path::new(class).components().next(), Some(Component::RootDir | Component::Prefix(_)))
        {
            return None;
        }
        let file = format!("{class}.class");
        match &self.jar {
            None => fs::read(self.path.join(file)).ok(),
            Some(jar) => jar.read(&file).ok()?,
        }
    }
}

/// Opens the class library. It comes once, before the first class is loaded.
pub fn open_boot_sources() -> io::Result<()> {
    let Some(home) = runtime::java_home() else { return Ok(()) };
    image::open(home).map(drop)
}

pub fn find(name: &str) -> Option<Found> {
    let in_library = if runtime::profile().has_modules {
        let package = name.rsplit_once('/').map_or("", |(package, _)| package);
        match modules::of_package(runtime::boot_loader(), package) {
            // A package of a named module is never added to from the appended path.
            Some(module) => return find_in_module(&module.get().name, name),
            None if modules::is_base_defined() => None,
            None => find_in_module("java.base", name),
        }
    } else {
        jdk_stubs::class(name).map(|bytes| Found { bytes: bytes.into(), source: BootSource::Embedded })
    };
    in_library.or_else(|| find_appended(name))
}

fn find_in_module(module: &'static str, name: &str) -> Option<Found> {
    let patched =
        BOOT_PATH.patches.iter().filter(|patch| patch.module == module).find_map(|patch| patch.entry.read(name));
    let bytes = match patched {
        Some(bytes) => bytes.into(),
        None => image::boot_image()?.class(module, name).ok()??,
    };
    Some(Found { bytes, source: BootSource::Module(module) })
}

fn find_appended(name: &str) -> Option<Found> {
    let found_in =
        |entry: &PathEntry| Some(Found { bytes: entry.read(name)?.into(), source: BootSource::Appended(entry.path) });
    BOOT_PATH.appended.read().iter().find_map(found_in)
}

/// The packages of which the bootstrap loader has read a class, in internal form.
pub fn boot_packages() -> Vec<&'static str> {
    let mut packages: Vec<_> = runtime::boot_loader().dictionary.read().values().map(|class| class.package()).collect();
    packages.sort_unstable();
    packages.dedup();
    packages.retain(|package| !package.is_empty() && boot_source_of(package).is_some());
    packages
}

/// Where the bootstrap loader found the classes of a package: `jrt:/java.base`, or an appended path.
pub fn boot_source_of(package: &str) -> Option<String> {
    let in_package = |name: &&str| name.rsplit_once('/').is_some_and(|(prefix, _)| prefix == package);
    let names = Vec::from_iter(runtime::boot_loader().dictionary.read().keys().copied().filter(in_package));
    // Some of them may have been generated, and have no source.
    names.into_iter().find_map(find).map(|found| found.source.url())
}
