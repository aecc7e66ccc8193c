//! Each JDK's native methods and `JVM_*` imports, held against what we provide and what the docs admit.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ::natives::Catalog;
use classfile::jimage::Image;
use classfile::{ClassFile, access};

use crate::support::{Test, jdk_home, project};

const JDKS: [u32; 3] = [17, 21, 25];
const TRUSTED: classfile::Options = classfile::Options { trusted: true, max_major: 69, preview: true };

pub fn tests() -> Vec<Test> {
    let imports = JDKS.map(|jdk| Test::new(format!("natives/imports/{jdk}"), move || imports_resolve(jdk)));
    let all = imports.into_iter().chain([
        Test::new("natives/missing-are-documented", missing_are_documented),
        Test::new("natives/intrinsics-exist", intrinsics_exist),
    ]);
    all.filter(|_| jni::REFUSAL.is_none()).collect()
}

fn missing_tool(tool: &str) -> ! {
    crate::support::missing(format!("the command {tool}"))
}

fn output_of(tool: &str, flags: &[&str], library: &Path) -> String {
    let output = Command::new(tool).args(flags).arg(library).output().unwrap_or_else(|_| missing_tool(tool));
    assert!(output.status.success(), "{tool} cannot read {}", library.display());
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The names in `text` that a `libjvm.so` would define, and ours does not.
fn lacking(text: &str) -> impl Iterator<Item = &str> {
    let provided = jni::jvm_functions();
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(move |word| (word.starts_with("JVM_") || word.starts_with("jio_")) && !provided.contains(word))
}

fn library(jdk: u32, name: &str) -> PathBuf {
    jdk_home(jdk).join(format!("lib/lib{name}.so"))
}

/// Only `libjava.so` gets stubs, so every other library must find all that it imports.
fn imports_resolve(jdk: u32) {
    // HotSpot alone loads its old verifier.
    let unused = ["java", "verify"].map(|name| library(jdk, name));
    let files = fs::read_dir(jdk_home(jdk).join("lib")).unwrap().map(|entry| entry.unwrap().path());
    let libraries = Vec::from_iter(files.filter(|it| it.extension() == Some("so".as_ref()) && !unused.contains(it)));
    assert!(libraries.contains(&library(jdk, "nio")));
    for path in libraries {
        let imports = output_of("nm", &["-D", "-u"], &path);
        assert_eq!(Vec::from_iter(lacking(&imports)), [""; 0], "{}", path.display());
    }
}

/// The JNI functions of `java.base`'s libraries, and whether each does without the `JVM_*` functions that we lack.
fn c_functions(jdk: u32) -> BTreeMap<String, bool> {
    let mut functions = BTreeMap::new();
    for path in ["java", "nio", "net", "zip", "jimage"].map(|name| library(jdk, name)) {
        let code = output_of("objdump", &["-d", "--no-show-raw-insn"], &path);
        for function in code.split("\n\n") {
            let name = function.split(['<', '>', '@']).nth(1).filter(|name| name.starts_with("Java_"));
            functions.extend(name.map(|name| (name.to_owned(), lacking(function).next().is_none())));
        }
        // Functions with equal code share one listing.
        let exports = output_of("nm", &["-D", "-j", "--defined-only", "--without-symbol-versions"], &path);
        exports.lines().for_each(|name| _ = functions.entry(name.to_owned()).or_insert(true));
    }
    functions
}

/// As `class.method`.
fn missing(jdk: u32) -> BTreeSet<String> {
    let bytes = fs::read(jdk_home(jdk).join("lib/modules")).unwrap();
    let (image, functions) = (Image::new(&bytes).unwrap(), c_functions(jdk));
    let catalogs = [::natives::NATIVES, intrinsics::NATIVES, jni::NATIVES, service::NATIVES].map(Catalog::of);
    let mut missing = BTreeSet::new();
    for (module, path) in image.files().filter(|(module, path)| *module == "java.base" && path.ends_with(".class")) {
        let bytes = image.resource(module, &path).unwrap().unwrap().to_vec();
        let Ok(file) = ClassFile::parse(bytes.into(), TRUSTED) else { continue };
        for method in file.methods.iter().filter(|method| method.access_flags & access::NATIVE != 0) {
            let (class, name, descriptor) =
                (file.name(), file.utf8(method.name_index), file.utf8(method.descriptor_index));
            let polymorphic = class.starts_with("java/lang/invoke/") && method.access_flags & access::VARARGS != 0;
            let in_c = jni::symbols(class, name, descriptor).iter().any(|symbol| functions.get(symbol) == Some(&true));
            let lists = |catalog: &Catalog| catalog.find_named(class, name.as_bytes(), descriptor.as_bytes()).is_some();
            let in_rust = catalogs.iter().any(lists);
            if !(polymorphic || in_c || in_rust) {
                missing.insert(format!("{}.{name}", class.rsplit('/').next().unwrap()));
            }
        }
    }
    missing
}

/// The first column of the table in the docs, where `Class.*` stands for all that the class lacks.
fn missing_are_documented() {
    let page = fs::read_to_string(project().join("docs/jdk-library.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with("Missing native methods")).unwrap();
    let cells = section.lines().filter_map(|row| row.split('|').nth(1));
    let documented = BTreeSet::from_iter(cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from));
    let as_documented = |method: String| {
        let whole_class = format!("{}.*", method.split('.').next().unwrap());
        if documented.contains(&whole_class) { whole_class } else { method }
    };
    assert_eq!(JDKS.into_iter().flat_map(missing).map(as_documented).collect::<BTreeSet<_>>(), documented);
}

/// A misspelt intrinsic would only be slow, which no other test sees.
fn intrinsics_exist() {
    let natives = Catalog::of(intrinsics::NATIVES);
    let catalogs = [(&natives, true), (&intrinsics::PUBLIC, false), (&intrinsics::INTERNAL, false)];
    let listed = catalogs.into_iter().flat_map(|(catalog, is_native)| catalog.methods().map(move |it| (it, is_native)));
    let mut unseen = Vec::from_iter(listed);
    for jdk in JDKS {
        let bytes = fs::read(jdk_home(jdk).join("lib/modules")).unwrap();
        let image = Image::new(&bytes).unwrap();
        unseen.retain(|&([class, name, descriptor], is_native)| {
            let Some(bytes) = image.resource("java.base", &format!("{class}.class")).unwrap() else { return true };
            let file = ClassFile::parse(bytes.to_vec().into(), TRUSTED).unwrap();
            !file.methods.iter().any(|method| {
                (file.utf8(method.name_index), file.utf8(method.descriptor_index)) == (name, descriptor)
                    && (method.access_flags & access::NATIVE != 0) == is_native
            })
        });
    }
    assert_eq!(unseen, []);
}
