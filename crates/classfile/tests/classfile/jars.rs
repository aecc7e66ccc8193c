use demitasse_classfile::jar::{Jar, MAX_ENTRY_SIZE, Manifest};
use flate2::{Compression, read::DeflateEncoder};
use std::io::{ErrorKind, Read};

fn archive(entries: &[(&str, &str)]) -> Vec<u8> {
    archive_with(entries, &[])
}

/// Every entry has these extra fields and a checksum of zero, and the count of entries wraps at 65,536.
fn archive_with(entries: &[(&str, &str)], extra: &[u8]) -> Vec<u8> {
    let short = |number: usize| (number as u16).to_le_bytes();
    let long = |number: usize| (number as u32).to_le_bytes();
    let (mut body, mut directory) = (Vec::new(), Vec::new());
    for (name, text) in entries {
        let (mut packed, method) = (Vec::new(), if text.is_empty() { 0 } else { 8 });
        if method == 8 {
            DeflateEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut packed).unwrap();
        }
        let sizes = [&long(packed.len())[..], &long(text.len()), &short(name.len()), &short(extra.len())].concat();
        let common = [&short(20)[..], &short(1 << 11), &short(method), &[0; 8], &sizes].concat();
        directory
            .extend([b"PK\x01\x02\x14\0", &common[..], &[0; 10], &long(body.len()), name.as_bytes(), extra].concat());
        body.extend([b"PK\x03\x04", &common[..], name.as_bytes(), extra, &packed].concat());
    }
    let count = short(entries.len());
    let end = [&b"PK\x05\x06\0\0\0\0"[..], &count, &count, &long(directory.len()), &long(body.len()), &[0; 2]].concat();
    [body, directory, end].concat()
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
fn every_entry_is_found_when_their_count_has_wrapped() {
    for count in [0x1_0000, 0x1_0003] {
        let names: Vec<String> = (0..count).map(|number| number.to_string()).collect();
        let entries: Vec<_> = names.iter().map(|name| (name.as_str(), "")).collect();
        let jar = Jar::new(archive(&entries)).unwrap();
        assert_eq!((jar.names().count(), jar.read(&names[count - 1]).unwrap()), (count, Some(Vec::new())));
    }
}

#[test]
fn a_second_name_in_an_extra_field_is_not_the_entrys() {
    let mut checksum = flate2::Crc::new();
    checksum.update(b"a");
    let unicode_path = [&b"\x75\x70\x06\0\x01"[..], &checksum.sum().to_le_bytes(), b"b"].concat();
    let jar = Jar::new(archive_with(&[("a", "text")], &unicode_path)).unwrap();
    assert_eq!((jar.read("a").unwrap(), jar.contains("b")), (Some(b"text".to_vec()), false));
}

#[test]
fn a_damaged_jar_is_an_error_and_never_a_panic() {
    let whole = archive(&[("a", "text"), ("b", "")]);
    let mut refused = 0;
    for (index, byte) in (0..whole.len()).flat_map(|index| [(index, 0), (index, 0xff)]) {
        let mut bytes = whole.clone();
        bytes[index] = byte;
        refused += usize::from(Jar::new(bytes).and_then(|jar| jar.read("a")).is_err());
    }
    assert!(refused > 20);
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
