//! Finds the source files that the page shows. A class file names its source, but not its folder.

use crate::names::source_path;
use events::Location;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Where sources are kept, from the current folder and from the folders around the class files.
const USUAL_FOLDERS: [&str; 3] = ["", "src", "src/main/java"];
/// A longer source file is left out.
const MAX_FILE: u64 = 1 << 20;

pub struct Sources {
    roots: Vec<PathBuf>,
    class_sources: BTreeSet<String>,
    /// Paths by package, such as `shop/Cart.java`.
    wanted: BTreeSet<String>,
}

impl Sources {
    pub fn new(roots: Vec<PathBuf>) -> Sources {
        Sources { roots, class_sources: BTreeSet::new(), wanted: BTreeSet::new() }
    }

    /// Notes a folder or jar that classes came from.
    pub fn add_class_source(&mut self, source: &str) {
        self.class_sources.extend(source_path(source));
    }

    /// The key under which [`read`](Self::read) will give the source of this place, if it finds it.
    pub fn want(&mut self, at: &Location) -> Option<String> {
        // A class file may say anything, and must not pull some other file into a page that is passed on.
        let is_source =
            |file: &&String| !file.contains('/') && [".java", ".kt", ".scala"].iter().any(|end| file.ends_with(end));
        let file = at.file.as_ref().filter(is_source)?;
        let path = match at.class.rsplit_once('.') {
            Some((package, _)) => format!("{}/{file}", package.replace('.', "/")),
            None => file.clone(),
        };
        self.wanted.insert(path.clone());
        Some(path)
    }

    /// The key and the text of each wanted file that can be found.
    pub fn read(mut self) -> impl Iterator<Item = (String, String)> {
        let near_classes = self.class_sources.iter().flat_map(|source| Path::new(source).ancestors().take(3));
        for folder in [Path::new(".")].into_iter().chain(near_classes) {
            self.roots.extend(USUAL_FOLDERS.map(|usual| folder.join(usual)));
        }
        self.wanted.into_iter().filter_map(move |key| {
            // A small program often keeps its files in one folder, whatever their packages.
            let names = [key.as_str(), key.rsplit('/').next()?];
            let mut paths = names.iter().flat_map(|name| self.roots.iter().map(move |root| root.join(name)));
            let path = paths.find(|path| path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_FILE))?;
            let text = String::from_utf8_lossy(&fs::read(path).ok()?).into_owned();
            Some((key, text))
        })
    }
}
