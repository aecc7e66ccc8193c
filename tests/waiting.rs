//! Runs the tests against `waiting.txt`, the list of those that are known not to pass yet.
//!
//! A listed test must fail, so the list cannot go stale. `RECORD_WAITING=1` rewrites the entries of
//! the tests that ran.

use crate::support::{Test, project};
use libtest_mimic::{Arguments, Trial};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::{env, fs};

thread_local! {
    /// The last panic's place and message, kept for the report so that a listed test fails quietly.
    static PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Runs the tests that the command line chooses.
pub fn run(tests: Vec<Test>) -> ExitCode {
    let path = project().join("tests/waiting.txt");
    let listed: BTreeSet<String> = fs::read_to_string(&path).unwrap_or_default().lines().map(String::from).collect();
    let recording = env::var_os("RECORD_WAITING").is_some();
    let failing: BTreeSet<String> =
        tests.iter().map(|test| &test.name).filter(|name| listed.contains(*name)).cloned().collect();
    let failing = Arc::new(Mutex::new(failing));

    let trials = tests.into_iter().map(|Test { name, body }| {
        let (waits, failing) = (listed.contains(&name), failing.clone());
        Trial::test(name.clone(), move || {
            let outcome = catch_unwind(AssertUnwindSafe(body));
            match outcome {
                Ok(()) => failing.lock().unwrap().remove(&name),
                Err(_) => failing.lock().unwrap().insert(name),
            };
            match outcome {
                Ok(()) if waits && !recording => Err("passes now: take it off tests/waiting.txt".into()),
                Err(_) if !waits => Err(PANIC.take().into()),
                _ => Ok(()),
            }
        })
    });
    panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string())));
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials.collect());
    drop(panic::take_hook());

    if recording {
        let lines: String = failing.lock().unwrap().iter().flat_map(|name| [name, "\n"]).collect();
        fs::write(path, lines).unwrap();
    } else if !listed.is_empty() {
        eprintln!("{} tests are listed in tests/waiting.txt, and count as ok while they fail", listed.len());
    }
    conclusion.exit_code()
}
