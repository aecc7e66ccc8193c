//! Wildcards in a class path: `lib/*` stands for the jars in `lib`.

use std::fs;
use std::path::{Path, is_separator};

use platform::files::LIST_SEPARATOR;
use platform::text;

/// The path with each wildcard replaced by its jars, in the order of their names. One that matches
/// no jar stays as it is.
pub fn expand(path: &str) -> String {
    let entries = path.split(LIST_SEPARATOR).map(|entry| jars(entry).unwrap_or_else(|| entry.into()));
    entries.collect::<Vec<_>>().join(LIST_SEPARATOR)
}

fn jars(entry: &str) -> Option<String> {
    let folder = entry.strip_suffix('*').filter(|folder| folder.is_empty() || folder.ends_with(is_separator))?;
    if text::to_path(entry).exists() {
        return None;
    }
    let files = fs::read_dir(Path::new(".").join(text::to_path(folder))).ok()?;
    let names = files.flatten().map(|file| text::from_os(file.file_name()));
    let is_jar = |name: &String| (name.ends_with(".jar") || name.ends_with(".JAR")) && !name.contains(LIST_SEPARATOR);
    let mut jars: Vec<_> = names.filter(is_jar).map(|name| format!("{folder}{name}")).collect();
    jars.sort();
    (!jars.is_empty()).then(|| jars.join(LIST_SEPARATOR))
}
