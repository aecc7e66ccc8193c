//! The tables of flags and of log tags, held to what each JDK's HotSpot says of its own.
//!
//! If a JDK has gained a flag, `crates/launcher/flags/regenerate` rewrites the table.

use std::collections::BTreeSet;

use crate::support::{Library, Sandbox, Test, Vm};

const UNLOCK: &str = "-XX:+UnlockDiagnosticVMOptions -XX:+UnlockExperimentalVMOptions";

pub fn tests() -> Vec<Test> {
    let mut tests = Vec::new();
    for jdk in [17, 21, 25] {
        tests.push(Test::new(format!("flags::jdk{jdk}::every_flag_has_hotspots_type_and_kind"), move || types(jdk)));
        tests.push(Test::new(format!("flags::jdk{jdk}::every_flag_takes_hotspots_value"), move || values(jdk)));
        tests.push(Test::new(format!("flags::jdk{jdk}::every_log_tag_is_accepted"), move || log_tags(jdk)));
    }
    tests
}

fn listing(vm: &Vm) -> String {
    Sandbox::new().succeed(vm, &format!(r#""$VM" {UNLOCK} -XX:+PrintFlagsFinal -version 2> /dev/null"#))
}

/// A line of the listing: `size_t MaxHeapSize = 1024 {product} {default}`.
struct Line<'a> {
    type_name: &'a str,
    name: &'a str,
    value: &'a str,
    kind: &'a str,
}

fn lines(listing: &str) -> impl Iterator<Item = Line<'_>> {
    listing.lines().filter_map(|line| {
        let (head, tail) = line.split_once(" = ")?;
        let (type_name, name) = head.trim().split_once(' ')?;
        let (value, kinds) = tail.split_once('{')?;
        Some(Line { type_name, name, value: value.trim(), kind: kinds.split_once('}')?.0 })
    })
}

fn types(jdk: u32) {
    let declared = |vm: &Vm| -> BTreeSet<String> {
        lines(&listing(vm)).map(|Line { type_name, name, kind, .. }| format!("{type_name} {name} {kind}")).collect()
    };
    let (theirs, ours) = (declared(&Vm::hotspot(jdk)), declared(&Vm::on(Library::Jdk(jdk))));
    assert!(theirs.len() > 800, "only {} flags were read", theirs.len());
    let missing: Vec<_> = theirs.difference(&ours).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

/// On the embedded library, so that this also shows that a flag of any version is taken.
fn values(jdk: u32) {
    let listing = listing(&Vm::hotspot(jdk));
    let spelt = |Line { name, value, .. }| match value {
        "true" => format!("-XX:+{name}\n"),
        "false" => format!("-XX:-{name}\n"),
        _ => format!("-XX:{name}={value}\n"),
    };
    let flags: String = lines(&listing).filter(|line| !line.value.is_empty()).map(spelt).collect();
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path().join("flags"), flags).unwrap();
    let script = format!(r#""$VM" {UNLOCK} @flags -XX:-PrintFlagsFinal -Xmx64m -Xms8m -Xmn2m --version"#);
    let said = sandbox.succeed(&Vm::on(Library::Embedded), &script);
    assert!(said.contains("Class library: embedded") && !said.contains("has no effect"), "{said}");
}

fn log_tags(jdk: u32) {
    let sandbox = Sandbox::new();
    let script = r#""$VM" -Xlog:help | sed -n '/^Available log tags/{n;p}' | tr -d ' \n'"#;
    let tags = sandbox.succeed(&Vm::hotspot(jdk), script);
    assert!(tags.contains(",safepoint,"), "{tags}");
    sandbox.succeed(&Vm::on(Library::Embedded), &format!(r#""$VM" -Xlog:{tags} --version"#));
}
