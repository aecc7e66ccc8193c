//! The page of `--explain-html` works in a browser. The tests are in `tests/page`, and share one launch of it.

use crate::support::{Library, Sandbox, Test, Vm, missing, project};
use std::time::Duration;

pub fn tests() -> Vec<Test> {
    // Each browser reads the pages of one library, so that two launches try both of each.
    let runs = [("chromium", Library::Embedded), ("firefox", Library::Jdk(17))];
    let test = |(browser, library)| Test::new(format!("page::{browser}::{library}"), move || check(browser, library));
    let mut tests = Vec::from_iter(runs.map(test));
    tests.push(Test::new("page::an_unknown_encoding_stops_the_launch", an_unknown_encoding_stops_the_launch));
    tests
}

fn an_unknown_encoding_stops_the_launch() {
    let said = Sandbox::new().run(&Vm::on(Library::Embedded), r#""$VM" --explain-source-encoding Runes Main"#);
    assert!(said.contains("no encoding 'Runes'") && said.ends_with("[exit 1]\n"), "{said}");
}

fn check(browser: &str, library: Library) {
    let tests = project().join("tests/page");
    let (mut sandbox, vm) = (Sandbox::copy_of(&tests.join("programs")), Vm::on(library));
    sandbox.limit = Duration::from_secs(240);
    if !tests.join("node_modules").exists() {
        missing("the packages of tests/page");
    }
    if !sandbox.run(&vm, &format!("command -v {browser} || command -v {browser}-esr")).ends_with("[exit 0]\n") {
        missing(browser);
    }
    sandbox.succeed(&vm, r#"JDK="$JDK" ./make-pages"#);
    sandbox.succeed(&vm, &format!("node '{}' {browser} .", tests.join("run.js").display()));
}
