//! Where the bootstrap loader finds bytes: the class library, then `-Xbootclasspath/a:`.

use std::borrow::Cow;
use std::path::Path;
use std::sync::LazyLock;
use std::{fs, io};

use classfile::jar::Jar;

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

type Place = (&'static Path, Entry);

static APPENDED: LazyLock<Vec<Place>> =
    LazyLock::new(|| runtime::options().boot_class_path.iter().filter_map(|path| open(path)).collect());

/// `--patch-module`: a module's name, and a place that comes before the image.
static PATCHES: LazyLock<Vec<(&'static str, Place)>> = LazyLock::new(|| {
    let patches = runtime::options().properties.iter().filter(|(key, _)| key.starts_with("jdk.module.patch."));
    let places = |(module, paths): (_, &'static str)| {
        paths.split(':').filter_map(move |path| Some((module, open(path.as_ref())?)))
    };
    patches.filter_map(|(_, patch)| patch.split_once('=')).flat_map(places).collect()
});

/// As on any class path, an entry that cannot be read is passed over.
fn open(path: &'static Path) -> Option<Place> {
    Some((path, if path.is_dir() { Entry::Folder } else { Entry::Jar(Jar::open(path).ok()?) }))
}

/// Opens the class library. It comes once, before the first class is loaded.
pub fn open_boot_sources() -> io::Result<()> {
    let Some(home) = runtime::java_home() else { return Ok(()) };
    let path = home.join("lib/modules");
    image::open(&path).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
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
        jdk_stubs::class(name).map(|bytes| Found { bytes: bytes.into(), source: Source::Embedded })
    };
    in_library.or_else(|| find_appended(name))
}

fn find_in_module(module: &'static str, name: &str) -> Option<Found> {
    let patched = PATCHES.iter().filter(|patch| patch.0 == module).find_map(|(_, place)| read(place, name));
    let bytes = match patched {
        Some(bytes) => bytes.into(),
        None => image::boot_image()?.class(module, name).ok()??,
    };
    Some(Found { bytes, source: Source::Module(module) })
}

fn find_appended(name: &str) -> Option<Found> {
    APPENDED
        .iter()
        .find_map(|place| Some(Found { bytes: read(place, name)?.into(), source: Source::Appended(place.0) }))
}

fn read((path, entry): &Place, name: &str) -> Option<Vec<u8>> {
    // No class has such a name, and as a path it could lead out of a folder.
    if name.contains('.') || name.starts_with('/') {
        return None;
    }
    let file = format!("{name}.class");
    match entry {
        Entry::Folder => fs::read(path.join(file)).ok(),
        Entry::Jar(jar) => jar.read(&file).ok()?,
    }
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
