//! We and HotSpot accept the same damaged classes. `MUTANTS=20000 SEED=2` makes a longer and different run.

use crate::library::{self, Class, JARS, Library};
use crate::mutation::{mutate, tangle};
use classfile::{ClassFile, Options, access};
use demitasse_verifier::NotVerified;
use fastrand::Rng;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Whether a class and its supertypes verify. Some of ecj's need classes that are not installed.
fn links(library: &mut Library, class: &Class) -> bool {
    let file = class.file();
    let mut supertypes = file.interfaces.iter().map(|&index| file.class_name(index)).chain(file.super_name());
    file.name().starts_with("java/")
        || library.verify_own(file).is_ok()
            && supertypes.all(|name| library.load(name).is_ok_and(|class| links(library, &class)))
}

/// Small classes with code, whose supertypes a class of another loader may extend.
fn originals(library: &mut Library) -> Vec<Vec<u8>> {
    let mut classes: Vec<_> = JARS.into_iter().flat_map(library::classes_of).collect();
    classes.retain(|bytes| {
        let file = ClassFile::parse(bytes.clone().into(), Options::default()).unwrap();
        let is_public = |&index: &u16| {
            library
                .load(file.class_name(index))
                .is_ok_and(|class| class.file().access_flags & access::PUBLIC != 0 && links(library, &class))
        };
        bytes.len() < 8000
            && file.methods.iter().any(|method| file.code(method).is_some_and(|code| code.bytes.len() > 20))
            && file.interfaces.iter().chain([&file.super_class]).all(is_public)
            && library.verify_new(bytes.clone()).is_ok()
    });
    classes
}

/// One line for each class.
fn hotspot_verdicts(classes: &[Vec<u8>]) -> Vec<String> {
    let batch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mutants");
    let framed = classes.iter().map(|class| [&(class.len() as u32).to_be_bytes()[..], class].concat());
    std::fs::write(&batch, framed.collect::<Vec<_>>().concat()).unwrap();
    let oracle = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/verifier/Oracle.java");
    let options = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", &JARS.join(":"), oracle];
    let output = Command::new("java").args(options).arg(batch).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(Into::into).collect()
}

#[test]
#[ignore = "needs a JDK and Debian's jars: tests/run runs it"]
fn mutants_are_judged_as_hotspot_judges_them() {
    let mut rng = Rng::with_seed(setting("SEED", 1));
    let mut library = Library::new(&JARS);
    let originals = originals(&mut library);
    let count = setting("MUTANTS", 2000);
    let mut mutants: Vec<_> = (0..count).map(|_| mutate(&originals[rng.usize(..originals.len())], &mut rng)).collect();
    // A newer `java` would accept versions that we are told to refuse.
    mutants.retain(|bytes| !(62..100).contains(&bytes[7]));
    mutants.extend((0..count / 2).map(|_| tangle(&mut rng)));
    let verdicts = hotspot_verdicts(&mutants);
    assert_eq!(verdicts.len(), mutants.len());

    let mut tally = BTreeMap::<_, u64>::new();
    let mut disagreements = 0;
    for (index, (bytes, theirs)) in mutants.into_iter().zip(&verdicts).enumerate() {
        let version = bytes[7];
        let ours = match library.verify_new(bytes.clone()) {
            Ok(()) => "accepted".into(),
            Err(NotVerified::Refused { class, message }) => format!("{}: {message}", class.replace('/', ".")),
            Err(NotVerified::Loading(name)) => format!("java.lang.NoClassDefFoundError: {name}"),
        };
        let [our_kind, their_kind] = [&ours, theirs].map(|verdict| verdict.split([' ', ':']).next().unwrap());
        *tally.entry((their_kind.to_owned(), our_kind.to_owned())).or_default() += 1;
        // Loader constraints and HotSpot's own reference maps fail with a plain `LinkageError`, after verification.
        let is_verdict = !matches!(their_kind, "undefined" | "java.lang.LinkageError");
        // At version 50 the first faulty method decides whether inference is tried, and HotSpot takes methods in the
        // order of their names' addresses.
        let depends_on_order = version == 50 && ours.contains("StackMapTable format error");
        if is_verdict && !depends_on_order && (our_kind == "accepted") != (their_kind == "accepted") {
            disagreements += 1;
            let saved = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("mutant{index}.class"));
            std::fs::write(&saved, bytes).unwrap();
            println!("{saved:?}, version {version}\n  HotSpot: {theirs:.300}\n  we: {ours}");
        }
    }
    for ((theirs, ours), times) in &tally {
        println!("{times:6}  HotSpot: {theirs:40} we: {ours}");
    }
    assert_eq!(disagreements, 0);
    for kind in ["accepted", "java.lang.VerifyError", "java.lang.ClassFormatError"] {
        assert!(tally[&(kind.into(), kind.into())] > count / 20, "too few mutants end as {kind}");
    }
}
