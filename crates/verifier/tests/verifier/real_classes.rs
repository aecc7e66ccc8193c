//! What compilers really write is accepted.

use crate::library::{self, JARS, Library};
use classfile::{ClassFile, Options};
use demitasse_verifier::NotVerified;

#[test]
#[ignore = "needs a JDK: tests/run runs it"]
fn every_class_of_java_base_is_accepted() {
    let (classes, mut library) = (library::java_base(), Library::new(&[]));
    assert!(classes.len() > 5000);
    for bytes in classes {
        let file = ClassFile::parse(bytes.into(), Options::default()).unwrap();
        assert_eq!(library.verify_own(&file), Ok(()), "{file:?}");
    }
}

#[test]
fn every_class_of_the_embedded_library_is_accepted() {
    let mut library = Library::embedded();
    assert!(jdk_stubs::names().count() > 100);
    for name in jdk_stubs::names() {
        let file = ClassFile::parse(jdk_stubs::class(name).unwrap().into(), Options::default()).unwrap();
        assert_eq!(library.verify_own(&file), Ok(()), "{name}");
    }
}

/// Each class is also inferred, as a version 49 class would be, if it uses nothing newer.
#[test]
#[ignore = "needs a JDK and Debian's jars: tests/run runs it"]
fn every_class_of_asm_ecj_and_rhino_is_accepted() {
    let mut library = Library::new(&JARS);
    let (mut checked, mut inferred) = (0, 0);
    for mut bytes in JARS.into_iter().flat_map(library::classes_of) {
        let file = ClassFile::parse(bytes.clone().into(), Options::default()).unwrap();
        match library.verify_own(&file) {
            // Parts of ecj need the rest of Eclipse.
            Err(NotVerified::Loading(_)) => continue,
            outcome => assert_eq!(outcome, Ok(()), "{file:?}"),
        }
        checked += 1;
        bytes[7] = 49;
        let Ok(old) = ClassFile::parse(bytes.into(), Options::default()) else { continue };
        match library.verify_own(&old) {
            Ok(()) => inferred += 1,
            Err(NotVerified::Loading(_)) => {}
            // A static or default method of an interface is called.
            Err(NotVerified::Refused { message, .. }) => {
                assert!(message.contains("Illegal type at constant"), "{message}")
            }
        }
    }
    assert!(checked > 1500 && inferred > 1200, "{checked} checked, {inferred} inferred");
}

#[test]
#[ignore = "needs a JDK: tests/run runs it"]
fn the_image_knows_modules_and_packages() {
    let image = library::image();
    assert_eq!(image.module_of("java/lang"), Some("java.base"));
    assert_eq!(image.module_of("java.sql"), Some("java.sql"));
    assert_eq!(image.module_of("java"), None);
    assert_eq!(image.module_of(""), None);
    assert_eq!(image.class("java.sql", "java/lang/Object"), Ok(None));
    assert!(image.resource("java.base", "module-info.class").unwrap().is_some());
}
