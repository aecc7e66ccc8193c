//! Our messages for null pointers are HotSpot's.

use classfile::{ClassFile, Options, bytecode};
use demitasse_verifier::null_message;
use std::path::Path;
use std::process::Command;

#[test]
#[ignore = "needs a JDK: tests/run runs it"]
fn each_message_of_hotspot_is_ours_for_an_instruction_of_that_method() {
    let saved = Path::new(env!("CARGO_TARGET_TMPDIR")).join("Nulls.class");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/verifier/Nulls.java");
    let output = Command::new("java").arg(source).arg(&saved).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    assert_eq!(lines.lines().count(), 16, "{}", String::from_utf8_lossy(&output.stderr));
    let class = ClassFile::parse(std::fs::read(saved).unwrap().into(), Options::default()).unwrap();
    for (name, expected) in lines.lines().filter_map(|line| line.split_once(' ')) {
        let method = class.methods.iter().find(|method| class.utf8(method.name_index) == name).unwrap();
        let instructions = bytecode::instructions(class.code(method).unwrap().bytes);
        let ours: Vec<_> = instructions.filter_map(|(bci, _)| null_message(&class, method, bci)).collect();
        assert!(ours.contains(&expected.into()), "{name}: {expected} is not among {ours:#?}");
    }
}
