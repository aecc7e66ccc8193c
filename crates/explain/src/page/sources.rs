//! Finds the source files that the page shows. A class file names its source, but not its folder.

use crate::names::source_path;
use crate::settings::{Settings, SourceEncoding};
use events::Location;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Where sources are kept, from the current folder and from the folders around the class files.
const USUAL_FOLDERS: [&str; 3] = ["", "src", "src/main/java"];
/// The page holds this many bytes of source.
const MAX_SOURCES: u64 = 1_000_000;

pub struct Sources {
    roots: Vec<PathBuf>,
    encoding: SourceEncoding,
    class_sources: BTreeSet<String>,
    /// Paths by package, such as `shop/Cart.java`, in the order in which the run came to them.
    wanted: Vec<String>,
}

impl Sources {
    pub fn new(settings: &Settings) -> Sources {
        Sources {
            roots: settings.source_path.clone(),
            encoding: settings.source_encoding,
            class_sources: BTreeSet::new(),
            wanted: Vec::new(),
        }
    }

    /// Notes a folder or jar that classes came from.
    pub fn add_class_source(&mut self, source: &str) {
        self.class_sources.extend(source_path(source));
    }

    /// The path under which [`read`](Self::read) will give the source of this place, if it finds it.
    pub fn want(&mut self, at: &Location) -> Option<String> {
        // A class file may say anything, and must not pull some other file into a page that is passed on.
        let is_source =
            |file: &&String| !file.contains('/') && [".java", ".kt", ".scala"].iter().any(|end| file.ends_with(end));
        let file = at.file.as_ref().filter(is_source)?;
        let path = match at.class.rsplit_once('.') {
            Some((package, _)) => format!("{}/{file}", package.replace('.', "/")),
            None => file.clone(),
        };
        // On Windows these would lead out of a folder too.
        if path.contains(['\\', ':']) {
            return None;
        }
        if !self.wanted.contains(&path) {
            self.wanted.push(path.clone());
        }
        Some(path)
    }

    /// Each wanted file that can be found.
    pub fn read(mut self) -> Vec<Value> {
        let near_classes = self.class_sources.iter().flat_map(|source| Path::new(source).ancestors().take(3));
        for folder in [Path::new(".")].into_iter().chain(near_classes) {
            self.roots.extend(USUAL_FOLDERS.map(|usual| folder.join(usual)));
        }
        let mut room = MAX_SOURCES;
        let mut sources = Vec::new();
        for path in &self.wanted {
            let Some(file) = self.find(path) else { continue };
            let source = self.source(path, &file, room);
            room = room.saturating_sub(super::document::size_of(&source) as u64);
            sources.push(source);
        }
        sources
    }

    fn find(&self, path: &str) -> Option<PathBuf> {
        // A small program often keeps its files in one folder, whatever their packages. The library's are not there.
        let simple_name = path.rsplit('/').next().filter(|_| !path.starts_with("java/"));
        let names = [Some(path), simple_name].into_iter().flatten();
        names.flat_map(|name| self.roots.iter().map(move |root| root.join(name))).find(|file| file.is_file())
    }

    fn source(&self, path: &str, file: &Path, room: u64) -> Value {
        let unread = |why: String| json!({ "path": path, "text": "", "note": why });
        if file.metadata().is_ok_and(|file| file.len() > room) {
            return unread(format!("{path} is left out: a page holds 1 MB of source."));
        }
        let bytes = match fs::read(file) {
            Ok(bytes) => bytes,
            Err(error) => return unread(format!("{path} cannot be read: {error}")),
        };
        let (text, encoding, is_malformed) = self.encoding.0.decode(&bytes);
        let mut source = json!({ "path": path, "text": text });
        if is_malformed {
            source["note"] = json!(format!(
                "{path} is not in the encoding {}, so some of its characters are lost. \
                 Name its encoding as you did to javac, such as --explain-source-encoding GBK.",
                encoding.name()
            ));
        }
        source
    }
}
