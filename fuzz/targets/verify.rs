//! The verifier stands any class that passes the format checks. What it accepts can be translated and mapped; what it
//! refuses, the translator either maps or refuses too, as it must under `-Xverify:none`.
#![no_main]

use classfile::builder::ClassBuilder;
use classfile::{ClassFile, Options, access, bytecode};
use std::sync::LazyLock;

/// Stand-ins for every other class: `Object`, a class with a protected member, and an interface.
static OTHERS: LazyLock<[ClassFile; 3]> = LazyLock::new(|| {
    [(0, "java/lang/Object"), (0, "p/Base"), (access::INTERFACE | access::ABSTRACT, "p/Face")].map(|(flags, name)| {
        let mut class = ClassBuilder::new(flags, name, "java/lang/Object");
        class.method_with(access::PROTECTED | access::NATIVE, "clone", "()Ljava/lang/Object;", &[]);
        ClassFile::parse(class.finish().into(), Options { trusted: true, ..Options::default() }).unwrap()
    })
});

const CURRENT: usize = 3;

/// A generous world, in which nearly every assignment is legal, so that verification gets far.
struct World<'a>(&'a ClassFile);

impl verifier::Classes for World<'_> {
    type Class = usize;
    type Error = ();

    fn current(&self) -> usize {
        CURRENT
    }

    fn load(&mut self, name: &str) -> Result<usize, ()> {
        assert!(!name.is_empty() && !name.starts_with('['), "asked to load {name:?}");
        match name {
            "java/lang/Object" => Ok(0),
            _ if name.starts_with("java/util/") => Ok(2),
            _ if name.ends_with('!') => Err(()),
            _ => Ok(1),
        }
    }

    fn superclass(&self, &class: &usize) -> Option<usize> {
        [None, Some(0), Some(0), Some(1)][class]
    }

    fn file(&self, &class: &usize) -> &ClassFile {
        OTHERS.get(class).unwrap_or(self.0)
    }

    fn shares_loader(&self, _: &usize) -> bool {
        true
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(class) = ClassFile::parse(bytes.to_vec().into(), Options::default()) else { return };
    let is_verified = verifier::verify(&class, &mut World(&class)).is_ok();
    for method in &class.methods {
        let Some(code) = class.code(method) else { continue };
        let (trusted, replaced, stepped) = (false, false, bytes.len() % 8 == 0);
        let source = translator::Source {
            id: 1,
            file: &class,
            member: method,
            trusted,
            unverified: !is_verified,
            replaced,
            stepped,
        };
        match translator::translate(source, Some(100)) {
            Ok(_) => _ = translator::first_form_maps(source, Some(100)).unwrap(),
            // The translator has limits of its own.
            Err(failure) => assert!(!is_verified || failure.contains("too "), "{failure}"),
        }
        for (bci, _) in bytecode::instructions(code.bytes).step_by(7).take(3) {
            verifier::null_message(&class, method, bci);
        }
    }
});
