//! Translates the methods that every start runs: see `src/first_forms`.

#[path = "src/first_forms/wanted.rs"]
mod wanted;

use std::path::PathBuf;
use std::{env, fs, io};

use classfile::{ClassFile, Options};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut forms = Vec::new();
    let mut first_methods = Vec::new();
    let mut bounds = vec![0];
    for name in wanted::CLASSES {
        let bytes = jdk_stubs::class(name).unwrap_or_else(|| panic!("the library has no {name}"));
        let file = ClassFile::parse(bytes.into(), Options::default()).expect("javac made it");
        first_methods.push(bounds.len() - 1);
        for member in file.methods.iter() {
            let source = wanted::usual_source(&file, member);
            let form = translator::translate(source, wanted::usual_threshold(&file, member)).expect("javac made it");
            assert!(form.save(&mut forms), "a method of {name} is too large to be saved");
            bounds.push(forms.len());
        }
    }

    let table = |name: &str, numbers: &[usize]| format!("static {name}: [u32; {}] = {numbers:?};\n", numbers.len());
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(folder.join("first_forms.bin"), forms)?;
    fs::write(folder.join("first_forms.rs"), table("FIRST_METHODS", &first_methods) + &table("BOUNDS", &bounds))
}
