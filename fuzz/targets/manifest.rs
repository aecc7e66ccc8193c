//! Any bytes parse or are refused, and no line break survives inside a value.
#![no_main]

use classfile::jar::Manifest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(manifest) = Manifest::parse(bytes) else { return };
    let _ = (manifest.main_class(), manifest.class_path().count(), manifest.is_multi_release());
    for section in manifest.entries.iter().chain([&manifest.main]) {
        assert!(section.0.iter().all(|(name, value)| section.get(name).is_some() && !value.contains(['\r', '\n'])));
    }
});
