//! A damaged run-time image gives errors or lacks things.
#![no_main]

use classfile::jimage::Image;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(image) = Image::new(bytes) else { return };
    let _ = (image.module_of("p"), image.class("m", "p/C"));
    for (module, path) in image.files().take(16) {
        let _ = image.resource(module, &path);
    }
});
