//! Reads every class that a loader could find in some folders and jars.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use classfile::jar::{Jar, MAX_ENTRY_SIZE};
use classfile::{ClassFile, Options};
use percent_encoding::percent_decode_str;
use walkdir::WalkDir;

use crate::Unreadable;

#[derive(Default)]
pub struct ClassPath {
    /// By internal name. Of two classes with one name, the first on the path is kept.
    pub(crate) classes: BTreeMap<String, ClassFile>,
    pub unreadable: Vec<Unreadable>,
    /// Real paths, so that jars may name each other.
    visited: HashSet<PathBuf>,
}

impl ClassPath {
    /// An entry that does not exist is passed over, as it is by a loader.
    pub fn read(entries: Vec<PathBuf>) -> ClassPath {
        let mut path = ClassPath::default();
        let mut waiting: Vec<PathBuf> = entries.into_iter().rev().collect();
        while let Some(entry) = waiting.pop() {
            let Ok(real) = entry.canonicalize() else { continue };
            if !path.visited.insert(real.clone()) {
                continue;
            }
            if entry.is_dir() {
                path.add_folder(&entry);
                continue;
            }
            match Jar::open(&entry) {
                Ok(jar) => {
                    path.add_jar(&entry, &jar);
                    waiting.extend(named_by_manifest(&real, &jar).into_iter().rev());
                }
                Err(error) => path.refuse(&entry, error),
            }
        }
        path
    }

    /// Whether it has the class of this binary name.
    pub fn contains(&self, name: &str) -> bool {
        self.classes.contains_key(&name.replace('.', "/"))
    }

    fn add_folder(&mut self, folder: &Path) {
        // What cannot be listed, such as a link that leads in a circle, holds no class that we could name.
        for file in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().flatten() {
            let relative = file.path().strip_prefix(folder).unwrap_or(file.path());
            let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
            let entry_name = parts.join("/");
            let Some(name) = class_name(&entry_name).filter(|_| file.file_type().is_file()) else { continue };
            if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_ENTRY_SIZE) {
                self.refuse(file.path(), format!("it is larger than the limit of {} MiB", MAX_ENTRY_SIZE >> 20));
                continue;
            }
            match fs::read(file.path()) {
                Ok(bytes) => self.add_class(name, bytes, file.path()),
                Err(error) => self.refuse(file.path(), error),
            }
        }
    }

    fn add_jar(&mut self, path: &Path, jar: &Jar) {
        let entry_names: BTreeSet<&str> = jar.names().map(without_release).collect();
        for entry_name in entry_names {
            let Some(name) = class_name(entry_name) else { continue };
            let shown = PathBuf::from(format!("{}!/{entry_name}", path.display()));
            match jar.read_for_release(entry_name, runtime::profile::EMBEDDED.release) {
                Ok(Some(bytes)) => self.add_class(name, bytes, &shown),
                Ok(None) => {}
                Err(error) => self.refuse(&shown, error),
            }
        }
    }

    fn add_class(&mut self, name: &str, bytes: Vec<u8>, source: &Path) {
        if self.classes.contains_key(name) {
            return;
        }
        let max_major = runtime::profile::EMBEDDED.max_major_version;
        match ClassFile::parse(bytes.into(), Options { trusted: false, max_major, preview: true }) {
            Ok(class) if class.name() == name => {
                self.classes.insert(name.to_owned(), class);
            }
            // No loader finds a class whose file lies in another package's folder.
            Ok(_) => {}
            Err(error) => self.refuse(source, error),
        }
    }

    fn refuse(&mut self, path: &Path, reason: impl Display) {
        self.unreadable.push(Unreadable { path: path.to_owned(), reason: reason.to_string() });
    }
}

/// The `Main-Class` of a jar's manifest.
pub fn main_class_of(jar: &Path) -> Option<String> {
    let manifest = Jar::open(jar).ok()?.manifest().ok()??;
    Some(manifest.main_class()?.trim().to_owned())
}

fn class_name(entry_name: &str) -> Option<&str> {
    entry_name.strip_suffix(".class").filter(|name| !name.ends_with("module-info"))
}

/// The name by which a loader asks for an entry of a multi-release jar.
fn without_release(entry_name: &str) -> &str {
    let versioned = entry_name.strip_prefix("META-INF/versions/").and_then(|rest| rest.split_once('/'));
    versioned.map_or(entry_name, |(_, name)| name)
}

/// The `Class-Path` of a jar's manifest, whose entries are URLs relative to the jar.
fn named_by_manifest(path: &Path, jar: &Jar) -> Vec<PathBuf> {
    let Ok(Some(manifest)) = jar.manifest() else { return Vec::new() };
    let folder = path.parent().unwrap_or(path);
    let resolve = |url: &str| {
        let encoded = url.strip_prefix("file:").unwrap_or(url);
        folder.join(&*percent_decode_str(encoded).decode_utf8_lossy())
    };
    manifest.class_path().map(resolve).collect()
}
