//! No text upsets the descriptor functions, and they take apart exactly what the format checks accept.
#![no_main]

use classfile::builder::ClassBuilder;
use classfile::{ClassFile, Options, access, descriptor};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (descriptor::external(text), descriptor::external_parameters(text), descriptor::parameter_slots(text));
    let rejoined = format!("({}){}", descriptor::parameters(text).collect::<String>(), descriptor::return_type(text));
    for version in [48, 61] {
        let mut class = ClassBuilder::new(0, "C", "java/lang/Object");
        class.version(version).method_with(access::NATIVE, "m", text, &[]);
        if ClassFile::parse(class.finish().into(), Options::default()).is_ok() {
            assert_eq!(rejoined, text);
        }
    }
});
