//! The embedded class library, compiled.
//!
//! `rebuild` compiles the sources in `java/` into `classes.bin`, which is committed so that
//! `cargo build` needs no JDK. The archive is searched where it lies in the executable: nothing is
//! unpacked, copied or indexed at start-up, and only the pages of the classes used are touched.
//!
//! Its layout, in little-endian 32-bit words: a checksum of the sources; the number of classes, n;
//! then 2n + 1 offsets that bound 2n pieces. The first n pieces are the names, sorted, and the
//! rest are the class files in the same order.

use std::cmp::Ordering;

static ARCHIVE: &[u8] = include_bytes!("../classes.bin");

/// The class file of the class with this internal name, such as `java/lang/Object`.
pub fn class(internal_name: &str) -> Option<&'static [u8]> {
    let (mut low, mut high) = (0, count());
    while low < high {
        let middle = low.midpoint(high);
        match piece(middle).cmp(internal_name.as_bytes()) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return Some(piece(count() + middle)),
        }
    }
    None
}

/// The internal names of all the classes, sorted.
pub fn names() -> impl Iterator<Item = &'static str> {
    (0..count()).map(|index| str::from_utf8(piece(index)).expect("rebuild writes UTF-8 names"))
}

fn count() -> usize {
    word(1)
}

fn piece(index: usize) -> &'static [u8] {
    &ARCHIVE[word(index + 2)..word(index + 3)]
}

fn word(index: usize) -> usize {
    u32::from_le_bytes(ARCHIVE.as_chunks().0[index]) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{fs, path::Path};

    fn collect_sources(root: &Path, folder: &str, found: &mut Vec<String>) {
        for entry in fs::read_dir(root.join(folder)).unwrap() {
            let path = format!("{folder}/{}", entry.unwrap().file_name().display());
            if root.join(&path).is_dir() {
                collect_sources(root, &path, found);
            } else if path.ends_with(".java") {
                found.push(path);
            }
        }
    }

    #[test]
    fn the_archive_was_built_from_these_sources() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut sources = Vec::new();
        collect_sources(root, "java", &mut sources);
        collect_sources(root, "javac", &mut sources);
        sources.sort();
        let mut text = Vec::new();
        for source in sources {
            text.extend(source.as_bytes());
            text.extend(fs::read(root.join(source)).unwrap());
        }
        text.retain(|&byte| byte != b'\r');
        let checksum = crc32fast::hash(&text) as usize;
        assert_eq!(checksum, word(0), "run jdk-stubs/rebuild");
    }

    #[test]
    fn every_name_finds_its_own_class_file() {
        assert!(names().any(|name| name == "java/lang/Object"));
        for name in names() {
            let bytes = class(name).unwrap();
            assert!(bytes.starts_with(&[0xCA, 0xFE, 0xBA, 0xBE]), "{name}");
            let mut windows = bytes.windows(name.len());
            assert!(windows.any(|window| window == name.as_bytes()), "{name}");
        }
    }

    #[test]
    fn other_names_find_nothing() {
        for name in ["", "Main", "java/lang/Objec", "java/lang/invoke/MethodHandle", "zzz"] {
            assert_eq!(class(name), None, "{name}");
        }
    }
}
