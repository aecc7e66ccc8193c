//! A damaged jar gives errors, in bounded time and memory.
#![no_main]

use classfile::jar::Jar;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(jar) = Jar::new(bytes.to_vec()) else { return };
    let _ = jar.manifest();
    for name in jar.names().take(4) {
        let _ = jar.read_for_release(name, 17);
    }
});
