//! The page of `--explain-html` works in a browser. The tests are in `tests/page`, and share one launch of it.

use crate::support::{Library, Sandbox, Test, Vm, project};
use std::time::Duration;

pub fn tests() -> Vec<Test> {
    // Each browser reads the pages of one library, so that two launches try both of each.
    let runs = [("chromium", Library::Embedded), ("firefox", Library::Jdk(17))];
    let test = |(browser, library)| Test::new(format!("page::{browser}::{library}"), move || check(browser, library));
    runs.into_iter().map(test).collect()
}

fn check(browser: &str, library: Library) {
    let tests = project().join("tests/page");
    let (mut sandbox, vm) = (Sandbox::copy_of(&tests.join("programs")), Vm::on(library));
    sandbox.limit = Duration::from_secs(120);
    sandbox.succeed(&vm, "./make-pages");
    sandbox.succeed(&vm, &format!("node '{}' {browser} .", tests.join("run.js").display()));
}
