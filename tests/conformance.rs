//! Every case of `tests/cases` must print what HotSpot prints, and end with the same status.
//!
//! Quick sets run again where rare things happen all the time, and on the newer JDKs.

use crate::support::{Case, Library, Test, Vm, assert_same_text, recording};
use std::fs;

/// Some of the cases again, under other flags.
struct Variant {
    name: &'static str,
    flags: &'static [&'static str],
    /// The beginnings of the names of the cases to run on the embedded library.
    embedded: &'static [&'static str],
    /// The same for JDK 17's.
    jdk: &'static [&'static str],
}

const VARIANTS: &[Variant] = &[
    Variant {
        name: "stress_gc",
        flags: &["-XX:+StressGC"],
        embedded: &[
            "init/",
            "basics/student",
            "basics/lambdas",
            "basics/records",
            "basics/strings",
            "library/locks-and",
            "library/executors",
        ],
        jdk: &[],
    },
    Variant {
        name: "stress_gc",
        // A JDK allocates too much while it boots to collect each time, and so do the longer cases.
        flags: &["-XX:StressGCInterval=997"],
        embedded: &["library/contended-locks", "library/annotations", "library/paths-and-files"],
        jdk: &[
            "jni/",
            "jdk/intrinsics",
            "jdk/method-handles",
            "jdk/nio-files",
            "jdk/proxy",
            "jdk/reflection",
            "jdk/zip",
        ],
    },
    Variant {
        name: "shared_gc",
        flags: &["-XX:StressGCInterval=997", "-XX:ParallelGCThreads=3"],
        embedded: &["basics/student", "basics/lambdas", "basics/strings"],
        jdk: &["jdk/method-handles", "jdk/proxy", "virtual/monitors"],
    },
    Variant {
        name: "optimize_at_once",
        flags: &["-XX:CompileThreshold=0"],
        embedded: &["basics/", "init/", "linking/", "threads/", "memory/locals", "memory/stack"],
        jdk: &[
            "agents/methods",
            "agents/re",
            "basics/hot",
            "basics/late",
            "jdk/method-handles",
            "jdk/stack-walker",
            "jdk/streams",
            "apps/gson",
            "beans/each-monitor",
            "virtual/every",
            "virtual/monitors",
        ],
    },
    Variant {
        name: "optimize_at_once",
        flags: &["-XX:CompileThreshold=0"],
        embedded: &[],
        jdk: &["foreign/shared", "foreign/c-"],
    },
    Variant {
        name: "no_tlab",
        flags: &["-XX:-UseTLAB"],
        embedded: &["memory/garbage", "memory/old", "threads/spinning"],
        jdk: &[],
    },
    Variant { name: "no_bias", flags: &["-XX:-UseBiasedLocking"], embedded: &["threads/"], jdk: &[] },
];

/// The JDK 17 cases that also run on JDK 21 and 25.
const ON_NEWER_JDKS: &[&str] = &[
    "agents/redefinition",
    "basics/hello",
    "basics/lambdas",
    "basics/records",
    "basics/stack-traces",
    "init/failed",
    "launcher/unusable",
    "linking/every-link-error",
    "linking/selection-fails",
    "loaders/class-is-unloaded",
    "threads/get-state",
    "threads/interrupt",
    "jdk/executors",
    "jdk/intrinsics",
    "jdk/method-handles",
    "jdk/module-path",
    "jdk/nio-files",
    "jdk/reflection",
    "jdk/stack-walker",
    "jni/calls",
    "apps/gson",
    "beans/collections-send",
    "beans/diagnostic",
    "tools/jstack",
];

pub fn tests() -> Vec<Test> {
    let mut tests = Vec::new();
    for case in Case::all() {
        let among = |prefixes: &[&str]| prefixes.iter().any(|prefix| case.name.starts_with(prefix));
        for &library in &case.libraries {
            tests.push(test("conformance", &case, library, &[]));
            for variant in VARIANTS {
                if among(if library == Library::Embedded { variant.embedded } else { variant.jdk }) {
                    tests.push(test(variant.name, &case, library, variant.flags));
                }
            }
        }
        if among(ON_NEWER_JDKS) {
            tests.extend([21, 25].map(|version| test("conformance", &case, Library::Jdk(version), &[])));
        }
    }
    // Tests of one case must not run side by side, or each would build it.
    tests.sort_by(|one, other| one.name.cmp(&other.name));
    tests
}

fn test(set: &str, case: &Case, library: Library, flags: &'static [&'static str]) -> Test {
    let case = case.clone();
    Test::new(format!("{set}::{library}::{}", case.name), move || {
        let jdk = match library {
            Library::Embedded => case.jdk,
            Library::Jdk(version) => version,
        };
        let run = |vm| {
            let mut sandbox = case.sandbox();
            sandbox.jdk = jdk;
            sandbox.run(&vm, &case.script())
        };
        if recording() && jdk == case.jdk {
            fs::write(case.folder.join("expected.txt"), run(Vm::hotspot(jdk))).unwrap();
        }
        // Where a newer JDK behaves differently from the one that recorded the case, we follow it.
        let expected = if jdk == case.jdk { case.expected() } else { run(Vm::hotspot(jdk)) };
        assert_same_text(&expected, &run(Vm::on(library).with(flags)));
    })
}
