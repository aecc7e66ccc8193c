use demitasse_classfile::jar::{Jar, MAX_ENTRY_SIZE, Manifest};
use std::io::{Cursor, ErrorKind, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

fn archive(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Where the first entry's record in the central directory starts.
fn directory(bytes: &[u8]) -> usize {
    bytes.windows(4).position(|signature| signature == b"PK\x01\x02").unwrap()
}

#[test]
fn a_jar_may_follow_a_script() {
    let jar = Jar::new([b"#!/bin/sh\n".to_vec(), archive(&[("a", "text")])].concat()).unwrap();
    assert_eq!((jar.read("a").unwrap(), jar.read("b").unwrap()), (Some(b"text".to_vec()), None));
}

#[test]
fn names_are_utf8_even_when_not_marked_so() {
    let mut bytes = archive(&[("données", "text")]);
    let flags = directory(&bytes) + 9;
    bytes[flags] = 0;
    assert!(Jar::new(bytes).unwrap().contains("données"));
}

#[test]
fn a_stated_size_is_capped_and_not_believed() {
    for (size, kind) in [(MAX_ENTRY_SIZE as u32 + 1, ErrorKind::FileTooLarge), (10, ErrorKind::InvalidData)] {
        let mut bytes = archive(&[("a", &"x".repeat(100_000))]);
        let field = directory(&bytes) + 24;
        bytes[field..field + 4].copy_from_slice(&size.to_le_bytes());
        assert_eq!(Jar::new(bytes).unwrap().read("a").unwrap_err().kind(), kind);
    }
}

#[test]
fn a_multi_release_jar_gives_the_newest_entry_that_suits() {
    let read = |manifest, release| {
        let entries = [
            ("meta-inf/manifest.mf", manifest),
            ("A", "0"),
            ("META-INF/versions/9/A", "9"),
            ("META-INF/versions/21/A", "21"),
        ];
        String::from_utf8(Jar::new(archive(&entries)).unwrap().read_for_release("A", release).unwrap().unwrap())
            .unwrap()
    };
    assert_eq!([8, 17, 25].map(|release| read("Multi-Release: TRUE\n", release)), ["0", "9", "21"]);
    assert_eq!(read("Multi-Release: false\n", 25), "0");
}

#[test]
fn manifests_are_read_as_java_reads_them() {
    let text = b"main-class: caf\xC3\r\n \xA9 \rClass-Path: a.jar\n  b%20c.jar\n\n\nName: x\nMain-Class: No\n";
    let manifest = Manifest::parse(text).unwrap();
    assert_eq!(manifest.main_class(), Some("café"));
    assert_eq!(manifest.class_path().collect::<Vec<_>>(), ["a.jar", "b%20c.jar"]);
    assert_eq!(manifest.entries[0].get("Main-Class"), Some("No"));
    assert_eq!(Manifest::parse(b"A: 1\nMain-Class: Unterminated").unwrap().main_class(), None);
}

#[test]
fn a_malformed_manifest_is_refused_with_its_line() {
    let error = |text: &str| Manifest::parse(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(error("A: 1\nB:2\n"), "invalid header field (line 2)");
    assert_eq!(error("\u{FEFF}A: 1\n"), "invalid header field name: \u{FEFF}A (line 1)");
    assert_eq!(error(" A: 1\n"), "misplaced continuation line (line 1)");
    assert_eq!(error("A: 1\n\nB: 2\n"), "invalid manifest format (line 3)");
    assert_eq!(error(&format!("A: {}\n", "x".repeat(600))), "line too long (line 1)");
}
